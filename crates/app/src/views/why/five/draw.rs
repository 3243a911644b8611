use super::FiveSamplesView;
use super::report::list_rows;
use crate::plots::{RenderContext, draw_statistic_axis, draw_truth_line};
use crate::views::Draw;
use crate::views::why::comparison::{ComparisonModel, StepHistogram};
use castnet_figure::{Align, ColorRole, Span, Stroke, point};

impl Draw for FiveSamplesView {
    fn draw(&self, model: &ComparisonModel, RenderContext { figure, domain }: &mut RenderContext) {
        let (sampling, rows) = (self.comparison.sampling(), list_rows(model));
        let whole = draw_statistic_axis(figure, figure.body(), *domain, sampling.spec.terms());
        let histograms: Vec<_> =
            rows.iter().map(|(_, distribution)| StepHistogram::new(distribution, *domain)).collect();
        let y_domain = Span::new(0.0, 1.1 * StepHistogram::find_max_density(&histograms));
        for (index, (name, distribution)) in rows.iter().enumerate() {
            let role = if index == 0 { ColorRole::Sample } else { ColorRole::Resample };
            let panel = whole.with_vertical_extent(whole.rect.get_row(index, rows.len())).with_y(y_domain);
            histograms[index].draw(figure, panel, role);
            panel.draw_vline(figure, distribution.center, Stroke::new(ColorRole::Text, 0.9));
            let mut add_label = |text: &str, x: f64, align| {
                let label = figure.create_small_label(text, role).bold().with_background();
                figure.add_label(label, point(x, panel.rect.top + 0.7 * figure.em), align);
            };
            add_label(name, panel.rect.left, Align::Left);
            if distribution.se.is_finite() {
                add_label(&format!("SE {}", model.format.format(distribution.se)), panel.rect.right, Align::Right);
            }
        }
        draw_truth_line(figure, whole, sampling.truth(), sampling.spec.terms().parameter_symbol());
    }
}
