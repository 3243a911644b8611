//! The families of populations, and their validation.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::data::validation::{MAX_MAGNITUDE, check_size, check_values};
use crate::error::ensure;
use crate::{Error, Shape, Stat};

/// What samples are drawn from. `mean`, `sd`, `cdf` and `quantile` are NaN for those with two variables.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Population {
    Normal {
        mean: f64,
        sd: f64,
    },
    Uniform {
        min: f64,
        max: f64,
    },
    Exponential {
        mean: f64,
    },
    Lognormal {
        mean_log: f64,
        sd_log: f64,
    },
    /// An even mix of two normals with means `low` and `high`.
    Bimodal {
        low: f64,
        high: f64,
        sd: f64,
    },
    /// Student's t.
    HeavyTailed {
        df: f64,
    },
    /// The total of two fair dice.
    TwoDice,
    Bernoulli {
        p: f64,
    },
    /// Independent draws from a list.
    Values(Arc<[f64]>),
    /// Draws from a list without replacement, of at most a tenth of it.
    Finite(Arc<[f64]>),
    /// A histogram: uniform within each of the equal bins from `min` to `max`.
    Drawn {
        min: f64,
        max: f64,
        heights: Vec<f64>,
    },
    /// One population for each of two groups.
    Two(Box<Population>, Box<Population>),
    /// The bivariate normal.
    Bivariate {
        mean_x: f64,
        sd_x: f64,
        mean_y: f64,
        sd_y: f64,
        correlation: f64,
    },
    /// Independent draws of rows from two columns.
    Pairs(Arc<[f64]>, Arc<[f64]>),
}

fn require(condition: bool, requirement: &str) -> Result<(), Error> {
    if condition { Ok(()) } else { Err(Error::Population(requirement.into())) }
}

impl Population {
    /// The kind of sample that it gives.
    pub fn shape(&self) -> Shape {
        match self {
            Self::Two(..) => Shape::TwoGroups,
            Self::Bivariate { .. } | Self::Pairs(..) => Shape::Pairs,
            _ => Shape::One,
        }
    }

    /// Validates its parameters.
    ///
    /// # Errors
    ///
    /// Returns an error if a parameter is not finite or is outside its domain, such as `sd <= 0`, or if a list of
    /// values is empty or invalid as data.
    pub fn check(&self) -> Result<(), Error> {
        // Draws lie some way from the parameters, and must still be valid data.
        const LIMIT: f64 = MAX_MAGNITUDE / 1e10;
        let is_location = |value: f64| value.abs() <= LIMIT;
        let is_scale = |value: f64| (1.0 / LIMIT..=LIMIT).contains(&value);
        let check_column = |column, values: &[f64]| {
            check_size("the population", values.len(), 1)?;
            check_values(column, values, false).map(drop)
        };
        match *self {
            Self::Normal { mean, sd } => require(is_location(mean) && is_scale(sd), "a finite mean and a positive sd"),
            Self::Uniform { min, max } => {
                require(is_location(min) && is_scale(max - min), "a finite min below its max")
            }
            Self::Exponential { mean } => require(is_scale(mean), "a positive, finite mean"),
            Self::Lognormal { mean_log, sd_log } => require(
                mean_log.abs() <= 50.0 && is_scale(sd_log) && sd_log <= 10.0,
                "a meanLog from -50 to 50 and a positive sdLog of at most 10",
            ),
            Self::Bimodal { low, high, sd } => require(
                is_location(low) && is_location(high) && is_scale(sd),
                "finite low and high means and a positive sd",
            ),
            Self::HeavyTailed { df } => require(df >= 1.0 && is_scale(df), "a finite df of at least 1"),
            Self::TwoDice => Ok(()),
            Self::Bernoulli { p } => require((0.0..=1.0).contains(&p), "a probability p from 0 to 1"),
            Self::Values(ref values) | Self::Finite(ref values) => check_column('x', values),
            Self::Drawn { min, max, ref heights } => {
                Self::Uniform { min, max }.check()?;
                let is_valid = heights.iter().all(|&height| height >= 0.0) && is_scale(heights.iter().sum());
                require(is_valid, "finite heights, none negative and some above 0")
            }
            Self::Two(ref x, ref y) => {
                require(x.shape() == Shape::One && y.shape() == Shape::One, "one variable for each group")?;
                x.check().and_then(|()| y.check())
            }
            Self::Bivariate { mean_x, sd_x, mean_y, sd_y, correlation } => require(
                is_location(mean_x)
                    && is_location(mean_y)
                    && is_scale(sd_x)
                    && is_scale(sd_y)
                    && correlation.abs() <= 1.0,
                "finite means, positive sds and a correlation from -1 to 1",
            ),
            Self::Pairs(ref x, ref y) => {
                ensure(x.len() == y.len(), Error::UnequalPairs(x.len(), y.len()))?;
                check_column('x', x).and_then(|()| check_column('y', y))
            }
        }
    }

    /// The parameter that `stat` estimates. Only the sum depends on the sample size n.
    ///
    /// ```
    /// use castnet_stats::{Population, Stat};
    ///
    /// assert_eq!(Population::TwoDice.truth(Stat::Sum, 100), Ok(700.0));
    /// assert!(Population::HeavyTailed { df: 2.0 }.truth(Stat::Sd, 100).is_err());
    /// ```
    ///
    /// # Errors
    ///
    /// Returns an error if [`check`](Self::check) fails, the population does not have the data shape of `stat`, a
    /// quantile's probability is outside [0, 1], or the parameter is not finite.
    pub fn truth(&self, stat: Stat, n: usize) -> Result<f64, Error> {
        stat.check()?;
        self.check()?;
        let requirement = match stat.shape() {
            Shape::One => "to have one variable for this statistic",
            Shape::TwoGroups => "to have two groups for this statistic",
            Shape::Pairs => "to have pairs for this statistic",
        };
        require(self.shape() == stat.shape(), requirement)?;
        require(
            !stat.descriptor().data_shape.is_binary() || self.is_binary(),
            "to hold only 0s and 1s for a proportion",
        )?;
        let truth = stat.compute_parameter(self, n);
        require(truth.is_finite(), "a finite true value of this statistic, and has none")?;
        Ok(truth)
    }

    fn is_binary(&self) -> bool {
        match self {
            Self::Values(values) | Self::Finite(values) => check_values('x', values, true).is_ok(),
            Self::Two(x, y) => x.is_binary() && y.is_binary(),
            other => matches!(other, Self::Bernoulli { .. }),
        }
    }
}
