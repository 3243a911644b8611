//! Cells as they were written, before anything is known about them. One string holds them all.

use std::ops::Range;

use crate::{
    Edit, Error, Host, MAX_BYTES, MAX_COLUMNS, MAX_ROWS, Result,
    format::{quote_text, truncate_text},
    lexicon::{is_comment, is_missing},
    number::{self, Number},
};

/// Marks a cell that a workbook stores as a number, so that no decimal mark applies to it.
const EXACT: u32 = 1 << 31;
/// A preview shows this much of a cell.
pub const MAX_EDITED_CHARS: usize = 200;
/// Room for titles and totals. The table checks the limit itself once they are gone.
const EXTRA_ROWS: usize = 1000;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Origin {
    #[default]
    Sheet,
    Delimited(u8),
    /// A list whose grid has a first row of names, or none.
    List {
        named: bool,
    },
    /// "21 of 30", as a table of successes and failures.
    Counts,
}

#[derive(Debug)]
struct Row {
    first_cell: u32,
    /// As the user would count: the line of the text, or the row of the sheet.
    line: u32,
    after_gap: bool,
}

/// Holds no empty rows.
#[derive(Debug, Default)]
pub struct Grid {
    text: String,
    ends: Vec<u32>,
    rows: Vec<Row>,
    /// Where the row that is being filled begins, in `ends` and in `text`.
    open: (usize, usize),
    pub width: usize,
    pub origin: Origin,
    /// The row, the column and the new text.
    edits: Vec<(usize, usize, String)>,
    /// The lines, in order, of a sheet's hidden rows.
    pub hidden: Vec<usize>,
    /// The lines, in order, of a sheet's rows that have a formula over a range of cells, and no typed number.
    pub computed: Vec<usize>,
}

impl Grid {
    pub fn new(origin: Origin) -> Self {
        Self { origin, ..Self::default() }
    }

    pub fn push(&mut self, cell: &str, host: &dyn Host) {
        let cell = trim_cell(cell);
        // Combining marks start at U+0300, whose first byte is 0xCC.
        if cell.bytes().any(|byte| byte >= 0xCC) {
            self.text.push_str(&host.compose(cell));
        } else {
            self.text.push_str(cell);
        }
        self.ends.push(self.text.len() as u32);
    }

    pub fn push_exact(&mut self, digits: &str) {
        self.text.push_str(digits);
        self.ends.push(self.text.len() as u32 | EXACT);
    }

