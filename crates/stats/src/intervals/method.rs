//! The interval methods and their descriptor table.
//!
//! A new method needs a variant, an entry in [`Method::ALL`] and a row here, and, unless the row has an
//! `se_multiplier`, its endpoints in `bootstrap.rs` or `formula.rs`.

use serde::{Deserialize, Serialize};

use super::formula::z_star;
use crate::data::validation::check_size;
use crate::error::ensure;
use crate::statistics::summary::SummaryKind;
use crate::{Error, MAX_REPS, Sample, Shape, Simulation, Stat};

/// A way to make a confidence interval.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Method {
    /// The central fraction of the replicates.
    Percentile,
    /// The estimate ± z × the standard deviation of the replicates.
    Se,
    /// Twice the estimate minus the percentile ends.
    Basic,
    /// Percentile, corrected for median bias.
    Bc,
    /// Percentile, corrected for median bias and accelerated by the jackknife.
    Bca,
    /// Percentile, with the tails narrowed as t would narrow them.
    Expanded,
    /// The t interval with its multipliers taken from resampled pivots.
    BootstrapT,
    /// Percentile, with each tail calibrated by a second level of resampling.
    Double,
    /// The estimate ± t × the jackknife standard error.
    Jackknife,
    /// For a mean, when the population's standard deviation is known.
    Z,
    /// One-sample, paired, Welch's and the slope's t interval.
    T,
    /// For the variance or standard deviation of a normal population.
    ChiSquare,
    /// The estimate ± z × its standard error, for one or two proportions.
    Wald,
    /// The score interval for a proportion.
    Wilson,
    /// Wald's, after adding z² / 2 successes and as many failures.
    AgrestiCoull,
    /// The exact binomial interval.
    ClopperPearson,
    /// Two Wilson intervals combined, for a difference in proportions.
    Newcombe,
    /// For a correlation, by the inverse hyperbolic tangent.
    FisherZ,
}

/// The properties of a method, from [`Method::descriptor`].
#[derive(Debug)]
pub struct MethodDescriptor {
    /// The name used in links and in the JavaScript API, such as "se".
    pub name: &'static str,
    /// The label in a menu or a heading, such as "SE method".
    pub label: &'static str,
    /// The name before "interval" in a sentence, such as "SE".
    pub inline_label: &'static str,
    /// Whether it is a closed formula: neither a bootstrap method nor the jackknife.
    pub is_formula: bool,
    /// The simulation that it needs, or `None` for a formula or the jackknife.
    pub simulation: Option<Simulation>,
    /// Whether an introductory course teaches it. [`Stat::methods`] lists such methods first.
    pub is_introductory: bool,
    /// For an interval of the form estimate ± multiplier × the standard deviation of the replicates.
    pub(crate) se_multiplier: Option<fn(sample: &Sample, level: f64) -> f64>,
    /// Selects the statistics that it fits, besides those whose `theory_method` it is.
    fits: fn(Stat) -> bool,
    /// The minimum number of values or pairs.
    min_size: usize,
}

const BOOTSTRAP: MethodDescriptor = MethodDescriptor {
    name: "",
    label: "",
    inline_label: "",
    is_formula: false,
    simulation: Some(Simulation::Replicates),
    is_introductory: false,
    se_multiplier: None,
    fits: |_| true,
    min_size: 2,
};

const FORMULA: MethodDescriptor = MethodDescriptor { is_formula: true, simulation: None, fits: |_| false, ..BOOTSTRAP };

impl Method {
    /// Every method.
    pub const ALL: [Self; 18] = [
        Self::Percentile,
        Self::Se,
        Self::Basic,
        Self::Bc,
        Self::Bca,
        Self::Expanded,
        Self::BootstrapT,
        Self::Double,
        Self::Jackknife,
        Self::Z,
        Self::T,
        Self::ChiSquare,
        Self::Wald,
        Self::Wilson,
        Self::AgrestiCoull,
        Self::ClopperPearson,
        Self::Newcombe,
        Self::FisherZ,
    ];

