//! The bootstrap, simulated and exact, and the jackknife.

pub(crate) mod bootstrap;
pub(crate) mod exact;
pub(crate) mod jackknife;
pub(crate) mod kernel;
pub(crate) mod replicates;
