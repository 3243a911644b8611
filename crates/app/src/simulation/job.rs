//! A simulation as data that can be posted to a worker. Row `i` depends only on the job and `i`, so batches may be of
//! any size and run anywhere.

use crate::report::Bounds;
use castnet_stats::{Bootstrap, Design, Exact, Method, Sample, Sampler, Simulation, exact_bootstrap, exact_coverage};
use serde::{Deserialize, Serialize};
use std::ops::Range;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    /// One value per resample.
    Resamples { sample: Sample, seed: u64, simulation: Simulation },
    /// One estimate per sample.
    Estimates(Design),
    /// Per sample: the estimate, then each method's two bounds.
    Intervals { design: Design, methods: Vec<Method>, level: f64, reps: usize },
    /// One row, for [`parse_exact_row`].
    ExactBootstrap(Sample),
    /// The coverage at each `(n, p)`.
    ExactCoverage { method: Method, level: f64, points: Vec<(usize, f64)> },
    /// The rows of `original`, for the statistic `sum - t` in place of its statistic `t`.
    Reflected { original: Box<Job>, sum: f64 },
}

/// Computes any range of a job's rows.
pub type Runner = Box<dyn Fn(Range<usize>) -> Vec<f64>>;

impl Job {
    /// The time that a row takes, in random draws of about a nanosecond each.
    pub fn estimate_row_cost(&self) -> f64 {
        let estimate_sample_cost =
            |design: &Design, methods, reps| Sampler::new(design.clone()).map_or(1.0, |s| s.cost(methods, reps));
        match self {
            Job::Resamples { sample, simulation, .. } => sample.cost(*simulation),
            Job::Estimates(design) => estimate_sample_cost(design, &[], 0),
            Job::Intervals { design, methods, reps, .. } => estimate_sample_cost(design, methods, *reps),
            Job::ExactBootstrap(_) => 1e7,
            Job::ExactCoverage { .. } => 2e4,
            Job::Reflected { original, .. } => original.estimate_row_cost(),
        }
    }

    /// # Panics
    ///
    /// If `design` is invalid. `SamplingModel` creates jobs only from valid ones.
    pub fn into_runner(self) -> Runner {
        let create_sampler = |design| Sampler::new(design).expect("the design was validated");
        match self {
            Job::Resamples { sample, seed, simulation } => {
                let bootstrap = Bootstrap::new(&sample, seed);
                Box::new(move |rows| bootstrap.run(simulation, rows))
            }
            Job::Estimates(design) => {
                let sampler = create_sampler(design);
                Box::new(move |rows| sampler.estimates(rows))
            }
            Job::Intervals { design, methods, level, reps } => {
                let sampler = create_sampler(design);
                Box::new(move |rows| sampler.intervals(&methods, level, reps, rows))
            }
            Job::ExactBootstrap(sample) => Box::new(move |_| {
                let flatten = |exact: Exact| [vec![exact.undefined], exact.values, exact.probabilities].concat();
                exact_bootstrap(&sample).map(flatten).unwrap_or_default()
            }),
            Job::ExactCoverage { method, level, points } => Box::new(move |rows| {
                let compute = |&(n, p)| exact_coverage(method, n, p, level).map_or(f64::NAN, |exact| exact.covered);
                points[rows].iter().map(compute).collect()
            }),
            Job::Reflected { original, sum } => original.into_reflected_runner(sum),
        }
    }

    fn into_reflected_runner(self, sum: f64) -> Runner {
        let (sum, row_length) = match &self {
            Job::Resamples { simulation: Simulation::Pivots, .. } => (0.0, 1),
            Job::Resamples { simulation: Simulation::Calibration, .. } => (1.0, 1),
            Job::Intervals { methods, .. } => (sum, 1 + 2 * methods.len()),
            _ => (sum, 1),
        };
        let run = self.into_runner();
        Box::new(move |rows| {
            let mut values: Vec<f64> = run(rows).into_iter().map(|value| sum - value).collect();
            for row in values.chunks_mut(row_length) {
                row[1..].chunks_mut(2).for_each(<[f64]>::reverse);
            }
            values
        })
    }

    pub fn to_bytes(&self) -> Option<Vec<u8>> {
        postcard::to_allocvec(self).ok()
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Job> {
        postcard::from_bytes(bytes).ok()
    }
}

/// `None` while the row is pending, or if the sample is too large for an exact bootstrap.
pub fn parse_exact_row(row: &[f64]) -> Option<Exact> {
    let (&undefined, rest) = row.split_first()?;
    let (values, probabilities) = rest.split_at(rest.len() / 2);
    Some(Exact { values: values.to_vec(), probabilities: probabilities.to_vec(), undefined })
}

/// The row at `index` of a [`Job::Intervals`] that has one method.
pub fn get_interval_row(values: &[f64], index: usize) -> Bounds {
    let [estimate, lower, upper] = values.as_chunks().0[index];
    Bounds { lower, estimate, upper }
}
