use super::FiveSamplesView;
use crate::report::{TextStyle, Variable, ViewReport, apply_style};
use crate::views::Report;
use crate::views::why::comparison::{ComparisonModel, Simulated};

/// Each distribution with its name.
pub fn list_rows(model: &ComparisonModel) -> Vec<(String, &Simulated)> {
    let names = (1..).map(|number| format!("Bootstrap of sample {number}"));
    [("Sampling distribution".into(), &model.sampling)].into_iter().chain(names.zip(&model.bootstraps)).collect()
}

impl Report for FiveSamplesView {
    fn report(&self, model: &ComparisonModel) -> ViewReport {
        let (sampling, rows) = (self.comparison.sampling(), list_rows(model));
        let mut report = ViewReport::new(
            "Each sample's bootstrap distribution is centred on its own estimate, wherever the truth may be.",
            "The sampling distribution above five bootstrap distributions, one from each of five samples.",
        );
        if rows.iter().all(|(_, distribution)| distribution.se.is_finite()) {
            let [min, max] = [f64::min, f64::max]
                .map(|select| model.bootstraps.iter().map(|bootstrap| bootstrap.se).fold(f64::NAN, select));
            let format = model.format.distinguish([(min, max)]);
            let (errors, true_se) = (
                Variable::range("errors", min, max, &format),
                Variable::quantity("true-se", model.sampling.se, &format),
            );
            let predicate = match format.are_distinct(min, max) {
                true => format!("run from {}", apply_style(TextStyle::Resample, &errors.text)),
                false => format!("are all {}", apply_style(TextStyle::Resample, &format.format_with_unit(min))),
            };
            report.detail =
                format!("Their SEs {predicate}; the true SE is {}.", apply_style(TextStyle::Sample, &true_se.text));
            report.variables = vec![errors, true_se, Variable::quantity("truth", sampling.truth(), &format)];
        }
        report.add_row(&["Distribution", "Centre", "Standard error"]);
        for (name, distribution) in rows {
            let format_cell =
                |value: f64| if value.is_nan() { String::new() } else { model.format.format_with_unit(value) };
            report.add_row(&[&name, &format_cell(distribution.center), &format_cell(distribution.se)]);
        }
        report.add_remarks(sampling.spec.terms(), sampling.list_remarks());
        report
    }
}
