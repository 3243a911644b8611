//! What Castnet hands to other programs: QR codes, CSV, and an analysis as R or Python code.

#![warn(clippy::missing_errors_doc, clippy::missing_panics_doc)]

mod analysis;
mod code;
mod csv_table;
mod names;
mod qr;

pub use analysis::Analysis;
pub use code::{Language, analysis_code};
pub use csv_table::{Column, Values, table_csv};
pub use qr::{MAX_QR_BYTES, qr_svg};

#[derive(Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("This link is too long for a QR code: it has {0} bytes, and a code holds {MAX_QR_BYTES}.")]
    TooLongForQr(usize),
    #[error("No code can be written for this analysis: {0}.")]
    Analysis(&'static str),
}

/// The fewest digits that read back as the same finite number, in a form that R, Python and spreadsheets all take.
fn format_number(value: f64) -> String {
    format!("{value:?}").trim_end_matches(".0").to_owned()
}
