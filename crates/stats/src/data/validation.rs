//! The limits on requests, and the checks of data against them.

use crate::Error;
use crate::error::ensure;

/// The maximum number of values in a sample, or in one of its groups.
pub const MAX_VALUES: usize = 1_000_000;
/// The maximum number of resamples of one sample.
pub const MAX_REPS: usize = 1_000_000;
/// The maximum number of simulated samples.
pub const MAX_SAMPLES: usize = 1_000_000;
/// The maximum number of draws in one call, counted as if no shortcut were taken.
pub const MAX_DRAWS: f64 = 1e11;

/// Data must lie within this factor of 1, so that fourth powers neither overflow nor vanish.
pub(crate) const MAX_MAGNITUDE: f64 = 1e60;

/// Validates a confidence level.
///
/// # Errors
///
/// Returns [`Error::Level`] unless `0 < level < 1`.
pub fn check_level(level: f64) -> Result<(), Error> {
    ensure(level > 0.0 && level < 1.0, Error::Level)
}

pub(crate) fn check_size(subject: &str, count: usize, needed: usize) -> Result<(), Error> {
    if count < needed {
        return Err(Error::TooFewValues { what: subject.into(), needed, found: count });
    }
    ensure(count <= MAX_VALUES, Error::TooManyValues)
}

/// Validates a column of data, and returns its largest magnitude.
pub(crate) fn check_values(column: char, values: &[f64], is_binary: bool) -> Result<f64, Error> {
    let mut largest = 0.0;
    for (value, position) in values.iter().zip(1..) {
        if !value.is_finite() {
            return Err(Error::NotFinite { column, position });
        }
        if is_binary && value * (value - 1.0) != 0.0 {
            return Err(Error::NotBinary { column, position });
        }
        if value.abs() > largest {
            largest = value.abs();
        }
    }
    ensure(largest == 0.0 || (1.0 / MAX_MAGNITUDE..=MAX_MAGNITUDE).contains(&largest), Error::Magnitude(column))?;
    Ok(largest)
}
