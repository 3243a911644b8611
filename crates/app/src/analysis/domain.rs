//! The domain of a statistic's axis. It depends on a pilot run alone, so that it is stable as more rows arrive.

use crate::simulation::{Job, JobScheduler, Rows};
use castnet_figure::Span;
use castnet_stats::Replicates;

const PILOT_ROW_COUNT: usize = 300;

#[derive(Clone, Copy, Debug)]
pub struct AxisDomain {
    pub span: Span,
    /// Whether the pilot run is incomplete.
    pub is_provisional: bool,
}

impl AxisDomain {
    pub fn new(span: Span) -> AxisDomain {
        AxisDomain { span, is_provisional: false }
    }

    /// Covers `sd_count` standard deviations of the job's values on each side of `center`, and their tails.
    pub fn from_pilot(jobs: &mut JobScheduler, job: &Job, center: f64, sd_count: f64) -> AxisDomain {
        let pilot = request_pilot(jobs, job);
        // Values that differ by rounding error alone have no spread.
        let sd = if pilot.sd() > 1e-13 * center.abs() { pilot.sd() } else { 0.0 };
        let mut span = Span::from_center(center, sd_count * sd);
        if sd > 0.0 {
            let tails = Span::new(pilot.quantile(0.01), pilot.quantile(0.99)).padded(0.15);
            span = span.including(tails.low).including(tails.high);
        }
        AxisDomain { span, is_provisional: pilot.count() < PILOT_ROW_COUNT }
    }

    pub fn map(self, adjust: impl FnOnce(Span) -> Span) -> AxisDomain {
        AxisDomain { span: adjust(self.span), ..self }
    }
}

/// The first `PILOT_ROW_COUNT` values of `job`, or as many as are ready.
pub(super) fn request_pilot(jobs: &mut JobScheduler, job: &Job) -> Replicates {
    let Rows { values, ready_count } = jobs.request_rows(job, PILOT_ROW_COUNT);
    let mut pilot = Replicates::default();
    pilot.extend(&values[..ready_count]);
    pilot
}
