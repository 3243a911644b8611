//! The columns that a grid holds.

use std::collections::BTreeSet;

use crate::{
    Column, Error, Kind, MAX_CELLS, MAX_ROWS, Options, Result,
    format::{format_count, quote_text},
    grid::Grid,
    header::{self, Header},
    profile::ColumnProfile,
    rows::select_rows,
};

/// Something that the reader skipped or changed.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct Note {
    pub text: String,
    /// The row of the preview that the user should look at.
    pub row: Option<usize>,
}

/// The reader's notes and its first question. Later questions wait, since the first answer may settle them.
#[derive(Default)]
pub(crate) struct Diagnostics {
    notes: Vec<Note>,
    question: Option<Error>,
    ambiguous_rows: Vec<usize>,
}

impl Diagnostics {
    pub fn add_note(&mut self, text: String, row: Option<usize>) {
        self.notes.push(Note { text, row });
    }

    pub fn ask(&mut self, question: Error, rows: &[usize]) {
        if self.question.is_none() {
            (self.question, self.ambiguous_rows) = (Some(question), rows.to_vec());
        }
    }
}

pub struct Table {
    pub columns: Vec<Column>,
    pub notes: Vec<Note>,
    /// Until it is answered, the columns are provisional.
    pub question: Option<Error>,
    /// The rows of the grid that the question is about.
    pub(crate) ambiguous_rows: Vec<usize>,
    /// The sheet that was read and those there are; empty for text.
    pub sheet: String,
    pub sheets: Vec<String>,
    /// The encoding of a text; empty for a workbook.
    pub encoding: &'static str,
    pub(crate) grid: Grid,
    pub(crate) header: Header,
    /// The rows of the grid that hold data.
    pub(crate) rows: Vec<u32>,
}

impl Table {
    pub(crate) fn new(mut grid: Grid, options: &Options) -> Result<Self> {
        if grid.len() == 0 {
            return Err(Error::empty());
        } else if grid.len().saturating_mul(grid.width) > MAX_CELLS {
            return Err(Error::too_many_cells());
        }
        let mut diagnostics = Diagnostics::default();
        let header = header::find_header(&grid, options.header, &mut diagnostics)?;
        // Only now, so that editing a cell cannot move the table.
        grid.apply_edits(&options.edits);
        let rows = select_rows(&grid, &header, options, &mut diagnostics);
        if rows.is_empty() {
            return Err(Error::no_data(&format!("there are no rows under {}", grid.excerpt(header.row.unwrap_or(0)))));
        } else if rows.len() > MAX_ROWS {
            return Err(Error::too_many_rows());
        }
        let gap_count = rows.iter().skip(1).filter(|&&row| grid.is_after_gap(row as usize)).count();
        if gap_count > 0 {
            diagnostics.add_note(format!("Skipped empty rows in {}.", format_count(gap_count, "place")), None);
        }
        let mut profiles: Vec<_> =
            (0..grid.width).map(|index| ColumnProfile::new(&grid, &rows, index, options)).collect();
        profiles.retain(|profile| profile.length > 0 || !header.names[profile.index].is_empty());
        let marks = profiles.iter().map(ColumnProfile::get_marks).fold((false, false), |a, b| (a.0 || b.0, a.1 || b.1));
        let mut columns: Vec<Column> = Vec::new();
        for profile in &profiles {
            columns.push(Column::new(
                profile,
                create_name(&header.names[profile.index], &columns),
                marks,
                &mut diagnostics,
            ));
        }
        if options.missing.is_none() {
            ask_about_codes(&grid, &columns, &mut diagnostics);
        }
        let Diagnostics { notes, question, ambiguous_rows } = diagnostics;
        let (sheet, sheets, encoding) = Default::default();
        Ok(Self { columns, notes, question, ambiguous_rows, sheet, sheets, encoding, grid, header, rows })
    }

    pub fn row_count(&self) -> usize {
        self.rows.len()
    }

    /// How many rows below the names were left out.
    pub(crate) fn count_excluded_rows(&self) -> usize {
        self.grid.len() - self.header.body - self.rows.iter().filter(|&&row| row as usize >= self.header.body).count()
    }

    /// A value of a column of numbers, unless it is missing.
    ///
    /// # Panics
    ///
    /// Panics if `row` or `column` is out of range.
    pub fn number(&self, row: usize, column: usize) -> Option<f64> {
        self.columns[column].number(&self.grid, self.rows[row] as usize)
    }

    /// A value of a column of text, unless it is missing. A category has one spelling.
    ///
    /// # Panics
    ///
    /// Panics if `column` is out of range, and may panic if `row` is.
    pub fn text(&self, row: usize, column: usize) -> Option<&str> {
        let column = &self.columns[column];
        if column.categories.is_empty() {
            Some(self.grid.cell(self.rows[row] as usize, column.index)).filter(|cell| !column.is_missing(cell))
        } else {
            column.category(row).map(|code| column.categories[code].as_str())
        }
    }

    /// Tells a sheet of data from a sheet of notes.
    pub(crate) fn looks_like_data(&self) -> bool {
        self.columns.iter().any(|column| match column.kind {
            Kind::Number => column.count > 1,
            Kind::Text => (1..column.count).contains(&column.categories.len()),
        })
    }
}

/// One question covers all columns, since its answer is one list of codes.
fn ask_about_codes(grid: &Grid, columns: &[Column], diagnostics: &mut Diagnostics) {
    let ambiguous_cells: Vec<(&Column, usize)> =
        columns.iter().filter_map(|column| Some((column, column.ambiguous_code_row?))).collect();
    let Some(&(column, row)) = ambiguous_cells.first() else { return };
    let ambiguous_codes: BTreeSet<&str> =
        ambiguous_cells.iter().map(|(column, row)| grid.cell(*row, column.index)).collect();
    let usual = collect_missing_codes(columns);
    let codes = ambiguous_codes.iter().map(|code| quote_text(code)).collect::<Vec<_>>().join(" or ");
    let question = Error::new(format!(
        "Does {codes} stand for a missing value? See row {} of {}.",
        grid.line(row),
        quote_text(&column.name)
    ))
    .or("Missing", "missing", Vec::from_iter(&usual | &ambiguous_codes))
    .or("A real value", "missing", Vec::from_iter(&usual - &ambiguous_codes));
    diagnostics.ask(question, &[row]);
}

pub(crate) fn collect_missing_codes(columns: &[Column]) -> BTreeSet<&str> {
    columns.iter().flat_map(|column| &column.missing_codes).map(String::as_str).collect()
}

fn create_name(written: &str, earlier: &[Column]) -> String {
    let position = earlier.len() + 1;
    let mut name = if written.is_empty() { format!("Column {position}") } else { written.to_owned() };
    while earlier.iter().any(|column| column.name == name) {
        name = format!("{name} ({position})");
    }
    name
}
