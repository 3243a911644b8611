use super::{Abscissa, Curve, ExactView};
use crate::plots::RenderContext;
use crate::report::format_rate;
use crate::settings::Key;
use crate::views::Draw;
use castnet_figure::theme::spacing;
use castnet_figure::{Action, Align, ColorRole, Figure, Glyph, Panel, Span, Stroke};

impl Draw for ExactView {
    fn draw(&self, curves: &Vec<Curve>, RenderContext { figure, .. }: &mut RenderContext) {
        let (domain, title, key, step) = match self.abscissa {
            Abscissa::SampleSize => {
                (Span::from_values(self.points.iter().map(|&(n, _)| n as f64)), "Sample size n", Key::N, 1.0)
            }
            Abscissa::Proportion => (Span::new(0.0, 1.0), "True proportion p", Key::P, 0.001),
        };
        let (level, em) = (100.0 * self.level, figure.em);
        let charts = figure.body().inset(0.0, 0.0, 0.0, spacing::TITLED_AXIS_HEIGHT * em);
        for (index, curve) in curves.iter().enumerate() {
            let heading = format!("{}: {}", curve.method.label(), format_rate(curve.coverage, 1));
            let rect = figure.add_heading(charts.get_row(index, curves.len()), ColorRole::Interval, &heading, "");
            let y = Span::new(level - 12.0, (level + 12.0).min(100.0));
            let panel = Panel::new(rect.inset(2.9 * em, 0.2 * em, 0.3 * em, 0.5 * em), domain).with_y(y);
            panel.draw_y_axis(figure, "%");
            self.draw_curve(figure, panel, curve);
            figure.add_target(panel.rect, key.name(), Action::Slide { scale: panel.x, step });
            if index == 0 {
                let legend = figure.create_small_label("red: below the level", ColorRole::Miss);
                figure.add_label(legend, charts.point_at(1.0, 0.0).offset(0.0, 0.6 * em), Align::Right);
            }
            if index + 1 == curves.len() {
                panel.with_vertical_extent(charts).draw_x_axis(figure, title);
            }
        }
    }
}

impl ExactView {
    fn draw_curve(&self, figure: &mut Figure, panel: Panel, curve: &Curve) {
        let (level, start, current) = (100.0 * self.level, panel.x.domain.low, self.to_abscissa((self.n, self.p)));
        let end = curve.points.last().map_or(start, |&(x, _)| x);
        let shortfall = curve.points.iter().map(|&(x, y)| (x, y.min(level))).chain([(end, level), (start, level)]);
        figure.add_area(shortfall.map(|(x, y)| panel.to_point(x, y)).collect(), ColorRole::Miss.with_opacity(0.25));
        panel.draw_hline(figure, level, Stroke::new(ColorRole::Text, 0.7).dashed());
        panel.draw_polyline(figure, &curve.points, Stroke::new(ColorRole::Interval, 0.9));
        panel.draw_vline(figure, current, Stroke::new(ColorRole::Sample, 0.8));
        figure.add_dot(panel.to_point(current, 100.0 * curve.coverage), 0.3 * figure.em, Glyph::Dot, ColorRole::Sample);
    }
}
