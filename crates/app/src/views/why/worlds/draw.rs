use super::{Model, WorldsView};
use crate::plots::{
    DistributionPlot, RenderContext, ResamplePlot, SamplePlot, draw_statistic_axis, draw_truth_line, format_truth,
};
use crate::views::Draw;
use castnet_figure::{ColorRole, Figure, Rect, Stroke};

impl Draw for WorldsView {
    fn draw(&self, model: &Model, RenderContext { figure, domain }: &mut RenderContext) {
        let (observed, truth) = (&self.comparison.observed, self.comparison.sampling().truth());
        let (terms, em) = (observed.spec.terms(), figure.em);
        let [left, right] = figure.body().split_columns([1.0, 1.0], if figure.is_narrow() { 1.2 } else { 2.6 } * em);
        let divider = left.point_at(1.0, 0.0).lerp(right.point_at(0.0, 0.0), 0.5);
        figure.add_line(
            &[divider, divider.offset(0.0, left.height())],
            Stroke::new(ColorRole::Faint.with_opacity(0.5), 0.5),
        );
        let weights = if self.population.axes.is_scatter() { [1.3, 1.3, 1.3] } else { [1.0, 1.25, 1.9] };
        let [left, right] = [(left, "REAL WORLD"), (right, "BOOTSTRAP WORLD")]
            .map(|(rect, title)| figure.add_heading(rect, ColorRole::Muted, title, "").split_rows(weights, 0.4 * em));
        self.draw_sampling(figure, [left[0], left[1]], model);
        let resample = self.draw_resampling(figure, [right[0], right[1]], model);

        let draw_distribution = |figure: &mut Figure, rect, title, se: f64, plot: DistributionPlot| {
            let subtitle =
                if se.is_nan() { String::new() } else { format!("SE {}", model.comparison.format.format(se)) };
            let rect = figure.add_heading(rect, plot.role, title, &subtitle);
            let panel = draw_statistic_axis(figure, rect, *domain, terms);
            (panel, plot.draw(figure, panel))
        };
        let (sampling, bootstrap) = (&model.comparison.sampling, &model.comparison.bootstraps[0]);
        let plot = DistributionPlot::new(&model.estimates, &sampling.shown, sampling.lattice, ColorRole::Sample);
        let plot = DistributionPlot { peer_values: &model.replicates, ..plot };
        let (panel, _) = draw_distribution(figure, left[2], "Sampling distribution", sampling.se, plot);
        draw_truth_line(figure, panel, truth, terms.parameter_symbol());

        let plot = DistributionPlot::new(&model.replicates, &bootstrap.shown, bootstrap.lattice, ColorRole::Resample);
        let plot = DistributionPlot { peer_values: &model.estimates, ..plot };
        let (panel, next_dot) = draw_distribution(figure, right[2], "Bootstrap distribution", bootstrap.se, plot);
        panel.draw_labeled_vline(
            figure,
            bootstrap.center,
            Stroke::new(ColorRole::Sample, 1.5),
            terms.estimate_symbol(),
        );
        panel.draw_labeled_vline(figure, truth, Stroke::new(ColorRole::Truth, 0.9).dashed(), terms.parameter_symbol());
        resample.draw_falling_dot(figure, next_dot, model.playhead.phase);
    }
}

impl WorldsView {
    /// The population above its sample.
    fn draw_sampling(&self, figure: &mut Figure, [top, bottom]: [Rect; 2], model: &Model) {
        let (observed, terms) = (&self.comparison.observed, self.comparison.observed.spec.terms());
        let format = self.comparison.refine_format(&model.comparison.format);
        let rect = figure.add_heading(
            top,
            ColorRole::Truth,
            "Population",
            &format_truth(terms, self.comparison.sampling().truth(), &format),
        );
        self.population.draw(figure, rect, false, true);
        let estimate = format!("{} = {}", terms.estimate_symbol(), format.format(observed.sample.estimate()));
        let rect = figure.add_heading(bottom, ColorRole::Sample, "Sample", &estimate);
        SamplePlot::from_observed(figure, rect, &self.population.axes, observed, true).draw(figure);
    }

    /// The sample above its resample. Returns the resample's plot.
    fn draw_resampling<'a>(
        &'a self,
        figure: &mut Figure,
        [top, bottom]: [Rect; 2],
        model: &'a Model,
    ) -> SamplePlot<'a> {
        let (observed, axes, playhead) = (&self.comparison.observed, &self.population.axes, model.playhead);
        let title = if figure.is_narrow() { "Sample as population" } else { "The sample as a stand-in population" };
        let rect = figure.add_heading(top, ColorRole::Sample, title, "");
        let sample = SamplePlot::from_observed(figure, rect, axes, observed, false);
        sample.draw(figure);
        let subtitle = playhead.current_index().filter(|_| !playhead.is_selecting()).map(|index| {
            format!(
                "{} = {}",
                observed.spec.terms().estimate_symbol(),
                model.comparison.format.format(model.replicates[index])
            )
        });
        let rect = figure.add_heading(bottom, ColorRole::Resample, "Resample", &subtitle.unwrap_or_default());
        ResamplePlot { observed, resample: &model.resample, phase: playhead.phase }.draw(figure, rect, axes, &sample)
    }
}
