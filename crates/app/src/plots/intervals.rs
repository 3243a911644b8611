//! Intervals in rows.

use crate::report::{Bounds, NumberFormat};
use castnet_figure::{Align, ColorRole, Figure, Label, Paint, Panel, point};

/// Draws an interval at the pixel row `y`. An undefined one is a faint dot at its estimate.
pub fn draw_bounds(figure: &mut Figure, panel: Panel, y: f64, bounds: Bounds, paint: Paint, thickness: f64) {
    if bounds.estimate.is_nan() {
        return;
    }
    match bounds.lower.is_nan() || bounds.upper.is_nan() {
        true => panel.draw_interval(figure, y, [bounds.estimate; 3], ColorRole::Faint, thickness),
        false => panel.draw_interval(figure, y, bounds.to_array(), paint, thickness),
    }
}

/// A few intervals, each with its name and its bounds as text.
pub struct IntervalPlot<'a> {
    pub rows: &'a [(String, Bounds)],
    /// The index of the row to emphasize; all rows if `None`.
    pub emphasized: Option<usize>,
    pub format: &'a NumberFormat,
}

/// Where the bounds are printed. It is the same for all rows.
#[derive(Clone, Copy, PartialEq)]
enum LabelPosition {
    AtBounds,
    AtRightEdge,
    AboveInterval,
}

struct RowLabels {
    name: Label,
    range: Label,
    lower: Label,
    upper: Label,
}

impl IntervalPlot<'_> {
    pub fn draw(&self, figure: &mut Figure, panel: Panel) {
        let labels: Vec<RowLabels> = (0..self.rows.len()).map(|index| self.create_labels(figure, index)).collect();
        let (position, em) = (self.choose_label_position(figure, panel, &labels), figure.em);
        for (index, (labels, &(_, bounds))) in labels.into_iter().zip(self.rows).enumerate() {
            let middle = panel.rect.get_row(index, self.rows.len()).point_at(0.0, 0.5).y;
            let (text_y, line_y) = match position {
                LabelPosition::AboveInterval => (middle - 0.3 * em, middle + 0.42 * em),
                _ => (middle, middle),
            };
            figure.add_label(labels.name, point(panel.rect.left, text_y), Align::Left);
            if position == LabelPosition::AtBounds && bounds.is_defined() {
                figure.add_label(labels.lower, point(panel.x.to_pixel(bounds.lower) - 0.4 * em, text_y), Align::Right);
                figure.add_label(labels.upper, point(panel.x.to_pixel(bounds.upper) + 0.4 * em, text_y), Align::Left);
            } else {
                figure.add_label(labels.range, point(panel.rect.right, text_y), Align::Right);
            }
            if bounds.is_defined() {
                let (opacity, thickness) = if self.is_emphasized(index) { (1.0, 0.26) } else { (0.7, 0.16) };
                draw_bounds(figure, panel, line_y, bounds, ColorRole::Interval.with_opacity(opacity), thickness * em);
            }
        }
    }

    fn is_emphasized(&self, index: usize) -> bool {
        self.emphasized.is_none_or(|emphasized| emphasized == index)
    }

    fn create_labels(&self, figure: &Figure, index: usize) -> RowLabels {
        let (name, bounds) = &self.rows[index];
        let create =
            |text: &str, role| Label { is_bold: self.is_emphasized(index), ..figure.create_small_label(text, role) };
        let [lower, upper] = [bounds.lower, bounds.upper].map(|bound| self.format.format(bound));
        let range = match bounds.is_defined() {
            true => format!("{lower} to {upper}"),
            false if bounds.estimate.is_nan() => "working".into(),
            false => "undefined".into(),
        };
        let [range, lower, upper] = [range, lower, upper].map(|text| create(&text, ColorRole::Interval));
        RowLabels { name: create(name, ColorRole::Text), range, lower, upper }
    }

    fn choose_label_position(&self, figure: &Figure, panel: Panel, labels: &[RowLabels]) -> LabelPosition {
        let (gap, mut fits_at_bounds, mut fits_at_edge) = (0.5 * figure.em, true, true);
        for (row, (_, bounds)) in labels.iter().zip(self.rows).filter(|(_, (_, bounds))| bounds.is_defined()) {
            let [name, range, lower, upper] =
                [&row.name, &row.range, &row.lower, &row.upper].map(|label| label.width() + gap);
            let left_space = panel.x.to_pixel(bounds.lower) - panel.rect.left;
            let right_space = panel.rect.right - panel.x.to_pixel(bounds.upper);
            fits_at_bounds &= name + lower < left_space && upper < right_space + gap;
            fits_at_edge &= name < left_space && range < right_space;
        }
        match (fits_at_bounds, fits_at_edge) {
            (true, _) => LabelPosition::AtBounds,
            (false, true) => LabelPosition::AtRightEdge,
            (false, false) => LabelPosition::AboveInterval,
        }
    }
}
