use super::{Band, RuleView};
use crate::report::{TextStyle, ViewReport, apply_style};
use crate::views::Report;
use castnet_figure::number::{format_fixed, format_percent, format_significant};
use castnet_stats::formula;

impl Report for RuleView {
    fn report(&self, bands: &[Band; 3]) -> ViewReport {
        let [one, two, three] = bands.map(|band| apply_style(TextStyle::Interval, &format_percent(band.area, 2)));
        let mut report = ViewReport::new(
            format!(
                "Under any normal curve, {one} lies within one standard deviation of the mean, {two} within two and \
                 {three} within three."
            ),
            "A normal curve, shaded out to one, two and three standard deviations.",
        );
        report.detail =
            format!("For exactly 95%, go out {} standard deviations.", format_fixed(formula::z_star(0.95), 3));
        report.add_row(&["Within", "From", "To", "Area"]);
        for &Band { sd_count, from, to, area } in bands {
            let [from, to] = [from, to].map(|bound| format_significant(bound, 8));
            report.add_row(&[&format!("{sd_count}σ"), &from, &to, &format_percent(area, 2)]);
        }
        report
    }
}
