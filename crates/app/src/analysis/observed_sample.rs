//! One observed sample, and its bootstrap.

use super::domain::request_pilot;
use super::sampling_model::SLIDER_MAX_N;
use crate::analysis::{AnalysisSpec, AxisDomain, ClaimRule, PendingInterval, Resample, SamplingModel};
use crate::report::{Alert, Bounds, NumberFormat, Remark};
use crate::settings::{Key, SettingsReader};
use crate::simulation::{Job, JobScheduler};
use castnet_export::Analysis;
use castnet_figure::{Lattice, Span};
use castnet_stats::{Bootstrap, MAX_SAMPLES, Method, Replicates, Sample, Simulation, Stat, formula};
use std::cell::OnceCell;
use std::rc::Rc;

/// With fewer resamples than this, no interval is computed.
pub const MIN_INTERVAL_REPS: usize = 20;

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    Data,
    /// A random subset of data of this size.
    Subset(usize),
    /// The sample of this number from the population.
    Drawn(usize),
}

pub struct ObservedSample {
    pub spec: AnalysisSpec,
    pub sample: Sample,
    pub origin: Origin,
    /// The seed of its resamples.
    pub seed: u64,
    /// Present if the source has a population.
    pub sampling: Option<SamplingModel>,
    /// What the z method takes as known.
    pub sigma: Option<f64>,
    /// False if `sigma` is only the sample's own SD.
    is_sigma_known: bool,
    /// The sample in its original orientation, which is the one that is resampled.
    original: Sample,
    /// Created when a resample is first shown.
    bootstrap: OnceCell<Bootstrap>,
}

impl ObservedSample {
    fn new(spec: AnalysisSpec, original: Sample, origin: Origin, seed: u64) -> ObservedSample {
        let (sample, bootstrap) = (spec.reversal.apply_to_sample(&original), OnceCell::new());
        ObservedSample {
            spec,
            sample,
            origin,
            seed,
            sampling: None,
            sigma: None,
            is_sigma_known: true,
            original,
            bootstrap,
        }
    }

    /// The data, unless the route asks for another size or sample: a resample always has the size of its sample.
    pub fn read(reader: &mut SettingsReader, spec: AnalysisSpec) -> Result<ObservedSample, Alert> {
        let default = spec.source.sample_size().unwrap_or(spec.source.default_size);
        let range = spec.min_size()..=ObservedSample::max_size(&spec);
        let n = reader.read_count(Key::N, spec.terms().size_label(), range, default, SLIDER_MAX_N.max(default));
        if spec.source.population.is_none() {
            // An n that was set for another source would drop a part of these data.
            reader.last_control().resets_with_source = true;
            return ObservedSample::from_data(spec, n, reader.read_seed());
        }
        let number = ObservedSample::read_number(reader);
        ObservedSample::from_model(SamplingModel::read_with_size(reader, spec, n)?, number)
    }

    /// Which sample to draw from the population, from 1.
    pub fn read_number(reader: &mut SettingsReader) -> Option<usize> {
        reader.read_optional_integer(Key::Sample, "Take another sample: number", 1..=MAX_SAMPLES)
    }

    pub fn max_size(spec: &AnalysisSpec) -> usize {
        let data_size = spec.source.sample_size().filter(|_| spec.source.population.is_none());
        data_size.unwrap_or_else(|| SamplingModel::max_size(spec)).max(spec.min_size())
    }

    /// The source's own sample if `sampling` could have produced it, and else a drawn one.
    fn from_model(sampling: SamplingModel, number: Option<usize>) -> Result<ObservedSample, Alert> {
        if number.is_some() || sampling.is_biased() || sampling.spec.source.sample_size() != Some(sampling.n) {
            return ObservedSample::draw_from(sampling, number.unwrap_or(1));
        }
        let data = ObservedSample::from_data(sampling.spec.clone(), sampling.n, sampling.sampler.design().seed)?;
        Ok(ObservedSample { sigma: sampling.sigma(), sampling: Some(sampling), ..data })
    }

