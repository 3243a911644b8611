use super::compute::Model;
use super::{LastPanel, MIN_SAMPLE_COUNT, SamplingView};
use crate::analysis::SamplingModel;
use crate::report::{
    NumberFormat, Records, TextStyle, Variable, ViewReport, apply_style, capitalize, format_counted,
    format_proportion_error,
};
use crate::simulation::{Phase, Playhead};
use crate::views::Report;
use castnet_figure::number::format_count;
use castnet_stats::Stat;

impl Report for SamplingView {
    fn report(&self, model: &Model) -> ViewReport {
        let (Model { shown, format, sample, .. }, sampling, terms) =
            (model, &self.sampling, self.sampling.spec.terms());
        let mut report = self.describe_distribution(model);
        if shown.undefined() > 0 {
            let (statistic, samples) = (terms.format_statistic(), format_counted(shown.undefined(), "sample"));
            report
                .warnings
                .push(format!("The {statistic} is undefined in {samples}, which the distribution leaves out."));
        }
        report.notes.extend(self.format_theory_note(format).filter(|_| self.is_revealed));
        report.add_remarks(terms, sampling.list_remarks());
        report.variables.extend([
            Variable::count("n", sampling.n),
            Variable::count("samples", shown.count()),
            Variable::quantity("truth", sampling.truth(), format),
            Variable::quantity("se", shown.sd(), format),
            Variable::quantity("centre", shown.mean(), format),
        ]);
        report.variables.extend(sampling.sampler.standard_error().map(|se| Variable::quantity("true-se", se, format)));
        report.variables.extend(sampling.sigma().map(|sigma| Variable::quantity("sigma", sigma, format)));
        if self.last_panel == LastPanel::Population {
            return report;
        }
        if let Some(estimate) = sample.estimate {
            report.variables.push(Variable::quantity("estimate", estimate, format));
            if let Some(number) = self.selected.filter(|&number| number == sample.playhead.current) {
                report.describe_selection(
                    "Sample",
                    number,
                    terms.estimate_symbol(),
                    &format.format_with_unit(estimate),
                );
            }
        }
        let columns = vec!["sample".into(), terms.format_axis_title()];
        report.records = Some(Records { columns, values: model.estimates.clone(), row_count: shown.count() });
        report.narration = format_narration(sampling, sample.playhead, "joins the distribution");
        report
    }
}

/// `outcome` says what becomes of the estimate.
pub fn format_narration(sampling: &SamplingModel, playhead: Playhead, outcome: &str) -> Option<String> {
    let terms = sampling.spec.terms();
    Some(match playhead.narrated_phase()? {
        Phase::Select(_) => {
            let (sample, individuals) =
                (apply_style(TextStyle::Sample, "sample"), terms.format_individuals(sampling.n));
            format!("We take a {sample} of {individuals} at random from the population.")
        }
        Phase::Reduce(_) => format!("The whole sample comes down to one number, its {}.", terms.format_statistic()),
        Phase::Append(_) => format!("That estimate {outcome}."),
    })
}

impl SamplingView {
    fn describe_distribution(&self, Model { shown, format, .. }: &Model) -> ViewReport {
        let (sampling, terms) = (&self.sampling, self.sampling.spec.terms());
        let (individuals, statistic) = (terms.format_individuals(sampling.n), terms.format_statistic());
        let truth = match self.is_revealed {
            true => apply_style(TextStyle::Truth, &format.format_with_unit(sampling.truth())),
            false => "hidden".into(),
        };
        let estimate_count = if self.last_panel == LastPanel::Distribution { shown.sorted().len() } else { 0 };
        let sentence = if estimate_count >= MIN_SAMPLE_COUNT {
            let se = apply_style(TextStyle::Sample, &format.format_with_unit(shown.sd()));
            format!("In samples of {individuals}, the {statistic} varies with a standard error of {se}.")
        } else {
            let parameter = capitalize(&terms.format_parameter());
            format!("{parameter} is {truth}. Each sample of {individuals} gives its own estimate of it.")
        };
        let description = format!(
            "The population, one sample of {individuals}, and a distribution with one dot for the {statistic} of each \
             sample."
        );
        let mut report = ViewReport::new(sentence, description);
        if estimate_count >= 2 {
            let (samples, mean) = (format_counted(shown.count(), "sample"), format.format_with_unit(shown.mean()));
            report.detail = format!("The estimates from {samples} centre on {mean}; the true value is {truth}.");
            report.add_percentile_rows(shown, format);
        }
        report
    }

    /// The operands get enough digits for the printed arithmetic to hold.
    fn format_theory_note(&self, format: &NumberFormat) -> Option<String> {
        let (sampling, result) = (&self.sampling, format.with_extra_decimal());
        let se = sampling.sampler.standard_error()?;
        let (root_n, sigma) = ((sampling.n as f64).sqrt(), sampling.population().sd());
        let independent_se = sigma / root_n;
        let formula = match sampling.spec.stat {
            Stat::Mean => {
                let operand =
                    format.refine_until(|format| !result.are_distinct(format.round(sigma) / root_n, independent_se));
                format!("σ/√n = {}/√{}", operand.format(sigma), format_count(sampling.n))
            }
            Stat::Proportion => format_proportion_error("p", sampling.truth(), sampling.n, &result),
            _ => return Some(format!("Theory gives a standard error of {}.", result.format_with_unit(se))),
        };
        let mut note = format!("Theory: {formula} = {}.", result.format_with_unit(independent_se));
        if sampling.finite_size().is_some() && result.are_distinct(independent_se, se) {
            let factor = se / independent_se;
            let is_exact =
                |format: &NumberFormat| !result.are_distinct(format.round(factor) * result.round(independent_se), se);
            let (factor, se) =
                (NumberFormat::new(3).refine_until(is_exact).format(factor), result.format_with_unit(se));
            note += &format!(" Nothing is put back, so the finite-population factor {factor} makes it {se}.");
        }
        Some(note)
    }
}
