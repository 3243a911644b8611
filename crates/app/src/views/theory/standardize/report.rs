use super::{Model, StandardizeView};
use crate::report::{TextStyle, Variable, ViewReport, apply_style, format_area, format_quantity};
use crate::views::Report;
use castnet_figure::number::format_significant;

impl Report for StandardizeView {
    fn report(&self, &Model { z, left_area }: &Model) -> ViewReport {
        let (x, z_text, area) = (format_significant(self.x, 8), format_significant(z, 4), format_area(left_area));
        let distance = format_quantity(&format_significant(z.abs(), 4), "standard deviation");
        let position = match z {
            0.0 => "at".into(),
            ..0.0 => format!("{distance} below"),
            _ => format!("{distance} above"),
        };
        let mut report = ViewReport::new(
            format!(
                "x = {x} is {position} the mean, so {}.",
                apply_style(TextStyle::Interval, &format!("z = {z_text}"))
            ),
            "A normal curve above the standard one, with x joined to its z.",
        );
        report.detail = format!("z = (x − μ)/σ. On both curves, {area} of the area lies to the left.");
        report.add_row(&["x", "z", "Area to the left"]);
        report.add_row(&[&x, &format_significant(z, 6), &area]);
        report.variables = vec![Variable::number("z", z, z_text), Variable::number("area", left_area, area)];
        report
    }
}
