//! A column's values: numbers or categories, and those that are missing.

use std::collections::BTreeMap;

use crate::{
    Decimal,
    format::{format_count, quote_text, truncate_text},
    grid::Grid,
    lexicon::{contains_word, is_missing, is_one_of, normalize_category},
    number,
    profile::ColumnProfile,
    table::Diagnostics,
};

/// A column with more different values than these is not made of categories.
const MAX_CATEGORIES: usize = 250;
const MAX_NUMERIC_CATEGORIES: usize = 12;
const MISSING: u8 = u8::MAX;
/// How many invalid cells of a column get a note each.
const MAX_INVALID_CELL_NOTES: usize = 5;
/// Numbers that surveys and loggers write for a missing value.
const SENTINELS: [f64; 11] = [-99_999.0, -9999.0, -999.0, -99.0, -9.0, 99.0, 888.0, 998.0, 999.0, 9999.0, 99_999.0];

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Number,
    Text,
}

impl Kind {
    pub fn name(self) -> &'static str {
        if self == Self::Number { "number" } else { "text" }
    }
}

pub struct Column {
    pub name: String,
    pub kind: Kind,
    /// In the order of first appearance, each as first spelled. Empty if there are too many.
    pub categories: Vec<String>,
    /// Its column in the grid.
    pub(crate) index: usize,
    pub(crate) decimal: Decimal,
    /// How many values are not missing.
    pub(crate) count: usize,
    /// How many rows there are down to its last cell that is not empty.
    pub(crate) length: usize,
    pub(crate) unit: String,
    /// The user's codes, or else the usual ones that occur in it.
    pub(crate) missing_codes: Vec<String>,
    missing_values: Vec<f64>,
    /// A row whose cell may or may not be a code for a missing value.
    pub(crate) ambiguous_code_row: Option<usize>,
    codes: Vec<u8>,
}

impl Column {
    /// `table_marks` is what all columns together show about the decimal mark.
    pub(crate) fn new(
        profile: &ColumnProfile,
        name: String,
        table_marks: (bool, bool),
        diagnostics: &mut Diagnostics,
    ) -> Self {
        let options = profile.options;
        let kind = options.types.get(&name).copied().unwrap_or_else(|| profile.choose_kind(&name, diagnostics));
        let decimal = options.decimal.or((kind == Kind::Text).then_some(Decimal::Point));
        let decimal = decimal.unwrap_or_else(|| profile.choose_decimal(&name, table_marks, diagnostics));
        let missing_codes = options.missing.clone().unwrap_or_else(|| profile.usual_codes.clone());
        let missing_values =
            missing_codes.iter().filter_map(|code| number::parse(code)?.get_value_for(decimal)).collect();
        let (index, length, unit) = (profile.index, profile.length, profile.get_unit().to_owned());
        let (categories, count, codes, ambiguous_code_row) = Default::default();
        let mut column = Self {
            name,
            kind,
            categories,
            index,
            decimal,
            count,
            length,
            unit,
            missing_codes,
            missing_values,
            ambiguous_code_row,
            codes,
        };
        match kind {
            Kind::Number => column.count_numbers(profile, diagnostics),
            Kind::Text => column.count_text(profile, diagnostics),
        }
        column
    }

    pub(crate) fn is_missing(&self, cell: &str) -> bool {
        let is_code = self.missing_codes.iter().any(|code| code == cell);
        cell.is_empty() || is_code || (self.kind == Kind::Number && (is_missing(cell) || self.is_missing_value(cell)))
    }

    fn is_missing_value(&self, cell: &str) -> bool {
        !self.missing_values.is_empty()
            && number::parse(cell)
                .and_then(|number| number.get_value_for(self.decimal))
                .is_some_and(|value| self.missing_values.contains(&value))
    }

    pub(crate) fn number(&self, grid: &Grid, row: usize) -> Option<f64> {
        let number = grid.number(row, self.index).or_else(|| number::parse_coded(grid.cell(row, self.index)))?;
        let fits = self.kind == Kind::Number && (number.unit.is_empty() || number.unit == self.unit);
        number.get_value_for(self.decimal).filter(|value| fits && !self.missing_values.contains(value))
    }

    /// Whether a cell is neither missing nor a number, in a column of numbers.
    pub(crate) fn is_invalid(&self, grid: &Grid, row: usize) -> bool {
        self.kind == Kind::Number && !self.is_missing(grid.cell(row, self.index)) && self.number(grid, row).is_none()
    }

    /// The index in `categories` of a data row's value.
    pub(crate) fn category(&self, data_index: usize) -> Option<usize> {
        self.codes.get(data_index).filter(|&&code| code != MISSING).map(|&code| usize::from(code))
    }

