//! The statistics: each one's descriptor, and its formulas in terms of the summaries of its groups.
//!
//! A new statistic needs a variant, an entry in [`Stat::ALL`], and the match arms that the compiler then asks for.

use serde::{Deserialize, Serialize};

use super::descriptor::{DEFAULTS, StatDescriptor, UnitKind};
use super::summary::{Summary, SummaryKind};
use crate::{DataShape, Error, Method, Population, Shape};

/// A number computed from a sample. Differences are x minus y.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Stat {
    /// The arithmetic mean.
    Mean,
    /// The middle value, or the mean of the middle two.
    Median,
    /// The type 7 quantile at a probability.
    Quantile(f64),
    /// The total.
    Sum,
    /// The standard deviation, dividing by n - 1.
    Sd,
    /// The variance, dividing by n - 1.
    Variance,
    /// The fraction of 1s among 0s and 1s.
    Proportion,
    /// The difference between two groups' means.
    DiffMeans,
    /// The difference between two groups' medians.
    DiffMedians,
    /// The difference between two groups' proportions.
    DiffProportions,
    /// The mean of the differences within pairs.
    PairedMean,
    /// The least-squares slope of y on x.
    Slope,
    /// Pearson's correlation.
    Correlation,
}

impl Stat {
    /// Every statistic, with the first quartile standing for the quantiles.
    pub const ALL: [Self; 13] = [
        Self::Mean,
        Self::Median,
        Self::Quantile(0.25),
        Self::Sum,
        Self::Sd,
        Self::Variance,
        Self::Proportion,
        Self::DiffMeans,
        Self::DiffMedians,
        Self::DiffProportions,
        Self::PairedMean,
        Self::Slope,
        Self::Correlation,
    ];

