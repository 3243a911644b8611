//! The simulations behind the bootstrap methods. Resample i depends on (seed, i) alone.

use core::ops::Range;
use std::sync::OnceLock;

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::kernel::Kernel;
use crate::rng::{Purpose, StreamFamily};
use crate::statistics::summary::OwnedGroup;
use crate::{Replicates, Sample, Scheme, Shape, Stat};

/// Second-level resamples behind the standard error of a quantile's pivot.
const NESTED_REPS_FOR_ERROR: usize = 50;
/// Second-level resamples behind one calibration value.
const NESTED_REPS_FOR_CALIBRATION: usize = 399;

/// A number computed from each resample. None depends on the level or on the number of resamples.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Simulation {
    /// The statistic.
    Replicates,
    /// (statistic - estimate) / the resample's standard error, for bootstrap-t. Infinite where that error is 0.
    Pivots,
    /// The fraction of the resample's own replicates that lie below the estimate, for the double bootstrap.
    Calibration,
}

impl Simulation {
    /// Second-level resamples for each resample.
    pub(crate) fn count_nested_reps(self, stat: Stat) -> usize {
        match self {
            Self::Calibration => NESTED_REPS_FOR_CALIBRATION,
            Self::Pivots if stat.is_quantile() => NESTED_REPS_FOR_ERROR,
            _ => 0,
        }
    }

    /// The estimated time for each resample of groups of these sizes, in units of one draw.
    pub(crate) fn cost(self, stat: Stat, sizes: [usize; 2], scheme: Scheme) -> f64 {
        let kind = if self == Self::Pivots { stat.summary_kind_with_error() } else { stat.summary_kind() };
        let resample_cost: f64 = sizes.iter().map(|&n| Kernel::cost(kind, n, scheme)).sum();
        match self.count_nested_reps(stat) {
            0 => resample_cost,
            nested => nested as f64 * resample_cost + 20.0 * (sizes[0] + sizes[1]) as f64 + 2000.0,
        }
    }
}

/// The resamples of one sample under one seed.
///
/// ```
/// use castnet_stats::{Bootstrap, Sample, Scheme, Simulation, Stat};
///
/// let sample = Sample::new(Stat::Sum, [1.0, 2.0, 6.0].into(), None, Scheme::WithinGroups)?;
/// let bootstrap = Bootstrap::new(&sample, 1);
/// let replicates = bootstrap.run(Simulation::Replicates, 0..100);
/// let total: f64 = bootstrap.rows(42).iter().map(|&row| sample.x()[row]).sum();
/// assert_eq!(total, replicates[42]);
/// # Ok::<(), castnet_stats::Error>(())
/// ```
pub struct Bootstrap {
    sample: Sample,
    seed: u64,
    value_kernel: OnceLock<Kernel>,
    error_kernel: OnceLock<Kernel>,
}

impl Bootstrap {
    /// The kernels are built on the first resample.
    pub fn new(sample: &Sample, seed: u64) -> Self {
        Self { sample: sample.clone(), seed, value_kernel: OnceLock::new(), error_kernel: OnceLock::new() }
    }

    /// One number for each resample in `range`, or NaN where it is undefined.
    pub fn run(&self, simulation: Simulation, range: Range<usize>) -> Vec<f64> {
        match simulation {
            Simulation::Replicates => {
                draw_replicates(self.sample.stat(), self.kernel(), self.streams(Purpose::Resample), range)
            }
            Simulation::Pivots => self.replicates_and_pivots(range).1,
            Simulation::Calibration => range.map(|index| self.compute_calibration(index)).collect(),
        }
    }

    /// The rows behind replicate `index`, in the order drawn. Two groups' rows are numbered through x, then y.
    pub fn rows(&self, index: usize) -> Vec<usize> {
        let mut completion = self.streams(Purpose::Completion).get(index);
        let stream = self.streams(Purpose::Resample).get(index);
        let mut groups = self.kernel().rows(&self.sample.groups(), stream, &mut completion).into_iter();
        let mut rows = groups.next().unwrap_or_default();
        let shuffled_together = if self.sample.scheme() == Scheme::Rows { 0 } else { rows.len() };
        rows.extend(groups.flatten().map(|row| row + self.sample.x().len()));
        let (first, second) = rows.split_at_mut(shuffled_together);
        completion.shuffle(first);
        completion.shuffle(second);
        rows
    }

