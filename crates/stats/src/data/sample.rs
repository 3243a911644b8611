//! Validated data, with the statistic to be computed from it.

use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use super::precision::{find_step_within, gcd, grid};
use super::validation::{check_size, check_values};
use crate::error::ensure;
use crate::resampling::jackknife::Jackknife;
use crate::statistics::evaluate::{split_groups, summarise_groups, transform_rows};
use crate::statistics::quantile::QuantilePosition;
use crate::statistics::summary::{Group, Summary, SummaryKind};
use crate::{Error, MAX_DRAWS, MAX_REPS, Method, Scheme, Shape, Simulation, Stat};

/// All that defines a sample, and all that is serialised.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SampleData {
    stat: Stat,
    x: Arc<[f64]>,
    y: Option<Arc<[f64]>>,
    scheme: Scheme,
}

#[derive(Debug)]
struct ValidatedSample {
    data: SampleData,
    /// The result of the statistic's `transform`, such as x - y for a paired mean.
    transformed: Vec<f64>,
    summaries: [Summary; 2],
    rounding: f64,
    jackknife: OnceLock<Jackknife>,
    step: OnceLock<Option<f64>>,
}

/// Data on which a statistic is defined. Clones share the data and all that is cached from it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "SampleData", into = "SampleData")]
pub struct Sample(Arc<ValidatedSample>);

impl PartialEq for Sample {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0.data == other.0.data
    }
}

impl From<Sample> for SampleData {
    fn from(sample: Sample) -> Self {
        sample.0.data.clone()
    }
}

impl TryFrom<SampleData> for Sample {
    type Error = Error;

    fn try_from(SampleData { stat, x, y, scheme }: SampleData) -> Result<Self, Error> {
        Self::new(stat, x, y, scheme)
    }
}

impl Sample {
    /// Validates the data for `stat`.
    ///
    /// # Errors
    ///
    /// Returns an error if `y` is absent or present against the shape of `stat`, a column has fewer than 2 or more than
    /// [`MAX_VALUES`](crate::MAX_VALUES) values, paired columns differ in length, a value is not finite, out of range
    /// or (for a proportion) not 0 or 1, a quantile's probability is outside [0, 1], or `stat` is undefined for the
    /// data.
    pub fn new(stat: Stat, x: Arc<[f64]>, y: Option<Arc<[f64]>>, scheme: Scheme) -> Result<Self, Error> {
        stat.check()?;
        let shape = stat.shape();
        match &y {
            None => ensure(shape == Shape::One, Error::MissingY(stat))?,
            Some(_) if shape == Shape::One => return Err(Error::UnusedY(stat)),
            Some(y) if shape == Shape::Pairs => ensure(x.len() == y.len(), Error::UnequalPairs(x.len(), y.len()))?,
            Some(y) => check_size("the second group, y,", y.len(), 2)?,
        }
        check_size(if shape == Shape::TwoGroups { "the first group, x," } else { "the sample" }, x.len(), 2)?;
        let second = y.as_deref().unwrap_or_default();
        let is_binary = stat.descriptor().data_shape.is_binary();
        let largest = [check_values('x', &x, is_binary)?, check_values('y', second, is_binary)?];
        let transformed = transform_rows(stat, &x, second);
        let summaries = summarise_groups(stat, &split_groups(stat, &x, second, &transformed));
        if stat.summary_kind() == SummaryKind::Products {
            ensure(summaries[0].xx > 0.0, Error::NoSpread(stat, 'x'))?;
            ensure(summaries[0].yy > 0.0 || stat == Stat::Slope, Error::NoSpread(stat, 'y'))?;
        }
        ensure(stat.compute_value(summaries.each_ref()).is_finite(), Error::Undefined(stat))?;
        let scheme = if shape == Shape::TwoGroups { scheme } else { Scheme::WithinGroups };
        let (data, rounding) =
            (SampleData { stat, x, y, scheme }, stat.compute_rounding_error(summaries.each_ref(), largest));
        let (jackknife, step) = (OnceLock::new(), OnceLock::new());
        Ok(Self(Arc::new(ValidatedSample { data, transformed, summaries, rounding, jackknife, step })))
    }

    /// The statistic.
    pub fn stat(&self) -> Stat {
        self.0.data.stat
    }

    /// How it is resampled. Only two groups can have [`Scheme::Rows`].
    pub fn scheme(&self) -> Scheme {
        self.0.data.scheme
    }

