//! The user's overrides of the reader. `docs/data.md` describes each option.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use crate::{Decimal, Kind};

/// Rows are numbered as in the notes: by the line of the text, or the row of the sheet.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(default, rename_all = "camelCase")]
pub struct Options {
    pub header: Option<HeaderOption>,
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<usize>>", optional))]
    pub include_rows: BTreeSet<usize>,
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<usize>>", optional))]
    pub exclude_rows: BTreeSet<usize>,
    /// By column name.
    #[cfg_attr(feature = "typescript", ts(as = "Option<BTreeMap<String, Kind>>", optional))]
    pub types: BTreeMap<String, Kind>,
    /// Replaces the usual codes. An empty cell is always missing.
    pub missing: Option<Vec<String>>,
    /// One character, "none" for one value on each line, "list" for one list however it is laid out, or "split" for
    /// a list in which no comma or space is part of a number.
    pub separator: Option<String>,
    pub decimal: Option<Decimal>,
    pub encoding: Option<String>,
    pub sheet: Option<String>,
    #[cfg_attr(feature = "typescript", ts(skip))]
    pub edits: Vec<Edit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(untagged)]
pub enum HeaderOption {
    /// Whether the first row below any titles holds the names.
    IsPresent(bool),
    Row(usize),
}

/// New text for a cell. It applies only while that cell still holds `original`.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Edit {
    pub line: usize,
    pub column: usize,
    pub original: String,
    pub text: String,
}
