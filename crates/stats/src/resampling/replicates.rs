//! A collection of simulated values that can grow in batches.

use serde::{Deserialize, Serialize};

use crate::statistics::quantile;

/// Simulated values, kept sorted. NaNs are counted as undefined and left out of every result. Infinite values count
/// in quantiles and fractions, but not in moments. No result depends on how the values were split into batches.
///
/// ```
/// let mut replicates = castnet_stats::Replicates::default();
/// replicates.extend(&[3.0, f64::NAN]);
/// replicates.extend(&[1.0, 2.0]);
/// assert_eq!(replicates.sorted(), [1.0, 2.0, 3.0]);
/// assert_eq!((replicates.undefined(), replicates.quantile(0.25)), (1, 1.5));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Replicates {
    values: Vec<f64>,
    /// Set only inside the crate, where the values are read once and sorting them would be most of the work.
    unsorted: bool,
    undefined: usize,
    infinite: usize,
    /// The first finite value, and sums of the powers 1 to 4 of the finite values' distances from it.
    origin: Option<f64>,
    powers: [f64; 4],
}

impl Replicates {
    pub(crate) fn unsorted(mut values: Vec<f64>) -> Self {
        let mut simulated = Self { unsorted: true, ..Self::default() };
        simulated.accumulate(&values);
        if simulated.undefined > 0 {
            values.retain(|value| !value.is_nan());
        }
        Self { values, ..simulated }
    }

    fn accumulate(&mut self, values: &[f64]) {
        self.origin = self.origin.or_else(|| values.iter().copied().find(|value| value.is_finite()));
        let (origin, [mut first, mut second, mut third, mut fourth]) = (self.origin.unwrap_or(0.0), self.powers);
        for value in values {
            let distance = value - origin;
            if distance.abs() < f64::INFINITY {
                let square = distance * distance;
                first += distance;
                second += square;
                third += square * distance;
                fourth += square * square;
            } else if value.is_nan() {
                self.undefined += 1;
            } else {
                self.infinite += 1;
            }
        }
        self.powers = [first, second, third, fourth];
    }

    /// Adds a batch, by sorting it and merging it in.
    pub fn extend(&mut self, batch: &[f64]) {
        self.accumulate(batch);
        let defined: Vec<_> = batch.iter().copied().filter(|value| !value.is_nan()).collect();
        let mut unmerged_count = self.values.len();
        self.values.resize(unmerged_count + defined.len(), 0.0);
        for (before, value) in quantile::sort_copy(&defined).into_iter().enumerate().rev() {
            while unmerged_count > 0 && self.values[unmerged_count - 1].total_cmp(&value).is_gt() {
                self.values[unmerged_count + before] = self.values[unmerged_count - 1];
                unmerged_count -= 1;
            }
            self.values[unmerged_count + before] = value;
        }
    }

    /// The defined values, in increasing order.
    pub fn sorted(&self) -> &[f64] {
        &self.values
    }

    /// How many values were added, the undefined included.
    pub fn count(&self) -> usize {
        self.values.len() + self.undefined
    }

    /// How many values were not NaN.
    pub fn defined(&self) -> usize {
        self.values.len()
    }

    /// How many values were NaN.
    pub fn undefined(&self) -> usize {
        self.undefined
    }

    /// How many values were infinite.
    pub fn infinite(&self) -> usize {
        self.infinite
    }

    fn count_finite(&self) -> f64 {
        (self.values.len() - self.infinite) as f64
    }

    /// The second, third and fourth moments about the mean.
    fn compute_central_moments(&self) -> [f64; 3] {
        let [mean, second, third, fourth] = self.powers.map(|sum| sum / self.count_finite());
        [
            (second - mean * mean).abs(),
            third - mean * (3.0 * second - 2.0 * mean * mean),
            fourth - mean * (4.0 * third - mean * (6.0 * second - 3.0 * mean * mean)),
        ]
    }

    /// The mean, or NaN if there are no values.
    pub fn mean(&self) -> f64 {
        self.origin.unwrap_or(0.0) + self.powers[0] / self.count_finite()
    }

    /// The standard deviation, dividing by n - 1, or NaN if there are fewer than two values.
    pub fn sd(&self) -> f64 {
        (self.compute_central_moments()[0] * self.count_finite() / (self.count_finite() - 1.0)).sqrt()
    }

    /// The third standardised moment, or 0 if there is no spread.
    pub fn skewness(&self) -> f64 {
        let [second, third, _] = self.compute_central_moments();
        Some(third / second / second.sqrt()).filter(|skewness| skewness.is_finite()).unwrap_or(0.0)
    }

    pub(crate) fn kurtosis(&self) -> f64 {
        let [second, _, fourth] = self.compute_central_moments();
        Some(fourth / second / second).filter(|kurtosis| kurtosis.is_finite()).unwrap_or(3.0)
    }

    /// The type 7 quantile, or NaN if there are no values.
    pub fn quantile(&self, p: f64) -> f64 {
        if self.unsorted {
            quantile::select_quantile(&self.values, p)
        } else {
            quantile::quantile_of_sorted(&self.values, p)
        }
    }

    /// The fraction of the defined values that lie below x. Those that equal it, up to rounding, count half.
    pub fn share_below(&self, x: f64) -> f64 {
        self.compute_fraction_below(x, 2.0 * f64::EPSILON * x.abs().min(f64::MAX))
    }

    pub(crate) fn compute_fraction_below(&self, x: f64, rounding: f64) -> f64 {
        let tolerance = rounding.max(1e-9 * self.sd());
        let (low, high) = (x - tolerance, x + tolerance);
        let halves: usize = if self.unsorted {
            self.values.iter().map(|&value| usize::from(value < low) + usize::from(value <= high)).sum()
        } else {
            self.values.partition_point(|&value| value < low) + self.values.partition_point(|&value| value <= high)
        };
        halves as f64 / (2 * self.values.len()) as f64
    }
}

/// The third standardised moment of the finite `values`, dividing by n. It is 0 if they are constant or there are none.
///
/// ```
/// use castnet_stats::compute_skewness;
///
/// assert!((compute_skewness(&[0.0, 0.0, 3.0]) - 0.5f64.sqrt()).abs() < 1e-15);
/// assert_eq!(compute_skewness(&[0.1; 3]), 0.0);
/// ```
pub fn compute_skewness(values: &[f64]) -> f64 {
    Replicates::unsorted(values.to_vec()).skewness()
}
