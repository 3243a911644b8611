//! One interval from one set of data, and the facts about it that decide how its code is written.

use castnet_stats::{Method, Scheme, Shape, Stat};
use serde::{Deserialize, Serialize};

use crate::Error;

/// All that a script needs to compute one interval. It serialises with the names of the JavaScript API.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Analysis {
    #[serde(flatten, with = "crate::names::stat")]
    #[cfg_attr(feature = "typescript", ts(skip))]
    pub stat: Stat,
    #[serde(default, with = "crate::names::scheme")]
    #[cfg_attr(feature = "typescript", ts(type = "Scheme"))]
    pub scheme: Scheme,
    #[serde(with = "crate::names::method")]
    #[cfg_attr(feature = "typescript", ts(type = "Method"))]
    pub method: Method,
    /// A fraction, such as 0.95.
    pub level: f64,
    /// Formula methods ignore it.
    #[serde(default)]
    pub reps: usize,
    #[serde(default = "get_default_seed")]
    #[cfg_attr(feature = "typescript", ts(type = "number"))]
    pub seed: u64,
    /// The population's standard deviation, for the z interval.
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub sigma: Option<f64>,
    #[cfg_attr(feature = "typescript", ts(type = "Float64Array"))]
    pub x: Vec<f64>,
    /// Empty for one sample.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", ts(type = "Float64Array", optional))]
    pub y: Vec<f64>,
    /// The name of the response.
    #[serde(default)]
    pub variable: String,
    /// The names of the two groups, or of the two paired columns.
    #[serde(default)]
    pub names: [String; 2],
    /// The category that counts as 1, for a proportion.
    #[serde(default)]
    pub success: String,
}

fn get_default_seed() -> u64 {
    1
}

impl Analysis {
    pub(crate) fn check(&self) -> Result<(), Error> {
        let require = |condition: bool, cause| if condition { Ok(()) } else { Err(Error::Analysis(cause)) };
        let values = || self.x.iter().chain(&self.y);
        let shape = self.stat.shape();
        require(self.method.fits(self.stat), "the method does not fit the statistic")?;
        require(self.level > 0.0 && self.level < 1.0, "the level must be a fraction between 0 and 1")?;
        require(self.reps >= 2 || self.method.needs().is_none(), "it needs at least two resamples")?;
        require(
            self.x.len() >= 2 && (shape == Shape::One || self.y.len() >= 2),
            "it needs at least two values in each list",
        )?;
        require(shape != Shape::Pairs || self.x.len() == self.y.len(), "the paired columns differ in length")?;
        require(values().all(|value| value.is_finite()), "a value is missing or infinite")?;
        require(!self.is_binary() || values().all(|&v| v == 0.0 || v == 1.0), "a proportion needs 0s and 1s")?;
        require(!matches!(self.stat, Stat::Quantile(p) if !(0.0..=1.0).contains(&p)), "prob must be from 0 to 1")?;
        let sigma = self.sigma.is_some_and(|sigma| sigma > 0.0 && sigma.is_finite());
        require(sigma || self.method != Method::Z, "the z interval needs a positive sigma")
    }

    pub(crate) fn is_binary(&self) -> bool {
        self.stat.descriptor().data_shape.is_binary()
    }

    pub(crate) fn is_by_rows(&self) -> bool {
        self.stat.shape() == Shape::TwoGroups && self.scheme == Scheme::Rows
    }

    pub(crate) fn size(&self) -> usize {
        self.x.len() + if self.stat.shape() == Shape::TwoGroups { self.y.len() } else { 0 }
    }

    /// Whether the values of each group, or the differences within pairs, are all the same.
    pub(crate) fn has_no_spread(&self) -> bool {
        let constant = |values: &[f64]| values.iter().all(|&value| value == values[0]);
        if self.stat != Stat::PairedMean {
            return constant(&self.x) && constant(&self.y);
        }
        let first = self.x[0] - self.y[0];
        self.x.iter().zip(&self.y).all(|(x, y)| (x - y - first).abs() <= 1e-14 * (x.abs() + y.abs()))
    }

    /// Whether more than one run in a thousand could meet a resample that lacks a group, or has one distinct x or y.
    pub(crate) fn may_be_undefined(&self) -> bool {
        let mode_fraction = match self.stat {
            Stat::Slope => compute_majority_fraction(&self.x),
            Stat::Correlation => compute_majority_fraction(&self.x).max(compute_majority_fraction(&self.y)),
            _ if self.is_by_rows() => self.x.len().max(self.y.len()) as f64 / self.size() as f64,
            _ => return false,
        };
        // The chance that every later draw is of the first one's kind is at most this power.
        (1..self.size()).fold(self.reps as f64, |chance, _| chance * mode_fraction) > 1e-3
    }
}

/// The relative frequency of the mode, or a half if that is more, by Boyer and Moore's vote.
fn compute_majority_fraction(values: &[f64]) -> f64 {
    let vote = |(leader, lead): (f64, usize), &value: &f64| match lead {
        0 => (value, 1),
        _ if value == leader => (leader, lead + 1),
        _ => (leader, lead - 1),
    };
    let (leader, _) = values.iter().fold((0.0, 0), vote);
    (values.iter().filter(|&&value| value == leader).count() as f64 / values.len() as f64).max(0.5)
}
