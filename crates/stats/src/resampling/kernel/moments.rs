//! Means, spreads and products of a resample, from sums of powers about the sample's median.

use super::BATCH_SIZE;
use super::blocks::{self, BlockSampler};
use super::terms::{Lanes, SumSampler, Terms};
use super::tuples::{create_tuple_sampler, tuple_length};
use crate::rng::Stream;
use crate::statistics::quantile;
use crate::statistics::summary::{Group, MIN_REMAINING_FRACTION, Summary, SummaryKind};

fn create_sum_sampler<T: Terms>(rows: Vec<T::Row>, is_paired: bool) -> Box<dyn SumSampler<T>> {
    if rows.len() < blocks::MIN_ROWS {
        create_tuple_sampler(rows, is_paired)
    } else {
        Box::new(BlockSampler::<T>::new(rows))
    }
}

enum Table {
    Total(Box<dyn SumSampler<f64>>),
    Squares(Box<dyn SumSampler<Lanes<1>>>),
    Fourths(Box<dyn SumSampler<Lanes<2>>>),
    Products(Box<dyn SumSampler<Lanes<3>>>),
}

pub(crate) struct MomentKernel {
    origin: f64,
    table: Table,
    x: Vec<f64>,
    y: Vec<f64>,
}

impl MomentKernel {
    pub fn new(kind: SummaryKind, Group { x, y }: Group) -> Self {
        // A value of the data, so that integers stay integers; a middle one, so that outliers cost no precision.
        let select_origin = |values: &[f64]| quantile::select_middle(values).unwrap_or(0.0);
        let (origin, y_origin) = (select_origin(x), select_origin(y));
        let centred = x.iter().map(|value| value - origin);
        let table = match kind {
            SummaryKind::Squares => {
                Table::Squares(create_sum_sampler(centred.map(|u| Lanes::new([[u, u * u]])).collect(), false))
            }
            SummaryKind::Fourths => Table::Fourths(create_sum_sampler(
                centred.map(|u| Lanes::new([[u, u * u], [u * u * u, u * u * u * u]])).collect(),
                false,
            )),
            SummaryKind::Products => Table::Products(create_sum_sampler(
                centred.zip(y).map(|(u, y)| Lanes::new([[u, y - y_origin]])).collect(),
                true,
            )),
            _ => Table::Total(create_sum_sampler(centred.collect(), false)),
        };
        Self { origin, table, x: x.to_vec(), y: y.to_vec() }
    }

    pub fn cost(kind: SummaryKind, n: usize) -> f64 {
        let per_lookup = match kind {
            SummaryKind::Products | SummaryKind::Fourths => 0.8,
            _ => 0.6,
        };
        per_lookup * n as f64 / tuple_length(n, kind == SummaryKind::Products) as f64
    }

    /// One resample from each stream, of the size in `counts`.
    pub fn draw(&self, counts: &[usize], streams: &mut [Stream], summaries: &mut [Summary]) {
        match &self.table {
            Table::Total(table) => self.summarise(&**table, counts, streams, summaries, |summary, sum| {
                summary.total = sum;
                true
            }),
            Table::Squares(table) => self.summarise(&**table, counts, streams, summaries, |summary, sums| {
                set_sum_of_squares(summary.n, sums.get(0), &mut summary.total, &mut summary.xx)
            }),
            Table::Fourths(table) => self.summarise(&**table, counts, streams, summaries, |summary, sums| {
                let ([sum, squares], [cubes, fourths]) = (sums.get(0), sums.get(1));
                let mean = sum / summary.n;
                summary.xxxx = fourths - mean * (4.0 * cubes - mean * (6.0 * squares - 3.0 * mean * sum));
                set_sum_of_squares(summary.n, sums.get(0), &mut summary.total, &mut summary.xx)
            }),
            Table::Products(table) => self.summarise(&**table, counts, streams, summaries, |summary, sums| {
                let ([u, v], [uu, vv]) = (sums.get(0), sums.get(1));
                summary.xy = sums.get(2)[0] - u * (v / summary.n);
                let is_accurate = set_sum_of_squares(summary.n, [u, uu], &mut summary.total, &mut summary.xx)
                    & set_sum_of_squares(summary.n, [v, vv], &mut 0.0, &mut summary.yy);
                summary.residual = summary.yy - summary.xy * summary.xy / summary.xx;
                // Only pivots use the residual, and a few digits of it are enough for them.
                is_accurate & (summary.residual >= MIN_REMAINING_FRACTION * MIN_REMAINING_FRACTION * vv)
            }),
        }
    }

    /// `fill` completes a summary from its sums, and returns whether it is accurate.
    #[inline(always)]
    fn summarise<T: Terms>(
        &self,
        table: &dyn SumSampler<T>,
        counts: &[usize],
        streams: &mut [Stream],
        summaries: &mut [Summary],
        fill: impl Fn(&mut Summary, T) -> bool,
    ) {
        let (starts, mut sums) = (streams.to_vec(), [T::default(); BATCH_SIZE]);
        table.draw(counts, streams, &mut sums);
        for (((&count, start), summary), &sum) in counts.iter().zip(&starts).zip(summaries).zip(&sums) {
            (summary.n, summary.origin) = (count as f64, self.origin);
            if !fill(summary, sum) {
                *summary = Summary {
                    origin: self.origin,
                    total: summary.total,
                    ..self.recompute_directly(count, start.clone())
                };
            }
        }
    }

    /// The direct computation, for a resample with so little spread that the sums would lose it in rounding.
    #[cold]
    fn recompute_directly(&self, count: usize, mut stream: Stream) -> Summary {
        let resample = Group { x: &self.x, y: &self.y }.select_rows(&self.rows(count, &mut stream));
        Summary::new(SummaryKind::Products, resample.group())
    }

    pub fn rows(&self, count: usize, stream: &mut Stream) -> Vec<usize> {
        match &self.table {
            Table::Total(sums) => sums.rows(count, stream),
            Table::Squares(sums) => sums.rows(count, stream),
            Table::Fourths(sums) => sums.rows(count, stream),
            Table::Products(sums) => sums.rows(count, stream),
        }
    }
}

/// Sets the total and the sum of squares about the mean, and returns whether cancellation left it accurate.
#[inline(always)]
fn set_sum_of_squares(n: f64, [sum, squares]: [f64; 2], total: &mut f64, about_mean: &mut f64) -> bool {
    (*total, *about_mean) = (sum, squares - sum * (sum / n));
    *about_mean >= MIN_REMAINING_FRACTION * squares
}
