use super::{Comparison, ComparisonModel};
use crate::report::{TextStyle, Variable, ViewReport, apply_style};

impl Comparison {
    /// Compares the first bootstrap distribution with the sampling distribution.
    pub fn report(&self, model: &ComparisonModel, description: &str) -> ViewReport {
        let (observed, format, center_format) = (&self.observed, &model.format, self.refine_format(&model.format));
        let truth = Variable::quantity("truth", self.sampling().truth(), &center_format);
        let estimate = Variable::quantity("estimate", observed.sample.estimate(), &center_format);
        let mut report = ViewReport::new(
            "We cannot sample the population again and again, so the sample stands in for it.",
            description,
        );
        report.variables = vec![Variable::count("n", observed.n()), truth.clone(), estimate.clone()];
        report.add_row(&["Distribution", "Centre", "Standard error"]);
        report.add_remarks(observed.spec.terms(), observed.list_remarks());
        let (sampling, bootstrap) = (&model.sampling, &model.bootstraps[0]);
        if sampling.shown.sorted().len().min(bootstrap.shown.sorted().len()) < 2 {
            return report;
        }
        let true_se = Variable::quantity("true-se", sampling.se, format);
        let bootstrap_se = Variable::quantity("bootstrap-se", bootstrap.se, format);
        let is_similar = true_se.text == bootstrap_se.text || (bootstrap.se / sampling.se).ln().abs() < 0.2;
        report.sentence = format!(
            "The two worlds have {}: the true SE is {} and the bootstrap SE is {}.",
            if is_similar { "nearly the same spread" } else { "rather different spreads this time" },
            apply_style(TextStyle::Sample, &true_se.text),
            apply_style(TextStyle::Resample, &bootstrap_se.text)
        );
        let relation = match estimate.text == truth.text {
            true => "which this time equals the truth".into(),
            false => format!("and not around the truth, {}", apply_style(TextStyle::Truth, &truth.text)),
        };
        report.detail = format!(
            "Resamples gather around the estimate, {}, {relation}.",
            apply_style(TextStyle::Sample, &estimate.text)
        );
        let center = Variable::quantity("centre", bootstrap.shown.mean(), format);
        report.add_row(&["Sampling", &format.format_with_unit(sampling.shown.mean()), &true_se.text]);
        report.add_row(&["Bootstrap", &center.text, &bootstrap_se.text]);
        report.variables.extend([true_se, bootstrap_se, center]);
        report
    }
}
