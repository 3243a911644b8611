//! Repeated sampling from a population.

pub(crate) mod coverage;
mod draw;
mod parameters;
pub(crate) mod population;
pub(crate) mod sampler;
