//! One resample, with the row of the sample that each of its individuals copies.

use castnet_stats::{DataShape, Sample};

pub struct Resample {
    /// The sample's rows, in the order drawn.
    pub rows: Vec<usize>,
    pub columns: [Vec<f64>; 2],
    /// For each individual of x and then of y, its index in `rows`.
    pub draw_indices: Vec<usize>,
}

impl Resample {
    pub(super) fn new(sample: &Sample, rows: Vec<usize>) -> Resample {
        let (x, y) = (sample.x(), sample.y());
        let (x_draws, y_draws): (Vec<usize>, Vec<usize>) = (0..rows.len()).partition(|&draw| rows[draw] < x.len());
        let y_values = match sample.stat().descriptor().data_shape {
            DataShape::Pairs => rows.iter().map(|&row| y[row]).collect(),
            _ => y_draws.iter().map(|&draw| y[rows[draw] - x.len()]).collect(),
        };
        let columns = [x_draws.iter().map(|&draw| x[rows[draw]]).collect(), y_values];
        Resample { rows, columns, draw_indices: [x_draws, y_draws].concat() }
    }
}
