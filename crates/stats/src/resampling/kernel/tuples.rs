//! Sums over a resample of a small group, where one look-up in a table of sums stands for a tuple of draws.

use super::index_sampler::BatchedIndexSampler;
use super::terms::{SumSampler, Terms};
use crate::rng::Stream;

/// The draws in a tuple: as many as keep the table quick to build and inside the processor's cache.
/// It depends on the group alone, never on the number of resamples. Pairs are drawn singly, because
/// their products cannot be computed from a sum.
pub(super) fn tuple_length(n: usize, is_paired: bool) -> usize {
    let fits =
        |length: &usize| (n as u64).saturating_pow(*length as u32) <= if *length == 2 { 1 << 14 } else { 1 << 12 };
    (2..=n.min(5)).rfind(fits).filter(|_| !is_paired).unwrap_or(1)
}

/// How draws are grouped into tuples.
struct TupleLayout {
    n: usize,
    length: usize,
    /// `n / length`, kept because a division costs as much as a small resample.
    tuple_count: usize,
    index_sampler: BatchedIndexSampler,
}

impl TupleLayout {
    /// The number of whole tuples in `count` draws, and the draws left over.
    #[inline(always)]
    fn split(&self, count: usize) -> (usize, usize) {
        let tuple_count = if count == self.n { self.tuple_count } else { count / self.length };
        (tuple_count, count - tuple_count * self.length)
    }

    #[inline(never)]
    fn rows(&self, count: usize, stream: &mut Stream) -> Vec<usize> {
        let (tuple_count, remainder) = self.split(count);
        let rest = (remainder > 0).then(|| stream.random_index(self.n.pow(remainder as u32)));
        let mut tuples = self.index_sampler.draw_indices(tuple_count, stream);
        if self.length == 1 {
            return tuples;
        }
        tuples.extend(rest);
        let mut rows = Vec::with_capacity(count + self.length);
        for mut tuple in tuples {
            for _ in 0..self.length {
                rows.push(tuple % self.n);
                tuple /= self.n;
            }
        }
        rows.truncate(count);
        rows
    }
}

struct Tables<T> {
    layout: TupleLayout,
    /// The sum for every tuple of full length, padded.
    full: Vec<T>,
    /// The same for tuples of length 1, 2 and so on, for the draws left over.
    shorter: Vec<Vec<T>>,
}

/// Tables with the loop that suits their bits per index.
struct TupleSampler<T: Terms, const BITS: u32>(Tables<T::Row>);

pub(super) fn create_tuple_sampler<T: Terms>(terms: Vec<T::Row>, is_paired: bool) -> Box<dyn SumSampler<T>> {
    let (n, length) = (terms.len(), tuple_length(terms.len(), is_paired));
    let index_sampler = BatchedIndexSampler::new(n.pow(length as u32));
    let (mut full, mut shorter) = (terms, Vec::new());
    for next_length in 2..=length {
        let mut longer =
            vec![T::Row::default(); if next_length == length { index_sampler.table_length() } else { full.len() * n }];
        for (chunk, &single) in longer.chunks_mut(full.len()).zip(shorter.first().unwrap_or(&full)) {
            chunk.iter_mut().zip(&full).for_each(|(entry, &sum)| *entry = sum + single);
        }
        shorter.push(core::mem::replace(&mut full, longer));
    }
    full.resize(index_sampler.table_length(), T::Row::default());
    let tables = Tables { layout: TupleLayout { n, length, tuple_count: n / length, index_sampler }, full, shorter };
    match index_sampler.bits {
        8 => Box::new(TupleSampler::<T, 8>(tables)),
        10 => Box::new(TupleSampler::<T, 10>(tables)),
        12 => Box::new(TupleSampler::<T, 12>(tables)),
        _ => Box::new(TupleSampler::<T, 14>(tables)),
    }
}

impl<T: Terms, const BITS: u32> SumSampler<T> for TupleSampler<T, BITS> {
    fn draw(&self, counts: &[usize], streams: &mut [Stream], sums: &mut [T]) {
        let Tables { layout, full, shorter } = &self.0;
        for ((&count, stream), sum) in counts.iter().zip(streams).zip(sums) {
            let (tuple_count, remainder) = layout.split(count);
            let rest = shorter
                .get(remainder.wrapping_sub(1))
                .map_or_else(T::default, |table| T::from_row(table[stream.random_index(table.len())]));
            *sum = layout.index_sampler.sum::<T, BITS>(full, rest, tuple_count, stream);
        }
    }

    fn rows(&self, count: usize, stream: &mut Stream) -> Vec<usize> {
        self.0.layout.rows(count, stream)
    }
}
