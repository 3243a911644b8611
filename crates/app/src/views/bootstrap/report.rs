use super::compute::{Model, NonNormality};
use super::{BootstrapView, LastPanel};
use crate::analysis::{MIN_INTERVAL_REPS, Origin, check_bounds};
use crate::report::{
    Bounds, Claim, ClaimText, Records, TextStyle, Value, Variable, ViewReport, apply_style, format_counted,
    format_level, join_list,
};
use crate::simulation::Phase;
use crate::views::Report;
use castnet_figure::number::format_count;
use castnet_stats::{Interval, Method, Scheme, Stat};

pub fn format_row_name(method: Method) -> String {
    if method.descriptor().is_formula { format!("Theory: {}", method.label()) } else { method.label().into() }
}

impl Report for BootstrapView {
    fn report(&self, model: &Model) -> ViewReport {
        let (Model { shown, format, .. }, observed, terms) = (model, &self.observed, self.observed.spec.terms());
        let (individuals, statistic) = (terms.format_individuals(observed.n()), terms.format_statistic());
        let resamples = format_counted(shown.count(), "resample");
        let mut report = ViewReport::new(
            terms.format_estimate_sentence(observed.n(), observed.sample.estimate(), format),
            format!(
                "The sample of {individuals}, one resample of it, and the distribution of the {statistic} of each of \
                 {resamples}, with intervals below."
            ),
        );
        report.add_remarks(terms, observed.list_remarks());
        match (self.last_panel, model.find_interval(self.method)) {
            (LastPanel::Interval, Some(Ok(interval))) => self.describe_interval(&mut report, model, interval),
            (LastPanel::Interval, Some(Err(error))) => report.detail = error.to_string(),
            (LastPanel::Interval, None) if shown.count() < MIN_INTERVAL_REPS => {
                report.detail =
                    format!("{resamples} so far. An interval needs at least {MIN_INTERVAL_REPS}, and 1,000 is usual.");
            }
            (LastPanel::Distribution, _) if shown.sorted().len() > 1 => {
                let se = apply_style(TextStyle::Resample, &format.format_with_unit(shown.sd()));
                report.detail = format!("Over {resamples}, the {statistic} varies with a standard error of {se}.");
            }
            _ => {}
        }
        if let Some(claim) = &model.claim {
            self.describe_claim(&mut report, model, claim);
        }
        if observed.spec.source.shape.has_groups() {
            report.notes.push(match observed.spec.scheme {
                Scheme::Rows => {
                    "Whole rows are resampled, as in the book and in infer, so the group sizes vary.".into()
                }
                _ => "Each group is resampled on its own, and keeps its size.".into(),
            });
        }
        report.narration = model.playhead.narrated_phase().map(|phase| self.format_narration(phase));
        self.add_data(&mut report, model);
        if let Some(number) = self.selected.filter(|&number| number == model.playhead.current) {
            let value = format.format_with_unit(model.replicates[number - 1]);
            report.describe_selection("Resample", number, terms.estimate_symbol(), &value);
        }
        if let Some(seat) = self.seat {
            report.prepend_detail(&format!("Seat {seat}."));
        }
        report
    }
}

impl BootstrapView {
    fn format_narration(&self, phase: Phase) -> String {
        match phase {
            Phase::Select(_) => format!(
                "We draw from the sample {} times, putting back each time. Some come up twice, and some never.",
                format_count(self.observed.n())
            ),
            Phase::Reduce(_) => format!(
                "The whole {} comes down to one number, its {}.",
                apply_style(TextStyle::Resample, "resample"),
                self.observed.spec.terms().format_statistic()
            ),
            Phase::Append(_) => "That number becomes one dot. Many of them make the bootstrap distribution.".into(),
        }
    }

    fn describe_interval(&self, report: &mut ViewReport, model: &Model, interval: &Interval) {
        let (observed, format) = (&self.observed, &model.format);
        let individuals = observed.spec.terms().format_individuals(observed.n());
        let basis = match model.used_reps {
            0 => individuals,
            reps => format!("{} of {individuals}", format_counted(reps, "resample")),
        };
        report.detail = format!("{} interval, from {basis}.", self.method.label());
        report.warnings.extend(interval.notes.iter().cloned());
        let (width, printed_width) =
            (interval.upper - interval.lower, format.round_width(interval.lower, interval.upper));
        report.variables.extend(Variable::bounds(interval.lower, interval.upper, format));
        report.variables.extend([
            Variable::number("width", width, format.format_with_unit(printed_width)),
            Variable::number("margin", width / 2.0, format.format_with_unit(printed_width / 2.0)),
        ]);
        if check_bounds(&Ok(interval.clone())).is_err() {
            return;
        }
        let size = observed.sample.x().len().min(observed.sample.y().len());
        if observed.spec.stat == Stat::DiffMedians && size < 15 {
            report
                .warnings
                .push(format!("With a group of {size}, a median can take only a few values, so the ends are rough."));
        }
        if matches!(self.method, Method::Se | Method::Percentile) {
            report.warnings.extend(model.find_non_normality().map(format_shape_warning));
        }
        if model.shown.sorted().len() >= MIN_INTERVAL_REPS {
            report.notes.insert(0, self.format_error_note(model));
        }
    }

