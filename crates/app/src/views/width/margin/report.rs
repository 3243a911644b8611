use super::{MarginView, Model, REFERENCE_N};
use crate::report::{TextStyle, Variable, ViewReport, apply_style};
use crate::views::Report;
use crate::views::notice::Notice;
use castnet_figure::number::{format_count, format_significant};

impl Report for MarginView {
    fn report(&self, model: &Option<Model>) -> ViewReport {
        let Some(model) = model else { return Notice::Simulating.report(&()) };
        let terms = self.reference.spec.terms();
        let description =
            "A curve of the margin of error, which falls steeply at first and then ever more slowly as n grows.";
        let (sentence, detail) = self.format_result(model);
        let mut report = ViewReport { detail, ..ViewReport::new(sentence, description) };
        report.notes.push(format!(
            "The margin is z* × SE for {}, and the SE shrinks as 1/√n. Draws are taken as independent.",
            terms.format_parameter()
        ));
        report.add_remarks(terms, self.reference.spec.source.find_remark());
        report.warnings.extend(self.format_population_warning(model));
        if self.reference.sampler.standard_error().is_none() {
            report.warnings.push(format!(
                "No formula gives this SE. It was simulated at n = {REFERENCE_N}, so it is a rough guide for small \
                 samples."
            ));
        }
        let [margin, halved] = [self.n, 4 * self.n].map(|size| model.compute_margin(size as f64));
        report.variables = vec![
            Variable::count("n", self.n),
            Variable::level(self.level),
            Variable::number("margin", margin, self.format_margin(margin)),
            Variable::count("quadruple", 4 * self.n),
            Variable::number("halved", halved, self.format_margin(halved)),
        ];
        report
            .variables
            .extend(model.plan.map(|(_, size)| Variable::number("needed", size, format_significant(size, 12))));
        report.add_row(&["n", "Margin of error", "Width"]);
        for &(size, _) in &model.sizes {
            let margin = model.compute_margin(size as f64);
            let width = terms.create_number_format(margin, 0.0).format_with_unit(2.0 * margin);
            report.add_row(&[&format_count(size), &self.format_margin(margin), &width]);
        }
        report
    }
}

impl MarginView {
    pub(super) fn format_margin(&self, margin: f64) -> String {
        format!("± {}", self.reference.spec.terms().create_number_format(margin, 0.0).format_with_unit(margin))
    }

    /// The sentence and the detail.
    fn format_result(&self, model: &Model) -> (String, String) {
        let terms = self.reference.spec.terms();
        if model.unit_error == 0.0 {
            let statistic = terms.format_statistic();
            return (
                format!("The {statistic} is the same in every sample, so there is no margin of error to shrink."),
                String::new(),
            );
        }
        let [margin, quartered] =
            [self.n, 16 * self.n].map(|size| self.format_margin(model.compute_margin(size as f64)));
        let (individuals, margin) = (terms.format_individuals(self.n), apply_style(TextStyle::Interval, &margin));
        let sentence = format!(
            "With {individuals}, the margin of error is {margin}. It takes {} to halve it.",
            format_count(4 * self.n)
        );
        let detail = match model.plan {
            Some((margin, size)) => {
                let size = apply_style(TextStyle::Strong, &format!("n = {}", format_significant(size, 12)));
                format!("For a margin of ± {}, you need {size}.", format_significant(margin, 8))
            }
            None => format!("With {}, the interval is a quarter as wide: {quartered}.", format_count(16 * self.n)),
        };
        (sentence, detail)
    }

    /// For a size that exceeds a tenth of a finite population.
    fn format_population_warning(&self, model: &Model) -> Option<String> {
        let max_size = model.plan.map_or(16.0 * self.n as f64, |(_, size)| size);
        let population_size = self.reference.finite_size().filter(|&size| 10.0 * max_size > size as f64)?;
        let population = self.reference.spec.terms().format_individuals(population_size);
        Some(match model.plan {
            Some((_, size)) => {
                let corrected = (size / (1.0 + (size - 1.0) / population_size as f64)).ceil() as usize;
                format!("There are only {population}. If none is put back, n = {} is enough.", format_count(corrected))
            }
            None => format!(
                "There are only {population}. Samples this large put each one back; without that, the margin falls \
                 faster."
            ),
        })
    }
}
