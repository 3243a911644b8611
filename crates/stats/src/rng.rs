//! Random streams. Each is xoroshiro128++, seeded by SplitMix64 from (seed, purpose, index), so that any one can be
//! replayed alone.
//!
//! Both generators are written out here, and tested against `rand_xoshiro`. Starting one of that crate's generators
//! takes a third of the time of a small resample in WebAssembly, and every resample starts one.

use core::convert::Infallible;

use rand::RngExt;
use rand::rand_core::{TryRng, utils};
use rand_distr::Gamma;

/// The use of a family of streams. Every seeded result depends on these discriminants.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Resample = 1,
    /// The rest of a resample whose statistic came from a shortcut, and the order of its rows.
    Completion = 2,
    Nested = 3,
    FirstGroup = 4,
    SecondGroup = 5,
    ResampleSeed = 6,
    Subsample = 20,
}

/// Numbered streams for one seed and purpose.
#[derive(Clone, Copy, Debug)]
pub(crate) struct StreamFamily(u64);

/// The output of SplitMix64 at a position, without running up to it.
#[inline(always)]
fn compute_splitmix64(state: u64, position: u64) -> u64 {
    let z = state.wrapping_add(position.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
    let z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ (z >> 31)
}

impl StreamFamily {
    pub fn new(seed: u64, purpose: Purpose) -> Self {
        Self(compute_splitmix64(compute_splitmix64(seed, 0), purpose as u64))
    }

    /// A seed for a further family of streams. Positions count down, away from those that `get` uses.
    pub fn derive_seed(self, index: usize) -> u64 {
        compute_splitmix64(self.0, !(index as u64))
    }

    #[inline(always)]
    pub fn get(self, index: usize) -> Stream {
        // Two consecutive outputs always differ, so the state is never all zeros.
        Stream(compute_splitmix64(self.0, 2 * index as u64), compute_splitmix64(self.0, 2 * index as u64 + 1))
    }
}

/// One generator. `rand` and `rand_distr` sample from it through [`TryRng`]. The index and shuffle algorithms are
/// written here because seeded results depend on them, and `rand`'s consume the stream differently.
#[derive(Clone)]
pub(crate) struct Stream(u64, u64);

impl Stream {
    #[inline(always)]
    pub fn next_u64(&mut self) -> u64 {
        let Self(a, b) = *self;
        let mixed = a ^ b;
        *self = Self(a.rotate_left(49) ^ mixed ^ (mixed << 21), mixed.rotate_left(28));
        a.wrapping_add(b).rotate_left(17).wrapping_add(a)
    }

    /// Exactly uniform on 0..bound, by Lemire's multiply-and-reject.
    #[inline(always)]
    pub fn random_index(&mut self, bound: usize) -> usize {
        let bound = bound as u32;
        loop {
            let product = (self.next_u64() >> 32) * u64::from(bound);
            if product as u32 >= bound || product as u32 >= bound.wrapping_neg() % bound {
                return (product >> 32) as usize;
            }
        }
    }

    pub fn shuffle(&mut self, rows: &mut [usize]) {
        for last in (1..rows.len()).rev() {
            rows.swap(last, self.random_index(last + 1));
        }
    }
}

/// One instantiation of the gamma sampler, shared by all callers.
pub(crate) fn sample_gamma(distribution: &Gamma<f64>, stream: &mut Stream) -> f64 {
    stream.sample(distribution)
}

/// A word's top 53 bits as a number in [0, 1).
#[inline(always)]
pub(crate) fn to_unit_interval(word: u64) -> f64 {
    (word >> 11) as i64 as f64 / (1u64 << 53) as f64
}

impl TryRng for Stream {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        Ok(self.next_u64() as u32)
    }

    #[inline(always)]
    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        Ok(self.next_u64())
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        utils::fill_bytes_via_next_word(bytes, || self.try_next_u64())
    }
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};
    use rand_xoshiro::{SplitMix64, Xoroshiro128PlusPlus};

    use super::*;

    #[test]
    fn streams_match_rand_xoshiro() {
        let streams = StreamFamily::new(7, Purpose::Resample);
        let mut seeder = SplitMix64::seed_from_u64(streams.0);
        for index in 0..100 {
            let (mut stream, mut reference) = (streams.get(index), Xoroshiro128PlusPlus::from_rng(&mut seeder));
            (0..100).for_each(|_| assert_eq!(stream.next_u64(), reference.next_u64()));
        }
    }

    #[test]
    fn random_index_rejects_the_words_that_would_bias_it() {
        // Without rejection, a third of the values below this bound would get half of the draws.
        let mut stream = StreamFamily::new(1, Purpose::Resample).get(0);
        let multiples = (0..90_000).filter(|_| stream.random_index(3 << 30).is_multiple_of(3)).count();
        assert!(multiples.abs_diff(30_000) < 4 * 142, "{multiples}");
    }
}
