//! Repeated samples from a population: sampling distributions and coverage. Sample i depends on (seed, i) alone.

use core::ops::Range;

use libm::{exp, hypot, lgamma};
use serde::{Deserialize, Serialize};

use super::draw::draw;
use crate::data::validation::check_size;
use crate::error::ensure;
use crate::intervals::interval::SimulationResults;
use crate::rng::{Purpose, StreamFamily};
use crate::statistics::summary::SummaryKind;
use crate::{Error, MAX_DRAWS, MAX_SAMPLES, Method, Population, Sample, Scheme, Shape, Simulation, Stat};

/// The parameters that determine the samples.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Design {
    /// What they are drawn from.
    pub population: Population,
    /// What is computed from each.
    pub stat: Stat,
    /// The size of each sample, or of its first group.
    pub n: usize,
    /// The size of the second group, if there is one.
    pub n2: usize,
    /// Makes each item the larger of two random items with probability 2/3, else the smaller.
    /// It affects only the first of two groups, compares pairs by y, and leaves the truth unchanged.
    pub biased: bool,
    /// Determines every sample and every resample.
    pub seed: u64,
}

/// The samples of a validated [`Design`].
///
/// ```
/// use castnet_stats::{Design, Method, Population, Sampler, Stat, Tally};
///
/// let population = Population::Normal { mean: 0.0, sd: 1.0 };
/// let sampler = Sampler::new(Design { population, stat: Stat::Mean, n: 10, n2: 0, biased: false, seed: 1 })?;
/// let mut tally = Tally::default();
/// for row in sampler.intervals(&[Method::T], 0.95, 0, 0..10_000).chunks(3) {
///     tally.add(row[1], row[2], sampler.truth());
/// }
/// assert!((tally.coverage() - 0.95).abs() < 4.0 * tally.simulation_error());
/// # Ok::<(), castnet_stats::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Design", into = "Design")]
pub struct Sampler {
    design: Design,
    truth: f64,
}

impl From<Sampler> for Design {
    fn from(sampler: Sampler) -> Self {
        sampler.design
    }
}

impl TryFrom<Design> for Sampler {
    type Error = Error;

    fn try_from(design: Design) -> Result<Self, Error> {
        Self::new(design)
    }
}

impl Sampler {
    /// Validates the design. Samples of one value have estimates, where the statistic allows, but no intervals.
    ///
    /// # Errors
    ///
    /// Returns the errors of [`Population::truth`], or an error if `n` or `n2` is too small for the statistic, exceeds
    /// [`MAX_VALUES`](crate::MAX_VALUES), or exceeds a tenth of a [`Population::Finite`].
    pub fn new(design: Design) -> Result<Self, Error> {
        let sampler = Self { truth: design.population.truth(design.stat, design.n)?, design };
        let needs_spread = matches!(sampler.design.stat.summary_kind(), SummaryKind::Squares | SummaryKind::Products);
        for (population, n) in sampler.groups() {
            check_size("a sample (n)", n, if needs_spread { 2 } else { 1 })?;
            if let Population::Finite(values) = population {
                ensure(n <= values.len() / 10, Error::SampleTooLarge(values.len() / 10))?;
            }
        }
        Ok(sampler)
    }

    /// The design.
    pub fn design(&self) -> &Design {
        &self.design
    }

    /// The parameter that the statistic estimates.
    pub fn truth(&self) -> f64 {
        self.truth
    }

    fn groups(&self) -> impl Iterator<Item = (&Population, usize)> {
        let Design { population, n, n2, .. } = &self.design;
        let (first, second) = match population {
            Population::Two(x, y) => (&**x, Some((&**y, *n2))),
            one => (one, None),
        };
        [(first, *n)].into_iter().chain(second)
    }

    fn sizes(&self) -> [usize; 2] {
        [self.design.n, if self.design.stat.shape() == Shape::TwoGroups { self.design.n2 } else { 0 }]
    }

    /// The standard deviation of the estimates, where an exact formula gives it. A list drawn without replacement
    /// has the finite-population factor. `None` for biased sampling.
    pub fn standard_error(&self) -> Option<f64> {
        let Design { ref population, stat, biased, .. } = self.design;
        let n = self.design.n as f64;
        let compute_error_of_mean = |(population, n): (&Population, usize)| {
            let finite_population_factor = if let Population::Finite(all) = population {
                (all.len() - n) as f64 / (all.len() - 1) as f64
            } else {
                1.0
            };
            population.sd() * (finite_population_factor / n as f64).sqrt()
        };
        let error = match (population, stat) {
            _ if biased => return None,
            (Population::Normal { sd, .. }, Stat::Variance) => sd * sd * (2.0 / (n - 1.0)).sqrt(),
            (Population::Normal { sd, .. }, Stat::Sd) if n > 1e3 => {
                sd * ((1.0 - 0.25 / (n - 1.0)) / (2.0 * (n - 1.0))).sqrt()
            }
            (Population::Normal { sd, .. }, Stat::Sd) => {
                sd * (1.0 - 2.0 / (n - 1.0) * exp(2.0 * (lgamma(n / 2.0) - lgamma((n - 1.0) / 2.0)))).sqrt()
            }
            (Population::Bivariate { sd_x, sd_y, correlation: r, .. }, Stat::PairedMean) => {
                hypot(sd_x - r * sd_y, sd_y * (1.0 - r * r).sqrt()) / n.sqrt()
            }
            (Population::Bivariate { sd_x, sd_y, correlation: r, .. }, Stat::Slope) => {
                sd_y / sd_x * ((1.0 - r * r) / (n - 3.0)).sqrt()
            }
            (Population::Pairs(x, y), Stat::PairedMean) => compute_error_of_mean((
                &Population::Values(x.iter().zip(y.iter()).map(|(x, y)| x - y).collect()),
                self.design.n,
            )),
            (_, Stat::Sum) => n * compute_error_of_mean((population, self.design.n)),
            _ if stat.descriptor().is_linear && !stat.is_quantile() => {
                self.groups().map(compute_error_of_mean).fold(0.0, hypot)
            }
            _ => return None,
        };
        error.is_finite().then_some(error)
    }

