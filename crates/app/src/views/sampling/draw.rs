use super::compute::Model;
use super::{LastPanel, MIN_SAMPLE_COUNT, SamplingView};
use crate::plots::{
    DistributionPlot, Overlay, RenderContext, SamplePlot, draw_current_sample, draw_statistic_axis, draw_truth_line,
    draw_zoom_indicator, split_three_panels,
};
use crate::report::format_counted;
use crate::views::Draw;
use castnet_figure::number::format_count;
use castnet_figure::{Align, ColorRole, Figure, Panel, Rect, Span, Stroke, point};
use castnet_stats::Distribution;

impl Draw for SamplingView {
    fn draw(&self, model: &Model, RenderContext { figure, domain }: &mut RenderContext) {
        let (sampling, terms, axes) = (&self.sampling, self.sampling.spec.terms(), &self.population.axes);
        let weights = match self.last_panel {
            LastPanel::Population => [1.0, 0.0, 0.0],
            LastPanel::Sample => [1.0, 1.0, 0.0],
            LastPanel::Distribution => [1.0, 1.0, 2.5],
        };
        let [top, middle, bottom] = split_three_panels(figure, axes, weights);
        let title = match self.is_revealed {
            true => format!(
                "Population: {} = {}",
                terms.parameter_symbol(),
                model.format.format_with_unit(sampling.truth())
            ),
            false => "Population".into(),
        };
        let size = sampling.finite_size().map(|size| terms.format_individuals(size)).unwrap_or_default();
        let rect = figure.add_heading(top, ColorRole::Truth, &title, &size);
        let population = self.population.draw(figure, rect, self.last_panel == LastPanel::Population, self.is_revealed);
        if self.last_panel == LastPanel::Population {
            return;
        }
        let sample = draw_current_sample(figure, middle, axes, &model.sample, &model.format, Some(&population));
        if self.last_panel == LastPanel::Distribution {
            self.draw_distribution(figure, bottom, *domain, model, &sample);
        }
    }
}

impl SamplingView {
    fn draw_distribution(&self, figure: &mut Figure, rect: Rect, domain: Span, model: &Model, sample: &SamplePlot) {
        let (sampling, terms, playhead) = (&self.sampling, self.sampling.spec.terms(), model.sample.playhead);
        let subtitle = format!("{} of {}", format_counted(model.shown.count(), "sample"), format_count(sampling.n));
        let rect = figure.add_heading(rect, ColorRole::Sample, "Sampling distribution", &subtitle);
        let panel = draw_statistic_axis(figure, rect, domain, terms);
        figure.main_panel = Some(panel);
        if sampling.spec.stat.descriptor().is_location {
            draw_zoom_indicator(figure, sample.last_row(), panel);
        }
        if self.is_revealed {
            draw_truth_line(figure, panel, sampling.truth(), terms.parameter_symbol());
        }
        let theory_se = sampling.sampler.standard_error().filter(|_| self.is_revealed);
        draw_standard_errors(figure, panel, model, theory_se);
        if model.shown.sorted().len() >= 100 && sampling.is_biased() {
            panel.draw_vline(figure, model.shown.mean(), Stroke::new(ColorRole::Miss, 1.2).dashed());
        }
        let normal = theory_se.filter(|&se| se > 0.0).map(|sd| Distribution::Normal { mean: sampling.truth(), sd });
        let plot = DistributionPlot {
            selected: Some(playhead.current),
            overlay: normal.map(|normal| (Overlay::Normal(normal), "normal curve")),
            ..DistributionPlot::new(&model.estimates, &model.shown, model.lattice, ColorRole::Sample)
        };
        let next_dot = plot.draw(figure, panel);
        sample.draw_falling_dot(figure, next_dot, playhead.phase);
    }
}

fn draw_standard_errors(figure: &mut Figure, panel: Panel, model: &Model, theory_se: Option<f64>) {
    let (format, shown) = (model.format.with_extra_decimal(), &model.shown);
    let simulated = (shown.sorted().len() >= MIN_SAMPLE_COUNT).then(|| (ColorRole::Sample, "simulated", shown.sd()));
    let theory = theory_se.map(|se| (ColorRole::Text, "theory", se));
    for (line, (role, name, se)) in simulated.into_iter().chain(theory).enumerate() {
        let y = panel.rect.top + (0.6 + 1.2 * line as f64) * figure.em;
        let label =
            figure.create_small_label(&format!("{name} SE {}", format.format(se)), role).bold().with_background();
        let candidates = [(point(panel.rect.right, y), Align::Right), (point(panel.rect.left, y), Align::Left)];
        figure.place_label(label, &candidates);
    }
}
