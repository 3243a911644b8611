//! Data sets, and the packed text that carries one in a link or a saved page. `castnet-table` parses users' files.

#![warn(missing_docs, clippy::missing_errors_doc, clippy::missing_panics_doc)]

mod dataset;
mod pack;

pub use dataset::Dataset;
pub use pack::{PackError, pack, unpack};

/// The maximum size of a file, of packed text, and of what either decompresses to.
pub const MAX_BYTES: usize = 50_000_000;
/// The maximum length of a column.
pub const MAX_ROWS: usize = castnet_stats::MAX_VALUES;
