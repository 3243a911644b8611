//! Validated samples and their shapes.

pub(crate) mod precision;
pub(crate) mod sample;
pub(crate) mod shape;
mod subsample;
pub(crate) mod validation;
