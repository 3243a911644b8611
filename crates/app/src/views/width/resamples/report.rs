use super::{Bundle, DEFAULT_REPS, Model, REPETITION_COUNT, ResamplesView};
use crate::analysis::ObservedSample;
use crate::report::{TextStyle, Variable, ViewReport, apply_style, format_counted, format_level, join_list};
use crate::views::Report;
use castnet_figure::number::format_count;
use castnet_stats::Method;

pub fn format_size(n: usize) -> String {
    format!("n = {}", format_count(n))
}

pub fn format_reps(reps: usize) -> String {
    format_counted(reps, "resample")
}

fn format_conclusion(caveat: &str) -> String {
    let (sample, resamples) = (apply_style(TextStyle::Sample, "sample"), apply_style(TextStyle::Resample, "resamples"));
    format!("A larger {sample} narrows the interval{caveat}. More {resamples} only steady its ends.")
}

/// The counts and the mean widths of the first and the last bundle, once both are ready.
fn find_extremes(bundles: &[Bundle]) -> Option<([usize; 2], [f64; 2])> {
    let [first, .., last] = bundles else { return None };
    Some(([first.count, last.count], [first.compute_mean_width()?, last.compute_mean_width()?]))
}

impl Report for ResamplesView {
    fn report(&self, model: &Model) -> ViewReport {
        let level = format_level(self.level);
        let mut report = ViewReport::new(
            format_conclusion(""),
            "Bundles of intervals: on one side they narrow as n grows; on the other they keep their width and line up \
             as resamples grow.",
        );
        report.notes.push(format!(
            "Each bundle is one {level} percentile interval, made {REPETITION_COUNT} times with fresh resamples."
        ));
        report.add_row(&["Bundle", "Mean width"]);
        let by_size = model.by_size.iter().map(|bundle| (format_size(bundle.count), bundle));
        for (name, bundle) in by_size.chain(model.by_reps.iter().map(|bundle| (format_reps(bundle.count), bundle))) {
            if let Some(width) = bundle.compute_mean_width() {
                report.add_row(&[&name, &model.format.format_with_unit(width)]);
            }
        }
        describe_changes(&mut report, model);
        let fails = |resized: &&ObservedSample| {
            resized.create_claim_rule().check_method(Method::Percentile, DEFAULT_REPS).is_err()
        };
        let failing_sizes =
            join_list(self.resized.iter().filter(fails).map(|resized| format_count(resized.n())), "and");
        if !failing_sizes.is_empty() {
            report.warnings.push(format!(
                "At n = {failing_sizes}, the percentile method does not keep its {level}: compare those widths, but \
                 claim no confidence."
            ));
        }
        report.add_remarks(self.observed.spec.terms(), self.observed.list_remarks());
        report
    }
}

fn describe_changes(report: &mut ViewReport, model: &Model) -> Option<()> {
    let ((sizes, [small, large]), (reps, [few, many])) =
        (find_extremes(&model.by_size)?, find_extremes(&model.by_reps)?);
    let format = model.format.distinguish([(small, large)]);
    if format.round(large) >= format.round(small) {
        report.sentence = format_conclusion(" on average, though not this time");
        report
            .notes
            .insert(0, "A small sample often lacks the extreme values, and then its interval is too narrow.".into());
    }
    let (by_size, by_reps) =
        (Variable::range("by-n", small, large, &format), Variable::range("by-reps", few, many, &format));
    let ([min_size, max_size], [min_reps, max_reps]) = (sizes.map(format_size), reps.map(format_reps));
    report.detail = format!(
        "From {min_size} to {max_size}, the width goes from {}. From {min_reps} to {max_reps}, it goes from {}.",
        by_size.text, by_reps.text
    );
    report.variables.extend([by_size, by_reps]);
    Some(())
}
