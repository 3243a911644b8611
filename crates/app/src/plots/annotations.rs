//! Reference lines, and counts of values outside an axis.

use crate::analysis::AnalysisSpec;
use crate::report::{NumberFormat, Terms};
use castnet_figure::number::format_count;
use castnet_figure::{Align, ColorRole, Figure, Panel, Stroke};
use castnet_stats::Stat;

pub fn create_truth_stroke() -> Stroke {
    Stroke::new(ColorRole::Truth, 1.5)
}

/// "μ = 3.645".
pub fn format_truth(terms: Terms, truth: f64, format: &NumberFormat) -> String {
    format!("{} = {}", terms.parameter_symbol(), format.format(truth))
}

pub fn draw_truth_line(figure: &mut Figure, panel: Panel, truth: f64, text: &str) {
    panel.draw_labeled_vline(figure, truth, create_truth_stroke(), text);
}

/// Draws nothing unless zero is the null value of `spec` and is on the axis.
pub fn draw_zero_line(figure: &mut Figure, panel: Panel, spec: &AnalysisSpec) {
    if spec.has_null_value() && panel.x.domain.contains(0.0) {
        panel.draw_labeled_vline(figure, 0.0, Stroke::new(ColorRole::Text, 0.9).dashed(), "0");
    }
}

/// States how many values are below and above the panel's domain.
pub(super) fn draw_overflow_counts(figure: &mut Figure, panel: Panel, below: usize, above: usize) {
    let sides = [
        (below, format!("← {} more", format_count(below)), 0.0, Align::Left),
        (above, format!("{} more →", format_count(above)), 1.0, Align::Right),
    ];
    for (_, text, x, align) in sides.into_iter().filter(|side| side.0 > 0) {
        let label = figure.create_small_label(&text, ColorRole::Muted).with_background();
        figure.add_label(label, panel.rect.point_at(x, 1.0).offset(0.0, -1.6 * figure.em), align);
    }
}

/// The least-squares line, clipped to the panel.
pub(super) fn draw_regression_line(figure: &mut Figure, panel: Panel, columns: [&[f64]; 2], stroke: Stroke) {
    let [x, y] = columns.map(super::data_axes::subsample);
    let (slope, mean_x, mean_y) = (Stat::Slope.of(&x, &y), Stat::Mean.of(&x, &[]), Stat::Mean.of(&y, &[]));
    let clip = |x: f64| {
        let y = mean_y + slope * (x - mean_x);
        let clamped = panel.y.domain.clamp(y);
        (if clamped == y { x } else { mean_x + (clamped - mean_y) / slope }, clamped)
    };
    if slope.is_finite() {
        panel.draw_polyline(figure, &[clip(panel.x.domain.low), clip(panel.x.domain.high)], stroke);
    }
}
