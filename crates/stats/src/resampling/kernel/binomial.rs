//! The number of 1s in a resample of 0s and 1s is one binomial draw.

use std::sync::OnceLock;

use rand::RngExt;

use crate::distributions::discrete::{InverseCdfSampler, ProbabilityTable};
use crate::rng::Stream;

/// A small group takes few sizes when whole rows are resampled, so each size below this gets a table.
const MAX_TABULATED_SIZE: usize = 256;

pub(crate) struct BinomialKernel {
    n: usize,
    success_probability: f64,
    sampler: InverseCdfSampler,
    resized: OnceLock<Vec<OnceLock<InverseCdfSampler>>>,
}

impl BinomialKernel {
    pub fn new(x: &[f64]) -> Self {
        let success_probability = x.iter().sum::<f64>() / x.len() as f64;
        Self {
            n: x.len(),
            success_probability,
            sampler: ProbabilityTable::binomial(x.len(), success_probability).into_sampler(),
            resized: OnceLock::new(),
        }
    }

    #[inline(always)]
    pub fn draw(&self, count: usize, stream: &mut Stream) -> usize {
        if count == self.n { self.sampler.draw(stream) } else { self.draw_resized(count, stream) }
    }

    /// For a group whose size changed because whole rows were resampled.
    fn draw_resized(&self, count: usize, stream: &mut Stream) -> usize {
        if count < MAX_TABULATED_SIZE {
            let tables = self.resized.get_or_init(|| (0..MAX_TABULATED_SIZE).map(|_| OnceLock::new()).collect());
            return tables[count]
                .get_or_init(|| ProbabilityTable::binomial(count, self.success_probability).into_sampler())
                .draw(stream);
        }
        rand_distr::Binomial::new(count as u64, self.success_probability)
            .map_or(0, |binomial| stream.sample(binomial) as usize)
    }

    /// Given how many 1s were drawn, each is equally likely to be any of the 1s, and likewise the 0s.
    pub fn rows(&self, x: &[f64], count: usize, stream: &mut Stream, completion: &mut Stream) -> Vec<usize> {
        let successes = self.draw(count, stream);
        let (ones, zeros): (Vec<usize>, Vec<usize>) = (0..x.len()).partition(|&row| x[row] == 1.0);
        let pools = (0..count).map(|drawn| if drawn < successes { &ones } else { &zeros });
        pools.map(|pool| pool[completion.random_index(pool.len())]).collect()
    }
}