    /// The x and y of sample `index`. A larger n extends them rather than redrawing them.
    pub fn values(&self, index: usize) -> (Vec<f64>, Vec<f64>) {
        let Design { ref population, n, n2, biased, seed, .. } = self.design;
        let stream = |purpose| StreamFamily::new(seed, purpose).get(index);
        match population {
            Population::Two(x, y) => {
                (draw(x, n, biased, stream(Purpose::FirstGroup)).0, draw(y, n2, false, stream(Purpose::SecondGroup)).0)
            }
            one => draw(one, n, biased, stream(Purpose::FirstGroup)),
        }
    }

    /// Sample `index`.
    ///
    /// # Errors
    ///
    /// Returns the error of [`Sample::new`] if the values drawn are invalid, as when every x of a slope is equal.
    pub fn sample(&self, index: usize) -> Result<Sample, Error> {
        let (x, y) = self.values(index);
        Sample::new(self.design.stat, x.into(), (!y.is_empty()).then(|| y.into()), Scheme::WithinGroups)
    }

    /// The statistic of each sample in `range`, or NaN where it is undefined.
    pub fn estimates(&self, range: Range<usize>) -> Vec<f64> {
        range.map(|index| self.values(index)).map(|(x, y)| self.design.stat.of(&x, &y)).collect()
    }

    /// The seed of the [`Bootstrap`](crate::Bootstrap) that `intervals` uses for sample `index`.
    pub fn resample_seed(&self, index: usize) -> u64 {
        StreamFamily::new(self.design.seed, Purpose::ResampleSeed).derive_seed(index)
    }

    /// For each sample in `range`: its estimate, then each method's lower and upper end, or NaN where undefined.
    /// The methods share samples and resamples, and z uses the population's standard deviation.
    pub fn intervals(&self, methods: &[Method], level: f64, reps: usize, range: Range<usize>) -> Vec<f64> {
        let sigma = methods.contains(&Method::Z).then(|| self.design.population.sd());
        let mut rows = Vec::with_capacity(range.len() * (1 + 2 * methods.len()));
        for index in range {
            let Ok(sample) = self.sample(index) else {
                rows.extend(self.estimates(index..index + 1));
                rows.resize(rows.len() + 2 * methods.len(), f64::NAN);
                continue;
            };
            let simulated = SimulationResults::run(&sample, methods, reps, self.resample_seed(index));
            rows.push(sample.estimate());
            for &method in methods {
                let result =
                    method.compute_endpoints(&sample, level, sigma, &simulated.replicates, simulated.second(method));
                rows.extend(result.map_or([f64::NAN; 2], |result| [result.lower, result.upper]));
            }
        }
        rows
    }

    /// The estimated time for each sample, in the unit of [`Sample::cost`]. With no methods, that of `estimates`.
    pub fn cost(&self, methods: &[Method], reps: usize) -> f64 {
        let (stat, sizes) = (self.design.stat, self.sizes());
        let compute_cost =
            |simulation: Simulation| reps as f64 * (simulation.cost(stat, sizes, Scheme::WithinGroups) + 5.0) + 3000.0;
        let needs = |simulation| methods.iter().any(|method| method.needs() == Some(simulation));
        let first = [Simulation::Pivots, Simulation::Replicates].into_iter().find(|&simulation| needs(simulation));
        let second = needs(Simulation::Calibration).then_some(Simulation::Calibration);
        let sampling = 200.0 + 20.0 * (sizes[0] + sizes[1]) as f64 + 500.0 * methods.len() as f64;
        sampling + first.map_or(0.0, compute_cost) + second.map_or(0.0, compute_cost)
    }

    /// Validates `methods`, `reps` and `samples` for this design.
    ///
    /// # Errors
    ///
    /// Returns an error if `samples` is outside 1..=[`MAX_SAMPLES`], a method does not fit the statistic or the sample
    /// size, z is used where the population has no positive finite standard deviation, or `reps` or the total number of
    /// draws exceeds its limit.
    pub fn check(&self, methods: &[Method], reps: usize, samples: usize) -> Result<(), Error> {
        ensure((1..=MAX_SAMPLES).contains(&samples), Error::Samples)?;
        for method in methods {
            self.groups().try_for_each(|(_, n)| method.check(self.design.stat, n))?;
        }
        if methods.contains(&Method::Z) {
            ensure(self.design.population.sd().is_normal(), Error::Sigma)?;
        }
        let size = self.sizes().iter().sum();
        let draws = Method::count_draws(methods, self.design.stat, size, reps)?.max(size as f64);
        ensure(samples as f64 * draws <= MAX_DRAWS, Error::TooManyDraws)
    }
}
