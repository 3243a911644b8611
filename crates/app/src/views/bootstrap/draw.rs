use super::compute::Model;
use super::report::format_row_name;
use super::{BootstrapView, LastPanel};
use crate::analysis::MAX_DOT_COUNT;
use crate::plots::{
    DistributionPlot, IntervalPlot, Overlay, RenderContext, ResamplePlot, SamplePlot, draw_resample_line,
    draw_statistic_axis, draw_truth_line, draw_zero_line, draw_zoom_indicator, format_truth, split_three_panels,
};
use crate::report::{Bounds, format_counted, format_level};
use crate::simulation::Phase;
use crate::views::Draw;
use castnet_figure::number::format_count;
use castnet_figure::{ColorRole, Figure, Panel, Point, Rect, Span, Stroke};

impl Draw for BootstrapView {
    fn draw(&self, model: &Model, RenderContext { figure, domain }: &mut RenderContext) {
        let weights = match self.last_panel {
            _ if self.shows_all_methods => [0.0, 0.0, 1.0],
            LastPanel::Sample => [1.0, 0.0, 0.0],
            LastPanel::Resample => [1.0, 1.0, 0.0],
            _ => [1.0, 1.0, 2.75],
        };
        let [top, middle, bottom] = split_three_panels(figure, &self.axes, weights);
        // A small sample alone would be at the very bottom of the figure.
        let margin =
            if self.last_panel == LastPanel::Sample && self.observed.n() < 30 { 0.2 * top.height() } else { 0.0 };
        let top = top.inset(0.0, margin, 0.0, margin);
        let data = (!self.shows_all_methods).then(|| self.draw_data(figure, [top, middle], model));
        let distribution = self.shows_distribution().then(|| self.draw_distribution(figure, bottom, *domain, model));
        if let (Some(data), Some((panel, next_dot))) = (data, distribution) {
            if self.observed.spec.stat.descriptor().is_location {
                draw_zoom_indicator(figure, data.last_row(), panel);
            }
            data.draw_falling_dot(figure, next_dot, model.playhead.phase);
        }
    }
}

impl BootstrapView {
    /// Draws the sample and its resample. Returns the lower of the two plots.
    fn draw_data<'a>(&'a self, figure: &mut Figure, [top, middle]: [Rect; 2], model: &'a Model) -> SamplePlot<'a> {
        let (observed, terms, n) = (&self.observed, self.observed.spec.terms(), self.observed.n());
        let title = format!(
            "Sample: {} = {}",
            terms.estimate_symbol(),
            model.format.format_with_unit(observed.sample.estimate())
        );
        let has_hollow_dots = !model.resample.columns[0].is_empty()
            && n <= MAX_DOT_COUNT
            && self.manual_count.is_none_or(|count| count == n);
        let legend =
            if has_hollow_dots && top.width() > 36.0 * figure.em { "; hollow: not in this resample" } else { "" };
        let subtitle = terms.format_sample_counts(observed.sample.x(), n) + legend;
        let rect = figure.add_heading(top, ColorRole::Sample, &title, &subtitle);
        let sample =
            SamplePlot::from_observed(figure, rect, &self.axes, observed, self.last_panel == LastPanel::Sample);
        for resample in &model.earlier_resamples {
            draw_resample_line(figure, sample.rows[0], resample);
        }
        let resample = ResamplePlot { observed, resample: &model.resample, phase: model.playhead.phase };
        resample.draw_marked_sample(figure, &sample);
        if self.last_panel == LastPanel::Sample {
            self.draw_formula_band(figure, sample.rows[0], model);
            return sample;
        }
        let title = self.format_resample_title(model, middle.width() >= 20.0 * figure.em);
        let subtitle = format!("{} drawn with replacement", format_count(n));
        let rect = figure.add_heading(middle, ColorRole::Resample, &title, &subtitle);
        let plot = resample.draw(figure, rect, &self.axes, &sample);
        if model.resample_number == 0 {
            figure.add_placeholder(plot.rows[0].rect, "No resample has been drawn yet");
        }
        plot
    }

    fn format_resample_title(&self, model: &Model, has_unit: bool) -> String {
        let (number, n) = (format_count(model.resample_number), self.observed.n());
        match (self.manual_count, model.resample_number.checked_sub(1).and_then(|index| model.replicates.get(index))) {
            (Some(count), _) if count < n => format!("Resample: {count} of {} drawn", format_count(n)),
            (_, None) => "Resample".into(),
            _ if matches!(model.playhead.phase, Some(Phase::Select(..1.0))) => format!("Resample {number}"),
            (_, Some(&value)) => {
                let value = if has_unit { model.format.format_with_unit(value) } else { model.format.format(value) };
                format!("Resample {number}: {} = {value}", self.observed.spec.terms().estimate_symbol())
            }
        }
    }

