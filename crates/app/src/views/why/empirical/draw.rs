use super::{EmpiricalView, Frequencies, Model};
use crate::plots::{RenderContext, create_truth_stroke};
use crate::views::Draw;
use castnet_figure::number::format_count;
use castnet_figure::{Align, ColorRole, Figure, Panel, Rect, Span, Stroke};

impl Draw for EmpiricalView {
    fn draw(&self, model: &Model, RenderContext { figure, .. }: &mut RenderContext) {
        let ([left, right], bins) = (figure.split_body([1.0, 1.0]), model.bins);
        let y_max = model.per_bin.iter().map(|y| y.sample.max(1.7 * y.population)).fold(0.0, f64::max);
        let panel = self.draw_chart(figure, left, "Share at each value", y_max);
        for (bin, y) in model.per_bin.iter().enumerate() {
            bins.draw_bar(figure, panel, bin, y.sample, ColorRole::Sample.with_opacity(0.6));
            let ends = [bin, bin + 1].map(|edge| (bins.get_edge(edge), y.population));
            panel.draw_polyline(figure, &ends, Stroke::new(ColorRole::Truth, 2.0));
        }
        let sample = format!("sample of {}", format_count(self.sampling.n));
        for (text, role, dy) in [("population", ColorRole::Truth, 0.7), (&sample, ColorRole::Sample, 1.95)] {
            let anchor = panel.rect.point_at(1.0, 0.0).offset(0.0, dy * figure.em);
            figure.add_label(figure.create_label(text, role).bold().with_background(), anchor, Align::Right);
        }
        let panel = self.draw_chart(figure, right, "Share up to each value", 100.0);
        let mut draw_steps = |get_y: fn(Frequencies) -> f64, stroke| {
            let steps = model
                .cumulative
                .windows(2)
                .flat_map(|pair| [0, 1].map(|i| (pair[0].0.midpoint(pair[1].0), get_y(pair[i].1))));
            panel.draw_polyline(figure, &steps.collect::<Vec<_>>(), stroke);
        };
        draw_steps(|y| y.population, create_truth_stroke());
        draw_steps(|y| y.sample, Stroke::new(ColorRole::Sample, 1.3));
    }
}

impl EmpiricalView {
    fn draw_chart(&self, figure: &mut Figure, rect: Rect, title: &str, y_max: f64) -> Panel {
        let rect = figure.add_heading(rect, ColorRole::Text, title, "");
        let panel = Panel::with_axis_margins(figure, rect, self.axes.x, Span::new(0.0, y_max));
        panel.draw_axes(figure, &self.sampling.spec.source.labels.format_variable_title(), "%");
        panel
    }
}