    /// The x and y of that resample. Under [`Scheme::Rows`] a group can be empty.
    pub fn values(&self, index: usize) -> (Vec<f64>, Vec<f64>) {
        let (x, y, rows) = (self.sample.x(), self.sample.y(), self.rows(index));
        let shift = if self.sample.stat().shape() == Shape::TwoGroups { x.len() } else { 0 };
        let select = |column: &[f64], shift| {
            rows.iter().filter_map(|row| column.get(row.checked_sub(shift)?).copied()).collect()
        };
        (select(x, 0), select(y, shift))
    }

    fn streams(&self, purpose: Purpose) -> StreamFamily {
        StreamFamily::new(self.seed, purpose)
    }

    fn kernel(&self) -> &Kernel {
        self.value_kernel
            .get_or_init(|| Kernel::new(self.sample.stat().summary_kind(), &self.sample.groups(), self.sample.scheme()))
    }

    /// Both at once, since a pivot needs its replicate.
    pub(crate) fn replicates_and_pivots(&self, range: Range<usize>) -> (Vec<f64>, Vec<f64>) {
        let (stat, estimate, rounding) = (self.sample.stat(), self.sample.estimate(), self.sample.rounding());
        let min_standard_error = self.sample.min_standard_error();
        let build = || Kernel::new(stat.summary_kind_with_error(), &self.sample.groups(), self.sample.scheme());
        let (kernel, streams) = (self.error_kernel.get_or_init(build), self.streams(Purpose::Resample));
        let (mut values, mut pivots) = (Vec::with_capacity(range.len()), Vec::with_capacity(range.len()));
        kernel.draw(streams, range.clone(), &mut |first, second| {
            for (a, b) in first.iter().zip(second) {
                let (index, value) = (range.start + values.len(), stat.compute_value([a, b]));
                let error = if stat.is_quantile() {
                    self.run_nested(index, NESTED_REPS_FOR_ERROR).sd()
                } else {
                    stat.standard_error([a, b])
                };
                let error = if error <= min_standard_error { 0.0 } else { error };
                let is_tied = error == 0.0 && (value - estimate).abs() <= rounding;
                values.push(value);
                pivots.push(if is_tied { 0.0 } else { (value - estimate) / error });
            }
        });
        (values, pivots)
    }

    /// The replicates of resample `index`, taken as a sample in its own right.
    fn run_nested(&self, index: usize, reps: usize) -> Replicates {
        let stream = self.streams(Purpose::Resample).get(index);
        let mut completion = self.streams(Purpose::Completion).get(index);
        let resample = self.kernel().resample(&self.sample.groups(), stream, &mut completion);
        let groups: Vec<_> = resample.iter().map(OwnedGroup::group).collect();
        if groups.iter().any(|group| group.x.is_empty()) {
            return Replicates::default();
        }
        let stat = self.sample.stat();
        let kernel = Kernel::new(stat.summary_kind(), &groups, self.sample.scheme());
        let streams = StreamFamily::new(self.streams(Purpose::Nested).derive_seed(index), Purpose::Resample);
        Replicates::unsorted(draw_replicates(stat, &kernel, streams, 0..reps))
    }

    /// The estimate's rank among the nested replicates, spread evenly over its step. Where the percentile method is
    /// already right, this is exactly uniform however few the nested resamples.
    fn compute_calibration(&self, index: usize) -> f64 {
        let nested = self.run_nested(index, NESTED_REPS_FOR_CALIBRATION);
        let count = nested.defined() as f64;
        let below = nested.compute_fraction_below(self.sample.estimate(), self.sample.rounding()) * count;
        (below + self.streams(Purpose::Nested).get(index).random::<f64>()) / (count + 1.0)
    }
}

fn draw_replicates(stat: Stat, kernel: &Kernel, streams: StreamFamily, range: Range<usize>) -> Vec<f64> {
    let mut values = Vec::with_capacity(range.len());
    kernel.draw(streams, range, &mut |first, second| {
        values.extend(first.iter().zip(second).map(|(a, b)| stat.compute_value([a, b])))
    });
    values
}
