use super::OverlayView;
use crate::plots::{RenderContext, draw_statistic_axis, draw_truth_line};
use crate::views::Draw;
use crate::views::why::comparison::{ComparisonModel, Simulated, StepHistogram};
use castnet_figure::{Align, ColorRole, Span, Stroke, point};

impl Draw for OverlayView {
    fn draw(&self, model: &ComparisonModel, RenderContext { figure, domain }: &mut RenderContext) {
        let (terms, bootstrap, em) = (self.0.observed.spec.terms(), &model.bootstraps[0], figure.em);
        let layers = [
            (&model.sampling, ColorRole::Sample, "Sampling distribution: true SE"),
            (bootstrap, ColorRole::Resample, "Bootstrap distribution: SE"),
        ];
        let histograms = layers.map(|(distribution, ..)| StepHistogram::new(distribution, *domain));
        let rect = figure.add_heading(figure.body(), ColorRole::Text, "Same spread, different centre?", "");
        let whole = draw_statistic_axis(figure, rect, *domain, terms);
        figure.main_panel = Some(whole);
        let [panel, rows] = whole.split_bottom((5.0 * em).min(0.4 * whole.rect.height()));
        let panel = panel.with_y(Span::new(0.0, 1.15 * StepHistogram::find_max_density(&histograms)));
        panel.draw_baseline(figure);
        for (index, (&Simulated { center, se, .. }, role, name)) in layers.into_iter().enumerate() {
            histograms[index].draw(figure, panel, role);
            if (center + se).is_finite() {
                let y = rows.rect.get_row(index, 2).point_at(0.0, 0.75).y;
                rows.draw_interval(figure, y, [center - se, center, center + se], role, 0.22 * em);
                let label =
                    figure.create_label(&format!("{name} {}", model.format.format(se)), role).bold().with_background();
                figure.add_label(label, point(rows.x.to_pixel(center), y - 0.9 * em), Align::Center);
            }
        }
        draw_truth_line(figure, panel, self.0.sampling().truth(), terms.parameter_symbol());
        panel.draw_labeled_vline(
            figure,
            bootstrap.center,
            Stroke::new(ColorRole::Resample, 1.5),
            terms.estimate_symbol(),
        );
    }
}
