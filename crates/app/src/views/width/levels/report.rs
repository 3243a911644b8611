use super::{LevelsView, Model, NESTED_LEVELS};
use crate::analysis::check_bounds;
use crate::report::{Bounds, ClaimText, NumberFormat, TextStyle, Variable, ViewReport, apply_style, format_level};
use crate::views::Report;

impl Report for LevelsView {
    fn report(&self, model: &Model) -> ViewReport {
        let (observed, terms, format) = (&self.observed, self.observed.spec.terms(), &model.format);
        let (bounds, estimate) = (observed.to_bounds(&model.interval), observed.sample.estimate());
        let mut report = ViewReport::new(
            terms.format_estimate_sentence(observed.n(), estimate, format),
            "A hill of plausibility over the possible values, and below it the 80, 90, 95 and 99% intervals.",
        );
        if let (Some(interval), Some(claim)) = (&model.interval, &model.claim) {
            let (parameter, statistic) = (terms.format_parameter(), terms.format_statistic());
            let text =
                ClaimText { claim, parameter, statistic, level: self.level, method: self.method, bounds, format };
            report.claim = Some(claim.clone());
            match check_bounds(interval) {
                Ok(_) => describe_widths(&mut report, model, &text),
                Err(_) => report.sentence = text.format_sentence(),
            }
            match interval {
                Ok(interval) => report.warnings = interval.notes.clone(),
                Err(error) => report.detail = error.to_string(),
            }
        }
        report.add_remarks(terms, observed.list_remarks());
        report.variables.extend([
            Variable::count("n", observed.n()),
            Variable::level(self.level),
            Variable::quantity("estimate", estimate, format),
            Variable::number("width", bounds.upper - bounds.lower, format_width(bounds, format)),
        ]);
        report.variables.extend(Variable::bounds(bounds.lower, bounds.upper, format));
        report.add_row(&["Level", "From", "To", "Width"]);
        for (bounds, (level, name)) in
            model.nested.into_iter().zip(NESTED_LEVELS).filter(|(bounds, _)| !bounds.estimate.is_nan())
        {
            let Bounds { lower, upper, .. } = bounds;
            report.add_row(&[
                &format_level(level),
                &format.format(lower),
                &format.format(upper),
                &format_width(bounds, format),
            ]);
            report.variables.push(Variable::range(name, lower, upper, format));
        }
        report
    }
}

fn format_width(bounds: Bounds, format: &NumberFormat) -> String {
    format.format_with_unit(format.round_width(bounds.lower, bounds.upper))
}

fn describe_widths(report: &mut ViewReport, model: &Model, text: &ClaimText) {
    let (level, width) = (format_level(text.level), format_width(text.bounds, text.format));
    let range = apply_style(TextStyle::Interval, &text.format.format_range(text.bounds.lower, "to", text.bounds.upper));
    report.sentence = if text.has_claimed_bounds() {
        format!("At {level}, the interval runs from {range}: it is {width} wide.")
    } else {
        let (method, shortfall, outcome) =
            (text.method.descriptor().inline_label, text.format_shortfall(), text.format_outcome());
        format!("At {level}, the {method} interval runs from {range}: it is {width} wide, and {shortfall}. {outcome}")
    };
    let [narrowest, .., widest] = model.nested;
    report.detail = match [narrowest, widest].map(|bounds| format_width(bounds, text.format)) {
        _ if (widest.upper - widest.lower).is_infinite() => "At 99% it is unbounded.".into(),
        [narrow, wide] if narrow == wide => {
            format!("The resamples take so few values that it is {wide} wide at both 80% and 99%.")
        }
        [narrow, wide] => format!("The width grows from {narrow} at 80% to {wide} at 99%."),
    };
    report.notes.push(
        "There is no cliff at the ends. A value just outside is only a little less plausible than one just inside."
            .into(),
    );
}
