use super::{Model, StudentView};
use crate::plots::{IntervalPlot, RenderContext};
use crate::report::{Bounds, format_level};
use crate::views::Draw;
use crate::views::theory::STANDARD_NORMAL;
use crate::views::theory::density_plot::DensityPlot;
use castnet_figure::number::format_significant;
use castnet_figure::{Align, ColorRole, Span, Stroke};
use castnet_stats::Distribution;

impl Draw for StudentView {
    fn draw(&self, model: &Model, RenderContext { figure, .. }: &mut RenderContext) {
        let t = Distribution::T { df: self.df };
        let subtitle = format!("the middle {} of each is marked below", format_level(self.level));
        let titles = ["t against z", &subtitle, "Standard errors from the centre"];
        let whole =
            DensityPlot::new(figure, figure.body(), titles, Span::from_center(0.0, 6.0), STANDARD_NORMAL.density(0.0))
                .panel;
        let [panel, rows_panel] = whole.split_bottom((4.0 * figure.em).min(0.4 * whole.rect.height()));
        let plot = DensityPlot { panel };
        plot.fill_area(figure, t, -model.t_star, model.t_star, ColorRole::Interval.with_opacity(0.25));
        plot.draw_density(figure, STANDARD_NORMAL, Stroke::new(ColorRole::Text, 1.0).dashed());
        plot.draw_density(figure, t, Stroke::new(ColorRole::Interval, 1.6));
        panel.draw_baseline(figure);
        let label = figure.create_label("normal (z)", ColorRole::Text).bold();
        figure.add_label(label, panel.to_point(0.6, STANDARD_NORMAL.density(0.2)), Align::Left);
        let label =
            figure.create_label(&format!("t, df = {}", format_significant(self.df, 8)), ColorRole::Interval).bold();
        figure.add_label(label, panel.to_point(2.3, t.density(2.0) + 0.02), Align::Left);
        let rows = [("z", model.z_star), ("t", model.t_star)]
            .map(|(name, upper)| (name.into(), Bounds { lower: -upper, estimate: 0.0, upper }));
        IntervalPlot { rows: &rows, emphasized: Some(1), format: &model.format }.draw(figure, rows_panel);
    }
}
