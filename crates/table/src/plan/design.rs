//! The ways in which a table can hold a data set.

use super::counts::Layout;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Design {
    OneVariable,
    GroupColumn,
    ColumnPerGroup,
    Pairs,
    Counts(Layout),
}

impl Design {
    /// Its value and its text in the drop-down.
    pub fn get_name_and_label(self) -> (&'static str, &'static str) {
        match self {
            Self::OneVariable => ("one", "One variable"),
            Self::GroupColumn => ("groups", "Two groups, named in a column"),
            Self::ColumnPerGroup => ("columns", "Two groups, a column each"),
            Self::Pairs => ("pairs", "Pairs, two values in a row"),
            Self::Counts(Layout::Successes) => ("successes", "Successes and n"),
            Self::Counts(Layout::Crosstab) => ("crosstab", "A table of counts"),
            Self::Counts(Layout::Frequencies) => ("frequencies", "Values with frequencies"),
        }
    }
}
