use serde_json::Value;

use crate::{
    MAX_BYTES, MAX_CELLS, MAX_COLUMNS, MAX_ROWS,
    format::{format_integer, quote_text, truncate_text},
};

const NO_DATA: &str = "There is no data";

pub type Result<T> = std::result::Result<T, Error>;

/// Why the data could not be read. With readings it is a question, which any one of them answers.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{cause}{}", format_advice(readings))]
pub struct Error {
    pub cause: String,
    pub readings: Vec<Reading>,
}

/// One way to understand the data, and the option that asks for it.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub label: String,
    pub option: &'static str,
    pub value: Value,
}

impl Error {
    pub(crate) fn new(cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), readings: Vec::new() }
    }

    pub(crate) fn or(mut self, label: &str, option: &'static str, value: impl Into<Value>) -> Self {
        self.readings.push(Reading { label: label.to_owned(), option, value: value.into() });
        self
    }

    pub(crate) fn empty() -> Self {
        Self::no_data("the file or text is empty")
    }

    pub(crate) fn no_data(reason: &str) -> Self {
        Self::new(format!("{NO_DATA}: {reason}."))
    }

    pub(crate) fn is_no_data(&self) -> bool {
        self.cause.starts_with(NO_DATA)
    }

    pub(crate) fn too_large(subject: &str) -> Self {
        Self::new(format!("{subject} larger than the limit of {} MB.", MAX_BYTES / 1_000_000))
    }

    pub(crate) fn too_many_rows() -> Self {
        Self::too_many("rows", MAX_ROWS)
    }

    pub(crate) fn too_many_columns() -> Self {
        Self::too_many("columns", MAX_COLUMNS)
    }

    pub(crate) fn too_many_cells() -> Self {
        Self::too_many("cells (rows times columns)", MAX_CELLS)
    }

    fn too_many(noun: &str, limit: usize) -> Self {
        Self::new(format!("The data has more {noun} than the limit of {}.", format_integer(limit)))
    }
}

impl From<castnet_data::PackError> for Error {
    fn from(error: castnet_data::PackError) -> Self {
        Self::new(error.to_string())
    }
}

fn format_advice(readings: &[Reading]) -> String {
    let mut text = String::new();
    for (i, Reading { label, option, value }) in readings.iter().enumerate() {
        let value = truncate_text(&value.to_string(), 200);
        text +=
            &format!("{} {option}: {value} for {}", if i == 0 { " Set the option" } else { ", or" }, quote_text(label));
    }
    if !text.is_empty() {
        text.push('.');
    }
    text
}
