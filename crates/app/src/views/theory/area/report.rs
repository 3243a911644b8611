use super::{AreaView, Family, Model};
use crate::report::{NumberFormat, TextStyle, Variable, ViewReport, apply_style, capitalize, format_area};
use crate::views::Report;
use crate::views::theory::{Binomial, STANDARD_NORMAL};
use castnet_figure::number::{compute_exponent, format_count, format_fixed, format_significant};

impl Family {
    pub(super) fn format_name(self) -> String {
        let format = |value| format_significant(value, 8);
        match self {
            Family::Normal(STANDARD_NORMAL) => "standard normal distribution".into(),
            Family::Normal(normal) => {
                format!("normal distribution with μ = {} and σ = {}", format(normal.mean()), format(normal.sd()))
            }
            Family::T(df) => format!("t distribution with df = {}", format(df)),
            Family::ChiSquare(df) => format!("chi-square distribution with df = {}", format(df)),
            Family::Binomial(Binomial { n, p }) => {
                format!("binomial distribution with n = {} and p = {p}", format_count(n))
            }
        }
    }

    pub(super) fn symbol(self) -> &'static str {
        match self {
            Family::Normal(STANDARD_NORMAL) => "z",
            Family::Normal(_) => "x",
            Family::T(_) => "t",
            Family::ChiSquare(_) => "χ²",
            Family::Binomial(_) => "Successes",
        }
    }
}

impl AreaView {
    pub(super) fn format_bound(&self, model: &Model, x: f64) -> String {
        if self.family.is_discrete() {
            return format_significant(x, 8);
        }
        let decimals = (3 - compute_exponent(model.domain.width() / 8.0).min(3)).max(2 - compute_exponent(x).max(-8));
        NumberFormat::new(decimals).distinguish([self.bounds.into()]).format(x)
    }
}

impl Report for AreaView {
    fn report(&self, model: &Model) -> ViewReport {
        let (name, area, [from, to]) = (self.family.format_name(), format_area(self.areas[1]), self.bounds);
        let [lower, upper] = self.bounds.map(|bound| self.format_bound(model, bound));
        let inclusive = if self.family.is_discrete() { "at or " } else { "" };
        let region = match (from.is_finite(), to.is_finite()) {
            (true, true) if self.family.is_discrete() => format!("from {lower} to {upper}"),
            (true, true) => format!("between {lower} and {upper}"),
            (true, false) => format!("{inclusive}above {lower}"),
            (false, _) => format!("{inclusive}below {upper}"),
        };
        let [subject, region] = [capitalize(&area), region].map(|text| apply_style(TextStyle::Interval, &text));
        let mut report = ViewReport::new(
            format!("{subject} of the {name} lies {region}."),
            format!("The graph of the {name}, with one area shaded."),
        );
        report.detail = "Drag a bound to get the area, or type an area to get the bounds.".into();
        if matches!(self.family, Family::Normal(STANDARD_NORMAL) | Family::T(_)) && (from + to).abs() < 1e-9 {
            report
                .notes
                .push(format!("So the multiplier for {area} confidence is {}* = {upper}.", self.family.symbol()));
        }
        if self.family.is_discrete() {
            report.notes.push("Counts come in whole steps, so a typed area can seldom be met exactly.".into());
        }
        report.variables = vec![
            Variable::number("area", self.areas[1], area),
            Variable::number("lower", from, lower),
            Variable::number("upper", to, upper),
        ];
        report.add_row(&["Part", "Area"]);
        for (part, area) in ["To the left", "Shaded", "To the right"].into_iter().zip(self.areas) {
            report.add_row(&[part, &format_fixed(area, 6)]);
        }
        report
    }
}