    /// The first column.
    pub fn x(&self) -> &[f64] {
        &self.0.data.x
    }

    /// The second column, which is empty if the statistic takes none.
    pub fn y(&self) -> &[f64] {
        self.0.data.y.as_deref().unwrap_or_default()
    }

    /// The number of individuals: both groups together, or pairs.
    pub fn size(&self) -> usize {
        self.sizes().iter().sum()
    }

    /// The statistic of the sample itself.
    pub fn estimate(&self) -> f64 {
        self.stat().compute_value(self.summaries())
    }

    /// BCa's acceleration, from the jackknife.
    pub fn acceleration(&self) -> f64 {
        self.jackknife().acceleration
    }

    /// The spacing of a lattice that holds the estimate and every replicate, if there is one.
    pub fn step(&self) -> Option<f64> {
        *self.0.step.get_or_init(|| self.find_step())
    }

    /// The estimated time for each resample, in units of one draw (about a nanosecond).
    pub fn cost(&self, simulation: Simulation) -> f64 {
        simulation.cost(self.stat(), self.sizes(), self.scheme())
    }

    /// Validates `method` and `reps` for this sample. Formula methods ignore `reps`.
    ///
    /// # Errors
    ///
    /// Returns an error if `method` does not fit the statistic or needs a larger sample, or if it resamples and `reps`
    /// is outside 2..=[`MAX_REPS`] or takes more than [`MAX_DRAWS`] draws.
    pub fn check(&self, method: Method, reps: usize) -> Result<(), Error> {
        method.check(self.stat(), self.x().len())?;
        ensure(Method::count_draws(&[method], self.stat(), self.size(), reps)? <= MAX_DRAWS, Error::TooManyDraws)
    }

    /// Validates a number of replicates. Unlike an interval, this needs only one.
    ///
    /// # Errors
    ///
    /// Returns an error if `reps` is outside 1..=[`MAX_REPS`] or takes more than [`MAX_DRAWS`] draws.
    pub fn check_reps(&self, reps: usize) -> Result<(), Error> {
        ensure((1..=MAX_REPS).contains(&reps), Error::Reps(1))?;
        ensure(reps as f64 * self.size() as f64 <= MAX_DRAWS, Error::TooManyDraws)
    }

    /// Two values of the statistic that are this close differ only by rounding.
    pub fn rounding(&self) -> f64 {
        self.0.rounding
    }

    /// A standard error this small comes from values that differ only by rounding, and stands for 0.
    pub(crate) fn min_standard_error(&self) -> f64 {
        self.rounding() / if self.stat().is_quantile() { 1.0 } else { (self.size() as f64).sqrt() }
    }

    /// The size of each group, with 0 for a second group that is absent.
    pub(crate) fn sizes(&self) -> [usize; 2] {
        self.summaries().map(|summary| summary.n as usize)
    }

    pub(crate) fn groups(&self) -> Vec<Group<'_>> {
        split_groups(self.stat(), self.x(), self.y(), &self.0.transformed)
    }

    pub(crate) fn summaries(&self) -> [&Summary; 2] {
        self.0.summaries.each_ref()
    }

    pub(crate) fn jackknife(&self) -> &Jackknife {
        self.0.jackknife.get_or_init(|| Jackknife::new(self))
    }

    fn find_step(&self) -> Option<f64> {
        let [n, m] = self.sizes();
        let is_within_groups = self.scheme() == Scheme::WithinGroups;
        let spacing = || match self.stat().summary_kind() {
            SummaryKind::Count => Some(1.0),
            _ if self.stat().descriptor().transform.is_some() => find_step_within(&self.0.transformed, self.rounding()),
            _ => grid(&[self.x(), self.y()].concat()),
        };
        match self.stat().summary_kind() {
            _ if !self.stat().descriptor().is_linear => None,
            _ if self.stat() == Stat::Sum => spacing(),
            SummaryKind::Count | SummaryKind::Total if is_within_groups => {
                let m = m.max(1) as u64;
                Some(spacing()? / (n as u64 / gcd(n as u64, m) * m) as f64)
            }
            SummaryKind::Quantile(p) => {
                let [a, b] =
                    [n, m].map(|size| if is_within_groups { QuantilePosition::new(size, p).fraction } else { 0.5 });
                Some(spacing()? * find_step_within(&[0.0, 1.0, a, b], 1e-10)?)
            }
            _ => None,
        }
    }
}
