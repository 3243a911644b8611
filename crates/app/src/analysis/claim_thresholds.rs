//! For each statistic, the smallest sample at which each method keeps its level, and the fallback methods. The sizes
//! come from simulation, and `tests/claims.rs` checks them.

use crate::analysis::{ClaimRule, PopulationShape};
use crate::report::Shortfall;
use castnet_stats::{Method, Stat};

/// The fewest successes, and failures, for a proportion's Wald and bootstrap intervals.
pub const MIN_OUTCOME_COUNT: usize = 5;

impl ClaimRule {
    /// The methods that may replace the drawn one, in order of preference.
    pub(super) fn list_fallbacks(&self) -> &'static [Method] {
        use Method::*;
        let is_skewed = self.skewness > 1.0 && self.sample.size() >= 8;
        match self.sample.stat() {
            Stat::Mean | Stat::PairedMean if is_skewed => &[BootstrapT, T],
            Stat::Mean | Stat::PairedMean => &[T, BootstrapT],
            Stat::Sum if is_skewed => &[BootstrapT, Jackknife],
            Stat::Sum => &[Jackknife, BootstrapT],
            Stat::DiffMeans | Stat::Slope => &[T],
            Stat::Median | Stat::Quantile(_) => &[Percentile, Expanded],
            Stat::DiffMedians => &[Percentile],
            Stat::Sd | Stat::Variance if self.shape == PopulationShape::Normal => &[ChiSquare],
            Stat::Sd | Stat::Variance => &[BootstrapT],
            Stat::Correlation if self.shape == PopulationShape::Normal => &[FisherZ],
            Stat::Correlation => &[Bc],
            Stat::Proportion => &[Wilson],
            Stat::DiffProportions => &[Newcombe],
            _ => &[],
        }
    }

    pub(super) fn check_sample_size(&self, method: Method) -> Result<(), Shortfall> {
        let (x, y) = (self.sample.x(), self.sample.y());
        let has_groups = self.sample.size() > x.len();
        let size = if has_groups { x.len().min(y.len()) } else { x.len() };
        let is_heavy_tailed = matches!(self.shape, PopulationShape::HeavyTailed | PopulationShape::HeavilySkewed);
        let min_size = match (self.sample.stat(), method) {
            (_, Method::Wilson | Method::AgrestiCoull | Method::ClopperPearson | Method::Newcombe) => 1,
            (_, Method::ChiSquare | Method::FisherZ) if self.shape == PopulationShape::Normal => 2,
            (_, Method::ChiSquare | Method::FisherZ) => return Err(Shortfall::AssumesNormality),

            (Stat::Proportion, _) if count_rarer_outcome(x) < MIN_OUTCOME_COUNT => return Err(Shortfall::FewOutcomes),
            (Stat::Proportion, Method::Wald) => 1,
            (Stat::Proportion, _) => 20,
            (Stat::DiffProportions, _) if count_rarer_outcome(x).min(count_rarer_outcome(y)) < 4 => {
                return Err(Shortfall::FewOutcomes);
            }
            (Stat::DiffProportions, _) => 15,

            (Stat::Mean | Stat::Sum | Stat::PairedMean, Method::BootstrapT) => 5,
            (Stat::Mean | Stat::Sum | Stat::PairedMean, _) => {
                // Cochran's rule, where the skewness exceeds the exponential distribution's.
                let is_skewed_sample = self.skewness > 2.0 && (size as f64) < 25.0 * self.skewness.powi(2);
                let is_skewed = is_skewed_sample || (self.shape == PopulationShape::HeavilySkewed && size < 200);
                match method {
                    Method::Z => 2,
                    _ if is_skewed => return Err(Shortfall::Skewness),
                    Method::T | Method::Jackknife => 2,
                    Method::Expanded => 8,
                    _ => 25,
                }
            }

            // Welch's degrees of freedom are unreliable for a tiny group beside a much larger one.
            (Stat::DiffMeans, Method::T) if self.sample.size() <= 3 * size => 2,
            (Stat::DiffMeans, Method::T) => 4,
            (Stat::DiffMeans, Method::BootstrapT) => 5,
            (Stat::DiffMeans, Method::Jackknife) => 10,
            (Stat::DiffMeans, _) => 20,

            (Stat::Median | Stat::Quantile(_) | Stat::DiffMedians, Method::Basic | Method::BootstrapT) => {
                return Err(Shortfall::UnsuitedStatistic);
            }
            (Stat::Median, _) => compute_quantile_min_size(0.5, method),
            (Stat::Quantile(prob), _) => compute_quantile_min_size(prob, method),
            (Stat::DiffMedians, _) => 5,

            (Stat::Sd | Stat::Variance, Method::BootstrapT) if is_heavy_tailed && size >= 2000 => 2000,
            (Stat::Sd | Stat::Variance, _) if is_heavy_tailed => return Err(Shortfall::HeavyTails),
            (Stat::Sd | Stat::Variance, Method::BootstrapT) => 20,
            (Stat::Sd | Stat::Variance, _) => 200,

            (Stat::Slope, Method::T) => 3,
            (Stat::Slope, Method::Jackknife) => 20,
            (Stat::Correlation, Method::Bc) => 8,
            (Stat::Correlation, Method::Se) => 80,
            (Stat::Correlation, Method::Basic) => 200,
            (Stat::Slope | Stat::Correlation, _) => 30,

            // No confidence is claimed for a statistic whose coverage has not been measured.
            _ => return Err(Shortfall::UnsuitedStatistic),
        };
        match size < min_size {
            true if has_groups => Err(Shortfall::SmallGroup(size)),
            true => Err(Shortfall::SmallSample(size)),
            false => Ok(()),
        }
    }
}

fn count_rarer_outcome(values: &[f64]) -> usize {
    let success_count = values.iter().sum::<f64>() as usize;
    success_count.min(values.len() - success_count)
}

/// Coverage depends on the expected number of values beyond the quantile, on its nearer side.
fn compute_quantile_min_size(prob: f64, method: Method) -> usize {
    let tail = prob.min(1.0 - prob);
    let min_tail_count = match method {
        Method::Expanded if tail >= 0.25 => 2.5,
        Method::Expanded => 9.0,
        _ => 12.0,
    };
    (min_tail_count / tail - 1e-9).ceil() as usize
}
