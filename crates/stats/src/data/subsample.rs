//! Subsampling without replacement.

use std::sync::Arc;

use crate::rng::{Purpose, StreamFamily};
use crate::{Error, Sample, Shape};

impl Sample {
    /// A subsample of `n` individuals, and `n2` of a second group. For one `seed`, it contains every smaller one.
    ///
    /// # Errors
    ///
    /// Returns the error of [`Sample::new`] if the subsample is invalid, as when `n < 2`.
    pub fn part(&self, n: usize, n2: usize, seed: u64) -> Result<Sample, Error> {
        let select = |values: &[f64], group: usize, size: usize| -> Arc<[f64]> {
            let mut rows: Vec<usize> = (0..values.len()).collect();
            StreamFamily::new(seed, Purpose::Subsample).get(group).shuffle(&mut rows);
            rows.into_iter().take(size).map(|row| values[row]).collect()
        };
        let y = match self.stat().shape() {
            Shape::One => None,
            Shape::Pairs => Some(select(self.y(), 0, n)),
            Shape::TwoGroups => Some(select(self.y(), 1, n2)),
        };
        Sample::new(self.stat(), select(self.x(), 0, n), y, self.scheme())
    }
}

#[cfg(test)]
mod tests {
    use crate::{Sample, Scheme, Stat};

    #[test]
    fn pairs_stay_together_and_subsamples_nest() {
        let x: Vec<f64> = (0..20).map(f64::from).collect();
        let y: Vec<f64> = x.iter().map(|x| x + 100.0).collect();
        let sample = Sample::new(Stat::PairedMean, x.into(), Some(y.into()), Scheme::default()).unwrap();
        let (small, large) = (sample.part(5, 0, 1).unwrap(), sample.part(9, 0, 1).unwrap());
        assert_eq!(large.estimate(), -100.0);
        assert_eq!(small.x(), &large.x()[..5]);
        assert_ne!(small.x(), &sample.x()[..5]);
    }
}
