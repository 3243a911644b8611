//! Probability distributions and the special functions behind them.

pub(crate) mod continuous;
pub(crate) mod discrete;
pub(crate) mod distribution;
pub(crate) mod special;
