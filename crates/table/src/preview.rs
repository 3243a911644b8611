//! A page of a table's rows, excluded ones too, with how the whole was read, for `www/import/preview.js`.

use serde::Serialize;

use crate::{
    Decimal, Kind, Note, Table,
    format::{format_count, truncate_text},
    grid::{MAX_EDITED_CHARS, Origin},
    header::MAX_HEADER_ROWS,
    table::collect_missing_codes,
    text::NO_SEPARATOR,
};

const PAGE_ROWS: usize = 50;
const PAGE_COLUMNS: usize = 30;
const PAGE_NOTES: usize = 30;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct Page<'a> {
    pub size: String,
    pub first: usize,
    pub previous: Option<usize>,
    pub next: Option<usize>,
    /// Name, type, and the column to give in an `Edit`.
    pub columns: Vec<(&'a str, Kind, usize)>,
    pub rows: Vec<PageRow>,
    pub notes: Vec<&'a Note>,
    /// The line and an excerpt of each row that could be the header.
    pub header_choices: Vec<(usize, String)>,
    /// The rest are as in `Options`; empty where none applies.
    pub header: Option<usize>,
    pub separator: String,
    pub decimal: Decimal,
    pub missing: Vec<&'a str>,
    pub encoding: &'static str,
    pub sheet: &'a str,
    pub sheets: &'a [String],
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct PageRow {
    /// Its row in the grid, as in a `Note`.
    pub index: usize,
    pub line: usize,
    pub role: RowRole,
    /// For a header or title, whose cells need not line up with the columns.
    pub excerpt: Option<String>,
    /// Each cell's text, its state, and its text before any edit.
    pub cells: Vec<(String, CellState, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum RowRole {
    Data,
    /// The open question is about this row.
    #[serde(rename = "doubted")]
    Ambiguous,
    Excluded,
    Header,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum CellState {
    Value,
    Missing,
    /// Neither missing nor a number, in a column of numbers.
    #[serde(rename = "stray")]
    Invalid,
}

impl Table {
    /// The page that holds a row of the grid; by default, the first row in question.
    pub fn page(&self, row: Option<usize>) -> Page<'_> {
        let row = row.or(self.ambiguous_rows.first().copied()).unwrap_or(0);
        let (grid, first) = (&self.grid, row.min(self.grid.len() - 1) / PAGE_ROWS * PAGE_ROWS);
        let shown = &self.columns[..self.columns.len().min(PAGE_COLUMNS)];
        let mut size =
            format!("{}, {}", format_count(self.row_count(), "row"), format_count(self.columns.len(), "column"));
        if shown.len() < self.columns.len() {
            size += &format!(" (the first {PAGE_COLUMNS} are shown)");
        }
        // A list's names have no line of their own.
        let has_line = |row: &usize| grid.line(*row) > 0;
        Page {
            size,
            first,
            previous: first.checked_sub(PAGE_ROWS),
            next: Some(first + PAGE_ROWS).filter(|&next| next < grid.len()),
            columns: shown.iter().map(|column| (column.name.as_str(), column.kind, column.index)).collect(),
            rows: (first..grid.len())
                .take(PAGE_ROWS)
                .filter(has_line)
                .map(|row| self.create_page_row(row, shown.len()))
                .collect(),
            notes: self.notes.iter().take(PAGE_NOTES).collect(),
            header_choices: (0..grid.len().min(MAX_HEADER_ROWS))
                .take_while(has_line)
                .map(|row| (grid.line(row), grid.excerpt(row)))
                .collect(),
            header: self.header.row.map(|row| grid.line(row)),
            separator: match grid.origin {
                Origin::Sheet | Origin::Counts => String::new(),
                Origin::List { .. } => "list".to_owned(),
                Origin::Delimited(NO_SEPARATOR) => "none".to_owned(),
                Origin::Delimited(delimiter) => char::from(delimiter).to_string(),
            },
            decimal: if self.columns.iter().any(|column| column.decimal == Decimal::Comma) {
                Decimal::Comma
            } else {
                Decimal::Point
            },
            missing: Vec::from_iter(collect_missing_codes(&self.columns)),
            encoding: self.encoding,
            sheet: &self.sheet,
            sheets: &self.sheets,
        }
    }

    fn create_page_row(&self, row: usize, column_count: usize) -> PageRow {
        let (grid, data_index) = (&self.grid, self.rows.binary_search(&(row as u32)).ok());
        let create_cell = |index: usize| {
            let column = &self.columns[index];
            let state = match data_index {
                Some(_) if column.is_invalid(grid, row) => CellState::Invalid,
                Some(data_index) if self.text(data_index, index).is_none() => CellState::Missing,
                _ => CellState::Value,
            };
            let [text, original] = [grid.cell(row, column.index), grid.get_original(row, column.index).0];
            (truncate_text(text, MAX_EDITED_CHARS), state, truncate_text(original, MAX_EDITED_CHARS))
        };
        let role = match data_index {
            _ if self.header.row == Some(row) => RowRole::Header,
            _ if self.ambiguous_rows.binary_search(&row).is_ok() => RowRole::Ambiguous,
            Some(_) => RowRole::Data,
            None => RowRole::Excluded,
        };
        let excerpt = (data_index.is_none() && row < self.header.body).then(|| grid.excerpt(row));
        PageRow { index: row, line: grid.line(row), role, excerpt, cells: (0..column_count).map(create_cell).collect() }
    }
}
