use super::compute::Model;
use super::{CoverageView, MAX_ROW_COUNT};
use crate::plots::{
    RenderContext, SamplePlot, draw_bounds, draw_current_sample, draw_statistic_axis, draw_truth_line, ease,
    format_truth,
};
use crate::report::{Bounds, format_counted, format_level, format_rate};
use crate::settings::Key;
use crate::simulation::{Phase, Playhead, get_interval_row};
use crate::views::Draw;
use castnet_figure::number::format_count;
use castnet_figure::{Action, Align, ColorRole, Figure, Glyph, Paint, Panel, Rect, Span, Stroke, point};
use castnet_stats::formula;

/// The figure has this many rows while the intervals fit in them.
const MIN_ROW_COUNT: usize = 20;

impl Draw for CoverageView {
    fn draw(&self, model: &Model, RenderContext { figure, domain }: &mut RenderContext) {
        let [intervals, sample, running] = if figure.is_narrow() {
            let [sample, intervals, running] = figure.body().split_rows([1.0, 2.9, 1.35], 0.4 * figure.em);
            [intervals, sample, running]
        } else {
            let [intervals, side] = figure.split_body([1.25, 1.0]);
            let [sample, running] = side.split_rows([1.0, if self.axes.is_scatter() { 1.0 } else { 1.5 }], figure.em);
            [intervals, sample, running]
        };
        let sample = draw_current_sample(figure, sample, &self.axes, &model.sample, &model.format, None);
        let title = match model.playhead.done_count {
            count @ ..=MAX_ROW_COUNT => format_counted(count, "interval"),
            count => format!("{MAX_ROW_COUNT} of {} intervals", format_count(count)),
        };
        let legend = if self.compares_with_zero { "grey ones include zero" } else { "a diamond marks a miss" };
        let rect = figure.add_heading(intervals, ColorRole::Interval, &title, legend);
        let (terms, truth) = (self.sampling.spec.terms(), self.sampling.truth());
        let panel = draw_statistic_axis(figure, rect, *domain, terms);
        figure.main_panel = Some(panel);
        self.draw_intervals(figure, panel.inset(1.4 * figure.em, 0.2 * figure.em), model, &sample);
        draw_truth_line(figure, panel, truth, &format_truth(terms, truth, &model.format));
        if self.compares_with_zero {
            panel.draw_labeled_vline(figure, 0.0, Stroke::new(ColorRole::Text, 1.0).dashed(), "0");
        }
        self.draw_running_rate(figure, running, model);
    }
}

impl CoverageView {
    fn choose_paint(&self, bounds: Bounds) -> Paint {
        match (self.compares_with_zero, bounds.contains(self.reference_value())) {
            (false, true) => ColorRole::Interval.with_opacity(0.75),
            (false, false) => ColorRole::Miss.into(),
            (true, true) => ColorRole::Faint.into(),
            (true, false) => ColorRole::Interval.into(),
        }
    }

