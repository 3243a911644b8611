use super::{Model, SweepView};
use crate::report::{TextStyle, ViewReport, apply_style, format_counted, format_level, format_rate, join_list};
use crate::views::Report;
use castnet_figure::number::{format_count, format_percent};

impl Report for SweepView {
    fn report(&self, model: &Model) -> ViewReport {
        let mut report = ViewReport::new(
            "The methods are racing on the same samples, at one size after another.",
            "Two charts of the miss rate against the sample size, one for each side, with a line for each method.",
        );
        let samples = format_counted(self.sample_count, "sample");
        report.notes.push(format!(
            "Each point rests on {samples}. The grey band is the aim, give or take two simulation errors."
        ));
        report.add_row(&["n", "Method", "Too low", "Too high"]);
        for size in &model.sizes {
            for (method, rates) in self.methods.iter().zip(&size.miss_rates) {
                let [below, above] = rates.map(|rate| format_percent(rate, 2));
                report.add_row(&[&format_count(size.n), method.label(), &below, &above]);
            }
        }
        if let (Some(ranking), [first, .., last]) = (&model.ranking, &model.sizes[..]) {
            let name = apply_style(TextStyle::Interval, self.methods[ranking.best_index].label());
            let verb = if self.methods.len() == 1 { "aimed at" } else { "stayed closest to" };
            let (first, last, target) = (format_count(first.n), format_count(last.n), format_level(self.target_rate()));
            report.sentence = format!("From n = {first} to {last}, {name} {verb} missing {target} on each side.");
            let tied = join_list(ranking.tied.iter().map(|method| method.label()), "and");
            report.detail = match tied.is_empty() {
                true => format!("On average it was {} off.", format_rate(ranking.distance, 1)),
                false => format!("Its lead over {tied} is within simulation error."),
            };
        }
        let (largest, _) = &self.runs[self.runs.len() - 1];
        report.add_remarks(largest.spec.terms(), largest.list_coverage_remarks());
        report
    }
}
