//! The module that the first picture does not need: reading and writing files.
//!
//! `www/core/reader-types.d.ts` declares its objects.

mod export;
mod options;
mod table;

fn main() {}
