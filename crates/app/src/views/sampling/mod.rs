//! A population, the current sample, and the sampling distribution.

mod compute;
mod draw;
mod report;

pub use report::format_narration;

use crate::analysis::{AnalysisSpec, Catalog, SamplingModel, SourceRole};
use crate::plots::PopulationPlot;
use crate::settings::{Key, SettingsReader};
use crate::views::{Inherits, OpenResult, ViewSpec};
use castnet_stats::MAX_SAMPLES;

pub const SPEC: ViewSpec = ViewSpec {
    name: "sampling",
    title: "Sampling",
    question: "How much do samples differ?",
    inherits: Inherits::SeedAndSource,
    open,
};

/// With fewer estimates than this, no standard error is stated.
const MIN_SAMPLE_COUNT: usize = 10;

#[derive(Clone, Copy, PartialEq)]
enum LastPanel {
    Population,
    Sample,
    Distribution,
}

struct SamplingView {
    sampling: SamplingModel,
    population: PopulationPlot,
    sample_count: usize,
    selected: Option<usize>,
    is_revealed: bool,
    last_panel: LastPanel,
}

fn open(reader: &mut SettingsReader, catalog: &Catalog) -> OpenResult {
    reader.featured = &[Key::Population, Key::P, Key::Stat, Key::N, Key::Samples];
    let spec = AnalysisSpec::read(reader, catalog, SourceRole::Population, "almonds");
    let sampling = SamplingModel::read(reader, spec)?;
    let sample_count = reader.read_timeline(Key::Samples, "Samples", MAX_SAMPLES, 1000);
    sampling.sampler.check(&[], 0, sample_count)?;
    let selected = reader.read_optional_integer(Key::Pick, "Show sample number", 1..=sample_count);
    let is_revealed = reader.read_toggle(Key::Reveal, "Show the true value and the theory", true);
    let panels = [
        ("distribution", "All", LastPanel::Distribution),
        ("sample", "Population and sample", LastPanel::Sample),
        ("population", "Population alone", LastPanel::Population),
    ];
    let (last_panel, population) = (reader.read_enum(Key::Upto, "Panels", &panels), PopulationPlot::new(&sampling));
    Ok(Box::new(SamplingView { sampling, population, sample_count, selected, is_revealed, last_panel }))
}
