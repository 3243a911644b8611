use super::SamplingView;
use crate::analysis::{AxisDomain, DrawnSample};
use crate::report::NumberFormat;
use crate::simulation::{JobScheduler, Playhead, Rows};
use crate::views::Compute;
use castnet_figure::Lattice;
use castnet_stats::Replicates;
use std::rc::Rc;

pub struct Model {
    pub domain: AxisDomain,
    pub format: NumberFormat,
    /// In the order drawn, beyond the playhead too.
    pub estimates: Rc<Vec<f64>>,
    /// `estimates` up to the playhead.
    pub shown: Rc<Replicates>,
    pub lattice: Lattice,
    pub sample: DrawnSample,
}

impl Compute for SamplingView {
    type Model = Model;

    fn compute(&self, jobs: &mut JobScheduler, playhead: Playhead) -> Model {
        let (sampling, job) = (&self.sampling, self.sampling.create_estimates_job());
        let (domain, format) = (sampling.compute_domain(jobs, 4.2), sampling.compute_format(jobs));
        let Rows { values: estimates, ready_count } = jobs.request_rows(&job, self.sample_count);
        let shown = jobs.request_sorted(&job, playhead.done_count.min(ready_count));
        let sample = sampling.draw_current_sample(playhead.limit(ready_count, self.selected), |index| estimates[index]);
        Model { domain, format, shown, lattice: sampling.compute_lattice(&estimates), sample, estimates }
    }

    fn get_domain(&self, model: &Model) -> Option<AxisDomain> {
        Some(model.domain)
    }
}
