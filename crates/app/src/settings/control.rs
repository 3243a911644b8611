//! A control as plain data, from which the page creates a native element.

use crate::settings::{Key, Route};
use serde::Serialize;
use std::ops::RangeInclusive;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Control {
    pub key: Key,
    pub label: String,
    pub kind: ControlKind,
    pub value: String,
    pub choices: Vec<Choice>,
    /// The values of a number's slider. Without any, it has only a text box.
    pub stops: Vec<f64>,
    /// Whether it is always visible, rather than under "More".
    pub is_featured: bool,
    /// Settings whose defaults a change of this one restores.
    #[serde(skip)]
    pub resets: Vec<Key>,
    /// Whether a change of source that leads to this control restores its default.
    #[serde(skip)]
    pub resets_with_source: bool,
    /// Adjusts the route's other settings after this one has changed.
    #[serde(skip)]
    pub on_change: Option<fn(Route) -> Route>,
    /// The setting that mirrors this one when its handle is moved in the figure.
    #[serde(skip)]
    pub mirror: Option<Key>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum ControlKind {
    Select,
    /// Tabs above the figure.
    Topics,
    /// Checkboxes. The value is a comma-separated list.
    Checks,
    Number,
    Text,
    Toggle,
    /// Sets the key to the value.
    Button,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Choice {
    pub value: &'static str,
    pub label: String,
    pub group: &'static str,
}

impl Control {
    pub fn new(key: Key, label: &str, kind: ControlKind, value: String) -> Control {
        Control {
            key,
            label: label.into(),
            kind,
            value,
            choices: Vec::new(),
            stops: Vec::new(),
            is_featured: false,
            resets: Key::list_where(|spec| spec.reset_by.contains(&key)).collect(),
            resets_with_source: false,
            on_change: None,
            mirror: None,
        }
    }
}

impl Choice {
    pub fn new(value: &'static str, label: &str) -> Choice {
        Choice { value, label: label.into(), group: "" }
    }
}

/// Integers from `min` to `max`, about evenly spaced on a logarithmic scale.
pub fn create_log_stops(min: usize, max: usize) -> Vec<f64> {
    const TENTHS: [usize; 22] =
        [10, 11, 12, 13, 14, 15, 16, 17, 18, 20, 22, 25, 28, 30, 35, 40, 45, 50, 60, 70, 80, 90];
    let candidates = (0..6).flat_map(|power| TENTHS.map(|tenths| tenths * 10usize.pow(power) / 10));
    let interior = candidates.filter(|&stop| min < stop && stop < max);
    let mut stops: Vec<f64> = [min].into_iter().chain(interior).chain([max]).map(|stop| stop as f64).collect();
    stops.dedup();
    stops
}

/// Each of `numerators` over `denominator`. Dividing gives the shortest decimals in a link.
pub fn create_linear_stops(numerators: RangeInclusive<i32>, denominator: f64) -> Vec<f64> {
    numerators.map(|numerator| f64::from(numerator) / denominator).collect()
}
