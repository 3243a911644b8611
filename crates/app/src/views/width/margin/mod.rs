//! The margin of error against the sample size, and the size that a target margin needs.

mod draw;
mod report;

use crate::analysis::{Catalog, SamplingModel, SourceRole};
use crate::settings::{Key, SettingsReader};
use crate::simulation::{JobScheduler, Playhead};
use crate::views::{Compute, OpenResult};
use castnet_stats::{MAX_VALUES, Stat, formula};

/// The size at which a standard error is found, by formula or by simulation. The √n law gives it for other sizes.
const REFERENCE_N: usize = 200;
const SIMULATED_SAMPLE_COUNT: usize = 4000;

struct MarginView {
    reference: SamplingModel,
    n: usize,
    level: f64,
    target_margin: Option<f64>,
}

struct Model {
    /// The standard error times √n, for independent draws.
    unit_error: f64,
    z_star: f64,
    /// The target margin, and the sample size that it needs.
    plan: Option<(f64, f64)>,
    /// The sizes that are compared, each with the label for its margin relative to the first.
    sizes: Vec<(usize, &'static str)>,
}

pub fn open(reader: &mut SettingsReader, catalog: &Catalog) -> OpenResult {
    reader.featured = &[Key::Topic, Key::Population, Key::N, Key::Level, Key::Margin];
    let spec = super::read_convergent_spec(reader, catalog, SourceRole::Population)?;
    let n = reader.read_count(Key::N, spec.terms().size_label(), spec.min_size()..=MAX_VALUES, 25, 1600);
    let level = reader.read_level();
    let target_margin = reader.read_optional_number(Key::Margin, "Plan for a margin of ±", 1e-12..=1e12);
    let reference = SamplingModel::new(spec, REFERENCE_N, false, reader.read_seed())?;
    Ok(Box::new(MarginView { reference, n, level, target_margin }))
}

impl Model {
    fn compute_margin(&self, n: f64) -> f64 {
        self.z_star * self.unit_error / n.sqrt()
    }
}

impl Compute for MarginView {
    /// `None` while the standard error is being simulated.
    type Model = Option<Model>;

    fn compute(&self, jobs: &mut JobScheduler, _: Playhead) -> Option<Model> {
        let (reference, n, min_size) = (&self.reference, self.n, self.reference.spec.min_size());
        let simulate_error = || jobs.request_sorted(&reference.create_estimates_job(), SIMULATED_SAMPLE_COUNT).sd();
        let unit_error = match reference.spec.stat {
            Stat::Mean | Stat::Proportion => reference.population().sd(),
            _ => reference.sampler.standard_error().unwrap_or_else(simulate_error) * (REFERENCE_N as f64).sqrt(),
        };
        let compute_size = |margin| formula::size_for_margin(unit_error, margin, self.level).max(min_size as f64);
        let plan = self.target_margin.map(|margin| (margin, compute_size(margin))).filter(|(_, size)| size.is_finite());
        let mut sizes = vec![(n, ""), (4 * n, ", half"), (16 * n, ", a quarter")];
        sizes.extend((n.is_multiple_of(4) && n / 4 >= min_size).then_some((n / 4, ", twice")));
        (!unit_error.is_nan()).then_some(Model { unit_error, z_star: formula::z_star(self.level), plan, sizes })
    }
}
