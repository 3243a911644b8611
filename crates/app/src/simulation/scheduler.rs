//! The rows simulated so far. A view requests rows and gets those that are ready; the rest are assigned to workers in
//! batches. A job that a frame does not request is dropped, and so are its batches when they return.

use crate::simulation::Job;
use castnet_stats::Replicates;
use std::ops::Range;
use std::rc::Rc;

/// The draws that a frame computes synchronously, so that a figure follows a slider without waiting for a worker.
const FRAME_DRAW_BUDGET: f64 = 4e6;
/// The rows that a frame computes of a job that it cannot finish.
const PREVIEW_ROW_COUNT: usize = 2500;
/// Short enough to cancel at once, and to run on the main thread where workers are blocked.
const MAX_BATCH_DRAWS: f64 = 1.6e7;
const MAX_BATCH_ROWS: usize = 50_000;
const MAX_SORTED_PER_REQUEST: usize = 70_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Batch {
    pub job_id: u32,
    pub rows: Range<usize>,
}

pub struct Rows {
    /// All values so far, which may be more than were requested.
    pub values: Rc<Vec<f64>>,
    /// How many of the requested rows they hold.
    pub ready_count: usize,
}

struct JobState {
    id: u32,
    job: Job,
    row_cost: f64,
    values: Rc<Vec<f64>>,
    sorted: Rc<Replicates>,
    /// Rows received without a gap.
    done_count: usize,
    assigned_count: usize,
    /// Rows requested in this frame.
    requested_count: usize,
    /// Batches that returned before an earlier one.
    out_of_order: Vec<(Range<usize>, Vec<f64>)>,
}

#[derive(Default)]
pub struct JobScheduler {
    states: Vec<JobState>,
    last_id: u32,
    draw_budget: f64,
    is_sorting: bool,
    /// While set, no more rows are computed or accepted.
    pub is_cancelled: bool,
}

impl JobScheduler {
    pub fn begin_frame(&mut self) {
        self.states.iter_mut().for_each(|state| state.requested_count = 0);
        (self.draw_budget, self.is_sorting) = (FRAME_DRAW_BUDGET, false);
    }

    pub fn end_frame(&mut self) {
        self.states.retain(|state| state.requested_count > 0);
    }

    pub fn request_rows(&mut self, job: &Job, count: usize) -> Rows {
        let state = self.request(job, count);
        Rows { values: state.values.clone(), ready_count: state.done_count.min(count) }
    }

    /// As many of the first `count` values as are ready, sorted.
    pub fn request_sorted(&mut self, job: &Job, count: usize) -> Rc<Replicates> {
        let state = self.request(job, count);
        let ready_count = state.done_count.min(count);
        if state.sorted.count() > ready_count {
            state.sorted = Rc::default();
        }
        let unsorted = state.sorted.count()..ready_count.min(state.sorted.count() + MAX_SORTED_PER_REQUEST);
        if !unsorted.is_empty() {
            Rc::make_mut(&mut state.sorted).extend(&state.values[unsorted]);
        }
        let sorted = state.sorted.clone();
        self.is_sorting |= sorted.count() < ready_count;
        sorted
    }

    fn request(&mut self, job: &Job, count: usize) -> &mut JobState {
        let index = self.states.iter().position(|state| state.job == *job).unwrap_or_else(|| self.add_job(job));
        let state = &mut self.states[index];
        state.requested_count = state.requested_count.max(count).max(1);
        let affordable_end = state.done_count + ((self.draw_budget / state.row_cost) as usize).min(MAX_BATCH_ROWS);
        let end = match state.done_count {
            _ if affordable_end >= state.requested_count => state.requested_count,
            0 => affordable_end.min(PREVIEW_ROW_COUNT),
            done_count => done_count,
        };
        if !self.is_cancelled && state.assigned_count == state.done_count && state.done_count < end {
            self.draw_budget -= (end - state.done_count) as f64 * state.row_cost;
            Rc::make_mut(&mut state.values).extend(state.job.clone().into_runner()(state.done_count..end));
            (state.done_count, state.assigned_count) = (end, end);
        }
        state
    }

    fn add_job(&mut self, job: &Job) -> usize {
        self.last_id += 1;
        self.states.push(JobState {
            id: self.last_id,
            job: job.clone(),
            row_cost: job.estimate_row_cost().max(1.0),
            values: Rc::default(),
            sorted: Rc::default(),
            done_count: 0,
            assigned_count: 0,
            requested_count: 0,
            out_of_order: Vec::new(),
        });
        self.states.len() - 1
    }

    /// The next rows to simulate. Jobs run in the order of their first request.
    pub fn take_batch(&mut self) -> Option<Batch> {
        let unassigned = self.states.iter_mut().find(|state| state.assigned_count < state.requested_count);
        let state = unassigned.filter(|_| !self.is_cancelled)?;
        let row_count = ((MAX_BATCH_DRAWS / state.row_cost) as usize).clamp(1, MAX_BATCH_ROWS);
        let rows = state.assigned_count..state.requested_count.min(state.assigned_count + row_count);
        state.assigned_count = rows.end;
        Some(Batch { job_id: state.id, rows })
    }

    pub fn find_job(&self, job_id: u32) -> Option<&Job> {
        self.states.iter().find(|state| state.id == job_id).map(|state| &state.job)
    }

    pub fn complete_batch(&mut self, batch: Batch, values: Vec<f64>) {
        let state = self.states.iter_mut().find(|state| state.id == batch.job_id);
        let Some(state) = state.filter(|_| !self.is_cancelled) else { return };
        state.out_of_order.push((batch.rows, values));
        while let Some(next) = state.out_of_order.iter().position(|(rows, _)| rows.start == state.done_count) {
            let (rows, values) = state.out_of_order.swap_remove(next);
            let all_values = Rc::make_mut(&mut state.values);
            // Reallocating a million values would delay a frame.
            all_values.reserve(state.requested_count.saturating_sub(state.done_count) * (values.len() / rows.len()));
            all_values.extend(values);
            state.done_count = rows.end;
        }
    }

    /// Invalidates the batches in progress, so that their rows are assigned again.
    pub fn requeue_batches(&mut self) {
        for state in &mut self.states {
            self.last_id += 1;
            (state.id, state.assigned_count, state.out_of_order) = (self.last_id, state.done_count, Vec::new());
        }
    }

    /// The fraction of the requested work that is done, or `None` if all is.
    pub fn compute_progress(&self) -> Option<f64> {
        let sum_cost = |count_rows: fn(&JobState) -> usize| -> f64 {
            self.states.iter().map(|state| count_rows(state) as f64 * state.row_cost).sum()
        };
        self.states.iter().any(|state| state.done_count < state.requested_count).then(|| {
            sum_cost(|state| state.done_count.min(state.requested_count)) / sum_cost(|state| state.requested_count)
        })
    }

    /// Whether another frame would show more values without a new batch.
    pub fn is_sorting(&self) -> bool {
        self.is_sorting
    }

    pub fn is_idle(&self) -> bool {
        self.compute_progress().is_none() && !self.is_sorting
    }
}
