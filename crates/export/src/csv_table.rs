//! Tables as CSV for spreadsheets.

use crate::format_number;

pub struct Column {
    pub name: String,
    pub values: Values,
}

pub enum Values {
    Numbers(Vec<f64>),
    Text(Vec<String>),
}

impl Values {
    fn len(&self) -> usize {
        match self {
            Self::Numbers(numbers) => numbers.len(),
            Self::Text(texts) => texts.len(),
        }
    }

    fn cell(&self, row: usize) -> Option<String> {
        match self {
            Self::Numbers(numbers) => numbers.get(row).filter(|value| !value.is_nan()).map(|&value| match value {
                f64::INFINITY => "Inf".to_owned(),
                f64::NEG_INFINITY => escape_formula("-Inf"),
                _ => format_number(value),
            }),
            Self::Text(texts) => texts.get(row).map(|text| escape_formula(text)),
        }
    }
}

/// CSV with a byte-order mark, by which Excel detects UTF-8. NaN, and the end of a short column, are empty cells.
///
/// # Panics
///
/// Only if the `csv` crate fails to write rows of equal length to memory.
pub fn table_csv(columns: &[Column]) -> String {
    const IN_MEMORY: &str = "rows of equal length can always be written to memory";
    let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from("\u{feff}"));
    let mut write = |cells: Vec<String>| writer.write_record(cells).unwrap_or_else(|_| unreachable!("{IN_MEMORY}"));
    write(columns.iter().map(|column| escape_formula(&column.name)).collect());
    for row in 0..columns.iter().map(|column| column.values.len()).max().unwrap_or(0) {
        write(columns.iter().map(|column| column.values.cell(row).unwrap_or_default()).collect());
    }
    writer.into_inner().ok().and_then(|bytes| String::from_utf8(bytes).ok()).expect(IN_MEMORY)
}

/// Puts an apostrophe before whatever a spreadsheet would take for a formula. Where the list separator is not the
/// comma, quotes go unseen, and a semicolon, tab or line break inside the text starts a cell too.
fn escape_formula(text: &str) -> String {
    let signed_number = text.strip_prefix(['-', '+']).is_some_and(|rest| {
        rest.starts_with(|c: char| c.is_ascii_digit()) && rest.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.')
    });
    let mut safe = String::new();
    for cell in text.split_inclusive([';', '\t', '\r', '\n']) {
        let start = cell.trim_start_matches(|c: char| c.is_whitespace() || c.is_control() || c == '"');
        if !signed_number && start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
            safe.push('\'');
        }
        safe.push_str(cell);
    }
    safe
}
