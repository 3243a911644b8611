//! Every view, source, statistic and method, and seeded random input: no panic, blank figure or NaN.

use crate::*;
use castnet_app::ControlKind;
use castnet_figure::point;
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

const EDGE_VALUES: [&str; 14] =
    ["0", "1", "2", "3", "-1", "0.001", "0.999", "99.9", "1e-6", "1e9", "-1e12", "1e300", "", "x"];

/// Whether `alert` says that the view cannot show this kind of source or statistic.
fn is_unsupported(alert: &Alert) -> bool {
    match alert {
        Alert::DefaultsApplied { cause, .. } => is_unsupported(cause),
        Alert::RequiresOneNumericVariable | Alert::SumGrowsWithN => true,
        _ => false,
    }
}

#[test]
fn every_view_draws_every_source_and_statistic() {
    let mut session = Session::default();
    let mut links = Vec::new();
    for source in list_choices("bootstrap", Key::Data) {
        let stats = list_choices(&format!("bootstrap?data={source}"), Key::Stat);
        links.extend(stats.iter().map(|stat| format!("data={source}&stat={stat}")));
    }
    for view in list_views() {
        for topic in list_choices(&view, Key::Topic) {
            session.open(&format!("{view}?topic={topic}"));
            let has_source = session.scene().controls.iter().any(|control| control.key.names_source());
            for (index, settings) in links.iter().enumerate() {
                let link = format!("{view}?topic={topic}&{settings}");
                session.open(&link);
                let alerts = session.alerts();
                assert!(!has_source || alerts.is_empty() || alerts.iter().any(is_unsupported), "{link}: {alerts:?}");
                let (width, height) = SIZES[index % SIZES.len()];
                let report = session.render_frame(0.0, width, height).report;
                assert_valid_output(&session, &report);
            }
        }
    }
}

#[test]
fn every_method_of_every_statistic_gives_an_interval() {
    for source in ["pennies", "poll", "movies", "yawning", "zinc"] {
        for stat in list_choices(&format!("bootstrap?data={source}"), Key::Stat) {
            let link = format!("bootstrap?data={source}&stat={stat}&reps=100");
            for method in list_choices(&link, Key::Method) {
                let (session, report) = open(&format!("{link}&method={method}"));
                assert_valid_output(&session, &report);
                assert_eq!(session.alerts(), [], "{link} {method}");
                let [lower, upper] = ["lower", "upper"].map(|name| get_number(&report, name));
                assert!(lower < upper && (upper - lower).is_finite(), "{link} {method}: {lower} to {upper}");
                assert_eq!(get_value(&report, method), Value::Range(lower, upper), "{link} {method}");
            }
        }
    }
}

#[test]
fn random_actions_leave_valid_output() {
    let mut rng = TestRng::from_seed(RngAlgorithm::ChaCha, &[7; 32]);
    let mut random_index = |n: usize| rng.next_u32() as usize % n;
    let mut session = Session::default();
    let view_count = list_views().len();
    for _ in 0..4000 {
        let pointer = point(random_index(700) as f64, random_index(460) as f64);
        match random_index(24) {
            0 => session.open(&session.create_menu()[random_index(view_count)].link),
            1 => session.draw_more([1, 10, 100, 1000][random_index(4)]),
            2 => session.toggle_playback(),
            3 => session.rewind(),
            4 => session.press_pointer(pointer),
            5 => session.drag_pointer(pointer),
            6 => session.step_target(random_index(21) as i32 - 10),
            7 => session.jobs.is_cancelled = true,
            _ => {
                let control = session.scene().controls[random_index(session.scene().controls.len())].clone();
                let value = match control.kind {
                    ControlKind::Select | ControlKind::Topics | ControlKind::Checks => {
                        control.choices[random_index(control.choices.len())].value.into()
                    }
                    ControlKind::Toggle => random_index(2).to_string(),
                    ControlKind::Number if !control.stops.is_empty() && random_index(3) > 0 => {
                        control.stops[random_index(control.stops.len())].to_string()
                    }
                    _ => EDGE_VALUES[random_index(EDGE_VALUES.len())].into(),
                };
                session.set(control.key, &value, random_index(2) == 0);
            }
        }
        let (width, height) = [SIZES[0], SIZES[1], SIZES[2], (0.0, 0.0), (3000.0, 170.0)][random_index(5)];
        let report = session.render_frame(random_index(30) as f64 / 10.0, width, height).report;
        assert_valid_output(&session, &report);
    }
}
