//! The normal, t, chi-square and binomial distributions.

use serde::{Deserialize, Serialize};

use super::continuous::{PositiveDistribution, normal_quantile, t_density};
use super::special::{beta_kernel, beta_tails, gamma_kernel, gamma_tails, normal_cdf, normal_density};

/// With fewer degrees of freedom, ordinary quantiles are beyond the range of a double.
const MIN_DF: f64 = 0.1;

/// A textbook distribution. With invalid parameters or a NaN argument, `density`, `cdf` and `quantile` give NaN.
/// Degrees of freedom start at 0.1.
///
/// ```
/// use castnet_stats::Distribution;
///
/// assert!((Distribution::T { df: 10.0 }.quantile(0.975) - 2.228139).abs() < 1e-6);
/// assert_eq!(Distribution::Binomial { n: 10, p: 0.5 }.quantile(0.5), 5.0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Distribution {
    Normal { mean: f64, sd: f64 },
    T { df: f64 },
    ChiSquare { df: f64 },
    Binomial { n: u64, p: f64 },
}

impl Distribution {
    fn is_defined_at(self, argument: f64) -> bool {
        !argument.is_nan()
            && match self {
                Self::Normal { mean, sd } => mean.is_finite() && sd.is_finite() && sd > 0.0,
                Self::T { df } => df >= MIN_DF,
                Self::ChiSquare { df } => df >= MIN_DF && df.is_finite(),
                Self::Binomial { p, .. } => (0.0..=1.0).contains(&p),
            }
    }

    /// The density at x. For the binomial, the probability of exactly x.
    pub fn density(self, x: f64) -> f64 {
        match self {
            _ if !self.is_defined_at(x) => f64::NAN,
            _ if x.is_infinite() => 0.0,
            Self::Normal { mean, sd } => normal_density((x - mean) / sd) / sd,
            Self::T { df } => t_density(df, x),
            Self::ChiSquare { df } if x > 0.0 => gamma_kernel(df / 2.0, x / 2.0) / x,
            Self::ChiSquare { df } if x == 0.0 && df < 2.0 => f64::INFINITY,
            Self::ChiSquare { df } if x == 0.0 && df == 2.0 => 0.5,
            Self::Binomial { n, p } if x == x.floor() && (0.0..=n as f64).contains(&x) => {
                if p == 0.0 || p == 1.0 {
                    return f64::from(x == p * n as f64);
                }
                beta_kernel(x + 1.0, n as f64 - x + 1.0, p, 1.0 - p) / (p * (1.0 - p) * (n as f64 + 1.0))
            }
            Self::ChiSquare { .. } | Self::Binomial { .. } => 0.0,
        }
    }

    /// The probability of x or less.
    pub fn cdf(self, x: f64) -> f64 {
        match self {
            _ if !self.is_defined_at(x) => f64::NAN,
            Self::Normal { mean, sd } => normal_cdf((x - mean) / sd),
            Self::T { df } => {
                let beyond = PositiveDistribution::T(df).evaluate(x.abs()).0.above / 2.0;
                if x < 0.0 { beyond } else { 1.0 - beyond }
            }
            Self::ChiSquare { df } => gamma_tails(df / 2.0, x / 2.0).below,
            Self::Binomial { .. } if x < 0.0 => 0.0,
            Self::Binomial { n, .. } if x >= n as f64 => 1.0,
            Self::Binomial { n, p } => beta_tails(x.floor() + 1.0, n as f64 - x.floor(), p, 1.0 - p).above,
        }
    }

    /// The smallest x whose `cdf` reaches `area`.
    pub fn quantile(self, area: f64) -> f64 {
        match self {
            _ if !self.is_defined_at(area) || !(0.0..=1.0).contains(&area) => f64::NAN,
            Self::Normal { mean, sd } => mean + sd * normal_quantile(area),
            Self::T { df } => PositiveDistribution::T(df).signed_quantile(area),
            Self::ChiSquare { df } => 2.0 * PositiveDistribution::Gamma(df / 2.0).invert_tail(area, false),
            Self::Binomial { n, p } if area == 1.0 && p > 0.0 => n as f64,
            Self::Binomial { n, .. } => {
                let (mut low, mut high) = (0, n);
                while low < high {
                    let middle = low.midpoint(high);
                    if self.cdf(middle as f64) >= area * (1.0 - 1e-13) { high = middle } else { low = middle + 1 }
                }
                low as f64
            }
        }
    }

    /// The mean. For t with df ≤ 1, which has none, its centre.
    pub fn mean(self) -> f64 {
        match self {
            Self::Normal { mean, .. } => mean,
            Self::T { .. } => 0.0,
            Self::ChiSquare { df } => df,
            Self::Binomial { n, p } => n as f64 * p,
        }
    }

    /// The standard deviation, which is infinite for t with df ≤ 2.
    pub fn sd(self) -> f64 {
        match self {
            Self::Normal { sd, .. } => sd,
            Self::T { df } if df <= 2.0 => f64::INFINITY,
            Self::T { df } => (1.0 + 2.0 / (df - 2.0)).sqrt(),
            Self::ChiSquare { df } => (2.0 * df).sqrt(),
            Self::Binomial { n, p } => (n as f64 * p * (1.0 - p)).sqrt(),
        }
    }
}
