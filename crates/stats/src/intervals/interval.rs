//! The interval type, and the entry points that compute one by any method.

use serde::{Deserialize, Serialize};

use super::notes;
use crate::data::validation::check_level;
use crate::error::ensure;
use crate::{Bootstrap, Error, Method, Replicates, Sample, Simulation, formula};

/// A confidence interval.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Interval {
    /// The statistic of the sample.
    pub estimate: f64,
    /// The lower end. Only bootstrap-t can make an end infinite.
    pub lower: f64,
    /// The upper end.
    pub upper: f64,
    /// The replicates' standard deviation, or the formula's standard error. `None` where the method uses neither.
    pub se: Option<f64>,
    /// Whether its width is zero up to rounding.
    pub degenerate: bool,
    /// Warnings, as complete sentences.
    pub notes: Vec<String>,
}

impl Interval {
    pub(crate) fn new(estimate: f64, [lower, upper]: [f64; 2], se: Option<f64>) -> Self {
        Self { estimate, lower, upper, se, degenerate: upper <= lower, notes: Vec::new() }
    }

    /// estimate ± multiplier × se.
    pub(crate) fn around(estimate: f64, multiplier: f64, se: f64) -> Self {
        Self::new(estimate, [estimate - multiplier * se, estimate + multiplier * se], Some(se))
    }
}

/// The interval of one method in one call. Formula methods ignore `reps` and `seed`, and only z takes `sigma`.
///
/// ```
/// use castnet_stats::{Method, Sample, Scheme, Stat, interval};
///
/// let sample = Sample::new(Stat::Mean, [1.0, 2.0, 6.0].into(), None, Scheme::WithinGroups)?;
/// let found = interval(&sample, Method::BootstrapT, 0.95, 10_000, 1, None)?;
/// assert!(found.upper.is_infinite() && found.notes[0].contains("unbounded"));
/// # Ok::<(), castnet_stats::Error>(())
/// ```
///
/// # Errors
///
/// Returns the errors of [`Sample::check`] and [`Method::interval`].
pub fn interval(
    sample: &Sample,
    method: Method,
    level: f64,
    reps: usize,
    seed: u64,
    sigma: Option<f64>,
) -> Result<Interval, Error> {
    check_level(level)?;
    sample.check(method, reps)?;
    let simulated = SimulationResults::run(sample, &[method], reps, seed);
    method.interval(sample, level, sigma, &simulated.replicates, simulated.second(method))
}

/// The simulations that a set of methods needs from one sample, each run once.
#[derive(Default)]
pub(crate) struct SimulationResults {
    pub replicates: Replicates,
    pivots: Replicates,
    calibration: Replicates,
}

impl SimulationResults {
    pub fn run(sample: &Sample, methods: &[Method], reps: usize, seed: u64) -> Self {
        let (bootstrap, mut simulated) = (Bootstrap::new(sample, seed), Self::default());
        if methods.contains(&Method::BootstrapT) {
            let (replicates, pivots) = bootstrap.replicates_and_pivots(0..reps);
            (simulated.replicates, simulated.pivots) = (Replicates::unsorted(replicates), Replicates::unsorted(pivots));
        } else if methods.iter().any(|method| method.needs().is_some()) {
            simulated.replicates = Replicates::unsorted(bootstrap.run(Simulation::Replicates, 0..reps));
        }
        if methods.contains(&Method::Double) {
            simulated.calibration = Replicates::unsorted(bootstrap.run(Simulation::Calibration, 0..reps));
        }
        simulated
    }

    pub fn second(&self, method: Method) -> &Replicates {
        if method == Method::Double { &self.calibration } else { &self.pivots }
    }
}

impl Method {
    /// The interval from finished simulations, in O(log reps) time. `second` holds the pivots or calibration values
    /// if the method [needs](Self::needs) them, and is ignored if not.
    ///
    /// # Errors
    ///
    /// Returns an error if `level` is outside (0, 1), the method does not fit the statistic or needs a larger sample, z
    /// lacks a positive finite `sigma`, fewer than 2 simulated values are defined, or the jackknife or bootstrap-t
    /// interval is undefined for the data.
    pub fn interval(
        self,
        sample: &Sample,
        level: f64,
        sigma: Option<f64>,
        replicates: &Replicates,
        second: &Replicates,
    ) -> Result<Interval, Error> {
        let mut result = self.compute_endpoints(sample, level, sigma, replicates, second)?;
        // A large multiplier can turn rounding error into a nonzero width.
        result.degenerate = result.upper - result.lower <= sample.rounding()
            || result.se.is_some_and(|se| se <= sample.min_standard_error() && self != Self::BootstrapT)
            || self == Self::ChiSquare && result.estimate <= sample.rounding();
        result.notes = notes::collect_notes(&result, self, sample, level, replicates, second);
        Ok(result)
    }

    /// The interval without its notes.
    pub(crate) fn compute_endpoints(
        self,
        sample: &Sample,
        level: f64,
        sigma: Option<f64>,
        replicates: &Replicates,
        second: &Replicates,
    ) -> Result<Interval, Error> {
        check_level(level)?;
        self.check(sample.stat(), sample.x().len())?;
        let Some(simulation) = self.needs() else { return formula::compute_interval(self, sample, level, sigma) };
        ensure(replicates.defined() >= 2, Error::TooFewReplicates)?;
        ensure(simulation == Simulation::Replicates || second.defined() >= 2, Error::TooFewReplicates)?;
        self.compute_bootstrap_interval(sample, level, replicates, second)
    }
}