    /// Its row of the descriptor table.
    pub fn descriptor(self) -> &'static MethodDescriptor {
        match self {
            Self::Percentile => &MethodDescriptor {
                name: "percentile",
                label: "Percentile",
                inline_label: "percentile",
                is_introductory: true,
                ..BOOTSTRAP
            },
            Self::Se => &MethodDescriptor {
                name: "se",
                label: "SE method",
                inline_label: "SE",
                se_multiplier: Some(|_, level| z_star(level)),
                is_introductory: true,
                ..BOOTSTRAP
            },
            Self::Basic => &MethodDescriptor { name: "basic", label: "Basic", inline_label: "basic", ..BOOTSTRAP },
            Self::Bc => &MethodDescriptor { name: "bc", label: "BC", inline_label: "BC", ..BOOTSTRAP },
            Self::Bca => &MethodDescriptor { name: "bca", label: "BCa", inline_label: "BCa", ..BOOTSTRAP },
            Self::Expanded => &MethodDescriptor {
                name: "expanded",
                label: "Expanded percentile",
                inline_label: "expanded percentile",
                fits: |stat| stat.shape() != Shape::TwoGroups && !stat.descriptor().is_association,
                ..BOOTSTRAP
            },
            Self::BootstrapT => &MethodDescriptor {
                name: "bootstrap-t",
                label: "Bootstrap-t",
                inline_label: "bootstrap-t",
                simulation: Some(Simulation::Pivots),
                ..BOOTSTRAP
            },
            Self::Double => &MethodDescriptor {
                name: "double",
                label: "Double bootstrap",
                inline_label: "double bootstrap",
                simulation: Some(Simulation::Calibration),
                ..BOOTSTRAP
            },
            Self::Jackknife => &MethodDescriptor {
                name: "jackknife",
                label: "Jackknife",
                inline_label: "jackknife",
                simulation: None,
                fits: |stat| !stat.is_quantile(),
                ..BOOTSTRAP
            },
            Self::Z => &MethodDescriptor {
                name: "z",
                label: "z",
                inline_label: "z",
                is_introductory: true,
                fits: |stat| stat == Stat::Mean,
                ..FORMULA
            },
            Self::T => &MethodDescriptor { name: "t", label: "t", inline_label: "t", is_introductory: true, ..FORMULA },
            Self::ChiSquare => &MethodDescriptor {
                name: "chi-square",
                label: "Chi-square",
                inline_label: "chi-square",
                is_introductory: true,
                ..FORMULA
            },
            Self::Wald => &MethodDescriptor {
                name: "wald",
                label: "Wald",
                inline_label: "Wald",
                is_introductory: true,
                ..FORMULA
            },
            Self::Wilson => &MethodDescriptor {
                name: "wilson",
                label: "Wilson",
                inline_label: "Wilson",
                fits: |stat| stat == Stat::Proportion,
                ..FORMULA
            },
            Self::AgrestiCoull => &MethodDescriptor {
                name: "agresti-coull",
                label: "Agresti-Coull",
                inline_label: "Agresti-Coull",
                fits: |stat| stat == Stat::Proportion,
                ..FORMULA
            },
            Self::ClopperPearson => &MethodDescriptor {
                name: "clopper-pearson",
                label: "Clopper-Pearson",
                inline_label: "Clopper-Pearson",
                fits: |stat| stat == Stat::Proportion,
                ..FORMULA
            },
            Self::Newcombe => &MethodDescriptor {
                name: "newcombe",
                label: "Newcombe",
                inline_label: "Newcombe",
                fits: |stat| stat == Stat::DiffProportions,
                ..FORMULA
            },
            Self::FisherZ => &MethodDescriptor {
                name: "fisher-z",
                label: "Fisher z",
                inline_label: "Fisher z",
                is_introductory: true,
                min_size: 4,
                ..FORMULA
            },
        }
    }

    /// The name used in links and in the JavaScript API.
    pub fn name(self) -> &'static str {
        self.descriptor().name
    }

    /// The method with this [`name`](Self::name), if any.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|method| method.name() == name)
    }

    /// The label in a menu or a heading.
    pub fn label(self) -> &'static str {
        self.descriptor().label
    }

    /// The simulation that it needs, or `None` for a formula or the jackknife.
    /// Methods that need pivots or calibration values need the replicates too.
    pub fn needs(self) -> Option<Simulation> {
        self.descriptor().simulation
    }

    /// Whether it applies to `stat`.
    pub fn fits(self, stat: Stat) -> bool {
        stat.descriptor().theory_method == Some(self) || (self.descriptor().fits)(stat)
    }

    /// Validates it for a statistic of `n` values or pairs.
    pub(crate) fn check(self, stat: Stat, n: usize) -> Result<(), Error> {
        if !self.fits(stat) {
            return Err(if self == Self::Jackknife { Error::JackknifeOfQuantile } else { Error::Unfit(self, stat) });
        }
        // A spread needs two values after the jackknife has left one out.
        let needs_three =
            stat.descriptor().is_association || self == Self::Jackknife && stat.summary_kind() == SummaryKind::Squares;
        check_size("this interval", n, self.descriptor().min_size.max(if needs_three { 3 } else { 2 }))
    }

    /// The draws that these methods together take from one sample, without shortcuts.
    pub(crate) fn count_draws(methods: &[Self], stat: Stat, size: usize, reps: usize) -> Result<f64, Error> {
        if methods.iter().all(|method| method.needs().is_none()) {
            return Ok(0.0);
        }
        ensure((2..=MAX_REPS).contains(&reps), Error::Reps(2))?;
        let second_level = [Self::BootstrapT, Self::Double].into_iter().filter(|method| methods.contains(method));
        let nested: usize =
            second_level.filter_map(Self::needs).map(|simulation| simulation.count_nested_reps(stat)).sum();
        Ok(size as f64 * reps as f64 * (1 + nested) as f64)
    }
}