    /// The standard error, the bias and the simulation error.
    fn format_error_note(&self, model: &Model) -> String {
        let (format, estimate) = (&model.format, self.observed.sample.estimate());
        let se = apply_style(TextStyle::Resample, &format.format_with_unit(model.shown.sd()));
        let note = format!("Bootstrap SE {se}, bias {}.", format.format_with_unit(model.shown.mean() - estimate));
        let Some(error) = model.simulation_error else { return note };
        // For any other origin, the seed draws the sample too.
        let change =
            if self.observed.origin == Origin::Data { "Another seed" } else { "Other resamples of this sample" };
        let error_format = self.observed.spec.terms().create_number_format(20.0 * error, estimate);
        match error_format.are_distinct(error, 0.0) {
            true => format!("{note} {change} would move each end by about {}.", error_format.format_with_unit(error)),
            false => format!("{note} {change} would rarely move the ends."),
        }
    }

    /// Replaces the estimate by the claim, and adds the verdicts on the true value and on zero.
    fn describe_claim(&self, report: &mut ViewReport, model: &Model, claim: &Claim) {
        let (terms, interval, format) = (self.observed.spec.terms(), model.find_interval(self.method), &model.format);
        let (parameter, statistic, bounds) =
            (terms.format_parameter(), terms.format_statistic(), self.observed.to_bounds(interval));
        let text = ClaimText { claim, parameter, statistic, level: self.level, method: self.method, bounds, format };
        (report.sentence, report.claim) = (text.format_sentence(), Some(claim.clone()));

        let drawn = matches!(interval, Some(Ok(_))).then_some((self.method, bounds));
        let fallback = match claim {
            Claim::Fallback { method, interval, .. } => Some((*method, Bounds::from(interval))),
            _ => None,
        };
        let format_name = |method: Method| match fallback {
            Some(_) => format!("the {} interval", method.descriptor().inline_label),
            None => "the interval".into(),
        };
        if let Some(truth) = self.truth.filter(|_| drawn.or(fallback).is_some()) {
            let verdicts = drawn.into_iter().chain(fallback).map(|(method, bounds)| match bounds.contains(truth) {
                true => format!("inside {}", format_name(method)),
                false => apply_style(TextStyle::Miss, &format!("outside {}", format_name(method))),
            });
            let value = apply_style(TextStyle::Truth, &format.format_with_unit(truth));
            report.detail += &format!(" The true value, {value}, is {}.", join_list(verdicts, "and"));
            report.variables.extend(drawn.map(|(_, bounds)| {
                let text = if bounds.contains(truth) { "inside" } else { "outside" };
                Variable { name: "verdict", value: Value::Flag(bounds.contains(truth)), text: text.into() }
            }));
        }
        let Some((method, bounds)) = (if *claim == Claim::Drawn { drawn } else { fallback }) else { return };
        let level = format_level(self.level);
        report.notes.push(format!(
            "The {level} belongs to the method: it aims to catch the true value in {level} of samples. This one \
             interval either does or does not."
        ));
        if self.observed.spec.has_null_value() {
            report.detail += &self.format_zero_verdict(model, method, bounds, &format_name(method));
        }
    }

    fn format_zero_verdict(&self, model: &Model, method: Method, claimed: Bounds, name: &str) -> String {
        match (self.find_disagreeing_method(model, claimed), claimed.contains(0.0)) {
            (Some(other), is_inside) => {
                let methods = if is_inside { [method, other] } else { [other, method] };
                let [inside, outside] = methods.map(|method| method.descriptor().inline_label);
                format!(
                    " Zero is inside the {inside} interval and outside the {outside} one: the evidence is borderline."
                )
            }
            (None, true) => format!(" Zero is inside {name}: it is plausible, but not proved."),
            (None, false) => format!(" Zero is outside {name}, so it is not plausible at this level."),
        }
    }

    /// The table, the variables and the records.
    fn add_data(&self, report: &mut ViewReport, model: &Model) {
        let (Model { shown, format, .. }, observed) = (model, &self.observed);
        report.add_row(&[&format!("{} interval", format_level(self.level)), "From", "To"]);
        for (method, interval) in model.intervals.iter().filter(|(_, interval)| interval.is_some()) {
            let Bounds { lower, upper, .. } = observed.to_bounds(interval);
            report.add_row(&[&format_row_name(*method), &format.format(lower), &format.format(upper)]);
            report.variables.push(Variable::range(method.name(), lower, upper, format));
        }
        report.add_percentile_rows(shown, format);
        let replicate = model.playhead.current_index().and_then(|index| model.replicates.get(index));
        report.variables.extend(replicate.map(|&value| Variable::quantity("replicate", value, format)));
        report.variables.extend([
            Variable::count("n", observed.n()),
            Variable::count("reps", shown.count()),
            Variable::level(self.level),
            Variable::quantity("estimate", observed.sample.estimate(), format),
            Variable::quantity("bootstrap-se", shown.sd(), format),
            Variable::quantity("centre", shown.mean(), format),
        ]);
        if let Some(sampling) = &observed.sampling {
            report.variables.push(Variable::quantity("truth", sampling.truth(), format));
            report
                .variables
                .extend(sampling.sampler.standard_error().map(|se| Variable::quantity("true-se", se, format)));
        }
        let columns = vec!["resample".into(), observed.spec.terms().format_axis_title()];
        report.records = Some(Records { columns, values: model.replicates.clone(), row_count: shown.count() });
    }
}

fn format_shape_warning(shape: NonNormality) -> String {
    let adjective = match shape {
        NonNormality::Discrete => "lumpy",
        NonNormality::Skewed => "skewed",
    };
    format!(
        "The bootstrap distribution is {adjective}, so the SE method, which takes it to be bell-shaped, is only a \
         rough guide."
    )
}
