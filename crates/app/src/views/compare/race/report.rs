use super::{Model, RaceView};
use crate::report::{
    Records, TextStyle, Variable, ViewReport, apply_style, format_counted, format_level, format_rate, join_list,
};
use crate::views::Report;
use castnet_figure::number::format_percent;

impl Report for RaceView {
    fn report(&self, model: &Model) -> ViewReport {
        let (total, samples) = (model.rows.ready_count, self.format_samples(model));
        let description = "For each method: its coverage, its misses on each side, and its mean width.";
        let mut report = ViewReport::new(self.format_ranking(model), description);
        report.detail = match (total, self.methods.len()) {
            (0, _) => String::new(),
            (_, 1) => format!("It saw {samples}."),
            _ => format!("All methods saw the same {samples}."),
        };
        let [level, tail] = [self.level, (1.0 - self.level) / 2.0].map(format_level);
        report.notes.push(format!(
            "A good method covers {level} and misses {tail} on each side. After that, narrower is better."
        ));
        report.variables =
            vec![Variable::count("n", self.sampling.n), Variable::level(self.level), Variable::count("samples", total)];
        report.add_row(&["Method", "Coverage", "Simulation error", "Too low", "Too high", "Undefined", "Mean width"]);
        for (method, tally) in self.methods.iter().zip(&model.tallies).filter(|_| total > 0) {
            let [coverage, error] = [tally.coverage(), tally.simulation_error()].map(|rate| format_percent(rate, 2));
            let [below, above, undefined] =
                [tally.below, tally.above, tally.undefined].map(|count| format_percent(count as f64 / total as f64, 2));
            let width = model.format.with_extra_decimal().format_with_unit(tally.mean_width());
            report.add_row(&[method.label(), &coverage, &error, &below, &above, &undefined, &width]);
            report.variables.push(Variable::rate(method.name(), tally.coverage()));
            if tally.undefined > 0 {
                let (method, samples) = (method.label(), format_counted(tally.undefined, "sample"));
                report.warnings.push(format!("{method} was undefined for {samples}, which counts as not covering."));
            }
        }
        report.add_remarks(self.sampling.spec.terms(), self.sampling.list_coverage_remarks());
        let bounds =
            self.methods.iter().flat_map(|method| ["lower", "upper"].map(|bound| format!("{} {bound}", method.name())));
        let columns = ["sample".into(), "estimate".into()].into_iter().chain(bounds).collect();
        report.records = Some(Records { columns, values: model.rows.values.clone(), row_count: total });
        report
    }
}

impl RaceView {
    /// "4,000 samples of 20 values".
    pub(super) fn format_samples(&self, model: &Model) -> String {
        let individuals = self.sampling.spec.terms().format_individuals(self.sampling.n);
        format!("{} of {individuals}", format_counted(model.rows.ready_count, "sample"))
    }

    fn format_ranking(&self, model: &Model) -> String {
        let Some(ranking) = &model.ranking else { return "The methods are racing on the same samples.".into() };
        let (rate, level) = (model.tallies[ranking.best_index].coverage(), format_level(self.level));
        let [name, coverage] = [self.methods[ranking.best_index].label(), &format_rate(rate, 1)]
            .map(|text| apply_style(TextStyle::Interval, text));
        if self.methods.len() == 1 {
            return format!("{name} covered {coverage}, against the {level} that it claims.");
        }
        let ties = match ranking.tied.len() {
            0 => String::new(),
            count if count + 1 == self.methods.len() => ", but the differences are all within simulation error".into(),
            _ => {
                let tied = join_list(ranking.tied.iter().map(|method| method.label()), "and");
                format!(", but its lead over {tied} is within simulation error")
            }
        };
        let shortfall = if self.level - rate > 3.0 * ranking.error { " Even the best falls short." } else { "" };
        format!("{name} came closest to {level}, covering {coverage}{ties}.{shortfall}")
    }
}