    fn draw_intervals(&self, figure: &mut Figure, panel: Panel, model: &Model, sample: &SamplePlot) {
        let Playhead { done_count, current, phase, .. } = model.playhead;
        let end = self.selected.map_or(done_count, |number| (number + MAX_ROW_COUNT - 1).min(done_count));
        // An interval that is being animated needs a row too.
        let used_count = end + usize::from(phase.is_some());
        let start = used_count.saturating_sub(MAX_ROW_COUNT);
        let row_count = if used_count <= MIN_ROW_COUNT { MIN_ROW_COUNT } else { MAX_ROW_COUNT };
        let current_row = current.checked_sub(start + 1).filter(|&row| row < row_count);
        if let Some(row) = current_row.filter(|_| self.selected.is_some() || used_count <= MIN_ROW_COUNT) {
            let rect = panel.rect.get_row(row, row_count).inset(0.0, -1.0, 0.0, -1.0);
            figure.add_bar(rect, ColorRole::Sample.with_opacity(0.2));
        }
        let thickness = (0.42 * panel.rect.height() / row_count as f64).clamp(1.1, 0.25 * figure.em);
        for index in start..end {
            let (rect, bounds) = (panel.rect.get_row(index - start, row_count), get_interval_row(&model.values, index));
            let paint = self.choose_paint(bounds);
            let emphasis = if paint.role == ColorRole::Miss { 1.35 } else { 1.0 };
            draw_bounds(figure, panel, rect.point_at(0.0, 0.5).y, bounds, paint, emphasis * thickness);
            figure.add_target(rect, Key::Pick.name(), Action::Pick(index + 1));
        }
        let Some(Phase::Append(t)) = phase else { return };
        let bounds @ Bounds { lower, estimate, upper } = get_interval_row(&model.values, done_count);
        let y = panel.rect.get_row(done_count.saturating_sub(start).min(row_count - 1), row_count).point_at(0.0, 0.5).y;
        if t < 0.5 {
            let center = sample.locate_statistic().lerp(point(panel.x.to_pixel(estimate), y), ease(2.0 * t));
            figure.add_dot(center, 0.4 * figure.em, Glyph::Dot, ColorRole::Sample);
        } else {
            let [lower, upper] =
                [lower, upper].map(|bound| estimate + (bound - estimate) * ease(2.0 * t - 1.0).max(1e-3));
            draw_bounds(figure, panel, y, Bounds { lower, estimate, upper }, self.choose_paint(bounds), thickness);
        }
    }

    fn draw_running_rate(&self, figure: &mut Figure, rect: Rect, model: &Model) {
        let rate = if model.rate.is_nan() { self.level } else { model.rate };
        let mut title = if self.compares_with_zero { "Leave out zero" } else { "Coverage so far" }.to_string();
        if let Some(error) = model.simulation_error {
            title += &format!(": {} ± {}", format_rate(rate, 1), format_rate(error, 1));
        }
        let rect = figure.add_heading(rect, ColorRole::Interval, &title, "");
        let y_min = if self.compares_with_zero {
            0.0
        } else {
            (((self.level.min(rate) - 0.12) * 10.0).floor() * 10.0).max(0.0)
        };
        let x = Span::new(1.0, self.sample_count.max(10) as f64);
        let panel = Panel::with_axis_margins(figure, rect, x, Span::new(y_min, 100.0));
        let panel = if self.sample_count > 300 { panel.with_log_x() } else { panel };
        panel.draw_axes(figure, "Number of intervals", "%");
        if !self.compares_with_zero {
            self.draw_chance_band(figure, panel, rate);
        }
        let points: Vec<_> = model.running_rates.iter().map(|&(count, rate)| (count, 100.0 * rate)).collect();
        panel.draw_polyline(figure, &points, Stroke::new(ColorRole::Interval, 1.3));
    }

    /// The range of the running rate in 95% of runs of a method that keeps its level.
    fn draw_chance_band(&self, figure: &mut Figure, panel: Panel, rate: f64) {
        let (level, z, em) = (self.level, formula::z_star(0.95), figure.em);
        let compute_margin = |count: f64| 100.0 * z * (level * (1.0 - level) / count).sqrt();
        let (lower, upper) =
            (|count| 100.0 * level - compute_margin(count), |count| 100.0 * level + compute_margin(count));
        panel.fill_between_curves(figure, [&lower, &upper], ColorRole::Faint.with_opacity(0.22));
        panel.draw_hline(figure, 100.0 * level, Stroke::new(ColorRole::Text, 0.7).dashed());
        let text = format!("band: what chance allows around {}", format_level(level));
        // Just under the band, unless the line is there.
        let under_band = panel.to_point(panel.x.domain.high, lower(panel.x.domain.high / 2.0)).offset(0.0, 0.9 * em);
        let is_clear = panel.y.to_pixel(100.0 * rate) > under_band.y + 2.0 * em;
        let anchor = if is_clear { under_band } else { panel.rect.point_at(1.0, 1.0).offset(0.0, -0.7 * em) };
        figure.add_label(figure.create_small_label(&text, ColorRole::Muted).with_background(), anchor, Align::Right);
    }
}
