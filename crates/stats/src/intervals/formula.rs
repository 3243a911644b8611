//! Intervals that need no resampling. Levels are fractions, such as 0.95.
//!
//! ```
//! use castnet_stats::{Method, formula};
//!
//! let almonds = formula::t(3.682, 0.3622, 100, 0.95);
//! assert_eq!(format!("{:.3} to {:.3}", almonds.lower, almonds.upper), "3.610 to 3.754");
//! assert!(formula::proportion(Method::Wald, 0, 20, 0.95)?.degenerate);
//! assert_eq!(formula::size_for_margin(0.5, 0.03, 0.95), 1068.0);
//! # Ok::<(), castnet_stats::Error>(())
//! ```

use libm::{atanh, hypot, tanh};

use super::notes;
use crate::data::validation::check_level;
use crate::distributions::continuous::PositiveDistribution;
use crate::error::ensure;
use crate::statistics::summary::Summary;
use crate::{Error, Interval, Method, Sample, Stat};

/// The multiplier that leaves `level` of the standard normal curve in the middle.
pub fn z_star(level: f64) -> f64 {
    t_star(level, f64::INFINITY)
}

/// The same for the t curve. NaN unless `level` is from 0 to 1 and `df` is positive.
pub fn t_star(level: f64, df: f64) -> f64 {
    if (0.0..=1.0).contains(&level) && df > 0.0 {
        PositiveDistribution::T(df).invert_tail(level, false)
    } else {
        f64::NAN
    }
}

/// The interval for a mean when the population's standard deviation is known.
pub fn z(mean: f64, sigma: f64, n: usize, level: f64) -> Interval {
    Interval::around(mean, z_star(level), sigma / (n as f64).sqrt())
}

/// The interval for a mean from the sample's standard deviation.
pub fn t(mean: f64, sd: f64, n: usize, level: f64) -> Interval {
    Interval::around(mean, t_star(level, n as f64 - 1.0), sd / (n as f64).sqrt())
}

/// The least n whose z interval has at most this margin of error.
pub fn size_for_margin(sigma: f64, margin: f64, level: f64) -> f64 {
    let root = z_star(level) * sigma / margin;
    (root * root * (1.0 - 1e-12)).ceil()
}

/// Wald's, Wilson's, Agresti and Coull's or Clopper and Pearson's interval for a proportion.
///
/// # Errors
///
/// Returns an error if `level` is outside (0, 1), `n == 0`, `successes > n`, or `method` is not a formula for one
/// proportion.
pub fn proportion(method: Method, successes: usize, n: usize, level: f64) -> Result<Interval, Error> {
    check_level(level)?;
    if n == 0 {
        return Err(Error::TooFewValues { what: "a proportion".into(), needed: 1, found: 0 });
    }
    ensure(successes <= n, Error::Successes)?;
    let mut result = compute_proportion_interval(method, &Summary::from_count(successes as f64, n as f64), level)?;
    if result.degenerate {
        result.notes.push(notes::describe_zero_width(Stat::Proportion));
    }
    Ok(result)
}

fn compute_proportion_interval(method: Method, count: &Summary, level: f64) -> Result<Interval, Error> {
    let (k, n, z) = (count.total, count.n, z_star(level));
    let wald = |count: Summary| Interval::around(count.offset(), z, Stat::Proportion.standard_error([&count; 2]));
    let adjusted = Summary::from_count(k + z * z / 2.0, n + z * z);
    let Interval { lower, upper, se, .. } = match method {
        Method::Wald => wald(*count),
        Method::AgrestiCoull => wald(adjusted),
        Method::Wilson => Interval {
            se: None,
            ..Interval::around(adjusted.offset(), z, (count.xx + z * z / 4.0).sqrt() / adjusted.n)
        },
        Method::ClopperPearson => {
            let odds = |k: f64| {
                if k == 0.0 {
                    0.0
                } else {
                    PositiveDistribution::BetaOdds(k, n - k + 1.0).invert_tail((1.0 - level) / 2.0, false)
                }
            };
            Interval::new(k / n, [odds(k) / (1.0 + odds(k)), 1.0 / (1.0 + odds(n - k))], None)
        }
        _ => return Err(Error::NotForCounts(method)),
    };
    let ends = [if k == 0.0 { 0.0 } else { lower.max(0.0) }, if k == n { 1.0 } else { upper.min(1.0) }];
    Ok(Interval::new(k / n, ends, se))
}

/// The interval of a method that fits the sample and needs no simulation.
pub(crate) fn compute_interval(
    method: Method,
    sample: &Sample,
    level: f64,
    sigma: Option<f64>,
) -> Result<Interval, Error> {
    let (stat, estimate, [a, b]) = (sample.stat(), sample.estimate(), sample.summaries());
    let se = stat.standard_error(sample.summaries());
    Ok(match method {
        Method::Z => {
            z(estimate, sigma.filter(|s| *s > 0.0 && s.is_finite()).ok_or(Error::Sigma)?, sample.size(), level)
        }
        Method::T => Interval::around(estimate, t_star(level, stat.compute_degrees_of_freedom([a, b])), se),
        Method::Jackknife => {
            ensure(sample.jackknife().is_complete, Error::JackknifeUndefined)?;
            let df = sample.size() - sample.groups().len();
            Interval::around(estimate, t_star(level, df as f64), sample.jackknife().standard_error)
        }
        Method::ChiSquare => {
            let half_chi_square = PositiveDistribution::Gamma((a.n - 1.0) / 2.0);
            let variances =
                [true, false].map(|above| a.xx / (2.0 * half_chi_square.invert_tail((1.0 - level) / 2.0, above)));
            Interval::new(estimate, if stat == Stat::Sd { variances.map(f64::sqrt) } else { variances }, None)
        }
        Method::FisherZ => {
            let margin = z_star(level) / (a.n - 3.0).sqrt();
            Interval::new(estimate, [-margin, margin].map(|shift| tanh(atanh(estimate) + shift)), None)
        }
        Method::Wald if stat == Stat::DiffProportions => Interval::around(estimate, z_star(level), se),
        Method::Newcombe => {
            let (x, y) = (
                compute_proportion_interval(Method::Wilson, a, level)?,
                compute_proportion_interval(Method::Wilson, b, level)?,
            );
            let down = hypot(x.estimate - x.lower, y.upper - y.estimate);
            let up = hypot(x.upper - x.estimate, y.estimate - y.lower);
            Interval::new(estimate, [estimate - down, estimate + up], None)
        }
        _ => compute_proportion_interval(method, a, level)?,
    })
}
