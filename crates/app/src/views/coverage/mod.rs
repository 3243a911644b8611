//! Many samples' intervals against the true value, and the fraction that cover it.

mod compute;
mod draw;
mod report;

use crate::analysis::{AnalysisSpec, Catalog, SamplingModel, SourceRole};
use crate::plots::DataAxes;
use crate::settings::{Key, SettingsReader};
use crate::simulation::Job;
use crate::views::{Inherits, OpenResult, ViewSpec};
use castnet_stats::{MAX_SAMPLES, Method};

pub const SPEC: ViewSpec = ViewSpec {
    name: "coverage",
    title: "Coverage",
    question: "What does “95% confident” mean?",
    inherits: Inherits::SeedAndSource,
    open,
};

/// Of the intervals in the figure and in the table.
const MAX_ROW_COUNT: usize = 100;

struct CoverageView {
    sampling: SamplingModel,
    axes: DataAxes,
    job: Job,
    method: Method,
    level: f64,
    sample_count: usize,
    selected: Option<usize>,
    /// Counts the intervals that exclude zero, in place of those that cover the truth.
    compares_with_zero: bool,
}

fn open(reader: &mut SettingsReader, catalog: &Catalog) -> OpenResult {
    reader.featured = &[Key::Population, Key::P, Key::Method, Key::N, Key::Level, Key::Reps, Key::Samples];
    let spec = AnalysisSpec::read(reader, catalog, SourceRole::Population, "almonds");
    let method = spec.read_method(reader, spec.stat.descriptor().theory_method.unwrap_or(Method::Percentile));
    let sampling = SamplingModel::read(reader, spec)?;
    let (level, reps) = (reader.read_level(), SamplingModel::read_reps(reader, &[method]));
    let sample_count = reader.read_timeline(Key::Samples, "Samples", MAX_SAMPLES, MAX_ROW_COUNT);
    let job = sampling.create_intervals_job(&[method], level, reps, sample_count)?;
    let selected = reader.read_optional_integer(Key::Pick, "Show sample number", 1..=sample_count);
    let compares_with_zero = sampling.spec.has_null_value()
        && reader.read_toggle(Key::Zero, "Count the intervals that leave out zero", false);
    let axes = DataAxes::new(&sampling.spec);
    Ok(Box::new(CoverageView { sampling, axes, job, method, level, sample_count, selected, compares_with_zero }))
}
