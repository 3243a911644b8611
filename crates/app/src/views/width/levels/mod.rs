//! One sample's intervals at every level: four of them nested, and all of them as a confidence curve.

mod draw;
mod report;

use crate::analysis::{
    AnalysisSpec, AxisDomain, Catalog, ClaimRule, MIN_INTERVAL_REPS, ObservedSample, PendingInterval, SourceRole,
};
use crate::report::{Bounds, Claim, NumberFormat};
use crate::settings::{Key, SettingsReader};
use crate::simulation::{JobScheduler, Playhead};
use crate::views::{Compute, OpenResult};
use castnet_stats::{MAX_REPS, Method};

/// With the names of their variables.
const NESTED_LEVELS: [(f64, &str); 4] = [(0.8, "80"), (0.9, "90"), (0.95, "95"), (0.99, "99")];

struct LevelsView {
    observed: ObservedSample,
    rule: ClaimRule,
    method: Method,
    level: f64,
    reps: usize,
}

struct Model {
    domain: AxisDomain,
    format: NumberFormat,
    interval: PendingInterval,
    claim: Option<Claim>,
    nested: [Bounds; NESTED_LEVELS.len()],
    /// By ascending level.
    curve: Vec<(f64, Bounds)>,
}

pub fn open(reader: &mut SettingsReader, catalog: &Catalog) -> OpenResult {
    reader.featured = &[Key::Topic, Key::Data, Key::Level, Key::N, Key::Method];
    let spec = AnalysisSpec::read(reader, catalog, SourceRole::Data, "almonds");
    let mut observed = ObservedSample::read(reader, spec)?;
    let (method, level) = (observed.read_method(reader), reader.read_level());
    let reps = reader.read_count(Key::Reps, "Resamples", MIN_INTERVAL_REPS..=MAX_REPS, 10_000, 100_000);
    observed.check_method(method, reps)?;
    Ok(Box::new(LevelsView { rule: observed.create_claim_rule(), observed, method, level, reps }))
}

impl Compute for LevelsView {
    type Model = Model;

    fn compute(&self, jobs: &mut JobScheduler, _: Playhead) -> Model {
        let observed = &self.observed;
        let (domain, format) = (observed.compute_domain(jobs, None), observed.compute_format(jobs));
        let interval = observed.compute_interval(jobs, self.method, self.level, self.reps);
        let mut compute_bounds =
            |level| observed.to_bounds(&observed.compute_interval(jobs, self.method, level, self.reps));
        let nested @ [narrowest, .., widest] = NESTED_LEVELS.map(|(level, _)| compute_bounds(level));
        let levels =
            (0..18).map(|i| 0.002 + 0.05 * f64::from(i)).chain([0.9, 0.93, 0.95, 0.97, 0.98, 0.99, 0.995, 0.999]);
        let curve =
            levels.map(|level| (level, compute_bounds(level))).filter(|(_, bounds)| bounds.is_defined()).collect();
        let claim = self.rule.assess(self.method, self.reps, &mut |method| {
            observed.compute_interval(jobs, method, self.level, self.reps)
        });
        let Bounds { lower, upper, .. } = observed.to_bounds(&interval);
        let format =
            format.distinguish([(lower, upper), (narrowest.lower, widest.lower), (narrowest.upper, widest.upper)]);
        Model { domain, format, interval, claim, nested, curve }
    }

    fn get_domain(&self, model: &Model) -> Option<AxisDomain> {
        Some(model.domain)
    }
}
