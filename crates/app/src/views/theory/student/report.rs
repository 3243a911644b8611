use super::{Model, StudentView};
use crate::report::{TextStyle, Variable, ViewReport, apply_style, format_level, format_rate};
use crate::views::Report;
use castnet_figure::number::{format_fixed, format_significant};
use castnet_stats::formula;

impl Report for StudentView {
    fn report(&self, &Model { t_star, z_star, ref format }: &Model) -> ViewReport {
        let (df, level) = (format_significant(self.df, 8), format_level(self.level));
        let multiplier = apply_style(TextStyle::Interval, &format!("t* = {}", format.format(t_star)));
        let mut report = ViewReport::new(
            format!("With df = {df}, the {level} multiplier is {multiplier}, against z* = {}.", format.format(z_star)),
            "The t curve over the normal curve, lower in the middle and higher in the tails.",
        );
        report.detail = format!(
            "That is {} wider: the price of estimating σ from the sample. It fades as the sample grows.",
            format_rate(t_star / z_star - 1.0, 1)
        );
        report.variables = vec![
            Variable::number("t-star", t_star, format_fixed(t_star, 3)),
            Variable::number("z-star", z_star, format_fixed(z_star, 3)),
            Variable::number("df", self.df, df),
            Variable::level(self.level),
        ];
        report.add_row(&["Degrees of freedom", "t*"]);
        for df in [1.0, 2.0, 5.0, 10.0, 30.0, 100.0, 1000.0] {
            report.add_row(&[&format_significant(df, 4), &format_fixed(formula::t_star(self.level, df), 3)]);
        }
        report
    }
}
