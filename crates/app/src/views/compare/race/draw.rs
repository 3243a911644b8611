use super::{Model, RaceView};
use crate::plots::RenderContext;
use crate::report::{format_level, format_rate};
use crate::views::Draw;
use castnet_figure::number::format_percent;
use castnet_figure::theme::spacing;
use castnet_figure::{Align, ColorRole, Figure, Label, Paint, Panel, Rect, Span, Stroke, point};
use castnet_stats::Tally;

impl Draw for RaceView {
    fn draw(&self, model: &Model, RenderContext { figure, .. }: &mut RenderContext) {
        let (em, is_narrow) = (figure.em, figure.is_narrow());
        let shows_population = !is_narrow && !figure.is_short();
        let weights = [f64::from(shows_population), if self.population.axes.is_scatter() { 2.0 } else { 3.4 }];
        let [top, body] = figure.body().split_rows(weights, 0.8 * em);
        if shows_population {
            let (symbol, truth) = (self.sampling.spec.terms().parameter_symbol(), self.sampling.truth());
            let title = format!("Population: {symbol} = {}", model.format.format_with_unit(truth));
            let rect = figure.add_heading(top, ColorRole::Truth, &title, &self.format_samples(model));
            self.population.draw(figure, rect, true, true);
        }
        let body = body.inset(if is_narrow { 7.2 } else { 8.5 } * em, 0.0, 0.0, 0.0);
        let charts = if is_narrow {
            body.split_rows([1.2, 1.0, 1.0], 0.3 * em)
        } else {
            body.split_columns([1.25, 1.25, 0.8], 1.6 * em)
        };
        let headings = [
            (ColorRole::Interval, "Coverage", "± 2 simulation errors"),
            (ColorRole::Miss, "Too low | too high", ""),
            (ColorRole::Text, "Mean width", ""),
        ];
        let [coverage, misses, widths] = [0, 1, 2].map(|index| {
            let (role, title, subtitle) = headings[index];
            let axis_height = if index == 0 || !is_narrow { spacing::AXIS_HEIGHT * em } else { 0.0 };
            let rect = figure.add_heading(charts[index], role, title, subtitle).inset(0.0, 0.0, 0.0, axis_height);
            if index == 0 || is_narrow {
                self.draw_method_names(figure, rect);
            }
            rect
        });
        if model.rows.ready_count > 0 {
            self.draw_coverage(figure, coverage, &model.tallies);
            self.draw_misses(figure, misses, &model.tallies);
            self.draw_widths(figure, widths, model);
        }
    }
}

impl RaceView {
    fn compute_row_y(&self, rect: Rect, row: usize) -> f64 {
        rect.get_row(row, self.methods.len()).point_at(0.0, 0.5).y
    }

    /// To the left of `rect`.
    fn draw_method_names(&self, figure: &mut Figure, rect: Rect) {
        let left = figure.body().left;
        for (row, method) in self.methods.iter().enumerate() {
            let label = match figure.is_narrow() {
                true => figure.create_small_label(method.label(), ColorRole::Text),
                false => figure.create_label(method.label(), ColorRole::Text).bold(),
            };
            figure.add_label(
                label.with_max_width(rect.left - left),
                point(left, self.compute_row_y(rect, row)),
                Align::Left,
            );
        }
    }

    /// From 0 to `value`.
    fn draw_bar(&self, figure: &mut Figure, panel: Panel, row: usize, value: f64, paint: Paint) {
        let y = self.compute_row_y(panel.rect, row);
        let half_height = (0.3 * panel.rect.height() / self.methods.len() as f64).min(0.55 * figure.em);
        let [left, right] = [value.min(0.0), value.max(0.0)].map(|x| panel.x.to_pixel(x));
        figure.add_bar(Rect { left, right, top: y - half_height, bottom: y + half_height }, paint);
    }

