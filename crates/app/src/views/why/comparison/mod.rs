//! What the topics that compare a bootstrap distribution with the sampling distribution share.

mod draw;
mod report;

pub use draw::StepHistogram;

use crate::analysis::{AnalysisSpec, AxisDomain, Catalog, ObservedSample, SamplingModel, SourceRole};
use crate::report::{Alert, NumberFormat};
use crate::settings::{Key, SettingsReader};
use crate::simulation::JobScheduler;
use castnet_figure::Lattice;
use castnet_stats::{MAX_REPS, Method, Replicates};
use std::rc::Rc;

/// A known population and one sample from it.
pub struct Comparison {
    pub observed: ObservedSample,
    pub reps: usize,
}

/// A sampling or bootstrap distribution up to the playhead.
pub struct Simulated {
    pub shown: Rc<Replicates>,
    pub lattice: Lattice,
    pub center: f64,
    pub se: f64,
}

pub struct ComparisonModel {
    pub domain: AxisDomain,
    pub format: NumberFormat,
    pub sampling: Simulated,
    /// One for each observed sample.
    pub bootstraps: Vec<Simulated>,
}

impl Comparison {
    pub fn read(reader: &mut SettingsReader, catalog: &Catalog, default_reps: usize) -> Result<Comparison, Alert> {
        reader.featured = &[Key::Topic, Key::Population, Key::P, Key::N, Key::Reps, Key::Stat];
        let spec = AnalysisSpec::read(reader, catalog, SourceRole::Population, "almonds");
        let observed = match spec.source.population {
            Some(_) => ObservedSample::read(reader, spec)?,
            None => ObservedSample::draw_from(
                SamplingModel::read(reader, spec)?,
                ObservedSample::read_number(reader).unwrap_or(1),
            )?,
        };
        let reps = reader.read_timeline(Key::Reps, "Samples and resamples", MAX_REPS, default_reps);
        let comparison = Comparison { observed, reps };
        comparison.observed.check_method(Method::Percentile, reps)?;
        comparison.sampling().sampler.check(&[], 0, reps)?;
        Ok(comparison)
    }

    pub fn sampling(&self) -> &SamplingModel {
        self.observed.sampling.as_ref().expect("the sample was drawn from a population")
    }

    /// The first `count` estimates, and the first `count` replicates of each of `samples`.
    pub fn compute(&self, jobs: &mut JobScheduler, samples: &[ObservedSample], count: usize) -> ComparisonModel {
        let (model, job) = (self.sampling(), self.sampling().create_estimates_job());
        let (domain, format) = (model.compute_domain(jobs, 5.5), model.compute_format(jobs));
        let lattice = model.compute_lattice(&jobs.request_rows(&job, self.reps).values);
        let shown = jobs.request_sorted(&job, count);
        // Biased sampling moves the sampling distribution off the truth.
        let center = if model.is_biased() { shown.mean() } else { model.truth() };
        let sampling =
            Simulated { center, se: model.sampler.standard_error().unwrap_or_else(|| shown.sd()), shown, lattice };
        let compute_bootstrap = |observed: &ObservedSample| {
            let shown = jobs.request_sorted(&observed.create_replicates_job(), count);
            Simulated { center: observed.sample.estimate(), se: shown.sd(), shown, lattice: observed.compute_lattice() }
        };
        ComparisonModel { domain, format, sampling, bootstraps: samples.iter().map(compute_bootstrap).collect() }
    }

    /// With enough decimals to tell the estimate from the truth.
    pub fn refine_format(&self, format: &NumberFormat) -> NumberFormat {
        format.distinguish([(self.sampling().truth(), self.observed.sample.estimate())])
    }
}
