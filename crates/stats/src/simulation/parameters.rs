//! The mean, standard deviation, cdf and quantiles of each population.

use libm::{exp, expm1, hypot, log, log1p};

use crate::distributions::continuous::normal_quantile;
use crate::distributions::special::normal_cdf;
use crate::statistics::quantile;
use crate::{Distribution, Population, Stat};

impl Population {
    /// The mean.
    pub fn mean(&self) -> f64 {
        match *self {
            Self::Normal { mean, .. } | Self::Exponential { mean } | Self::Bernoulli { p: mean } => mean,
            Self::Uniform { min: low, max: high } | Self::Bimodal { low, high, .. } => low.midpoint(high),
            Self::Lognormal { mean_log, sd_log } => exp(mean_log + sd_log * sd_log / 2.0),
            Self::HeavyTailed { df } if df > 1.0 => 0.0,
            Self::TwoDice => 7.0,
            Self::Values(ref values) | Self::Finite(ref values) => Stat::Sum.of(values, &[]) / values.len() as f64,
            Self::Drawn { min, max, ref heights } => {
                average_over_bins(min, max, heights, |from, width| from + width / 2.0)
            }
            _ => f64::NAN,
        }
    }

    /// The standard deviation. A list's divides by N.
    pub fn sd(&self) -> f64 {
        match *self {
            Self::Normal { sd, .. } | Self::Exponential { mean: sd } => sd,
            Self::Uniform { min, max } => (max - min) / f64::sqrt(12.0),
            Self::Lognormal { sd_log, .. } => self.mean() * expm1(sd_log * sd_log).sqrt(),
            Self::Bimodal { low, high, sd } => hypot(sd, (high - low) / 2.0),
            Self::HeavyTailed { df } => Distribution::T { df }.sd(),
            Self::TwoDice => f64::sqrt(35.0 / 6.0),
            Self::Bernoulli { p } => (p * (1.0 - p)).sqrt(),
            Self::Values(ref values) | Self::Finite(ref values) => match values.len() {
                1 => 0.0,
                size => (Stat::Variance.of(values, &[]) * (1.0 - 1.0 / size as f64)).sqrt(),
            },
            Self::Drawn { min, max, ref heights } => {
                let mean = self.mean();
                average_over_bins(min, max, heights, |from, width| {
                    (from - mean) * (from - mean + width) + width * width / 3.0
                })
                .sqrt()
            }
            _ => f64::NAN,
        }
    }

    /// The fraction of the population at or below x.
    pub fn cdf(&self, x: f64) -> f64 {
        match *self {
            Self::Normal { mean, sd } => normal_cdf((x - mean) / sd),
            Self::Uniform { min, max } => ((x - min) / (max - min)).clamp(0.0, 1.0),
            Self::Exponential { mean } => -expm1(-x.max(0.0) / mean),
            Self::Lognormal { mean_log, sd_log } => normal_cdf((log(x.max(0.0)) - mean_log) / sd_log),
            Self::Bimodal { low, high, sd } => normal_cdf((x - low) / sd).midpoint(normal_cdf((x - high) / sd)),
            Self::HeavyTailed { df } => Distribution::T { df }.cdf(x),
            Self::TwoDice => (1..=6).map(|die| (x.floor() - f64::from(die)).clamp(0.0, 6.0)).sum::<f64>() / 36.0,
            Self::Bernoulli { p } => Distribution::Binomial { n: 1, p }.cdf(x),
            Self::Values(ref values) | Self::Finite(ref values) => {
                values.iter().filter(|&&value| value <= x).count() as f64 / values.len() as f64
            }
            Self::Drawn { min, max, ref heights } => {
                average_over_bins(min, max, heights, |from, width| ((x - from) / width).clamp(0.0, 1.0))
            }
            _ => f64::NAN,
        }
    }

    /// The quantile at p. A list's is of type 7. Where a gap leaves a choice, it is the middle of the gap.
    pub fn quantile(&self, p: f64) -> f64 {
        match *self {
            _ if !(0.0..=1.0).contains(&p) => f64::NAN,
            Self::Normal { mean, sd } => mean + sd * normal_quantile(p),
            Self::Uniform { min, max } => min + p * (max - min),
            Self::Exponential { mean } => -mean * log1p(-p),
            Self::Lognormal { mean_log, sd_log } => exp(mean_log + sd_log * normal_quantile(p)),
            Self::Bimodal { .. } if p == 0.5 => self.mean(),
            Self::Bimodal { .. } if p == 0.0 || p == 1.0 => normal_quantile(p),
            Self::Bimodal { low, high, sd } => self.invert_cdf(p, low.min(high) - 40.0 * sd, low.max(high) + 40.0 * sd),
            Self::HeavyTailed { df } => Distribution::T { df }.quantile(p),
            Self::TwoDice => (2.0 * self.invert_cdf(p, 2.0, 12.0)).round_ties_even() / 2.0,
            Self::Bernoulli { .. } => (2.0 * self.invert_cdf(p, 0.0, 1.0)).round_ties_even() / 2.0,
            Self::Values(ref values) | Self::Finite(ref values) => quantile::select_quantile(values, p),
            Self::Drawn { min, max, .. } => self.invert_cdf(p, min, max),
            _ => f64::NAN,
        }
    }

    /// The middle of the range over which the cdf passes p, by bisection for each of its ends.
    fn invert_cdf(&self, p: f64, min: f64, max: f64) -> f64 {
        let bisect = |target: f64| {
            let (mut low, mut high) = (min, max);
            for _ in 0..64 {
                let middle = low.midpoint(high);
                if self.cdf(middle) < target.clamp(f64::MIN_POSITIVE, 1.0 - 1e-15) {
                    low = middle
                } else {
                    high = middle
                }
            }
            high
        };
        bisect(p * (1.0 - 1e-13)).midpoint(bisect(p * (1.0 + 1e-13)))
    }
}

/// The mean over a histogram's bins of a function of each bin's start and width.
fn average_over_bins(min: f64, max: f64, heights: &[f64], function: impl Fn(f64, f64) -> f64) -> f64 {
    let width = (max - min) / heights.len() as f64;
    let terms = heights.iter().enumerate().map(|(bin, height)| height * function(min + bin as f64 * width, width));
    terms.sum::<f64>() / heights.iter().sum::<f64>()
}
