//! Counting the intervals that cover the truth.

use serde::{Deserialize, Serialize};

use crate::data::validation::check_size;
use crate::distributions::discrete::ProbabilityTable;
use crate::{Error, Method, Population, formula};

/// Where an interval lies against the truth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    /// It holds the truth.
    Covered,
    /// It lies wholly below the truth.
    Below,
    /// It lies wholly above the truth.
    Above,
    /// The sample gave no interval.
    Undefined,
}

impl Outcome {
    /// An end that equals the truth up to rounding covers it.
    pub fn of(lower: f64, upper: f64, truth: f64) -> Self {
        let width = Some(upper - lower).filter(|width| width.is_finite()).unwrap_or(0.0);
        let rounding = 1e-12 * width + 4.0 * f64::EPSILON * truth.abs();
        match () {
            () if lower.is_nan() || upper.is_nan() => Self::Undefined,
            () if upper < truth - rounding => Self::Below,
            () if lower > truth + rounding => Self::Above,
            () => Self::Covered,
        }
    }
}

/// Counts of each [`Outcome`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    /// Intervals that hold the truth.
    pub covered: usize,
    /// Intervals wholly below it.
    pub below: usize,
    /// Intervals wholly above it.
    pub above: usize,
    /// Samples that gave no interval.
    pub undefined: usize,
    /// Intervals with an infinite end. Each is also counted as covered, below or above.
    pub unbounded: usize,
    /// The sum of the widths.
    pub total_width: f64,
}

impl Tally {
    /// Counts one interval.
    pub fn add(&mut self, lower: f64, upper: f64, truth: f64) {
        match Outcome::of(lower, upper, truth) {
            Outcome::Covered => self.covered += 1,
            Outcome::Below => self.below += 1,
            Outcome::Above => self.above += 1,
            Outcome::Undefined => return self.undefined += 1,
        }
        self.unbounded += usize::from((upper - lower).is_infinite());
        self.total_width += upper - lower;
    }

    /// The number of samples, those with no interval included.
    pub fn total(&self) -> usize {
        self.covered + self.below + self.above + self.undefined
    }

    /// The fraction of all samples whose interval covers. NaN before the first.
    pub fn coverage(&self) -> f64 {
        self.covered as f64 / self.total() as f64
    }

    /// The standard error of that fraction.
    pub fn simulation_error(&self) -> f64 {
        (self.coverage() * (1.0 - self.coverage()) / self.total() as f64).sqrt()
    }

    /// The mean width of the intervals: infinite if any is unbounded, NaN if there are none.
    pub fn mean_width(&self) -> f64 {
        self.total_width / (self.total() - self.undefined) as f64
    }
}

/// The probability of each [`Outcome`], free of simulation error.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ExactCoverage {
    /// The interval holds p.
    pub covered: f64,
    /// It lies wholly below p.
    pub below: f64,
    /// It lies wholly above p.
    pub above: f64,
    /// Its expected width.
    pub mean_width: f64,
}

/// The coverage of a formula interval for a proportion, summed over the binomial distribution.
///
/// ```
/// use castnet_stats::{Method, exact_coverage};
///
/// assert_eq!(format!("{:.3}", exact_coverage(Method::Wald, 40, 0.5, 0.95)?.covered), "0.919");
/// # Ok::<(), castnet_stats::Error>(())
/// ```
///
/// # Errors
///
/// Returns an error if `p` is outside [0, 1], `n` is outside 1..=[`MAX_VALUES`](crate::MAX_VALUES), `level` is outside
/// (0, 1), or `method` is not a formula for one proportion.
pub fn exact_coverage(method: Method, n: usize, p: f64, level: f64) -> Result<ExactCoverage, Error> {
    Population::Bernoulli { p }.check()?;
    check_size("the sample", n, 1)?;
    let mut exact = ExactCoverage::default();
    for (successes, probability) in
        ProbabilityTable::binomial(n, p).outcomes().filter(|&(_, probability)| probability > 1e-14)
    {
        let result = formula::proportion(method, successes, n, level)?;
        *match Outcome::of(result.lower, result.upper, p) {
            Outcome::Below => &mut exact.below,
            Outcome::Above => &mut exact.above,
            _ => &mut exact.covered,
        } += probability;
        exact.mean_width += probability * (result.upper - result.lower);
    }
    Ok(exact)
}
