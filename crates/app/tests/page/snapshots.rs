//! The figure and the report of every view and topic. `UPDATE_EXPECT=1` rewrites the files in `tests/snapshots`.

use crate::*;
use castnet_figure::{Theme, render_svg};
use expect_test::expect_file;

/// Few replicates keep the files short enough to review.
const SETTINGS: &str = "reps=200&samples=200";

fn format_report(link: &str, report: &ViewReport) -> String {
    let mut lines = vec![format!("link: {link}")];
    let texts = [("sentence", &report.sentence), ("detail", &report.detail), ("description", &report.description)];
    let warnings = report.warnings.iter().map(|text| ("warning", text));
    for (name, text) in texts.into_iter().chain(warnings).chain(report.notes.iter().map(|text| ("note", text))) {
        lines.push(format!("{name}: {}", strip_markup(text)).trim().into());
    }
    lines.extend(report.variables.iter().map(|variable| format!("{{{}}} = {}", variable.name, variable.text)));
    lines.extend(report.table.iter().map(|row| format!("| {} |", row.join(" | "))));
    lines.join("\n") + "\n"
}

#[test]
fn every_view_and_topic_matches_its_snapshot() {
    for view in list_views() {
        for topic in list_choices(&view, Key::Topic) {
            let link = format!("#{view}?topic={topic}&{SETTINGS}");
            let (mut session, _) = open(&link);
            let report = run_jobs(&mut session, (960.0, 600.0));
            let path = format!("../snapshots/{}", format!("{view}-{topic}").trim_end_matches('-'));
            expect_file![format!("{path}.txt")].assert_eq(&format_report(&session.route().to_string(), &report));
            expect_file![format!("{path}.svg")].assert_eq(&render_svg(
                session.figure(),
                Theme::Light,
                &report.description,
            ));
        }
    }
}
