use super::CopiesView;
use crate::report::{NumberFormat, TextStyle, Variable, ViewReport, apply_style};
use crate::views::Report;

impl Report for CopiesView {
    fn report(&self, format: &NumberFormat) -> ViewReport {
        let (observed, terms) = (&self.observed, self.observed.spec.terms());
        let population = apply_style(TextStyle::Truth, "population");
        let individuals = apply_style(TextStyle::Sample, &terms.format_individuals(observed.n()));
        let mut report = ViewReport::new(
            format!("Our best guess at the {population} is a great many copies of these {individuals}."),
            "The sample, above rows of small copies of it.",
        );
        report.detail =
            "Drawing from all those copies is the same as drawing from the sample and putting back each time.".into();
        let (n, estimate) =
            (Variable::count("n", observed.n()), Variable::quantity("estimate", observed.sample.estimate(), format));
        report.add_row(&["Data", "Size", &terms.format_axis_title()]);
        report.add_row(&["Sample", &n.text, &estimate.text]);
        report.variables = vec![n, estimate];
        report.add_remarks(terms, observed.list_remarks());
        report
    }
}
