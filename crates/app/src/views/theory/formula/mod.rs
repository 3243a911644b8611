//! A formula interval from summary statistics, worked line by line.

mod draw;
mod report;

use super::STANDARD_NORMAL;
use crate::analysis::{AxisDomain, Catalog, MIN_OUTCOME_COUNT};
use crate::report::{Alert, Claim, NumberFormat, Shortfall};
use crate::settings::{Key, SettingsReader};
use crate::simulation::{JobScheduler, Playhead};
use crate::views::notice::Notice;
use crate::views::{Compute, OpenResult, View};
use castnet_figure::Span;
use castnet_stats::{Distribution, Interval, Method, formula};

#[derive(Clone, Copy)]
enum Summary {
    Mean { sd: f64 },
    Proportion { success_count: usize },
}

struct FormulaView {
    summary: Summary,
    n: usize,
    method: Method,
    level: f64,
    interval: Interval,
    /// For a proportion with few successes or failures.
    wilson: Option<Interval>,
}

/// The formats make every printed product and sum hold.
struct Model {
    /// The distribution that the multiplier comes from.
    distribution: Distribution,
    claim: Claim,
    se: f64,
    multiplier: f64,
    bounds_format: NumberFormat,
    /// For the estimate and the margin.
    terms_format: NumberFormat,
    se_format: NumberFormat,
    multiplier_format: NumberFormat,
}

pub fn open(reader: &mut SettingsReader, _: &Catalog) -> OpenResult {
    reader.featured = &[Key::Topic, Key::Method, Key::Mean, Key::Sd, Key::Successes, Key::N, Key::Level];
    let methods =
        [(Method::T, "Mean, from s (t)"), (Method::Z, "Mean, σ known (z)"), (Method::Wald, "Proportion (Wald)")];
    let method =
        reader.read_enum(Key::Method, "Interval for a", &methods.map(|(method, label)| (method.name(), label, method)));
    let level = reader.read_level();
    let view = if method == Method::Wald { open_proportion(reader, level)? } else { open_mean(reader, method, level) };
    // Summary statistics are typed, and without sliders all of them fit on the screen.
    reader.controls.iter_mut().filter(|control| control.key != Key::Level).for_each(|control| control.stops.clear());
    Ok(view)
}

fn open_mean(reader: &mut SettingsReader, method: Method, level: f64) -> Box<dyn View> {
    let (label, default_sd) = if method == Method::Z { ("Population SD σ", 0.392) } else { ("Sample SD s", 0.3622) };
    let mean = reader.read_number(Key::Mean, "Sample mean x̄", -1e12..=1e12, 3.682, Vec::new());
    let sd = reader.read_number(Key::Sd, label, 1e-9..=1e12, default_sd, Vec::new());
    let n = reader.read_count(Key::N, "Sample size n", 2..=1_000_000_000, 100, 2);
    let interval = if method == Method::Z { formula::z(mean, sd, n, level) } else { formula::t(mean, sd, n, level) };
    Box::new(FormulaView { summary: Summary::Mean { sd }, n, method, level, interval, wilson: None })
}

fn open_proportion(reader: &mut SettingsReader, level: f64) -> OpenResult {
    let n = reader.read_count(Key::N, "Sample size n", 1..=1_000_000_000, 30, 1);
    let success_count = reader.read_count(Key::Successes, "Successes", 0..=1_000_000_000, 21.min(n), 0);
    if success_count > n {
        // Both values are kept, since the user may be about to change the other one.
        reader.alerts.push(Alert::TooManySuccesses { successes: success_count, n });
        return Ok(Box::new(Notice::SampleTooSmall(success_count)));
    }
    let [interval, wilson] =
        [Method::Wald, Method::Wilson].map(|method| formula::proportion(method, success_count, n, level));
    let (summary, wilson) =
        (Summary::Proportion { success_count }, (success_count.min(n - success_count) < 10).then_some(wilson?));
    Ok(Box::new(FormulaView { summary, n, method: Method::Wald, level, interval: interval?, wilson }))
}

impl FormulaView {
    fn assess_claim(&self) -> Claim {
        match (self.summary, &self.wilson) {
            (Summary::Proportion { success_count }, Some(wilson))
                if success_count.min(self.n - success_count) < MIN_OUTCOME_COUNT =>
            {
                let shortfall = if self.interval.degenerate { Shortfall::ZeroWidth } else { Shortfall::FewOutcomes };
                Claim::Fallback { shortfall, method: Method::Wilson, interval: wilson.clone() }
            }
            _ => Claim::Drawn,
        }
    }
}

impl Compute for FormulaView {
    type Model = Model;

    fn compute(&self, _: &mut JobScheduler, _: Playhead) -> Model {
        let distribution =
            if self.method == Method::T { Distribution::T { df: self.n as f64 - 1.0 } } else { STANDARD_NORMAL };
        let (se, multiplier) = (self.interval.se.unwrap_or(0.0), distribution.quantile((1.0 + self.level) / 2.0));
        let (estimate, margin) = (self.interval.estimate, multiplier * se);
        let supported = match &self.wilson {
            Some(wilson) if se == 0.0 => NumberFormat::from_standard_error((wilson.upper - wilson.lower) / 4.0, 0.0),
            _ => NumberFormat::from_standard_error(se, estimate),
        };
        let has_correct_sums = |terms: &NumberFormat, bounds: &NumberFormat| {
            let compute_bound = |sign: f64| terms.round(estimate) + sign * terms.round(margin);
            [-1.0, 1.0].into_iter().all(|sign| !bounds.are_distinct(compute_bound(sign), estimate + sign * margin))
        };
        // For an estimate such as 1/3, sums rarely hold digit for digit. The terms then get the extra decimals.
        let supported = supported.with_integer_precision();
        let mut candidates =
            std::iter::successors(Some(supported.clone()), |format| Some(format.with_extra_decimal())).take(3);
        let bounds_format = candidates.find(|format| has_correct_sums(format, format)).unwrap_or(supported);
        let terms_format = bounds_format.refine_until(|format| has_correct_sums(format, &bounds_format));
        let has_correct_product = |multiplier: f64, se: f64| !terms_format.are_distinct(multiplier * se, margin);
        let se_format =
            terms_format.with_extra_decimal().refine_until(|format| has_correct_product(multiplier, format.round(se)));
        let multiplier_format = NumberFormat::new(3)
            .refine_until(|format| has_correct_product(format.round(multiplier), se_format.round(se)));
        Model {
            distribution,
            claim: self.assess_claim(),
            se,
            multiplier,
            bounds_format,
            terms_format,
            se_format,
            multiplier_format,
        }
    }

    fn get_domain(&self, model: &Model) -> Option<AxisDomain> {
        Some(AxisDomain::new(Span::from_center(self.interval.estimate, 5.0 * model.se)))
    }
}
