use super::{Band, RuleView};
use crate::plots::{RenderContext, create_truth_stroke};
use crate::views::Draw;
use crate::views::theory::density_plot::DensityPlot;
use crate::views::theory::format_parameters;
use castnet_figure::number::format_percent;
use castnet_figure::{Align, ColorRole, Stroke, point};

impl Draw for RuleView {
    fn draw(&self, bands: &[Band; 3], RenderContext { figure, domain }: &mut RenderContext) {
        let (normal, mean, em) = (self.0, self.0.mean(), figure.em);
        let titles = [&format!("Normal: {}", format_parameters(normal)), "", "x"];
        let [panel, rows] = DensityPlot::new(figure, figure.body(), titles, *domain, normal.density(mean))
            .panel
            .split_rows([2.0, 1.0], 0.0);
        let plot = DensityPlot { panel };
        for (index, &Band { sd_count, from, to, area }) in bands.iter().enumerate() {
            let y = rows.rect.get_row(index, bands.len()).point_at(0.0, 0.72).y;
            plot.fill_area(figure, normal, from, to, ColorRole::Interval.with_opacity(0.17));
            rows.draw_interval(figure, y, [from, mean, to], ColorRole::Interval, 0.16 * em);
            for bound in [from, to] {
                let ends = [panel.to_point(bound, normal.density(bound)), point(panel.x.to_pixel(bound), y)];
                figure.add_line(&ends, Stroke::new(ColorRole::Interval.with_opacity(0.6), 0.5));
            }
            let text = format!("μ ± {sd_count}σ: {}", format_percent(area, 2));
            let label = figure.create_label(&text, ColorRole::Interval).bold().with_background();
            figure.add_label(label, point(panel.x.to_pixel(mean), y - 0.85 * em), Align::Center);
        }
        panel.draw_baseline(figure);
        plot.draw_density(figure, normal, create_truth_stroke());
    }
}
