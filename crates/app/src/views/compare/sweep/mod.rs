//! Each side's miss rate as n doubles. Two-sided coverage would hide how much faster some methods converge.

mod draw;
mod report;

use super::{Ranking, read_spec_and_methods, tally_rows};
use crate::analysis::{Catalog, SamplingModel};
use crate::settings::{Key, SettingsReader};
use crate::simulation::{Job, JobScheduler, Playhead};
use crate::views::{Compute, OpenResult};
use castnet_stats::{MAX_SAMPLES, Method, Tally};

const SIZE_COUNT: usize = 5;
const MIN_SIZE: usize = 5;
/// With fewer samples, a size's rates are too unstable to show.
const MIN_SAMPLE_COUNT: usize = 200;

struct SweepView {
    /// From the smallest n to the largest.
    runs: Vec<(SamplingModel, Job)>,
    methods: Vec<Method>,
    level: f64,
    sample_count: usize,
}

struct Model {
    sizes: Vec<SizeResult>,
    /// Absent with fewer than two sizes.
    ranking: Option<Ranking>,
}

struct SizeResult {
    n: usize,
    sample_count: usize,
    /// For each method, the fractions of intervals that were too low and too high.
    miss_rates: Vec<[f64; 2]>,
}

pub fn open(reader: &mut SettingsReader, catalog: &Catalog) -> OpenResult {
    use Method::*;
    let (spec, methods) =
        read_spec_and_methods(reader, catalog, &[Percentile, T, Bca, BootstrapT, ChiSquare, Wald, Wilson, FisherZ]);
    let range = 2 * spec.min_size().max(MIN_SIZE)..=SamplingModel::max_size(&spec);
    let max_size = reader.read_count(Key::N, "Largest sample size", range, 160, 1280);
    let largest = SamplingModel::read_with_size(reader, spec, max_size)?;
    let (level, reps) = (reader.read_level(), SamplingModel::read_reps(reader, &methods));
    let sample_count = reader.read_count(Key::Samples, "Samples at each size", 1..=MAX_SAMPLES, 4000, 100_000);
    let mut runs = Vec::new();
    for n in (0..SIZE_COUNT).rev().map(|shift| max_size >> shift).filter(|&n| n >= MIN_SIZE) {
        let sampling = largest.with_size(n)?;
        let job = sampling.create_intervals_job(&methods, level, reps, sample_count)?;
        runs.push((sampling, job));
    }
    Ok(Box::new(SweepView { runs, methods, level, sample_count }))
}

impl Compute for SweepView {
    type Model = Model;

    fn compute(&self, jobs: &mut JobScheduler, _: Playhead) -> Model {
        let compute_size = |(sampling, job): &(SamplingModel, Job)| {
            let rows = jobs.request_rows(job, self.sample_count);
            let to_rates =
                |tally: Tally| [tally.below, tally.above].map(|count| count as f64 / rows.ready_count as f64);
            let miss_rates =
                tally_rows(&rows, self.methods.len(), sampling.truth()).into_iter().map(to_rates).collect();
            SizeResult { n: sampling.n, sample_count: rows.ready_count, miss_rates }
        };
        let min_count = self.sample_count.min(MIN_SAMPLE_COUNT);
        let sizes: Vec<_> = self.runs.iter().map(compute_size).filter(|size| size.sample_count >= min_count).collect();
        let scores: Vec<_> = (0..self.methods.len()).map(|index| self.score_method(&sizes, index)).collect();
        Model { ranking: (sizes.len() >= 2).then(|| Ranking::new(&self.methods, &scores)), sizes }
    }
}

impl SweepView {
    fn target_rate(&self) -> f64 {
        (1.0 - self.level) / 2.0
    }

    /// The mean distance of a method's miss rates from the target, and its simulation error.
    fn score_method(&self, sizes: &[SizeResult], index: usize) -> (f64, f64) {
        let (target, term_count) = (self.target_rate(), 2.0 * sizes.len() as f64);
        let terms = sizes.iter().flat_map(|size| size.miss_rates[index].map(|rate| (rate, size.sample_count as f64)));
        let distance: f64 = terms.clone().map(|(rate, _)| (rate - target).abs()).sum();
        let variance: f64 = terms.map(|(rate, count)| rate.max(target) * (1.0 - rate.min(1.0 - target)) / count).sum();
        (distance / term_count, variance.sqrt() / term_count)
    }
}
