//! What can be wrong with a link or a setting.

use crate::report::{join_list, quote, truncate};
use castnet_figure::number::{format_count, format_significant};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Alert {
    #[error("{key} cannot be {}: it must be {expected}.", quote(.value))]
    InvalidValue { key: &'static str, value: String, expected: Expected },
    #[error("{} is not a setting that Castnet knows.", quote(.0))]
    UnknownKey(String),
    #[error("{key}={} has no use in this {view} picture.", truncate(.value))]
    UnusedKey { key: &'static str, value: String, view: &'static str },
    #[error("There is no view called {}. The views are {}.", quote(.name), join_list(.known, "and"))]
    UnknownView { name: String, known: Vec<String> },
    #[error("There is no lesson called {}. The lessons are {}.", quote(.name), join_list(.known, "and"))]
    UnknownLesson { name: String, known: Vec<String> },
    #[error("The lesson {} has no steps. Each begins with a line such as “## Title”.", quote(.0))]
    EmptyLesson(String),
    #[error("This link carries no data. Press “Your data” to bring it in, or ask for a link that includes it.")]
    MissingData,
    #[error(transparent)]
    Engine(#[from] castnet_stats::Error),
    #[error("Each sample would take more than {} draws: lower n or reps.", format_count(*.limit))]
    TooManyDrawsPerSample { limit: usize },
    #[error("There cannot be {} successes in a sample of {}.", format_count(*.successes), format_count(*.n))]
    TooManySuccesses { successes: usize, n: usize },
    #[error("This picture needs a population of single numbers, such as the two dice.")]
    RequiresOneNumericVariable,
    #[error("A sum grows with n, and so does its margin of error. This picture needs another statistic.")]
    SumGrowsWithN,
    /// The settings conflicted, and the view opened without `keys`.
    #[error("{cause} So it is drawn with the default for {}.", join_list(.keys.iter().map(|key| quote(key)), "and"))]
    DefaultsApplied { cause: Box<Alert>, keys: Vec<&'static str> },
}

impl Alert {
    /// The setting that is at fault, if it is only one.
    pub fn key(&self) -> Option<&str> {
        match self {
            Alert::InvalidValue { key, .. } | Alert::UnusedKey { key, .. } => Some(key),
            Alert::UnknownKey(key) => Some(key),
            _ => None,
        }
    }
}

/// The values that a setting accepts.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Expected {
    #[error("{}", join_list(.0, "or"))]
    OneOf(Vec<String>),
    #[error("a list of {}", join_list(.0, "or"))]
    ListOf(Vec<String>),
    #[error("a number from {} to {}", format_significant(*.0, 6), format_significant(*.1, 6))]
    Number(f64, f64),
    #[error("a whole number from {} to {}", format_count(*.0), format_count(*.1))]
    Integer(usize, usize),
    #[error("2 to 60 digits, one height for each column, and not all 0")]
    ColumnHeights,
}
