#![doc = include_str!("../README.md")]
#![warn(missing_docs, clippy::missing_errors_doc, clippy::missing_panics_doc)]

mod data;
mod distributions;
mod error;
mod intervals;
mod resampling;
mod rng;
mod simulation;
mod statistics;

pub use data::precision::grid;
pub use data::sample::Sample;
pub use data::shape::{DataShape, Scheme, Shape};
pub use data::validation::{MAX_DRAWS, MAX_REPS, MAX_SAMPLES, MAX_VALUES, check_level};
pub use distributions::distribution::Distribution;
pub use error::Error;
pub use intervals::formula;
pub use intervals::interval::{Interval, interval};
pub use intervals::method::{Method, MethodDescriptor};
pub use resampling::bootstrap::{Bootstrap, Simulation};
pub use resampling::exact::{Exact, exact_bootstrap};
pub use resampling::replicates::{Replicates, compute_skewness};
pub use simulation::coverage::{ExactCoverage, Outcome, Tally, exact_coverage};
pub use simulation::population::Population;
pub use simulation::sampler::{Design, Sampler};
pub use statistics::descriptor::{StatDescriptor, UnitKind};
pub use statistics::stat::Stat;
