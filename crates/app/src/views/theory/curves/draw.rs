use super::CurvesView;
use crate::plots::RenderContext;
use crate::views::Draw;
use crate::views::theory::density_plot::DensityPlot;
use crate::views::theory::{STANDARD_NORMAL, format_parameters};
use castnet_figure::{Align, ColorRole, Span, Stroke};
use castnet_stats::Distribution;

impl Draw for CurvesView {
    fn draw(&self, curves: &[Distribution; 3], RenderContext { figure, .. }: &mut RenderContext) {
        let (mean, sd) = (self.0.mean(), self.0.sd());
        let domain = Span::new(-12.0, 24.0).including(mean - 0.4 * sd).including(mean + 0.4 * sd);
        let titles = ["Three normal curves", "the area under each is 1", "x"];
        let plot = DensityPlot::new(figure, figure.body(), titles, domain, STANDARD_NORMAL.density(0.0) / sd.min(1.6));
        for (index, &normal) in curves.iter().enumerate() {
            let (role, opacity, weight) =
                if index == 0 { (ColorRole::Truth, 0.25, 1.8) } else { (ColorRole::Muted, 0.08, 1.0) };
            plot.fill_area(figure, normal, domain.low, domain.high, role.with_opacity(opacity));
            plot.draw_density(figure, normal, Stroke::new(role, weight));
            let (mean, sd) = (normal.mean(), normal.sd());
            let (peak, side) = (
                plot.panel.to_point(mean, normal.density(mean)),
                plot.panel.to_point(mean - 1.3 * sd, normal.density(mean - sd)),
            );
            let above = [-0.9, -2.2].map(|dy| (peak.offset(0.0, dy * figure.em), Align::Center));
            // The wider curve's peak is inside the user's default curve.
            let candidates = if index == 1 { [(side, Align::Right), above[0]] } else { above };
            figure.place_label(
                figure.create_label(&format_parameters(normal), role).bold().with_background(),
                &candidates,
            );
        }
    }
}
