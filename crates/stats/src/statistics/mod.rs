//! The statistics, and the summaries that they are computed from.

pub(crate) mod descriptor;
pub(crate) mod evaluate;
pub(crate) mod quantile;
pub(crate) mod stat;
pub(crate) mod summary;
