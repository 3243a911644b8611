//! Text of any kind into a grid.

mod counts;
mod delimited;
mod delimiter;
mod encoding;
mod items;
mod layout;
mod list;
mod normalize;
mod pairs;
mod realign;

use encoding::{detect_encoding, reject_other_formats};
use encoding_rs::Encoding;

use crate::{
    Error, Host, Note, Options, Result, Table,
    format::quote_text,
    grid::{Grid, trim_cell},
    lexicon::is_comment,
};

/// The delimiter of a text with one value on each line: ASCII's unit separator, which does not occur in typed text.
pub const NO_SEPARATOR: u8 = 0x1F;
/// How much of a text is looked at to tell its encoding and its layout.
const SAMPLE_BYTES: usize = 200_000;
const SAMPLE_LINES: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Layout {
    Delimited(u8),
    List,
}

pub fn read(bytes: &[u8], options: &Options, host: &dyn Host) -> Result<Table> {
    let encoding = match &options.encoding {
        Some(label) => Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| {
            Error::new(format!(
                "The option encoding must be a label such as \"windows-1252\", not {}.",
                quote_text(label)
            ))
        })?,
        None => detect_encoding(bytes),
    };
    // A byte-order mark overrules both.
    let (text, encoding, _) = encoding.decode(bytes);
    reject_other_formats(bytes, &text)?;
    let mut table = Table::new(read_grid(text.into_owned(), options, host)?, options)?;
    table.encoding = encoding.name();
    if !encoding.name().starts_with("UTF") {
        table.notes.push(Note { text: format!("The text is read in the encoding {}.", encoding.name()), row: None });
    }
    Ok(table)
}

fn read_grid(mut text: String, options: &Options, host: &dyn Host) -> Result<Grid> {
    let hint = normalize::normalize_text(&mut text)?;
    let start = text.trim_start_matches(['\n', ' ']);
    let sample = &start[..start.floor_char_boundary(SAMPLE_BYTES)];
    let mut lines: Vec<&str> =
        delimited::split_unquoted(sample, '\n').filter(|line| !trim_cell(line).is_empty()).take(SAMPLE_LINES).collect();
    if lines.iter().any(|line| !is_comment(line)) {
        lines.retain(|line| !is_comment(line));
    }
    if sample.len() < start.len() && (3..SAMPLE_LINES).contains(&lines.len()) {
        lines.pop();
    }
    if lines.is_empty() {
        return Err(Error::empty());
    }
    if options.separator.is_none()
        && let Some(rows) = pairs::convert_to_rows(&text).or_else(|| realign::to_tabbed_rows(&text, &lines))
    {
        return delimited::read(&rows, &[], b'\t', host);
    }
    let layout = match options.separator.as_deref() {
        Some("list" | "split") => Layout::List,
        Some("none" | "\n") => Layout::Delimited(NO_SEPARATOR),
        Some(one) if one.len() == 1 && !one.contains(['"', '\r']) => Layout::Delimited(one.as_bytes()[0]),
        Some(other) => {
            let rule = "The option separator must be one character, \"none\", \"list\" or \"split\"";
            return Err(Error::new(format!("{rule}, not {}.", quote_text(other))));
        }
        None => match (hint, counts::read(&lines, host)?) {
            (Some(delimiter), _) => Layout::Delimited(delimiter),
            (None, Some(grid)) => return Ok(grid),
            (None, None) => layout::detect_layout(&lines, options)?,
        },
    };
    match layout {
        Layout::List => list::read(&text, &lines, options, host),
        Layout::Delimited(delimiter) => delimited::read(&text, &lines, delimiter, host),
    }
}
