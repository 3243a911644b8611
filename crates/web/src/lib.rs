//! The conversions to and from JavaScript objects that the wasm modules share.

#![warn(missing_docs, clippy::missing_errors_doc, clippy::missing_panics_doc)]

mod convert;
mod object;

pub use convert::{analysis_from_js, analysis_to_js, dataset_from_js, dataset_to_js};
pub use object::{create_object, get_property, serialize_to_js, set_property};
