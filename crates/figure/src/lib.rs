//! Figures as plain data, and their one renderer. No statistics.
//!
//! A view splits a [`Figure`] into [`Panel`]s and adds marks to them in data units. Marks are stored in CSS pixels, so
//! that they can move between panels, and [`render`] draws them on any plotters backend.

#![warn(clippy::missing_errors_doc, clippy::missing_panics_doc)]

mod axes;
mod figure;
mod geometry;
mod marks;
pub mod number;
mod panel;
mod renderer;
mod scale;
mod span;
mod target;
mod text_metrics;
pub mod theme;
mod transforms;

pub use figure::Figure;
pub use geometry::{Point, Rect, point};
pub use marks::{Align, Glyph, Label, Mark, Paint, Stroke};
pub use panel::Panel;
pub use renderer::{SUBPIXELS, render, render_svg};
pub use scale::Scale;
pub use span::Span;
pub use target::{Action, Target};
pub use theme::{ColorRole, Theme};
pub use transforms::{Bins, Lattice, Stack, StackSpec};
