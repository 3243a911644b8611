//! The empirical distribution of a sample approaches that of its population as n grows.

mod draw;
mod report;

use crate::analysis::{AnalysisSpec, Catalog, SamplingModel, SourceRole};
use crate::plots::DataAxes;
use crate::report::Alert;
use crate::settings::{Key, SettingsReader};
use crate::simulation::{JobScheduler, Playhead};
use crate::views::{Compute, OpenResult};
use castnet_figure::Bins;
use castnet_stats::{DataShape, Replicates};

struct EmpiricalView {
    sampling: SamplingModel,
    axes: DataAxes,
    sample: Replicates,
}

/// In per cent.
#[derive(Clone, Copy)]
struct Frequencies {
    sample: f64,
    population: f64,
}

struct Model {
    bins: Bins,
    per_bin: Vec<Frequencies>,
    /// At ascending values.
    cumulative: Vec<(f64, Frequencies)>,
    /// The largest difference in `cumulative`.
    max_gap: f64,
}

pub fn open(reader: &mut SettingsReader, catalog: &Catalog) -> OpenResult {
    reader.featured = &[Key::Topic, Key::Population, Key::N];
    let spec = AnalysisSpec::read(reader, catalog, SourceRole::Population, "dice");
    if spec.source.shape != DataShape::Numbers {
        return Err(Alert::RequiresOneNumericVariable);
    }
    reader.remove_control(Key::Stat);
    let sampling = SamplingModel::read(reader, spec)?;
    let mut sample = Replicates::default();
    sample.extend(&sampling.draw_values(0)[0]);
    Ok(Box::new(EmpiricalView { axes: DataAxes::new(&sampling.spec), sampling, sample }))
}

impl Compute for EmpiricalView {
    type Model = Model;

    fn compute(&self, _: &mut JobScheduler, _: Playhead) -> Model {
        let bins = Bins::new(self.axes.x, DataAxes::BIN_COUNT, self.axes.lattice);
        let compute_cumulative = |x: f64| Frequencies {
            sample: 100.0 * self.sample.sorted().partition_point(|&value| value <= x) as f64 / self.sampling.n as f64,
            population: 100.0 * self.sampling.population().cdf(x),
        };
        // At the edges of the bins, and between them too if a bin holds several possible values.
        let steps_per_bin = if self.axes.lattice.step.is_some_and(|step| step > 0.9 * bins.width) { 1 } else { 4 };
        let values =
            (0..=steps_per_bin * bins.count).map(|i| bins.get_edge(0) + i as f64 * bins.width / steps_per_bin as f64);
        let cumulative: Vec<_> = values.map(|x| (x, compute_cumulative(x))).collect();
        let compute_bin = |bin: usize| {
            let [start, end] = [bin, bin + 1].map(|edge| cumulative[steps_per_bin * edge].1);
            Frequencies { sample: end.sample - start.sample, population: end.population - start.population }
        };
        let max_gap = cumulative.iter().map(|(_, y)| (y.sample - y.population).abs()).fold(0.0, f64::max);
        Model { bins, per_bin: (0..bins.count).map(compute_bin).collect(), cumulative, max_gap }
    }
}
