use super::{BootstrapView, LastPanel};
use crate::analysis::{AxisDomain, MIN_INTERVAL_REPS, PendingInterval, Resample, SamplingModel, check_bounds};
use crate::report::{Bounds, Claim, NumberFormat};
use crate::simulation::{Job, JobScheduler, Playhead, Rows, parse_exact_row};
use crate::views::Compute;
use castnet_export::Analysis;
use castnet_stats::{Exact, Method, Replicates};
use std::rc::Rc;

/// Of the earlier resamples whose regression lines a scatter plot shows, and of their values in total.
const MAX_LINE_COUNT: usize = 40;
const MAX_LINE_VALUES: usize = 100_000;

pub struct Model {
    pub playhead: Playhead,
    /// In the order drawn, beyond the playhead too.
    pub replicates: Rc<Vec<f64>>,
    /// `replicates` up to the playhead.
    pub shown: Rc<Replicates>,
    /// The rows of intervals, which include the method that makes the claim.
    pub intervals: Vec<(Method, PendingInterval)>,
    pub claim: Option<Claim>,
    pub format: NumberFormat,
    /// From 1, or 0 before the first resample.
    pub resample_number: usize,
    pub resample: Resample,
    pub earlier_resamples: Vec<Resample>,
    pub domain: Option<AxisDomain>,
    pub exact: Option<Exact>,
    /// The resamples that the chosen method used.
    pub used_reps: usize,
    /// The larger simulation error of the chosen interval's two bounds.
    pub simulation_error: Option<f64>,
}

/// How a bootstrap distribution departs from a normal one.
pub enum NonNormality {
    Discrete,
    Skewed,
}

impl Compute for BootstrapView {
    type Model = Model;

    fn compute(&self, jobs: &mut JobScheduler, requested: Playhead) -> Model {
        let (observed, job, n) = (&self.observed, self.observed.create_replicates_job(), self.observed.n());
        let Rows { values: replicates, ready_count } = jobs.request_rows(&job, self.reps);
        let playhead = requested.limit(ready_count, self.selected);
        let (shown, format) = (jobs.request_sorted(&job, playhead.done_count), observed.compute_format(jobs));
        // Slower simulations run in parallel, so they are requested up to the unlimited playhead.
        let (intervals, claim) = self.compute_intervals(jobs, requested.done_count);
        let domain = self.shows_distribution().then(|| observed.compute_domain(jobs, self.truth));
        let exact_job =
            (self.shows_distribution() && self.shows_exact).then(|| Job::ExactBootstrap(observed.sample.clone()));
        let exact = exact_job.and_then(|job| parse_exact_row(&jobs.request_rows(&job, 1).values));
        let [used, second] = observed.request_simulations(jobs, self.method, requested.done_count);
        let errors = (used.count() >= MIN_INTERVAL_REPS)
            .then(|| self.method.wobble(&observed.sample, self.level, &used, &second));

        let resample_number = if self.manual_count.is_some() { playhead.done_count + 1 } else { playhead.current };
        let has_resample = self.last_panel > LastPanel::Sample && !self.shows_all_methods;
        let has_lines = has_resample && self.axes.is_scatter() && self.shows_distribution();
        let line_count = if has_lines { playhead.done_count.min(MAX_LINE_COUNT).min(MAX_LINE_VALUES / n) } else { 0 };
        let resample_index = resample_number.checked_sub(1).filter(|_| has_resample);
        Model {
            format: self.refine_format(&format, &intervals, claim.as_ref()),
            resample: observed.draw_resample(resample_index, self.manual_count.unwrap_or(n)),
            earlier_resamples: (0..line_count).map(|index| observed.draw_resample(Some(index), n)).collect(),
            used_reps: if second.count() > 0 { second.count().min(used.count()) } else { used.count() },
            simulation_error: errors.flatten().filter(|(a, b)| (a + b).is_finite()).map(|(a, b)| a.max(b)),
            playhead,
            replicates,
            shown,
            intervals,
            claim,
            resample_number,
            domain,
            exact,
        }
    }

