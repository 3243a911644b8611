//! Rows and columns, through the csv crate.

use super::NO_SEPARATOR;
use crate::{
    Error, Host, Result,
    grid::{Grid, Origin},
    lexicon::find_mode,
    number::is_number,
};

/// Excel writes a separator for each of its columns at most, filled or not.
const MAX_FIELDS: usize = 16_384;

pub fn read(text: &str, sample: &[&str], delimiter: u8, host: &dyn Host) -> Result<Grid> {
    let prepared = preprocess_text(text, delimiter, detect_gap_width(sample))?;
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(if delimiter == b' ' { b'\t' } else { delimiter })
        .from_reader(&prepared[..]);
    let mut grid = Grid::new(Origin::Delimited(delimiter));
    let mut record = csv::StringRecord::new();
    let mut after_gap = false;
    loop {
        let (byte, line) = (reader.position().byte() as usize, reader.position().line() as usize);
        if !reader.read_record(&mut record).map_err(|_| Error::new(format!("Row {line} cannot be read.")))? {
            return Ok(grid);
        }
        // The csv crate skips empty lines silently.
        let empty = prepared[byte..].iter().take_while(|&&byte| byte == b'\n').count();
        record.iter().for_each(|cell| grid.push(cell, host));
        let filled = grid.end_row(line + empty, after_gap || empty > 0)?;
        after_gap = !filled && prepared[byte + empty] != NO_SEPARATOR;
        if filled && grid.len().is_multiple_of(1 << 14) {
            host.progress(byte as f64 / prepared.len() as f64);
        }
    }
}

/// How many spaces in a row divide columns: two where that lines up a table whose cells have spaces in them.
pub fn detect_gap_width(lines: &[&str]) -> usize {
    let widths: Vec<usize> = lines.iter().map(|line| split_spaced(line, 2).len()).collect();
    let (width, count) = find_mode(&widths);
    let joins_numbers = |line: &&str| {
        split_spaced(line, 2)
            .iter()
            .any(|cell| !is_number(cell) && cell.contains(' ') && cell.split(' ').all(is_number))
    };
    if width > 1 && count == widths.len() && !lines.iter().any(joins_numbers) { 2 } else { 1 }
}

pub fn split_spaced(line: &str, gap: usize) -> Vec<&str> {
    line.split(&"  "[..gap]).map(str::trim).filter(|cell| !cell.is_empty()).collect()
}

/// Splits at each `delimiter` that is outside quotation marks.
pub fn split_unquoted(text: &str, delimiter: char) -> impl Iterator<Item = &str> {
    let (mut is_quoted, mut previous) = (false, delimiter);
    text.split(move |c| {
        // An inch mark inside a cell opens nothing.
        is_quoted ^= c == '"' && (is_quoted || previous == delimiter || "\" ,;\t|".contains(previous));
        previous = c;
        !is_quoted && c == delimiter
    })
}

/// A line's cells, quickly and roughly: enough to compare separators.
pub fn split_fields(line: &str, delimiter: u8, gap: usize) -> Vec<&str> {
    if gap == 2 && delimiter == b' ' {
        return split_spaced(line, gap);
    }
    split_unquoted(line, char::from(delimiter))
        .filter(|cell| delimiter != b' ' || !cell.is_empty())
        .map(|cell| cell.trim().trim_matches('"').trim())
        .collect()
}

/// Does what the csv crate does not: drops spaces before a quote, turns runs of spaces into tabs if they are the
/// separator, and rejects an unmatched quote that would consume the rows after it.
fn preprocess_text(text: &str, delimiter: u8, gap: usize) -> Result<Vec<u8>> {
    let bytes = text.as_bytes();
    let mut output = Vec::with_capacity(bytes.len());
    let (mut index, mut line, mut cells) = (0, 1, 1);
    let ends_cell = |index: usize| match bytes.get(index) {
        None | Some(b'\n') => true,
        Some(b' ') if delimiter == b' ' && gap == 2 => bytes.get(index + 1) == Some(&b' '),
        Some(&byte) => byte == delimiter || (delimiter == b' ' && byte == b'\t'),
    };
    let spaces = |index: usize| bytes[index..].iter().take_while(|&&byte| byte == b' ').count();
    while index < bytes.len() {
        index += spaces(index);
        let start = index;
        if bytes.get(index) == Some(&b'"') {
            let unclosed = || Error::new(format!("Row {line} opens a quotation mark (\") that is not closed."));
            index = find_closing_quote(bytes, index).ok_or_else(unclosed)?;
            let breaks = bytes[start..index].iter().filter(|&&byte| byte == b'\n').count();
            if breaks > 0 && !ends_cell(index) && !ends_cell(index + spaces(index)) {
                return Err(unclosed());
            }
            line += breaks;
        }
        while !ends_cell(index) {
            index += 1;
        }
        output.extend_from_slice(&bytes[start..index]);
        if bytes.get(index).is_none_or(|&byte| byte == b'\n') {
            output.push(b'\n');
            (line, cells) = (line + 1, 1);
        } else if cells == MAX_FIELDS {
            return Err(Error::too_many_columns());
        } else {
            output.push(if delimiter == b' ' { b'\t' } else { delimiter });
            cells += 1;
        }
        index += 1;
    }
    Ok(output)
}

/// The position after the quote that closes the one at `index`. Two quotes in a row stand for one.
fn find_closing_quote(bytes: &[u8], mut index: usize) -> Option<usize> {
    while bytes.get(index) == Some(&b'"') {
        index += 2 + bytes[index + 1..].iter().position(|&byte| byte == b'"')?;
    }
    Some(index)
}
