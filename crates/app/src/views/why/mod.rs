//! Why the bootstrap works: a sample resembles its population, so resampling resembles sampling.

mod comparison;
mod copies;
mod empirical;
mod five;
mod overlay;
mod worlds;

use crate::analysis::Catalog;
use crate::settings::SettingsReader;
use crate::views::{Inherits, OpenResult, ViewSpec, open_topic};

pub const SPEC: ViewSpec = ViewSpec {
    name: "why",
    title: "Why it works",
    question: "Why does the bootstrap work?",
    inherits: Inherits::SeedAndSource,
    open,
};

fn open(reader: &mut SettingsReader, catalog: &Catalog) -> OpenResult {
    open_topic(
        reader,
        catalog,
        &[
            ("worlds", "Two worlds", worlds::open),
            ("overlay", "Overlay", overlay::open),
            ("five", "Five samples", five::open),
            ("empirical", "As n grows", empirical::open),
            ("copies", "Many copies", copies::open),
        ],
    )
}
