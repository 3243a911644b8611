use super::{JoinView, TeacherView};
use crate::analysis::AxisDomain;
use crate::report::{Bounds, NumberFormat};
use crate::simulation::{JobScheduler, Playhead, Rows, get_interval_row};
use crate::views::Compute;
use std::rc::Rc;

pub struct Model {
    pub domain: AxisDomain,
    pub format: NumberFormat,
    /// The job's rows.
    pub values: Rc<Vec<f64>>,
    /// Up to the playhead.
    pub seats: Vec<Seat>,
}

pub struct Seat {
    pub number: usize,
    pub bounds: Bounds,
    /// False while the truth is hidden.
    pub is_miss: bool,
}

impl Compute for TeacherView {
    type Model = Model;

    fn compute(&self, jobs: &mut JobScheduler, playhead: Playhead) -> Model {
        let (sampling, truth, estimates) =
            (&self.sampling, self.sampling.truth(), self.sampling.create_estimates_job());
        // An axis centered on the truth would reveal it.
        let center = (truth + jobs.request_rows(&estimates, 1).values.first().unwrap_or(&truth)) / 2.0;
        let domain = AxisDomain::from_pilot(jobs, &estimates, center, 6.0)
            .map(|span| sampling.spec.adjust_domain(span, sampling.n));
        let Rows { values, ready_count } = jobs.request_rows(&self.job, self.seat_count);
        let create_seat = |index| {
            let bounds = get_interval_row(&values, index);
            Seat { number: index + 1, bounds, is_miss: self.is_revealed && !bounds.contains(truth) }
        };
        let mut seats: Vec<Seat> = (0..ready_count).map(create_seat).collect();
        let missed_bounds =
            seats.iter().filter(|seat| seat.is_miss).flat_map(|seat| [seat.bounds.lower, seat.bounds.upper]);
        let format = sampling.compute_format(jobs).distinguish(missed_bounds.map(|bound| (bound, truth)));
        seats.truncate(playhead.current.max(playhead.done_count));
        Model { domain, format, values, seats }
    }

    fn get_domain(&self, model: &Model) -> Option<AxisDomain> {
        Some(model.domain)
    }
}

impl Compute for JoinView {
    type Model = ();

    fn compute(&self, _: &mut JobScheduler, _: Playhead) {}
}
