use super::compute::Model;
use super::{CoverageView, MAX_ROW_COUNT};
use crate::report::{Records, TextStyle, Variable, ViewReport, apply_style, format_counted, format_level, format_rate};
use crate::simulation::get_interval_row;
use crate::views::Report;
use crate::views::sampling::format_narration;
use castnet_figure::number::format_count;

impl Report for CoverageView {
    fn report(&self, model: &Model) -> ViewReport {
        let (Model { tally, format, playhead, .. }, sampling, terms) =
            (model, &self.sampling, self.sampling.spec.terms());
        let (individuals, level) = (terms.format_individuals(sampling.n), format_level(self.level));
        let mut report = ViewReport::new(
            format!(
                "Each sample of {individuals} will give its own {level} interval for {}.",
                terms.format_parameter()
            ),
            "The latest intervals, one under another, against a line at the true value; and the running share that \
             catch it.",
        );
        report.variables.extend([
            Variable::count("n", sampling.n),
            Variable::count("samples", tally.total()),
            Variable::level(self.level),
            Variable::quantity("truth", sampling.truth(), format),
            Variable::count("covered", model.hit_count),
            Variable::count("missed", tally.total() - model.hit_count),
        ]);
        if tally.total() > 0 {
            self.describe_rate(&mut report, model);
        }
        if tally.undefined > 0 {
            let samples = format_counted(tally.undefined, "sample");
            report
                .warnings
                .push(format!("For {samples} the interval is undefined, which counts as not catching the truth."));
        }
        if let Some(coverage) = model.exact_coverage {
            report.notes.push(format!("With independent draws, the exact coverage is {}.", format_rate(coverage, 1)));
            report.variables.push(Variable::rate("exact", coverage));
        }
        report.add_remarks(terms, sampling.list_coverage_remarks());
        if let Some(bounds) = model.selected {
            let range = format.format_range(bounds.lower, "to", bounds.upper);
            report.prepend_detail(&format!("Sample {} gave the interval {range}.", format_count(playhead.current)));
        }
        self.add_table(&mut report, model);
        report.narration = format_narration(sampling, *playhead, "widens into an interval, and joins the stack");
        let columns = ["sample", "estimate", "lower", "upper"].map(String::from).into();
        report.records = Some(Records { columns, values: model.values.clone(), row_count: playhead.done_count });
        report
    }
}

impl CoverageView {
    fn describe_rate(&self, report: &mut ViewReport, model: &Model) {
        let (Model { tally, format, .. }, sampling, terms) = (model, &self.sampling, self.sampling.spec.terms());
        let predicate = if self.compares_with_zero {
            "left out zero".into()
        } else {
            let truth = apply_style(TextStyle::Truth, &format.format_with_unit(sampling.truth()));
            format!("caught the true {}, {truth}", terms.format_statistic())
        };
        let rate = apply_style(TextStyle::Interval, &format_rate(model.rate, 1));
        let [hits, total, below, above] = [model.hit_count, tally.total(), tally.below, tally.above].map(format_count);
        report.sentence = format!("{rate} of the intervals ({hits} of {total}) {predicate}.");
        let precision = match model.simulation_error {
            Some(error) => format!("Simulation error ± {}", format_rate(error, 1)),
            None => "Too few yet to judge the method".into(),
        };
        let (level, individuals) = (format_level(self.level), terms.format_individuals(sampling.n));
        report.detail = format!("{} intervals at {level}, each from {individuals}. {precision}.", self.method.label());
        report.variables.extend([
            Variable::rate("coverage", model.rate),
            Variable::count("below", tally.below),
            Variable::count("above", tally.above),
            Variable::quantity("width", tally.mean_width(), format),
        ]);
        if !self.compares_with_zero {
            let misses = apply_style(TextStyle::Miss, &format!("{below} too low and {above} too high"));
            report
                .notes
                .push(format!("Misses: {misses}. The mean width is {}.", format.format_with_unit(tally.mean_width())));
        }
    }

    fn add_table(&self, report: &mut ViewReport, model: &Model) {
        let (truth, done_count) = (self.sampling.truth(), model.playhead.done_count);
        report.add_row(&["Sample", "Estimate", "From", "To", "True value", "Catches it"]);
        for index in done_count.saturating_sub(MAX_ROW_COUNT)..done_count {
            let bounds = get_interval_row(&model.values, index);
            let (format, verdict) =
                (self.refine_format(&model.format, bounds), if bounds.contains(truth) { "yes" } else { "no" });
            let [estimate, lower, upper, truth] =
                [bounds.estimate, bounds.lower, bounds.upper, truth].map(|x| format.format(x));
            report.add_row(&[&format_count(index + 1), &estimate, &lower, &upper, &truth, verdict]);
        }
    }
}
