use super::{MarginView, Model};
use crate::plots::RenderContext;
use crate::report::{format_level, format_title};
use crate::views::Draw;
use crate::views::notice::Notice;
use castnet_figure::number::{format_count, format_significant};
use castnet_figure::{Align, ColorRole, Figure, Glyph, Panel, Span, Stroke};

impl Draw for MarginView {
    fn draw(&self, model: &Option<Model>, context: &mut RenderContext) {
        let Some(model) = model else { return Notice::Simulating.draw(&(), context) };
        let (figure, terms, n) = (&mut context.figure, self.reference.spec.terms(), self.n as f64);
        // The axes change in a few large steps, and not at all with the level.
        let max_size = model.plan.map_or(0.0, |(_, size)| size.min(1e7)).max(if n <= 100.0 { 0.0 } else { n });
        let mut x_max = 440.0;
        while x_max < 1.05 * max_size {
            x_max *= 4.0;
        }
        let title = format_title(&format!("margin of error at {}", format_level(self.level)), &terms.format_unit());
        let rect =
            figure.add_heading(figure.body(), ColorRole::Interval, &title, "four times the sample, half the width");
        let y = Span::new(0.0, 3.0 * model.unit_error / (x_max / 35.0).sqrt());
        let panel = Panel::with_axis_margins(figure, rect, Span::new(0.0, x_max), y);
        panel.draw_axes(figure, terms.size_label(), "");
        figure.main_panel = Some(panel);
        let start = (model.compute_margin(1.0) / y.high).powi(2);
        if start.is_finite() && model.unit_error > 0.0 {
            let sizes = (0..=120).map(|i| start * (x_max / start).powf(f64::from(i) / 120.0));
            let points: Vec<_> = sizes.map(|size| (size, model.compute_margin(size))).collect();
            panel.draw_polyline(figure, &points, Stroke::new(ColorRole::Interval, 1.6));
        }
        if let Some((margin, size)) = model.plan {
            draw_point(
                figure,
                panel,
                (size, margin),
                &format!("plan: n = {}", format_significant(size, 12)),
                ColorRole::Text,
            );
        }
        for &(size, comparison) in &model.sizes {
            let margin = model.compute_margin(size as f64);
            let text = format!("n = {}: {}{comparison}", format_count(size), self.format_margin(margin));
            draw_point(
                figure,
                panel,
                (size as f64, margin),
                &text,
                if size == self.n { ColorRole::Sample } else { ColorRole::Interval },
            );
        }
        figure.add_dot(panel.to_point(n, model.compute_margin(n)), 0.15 * figure.em, Glyph::Dot, ColorRole::Background);
    }
}

/// A labeled point, with a line to each axis.
fn draw_point(figure: &mut Figure, panel: Panel, (n, margin): (f64, f64), text: &str, role: ColorRole) {
    if !panel.x.domain.contains(n) || !panel.y.domain.contains(margin) {
        return;
    }
    let (center, em) = (panel.to_point(n, margin), figure.em);
    panel.draw_polyline(
        figure,
        &[(0.0, margin), (n, margin), (n, 0.0)],
        Stroke::new(role.with_opacity(0.7), 0.6).dashed(),
    );
    figure.add_dot(center, 0.4 * em, Glyph::Dot, role);
    // Above the curve and to the right; if it does not fit there, below and to the left.
    let label = figure.create_label(text, role).bold().with_background();
    let (sign, align) =
        if center.x + label.width() + em < figure.bounds.right { (1.0, Align::Left) } else { (-1.0, Align::Right) };
    figure.place_label(label, &[1.0, 2.2, 3.4].map(|dy| (center.offset(0.5 * sign * em, -dy * sign * em), align)));
}
