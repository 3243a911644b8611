//! The endpoints of the bootstrap intervals, from finished simulations.

use super::formula::{t_star, z_star};
use crate::distributions::continuous::normal_quantile;
use crate::distributions::special::normal_cdf;
use crate::error::ensure;
use crate::{Error, Interval, Method, Replicates, Sample};

impl Method {
    /// The interval of a method that needs a simulation. By default it is the replicates' quantiles at its tails.
    pub(super) fn compute_bootstrap_interval(
        self,
        sample: &Sample,
        level: f64,
        replicates: &Replicates,
        second: &Replicates,
    ) -> Result<Interval, Error> {
        let (estimate, se) = (sample.estimate(), replicates.sd());
        if let Some(multiplier) = self.descriptor().se_multiplier {
            return Ok(Interval::around(estimate, multiplier(sample, level), se));
        }
        let read_quantiles = |simulated: &Replicates| {
            self.compute_tail_probabilities(sample, level, replicates, second).map(|p| simulated.quantile(p))
        };
        let reflect = |[low, high]: [f64; 2], scale: f64| [estimate - high * scale, estimate - low * scale];
        let endpoints = match self {
            Self::Basic => reflect(read_quantiles(replicates).map(|end| end - estimate), 1.0),
            Self::BootstrapT => match compute_pivot_scale(sample, replicates) {
                scale if scale <= sample.min_standard_error() => [estimate; 2],
                scale => reflect(read_quantiles(second), scale),
            },
            _ => read_quantiles(replicates),
        };
        ensure(endpoints[0] < f64::INFINITY && endpoints[1] > f64::NEG_INFINITY, Error::InfinitePivots)?;
        Ok(Interval::new(estimate, endpoints, Some(se)))
    }

    /// The two probabilities at which a bootstrap method reads its replicates, or its pivots.
    pub(crate) fn compute_tail_probabilities(
        self,
        sample: &Sample,
        level: f64,
        replicates: &Replicates,
        second: &Replicates,
    ) -> [f64; 2] {
        let nominal = [(1.0 - level) / 2.0, (1.0 + level) / 2.0];
        match self {
            Self::Bc | Self::Bca => {
                self.compute_corrected_tails(sample, level, compute_bias_fraction(sample, replicates))
            }
            Self::Expanded => {
                let n = sample.size() as f64;
                let z = (n / (n - 1.0)).sqrt() * t_star(level, n - 1.0);
                [normal_cdf(-z), normal_cdf(z)]
            }
            Self::Double => nominal.map(|p| second.quantile(p)),
            _ => nominal,
        }
    }

    /// The tails of BC or BCa, when `fraction` of the replicates lie below the estimate.
    pub(crate) fn compute_corrected_tails(self, sample: &Sample, level: f64, fraction: f64) -> [f64; 2] {
        let acceleration = if self == Self::Bca { sample.acceleration() } else { 0.0 };
        let (bias, z) = (normal_quantile(fraction), z_star(level));
        // Past the pole of the correction, a tail stays at the last replicate rather than jump to the other side.
        [bias - z, bias + z].map(|z| normal_cdf(bias + z / (1.0 - acceleration * z).max(0.0)))
    }
}

/// The fraction of replicates below the estimate, kept half a replicate from 0 and 1 so that the bias is finite.
pub(crate) fn compute_bias_fraction(sample: &Sample, replicates: &Replicates) -> f64 {
    let min_fraction = 0.5 / replicates.defined() as f64;
    replicates.compute_fraction_below(sample.estimate(), sample.rounding()).max(min_fraction).min(1.0 - min_fraction)
}

/// The sample's standard error, found in the same way as each resample's.
pub(crate) fn compute_pivot_scale(sample: &Sample, replicates: &Replicates) -> f64 {
    if sample.stat().is_quantile() { replicates.sd() } else { sample.stat().standard_error(sample.summaries()) }
}
