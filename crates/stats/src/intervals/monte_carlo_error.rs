//! The Monte Carlo error of an interval's endpoints.

use libm::hypot;

use super::bootstrap::{compute_bias_fraction, compute_pivot_scale};
use crate::{Method, Replicates, Sample};

/// The standard deviation of a quantile whose probability is uncertain by `error`.
fn compute_quantile_error(simulated: &Replicates, p: f64, error: f64) -> f64 {
    // A wide window stabilises the slope, but one that reaches far into a thin tail exaggerates it.
    let half_width = (2.0 * error).min(error.max(p.min(1.0 - p) / 2.0));
    let (low, high) = ((p - half_width).max(0.0), (p + half_width).min(1.0));
    (simulated.quantile(high) - simulated.quantile(low)) * error / (high - low)
}

/// The variance of the fraction of `simulated` below its true quantile at `p`, and at least that of one value.
fn compute_fraction_variance(simulated: &Replicates, p: f64) -> f64 {
    let count = simulated.defined() as f64;
    (p * (1.0 - p)).max(1.0 / count) / count
}

impl Method {
    /// The Monte Carlo standard deviations of the lower and upper ends, estimated from this one run.
    /// `None` for methods that do not resample, and where an end is undefined or may be infinite.
    pub fn wobble(
        self,
        sample: &Sample,
        level: f64,
        replicates: &Replicates,
        second: &Replicates,
    ) -> Option<(f64, f64)> {
        self.needs()?;
        self.compute_endpoints(sample, level, None, replicates, second).ok()?;
        let count = replicates.defined() as f64;
        if let Some(multiplier) = self.descriptor().se_multiplier {
            let relative_error = ((replicates.kurtosis() - 1.0).max(0.0) / (4.0 * count)).sqrt();
            let error = multiplier(sample, level) * replicates.sd() * relative_error;
            return error.is_finite().then_some((error, error));
        }
        let tails = self.compute_tail_probabilities(sample, level, replicates, second);
        let compute_fixed_tail_error =
            |simulated, p| compute_quantile_error(simulated, p, compute_fraction_variance(simulated, p).sqrt());
        let compute_endpoint_error = |side: usize| match self {
            Self::Basic => compute_fixed_tail_error(replicates, tails[1 - side]),
            Self::BootstrapT => {
                compute_fixed_tail_error(second, tails[1 - side]) * compute_pivot_scale(sample, replicates)
            }
            Self::Bc | Self::Bca => {
                // The tail moves with the fraction below the estimate, which comes from the same replicates.
                let (p, fraction) = (tails[side], compute_bias_fraction(sample, replicates));
                let step = 1e-4 * (1.0 - fraction);
                let derivative = (self.compute_corrected_tails(sample, level, fraction + step)[side] - p) / step;
                let extra = derivative * derivative * fraction * (1.0 - fraction)
                    - 2.0 * derivative * (p.min(fraction) - p * fraction);
                compute_quantile_error(replicates, p, (compute_fraction_variance(replicates, p) + extra / count).sqrt())
            }
            Self::Double => {
                let nominal = Self::Percentile.compute_tail_probabilities(sample, level, replicates, second)[side];
                let error = hypot(
                    compute_fraction_variance(replicates, tails[side]).sqrt(),
                    compute_fixed_tail_error(second, nominal),
                );
                compute_quantile_error(replicates, tails[side], error)
            }
            _ => compute_fixed_tail_error(replicates, tails[side]),
        };
        Some((compute_endpoint_error(0), compute_endpoint_error(1)))
            .filter(|(lower, upper)| lower.is_finite() && upper.is_finite())
    }
}
