use super::{AreaView, Model};
use crate::plots::{RenderContext, create_truth_stroke};
use crate::report::{capitalize, format_area};
use crate::views::Draw;
use crate::views::theory::density_plot::DensityPlot;
use castnet_figure::theme::font_size;
use castnet_figure::{Action, Align, ColorRole, Figure, Glyph, Panel, Rect, Stroke};

impl Draw for AreaView {
    fn draw(&self, model: &Model, RenderContext { figure, domain }: &mut RenderContext) {
        let (distribution, [from, to]) = (self.family.to_distribution(), self.bounds);
        let domain = if self.family.is_discrete() { model.domain } else { *domain };
        let titles = [&capitalize(&self.family.format_name()), "drag a bound", self.family.symbol()];
        let plot = DensityPlot::new(figure, figure.body(), titles, domain, model.max_density);
        if self.family.is_discrete() {
            let choose_role = |k: f64| if (from..=to).contains(&k) { ColorRole::Interval } else { ColorRole::Faint };
            plot.draw_mass_bars(figure, distribution, &|k| choose_role(k).with_opacity(0.6));
        } else {
            plot.fill_area(figure, distribution, domain.low, from, ColorRole::Faint.with_opacity(0.3));
            plot.fill_area(figure, distribution, to, domain.high, ColorRole::Faint.with_opacity(0.3));
            plot.fill_area(figure, distribution, from, to, ColorRole::Interval.with_opacity(0.3));
            plot.draw_density(figure, distribution, create_truth_stroke());
        }
        for index in (0..2).filter(|&index| self.bounds[index].is_finite()) {
            self.draw_handle(figure, plot.panel, model, index);
        }
        let [left, middle, right] = self.areas;
        let center = distribution.quantile((left + middle / 2.0).clamp(1e-9, 1.0 - 1e-9));
        plot.place_caption(figure, center, &format_area(middle), ColorRole::Text, font_size::DISPLAY);
        for (area, bound, end) in [(left, from, domain.low), (right, to, domain.high)] {
            if domain.contains(bound) {
                plot.place_caption(figure, bound.midpoint(end), &format_area(area), ColorRole::Muted, 1.0);
            }
        }
    }
}

impl AreaView {
    fn draw_handle(&self, figure: &mut Figure, panel: Panel, model: &Model, index: usize) {
        let (x, em) = (self.bounds[index], figure.em);
        let (base, (direction, align)) = (panel.bottom_at(x), [(-1.0, Align::Right), (1.0, Align::Left)][index]);
        let handle = panel.top_at(x).lerp(base, 0.3);
        figure.add_line(&[handle, base], Stroke::new(ColorRole::Interval, 1.4));
        figure.add_dot(handle, 0.5 * em, Glyph::Dot, ColorRole::Interval);
        figure.add_dot(handle, 0.22 * em, Glyph::Dot, ColorRole::Background);
        let text = panel.add_overflow_arrow(x, &self.format_bound(model, x));
        let label = figure.create_label(&text, ColorRole::Interval).bold().scaled(font_size::VALUE).with_background();
        let above = handle.offset(0.0, -1.3 * em);
        let (beside, higher) = (above.offset(direction * 2.5 * em, 0.0), above.offset(0.0, -1.5 * em));
        figure.place_label(label, &[(above, Align::Center), (beside, align), (higher, Align::Center)]);
        let step = if self.family.is_discrete() { 1.0 } else { panel.x.domain.compute_step(1100.0) };
        let rect = Rect { left: base.x, right: base.x, ..panel.rect };
        figure.add_target(rect, self.keys[index].name(), Action::Slide { scale: panel.x, step });
    }
}
