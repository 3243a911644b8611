//! Simulation jobs, their scheduling, and playback through their results.

mod job;
mod playback;
mod scheduler;

pub use job::{Job, Runner, get_interval_row, parse_exact_row};
pub use playback::{Phase, Playback, Playhead};
pub use scheduler::{Batch, JobScheduler, Rows};
