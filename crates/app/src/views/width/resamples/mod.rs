//! A larger sample narrows the interval; more resamples only stabilize its bounds.

mod draw;
mod report;

use crate::analysis::{AxisDomain, Catalog, ObservedSample, SourceRole};
use crate::report::{Bounds, NumberFormat};
use crate::settings::{Key, SettingsReader};
use crate::simulation::{JobScheduler, Playhead};
use crate::views::{Compute, OpenResult};
use castnet_stats::{Method, Replicates, Simulation};

const REPS: [usize; 4] = [200, 1000, 5000, 20_000];
const DEFAULT_REPS: usize = 1000;
/// Each interval is computed this many times, with other resamples.
const REPETITION_COUNT: usize = 6;

struct ResamplesView {
    observed: ObservedSample,
    /// By ascending size.
    resized: Vec<ObservedSample>,
    level: f64,
}

struct Model {
    domain: AxisDomain,
    format: NumberFormat,
    by_size: Vec<Bundle>,
    by_reps: Vec<Bundle>,
}

/// The repetitions of one interval that are ready.
struct Bundle {
    /// The sample size, or the number of resamples.
    count: usize,
    intervals: Vec<Bounds>,
}

impl Bundle {
    /// `None` until an interval is ready.
    fn compute_mean_width(&self) -> Option<f64> {
        let total: f64 = self.intervals.iter().map(|bounds| bounds.upper - bounds.lower).sum();
        (!self.intervals.is_empty()).then(|| total / self.intervals.len() as f64)
    }
}

pub fn open(reader: &mut SettingsReader, catalog: &Catalog) -> OpenResult {
    reader.featured = &[Key::Topic, Key::Data, Key::N, Key::Level];
    let spec = super::read_convergent_spec(reader, catalog, SourceRole::Data)?;
    let observed = ObservedSample::read(reader, spec)?;
    observed.check_method(Method::Percentile, REPETITION_COUNT * REPS.iter().sum::<usize>())?;
    let max_size = (4 * observed.n()).min(ObservedSample::max_size(&observed.spec));
    let sizes = [8, 4, 2, 1].map(|divisor| max_size / divisor).into_iter().filter(|&n| n >= observed.spec.min_size());
    let resized = sizes.filter_map(|n| observed.with_size(n).ok()).collect();
    Ok(Box::new(ResamplesView { observed, resized, level: reader.read_level() }))
}

impl ResamplesView {
    /// Each bundle has its own seeds, so that no run is a prefix of another.
    fn compute_bundle(&self, jobs: &mut JobScheduler, observed: &ObservedSample, reps: usize, count: usize) -> Bundle {
        let compute_repetition = |index: usize| {
            let seed = observed.seed.wrapping_add((REPETITION_COUNT * reps + index) as u64);
            let replicates = jobs.request_sorted(&observed.create_job(Simulation::Replicates, seed), reps);
            let interval =
                Method::Percentile.interval(&observed.sample, self.level, None, &replicates, &Replicates::default());
            interval.as_ref().ok().filter(|_| replicates.count() == reps).map(Bounds::from)
        };
        Bundle { count, intervals: (0..REPETITION_COUNT).filter_map(compute_repetition).collect() }
    }
}

impl Compute for ResamplesView {
    type Model = Model;

    fn compute(&self, jobs: &mut JobScheduler, _: Playhead) -> Model {
        let (observed, n) = (&self.observed, self.observed.n());
        let format = observed.compute_format(jobs);
        let error_ratio = (n as f64 / self.resized.first().map_or(n, ObservedSample::n) as f64).sqrt().max(1.0);
        let domain = AxisDomain::from_pilot(
            jobs,
            &observed.create_replicates_job(),
            observed.sample.estimate(),
            4.8 * error_ratio,
        )
        .map(|span| observed.spec.adjust_domain(span, n));
        let by_size =
            self.resized.iter().map(|resized| self.compute_bundle(jobs, resized, DEFAULT_REPS, resized.n())).collect();
        let by_reps = REPS.map(|reps| self.compute_bundle(jobs, observed, reps, reps)).into();
        Model { domain, format, by_size, by_reps }
    }

    fn get_domain(&self, model: &Model) -> Option<AxisDomain> {
        Some(model.domain)
    }
}
