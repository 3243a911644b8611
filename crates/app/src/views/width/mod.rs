//! What sets the width of an interval: the level and the sample size do, and the number of resamples does not.

mod levels;
mod margin;
mod resamples;

use crate::analysis::{AnalysisSpec, Catalog, SourceRole};
use crate::report::Alert;
use crate::settings::SettingsReader;
use crate::views::{Inherits, OpenResult, ViewSpec, open_topic};
use castnet_stats::Stat;

pub const SPEC: ViewSpec = ViewSpec {
    name: "width",
    title: "Width",
    question: "What sets the width?",
    inherits: Inherits::SeedAndSource,
    open,
};

fn open(reader: &mut SettingsReader, catalog: &Catalog) -> OpenResult {
    open_topic(
        reader,
        catalog,
        &[
            ("level", "Level", levels::open),
            ("n", "Sample size", margin::open),
            ("reps", "Data or resamples?", resamples::open),
        ],
    )
}

/// For the topics in which an interval narrows as n grows.
fn read_convergent_spec(
    reader: &mut SettingsReader,
    catalog: &Catalog,
    role: SourceRole,
) -> Result<AnalysisSpec, Alert> {
    let spec = AnalysisSpec::read(reader, catalog, role, "almonds");
    if spec.stat == Stat::Sum { Err(Alert::SumGrowsWithN) } else { Ok(spec) }
}
