//! The plug-in estimate of a population: many copies of the sample.

mod draw;
mod report;

use crate::analysis::{AnalysisSpec, Catalog, ObservedSample, SourceRole};
use crate::plots::DataAxes;
use crate::report::NumberFormat;
use crate::settings::{Key, SettingsReader};
use crate::simulation::{JobScheduler, Playhead};
use crate::views::{Compute, OpenResult};

struct CopiesView {
    observed: ObservedSample,
    axes: DataAxes,
}

pub fn open(reader: &mut SettingsReader, catalog: &Catalog) -> OpenResult {
    reader.featured = &[Key::Topic, Key::Data, Key::N];
    let spec = AnalysisSpec::read(reader, catalog, SourceRole::Data, "pennies");
    let observed = ObservedSample::read(reader, spec)?;
    Ok(Box::new(CopiesView { axes: DataAxes::new(&observed.spec), observed }))
}

impl Compute for CopiesView {
    type Model = NumberFormat;

    fn compute(&self, jobs: &mut JobScheduler, _: Playhead) -> NumberFormat {
        self.observed.compute_format(jobs)
    }
}
