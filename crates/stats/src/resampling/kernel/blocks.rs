//! Sums over a resample of a large group, a block of 256 rows at a time, so that a draw costs one random byte and
//! memory is read in order.
//!
//! Each block gets an independent Poisson number of draws. Whatever their total, those draws are then independent and
//! uniform over all the rows. The mean is set a little low, and single draws make up the rest. If the total is too high
//! even so, which depends on nothing but the total, all the draws are single.

use wide::u8x16;

use super::terms::{SumSampler, Terms};
use crate::distributions::discrete::{InverseCdfSampler, ProbabilityTable};
use crate::rng::Stream;

const BLOCK_SIZE: usize = 256;
/// More than the largest count in the Poisson table.
const MAX_BLOCK_DRAWS: usize = 448;
/// How many standard deviations the mean total lies below n.
const MARGIN: f64 = 2.5;

/// The smallest group for which blocks are faster than the batched index sampler.
pub(super) const MIN_ROWS: usize = 3000;

pub(super) struct BlockSampler<T: Terms> {
    n: usize,
    counts: InverseCdfSampler,
    /// Padded with zeros to whole blocks. A draw that lands in the padding does not count.
    table: Vec<T::Row>,
}

impl<T: Terms> BlockSampler<T> {
    pub fn new(mut table: Vec<T::Row>) -> Self {
        let n = table.len();
        table.resize(n.next_multiple_of(BLOCK_SIZE), T::Row::default());
        Self {
            n,
            table,
            counts: ProbabilityTable::poisson(BLOCK_SIZE as f64 * (1.0 - MARGIN / (n as f64).sqrt())).into_sampler(),
        }
    }
}

impl<T: Terms> SumSampler<T> for BlockSampler<T> {
    fn draw(&self, counts: &[usize], streams: &mut [Stream], sums: &mut [T]) {
        let mut buffer = [0; MAX_BLOCK_DRAWS];
        for ((&count, stream), total) in counts.iter().zip(streams).zip(sums) {
            let (mut sum, mut drawn) = (T::default(), 0);
            for (block_index, block) in self.table.as_chunks().0.iter().enumerate() {
                let (bytes, hit_count) =
                    draw_block_offsets(&self.counts, self.n - block_index * BLOCK_SIZE, &mut buffer, stream);
                sum = sum + sum_block_entries(block, bytes);
                drawn += hit_count;
            }
            if drawn > count {
                (sum, drawn) = (T::default(), 0);
            }
            let (table, mut local) = (&self.table[..self.n], stream.clone());
            *total = (drawn..count).fold(sum, |sum, _| sum + T::from_row(table[local.random_index(table.len())]));
            *stream = local;
        }
    }

    fn rows(&self, count: usize, stream: &mut Stream) -> Vec<usize> {
        rows(&self.counts, self.n, count, stream)
    }
}

fn rows(counts: &InverseCdfSampler, n: usize, count: usize, stream: &mut Stream) -> Vec<usize> {
    let (mut buffer, mut rows) = ([0; MAX_BLOCK_DRAWS], Vec::with_capacity(count));
    for start in (0..n).step_by(BLOCK_SIZE) {
        let (bytes, _) = draw_block_offsets(counts, n - start, &mut buffer, stream);
        rows.extend(bytes.iter().map(|&byte| start + usize::from(byte)).filter(|&row| row < n));
    }
    if rows.len() > count {
        rows.clear();
    }
    rows.resize_with(count, || stream.random_index(n));
    rows
}

/// One block's draws, and how many of them land in the `rows_left`.
#[inline(never)]
fn draw_block_offsets<'a>(
    counts: &InverseCdfSampler,
    rows_left: usize,
    buffer: &'a mut [u8; MAX_BLOCK_DRAWS],
    stream: &mut Stream,
) -> (&'a [u8], usize) {
    let mut local = stream.clone();
    let count = counts.draw(&mut local);
    // Nearly always nine steps: a few wasted words cost less than mispredicting the end of the loop.
    for words in &mut buffer.as_chunks_mut::<32>().0[..count.div_ceil(32).max(9)] {
        words.as_chunks_mut().0.iter_mut().for_each(|word| *word = local.next_u64().to_le_bytes());
    }
    *stream = local;
    let bytes = &buffer[..count];
    (bytes, u8::try_from(rows_left).map_or(count, |rows| count_below(bytes, rows)))
}

fn count_below(bytes: &[u8], limit: u8) -> usize {
    let (sixteens, rest) = bytes.as_chunks();
    let below = |&sixteen| u8x16::from_array(sixteen).simd_lt(u8x16::splat(limit)).to_bitmask().count_ones() as usize;
    sixteens.iter().map(below).sum::<usize>() + rest.iter().filter(|&&byte| byte < limit).count()
}

#[inline(always)]
fn sum_block_entries<T: Terms>(block: &[T::Row; BLOCK_SIZE], bytes: &[u8]) -> T {
    let read_entry = |byte: u8| T::from_row(block[usize::from(byte)]);
    let (eights, rest) = bytes.as_chunks();
    let mut sum = T::default();
    for &[a, b, c, d, e, f, g, h] in eights {
        sum = sum
            + ((read_entry(a) + read_entry(b) + read_entry(c) + read_entry(d))
                + (read_entry(e) + read_entry(f) + read_entry(g) + read_entry(h)));
    }
    rest.iter().fold(sum, |sum, &byte| sum + read_entry(byte))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_buffer_holds_the_largest_count() {
        assert!(ProbabilityTable::poisson(BLOCK_SIZE as f64).outcomes().all(|(count, _)| count <= MAX_BLOCK_DRAWS));
    }
}
