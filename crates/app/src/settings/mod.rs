//! Link settings: their declarations, their parsing and their controls.

mod control;
mod key;
mod reader;
mod route;

pub use control::{Choice, Control, ControlKind, create_linear_stops, create_log_stops};
pub use key::{Key, Scope};
pub use reader::{SettingsReader, Timeline};
pub use route::Route;
