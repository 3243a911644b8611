//! Exactly uniform indices, several from each random word.
//!
//! This is Brackett-Rozinsky and Lemire's batched multiply-and-reject. The word, read as a fraction, gives its first
//! few digits in base `bound`. WebAssembly has no 128-bit product, so the fraction leaves room above it for one digit.

use super::terms::Terms;
use crate::rng::Stream;

/// The digits in a word when each has room for `bits` bits.
const fn count_digits_per_word(bits: u32) -> usize {
    (60 / bits - 1) as usize
}

#[derive(Clone, Copy)]
pub(super) struct BatchedIndexSampler {
    bound: u64,
    /// 8, 10, 12 or 14.
    pub bits: u32,
    /// Multiplying a word by this leaves, in its top bits, what is left of its fraction after all its digits.
    outcomes: u64,
    /// A word is rejected when that is below this.
    threshold: u64,
    /// Multiplying a fraction by this skips its first three digits.
    cube: u64,
}

/// Takes the next digit off a fraction of `64 - bits` bits.
#[inline(always)]
fn take_digit(fraction: &mut u64, bound: u64, bits: u32) -> usize {
    let product = *fraction * bound;
    *fraction = product & (u64::MAX >> bits);
    (product >> (64 - bits)) as usize
}

impl BatchedIndexSampler {
    /// `bound` is from 1 to 16,384.
    pub fn new(bound: usize) -> Self {
        let bound = bound as u64;
        let with_bits = |bits| {
            let outcomes = bound.pow(count_digits_per_word(bits) as u32) << bits;
            Self { bound, bits, outcomes, threshold: outcomes.wrapping_neg() % outcomes, cube: bound.pow(3) }
        };
        // A rejection is a mispredicted branch, so past 1 word in 32 it is quicker to take fewer digits.
        let sufficient_bits = [8, 10, 12].into_iter().filter(|bits| bound <= 1 << bits);
        sufficient_bits
            .map(with_bits)
            .find(|sampler| sampler.threshold < u64::MAX / 32)
            .unwrap_or_else(|| with_bits(14))
    }

    /// The length to which a table is padded, so that no digit needs a bounds check.
    pub fn table_length(self) -> usize {
        1 << self.bits
    }

    #[inline(always)]
    fn accepts(self, word: u64) -> bool {
        word.wrapping_mul(self.outcomes) >= self.threshold
    }

    /// The next fraction whose digits are exactly uniform.
    #[inline(always)]
    fn draw_fraction(self, bits: u32, stream: &mut Stream) -> u64 {
        loop {
            let word = stream.next_u64();
            if self.accepts(word) {
                return word & (u64::MAX >> bits);
            }
            core::hint::cold_path();
        }
    }

    /// The indices that `sum` reads from the same stream.
    pub fn draw_indices(self, count: usize, stream: &mut Stream) -> Vec<usize> {
        let mut indices = vec![0; count];
        for word in indices.chunks_mut(count_digits_per_word(self.bits)) {
            let mut fraction = self.draw_fraction(self.bits, stream);
            word.fill_with(|| take_digit(&mut fraction, self.bound, self.bits));
        }
        indices
    }

    /// Adds `count` random entries of a padded table to `sum`. `BITS` is `self.bits`.
    #[inline(always)]
    pub fn sum<T: Terms, const BITS: u32>(
        self,
        table: &[T::Row],
        mut sum: T,
        mut count: usize,
        stream: &mut Stream,
    ) -> T {
        let (table, mut local) = (&table[..1 << BITS], stream.clone());
        while count >= count_digits_per_word(BITS) {
            let mut fraction = self.draw_fraction(BITS, &mut local);
            // Later digits start a second chain of multiplications, which need not wait for the first.
            let mut later = fraction.wrapping_mul(self.cube) & (u64::MAX >> BITS);
            let mut part = T::from_row(table[take_digit(&mut fraction, self.bound, BITS)]);
            for digit_index in 1..count_digits_per_word(BITS) {
                let chain = if digit_index < 3 { &mut fraction } else { &mut later };
                part = part + T::from_row(table[take_digit(chain, self.bound, BITS)]);
            }
            sum = sum + part;
            count -= count_digits_per_word(BITS);
        }
        if count > 0 {
            let mut fraction = self.draw_fraction(BITS, &mut local);
            for _ in 0..count {
                sum = sum + T::from_row(table[take_digit(&mut fraction, self.bound, BITS)]);
            }
        }
        *stream = local;
        sum
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The bias that rejection removes is too small to see by simulation, so count the words behind each outcome.
    #[test]
    fn every_outcome_has_equally_many_accepted_words() {
        for bound in [129, 200, 255, 256, 700, 1000, 1024, 2999, 4096, 10_000, 16_383] {
            let sampler = BatchedIndexSampler::new(bound);
            let (fractions, outcomes) =
                (1u128 << (64 - sampler.bits), (bound as u128).pow(count_digits_per_word(sampler.bits) as u32));
            for outcome in (0..=100).map(|part| (outcomes - 1) * part / 100) {
                let [from, to] = [outcome, outcome + 1].map(|edge| (edge * fractions).div_ceil(outcomes) as u64);
                let encodes_outcome = |mut fraction: u64| {
                    let all = (0..count_digits_per_word(sampler.bits))
                        .map(|_| take_digit(&mut fraction, sampler.bound, sampler.bits));
                    all.fold(0, |number, digit| number * bound as u128 + digit as u128) == outcome
                };
                let accepted =
                    (from..to).filter(|&fraction| sampler.accepts(fraction) && encodes_outcome(fraction)).count();
                assert_eq!(accepted as u128, fractions / outcomes, "{bound}");
            }
        }
    }
}