    pub fn end_row(&mut self, line: usize, after_gap: bool) -> Result<bool> {
        let (first_cell, first_byte) = self.open;
        let filled = self.text.len() > first_byte;
        if filled {
            self.rows.push(Row { first_cell: first_cell as u32, line: line as u32, after_gap });
            let row = self.len() - 1;
            let extent = (0..self.cells(row).len()).rfind(|&column| !self.cell(row, column).is_empty());
            self.width = self.width.max(extent.map_or(0, |column| column + 1));
        } else {
            self.ends.truncate(first_cell);
        }
        self.open = (self.ends.len(), self.text.len());
        if self.width > MAX_COLUMNS {
            Err(Error::too_many_columns())
        } else if self.len() > MAX_ROWS + EXTRA_ROWS {
            Err(Error::too_many_rows())
        } else if self.text.len() > 4 * MAX_BYTES {
            Err(Error::too_large("The data is"))
        } else {
            Ok(filled)
        }
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn line(&self, row: usize) -> usize {
        self.rows[row].line as usize
    }

    pub fn find_row(&self, line: usize) -> Option<usize> {
        self.rows.binary_search_by_key(&line, |row| row.line as usize).ok()
    }

    /// Applies each edit to its cell. Text that is not a number is followed if it has moved and is unique.
    pub fn apply_edits(&mut self, edits: &[Edit]) {
        for Edit { line, column, original, text } in edits {
            let matches = |&(row, column): &(usize, usize)| {
                truncate_text(self.get_original(row, column).0, MAX_EDITED_CHARS) == *original
            };
            let find_moved = || {
                let cells = (0..self.len()).flat_map(|row| (0..self.width).map(move |column| (row, column)));
                let mut found = cells.filter(|&(row, column)| self.get_original(row, column).0 == original);
                found.next().filter(|_| found.next().is_none() && !original.is_empty() && !number::is_number(original))
            };
            let position = self.find_row(*line).map(|row| (row, *column)).filter(matches).or_else(find_moved);
            self.edits.extend(position.map(|(row, column)| (row, column, trim_cell(text).to_owned())));
        }
    }

    /// Whether an empty row comes just before this one.
    pub fn is_after_gap(&self, row: usize) -> bool {
        self.rows[row].after_gap
    }

    pub fn is_comment(&self, row: usize) -> bool {
        is_comment(self.cell(row, 0)) || (self.origin == Origin::Delimited(b' ') && self.cell(row, 0) == "#")
    }

    /// How many cells were written in a row, empty ones too.
    pub fn count_cells(&self, row: usize) -> usize {
        self.cells(row).len()
    }

    fn cells(&self, row: usize) -> Range<usize> {
        self.rows[row].first_cell as usize
            ..self.rows.get(row + 1).map_or(self.ends.len(), |next| next.first_cell as usize)
    }

    fn entry(&self, row: usize, column: usize) -> (&str, bool) {
        let edit = self.edits.iter().rfind(|edit| (edit.0, edit.1) == (row, column));
        edit.map_or_else(|| self.get_original(row, column), |edit| (&edit.2, false))
    }

    /// A cell's text before any edit, and whether it is stored as a number.
    pub fn get_original(&self, row: usize, column: usize) -> (&str, bool) {
        let Some(index) = self.cells(row).nth(column) else { return ("", false) };
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before] & !EXACT);
        (&self.text[start as usize..(self.ends[index] & !EXACT) as usize], self.ends[index] & EXACT != 0)
    }

    pub fn cell(&self, row: usize, column: usize) -> &str {
        self.entry(row, column).0
    }

    pub fn number(&self, row: usize, column: usize) -> Option<Number<'_>> {
        match self.entry(row, column) {
            (digits, true) => Number::parse_exact(digits),
            (text, false) => number::parse(text),
        }
    }

    /// The cells of a row that are not empty, with their columns.
    pub fn list_filled_cells(&self, row: usize) -> Vec<(usize, &str)> {
        let cells = (0..self.count_cells(row).min(self.width)).map(|column| (column, self.cell(row, column)));
        cells.filter(|(_, cell)| !cell.is_empty()).collect()
    }

    /// For each column, whether numbers are at least half of its values in these rows.
    pub fn find_numeric_columns(&self, rows: Range<usize>) -> Vec<bool> {
        let sample = (10_000 / self.width).min(200);
        let is_numeric = |column| {
            let values = rows.clone().take(sample).filter(|&row| !is_missing(self.cell(row, column)));
            let numbers = values.clone().filter(|&row| self.number(row, column).is_some()).count();
            numbers > 0 && 2 * numbers >= values.count()
        };
        (0..self.width).map(is_numeric).collect()
    }

    /// The start of a row, for a message.
    pub fn excerpt(&self, row: usize) -> String {
        quote_text(&self.list_filled_cells(row).iter().take(8).map(|(_, cell)| *cell).collect::<Vec<_>>().join(", "))
    }
}

pub fn trim_cell(cell: &str) -> &str {
    // Zero-width characters and direction marks come along with text copied from web pages.
    cell.trim_matches(|c: char| {
        c <= ' '
            || (c > '~'
                && (c.is_whitespace() || "\u{feff}\u{200b}\u{200e}\u{200f}\u{202a}\u{202c}\u{202d}".contains(c)))
    })
}
