//! A resample with its sample: copies move, and the originals stay.

use super::animation::compute_progress;
use super::annotations::draw_regression_line;
use super::dot_layout::MAX_SWARM_SIZE;
use crate::analysis::{ObservedSample, Resample};
use crate::plots::{DataAxes, SamplePlot};
use crate::simulation::Phase;
use castnet_figure::{Align, ColorRole, Figure, Glyph, Panel, Point, Rect, Stroke};

pub struct ResamplePlot<'a> {
    pub observed: &'a ObservedSample,
    pub resample: &'a Resample,
    pub phase: Option<Phase>,
}

impl<'a> ResamplePlot<'a> {
    /// Draws the sample, marked with how often each individual has been drawn.
    pub fn draw_marked_sample(&self, figure: &mut Figure, sample: &SamplePlot) {
        let (n, t) = (self.observed.n(), if let Some(Phase::Select(t)) = self.phase { t } else { 1.0 });
        let has_started = |&draw_index: &usize| t >= 1.0 || compute_progress(draw_index, n, t) > 0.0;
        let drawn_rows = &self.resample.rows[..(0..self.resample.rows.len()).take_while(has_started).count()];
        let mut draw_counts = vec![0; n];
        drawn_rows.iter().for_each(|&row| draw_counts[row] += 1);
        let is_complete = t >= 1.0 && drawn_rows.len() == n;
        sample.draw_with_hollow(figure, &|row| is_complete && draw_counts[row] == 0);
        let newest_row = drawn_rows.last().copied().filter(|_| !is_complete);
        for (row, position) in sample.layout.iter() {
            let (is_newest, text) = (newest_row == Some(row), format!("×{}", draw_counts[row]));
            if is_newest {
                figure.add_hollow_dot(position.0, 1.5 * sample.layout.radius + 2.0, Glyph::Dot, ColorRole::Resample);
            }
            match draw_counts[row] {
                ..=1 => {}
                _ if n <= MAX_SWARM_SIZE || is_newest => place_count_label(figure, sample, position.0, &text),
                _ => sample.draw_badge(figure, &text, row, position),
            }
        }
    }

    /// Draws the resample in `rect`, with its individuals moving from `sample`.
    pub fn draw(&self, figure: &mut Figure, rect: Rect, axes: &'a DataAxes, sample: &SamplePlot) -> SamplePlot<'a> {
        let Resample { rows, columns: [x, y], draw_indices } = self.resample;
        let plot = SamplePlot::new(figure, rect, axes, [[x, y], self.observed.columns()], ColorRole::Resample, true);
        let find_origin = |index: usize| sample.layout.positions.get(rows[draw_indices[index]]).copied().flatten();
        let is_partial = rows.len() < self.observed.n();
        let phase = if is_partial { Some(Phase::Select(1.0)) } else { self.phase };
        plot.draw_phase(figure, phase, &|index| (draw_indices[index], find_origin(index)));
        // In a resample that the user draws one by one, a line joins the newest copy to its original.
        if let Some((index, copy)) =
            plot.layout.iter().max_by_key(|&(index, _)| draw_indices[index]).filter(|_| is_partial)
        {
            let original = find_origin(index).unwrap_or(copy);
            figure.add_line(&[original.0, copy.0], Stroke::new(ColorRole::Resample, 0.9).dashed());
        }
        plot
    }
}

/// Above the dot at `center`, else beside it, else above its column.
fn place_count_label(figure: &mut Figure, sample: &SamplePlot, center: Point, text: &str) {
    let label = figure.create_small_label(text, ColorRole::Resample).bold().with_background();
    let (dx, dy) = (sample.layout.radius + 0.55 * label.width(), sample.layout.radius + 0.55 * figure.em);
    let is_free = |anchor: &Point| {
        !sample.layout.iter().any(|(_, other)| (other.0.x - anchor.x).abs() < dx && (other.0.y - anchor.y).abs() < dy)
    };
    let offsets = [(0.0, 1.0), (1.0, 0.0), (-1.0, 0.0), (0.0, 2.0), (0.0, 3.0)];
    let anchors = offsets.into_iter().map(|(x, y)| center.offset(1.1 * x * dx, -1.1 * y * dy));
    let candidates: Vec<_> = anchors.filter(is_free).map(|anchor| (anchor, Align::Center)).collect();
    figure.place_label(label, &candidates);
}

/// A resample's regression line, faint, over its sample's scatter plot.
pub fn draw_resample_line(figure: &mut Figure, panel: Panel, resample: &Resample) {
    let [x, y] = &resample.columns;
    draw_regression_line(figure, panel, [x, y], Stroke::new(ColorRole::Resample.with_opacity(0.3), 0.5));
}
