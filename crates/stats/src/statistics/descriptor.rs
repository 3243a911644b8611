//! The columns of the descriptor table in `stat.rs`.

use crate::{DataShape, Method};

/// How the unit of a statistic follows from the units of x and y.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnitKind {
    /// The unit of the data.
    Same,
    /// The square of the unit of the data.
    Squared,
    /// The unit of y per unit of x.
    YPerX,
    /// Dimensionless.
    None,
}

/// Takes whole columns, because an indirect call for each row slows sampling by a third.
type Transform = fn(x: &[f64], y: &[f64]) -> Vec<f64>;

/// The properties of a statistic, from [`Stat::descriptor`](crate::Stat::descriptor).
#[derive(Debug)]
pub struct StatDescriptor {
    /// The name used in links and in the JavaScript API, such as "sd".
    pub name: &'static str,
    /// The name in a sentence, such as "standard deviation".
    pub label: &'static str,
    /// The name with its article, such as "a regression slope".
    pub noun_phrase: &'static str,
    /// The symbols of the parameter and of its estimate.
    pub symbols: [&'static str; 2],
    /// The data that it takes.
    pub data_shape: DataShape,
    /// The minimum and maximum possible values.
    pub range: (f64, f64),
    /// How its unit follows from the units of the data.
    pub unit: UnitKind,
    /// Whether it is a location on the scale of the individual values.
    pub is_location: bool,
    /// Whether it measures the association between x and y.
    pub is_association: bool,
    /// The formula that an introductory course pairs with it. That method fits it.
    pub theory_method: Option<Method>,
    /// The sort key in [`DataShape::stats`].
    pub(crate) menu_index: u8,
    /// Whether it is linear in the groups' means or quantiles. The lattice step, the exact standard error and the
    /// centring of the jackknife rely on that.
    pub(crate) is_linear: bool,
    /// Derives the one column that is summarised instead of x and y. Not for two groups.
    pub(crate) transform: Option<Transform>,
    /// Completes "the statistic is undefined, because ...".
    pub(crate) undefined_cause: &'static str,
}

pub(super) const DEFAULTS: StatDescriptor = StatDescriptor {
    name: "",
    label: "",
    noun_phrase: "",
    symbols: [""; 2],
    data_shape: DataShape::Numbers,
    range: (f64::NEG_INFINITY, f64::INFINITY),
    unit: UnitKind::Same,
    is_location: false,
    is_association: false,
    theory_method: None,
    menu_index: u8::MAX,
    is_linear: false,
    transform: None,
    undefined_cause: "a group is missing",
};
