//! The sampling distribution above the bootstrap distributions of five samples.

mod draw;
mod report;

use super::comparison::{Comparison, ComparisonModel};
use crate::analysis::{AxisDomain, Catalog, ObservedSample};
use crate::settings::{Key, SettingsReader};
use crate::simulation::{JobScheduler, Playhead};
use crate::views::{Compute, OpenResult};

struct FiveSamplesView {
    comparison: Comparison,
    samples: Vec<ObservedSample>,
}

pub fn open(reader: &mut SettingsReader, catalog: &Catalog) -> OpenResult {
    let comparison = Comparison::read(reader, catalog, 5000)?;
    reader.remove_control(Key::Sample);
    let samples = (1..=5).map(|number| ObservedSample::draw_from(comparison.sampling().clone(), number));
    Ok(Box::new(FiveSamplesView { samples: samples.collect::<Result<_, _>>()?, comparison }))
}

impl Compute for FiveSamplesView {
    type Model = ComparisonModel;

    fn compute(&self, jobs: &mut JobScheduler, playhead: Playhead) -> ComparisonModel {
        self.comparison.compute(jobs, &self.samples, playhead.done_count)
    }

    fn get_domain(&self, model: &ComparisonModel) -> Option<AxisDomain> {
        Some(model.domain)
    }
}
