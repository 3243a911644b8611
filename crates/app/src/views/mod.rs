//! The views. This one registry drives links, navigation and tests.

mod bootstrap;
mod class;
mod compare;
mod coverage;
mod notice;
mod sampling;
mod scene;
mod theory;
mod view;
mod why;
mod width;

pub use scene::{Scene, ThemeSetting, open_with_defaults};
pub use view::{Compute, Draw, Evaluation, Inherits, OpenResult, Report, View, ViewSpec, open_topic};

use crate::report::Alert;
use crate::settings::Route;

/// In teaching order.
pub const VIEWS: &[ViewSpec] = &[
    sampling::SPEC,
    theory::SPEC,
    coverage::SPEC,
    width::SPEC,
    bootstrap::SPEC,
    why::SPEC,
    compare::SPEC,
    class::SPEC,
];

const DEFAULT_VIEW: &ViewSpec = &bootstrap::SPEC;

/// The start of a route to a lesson.
pub const LESSON_PREFIX: &str = "lesson/";

fn find_view(name: &str) -> Result<&'static ViewSpec, Alert> {
    let spec =
        VIEWS.iter().find(|spec| spec.name.eq_ignore_ascii_case(name)).or(name.is_empty().then_some(DEFAULT_VIEW));
    spec.ok_or_else(|| Alert::UnknownView {
        name: name.into(),
        known: VIEWS.iter().map(|spec| spec.name.into()).collect(),
    })
}

/// Whether `text` is meant as a link, as the name of an iframe may be.
pub fn names_view(text: &str) -> bool {
    let view = Route::parse(text).view;
    view.starts_with(LESSON_PREFIX) || VIEWS.iter().any(|spec| spec.name == view)
}
