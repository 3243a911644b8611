//! A whole class, with no server: seat k's sample is sample k of the class's seed, on any device.

mod compute;
mod draw;
mod report;

use super::bootstrap::BootstrapView;
use crate::analysis::{AnalysisSpec, Catalog, MIN_INTERVAL_REPS, ObservedSample, SamplingModel, SourceRole};
use crate::plots::PopulationPlot;
use crate::settings::{Key, Route, Scope, SettingsReader, Timeline};
use crate::simulation::Job;
use crate::views::{Inherits, OpenResult, ViewSpec};
use castnet_stats::{MAX_REPS, Method};

pub const SPEC: ViewSpec =
    ViewSpec { name: "class", title: "Class", question: "Whose interval will miss?", inherits: Inherits::Seed, open };

/// Every seat's interval.
struct TeacherView {
    sampling: SamplingModel,
    job: Job,
    level: f64,
    seat_count: usize,
    is_revealed: bool,
    invitation: Route,
}

/// What a student sees before entering a seat number.
struct JoinView {
    sampling: SamplingModel,
    population: PopulationPlot,
    seat_count: usize,
}

fn open(reader: &mut SettingsReader, catalog: &Catalog) -> OpenResult {
    let spec = AnalysisSpec::read(reader, catalog, SourceRole::Population, "almonds");
    let method = spec.read_method(reader, Method::Percentile);
    let sampling = SamplingModel::read(reader, spec)?;
    let level = reader.read_level();
    let reps = reader.read_count(Key::Reps, "Resamples", MIN_INTERVAL_REPS..=MAX_REPS, 1000, 10_000);
    let is_student = reader.read_flag(Key::Join).unwrap_or(false) || reader.route.has(Key::Seat);
    let seat_count = reader.read_count(Key::Seats, "Seats", 5..=500, 30, 500);
    let job = sampling.create_intervals_job(&[method], level, reps, seat_count)?;
    if !is_student {
        reader.featured = &[Key::Seats, Key::Level, Key::Population, Key::N, Key::Reveal];
        reader.timeline = Some(Timeline { key: Key::Seats, count: seat_count, max: seat_count });
        let shared_keys = Key::list_where(|spec| matches!(spec.scope, Scope::Source | Scope::Sampling));
        let invitation = Route::new(SPEC.name).with_copied(&reader.route, shared_keys).with(Key::Join, "1");
        let is_revealed = reader.read_toggle(Key::Reveal, "Reveal the truth", false);
        return Ok(Box::new(TeacherView { sampling, job, level, seat_count, is_revealed, invitation }));
    }
    // A student who changed anything else would no longer match the teacher's screen.
    reader.controls.retain(|control| control.key == Key::Level);
    reader.featured = &[Key::Seat, Key::Level];
    let Some(seat) = reader.read_optional_integer(Key::Seat, "Your seat number", 1..=seat_count) else {
        return Ok(Box::new(JoinView { population: PopulationPlot::new(&sampling), sampling, seat_count }));
    };
    reader.timeline = Some(Timeline { key: Key::Reps, count: reps, max: reps });
    let mut view = BootstrapView::new(ObservedSample::draw_from(sampling, seat)?, method, level, reps)?;
    view.seat = Some(seat);
    Ok(Box::new(view))
}
