use super::compute::{Model, Seat};
use super::{JoinView, TeacherView};
use crate::report::{Records, TextStyle, Variable, ViewReport, apply_style, format_counted, format_level, join_list};
use crate::views::Report;
use castnet_figure::number::{format_count, format_significant};

/// How many seats that missed can be listed in each part of the report.
const MAX_SEATS_IN_SENTENCE: usize = 12;
const MAX_SEATS_IN_DETAIL: usize = 40;

impl Report for TeacherView {
    fn report(&self, model: &Model) -> ViewReport {
        let terms = self.sampling.spec.terms();
        let (individuals, parameter) = (terms.format_individuals(self.sampling.n), terms.format_parameter());
        let mut report = ViewReport::new(
            format!("Each seat has its own {individuals}. Whose interval will miss {parameter}?"),
            "One interval for each seat, one under another.",
        );
        report.invitation = (!self.is_revealed).then(|| self.invitation.to_string());
        if self.is_revealed && !model.seats.is_empty() {
            self.describe_misses(&mut report, model);
        }
        report.add_row(&["Seat", "Estimate", "From", "To"]);
        for Seat { number, bounds, .. } in &model.seats {
            let [lower, estimate, upper] = bounds.to_array().map(|value| model.format.format(value));
            report.add_row(&[&format_count(*number), &estimate, &lower, &upper]);
        }
        let columns = ["seat", "estimate", "lower", "upper"].map(String::from).into();
        report.records = Some(Records { columns, values: model.values.clone(), row_count: model.seats.len() });
        report
    }
}

impl TeacherView {
    fn describe_misses(&self, report: &mut ViewReport, Model { seats, format, .. }: &Model) {
        let missed: Vec<String> =
            seats.iter().filter(|seat| seat.is_miss).map(|seat| format_count(seat.number)).collect();
        let numbers = join_list(&missed, "and");
        let subject = match missed.len() {
            1 => format!("Seat {numbers}"),
            ..=MAX_SEATS_IN_SENTENCE => format!("Seats {numbers}"),
            count => format_counted(count, "seat"),
        };
        let subject = apply_style(TextStyle::Miss, &subject);
        report.sentence = match missed.len() {
            0 if seats.len() < self.seat_count => "No seat has missed so far.".into(),
            0 => "No seat missed this time.".into(),
            _ if self.sampling.is_biased() => format!("{subject} missed. The sampling was biased."),
            _ => format!("{subject} missed, and did nothing wrong."),
        };
        report.detail = format!(
            "{} of {} caught the true value, {}. A method that keeps its {} misses {} on average.",
            seats.len() - missed.len(),
            seats.len(),
            apply_style(TextStyle::Truth, &format.format_with_unit(self.sampling.truth())),
            format_level(self.level),
            format_significant((1.0 - self.level) * seats.len() as f64, 2)
        );
        // The full screen shows no notes, and a large class must still find its seats there.
        if missed.len() > MAX_SEATS_IN_DETAIL {
            report.notes.push(format!("The seats that missed: {numbers}."));
        } else if missed.len() > MAX_SEATS_IN_SENTENCE {
            report.prepend_detail(&format!("Seats {numbers}."));
        }
        let undefined_count = seats.iter().filter(|seat| seat.bounds.lower.is_nan()).count();
        if undefined_count > 0 {
            let seats = format_counted(undefined_count, "seat");
            report.warnings.push(format!("For {seats} the interval is undefined, which counts as a miss."));
        }
        report.add_remarks(self.sampling.spec.terms(), self.sampling.list_coverage_remarks());
        report.variables.extend([
            Variable::quantity("truth", self.sampling.truth(), format),
            Variable::count("covered", seats.len() - missed.len()),
            Variable::count("missed", missed.len()),
        ]);
    }
}

impl Report for JoinView {
    fn report(&self, (): &()) -> ViewReport {
        let terms = self.sampling.spec.terms();
        let (seat_count, individuals) = (format_count(self.seat_count), terms.format_individuals(self.sampling.n));
        let mut report = ViewReport::new(
            format!("Type your seat number, from 1 to {seat_count}, to get your own sample of {individuals}."),
            "The population that every seat's sample comes from.",
        );
        report.add_row(&["Seats", "Each seat's sample", "What it estimates"]);
        report.add_row(&[&seat_count, &individuals, &terms.format_parameter()]);
        report
    }
}
