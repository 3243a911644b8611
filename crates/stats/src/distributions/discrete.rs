//! The binomial and Poisson distributions as tables, for exact sums and for fast draws.

use crate::rng::{Stream, to_unit_interval};

/// Counts that are this much less likely than the mode are below the resolution of a 53-bit uniform draw.
const NEGLIGIBLE: f64 = 1e-18;

/// The probabilities of the counts from `first` on.
pub(crate) struct ProbabilityTable {
    pub first: usize,
    pub probabilities: Vec<f64>,
}

impl ProbabilityTable {
    pub fn binomial(n: usize, p: f64) -> Self {
        Self::from_mode((((n + 1) as f64 * p) as usize).min(n), &|k| ((n as f64 - k) * p, (k + 1.0) * (1.0 - p)))
    }

    pub fn poisson(mean: f64) -> Self {
        Self::from_mode(mean as usize, &|k| (mean, k + 1.0))
    }

    /// Works outwards from the mode. `ratio(k)` is P(k + 1) / P(k), as a fraction.
    fn from_mode(mode: usize, ratio: &dyn Fn(f64) -> (f64, f64)) -> Self {
        let mut weights = vec![1.0];
        let (mut first, mut weight) = (mode, 1.0);
        while first > 0 && weight > NEGLIGIBLE {
            first -= 1;
            let (numerator, denominator) = ratio(first as f64);
            weight *= denominator / numerator;
            weights.push(weight);
        }
        weights.reverse();
        weight = 1.0;
        while weight > NEGLIGIBLE {
            let (numerator, denominator) = ratio((first + weights.len() - 1) as f64);
            weight *= if numerator > 0.0 { numerator / denominator } else { 0.0 };
            weights.push(weight);
        }
        let total: f64 = weights.iter().sum();
        weights.iter_mut().for_each(|weight| *weight /= total);
        Self { first, probabilities: weights }
    }

    /// Each possible count with its probability.
    pub fn outcomes(&self) -> impl Iterator<Item = (usize, f64)> {
        (self.first..).zip(self.probabilities.iter().copied()).filter(|&(_, probability)| probability > 0.0)
    }

    pub fn into_sampler(self) -> InverseCdfSampler {
        let Self { first, probabilities: mut cdf } = self;
        for index in 1..cdf.len() {
            cdf[index] += cdf[index - 1];
        }
        let total = cdf[cdf.len() - 1];
        cdf.iter_mut().for_each(|probability| *probability /= total);
        let cells = (8 * cdf.len()).next_power_of_two();
        let mut guide = Vec::with_capacity(cells);
        for (index, probability) in (0..).zip(&cdf) {
            guide.resize((probability * cells as f64).ceil() as usize, index);
        }
        InverseCdfSampler { first, cdf, guide }
    }
}

/// Draws by inverting the cdf. A guide table starts the search at, or just before, the answer.
pub(crate) struct InverseCdfSampler {
    first: usize,
    cdf: Vec<f64>,
    guide: Vec<u32>,
}

impl InverseCdfSampler {
    #[inline(always)]
    pub fn draw(&self, stream: &mut Stream) -> usize {
        let word = stream.next_u64();
        let (cell, uniform) = (((word >> 32) * self.guide.len() as u64) >> 32, to_unit_interval(word));
        let mut index = self.guide[cell as usize] as usize;
        while self.cdf[index] <= uniform {
            index += 1;
        }
        self.first + index
    }
}
