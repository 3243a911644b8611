//! Pure layout transforms from values to bins and dot positions.

mod bin;
mod stack;

pub use bin::{Bins, Lattice};
pub use stack::{Stack, StackSpec};
