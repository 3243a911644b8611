use super::CurvesView;
use crate::report::{TextStyle, ViewReport, apply_style};
use crate::views::Report;
use crate::views::theory::format_parameters;
use castnet_figure::number::format_significant;
use castnet_stats::Distribution;

impl Report for CurvesView {
    fn report(&self, curves: &[Distribution; 3]) -> ViewReport {
        let [mean, sd] =
            [self.0.mean(), self.0.sd()].map(|value| apply_style(TextStyle::Truth, &format_significant(value, 8)));
        let mut report = ViewReport::new(
            format!(
                "The mean, {mean}, says where a normal curve stands. The standard deviation, {sd}, says how far it \
                 spreads."
            ),
            "Three normal curves on one axis, one of which follows the controls.",
        );
        report.detail = "A wider curve is lower, because its area stays 1.".into();
        report.add_row(&["Curve", "Height of its peak"]);
        for &normal in curves {
            report.add_row(&[&format_parameters(normal), &format_significant(normal.density(normal.mean()), 3)]);
        }
        report
    }
}
