//! The page without a browser: sessions, their figures and their reports.

mod dots;
mod input;
mod layers;
mod lessons;
mod links;
mod playback;
mod reports;
mod reversal;
mod snapshots;
mod stress;
mod views;

use castnet_app::{
    Alert, Claim, Expected, Frame, Key, Remark, Route, Session, Shortfall, Value, ViewReport, strip_markup,
};
use castnet_data::Dataset;
use castnet_figure::{ColorRole, Figure, Glyph, Mark};
use castnet_stats::DataShape::{self, Groups, Numbers, Pairs, Successes};
use castnet_stats::Method;

/// The figure's size on a projector, in a slide, and on a phone.
const SIZES: [(f64, f64); 3] = [(1380.0, 965.0), (694.0, 455.0), (360.0, 440.0)];

/// Runs every batch, as the page's workers would.
fn render_final_frame(session: &mut Session, (width, height): (f64, f64)) -> Frame {
    loop {
        let frame = session.render_frame(0.0, width, height);
        if session.jobs.is_idle() {
            return frame;
        }
        while let Some(batch) = session.jobs.take_batch() {
            let runner = session.jobs.find_job(batch.job_id).unwrap().clone().into_runner();
            session.jobs.complete_batch(batch.clone(), runner(batch.rows));
        }
    }
}

fn run_jobs(session: &mut Session, size: (f64, f64)) -> ViewReport {
    render_final_frame(session, size).report
}

fn open(link: &str) -> (Session, ViewReport) {
    let mut session = Session::default();
    session.open(link);
    let report = run_jobs(&mut session, SIZES[0]);
    (session, report)
}

fn open_with_data(shape: DataShape, x: &[f64], y: &[f64], link: &str) -> (Session, ViewReport) {
    let mut session = Session::default();
    session.set_own_data(Some(&Dataset {
        shape,
        x: x.into(),
        y: y.into(),
        variable: "<b>x</b>\u{2}".into(),
        names: ["a".into(), "b".into()],
        success: "Yes".into(),
        dropped: 0,
    }));
    session.open(link);
    let report = run_jobs(&mut session, SIZES[0]);
    assert_valid_output(&session, &report);
    (session, report)
}

/// The name of every registered view.
fn list_views() -> Vec<String> {
    Session::default().create_menu().iter().map(|item| Route::parse(&item.link).view).collect()
}

/// The choices of a control in the view that `link` opens, or one empty value if it has no such control.
fn list_choices(link: &str, key: Key) -> Vec<&'static str> {
    let mut session = Session::default();
    session.open(link);
    let control = session.scene().find_control(key);
    control.map_or(vec![""], |control| control.choices.iter().map(|choice| choice.value).collect())
}

fn format_notes(report: &ViewReport) -> String {
    strip_markup(&[&report.warnings[..], &report.notes].concat().join(" "))
}

#[track_caller]
fn get_value(report: &ViewReport, name: &str) -> Value {
    report.find_variable(name).unwrap_or_else(|| panic!("no variable {name}")).value
}

#[track_caller]
fn get_number(report: &ViewReport, name: &str) -> f64 {
    match get_value(report, name) {
        Value::Count(count) => count as f64,
        Value::Number(number) => number,
        other => panic!("{name} is {other:?}"),
    }
}

#[track_caller]
fn assert_near(actual: f64, expected: f64, tolerance: f64) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not within {tolerance} of {expected}");
}

/// Asserts that a variable rounds to `expected`, at the precision that `expected` is written with.
#[track_caller]
fn assert_rounds_to(report: &ViewReport, name: &str, expected: &str) {
    let decimals = expected.split_once('.').map_or(0, |(_, digits)| digits.len());
    assert_eq!(format!("{:.decimals$}", get_number(report, name)), expected, "{name}");
}

/// Why the drawn interval is not claimed, and the method that is claimed in its place.
#[track_caller]
fn get_fallback(report: &ViewReport) -> (Shortfall, Method, [f64; 2]) {
    match &report.claim {
        Some(Claim::Fallback { shortfall, method, interval }) => {
            (*shortfall, *method, [interval.lower, interval.upper])
        }
        other => panic!("the claim is {other:?}"),
    }
}

/// Excludes the discs behind "×2" badges.
fn count_dots(figure: &Figure, role: ColorRole) -> usize {
    let badges =
        || figure.labels.iter().filter(|label| label.role == ColorRole::Background && label.text.starts_with('×'));
    let is_counted = |mark: &&Mark| match **mark {
        Mark::Dot { center, paint, glyph, .. } => {
            paint.role == role && !(glyph == Glyph::Dot && badges().any(|label| label.rect.distance(center) == 0.0))
        }
        _ => false,
    };
    figure.marks.iter().filter(is_counted).count()
}

/// The endpoints, in pixels, of the intervals with this color role.
fn collect_intervals(figure: &Figure, role: ColorRole) -> Vec<(f64, f64)> {
    let get_endpoints = |mark: &Mark| match *mark {
        Mark::Interval { from, to, paint, .. } if paint.role == role => Some((from, to)),
        _ => None,
    };
    figure.marks.iter().filter_map(get_endpoints).collect()
}

fn has_label(figure: &Figure, text: &str) -> bool {
    figure.labels.iter().any(|label| label.text.contains(text))
}

/// Every string that the user can read or hear.
fn collect_texts(session: &Session, report: &ViewReport) -> Vec<String> {
    let labels = session.figure().labels.iter().map(|label| label.text.clone());
    labels.chain([report.format_alt_text(), format_notes(report)]).chain(report.table.concat()).collect()
}

/// No blank figure, no NaN or infinity, and no text outside the figure.
fn assert_valid_output(session: &Session, report: &ViewReport) {
    let (figure, link) = (session.figure(), session.route().to_string());
    assert!(!figure.labels.is_empty() && !report.sentence.is_empty(), "{link} is blank");
    let is_finite = |mark: &Mark| match mark {
        Mark::Dot { center, radius, .. } => (center.x + center.y + radius).is_finite(),
        Mark::Bar { rect, .. } => (rect.width() + rect.height()).is_finite(),
        Mark::Area { outline: points, .. } | Mark::Line { path: points, .. } => {
            points.iter().all(|point| (point.x + point.y).is_finite())
        }
        Mark::Interval { from, to, estimate, .. } => (from + to + estimate.x + estimate.y).is_finite(),
    };
    assert_eq!(figure.marks.iter().find(|mark| !is_finite(mark)), None, "{link}");
    let bounds = figure.bounds.inset(-0.01, -0.01, -0.01, -0.01);
    for label in &figure.labels {
        let corners = [label.rect.point_at(0.0, 0.0), label.rect.point_at(1.0, 1.0)];
        assert!(corners.iter().all(|&corner| bounds.distance(corner) == 0.0), "{link} clips {label:?}");
    }
    for text in collect_texts(session, report) {
        let has_infinity = text.split(|c: char| !c.is_alphabetic()).any(|word| word == "inf");
        assert!(!text.contains("NaN") && !has_infinity, "{link} says {text}");
    }
}
