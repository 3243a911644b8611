//! Castnet without the browser. Each module uses only those declared after it; see `docs/architecture.md`.
//!
//! ```text
//! Route -> settings -> compute (asks the JobScheduler) -> Model -> draw   -> Figure
//!                                                               -> report -> ViewReport
//! ```

#![warn(clippy::missing_errors_doc, clippy::missing_panics_doc)]

mod session;

mod lessons;

mod views;

mod plots;

mod analysis;

mod settings;

mod simulation;

mod report;

pub use analysis::{ClaimRule, PopulationShape, list_credits};
pub use lessons::{AnswerChoice, LessonCard, StepLinks};
pub use report::{
    Alert, Claim, Expected, Records, Remark, Shortfall, TextSpan, TextStyle, Value, Variable, ViewReport, parse_spans,
    strip_markup,
};
pub use session::{Frame, FrameState, Gesture, MenuItem, PageState, PlaybackState, Session};
pub use settings::{Choice, Control, ControlKind, Key, Route, Scope};
pub use simulation::{Batch, Job, JobScheduler, Runner};
pub use views::{Scene, ThemeSetting, names_view};