    fn from_data(spec: AnalysisSpec, n: usize, seed: u64) -> Result<ObservedSample, Alert> {
        let original = spec.to_original();
        let [x, y] = original.source.sample.clone().expect("a source without a population has a sample");
        let data = spec.create_sample(x, y)?;
        let (sample, origin) = match original.split_size(n) {
            _ if n >= data.size() => (data, Origin::Data),
            (x_size, y_size) => (data.part(x_size, y_size, seed)?, Origin::Subset(data.size())),
        };
        Ok(ObservedSample::new(spec, sample, origin, seed))
    }

    /// Has the same resamples as the coverage view uses for the sample of this `number`.
    pub fn draw_from(sampling: SamplingModel, number: usize) -> Result<ObservedSample, Alert> {
        let (spec, (x, y)) = (sampling.spec.clone(), sampling.original_sampler.values(number - 1));
        let (sample, seed) = (spec.create_sample(x.into(), y.into())?, sampling.sampler.resample_seed(number - 1));
        let observed = ObservedSample::new(spec, sample, Origin::Drawn(number), seed);
        Ok(ObservedSample { sigma: sampling.sigma(), sampling: Some(sampling), ..observed })
    }

    pub fn with_size(&self, n: usize) -> Result<ObservedSample, Alert> {
        match (&self.sampling, self.origin) {
            (None, _) => {
                Ok(ObservedSample { sigma: self.sigma, ..ObservedSample::from_data(self.spec.clone(), n, self.seed)? })
            }
            (Some(sampling), Origin::Drawn(number @ 2..)) => ObservedSample::draw_from(sampling.with_size(n)?, number),
            (Some(sampling), _) => ObservedSample::from_model(sampling.with_size(n)?, None),
        }
    }

    /// Reads the method, and the σ that z needs.
    pub fn read_method(&mut self, reader: &mut SettingsReader) -> Method {
        let method = self.spec.read_method(reader, Method::Percentile);
        if method == Method::Z {
            let known = reader.read_optional_number(Key::Sigma, "Known σ", 1e-100..=1e100).or(self.sigma);
            let sd = Stat::Sd.of(self.sample.x(), &[]);
            let sigma = known.unwrap_or(if sd > 0.0 { sd } else { 1.0 });
            (self.sigma, self.is_sigma_known) = (Some(sigma), known.is_some());
            reader.show_derived_value(Key::Sigma, sigma);
        }
        method
    }

    /// Fails if `method`, or the bootstrap distribution that is always drawn, is undefined or exceeds a limit.
    pub fn check_method(&self, method: Method, reps: usize) -> Result<(), Alert> {
        self.sample.check(Method::Percentile, reps.max(2))?;
        Ok(self.sample.check(method, reps.max(2))?)
    }

    pub fn n(&self) -> usize {
        self.sample.size()
    }

    pub fn columns(&self) -> [&[f64]; 2] {
        [self.sample.x(), self.sample.y()]
    }

    /// Of the statistics of its resamples.
    pub fn compute_lattice(&self) -> Lattice {
        Lattice { origin: self.sample.estimate(), step: self.sample.step() }
    }

    pub fn create_replicates_job(&self) -> Job {
        self.create_job(Simulation::Replicates, self.seed)
    }

    pub fn create_job(&self, simulation: Simulation, seed: u64) -> Job {
        let original = Job::Resamples { sample: self.original.clone(), seed, simulation };
        self.spec.reversal.apply_to_job(self.spec.stat, original)
    }

    /// The first `row_count` rows of the resample at `index`; no rows without an index.
    pub fn draw_resample(&self, index: Option<usize>, row_count: usize) -> Resample {
        let draw_rows = |index| self.bootstrap.get_or_init(|| Bootstrap::new(&self.original, self.seed)).rows(index);
        let rows = index.map(draw_rows).unwrap_or_default().into_iter().take(row_count);
        Resample::new(&self.sample, rows.map(|row| self.spec.reversal.apply_to_row(&self.original, row)).collect())
    }

    pub fn create_claim_rule(&self) -> ClaimRule {
        ClaimRule {
            is_biased: self.sampling.as_ref().is_some_and(SamplingModel::is_biased),
            is_sigma_known: self.is_sigma_known,
            ..ClaimRule::new(&self.sample, self.spec.source.population_shape)
        }
    }

