use super::CoverageView;
use crate::analysis::{AxisDomain, DrawnSample};
use crate::report::{Bounds, NumberFormat};
use crate::simulation::{JobScheduler, Playhead, Rows, get_interval_row};
use crate::views::Compute;
use castnet_stats::{Stat, Tally, exact_coverage};
use std::rc::Rc;

/// With fewer intervals than this, no simulation error is stated.
const MIN_INTERVAL_COUNT: usize = 20;

pub struct Model {
    pub domain: AxisDomain,
    pub format: NumberFormat,
    pub playhead: Playhead,
    /// The job's rows, beyond the playhead too.
    pub values: Rc<Vec<f64>>,
    pub sample: DrawnSample,
    /// The interval that the user has selected.
    pub selected: Option<Bounds>,
    /// Against the reference value.
    pub tally: Tally,
    /// The intervals that cover the truth, or that exclude zero.
    pub hit_count: usize,
    pub rate: f64,
    /// The rate after a few hundred numbers of intervals.
    pub running_rates: Vec<(f64, f64)>,
    pub simulation_error: Option<f64>,
    /// By the binomial distribution, for a proportion's formula.
    pub exact_coverage: Option<f64>,
}

impl Compute for CoverageView {
    type Model = Model;

    fn compute(&self, jobs: &mut JobScheduler, playhead: Playhead) -> Model {
        let sampling = &self.sampling;
        let (domain, format) = (sampling.compute_domain(jobs, 6.0), sampling.compute_format(jobs));
        let Rows { values, ready_count } = jobs.request_rows(&self.job, self.sample_count);
        let playhead = playhead.limit(ready_count, self.selected);
        let selected = self
            .selected
            .filter(|&number| number == playhead.current)
            .map(|number| get_interval_row(&values, number - 1));
        let (tally, running_rates) = self.compute_running_rates(&values, playhead.done_count);
        let (hit_count, total) = (self.count_hits(&tally), tally.total() as f64);
        // A run with no miss at all still has an error.
        let (rate, min_rate) = (hit_count as f64 / total, 1.0 / (total + 2.0));
        let bounded_rate = rate.max(min_rate).min(1.0 - min_rate);
        let is_binomial = sampling.spec.stat == Stat::Proportion && !sampling.is_biased();
        let exact = is_binomial.then(|| exact_coverage(self.method, sampling.n, sampling.truth(), self.level).ok());
        Model {
            format: selected.map(|bounds| self.refine_format(&format, bounds)).unwrap_or(format),
            sample: sampling.draw_current_sample(playhead, |index| get_interval_row(&values, index).estimate),
            simulation_error: (tally.total() >= MIN_INTERVAL_COUNT)
                .then(|| (bounded_rate * (1.0 - bounded_rate) / total).sqrt()),
            exact_coverage: exact.flatten().map(|exact| exact.covered),
            domain,
            playhead,
            values,
            selected,
            tally,
            hit_count,
            rate,
            running_rates,
        }
    }

    fn get_domain(&self, model: &Model) -> Option<AxisDomain> {
        Some(model.domain)
    }
}

impl CoverageView {
    pub(super) fn reference_value(&self) -> f64 {
        if self.compares_with_zero { 0.0 } else { self.sampling.truth() }
    }

    /// With enough decimals to show on which side of the true value, and of zero, `bounds` lie.
    pub(super) fn refine_format(&self, format: &NumberFormat, bounds: Bounds) -> NumberFormat {
        let references = [self.sampling.truth(), self.reference_value()];
        format.distinguish(references.into_iter().flat_map(|value| [(bounds.lower, value), (bounds.upper, value)]))
    }

    fn count_hits(&self, tally: &Tally) -> usize {
        if self.compares_with_zero { tally.below + tally.above } else { tally.covered }
    }

    fn compute_running_rates(&self, values: &[f64], row_count: usize) -> (Tally, Vec<(f64, f64)>) {
        let (mut tally, mut rates, mut next, reference) = (Tally::default(), Vec::new(), 1, self.reference_value());
        for count in 1..row_count + 1 {
            let bounds = get_interval_row(values, count - 1);
            tally.add(bounds.lower, bounds.upper, reference);
            if count == next || count == row_count {
                rates.push((count as f64, self.count_hits(&tally) as f64 / count as f64));
                next += 1 + next / 50;
            }
        }
        (tally, rates)
    }
}
