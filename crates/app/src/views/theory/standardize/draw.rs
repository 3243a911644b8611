use super::{Model, StandardizeView};
use crate::plots::{RenderContext, create_truth_stroke};
use crate::report::format_area;
use crate::settings::Key;
use crate::views::Draw;
use crate::views::theory::density_plot::DensityPlot;
use crate::views::theory::{STANDARD_NORMAL, format_parameters};
use castnet_figure::number::format_significant;
use castnet_figure::theme::{font_size, spacing};
use castnet_figure::{Action, ColorRole, Glyph, Span, Stroke};

impl Draw for StandardizeView {
    fn draw(&self, &Model { z, left_area }: &Model, RenderContext { figure, domain }: &mut RenderContext) {
        let StandardizeView { normal, x } = *self;
        let [top, bottom] = figure.body().split_rows([1.0, 1.0], spacing::ROW_GAP * figure.em);
        let titles = ["Standard normal: μ = 0, σ = 1", "", "z"];
        let lower = DensityPlot::new(figure, bottom, titles, Span::from_center(0.0, 4.0), STANDARD_NORMAL.density(0.0));
        let titles = [&format!("Normal: {}", format_parameters(normal)), "drag x", "x"];
        let upper = DensityPlot::new(figure, top, titles, *domain, normal.density(normal.mean()));
        let [x_text, mean, sd] = [x, normal.mean(), normal.sd()].map(|value| format_significant(value, 8));
        let z_text = format!("z = ({x_text} − {mean})/{sd} = {}", format_significant(z, 4));
        for (plot, distribution, value, text) in
            [(upper, normal, x, format!("x = {x_text}")), (lower, STANDARD_NORMAL, z, z_text)]
        {
            plot.fill_area(figure, distribution, f64::NEG_INFINITY, value, ColorRole::Interval.with_opacity(0.3));
            plot.draw_density(figure, distribution, create_truth_stroke());
            plot.panel.draw_labeled_vline(figure, value, Stroke::new(ColorRole::Interval, 1.4), &text);
            let center = (value - 0.9 * distribution.sd()).min(distribution.mean());
            plot.place_caption(figure, center, &format_area(left_area), ColorRole::Text, font_size::MEDIUM);
        }
        let (panel, handle) = (upper.panel, upper.panel.bottom_at(x));
        figure.add_line(&[handle, lower.panel.top_at(z)], Stroke::new(ColorRole::Interval, 0.8).dashed());
        figure.add_dot(handle, 0.5 * figure.em, Glyph::Dot, ColorRole::Interval);
        figure.add_target(
            panel.rect,
            Key::X.name(),
            Action::Slide { scale: panel.x, step: domain.compute_step(250.0) },
        );
    }
}
