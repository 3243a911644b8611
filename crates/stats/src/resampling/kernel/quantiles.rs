//! A quantile of a resample, without drawing the resample.
//!
//! A draw is a uniform number that selects an index in the sorted sample, so the k-th smallest draw comes from the k-th
//! smallest of n uniforms. That is Beta(k, n - k + 1): a ratio of gamma variables.

use rand::RngExt;
use rand_distr::{Exp1, Gamma};

use crate::rng::{Stream, sample_gamma};
use crate::statistics::quantile::{self, QuantilePosition};

/// The uniforms at the one or two ranks that a quantile reads, among `count`.
struct Spacings {
    position: QuantilePosition,
    before: Gamma<f64>,
    after: Gamma<f64>,
}

impl Spacings {
    fn new(count: usize, p: f64) -> Self {
        let position = QuantilePosition::new(count, p);
        let after = count - position.rank - usize::from(position.fraction > 0.0);
        let create_gamma =
            |shape: usize| Gamma::new(shape as f64, 1.0).unwrap_or_else(|_| unreachable!("shapes are at least 1"));
        Self { position, before: create_gamma(position.rank + 1), after: create_gamma(after) }
    }

    #[inline(always)]
    fn draw(&self, stream: &mut Stream) -> [f64; 2] {
        let low = sample_gamma(&self.before, stream);
        let high = if self.position.fraction > 0.0 { low + stream.sample::<f64, _>(Exp1) } else { low };
        let scale = 1.0 / (high + sample_gamma(&self.after, stream));
        [low * scale, high * scale]
    }
}

pub(crate) struct QuantileKernel {
    p: f64,
    sorted: Vec<f64>,
    full_size_spacings: Spacings,
}

impl QuantileKernel {
    pub fn new(x: &[f64], p: f64) -> Self {
        Self { p, sorted: quantile::sort_copy(x), full_size_spacings: Spacings::new(x.len(), p) }
    }

    #[inline(always)]
    fn to_sorted_index(&self, uniform: f64) -> usize {
        ((uniform * self.sorted.len() as f64) as usize).min(self.sorted.len() - 1)
    }

    #[inline(always)]
    fn uniforms(&self, count: usize, stream: &mut Stream) -> (QuantilePosition, [f64; 2]) {
        let resized;
        let spacings = if count == self.sorted.len() {
            &self.full_size_spacings
        } else {
            resized = Spacings::new(count, self.p);
            &resized
        };
        (spacings.position, spacings.draw(stream))
    }

    pub fn draw(&self, count: usize, stream: &mut Stream) -> f64 {
        let (position, uniforms) = self.uniforms(count, stream);
        position.interpolate(|rank| self.sorted[self.to_sorted_index(uniforms[rank - position.rank])])
    }

    /// Indices in the sorted sample. Given the uniforms that were read, the others are uniform below and above them.
    fn draw_sorted_indices(&self, count: usize, stream: &mut Stream, completion: &mut Stream) -> Vec<usize> {
        let (QuantilePosition { rank, fraction }, [low, high]) = self.uniforms(count, stream);
        let uniforms = (0..count).map(|drawn| match drawn {
            _ if drawn < rank => low * completion.random::<f64>(),
            _ if drawn == rank => low,
            _ if drawn == rank + 1 && fraction > 0.0 => high,
            _ => high + (1.0 - high) * completion.random::<f64>(),
        });
        uniforms.map(|uniform| self.to_sorted_index(uniform)).collect()
    }

    /// The resample's values in order, found by counting rather than by sorting.
    pub fn values(&self, count: usize, stream: &mut Stream, completion: &mut Stream) -> Vec<f64> {
        let mut starts = vec![0; self.sorted.len() + 1];
        let indices = self.draw_sorted_indices(count, stream, completion);
        indices.iter().for_each(|index| starts[index + 1] += 1);
        for index in 1..starts.len() {
            starts[index] += starts[index - 1];
        }
        let mut values = vec![0.0; count];
        for index in indices {
            values[starts[index]] = self.sorted[index];
            starts[index] += 1;
        }
        values
    }

    pub fn rows(&self, x: &[f64], count: usize, stream: &mut Stream, completion: &mut Stream) -> Vec<usize> {
        let (mut row_by_rank, mut ties) = (vec![0; x.len()], vec![0; x.len()]);
        for (row, value) in x.iter().enumerate() {
            let first = self.sorted.partition_point(|other| other < value);
            row_by_rank[first + ties[first]] = row;
            ties[first] += 1;
        }
        self.draw_sorted_indices(count, stream, completion).into_iter().map(|index| row_by_rank[index]).collect()
    }
}