    fn get_domain(&self, model: &Model) -> Option<AxisDomain> {
        model.domain
    }

    fn to_analysis(&self) -> Option<Analysis> {
        Some(self.observed.to_analysis(self.method, self.level, self.reps))
    }
}

impl BootstrapView {
    fn compute_intervals(
        &self,
        jobs: &mut JobScheduler,
        reps: usize,
    ) -> (Vec<(Method, PendingInterval)>, Option<Claim>) {
        let mut compute_interval = |method| self.observed.compute_interval(jobs, method, self.level, reps);
        let mut intervals: Vec<_> = self.row_methods.iter().map(|&method| (method, compute_interval(method))).collect();
        let mut find_or_compute = |method| match intervals.iter().find(|(other, _)| *other == method) {
            Some((_, interval)) => interval.clone(),
            None => compute_interval(method),
        };
        let has_claim = self.last_panel == LastPanel::Interval;
        let claim = has_claim.then(|| self.rule.assess(self.method, reps, &mut find_or_compute)).flatten();
        if let Some(Claim::Fallback { method, interval, .. }) = &claim {
            match intervals.iter_mut().find(|(other, _)| other == method) {
                Some(row) => row.1 = Some(Ok(interval.clone())),
                None => intervals.push((*method, Some(Ok(interval.clone())))),
            }
        }
        (intervals, claim)
    }

    /// With enough decimals to compare the stated bounds with each other, the truth and zero.
    fn refine_format(
        &self,
        format: &NumberFormat,
        intervals: &[(Method, PendingInterval)],
        claim: Option<&Claim>,
    ) -> NumberFormat {
        let observed = &self.observed;
        let is_stated = |method: &Method| {
            *method == self.method
                || matches!(claim, Some(Claim::Fallback { method: fallback, .. }) if fallback == method)
        };
        let truth = self.truth.or(self.seat.and(observed.sampling.as_ref()).map(SamplingModel::truth));
        let references = truth.into_iter().chain(observed.spec.has_null_value().then_some(0.0));
        format.distinguish(intervals.iter().filter(|(method, _)| is_stated(method)).flat_map(|(_, interval)| {
            let Bounds { lower, upper, .. } = observed.to_bounds(interval);
            references.clone().flat_map(move |value| [(lower, value), (upper, value)]).chain([(lower, upper)])
        }))
    }

    /// A method that keeps its level and that disagrees with `claimed` on whether zero is plausible.
    pub(super) fn find_disagreeing_method(&self, model: &Model, claimed: Bounds) -> Option<Method> {
        model.intervals.iter().find_map(|(method, interval)| {
            self.rule.check_method(*method, model.playhead.done_count).ok()?;
            let bounds = Bounds::from(check_bounds(interval.as_ref()?).ok()?);
            (bounds.contains(0.0) != claimed.contains(0.0)).then_some(*method)
        })
    }
}

impl Model {
    pub fn find_interval(&self, method: Method) -> &PendingInterval {
        self.intervals.iter().find(|(other, _)| *other == method).map_or(&None, |(_, interval)| interval)
    }

    pub fn find_non_normality(&self) -> Option<NonNormality> {
        let sorted = self.shown.sorted();
        let is_frequent = |rank: usize| {
            let value = sorted[rank];
            let count =
                sorted.partition_point(|&other| other <= value) - sorted.partition_point(|&other| other < value);
            count as f64 / sorted.len() as f64 > 0.22
        };
        match sorted.len() {
            ..200 => None,
            n if [n / 4, n / 2, 3 * n / 4].into_iter().any(is_frequent) => Some(NonNormality::Discrete),
            _ => (self.shown.skewness().abs() > 0.5).then_some(NonNormality::Skewed),
        }
    }
}
