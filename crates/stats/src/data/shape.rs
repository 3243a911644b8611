//! The layouts of data that statistics take, and the schemes for resampling two groups.

use serde::{Deserialize, Serialize};

use crate::Stat;

/// How the columns x and y relate, and whether their values are binary.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum DataShape {
    /// One numeric column, x.
    #[default]
    Numbers,
    /// One column of 0s and 1s, x.
    Successes,
    /// Two independent numeric groups, x and y.
    Groups,
    /// Two independent groups of 0s and 1s, x and y.
    GroupSuccesses,
    /// Two numeric columns of equal length whose rows are paired.
    Pairs,
}

impl DataShape {
    /// Every data shape.
    pub const ALL: [Self; 5] = [Self::Numbers, Self::Successes, Self::Groups, Self::GroupSuccesses, Self::Pairs];

    /// The serialised name, such as "group-successes".
    pub fn name(self) -> &'static str {
        match self {
            Self::Numbers => "numbers",
            Self::Successes => "successes",
            Self::Groups => "groups",
            Self::GroupSuccesses => "group-successes",
            Self::Pairs => "pairs",
        }
    }

    /// Whether x and y are two independent groups.
    pub fn has_groups(self) -> bool {
        self.shape() == Shape::TwoGroups
    }

    /// Whether every value is 0 or 1.
    pub fn is_binary(self) -> bool {
        matches!(self, Self::Successes | Self::GroupSuccesses)
    }

    /// The layout of the columns, whatever their values.
    pub fn shape(self) -> Shape {
        match self {
            Self::Numbers | Self::Successes => Shape::One,
            Self::Groups | Self::GroupSuccesses => Shape::TwoGroups,
            Self::Pairs => Shape::Pairs,
        }
    }

    /// The statistics of this data shape, in menu order. The first is the default.
    pub fn stats(self) -> Vec<Stat> {
        let mut stats: Vec<_> = Stat::ALL.into_iter().filter(|stat| stat.descriptor().data_shape == self).collect();
        stats.sort_by_key(|stat| stat.descriptor().menu_index);
        stats
    }
}

/// The layout of the columns that a statistic takes: a [`DataShape`] without the type of its values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shape {
    /// One column, x.
    One,
    /// Two independent groups, x and y.
    TwoGroups,
    /// Two columns whose rows are paired.
    Pairs,
}

/// How two groups are resampled. Other shapes ignore it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Scheme {
    /// Each group keeps its size.
    #[default]
    WithinGroups,
    /// Rows are drawn from the pooled table, so that group sizes vary.
    Rows,
}

impl Scheme {
    /// Every scheme, the default first.
    pub const ALL: [Self; 2] = [Self::WithinGroups, Self::Rows];

    /// The name used in links and in the JavaScript API.
    pub fn name(self) -> &'static str {
        match self {
            Self::WithinGroups => "within-groups",
            Self::Rows => "rows",
        }
    }

    /// The label in a menu.
    pub fn label(self) -> &'static str {
        match self {
            Self::WithinGroups => "Within each group",
            Self::Rows => "Whole rows",
        }
    }

    /// The scheme with this [`name`](Self::name), if any.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|scheme| scheme.name() == name)
    }
}