    /// A formula needs no resamples, so its interval can be drawn over the sample itself.
    fn draw_formula_band(&self, figure: &mut Figure, panel: Panel, model: &Model) {
        if let Some(Ok(interval)) = model.find_interval(self.method)
            && self.method.needs().is_none()
            && self.observed.spec.stat.descriptor().is_location
        {
            panel.draw_band(figure, interval.lower, interval.upper, ColorRole::Interval.with_opacity(0.16));
            let label =
                figure.create_label(&format!("{} interval", format_level(self.level)), ColorRole::Interval).bold();
            figure.place_label_beside(label, panel.top_at(interval.upper).offset(0.0, 0.55 * figure.em));
        }
    }

    /// The distribution above the intervals, on one axis. Returns its panel, and the position of its next dot.
    fn draw_distribution(
        &self,
        figure: &mut Figure,
        rect: Rect,
        domain: Span,
        model: &Model,
    ) -> (Panel, Option<(Point, f64)>) {
        let (observed, shown, em) = (&self.observed, &model.shown, figure.em);
        let mut subtitle = format_counted(shown.count(), "resample");
        if shown.undefined() > 0 {
            subtitle += &format!(", {} undefined", format_count(shown.undefined()));
        }
        let rect = figure.add_heading(rect, ColorRole::Resample, "Bootstrap distribution", &subtitle);
        let whole = draw_statistic_axis(figure, rect, domain, observed.spec.terms());
        figure.main_panel = Some(whole);
        let row_height = if rect.width() < 40.0 * em || observed.n() < 30 { 1.75 } else { 1.35 } * em;
        let (panel, interval) = match self.last_panel {
            LastPanel::Interval => self.draw_intervals(figure, whole, row_height, model),
            _ => (whole, None),
        };
        let overlay_label = if figure.is_narrow() { "line: exact" } else { "line: the exact bootstrap" };
        let plot = DistributionPlot {
            interval,
            selected: Some(model.playhead.current).filter(|_| !self.shows_all_methods),
            overlay: model.exact.as_ref().map(|exact| (Overlay::Exact(exact), overlay_label)),
            ..DistributionPlot::new(&model.replicates, shown, observed.compute_lattice(), ColorRole::Resample)
        };
        let next_dot = plot.draw(figure, panel);
        if let Some(truth) = self.truth {
            draw_truth_line(figure, whole, truth, &format_truth(observed.spec.terms(), truth, &model.format));
        }
        // Near the edge, a line of full height would cross the names of the rows.
        draw_zero_line(figure, if domain.padded(-0.2).contains(0.0) { whole } else { panel }, &observed.spec);
        (panel, next_dot)
    }

    /// Draws the chosen interval's band and the rows. Returns the panel above the rows, and that interval.
    fn draw_intervals(
        &self,
        figure: &mut Figure,
        whole: Panel,
        row_height: f64,
        model: &Model,
    ) -> (Panel, Option<Span>) {
        let (observed, em) = (&self.observed, figure.em);
        let height = (row_height * model.intervals.len() as f64 + 0.3 * em).min(0.72 * whole.rect.height());
        let [panel, rows_panel] = whole.split_bottom(height);
        let bounds @ Bounds { lower, upper, .. } = observed.to_bounds(model.find_interval(self.method));
        if bounds.is_defined() {
            whole.draw_band(figure, lower, upper, ColorRole::Interval.with_opacity(0.11));
            [lower, upper].into_iter().for_each(|x| panel.draw_vline(figure, x, Stroke::new(ColorRole::Interval, 0.8)));
            let label = figure.create_label(&format_level(self.level), ColorRole::Interval).bold().with_background();
            figure.place_label_beside(label, panel.top_at(upper).offset(0.0, 0.55 * em));
        }
        panel.draw_baseline(figure);
        if model.intervals[0].1.is_some() {
            let rows: Vec<_> = model
                .intervals
                .iter()
                .map(|(method, interval)| (format_row_name(*method), observed.to_bounds(interval)))
                .collect();
            let emphasized = model.intervals.iter().position(|(method, _)| *method == self.method);
            IntervalPlot { rows: &rows, emphasized, format: &model.format }
                .draw(figure, rows_panel.inset(0.3 * em, 0.0));
        }
        (panel, bounds.is_defined().then_some(Span { low: lower, high: upper }))
    }
}
