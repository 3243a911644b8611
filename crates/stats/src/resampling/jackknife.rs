//! Leaves out one row at a time, in O(n) time, or O(n log n) for a quantile.

use crate::statistics::quantile::{self, QuantilePosition};
use crate::statistics::summary::{Centre, Group, MIN_REMAINING_FRACTION, Summary, SummaryKind};
use crate::{Sample, Scheme, Stat};

/// Leave-one-out values that differ by this fraction of their size differ only by rounding.
const RELATIVE_TOLERANCE: f64 = 1e-12;

#[derive(Debug)]
pub(crate) struct Jackknife {
    pub standard_error: f64,
    pub acceleration: f64,
    /// Whether the statistic was defined without each row. The acceleration uses the rows where it was.
    pub is_complete: bool,
}

impl Jackknife {
    pub fn new(sample: &Sample) -> Self {
        let mut groups: Vec<_> = sample
            .groups()
            .into_iter()
            .zip(0..)
            .map(|(g, group_index)| compute_leave_one_out(sample, g, group_index))
            .collect();
        let is_complete = groups.iter().map(Vec::len).sum::<usize>() == sample.size();
        let variance =
            |values: &Vec<f64>| compute_influences(values).map(|u| u * u).sum::<f64>() / compute_shrinkage(values);
        let standard_error = groups.iter().map(variance).sum::<f64>().sqrt();
        if sample.scheme() == Scheme::Rows {
            groups = vec![groups.concat()];
        }
        let (mut squares, mut cubes, mut max_influence) = (0.0, 0.0, 0.0f64);
        let largest = groups.iter().flatten().fold(f64::MIN_POSITIVE, |largest, value| largest.max(value.abs()));
        for influence in groups.iter().flat_map(|values| compute_influences(values)) {
            max_influence = max_influence.max(influence.abs());
            let scaled = influence / largest;
            squares += scaled * scaled;
            cubes += scaled * scaled * scaled;
        }
        let noise = sample.rounding() / if sample.stat().is_quantile() { 1.0 } else { sample.size() as f64 };
        let is_constant = max_influence <= noise.max(RELATIVE_TOLERANCE * largest);
        let acceleration = if is_constant { 0.0 } else { cubes / (6.0 * squares * squares.sqrt()) };
        let standard_error = if standard_error <= RELATIVE_TOLERANCE * largest { 0.0 } else { standard_error };
        Self { standard_error, acceleration, is_complete }
    }
}

fn compute_shrinkage(values: &[f64]) -> f64 {
    1.0 - 1.0 / values.len() as f64
}

/// Each row's influence over n, in Efron and Tibshirani's form for several samples.
fn compute_influences(values: &[f64]) -> impl Iterator<Item = f64> {
    let centre = Centre::new(values);
    values.iter().map(move |&value| -centre.deviation(value) * compute_shrinkage(values))
}

/// The statistic without each row of group `group_index`, where defined. A linear statistic is centred on its estimate,
/// for precision.
fn compute_leave_one_out(sample: &Sample, group: Group, group_index: usize) -> Vec<f64> {
    let (stat, n) = (sample.stat(), group.x.len());
    let mut summaries = sample.summaries().map(|summary| *summary);
    if !stat.is_quantile() {
        for summary in &mut summaries {
            let origin = if stat.descriptor().is_linear { 0.0 } else { summary.origin + summary.offset() };
            (summary.origin, summary.total) = (origin, 0.0);
        }
    }
    let full = summaries[group_index];
    let (cx, cy) = (Centre::new(group.x), Centre::new(group.y));
    let sorted = if stat.is_quantile() { quantile::sort_copy(group.x) } else { Vec::new() };
    let remaining_count = full.n - 1.0;
    let weight = full.n / remaining_count;
    let summarise_without = |row: usize| {
        if let SummaryKind::Quantile(p) = stat.summary_kind() {
            let value = QuantilePosition::new(n - 1, p).interpolate(|rank| sorted[rank + usize::from(rank >= row)]);
            return Summary::from_quantile(value, remaining_count);
        }
        let (u, v) = (cx.deviation(group.x[row]), group.y.get(row).map_or(0.0, |&y| cy.deviation(y)));
        let (xx, yy, xy) = (full.xx - weight * u * u, full.yy - weight * v * v, full.xy - weight * u * v);
        // A sum estimates n times the mean, however many rows it is given.
        let total = if stat == Stat::Sum { -u * weight } else { -u };
        if xx >= MIN_REMAINING_FRACTION * full.xx && yy >= MIN_REMAINING_FRACTION * full.yy {
            return Summary { n: remaining_count, total, xx, yy, xy, ..full };
        }
        // Only a row that holds nearly all the spread gets here, and there are at most two for each column.
        let others: Vec<_> = (0..n).filter(|&other| other != row).collect();
        Summary {
            origin: full.origin,
            total,
            ..Summary::new(SummaryKind::Products, group.select_rows(&others).group())
        }
    };
    let values = (0..n).map(|row| {
        summaries[group_index] = summarise_without(row);
        stat.compute_value(summaries.each_ref())
    });
    values.filter(|value| !value.is_nan()).collect()
}
