//! The numbers that are summed over a resample.

use core::ops::Add;

use wide::f64x2;

use crate::rng::Stream;

/// Adds up the terms of a resample's rows.
///
/// Used as a trait object so that each loop stays a small function. Inlined into a large one, as wasm-opt would do,
/// it runs out of registers in browsers.
pub(super) trait SumSampler<T>: Send + Sync {
    /// For each stream, the sum over its count of rows drawn with replacement.
    fn draw(&self, counts: &[usize], streams: &mut [Stream], sums: &mut [T]);
    /// The rows that `draw` adds up from one stream.
    fn rows(&self, count: usize, stream: &mut Stream) -> Vec<usize>;
}

/// The running sums, and what a table must store for each row to add to them.
pub(super) trait Terms: Copy + Default + Add<Output = Self> + 'static {
    type Row: Copy + Default + Add<Output = Self::Row> + Send + Sync;

    fn from_row(row: Self::Row) -> Self;
}

/// A row's powers are stored whole, so the entry for a tuple of rows is the sum of theirs.
pub(super) trait Powers: Copy + Default + Add<Output = Self> + Send + Sync + 'static {}

impl Powers for f64 {}
impl Powers for Lanes<1> {}
impl Powers for Lanes<2> {}

impl<T: Powers> Terms for T {
    type Row = T;

    #[inline(always)]
    fn from_row(row: T) -> T {
        row
    }
}

/// (u, v), (u², v²) and (uv, v²). Computing these from (u, v) is faster than loading them.
impl Terms for Lanes<3> {
    type Row = Lanes<1>;

    #[inline(always)]
    fn from_row(Lanes([row]): Lanes<1>) -> Self {
        Self([row, row * row, row * f64x2::splat(row.to_array()[1])])
    }
}

/// `2 * N` terms, added two at a time.
#[derive(Clone, Copy)]
pub(super) struct Lanes<const N: usize>([f64x2; N]);

impl<const N: usize> Lanes<N> {
    pub fn new(terms: [[f64; 2]; N]) -> Self {
        Self(terms.map(f64x2::from_array))
    }

    #[inline(always)]
    pub fn get(&self, pair: usize) -> [f64; 2] {
        self.0[pair].to_array()
    }
}

impl<const N: usize> Default for Lanes<N> {
    #[inline(always)]
    fn default() -> Self {
        Self([f64x2::ZERO; N])
    }
}

impl<const N: usize> Add for Lanes<N> {
    type Output = Self;

    #[inline(always)]
    fn add(mut self, other: Self) -> Self {
        for pair in 0..N {
            self.0[pair] += other.0[pair];
        }
        self
    }
}
