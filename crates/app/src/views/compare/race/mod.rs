//! Each method's coverage, misses on each side and mean width.

mod draw;
mod report;

use super::{Ranking, read_spec_and_methods, tally_rows};
use crate::analysis::{Catalog, SamplingModel};
use crate::plots::PopulationPlot;
use crate::report::NumberFormat;
use crate::settings::{Key, SettingsReader};
use crate::simulation::{Job, JobScheduler, Playhead, Rows};
use crate::views::{Compute, OpenResult};
use castnet_stats::{MAX_SAMPLES, Method, Tally};

struct RaceView {
    sampling: SamplingModel,
    population: PopulationPlot,
    methods: Vec<Method>,
    job: Job,
    level: f64,
    sample_count: usize,
}

struct Model {
    format: NumberFormat,
    rows: Rows,
    tallies: Vec<Tally>,
    /// Absent before the first sample.
    ranking: Option<Ranking>,
}

pub fn open(reader: &mut SettingsReader, catalog: &Catalog) -> OpenResult {
    use Method::*;
    let defaults =
        [Percentile, Se, T, Basic, Bca, BootstrapT, ChiSquare, Wald, Wilson, ClopperPearson, Newcombe, FisherZ];
    let (spec, methods) = read_spec_and_methods(reader, catalog, &defaults);
    let sampling = SamplingModel::read(reader, spec)?;
    let (level, reps) = (reader.read_level(), SamplingModel::read_reps(reader, &methods));
    // Large samples get fewer by default, so that the simulation stays short.
    let default_count = (2_000_000 / sampling.n).clamp(20, 4000);
    let sample_count = reader.read_count(Key::Samples, "Samples", 1..=MAX_SAMPLES, default_count, 100_000);
    let job = sampling.create_intervals_job(&methods, level, reps, sample_count)?;
    Ok(Box::new(RaceView { population: PopulationPlot::new(&sampling), sampling, methods, job, level, sample_count }))
}

impl Compute for RaceView {
    type Model = Model;

    fn compute(&self, jobs: &mut JobScheduler, _: Playhead) -> Model {
        let (format, rows) = (self.sampling.compute_format(jobs), jobs.request_rows(&self.job, self.sample_count));
        let tallies = tally_rows(&rows, self.methods.len(), self.sampling.truth());
        // A method that has not missed yet still has an error, which is taken at the level.
        let min_error = (self.level * (1.0 - self.level) / rows.ready_count as f64).sqrt();
        let score = |tally: &Tally| ((tally.coverage() - self.level).abs(), tally.simulation_error().max(min_error));
        let ranking =
            (rows.ready_count > 0).then(|| Ranking::new(&self.methods, &tallies.iter().map(score).collect::<Vec<_>>()));
        Model { format, rows, tallies, ranking }
    }
}
