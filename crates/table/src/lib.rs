//! Users' text and spreadsheets into columns, and columns into a data set.
//!
//! The reader reads what is certain and asks about the rest. Each answer is one of the [`Options`].
//!
//! ```text
//! bytes -> text | workbook -> Grid of cells -> header and rows -> Table of columns -> Plan -> Dataset
//! ```
//!
//! ```
//! let table = castnet_table::read(b"group;time\na;1,5\nb;2,25\n", &Default::default(), &())?;
//! assert_eq!(table.number(1, 1), Some(2.25));
//! # Ok::<(), castnet_table::Error>(())
//! ```

#![warn(clippy::missing_errors_doc, clippy::missing_panics_doc)]

mod column;
mod dialog;
mod error;
mod footer;
mod format;
mod grid;
mod header;
mod lexicon;
mod number;
mod options;
mod plan;
mod preview;
mod profile;
mod rows;
mod table;
mod text;
mod workbook;

use castnet_data::{MAX_BYTES, MAX_ROWS};
pub use column::{Column, Kind};
pub use dialog::{Answer, DatasetResponse, PageResponse, PlanRequest, PlanResponse};
pub use error::{Error, Reading, Result};
pub use number::Decimal;
pub use options::{Edit, HeaderOption, Options};
pub use plan::{Counts, Field, Layout, Plan, plan};
pub use preview::{CellState, Page, PageRow, RowRole};
pub use table::{Note, Table};

pub const MAX_COLUMNS: usize = 1_000;
/// As many as `MAX_BYTES` can fill. Without it, a small sparse file could stand for a billion.
pub const MAX_CELLS: usize = MAX_BYTES / 2;

/// The services that the reader needs from its environment.
pub trait Host {
    /// Unicode's composed form (NFC). Browsers have the tables already.
    fn compose(&self, text: &str) -> String {
        text.to_owned()
    }

    /// Called periodically with the fraction of the cells that has been read.
    fn progress(&self, _fraction: f64) {}
}

impl Host for () {}

/// Validates a file by its size alone, so that it need not be loaded first.
///
/// # Errors
///
/// Returns an error if `bytes` exceeds [`MAX_BYTES`].
pub fn check_size(bytes: f64) -> Result<()> {
    if bytes > MAX_BYTES as f64 { Err(Error::too_large("The data is")) } else { Ok(()) }
}

/// Reads a typed list, pasted cells, plain counts, a delimited text file or an xlsx workbook.
///
/// # Errors
///
/// Returns the errors of [`read_provisionally`], the open question of the table if it has one, or an error if
/// `options.types` names no column.
pub fn read(bytes: &[u8], options: &Options, host: &dyn Host) -> Result<Table> {
    let table = read_provisionally(bytes, options, host)?;
    let unknown_name = options.types.keys().find(|name| table.columns.iter().all(|column| column.name != **name));
    let error =
        unknown_name.map(|name| Error::new(format!("The option types names no column: {}.", format::quote_text(name))));
    table.question.clone().or(error).map_or(Ok(table), Err)
}

/// As [`read`], but a table that can be previewed carries its open question.
///
/// # Errors
///
/// Returns an error if `bytes` is empty, malformed, in an unsupported format or over a limit, or if an option is
/// invalid. If the layout is ambiguous, the error has a [`Reading`] for each alternative.
pub fn read_provisionally(bytes: &[u8], options: &Options, host: &dyn Host) -> Result<Table> {
    check_size(bytes.len() as f64)?;
    if bytes.starts_with(b"PK\x03\x04") {
        workbook::read(bytes, options, host)
    } else {
        text::read(bytes, options, host)
    }
}
