//! A bootstrap distribution over the sampling distribution.

mod draw;
mod report;

use super::comparison::{Comparison, ComparisonModel};
use crate::analysis::{AxisDomain, Catalog};
use crate::settings::SettingsReader;
use crate::simulation::{JobScheduler, Playhead};
use crate::views::{Compute, OpenResult};

struct OverlayView(Comparison);

pub fn open(reader: &mut SettingsReader, catalog: &Catalog) -> OpenResult {
    Ok(Box::new(OverlayView(Comparison::read(reader, catalog, 10_000)?)))
}

impl Compute for OverlayView {
    type Model = ComparisonModel;

    fn compute(&self, jobs: &mut JobScheduler, playhead: Playhead) -> ComparisonModel {
        self.0.compute(jobs, std::slice::from_ref(&self.0.observed), playhead.done_count)
    }

    fn get_domain(&self, model: &ComparisonModel) -> Option<AxisDomain> {
        Some(model.domain)
    }
}
