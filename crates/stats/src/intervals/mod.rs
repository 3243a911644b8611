//! Confidence intervals.

mod bootstrap;
pub mod formula;
pub(crate) mod interval;
pub(crate) mod method;
mod monte_carlo_error;
mod notes;
