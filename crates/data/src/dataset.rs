//! The one or two columns that an analysis uses.

use castnet_stats::{DataShape, Shape};
use serde::{Deserialize, Serialize};

/// The values in use, none of them missing, with their labels.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Dataset {
    /// How x and y relate.
    #[serde(rename = "kind")]
    #[cfg_attr(feature = "typescript", ts(type = "DataShape"))]
    pub shape: DataShape,
    /// Successes are ones and failures zeros. A difference is x minus y, and a slope is y on x.
    #[cfg_attr(feature = "typescript", ts(type = "Float64Array"))]
    pub x: Vec<f64>,
    /// Empty for one variable.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(type = "Float64Array"))]
    pub y: Vec<f64>,
    /// The name of the response, or empty if it has none.
    #[serde(default)]
    pub variable: String,
    /// The names of the two groups, or of the two paired columns.
    #[serde(default)]
    pub names: [String; 2],
    /// The category that counts as 1.
    #[serde(default)]
    pub success: String,
    /// The number of rows left out as missing or excluded.
    #[serde(default)]
    pub dropped: usize,
}

impl Dataset {
    /// Whether the lengths and values of `x` and `y` are those that `shape` requires.
    pub(crate) fn is_valid(&self) -> bool {
        let has_valid_lengths = match self.shape.shape() {
            Shape::One => self.y.is_empty(),
            Shape::TwoGroups => !self.y.is_empty(),
            Shape::Pairs => self.x.len() == self.y.len(),
        };
        let is_binary = self.shape.is_binary();
        let is_valid_value = |&value: &f64| if is_binary { value == 0.0 || value == 1.0 } else { value.is_finite() };
        has_valid_lengths && !self.x.is_empty() && self.x.iter().chain(&self.y).all(is_valid_value)
    }
}