    /// What `method` needs, from up to `reps` resamples: the replicates, and its pivots or calibration values.
    pub fn request_simulations(&self, jobs: &mut JobScheduler, method: Method, reps: usize) -> [Rc<Replicates>; 2] {
        let mut request = |simulation| jobs.request_sorted(&self.create_job(simulation, self.seed), reps);
        match method.needs() {
            None => Default::default(),
            Some(Simulation::Replicates) => [request(Simulation::Replicates), Rc::default()],
            Some(second) => [request(Simulation::Replicates), request(second)],
        }
    }

    pub fn compute_interval(
        &self,
        jobs: &mut JobScheduler,
        method: Method,
        level: f64,
        reps: usize,
    ) -> PendingInterval {
        let [replicates, second] = self.request_simulations(jobs, method, reps);
        let ready_count = match method.needs() {
            None => MIN_INTERVAL_REPS,
            Some(Simulation::Replicates) => replicates.count(),
            Some(_) => replicates.count().min(second.count()),
        };
        (ready_count >= MIN_INTERVAL_REPS)
            .then(|| method.interval(&self.sample, level, self.sigma, &replicates, &second))
    }

    pub fn to_bounds(&self, interval: &PendingInterval) -> Bounds {
        let estimate = match interval {
            Some(Ok(interval)) => return interval.into(),
            Some(Err(_)) => self.sample.estimate(),
            None => f64::NAN,
        };
        Bounds { lower: f64::NAN, estimate, upper: f64::NAN }
    }

    /// Includes the replicates, the wider intervals of small samples, and `extra_value`.
    pub fn compute_domain(&self, jobs: &mut JobScheduler, extra_value: Option<f64>) -> AxisDomain {
        let sd_count = (1.25 * formula::t_star(0.99, self.n().max(5) as f64 - 1.0)).clamp(4.2, 5.5);
        let (method, empty) =
            (self.spec.stat.descriptor().theory_method.filter(|_| self.n() >= 5), Replicates::default());
        let theory = method.and_then(|method| method.interval(&self.sample, 0.95, None, &empty, &empty).ok());
        let values = theory.into_iter().flat_map(|interval| [interval.lower, interval.upper]).chain(extra_value);
        let include =
            |span: Span, x| if span.padded(-0.05).contains(x) { span } else { span.including(x).padded(0.06) };
        AxisDomain::from_pilot(jobs, &self.create_replicates_job(), self.sample.estimate(), sd_count)
            .map(|span| self.spec.adjust_domain(values.fold(span, include), self.n()))
    }

    pub fn compute_format(&self, jobs: &mut JobScheduler) -> NumberFormat {
        let se = request_pilot(jobs, &self.create_replicates_job()).sd();
        self.spec.terms().create_number_format(se, self.sample.estimate())
    }

    pub fn list_remarks(&self) -> Vec<Remark> {
        let origin = match self.origin {
            Origin::Data => None,
            Origin::Subset(size) => Some(Remark::RandomSubset { n: self.n(), size }),
            Origin::Drawn(_) if self.spec.source.sample.is_some() => Some(Remark::NewSample(self.n())),
            Origin::Drawn(_) => Some(Remark::RandomSample(self.n())),
        };
        match &self.sampling {
            Some(sampling) => origin.into_iter().chain(sampling.list_remarks()).collect(),
            None => origin.into_iter().chain(self.spec.source.find_remark()).collect(),
        }
    }

    /// What other software needs to repeat an interval.
    pub fn to_analysis(&self, method: Method, level: f64, reps: usize) -> Analysis {
        let labels = &self.spec.source.labels;
        Analysis {
            stat: self.sample.stat(),
            scheme: self.sample.scheme(),
            method,
            level,
            reps: reps.max(MIN_INTERVAL_REPS),
            // A drawn sample's seed has 64 bits, which a JavaScript number cannot hold.
            seed: self.seed % 1_000_000_000,
            sigma: self.sigma,
            x: self.sample.x().to_vec(),
            y: self.sample.y().to_vec(),
            variable: labels.variable.clone(),
            names: labels.names.clone(),
            success: labels.success.tag.trim_matches(['“', '”']).into(),
        }
    }
}
