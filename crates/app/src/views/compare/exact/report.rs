use super::{Curve, ExactView};
use crate::report::{TextStyle, Variable, ViewReport, apply_style, format_level, format_rate};
use crate::views::Report;
use castnet_figure::number::{format_count, format_fixed, format_percent, format_significant};

impl Report for ExactView {
    fn report(&self, curves: &Vec<Curve>) -> ViewReport {
        let (n, p, level) = (format_count(self.n), format_significant(self.p, 4), format_level(self.level));
        let (method, coverage) =
            (curves[0].method.label(), apply_style(TextStyle::Interval, &format_rate(curves[0].coverage, 1)));
        let mut report = ViewReport::new(
            format!("With n = {n} and p = {p}, the {level} {method} interval covers {coverage}."),
            "For each method, a saw-toothed line of coverage around the level that it claims.",
        );
        report.notes.push(
            "These are exact sums over the binomial distribution. The teeth are real: successes come in whole numbers, \
             so a larger n can cover less often."
                .into(),
        );
        report.variables =
            vec![Variable::count("n", self.n), Variable::number("p", self.p, p), Variable::level(self.level)];
        report.add_row(&["Method", "Exact coverage here", "Mean distance from the level in the chart"]);
        for Curve { method, coverage, mean_distance, .. } in curves {
            report.add_row(&[method.label(), &format_fixed(*coverage, 5), &format_percent(mean_distance / 100.0, 2)]);
            report.variables.push(Variable::rate(method.name(), *coverage));
        }
        let is_complete = curves.iter().all(|curve| curve.points.len() == self.points.len());
        let best = curves.iter().min_by(|a, b| a.mean_distance.total_cmp(&b.mean_distance));
        if let Some(best) = best.filter(|_| is_complete && curves.len() > 1) {
            report.detail = format!("Across the chart, {} stays closest to {level}.", best.method.label());
        }
        report
    }
}