    /// Its row of the descriptor table.
    pub fn descriptor(self) -> &'static StatDescriptor {
        match self {
            Self::Mean => &StatDescriptor {
                name: "mean",
                label: "mean",
                noun_phrase: "a mean",
                symbols: ["μ", "x̄"],
                data_shape: DataShape::Numbers,
                menu_index: 0,
                is_location: true,
                theory_method: Some(Method::T),
                is_linear: true,
                ..DEFAULTS
            },
            Self::Median => &StatDescriptor {
                name: "median",
                label: "median",
                noun_phrase: "a median",
                symbols: ["true median", "median"],
                data_shape: DataShape::Numbers,
                menu_index: 1,
                is_location: true,
                is_linear: true,
                ..DEFAULTS
            },
            Self::Quantile(_) => &StatDescriptor {
                name: "quantile",
                label: "quantile",
                noun_phrase: "a quantile",
                symbols: ["true quantile", "quantile"],
                data_shape: DataShape::Numbers,
                menu_index: 4,
                is_location: true,
                is_linear: true,
                ..DEFAULTS
            },
            Self::Sum => &StatDescriptor {
                name: "sum",
                label: "sum",
                noun_phrase: "a sum",
                symbols: ["nμ", "sum"],
                data_shape: DataShape::Numbers,
                menu_index: 5,
                is_linear: true,
                ..DEFAULTS
            },
            Self::Sd => &StatDescriptor {
                name: "sd",
                label: "standard deviation",
                noun_phrase: "a standard deviation",
                symbols: ["σ", "s"],
                data_shape: DataShape::Numbers,
                menu_index: 2,
                range: (0.0, f64::INFINITY),
                theory_method: Some(Method::ChiSquare),
                ..DEFAULTS
            },
            Self::Variance => &StatDescriptor {
                name: "variance",
                label: "variance",
                noun_phrase: "a variance",
                symbols: ["σ²", "s²"],
                data_shape: DataShape::Numbers,
                menu_index: 3,
                range: (0.0, f64::INFINITY),
                unit: UnitKind::Squared,
                theory_method: Some(Method::ChiSquare),
                ..DEFAULTS
            },
            Self::Proportion => &StatDescriptor {
                name: "proportion",
                label: "proportion",
                noun_phrase: "a proportion",
                symbols: ["p", "p̂"],
                data_shape: DataShape::Successes,
                menu_index: 0,
                range: (0.0, 1.0),
                is_location: true,
                theory_method: Some(Method::Wald),
                is_linear: true,
                ..DEFAULTS
            },
            Self::DiffMeans => &StatDescriptor {
                name: "diff-means",
                label: "difference in means",
                noun_phrase: "a difference in means",
                symbols: ["μ₁ − μ₂", "x̄₁ − x̄₂"],
                data_shape: DataShape::Groups,
                menu_index: 0,
                theory_method: Some(Method::T),
                is_linear: true,
                ..DEFAULTS
            },
            Self::DiffMedians => &StatDescriptor {
                name: "diff-medians",
                label: "difference in medians",
                noun_phrase: "a difference in medians",
                symbols: ["true difference", "difference"],
                data_shape: DataShape::Groups,
                menu_index: 1,
                is_linear: true,
                ..DEFAULTS
            },
            Self::DiffProportions => &StatDescriptor {
                name: "diff-proportions",
                label: "difference in proportions",
                noun_phrase: "a difference in proportions",
                symbols: ["p₁ − p₂", "p̂₁ − p̂₂"],
                data_shape: DataShape::GroupSuccesses,
                menu_index: 0,
                range: (-1.0, 1.0),
                theory_method: Some(Method::Wald),
                is_linear: true,
                ..DEFAULTS
            },
            Self::PairedMean => &StatDescriptor {
                name: "paired-mean",
                label: "mean difference",
                noun_phrase: "the mean of paired differences",
                symbols: ["μ₁ − μ₂", "mean difference"],
                data_shape: DataShape::Pairs,
                menu_index: 0,
                theory_method: Some(Method::T),
                is_linear: true,
                transform: Some(|x, y| x.iter().zip(y).map(|(x, y)| x - y).collect()),
                ..DEFAULTS
            },
            Self::Slope => &StatDescriptor {
                name: "slope",
                label: "slope",
                noun_phrase: "a regression slope",
                symbols: ["β", "b"],
                data_shape: DataShape::Pairs,
                menu_index: 1,
                unit: UnitKind::YPerX,
                is_association: true,
                theory_method: Some(Method::T),
                undefined_cause: "every x is the same",
                ..DEFAULTS
            },
            Self::Correlation => &StatDescriptor {
                name: "correlation",
                label: "correlation",
                noun_phrase: "a correlation",
                symbols: ["ρ", "r"],
                data_shape: DataShape::Pairs,
                menu_index: 2,
                range: (-1.0, 1.0),
                unit: UnitKind::None,
                is_association: true,
                theory_method: Some(Method::FisherZ),
                undefined_cause: "every x or every y is the same",
                ..DEFAULTS
            },
        }
    }

    /// The name used in links and in the JavaScript API.
    pub fn name(self) -> &'static str {
        self.descriptor().name
    }

    /// The statistic with this [`name`](Self::name), if any. "quantile" gives the first quartile.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|stat| stat.name() == name)
    }

    /// The layout of the columns that it takes.
    pub fn shape(self) -> Shape {
        self.descriptor().data_shape.shape()
    }

    /// The methods that fit: percentile, SE and the textbook's formula first, then the rest.
    pub fn methods(self) -> Vec<Method> {
        let mut methods: Vec<_> = Method::ALL.into_iter().filter(|method| method.fits(self)).collect();
        methods.sort_by_key(|method| !method.descriptor().is_introductory);
        methods
    }

    /// Its value for unvalidated data, or NaN where it is undefined. `x` must not be empty.
    pub fn of(self, x: &[f64], y: &[f64]) -> f64 {
        super::evaluate::evaluate(self, x, y)
    }

    /// The minimum and maximum possible values.
    pub fn range(self) -> (f64, f64) {
        self.descriptor().range
    }

    pub(crate) fn check(self) -> Result<(), Error> {
        match self {
            Self::Quantile(p) if !(0.0..=1.0).contains(&p) => Err(Error::Probability),
            _ => Ok(()),
        }
    }

    /// The fields of each group's summary that its value needs.
    pub(crate) fn summary_kind(self) -> SummaryKind {
        match self {
            Self::Mean | Self::Sum | Self::DiffMeans | Self::PairedMean => SummaryKind::Total,
            Self::Median | Self::DiffMedians => SummaryKind::Quantile(0.5),
            Self::Quantile(p) => SummaryKind::Quantile(p),
            Self::Sd | Self::Variance => SummaryKind::Squares,
            Self::Proportion | Self::DiffProportions => SummaryKind::Count,
            Self::Slope | Self::Correlation => SummaryKind::Products,
        }
    }

    /// The fields that its standard error needs too.
    pub(crate) fn summary_kind_with_error(self) -> SummaryKind {
        match self.summary_kind() {
            SummaryKind::Total => SummaryKind::Squares,
            SummaryKind::Squares => SummaryKind::Fourths,
            same => same,
        }
    }

    pub(crate) fn is_quantile(self) -> bool {
        matches!(self.summary_kind(), SummaryKind::Quantile(_))
    }

    /// The statistic, or NaN where it is undefined. Only differences between groups look at `b`.
    #[inline(always)]
    pub(crate) fn compute_value(self, [a, b]: [&Summary; 2]) -> f64 {
        match self {
            Self::Mean | Self::Median | Self::Quantile(_) | Self::Proportion | Self::PairedMean => {
                a.origin + a.offset()
            }
            Self::Sum => a.origin * a.n + a.total,
            Self::Sd => a.variance().sqrt(),
            Self::Variance => a.variance(),
            Self::DiffMeans | Self::DiffMedians | Self::DiffProportions => {
                (a.origin - b.origin) + (a.offset() - b.offset())
            }
            Self::Slope => a.xy / a.xx,
            Self::Correlation => a.correlation(),
        }
    }

    /// The formula's standard error. Quantiles have none, and give NaN.
    #[inline]
    pub(crate) fn standard_error(self, [a, b]: [&Summary; 2]) -> f64 {
        let squared_error_of_variance =
            || (a.xxxx / a.n - (a.n - 3.0) / (a.n - 1.0) * a.variance() * a.variance()) / a.n;
        let squared = match self {
            Self::Mean | Self::PairedMean => a.variance_of_mean(),
            Self::Sum => a.variance() * a.n,
            Self::DiffMeans => a.variance_of_mean() + b.variance_of_mean(),
            Self::Proportion => a.xx / (a.n * a.n),
            Self::DiffProportions => a.xx / (a.n * a.n) + b.xx / (b.n * b.n),
            Self::Sd | Self::Variance if a.xx == 0.0 => 0.0,
            Self::Variance => squared_error_of_variance().max(0.0),
            Self::Sd => squared_error_of_variance().max(0.0) / (4.0 * a.variance()),
            Self::Slope => a.unexplained_fraction() * a.yy / a.xx / (a.n - 2.0),
            Self::Correlation => a.unexplained_fraction() * a.unexplained_fraction() / (a.n - 1.0),
            Self::Median | Self::Quantile(_) | Self::DiffMedians => f64::NAN,
        };
        squared.sqrt()
    }

    /// The degrees of freedom of its t interval.
    pub(crate) fn compute_degrees_of_freedom(self, [a, b]: [&Summary; 2]) -> f64 {
        match self {
            Self::Slope => a.n - 2.0,
            Self::DiffMeans if a.xx + b.xx > 0.0 => {
                // The Welch-Satterthwaite equation.
                let weight = a.variance_of_mean() / (a.variance_of_mean() + b.variance_of_mean());
                1.0 / (weight * weight / (a.n - 1.0) + (1.0 - weight) * (1.0 - weight) / (b.n - 1.0))
            }
            _ => a.n - 1.0,
        }
    }

    /// How far it can move when each value changes in its last bits. `x` and `y` are the columns' largest magnitudes.
    pub(crate) fn compute_rounding_error(self, [a, b]: [&Summary; 2], [x, y]: [f64; 2]) -> f64 {
        let (sd_x, sd_y) = (a.variance().sqrt(), (a.yy / (a.n - 1.0)).sqrt());
        let scale = match self {
            Self::Mean | Self::Sd | Self::Proportion | Self::DiffMeans | Self::DiffProportions | Self::PairedMean => {
                x + y
            }
            Self::Median | Self::Quantile(_) | Self::DiffMedians => a.origin.abs() + b.origin.abs(),
            Self::Sum => x * a.n,
            Self::Variance => 2.0 * x * sd_x,
            Self::Slope => 2.0 * (y + x * sd_y / sd_x) / sd_x,
            Self::Correlation => 2.0 * (x / sd_x + y / sd_y),
        };
        2.0 * f64::EPSILON * scale
    }

    /// The parameter that it estimates from samples of size `n`, or NaN if `population` has none.
    pub(crate) fn compute_parameter(self, population: &Population, n: usize) -> f64 {
        use Population::{Bivariate, Pairs, Two};
        match (self, population) {
            (_, Pairs(x, y)) => self.of(x, y),
            (Self::Mean | Self::Proportion, _) => population.mean(),
            (Self::Median, _) => population.quantile(0.5),
            (Self::Quantile(p), _) => population.quantile(p),
            (Self::Sum, _) => n as f64 * population.mean(),
            (Self::Sd, _) => population.sd(),
            (Self::Variance, _) => population.sd() * population.sd(),
            (Self::DiffMeans | Self::DiffProportions, Two(x, y)) => x.mean() - y.mean(),
            (Self::DiffMedians, Two(x, y)) => x.quantile(0.5) - y.quantile(0.5),
            (Self::PairedMean, Bivariate { mean_x, mean_y, .. }) => mean_x - mean_y,
            (Self::Slope, Bivariate { sd_x, sd_y, correlation, .. }) => correlation * sd_y / sd_x,
            (Self::Correlation, Bivariate { correlation, .. }) => *correlation,
            // Named one by one, so that a new statistic must add its own arm.
            (Self::DiffMeans | Self::DiffMedians | Self::DiffProportions, _)
            | (Self::PairedMean | Self::Slope | Self::Correlation, _) => f64::NAN,
        }
    }
}
