use super::{EmpiricalView, Model};
use crate::report::{TextStyle, Variable, ViewReport, apply_style, format_quantity};
use crate::views::Report;
use castnet_figure::number::{format_percent, format_significant};

impl Report for EmpiricalView {
    fn report(&self, model: &Model) -> ViewReport {
        let (sampling, terms, gap) = (&self.sampling, self.sampling.spec.terms(), format_significant(model.max_gap, 2));
        let sentence = format!(
            "With {}, the {} follows the {} to within about {}.",
            terms.format_individuals(sampling.n),
            apply_style(TextStyle::Sample, "sample"),
            apply_style(TextStyle::Truth, "population"),
            format_quantity(&gap, "percentage point")
        );
        let mut report =
            ViewReport::new(sentence, "The sample's shares against the population's, value by value and added up.");
        let limit = match sampling.is_biased() {
            true => "The sampling is biased, so no n will close it.",
            false => "Raise n and it closes, which is why a sample can stand in for its population.",
        };
        report.detail = format!("That is the widest gap between the two staircases. {limit}");
        report.variables = vec![Variable::count("n", sampling.n), Variable::number("gap", model.max_gap, gap)];
        report.add_row(&[&terms.labels.format_variable_title(), "Sample", "Population"]);
        for (bin, y) in model.per_bin.iter().enumerate() {
            let [sample, population] = [y.sample, y.population].map(|percentage| format_percent(percentage / 100.0, 1));
            report.add_row(&[&format_significant(model.bins.get_center(bin), 6), &sample, &population]);
        }
        report.add_remarks(terms, sampling.list_remarks());
        report
    }
}
