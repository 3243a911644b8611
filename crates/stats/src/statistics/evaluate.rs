//! From the columns x and y to the groups and summaries that a statistic is computed from.

use super::summary::{Group, Summary};
use crate::{Shape, Stat};

/// The column that the statistic's `transform` derives from the rows, or an empty one if it has no transform.
pub(crate) fn transform_rows(stat: Stat, x: &[f64], y: &[f64]) -> Vec<f64> {
    stat.descriptor().transform.map_or_else(Vec::new, |transform| transform(x, y))
}

pub(crate) fn split_groups<'a>(stat: Stat, x: &'a [f64], y: &'a [f64], transformed: &'a [f64]) -> Vec<Group<'a>> {
    match stat.shape() {
        _ if stat.descriptor().transform.is_some() => vec![Group { x: transformed, y: &[] }],
        Shape::TwoGroups => vec![Group { x, y: &[] }, Group { x: y, y: &[] }],
        Shape::One | Shape::Pairs => vec![Group { x, y }],
    }
}

pub(crate) fn summarise_groups(stat: Stat, groups: &[Group]) -> [Summary; 2] {
    [0, 1].map(|at| groups.get(at).map_or_else(Summary::default, |&group| Summary::new(stat.summary_kind(), group)))
}

/// The statistic of unchecked data, or NaN where it is undefined.
pub(crate) fn evaluate(stat: Stat, x: &[f64], y: &[f64]) -> f64 {
    stat.compute_value(summarise_groups(stat, &split_groups(stat, x, y, &transform_rows(stat, x, y))).each_ref())
}
