//! The real world beside the bootstrap world, row for row.

mod draw;
mod report;

use super::comparison::{Comparison, ComparisonModel};
use crate::analysis::{AxisDomain, Catalog, Resample};
use crate::plots::PopulationPlot;
use crate::settings::SettingsReader;
use crate::simulation::{JobScheduler, Playhead};
use crate::views::{Compute, OpenResult};
use std::rc::Rc;

struct WorldsView {
    comparison: Comparison,
    population: PopulationPlot,
}

struct Model {
    comparison: ComparisonModel,
    playhead: Playhead,
    /// In the order drawn, beyond the playhead too.
    estimates: Rc<Vec<f64>>,
    replicates: Rc<Vec<f64>>,
    resample: Resample,
}

pub fn open(reader: &mut SettingsReader, catalog: &Catalog) -> OpenResult {
    let comparison = Comparison::read(reader, catalog, 500)?;
    Ok(Box::new(WorldsView { population: PopulationPlot::new(comparison.sampling()), comparison }))
}

impl Compute for WorldsView {
    type Model = Model;

    fn compute(&self, jobs: &mut JobScheduler, playhead: Playhead) -> Model {
        let Comparison { observed, reps } = &self.comparison;
        let both_jobs = [self.comparison.sampling().create_estimates_job(), observed.create_replicates_job()];
        let ready_count = both_jobs.iter().map(|job| jobs.request_rows(job, *reps).ready_count).min().unwrap_or(0);
        let playhead = playhead.limit(ready_count, None);
        let comparison = self.comparison.compute(jobs, std::slice::from_ref(observed), playhead.done_count);
        // Requested again, since the pilot run can add rows, by which the dots are sized.
        let [estimates, replicates] = both_jobs.map(|job| jobs.request_rows(&job, *reps).values);
        Model {
            comparison,
            playhead,
            estimates,
            replicates,
            resample: observed.draw_resample(playhead.current_index(), observed.n()),
        }
    }

    fn get_domain(&self, model: &Model) -> Option<AxisDomain> {
        Some(model.comparison.domain)
    }
}
