use super::BinomialView;
use crate::report::{TextStyle, ViewReport, apply_style};
use crate::views::Report;
use castnet_figure::number::{format_count, format_fixed, format_significant};
use castnet_stats::Distribution;

impl Report for BinomialView {
    fn report(&self, normal: &Distribution) -> ViewReport {
        let (n, p, mean, sd) = (self.0.n, self.0.p, normal.mean(), normal.sd());
        let (verdict, condition) = match mean.min(n as f64 - mean) >= 10.0 - 1e-9 {
            true => ("can be trusted", "both at least 10"),
            false => ("cannot yet be trusted", "and both should be at least 10"),
        };
        let verdict = apply_style(TextStyle::Strong, verdict);
        let mut report = ViewReport::new(
            format!(
                "With n = {} and p = {p}, the normal curve {verdict} to stand in for the binomial.",
                format_count(n)
            ),
            "A bar for the chance of each number of successes, under a normal curve.",
        );
        let [successes, failures] = [mean, n as f64 - mean].map(|count| format_significant(count, 8));
        report.detail =
            format!("The expected successes are {successes} and the expected failures {failures}, {condition}.");
        report.notes.push(format!(
            "The curve has the binomial's mean, {successes}, and its standard deviation, √(np(1 − p)) = {}.",
            format_significant(sd, 4)
        ));
        report.add_row(&["Successes", "Binomial", "Normal curve"]);
        let likely = (mean - 3.0 * sd).max(0.0) as usize..=((mean + 3.0 * sd).ceil() as usize).min(n);
        for k in likely.step_by(1 + sd as usize / 5) {
            let [exact, approximate] =
                [self.0.to_distribution(), *normal].map(|distribution| format_fixed(distribution.density(k as f64), 4));
            report.add_row(&[&format_count(k), &exact, &approximate]);
        }
        report
    }
}
