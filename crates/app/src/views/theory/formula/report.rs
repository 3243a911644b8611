use super::{FormulaView, Model, Summary};
use crate::report::{Bounds, Claim, ClaimText, Variable, ViewReport, format_level, format_proportion_error};
use crate::views::Report;
use castnet_figure::number::{format_count, format_significant};
use castnet_stats::{Distribution, Interval, Method};

impl FormulaView {
    pub(super) fn multiplier_symbol(&self) -> &'static str {
        if self.method == Method::T { "t*" } else { "z*" }
    }

    /// The name and the arithmetic of each step.
    pub(super) fn format_steps(&self, model: &Model) -> [[String; 2]; 5] {
        let (Interval { estimate, lower, upper, .. }, n) = (&self.interval, format_count(self.n));
        let (estimate_step, se_formula) = match self.summary {
            Summary::Mean { sd } => (
                format!("x̄ = {}", format_significant(*estimate, 10)),
                format!(
                    "{}/√n = {}/√{n}",
                    if self.method == Method::Z { "σ" } else { "s" },
                    format_significant(sd, 10)
                ),
            ),
            Summary::Proportion { success_count } => (
                format!("p̂ = {}/{n} = {}", format_count(success_count), format_significant(*estimate, 6)),
                format_proportion_error("p̂", *estimate, self.n, &model.se_format),
            ),
        };
        let (se, multiplier) = (model.se_format.format(model.se), model.multiplier_format.format(model.multiplier));
        let [center, margin] = [*estimate, model.multiplier * model.se].map(|value| model.terms_format.format(value));
        let df = match model.distribution {
            Distribution::T { df } => format!(", df = {}", format_significant(df, 10)),
            _ => String::new(),
        };
        let is_clamped =
            self.method == Method::Wald && (upper - lower) < 2.0 * model.multiplier * model.se * (1.0 - 1e-9);
        let range =
            model.bounds_format.format_range(*lower, "to", *upper) + if is_clamped { " (cut at 0 or 1)" } else { "" };
        [
            ("1. Estimate", estimate_step),
            ("2. Standard error", format!("{se_formula} = {se}")),
            (
                "3. Multiplier",
                format!("{} = {multiplier} ({}{df})", self.multiplier_symbol(), format_level(self.level)),
            ),
            ("4. Margin of error", format!("{multiplier} × {se} = {margin}")),
            ("5. Interval", format!("{center} ± {margin} = {range}")),
        ]
        .map(|(name, arithmetic)| [name.into(), arithmetic])
    }

    fn format_warning(&self, claim: &Claim) -> Option<String> {
        match (self.summary, &self.wilson) {
            (Summary::Mean { .. }, _) if self.n < 30 => {
                Some("With so few values, this holds only if the population is close to normal.".into())
            }
            (_, Some(wilson)) if *claim == Claim::Drawn => {
                let [lower, upper] = [wilson.lower, wilson.upper].map(|bound| format_significant(bound, 3));
                Some(format!(
                    "With fewer than 10 successes or failures, Wilson's interval is safer: {lower} to {upper}."
                ))
            }
            _ => None,
        }
    }
}

impl Report for FormulaView {
    fn report(&self, model: &Model) -> ViewReport {
        let (parameter, statistic) = match self.summary {
            Summary::Mean { .. } => ("the population mean μ".into(), "mean".into()),
            Summary::Proportion { .. } => ("the population proportion p".into(), "proportion".into()),
        };
        let (bounds, format) = (Bounds::from(&self.interval), &model.bounds_format);
        let text = ClaimText {
            claim: &model.claim,
            parameter,
            statistic,
            level: self.level,
            method: self.method,
            bounds,
            format,
        };
        let description = "Five lines of working, the curve that gives the multiplier, and the interval.";
        let mut report = ViewReport::new(text.format_sentence(), description);
        report.detail = "Estimate ± multiplier × standard error.".into();
        report.claim = Some(model.claim.clone());
        report.warnings.extend(self.format_warning(&model.claim));
        report.variables.extend(Variable::bounds(bounds.lower, bounds.upper, format));
        report.variables.extend([
            Variable::quantity("margin", model.multiplier * model.se, &model.terms_format),
            Variable::quantity("se", model.se, &model.se_format),
            Variable::quantity("multiplier", model.multiplier, &model.multiplier_format),
            Variable::level(self.level),
        ]);
        report.add_row(&["Step", "Working"]);
        report.table.extend(self.format_steps(model).map(Vec::from));
        report
    }
}