    fn draw_coverage(&self, figure: &mut Figure, rect: Rect, tallies: &[Tally]) {
        let (lowest, em) = (tallies.iter().map(Tally::coverage).fold(self.level, f64::min), figure.em);
        let domain = Span::new((((lowest - 0.06) * 10.0).floor() * 10.0).max(0.0), 100.0);
        let panel = Panel::new(rect.inset(0.0, 0.0, 3.2 * em, 0.0), domain);
        let label = figure.create_small_label(&format_level(self.level), ColorRole::Text).bold();
        figure.add_label(
            label,
            panel.bottom_at(100.0 * self.level).offset(0.0, spacing::TICK_LABEL_OFFSET * em),
            Align::Center,
        );
        panel.draw_x_axis(figure, "");
        panel.draw_vline(figure, 100.0 * self.level, Stroke::new(ColorRole::Text, 0.8).dashed());
        for (row, tally) in tallies.iter().enumerate() {
            let y = self.compute_row_y(rect, row);
            let values =
                [-2.0, 0.0, 2.0].map(|k| domain.clamp(100.0 * (tally.coverage() + k * tally.simulation_error())));
            let ends = [point(panel.rect.left, y), point(panel.rect.right, y)];
            figure.add_line(&ends, Stroke::new(ColorRole::Faint.with_opacity(0.3), 0.4));
            panel.draw_interval(figure, y, values, ColorRole::Interval.with_opacity(0.6), 0.3 * em);
            let label = figure.create_small_label(&format_rate(tally.coverage(), 1), ColorRole::Interval).bold();
            figure.add_label(label, point(rect.right, y), Align::Right);
        }
    }

    fn draw_misses(&self, figure: &mut Figure, rect: Rect, tallies: &[Tally]) {
        let (target, total, em) = ((1.0 - self.level) / 2.0, tallies[0].total() as f64, figure.em);
        let max_rate = tallies.iter().map(|tally| tally.below.max(tally.above) as f64 / total).fold(target, f64::max);
        let limit = [0.05, 0.125, 0.25, 0.5].into_iter().find(|&limit| limit >= max_rate).unwrap_or(1.0);
        let panel = Panel::new(rect.inset(2.8 * em, 0.0, 2.8 * em, 0.0), Span::from_center(0.0, limit));
        for (row, tally) in tallies.iter().enumerate() {
            for (count, sign, opacity, align) in
                [(tally.below, -1.0, 0.8, Align::Right), (tally.above, 1.0, 0.5, Align::Left)]
            {
                let rate = count as f64 / total;
                self.draw_bar(figure, panel, row, sign * rate, ColorRole::Miss.with_opacity(opacity));
                let anchor =
                    point(panel.x.to_pixel(sign * rate.max(target)) + sign * 0.3 * em, self.compute_row_y(rect, row));
                figure.add_label(figure.create_small_label(&format_percent(rate, 1), ColorRole::Miss), anchor, align);
            }
        }
        let stroke = Stroke::new(ColorRole::Text, 0.6);
        panel.draw_vline(figure, 0.0, stroke);
        [-target, target].into_iter().for_each(|x| panel.draw_vline(figure, x, stroke.dashed()));
        if !figure.is_narrow() {
            let label =
                figure.create_small_label(&format!("aim: {} each side", format_level(target)), ColorRole::Muted);
            figure.add_label(label, panel.bottom_at(0.0).offset(0.0, spacing::TICK_LABEL_OFFSET * em), Align::Center);
        }
    }

    fn draw_widths(&self, figure: &mut Figure, rect: Rect, model: &Model) {
        let widths: Vec<f64> = model.tallies.iter().map(Tally::mean_width).collect();
        let labels: Vec<_> = widths
            .iter()
            .map(|&width| figure.create_small_label(&model.format.format_with_unit(width), ColorRole::Text))
            .collect();
        let gutter = labels.iter().map(Label::width).fold(0.0, f64::max) + 0.4 * figure.em;
        let max_width = Span::from_values(widths.iter().copied().chain([0.0])).high;
        // An infinite bar fills the panel, so the finite ones must not.
        let factor = if widths.iter().any(|width| width.is_infinite()) { 2.0 } else { 1.0 };
        let panel = Panel::new(rect.inset(0.0, 0.0, gutter, 0.0), Span::new(0.0, factor * max_width));
        for (row, (width, label)) in widths.into_iter().zip(labels).enumerate() {
            self.draw_bar(figure, panel, row, width, ColorRole::Interval.with_opacity(0.35));
            figure.add_label(label, point(rect.right, self.compute_row_y(rect, row)), Align::Right);
        }
    }
}