    fn count_numbers(&mut self, profile: &ColumnProfile, diagnostics: &mut Diagnostics) {
        let (grid, name) = (profile.grid, quote_text(&self.name));
        let (mut levels, mut invalid_count, mut sentinels, mut range) = (Vec::new(), 0, Vec::new(), (0.0_f64, 0.0_f64));
        for row in profile.rows.iter().map(|&row| row as usize) {
            let number = self.number(grid, row);
            self.count += usize::from(number.is_some());
            match number {
                Some(value) if SENTINELS.contains(&value) => sentinels.push((row, value)),
                Some(value) => range = (range.0.min(value), range.1.max(value)),
                None if self.is_invalid(grid, row) => {
                    invalid_count += 1;
                    let (line, cell) = (grid.line(row), quote_text(grid.cell(row, self.index)));
                    let like = if grid.number(row, self.index).is_some() {
                        "written like the other numbers"
                    } else {
                        "a number"
                    };
                    if invalid_count <= MAX_INVALID_CELL_NOTES {
                        diagnostics.add_note(
                            format!("In row {line} of {name}, {cell} is not {like}, so it counts as missing."),
                            Some(row),
                        );
                    }
                }
                None => {}
            }
            if levels.len() <= MAX_NUMERIC_CATEGORIES {
                levels.extend(number.filter(|number| !levels.contains(number)));
                self.codes
                    .push(levels.iter().position(|&level| Some(level) == number).map_or(MISSING, |code| code as u8));
            }
        }
        if levels.len() <= MAX_NUMERIC_CATEGORIES {
            self.categories = levels.iter().map(|level| truncate_text(&level.to_string(), 100)).collect();
        } else {
            self.codes = Vec::new();
        }
        let (max_magnitude, is_repeated) = (range.1.max(-range.0), sentinels.len() > 1);
        let is_far = |&&(_, value): &&(usize, f64)| {
            value.abs() > max_magnitude * if is_repeated { 3.0 } else { 8.0 }
                || (value < 0.0 && range.0 == 0.0 && (is_repeated || value < -9.0))
        };
        if let Some(&(row, _)) = sentinels.iter().find(is_far).filter(|_| self.count > sentinels.len() + 1) {
            self.ambiguous_code_row = Some(row);
        }
        if invalid_count > MAX_INVALID_CELL_NOTES {
            diagnostics.add_note(
                format!("{name} has {} like these.", format_count(invalid_count - MAX_INVALID_CELL_NOTES, "more cell")),
                None,
            );
        }
        self.add_format_notes(profile, diagnostics);
    }

    /// Notes how an ambiguous decimal mark, a unit or a labelled code was read.
    fn add_format_notes(&self, profile: &ColumnProfile, diagnostics: &mut Diagnostics) {
        let (grid, name) = (profile.grid, quote_text(&self.name));
        if let Some((cell, value)) =
            profile.first_ambiguous.and_then(|(row, _)| Some((grid.cell(row, self.index), self.number(grid, row)?)))
            && (self.decimal == Decimal::Comma || cell.contains(','))
        {
            diagnostics.add_note(format!("In {name}, {} is read as {value}.", quote_text(cell)), None);
        }
        match self.unit.strip_prefix('/') {
            Some(total) => {
                diagnostics.add_note(format!("The numbers in {name} are scores out of {}.", total.trim()), None)
            }
            None if !self.unit.is_empty() => {
                diagnostics.add_note(format!("The numbers in {name} are in {}.", self.unit), None)
            }
            None if profile.coded_count > 0 => {
                diagnostics.add_note(format!("In {name}, a labelled code is read as its number."), None)
            }
            None => {}
        }
    }

    fn count_text(&mut self, profile: &ColumnProfile, diagnostics: &mut Diagnostics) {
        let cells = || profile.rows.iter().map(|&row| profile.grid.cell(row as usize, self.index));
        // Beside "+", a "-" is a result.
        if profile.options.missing.is_none() && self.is_missing("-") && cells().any(|cell| cell == "+") {
            self.missing_codes.retain(|code| code != "-");
        }
        let (mut spellings, mut keys): (BTreeMap<&str, u8>, Vec<String>) = Default::default();
        let mut merged = None;
        for cell in cells() {
            let code = match spellings.get(cell) {
                Some(&code) => code,
                None if self.is_missing(cell) => MISSING,
                None => {
                    let normalized = normalize_category(cell);
                    let code = keys.iter().position(|known| *known == normalized).unwrap_or(keys.len());
                    if code == MAX_CATEGORIES {
                        (self.categories, self.codes) = Default::default();
                        self.count = cells().filter(|cell| !self.is_missing(cell)).count();
                        return;
                    } else if code == keys.len() {
                        keys.push(normalized);
                        self.categories.push(cell.to_owned());
                    } else {
                        merged = merged.or(Some((cell, code)));
                    }
                    spellings.insert(cell, code as u8);
                    code as u8
                }
            };
            self.codes.push(code);
        }
        self.count = self.codes.iter().filter(|&&code| code != MISSING).count();
        if let Some((cell, code)) = merged {
            let (name, cell, first) = (quote_text(&self.name), quote_text(cell), quote_text(&self.categories[code]));
            diagnostics.add_note(format!("In {name}, spellings such as {cell} and {first} are one category."), None);
        }
        // NA is also North America and Namibia, and Na is sodium.
        let is_abbreviation =
            |text: &String| (2..=5).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_uppercase());
        let has_codes = !self.categories.is_empty()
            && self.categories.iter().all(|text| is_abbreviation(text) && !is_one_of(text, "true|false|yes|no"));
        let may_be_value = |cell: &str| {
            cell == "Na"
                || (cell == "NA" && (has_codes || contains_word(&self.name, "region|continent|country|market")))
        };
        let has_code = self.missing_codes.iter().any(|code| may_be_value(code));
        self.ambiguous_code_row =
            has_code.then(|| cells().position(may_be_value)).flatten().map(|position| profile.rows[position] as usize);
    }
}
