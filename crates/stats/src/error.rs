//! The error type.

use serde::{Deserialize, Serialize};

use crate::{Method, Stat};

/// An invalid request. Each message names the cause and can be shown to a student.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Error {
    #[error("Too few values: {what} needs at least {needed} but has {found}.")]
    TooFewValues { what: String, needed: usize, found: usize },
    #[error("Too many values: the limit is 1,000,000 in a sample.")]
    TooManyValues,
    #[error(
        "Value {position} of {column} is missing, not a number (NaN) or infinite. Every value must be a finite number."
    )]
    NotFinite { column: char, position: usize },
    #[error("The values of {0} are too large or too small (beyond 1e60 or 1e-60). Change their unit.")]
    Magnitude(char),
    #[error("A proportion needs values of 0 and 1, but value {position} of {column} is neither.")]
    NotBinary { column: char, position: usize },
    #[error("The statistic \"{}\" needs a second list of values, y.", .0.name())]
    MissingY(Stat),
    #[error("The statistic \"{}\" takes one list of values. Leave out y, or choose a statistic that uses it.", .0.name())]
    UnusedY(Stat),
    #[error("Pairs need x and y of the same length, but x has {0} values and y has {1}.")]
    UnequalPairs(usize, usize),
    #[error("The {} is undefined, because every value of {} is the same.", .0.name(), .1)]
    NoSpread(Stat, char),
    #[error("The probability of a quantile (prob) must be from 0 to 1.")]
    Probability,
    #[error("The confidence level must be above 0 and below 1, such as 0.95 for 95%.")]
    Level,
    #[error("The z interval needs sigma, the population's standard deviation, as a positive finite number.")]
    Sigma,
    #[error("The number of resamples (reps) must be from {0} to the limit of 1,000,000.")]
    Reps(usize),
    #[error("The number of samples must be from 1 to the limit of 1,000,000.")]
    Samples,
    #[error("This needs more than the limit of 100,000,000,000 draws. Use fewer resamples, samples or values.")]
    TooManyDraws,
    #[error("The method \"{}\" does not fit the statistic \"{}\". Use one of: {}.", .0.name(), .1.name(), list_fitting_methods(*.1))]
    Unfit(Method, Stat),
    #[error(
        "The jackknife fails for a median or quantile: leaving out one value gives only two or three different \
         results, so its standard error never settles. Use a bootstrap method."
    )]
    JackknifeOfQuantile,
    #[error("The jackknife needs more varied data: leaving out one row makes the statistic undefined.")]
    JackknifeUndefined,
    #[error("Fewer than two resamples gave a defined value. Take more resamples.")]
    TooFewReplicates,
    #[error("The bootstrap-t interval is undefined: most resamples have a standard error of 0. Use another method.")]
    InfinitePivots,
    #[error("The number of successes cannot be more than the sample size.")]
    Successes,
    #[error("The method \"{}\" is no formula for a proportion. Use wald, wilson, agresti-coull or clopper-pearson.", .0.name())]
    NotForCounts(Method),
    #[error("The population needs {0}.")]
    Population(String),
    #[error("Without replacement, n can be at most a tenth of the population: {0} here.")]
    SampleTooLarge(usize),
    #[error("The {} is undefined, because {}.", .0.descriptor().label, .0.descriptor().undefined_cause)]
    Undefined(Stat),
}

fn list_fitting_methods(stat: Stat) -> String {
    stat.methods().iter().map(|method| method.name()).collect::<Vec<_>>().join(", ")
}

/// Fails with `error` unless `condition` holds.
pub(crate) fn ensure(condition: bool, error: Error) -> Result<(), Error> {
    if condition { Ok(()) } else { Err(error) }
}
