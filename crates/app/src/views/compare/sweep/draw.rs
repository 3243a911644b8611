use super::{Model, SweepView};
use crate::plots::RenderContext;
use crate::report::format_level;
use crate::views::Draw;
use castnet_figure::{Align, ColorRole, Figure, Glyph, Panel, Point, Rect, Span, Stroke};

/// No color stands for a method, so lines differ by dash and marker too, and are labeled.
const LINE_COLORS: [ColorRole; 5] =
    [ColorRole::Resample, ColorRole::Text, ColorRole::Interval, ColorRole::Truth, ColorRole::Sample];

impl Draw for SweepView {
    fn draw(&self, model: &Model, RenderContext { figure, .. }: &mut RenderContext) {
        let rates = model.sizes.iter().flat_map(|size| size.miss_rates.as_flattened());
        let y_max = (rates.copied().fold(2.0 * self.target_rate(), f64::max) * 22.0).ceil() * 5.0;
        // The labels go on the side where the lines start farther apart.
        let [low_range, high_range] = [0, 1].map(|side| {
            let rates = model.sizes.iter().take(1).flat_map(|size| &size.miss_rates).map(|rates| rates[side]);
            rates.clone().fold(0.0, f64::max) - rates.fold(1.0, f64::min)
        });
        for (side, rect) in figure.split_body([1.0, 1.0]).into_iter().enumerate() {
            let panel = self.draw_chart(figure, rect, ["Interval too low", "Interval too high"][side], y_max);
            self.draw_lines(figure, panel, model, side, side == usize::from(high_range > low_range));
        }
    }
}

impl SweepView {
    /// The axes, and the target rate with a band of two simulation errors.
    fn draw_chart(&self, figure: &mut Figure, rect: Rect, title: &str, y_max: f64) -> Panel {
        let rect =
            figure.add_heading(rect, ColorRole::Miss, title, &format!("aim: {}", format_level(self.target_rate())));
        let (first, last) = (self.runs[0].0.n as f64, self.runs[self.runs.len() - 1].0.n as f64);
        let (x, y) = (Span::new(first / 1.15, last * 1.15), Span::new(0.0, y_max.min(100.0)));
        let panel = Panel::with_axis_margins(figure, rect, x, y).with_log_x();
        panel.draw_axes(figure, "Sample size n", "%");
        let target = 100.0 * self.target_rate();
        let margin = 2.0 * (target * (100.0 - target) / self.sample_count as f64).sqrt();
        panel.fill_between_curves(
            figure,
            [&|_| target - margin, &|_| target + margin],
            ColorRole::Faint.with_opacity(0.25),
        );
        panel.draw_hline(figure, target, Stroke::new(ColorRole::Faint, 0.6));
        panel
    }

    fn draw_lines(&self, figure: &mut Figure, panel: Panel, model: &Model, side: usize, has_labels: bool) {
        let em = figure.em;
        for (index, method) in self.methods.iter().enumerate() {
            let (role, is_dashed) = (LINE_COLORS[index % LINE_COLORS.len()], index % 2 == 1);
            let locate = |size: &super::SizeResult| panel.to_point(size.n as f64, 100.0 * size.miss_rates[index][side]);
            let path: Vec<Point> = model.sizes.iter().map(locate).collect();
            figure.add_line(&path, Stroke { is_dashed, ..Stroke::new(role, 1.2) });
            for &center in &path {
                figure.add_dot(center, 0.22 * em, if is_dashed { Glyph::Diamond } else { Glyph::Dot }, role);
            }
            if has_labels {
                let candidates: Vec<_> = path
                    .iter()
                    .flat_map(|center| [-0.7, 0.7].map(|dy| (center.offset(0.4 * em, dy * em), Align::Left)))
                    .collect();
                figure
                    .place_label(figure.create_small_label(method.label(), role).bold().with_background(), &candidates);
            }
        }
    }
}
