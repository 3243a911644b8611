//! Repeated sampling from a known population.

use super::domain::request_pilot;
use super::reversal::Reversal;
use crate::analysis::{AnalysisSpec, AxisDomain, MIN_INTERVAL_REPS};
use crate::report::{Alert, NumberFormat, Remark};
use crate::settings::{Key, SettingsReader};
use crate::simulation::{Job, JobScheduler, Playhead};
use castnet_figure::Lattice;
use castnet_stats::{Design, MAX_DRAWS, MAX_REPS, MAX_VALUES, Method, Population, Sampler, Stat};

/// One sample cannot be cancelled or split between workers, so it must take no more than about a second.
const MAX_DRAWS_PER_SAMPLE: f64 = 2e9;
pub(super) const SLIDER_MAX_N: usize = 5000;
/// A larger sample is drawn as bars, and so needs no reference sample.
pub const MAX_DOT_COUNT: usize = 500;

#[derive(Clone)]
pub struct SamplingModel {
    pub spec: AnalysisSpec,
    pub n: usize,
    /// For the truth, the standard error and the limits. Samples come from [`SamplingModel::draw_values`].
    pub sampler: Sampler,
    /// Samples the population in its original orientation.
    pub(super) original_sampler: Sampler,
}

/// The sample at the playhead.
pub struct DrawnSample {
    pub playhead: Playhead,
    pub n: usize,
    /// Empty before the first draw.
    pub columns: [Vec<f64>; 2],
    /// The first sample, by which dots are sized so that they keep their size during playback.
    pub reference: [Vec<f64>; 2],
    pub estimate: Option<f64>,
}

impl SamplingModel {
    pub fn read(reader: &mut SettingsReader, spec: AnalysisSpec) -> Result<SamplingModel, Alert> {
        let range = spec.min_size()..=SamplingModel::max_size(&spec);
        let n = reader.read_count(Key::N, spec.terms().size_label(), range, spec.source.default_size, SLIDER_MAX_N);
        SamplingModel::read_with_size(reader, spec, n)
    }

    pub fn read_with_size(reader: &mut SettingsReader, spec: AnalysisSpec, n: usize) -> Result<SamplingModel, Alert> {
        let is_biased = reader.read_toggle(Key::Biased, "Biased sampling: larger items are likelier", false);
        SamplingModel::new(spec, n, is_biased, reader.read_seed())
    }

    pub fn new(spec: AnalysisSpec, n: usize, biased: bool, seed: u64) -> Result<SamplingModel, Alert> {
        // The bias favors the larger values of the first group, as displayed, so it has no mirror image.
        let spec = if biased { spec.without_reflection() } else { spec };
        let create_sampler = |spec: &AnalysisSpec, (n, n2)| {
            Sampler::new(Design { population: spec.source.to_population(), stat: spec.stat, n, n2, biased, seed })
        };
        let original = spec.to_original();
        let (x_size, y_size) = original.split_size(n);
        let original_sampler = create_sampler(&original, (x_size, y_size))?;
        let sampler = match spec.reversal {
            Reversal { is_swapped: true, .. } => create_sampler(&spec, (y_size, x_size))?,
            Reversal { is_complemented: true, .. } => create_sampler(&spec, (x_size, y_size))?,
            _ => original_sampler.clone(),
        };
        Ok(SamplingModel { spec, n, sampler, original_sampler })
    }

    pub fn with_size(&self, n: usize) -> Result<SamplingModel, Alert> {
        SamplingModel::new(self.spec.clone(), n, self.is_biased(), self.sampler.design().seed)
    }

    pub fn max_size(spec: &AnalysisSpec) -> usize {
        match &spec.source.population {
            Some(Population::Finite(values)) => values.len() / 10,
            _ => MAX_VALUES,
        }
    }

    /// The number of resamples for each interval. It has a control only if one of `methods` resamples.
    pub fn read_reps(reader: &mut SettingsReader, methods: &[Method]) -> usize {
        const DEFAULT: usize = 1000;
        match methods.iter().any(|method| method.needs().is_some()) {
            true => reader.read_count(Key::Reps, "Resamples", MIN_INTERVAL_REPS..=MAX_REPS, DEFAULT, 100_000),
            false => DEFAULT,
        }
    }

    pub fn truth(&self) -> f64 {
        self.sampler.truth()
    }

    pub fn population(&self) -> &Population {
        &self.sampler.design().population
    }

    pub fn is_biased(&self) -> bool {
        self.sampler.design().biased
    }

