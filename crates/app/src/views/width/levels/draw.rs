use super::{LevelsView, Model, NESTED_LEVELS};
use crate::plots::{IntervalPlot, RenderContext, draw_statistic_axis, draw_zero_line};
use crate::report::format_level;
use crate::views::Draw;
use castnet_figure::{Align, ColorRole, Span, Stroke, point};

impl Draw for LevelsView {
    fn draw(&self, model: &Model, RenderContext { figure, domain }: &mut RenderContext) {
        let (observed, terms, em) = (&self.observed, self.observed.spec.terms(), figure.em);
        let (title, subtitle) = ("Plausibility of each value", "every interval is a slice through this hill");
        let rect = figure.add_heading(figure.body(), ColorRole::Interval, title, subtitle);
        let whole = draw_statistic_axis(figure, rect, *domain, terms);
        figure.main_panel = Some(whole);
        let [panel, rows_panel] = whole.split_rows([1.5, 1.0], 0.4 * em);
        let panel = panel.with_y(Span::new(0.0, 106.0));
        let to_height = |level: f64| 100.0 - 100.0 * level;
        let left = model.curve.iter().rev().map(|&(level, bounds)| (bounds.lower, to_height(level)));
        let outline: Vec<_> =
            left.chain(model.curve.iter().map(|&(level, bounds)| (bounds.upper, to_height(level)))).collect();
        if !outline.is_empty() {
            panel.fill_under_polyline(figure, &outline, ColorRole::Interval.with_opacity(0.16));
            panel.draw_polyline(figure, &outline, Stroke::new(ColorRole::Interval, 1.2));
        }
        panel.draw_baseline(figure);
        let (bounds, estimate) = (observed.to_bounds(&model.interval), observed.sample.estimate());
        if bounds.is_defined() {
            let y = panel.y.to_pixel(to_height(self.level));
            whole.draw_band(figure, bounds.lower, bounds.upper, ColorRole::Interval.with_opacity(0.07));
            panel.draw_interval(figure, y, bounds.to_array(), ColorRole::Interval, 0.26 * em);
            let label = figure.create_label(&format_level(self.level), ColorRole::Interval).bold();
            figure.add_label(label, point(panel.x.to_pixel(estimate), y - em), Align::Center);
        }
        let text = format!("{} = {}", terms.estimate_symbol(), model.format.format(estimate));
        let anchor = panel.top_at(estimate).offset(0.4 * em, 0.6 * em);
        figure.place_label_beside(figure.create_label(&text, ColorRole::Sample).bold(), anchor);
        draw_zero_line(figure, whole, &observed.spec);
        let rows: Vec<_> = NESTED_LEVELS.map(|(level, _)| format_level(level)).into_iter().zip(model.nested).collect();
        IntervalPlot { rows: &rows, emphasized: None, format: &model.format }.draw(figure, rows_panel);
    }
}
