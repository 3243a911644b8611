//! Playback, the pointer and batches change what is shown, and never a number.

use crate::*;
use castnet_app::PlaybackState;
use castnet_figure::{Action, point};

fn play_to_end(session: &mut Session) -> ViewReport {
    for _ in 0..2000 {
        let report = session.render_frame(0.1, SIZES[0].0, SIZES[0].1).report;
        assert_valid_output(session, &report);
        if session.playback_state() != PlaybackState::Playing {
            return run_jobs(session, SIZES[0]);
        }
    }
    panic!("playback did not finish in 2000 frames");
}

#[test]
fn play_ends_on_the_figure_that_the_link_opens_on() {
    for link in ["bootstrap", "bootstrap?data=zinc", "sampling?population=poll", "coverage", "why", "class"] {
        let (mut session, _) = open(link);
        let finished = session.figure().clone();
        session.toggle_playback();
        play_to_end(&mut session);
        assert!(*session.figure() == finished, "{link}");
    }
}

#[test]
fn draws_add_up_and_every_state_is_a_link() {
    let (mut session, _) = open("bootstrap");
    session.rewind();
    for more in [1, 10, 100] {
        session.draw_more(more);
    }
    assert_eq!(get_number(&play_to_end(&mut session), "reps"), 111.0);
    assert_eq!(session.route().to_string(), "#bootstrap?shown=111");
    session.draw_more(1000);
    assert_eq!(session.route().to_string(), "#bootstrap?reps=1111");
}

#[test]
fn one_draw_is_narrated_and_can_be_paused_in_flight() {
    let (mut session, _) = open("bootstrap?shown=0");
    session.draw_more(1);
    assert!(session.render_frame(2.0, 900.0, 700.0).report.narration.unwrap().contains("putting back"));
    session.toggle_playback();
    let paused = session.figure().clone();
    session.render_frame(60.0, 900.0, 700.0);
    assert!(*session.figure() == paused && (1..100).contains(&count_dots(&paused, ColorRole::Resample)));
}

#[test]
fn with_reduced_motion_a_draw_is_immediate() {
    let (mut session, _) = open("sampling?shown=0");
    session.prefers_reduced_motion = true;
    session.draw_more(10);
    assert_eq!(get_number(&session.render_frame(0.0, 900.0, 700.0).report, "samples"), 10.0);
}

#[test]
fn a_clicked_dot_shows_the_resample_with_that_value() {
    let (mut session, report) = open("bootstrap?data=pennies");
    let target = session.figure().targets[41];
    assert_eq!(target.action, Action::Pick(42));
    session.press_pointer(target.rect.point_at(0.5, 0.5));
    let value = report.records.unwrap().get_column(1)[41];
    assert_eq!(get_number(&run_jobs(&mut session, SIZES[0]), "replicate"), value);
    assert!(has_label(session.figure(), "Resample 42"));
    session.step_target(1);
    assert_eq!(session.route().get(Key::Pick), Some("43"));
}

#[test]
fn dragging_a_bound_gives_the_area() {
    let (mut session, _) = open("theory");
    let x = session.figure().main_panel.unwrap().x;
    session.press_pointer(point(x.to_pixel(1.96), 500.0));
    session.drag_pointer(point(x.to_pixel(1.0), 500.0));
    session.release_pointer();
    assert_rounds_to(&run_jobs(&mut session, SIZES[0]), "area", "0.6827");
}

#[test]
fn a_population_can_be_drawn_in_any_view_and_is_inherited_by_the_next() {
    for view in ["sampling", "coverage", "bootstrap", "why", "compare"] {
        let (mut session, _) = open(&format!("{view}?population=drawn&shape=1111"));
        let pad = session.figure().targets.iter().find(|target| target.action == Action::Sketch).unwrap().rect;
        session.press_pointer(pad.point_at(0.6, 0.01));
        session.drag_pointer(pad.point_at(0.9, 0.01));
        assert_eq!(session.create_menu()[3].link, "#width?population=drawn&shape=1199");
    }
}

#[test]
fn the_axis_is_fixed_while_a_slider_moves() {
    for (link, key, values) in [
        ("bootstrap", Key::Level, ["50", "99.9"]),
        ("bootstrap", Key::N, ["50", "500"]),
        ("coverage", Key::N, ["5", "500"]),
        ("sampling", Key::N, ["5", "500"]),
    ] {
        let (mut session, _) = open(link);
        let axis = session.figure().main_panel.unwrap().x;
        for value in values {
            session.set(key, value, true);
            run_jobs(&mut session, SIZES[0]);
            let current = session.figure().main_panel.unwrap().x;
            // A new sample has a new centre, which the axis may have to follow.
            let is_fixed = if (link, key) == ("bootstrap", Key::N) {
                (current.domain.width() / axis.domain.width() - 1.0).abs() < 1e-12
            } else {
                current == axis
            };
            assert!(is_fixed, "{link} {key:?}={value}");
        }
    }
}

#[test]
fn batches_may_arrive_in_any_order_and_stale_ones_are_dropped() {
    let link = "bootstrap?reps=300000&exact=0";
    let (mut session, _) = open("bootstrap?exact=0");
    let mut results = Vec::new();
    for link in ["bootstrap?reps=300000&exact=0&seed=2", link] {
        session.open(link);
        session.render_frame(0.0, 900.0, 700.0);
        while let Some(batch) = session.jobs.take_batch() {
            results
                .push((session.jobs.find_job(batch.job_id).unwrap().clone().into_runner()(batch.rows.clone()), batch));
        }
    }
    assert!(results.len() > 6);
    results.into_iter().rev().for_each(|(values, batch)| session.jobs.complete_batch(batch, values));
    assert_eq!(session.jobs.take_batch(), None);
    assert!(
        run_jobs(&mut session, SIZES[0]).records.unwrap().get_column(1) == open(link).1.records.unwrap().get_column(1)
    );
}

#[test]
fn a_cancelled_run_reports_only_what_it_finished() {
    let mut session = Session::default();
    session.open("bootstrap?reps=1000000");
    session.render_frame(0.0, 900.0, 700.0);
    session.jobs.is_cancelled = true;
    let report = session.render_frame(0.0, 900.0, 700.0).report;
    assert_eq!(session.jobs.take_batch(), None);
    assert!(
        get_number(&report, "reps") < 1e6 && get_number(&report, "reps") == report.records.unwrap().row_count as f64
    );
}