    /// The population's SD, if the z method applies.
    pub fn sigma(&self) -> Option<f64> {
        Method::Z.fits(self.spec.stat).then(|| self.population().sd())
    }

    /// The size of a population that is sampled without replacement.
    pub fn finite_size(&self) -> Option<usize> {
        if let Population::Finite(values) = self.population() { Some(values.len()) } else { None }
    }

    /// The x and y of the sample at `index`.
    pub fn draw_values(&self, index: usize) -> [Vec<f64>; 2] {
        self.spec.reversal.apply_to_columns(self.original_sampler.values(index))
    }

    /// `get_estimate` takes the index of a sample.
    pub fn draw_current_sample(&self, playhead: Playhead, get_estimate: impl FnOnce(usize) -> f64) -> DrawnSample {
        DrawnSample {
            playhead,
            n: self.n,
            columns: playhead.current_index().map(|index| self.draw_values(index)).unwrap_or_default(),
            reference: if self.n <= MAX_DOT_COUNT { self.draw_values(0) } else { Default::default() },
            estimate: playhead.current_index().map(get_estimate),
        }
    }

    pub fn create_estimates_job(&self) -> Job {
        self.spec.reversal.apply_to_job(self.spec.stat, Job::Estimates(self.original_sampler.design().clone()))
    }

    /// Fails if the work for one sample, or for all of them, exceeds its limit.
    pub fn create_intervals_job(
        &self,
        methods: &[Method],
        level: f64,
        reps: usize,
        sample_count: usize,
    ) -> Result<Job, Alert> {
        self.sampler.check(methods, reps, sample_count)?;
        if self.sampler.check(methods, reps, (MAX_DRAWS / MAX_DRAWS_PER_SAMPLE) as usize).is_err() {
            return Err(Alert::TooManyDrawsPerSample { limit: MAX_DRAWS_PER_SAMPLE as usize });
        }
        let design = self.original_sampler.design().clone();
        let original = Job::Intervals { design, methods: methods.to_vec(), level, reps };
        Ok(self.spec.reversal.apply_to_job(self.spec.stat, original))
    }

    /// Includes the truth, and `se_count` standard errors on each side of the center of the estimates.
    pub fn compute_domain(&self, jobs: &mut JobScheduler, se_count: f64) -> AxisDomain {
        let (job, truth) = (self.create_estimates_job(), self.truth());
        let mean = self.is_biased().then(|| request_pilot(jobs, &job).mean());
        let center = mean.filter(|mean| mean.is_finite()).unwrap_or(truth);
        // The few successes of a rare event extend much farther than its standard error.
        let min_margin = if self.spec.stat == Stat::Proportion { se_count / self.n as f64 } else { 0.0 };
        AxisDomain::from_pilot(jobs, &job, center, se_count).map(|span| {
            let margin = min_margin.max(0.15 * span.width());
            self.spec.adjust_domain(span.including(truth - margin).including(truth + margin), self.n)
        })
    }

    /// By the standard error from theory, or else from a pilot run.
    pub fn compute_format(&self, jobs: &mut JobScheduler) -> NumberFormat {
        let se =
            self.sampler.standard_error().unwrap_or_else(|| request_pilot(jobs, &self.create_estimates_job()).sd());
        self.spec.terms().create_number_format(se, self.truth())
    }

    pub fn compute_lattice(&self, estimates: &[f64]) -> Lattice {
        // One small sample can lack the smallest step by chance.
        let steps = (0..(50_000 / self.n).clamp(1, 8)).filter_map(|i| self.original_sampler.sample(i).ok()?.step());
        let origin = estimates.iter().copied().find(|value| value.is_finite()).unwrap_or(0.0);
        Lattice { origin, step: steps.reduce(f64::min) }
    }

    pub fn list_remarks(&self) -> Vec<Remark> {
        let source = &self.spec.source;
        let bias = self.is_biased().then_some(Remark::BiasedSampling);
        let empirical = source.population.is_none().then_some(Remark::DataAsPopulation);
        [bias, source.find_remark(), empirical].into_iter().flatten().collect()
    }

    /// Adds why intervals cover too often, where they visibly do.
    pub fn list_coverage_remarks(&self) -> Vec<Remark> {
        let size = self.finite_size().filter(|size| 25 * self.n >= *size && !self.is_biased());
        let fraction = size.map(|size| Remark::LargeSamplingFraction(self.n as f64 / size as f64));
        self.list_remarks().into_iter().chain(fraction).collect()
    }
}
