//! Which interval, if any, a sentence may state with confidence. `docs/methods.md` gives the rule and its coverage.

use crate::report::{Claim, MIN_CLAIM_REPS, Shortfall};
use castnet_stats::{Interval, Method, Sample, Stat, compute_skewness};

/// What is known of a population before any sample is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PopulationShape {
    Unknown,
    Normal,
    /// Symmetric, with a kurtosis far above the exponential distribution's.
    HeavyTailed,
    /// Far more skewed than the exponential distribution.
    HeavilySkewed,
}

/// An interval or the reason why it is undefined; `None` while it is being simulated.
pub type PendingInterval = Option<Result<Interval, castnet_stats::Error>>;

pub struct ClaimRule {
    pub sample: Sample,
    pub shape: PopulationShape,
    /// Of the values whose mean or sum is the statistic, in absolute value; else 0.
    pub skewness: f64,
    pub is_biased: bool,
    pub is_sigma_known: bool,
}

impl ClaimRule {
    pub fn new(sample: &Sample, shape: PopulationShape) -> ClaimRule {
        let (x, y) = (sample.x(), sample.y());
        let skewness = match sample.stat() {
            Stat::Mean | Stat::Sum => compute_skewness(x),
            Stat::PairedMean => compute_skewness(&x.iter().zip(y).map(|(x, y)| x - y).collect::<Vec<_>>()),
            _ => 0.0,
        };
        ClaimRule { sample: sample.clone(), shape, skewness: skewness.abs(), is_biased: false, is_sigma_known: true }
    }

    /// Whether `method`, with `reps` resamples, keeps its level for samples like this one.
    pub(crate) fn check_method(&self, method: Method, reps: usize) -> Result<(), Shortfall> {
        if self.is_biased {
            return Err(Shortfall::BiasedSampling);
        } else if method == Method::Z && !self.is_sigma_known {
            return Err(Shortfall::UnknownSigma);
        }
        self.check_sample_size(method)?;
        if method.needs().is_some() && reps < MIN_CLAIM_REPS { Err(Shortfall::FewResamples(reps)) } else { Ok(()) }
    }

    /// Decides the claim for the `drawn` method. `None` while an interval that it depends on is pending.
    pub fn assess(
        &self,
        drawn: Method,
        reps: usize,
        compute_interval: &mut dyn FnMut(Method) -> PendingInterval,
    ) -> Option<Claim> {
        let shortfall = match check_bounds(&compute_interval(drawn)?).and(self.check_method(drawn, reps)) {
            Ok(()) => return Some(Claim::Drawn),
            Err(shortfall) => shortfall,
        };
        let mut cause = shortfall;
        for &method in self.list_fallbacks() {
            let is_within_limits = self.sample.check(method, reps.max(2)).is_ok();
            cause = match self.check_method(method, reps) {
                Ok(()) if is_within_limits => match check_bounds(&compute_interval(method)?) {
                    Ok(interval) => return Some(Claim::Fallback { shortfall, method, interval: self.clamp(interval) }),
                    Err(cause) => cause,
                },
                Ok(()) => cause,
                Err(cause) => cause,
            };
        }
        Some(Claim::Withheld { shortfall, cause })
    }

    /// Removing impossible values does not change the coverage.
    fn clamp(&self, interval: &Interval) -> Interval {
        let (min, max) = self.sample.stat().range();
        Interval { lower: interval.lower.max(min), upper: interval.upper.min(max), ..interval.clone() }
    }
}

/// Passes only an interval with finite bounds that differ.
pub fn check_bounds(interval: &Result<Interval, castnet_stats::Error>) -> Result<&Interval, Shortfall> {
    match interval {
        Ok(interval) if interval.degenerate => Err(Shortfall::ZeroWidth),
        Ok(interval) if (interval.upper - interval.lower).is_infinite() => Err(Shortfall::Unbounded),
        Ok(interval) if interval.lower < interval.upper => Ok(interval),
        _ => Err(Shortfall::Undefined),
    }
}
