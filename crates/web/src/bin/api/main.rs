//! The module behind the JavaScript API: reads requests strictly, calls the engine and writes plain objects.

mod field;
mod population;

use castnet_stats::{self as stats, Bootstrap, Design, MAX_REPS, Sampler, Shape, Simulation, Tally};
use castnet_web::create_object;
use field::Field;
use js_sys::{Array, Float64Array};
use population::read_population;
use wasm_bindgen::prelude::*;

type Result<T> = std::result::Result<T, JsError>;

const DEFAULT_SEED: u64 = 1;
const DEFAULT_REPS: usize = 10_000;
const DEFAULT_COVERAGE_REPS: usize = 1000;
/// Coverage holds only this many samples' intervals at a time.
const BATCH_SIZE: usize = 1000;

fn to_typed_array(values: &[f64]) -> JsValue {
    Float64Array::from(values).into()
}

#[wasm_bindgen]
pub fn resample(request: JsValue) -> Result<JsValue> {
    let request = Field::from_request(request);
    let (sample, reps, seed) =
        (request.read_sample()?, request.get("reps")?.read_count()?, request.get("seed")?.read_seed()?);
    sample.check_reps(reps)?;
    let replicates = Bootstrap::new(&sample, seed).run(Simulation::Replicates, 0..reps);
    Ok(create_object([
        ("estimate", sample.estimate().into()),
        ("replicates", to_typed_array(&replicates)),
        ("undefinedCount", replicates.iter().filter(|value| value.is_nan()).count().into()),
    ]))
}

#[wasm_bindgen(js_name = resampleAt)]
pub fn resample_at(request: JsValue) -> Result<JsValue> {
    let request = Field::from_request(request);
    let (sample, seed, index) = (request.read_sample()?, request.get("seed")?.read_seed()?, request.get("index")?);
    if index.read_count()? >= MAX_REPS {
        return Err(index.create_error("below the limit of 1,000,000 resamples"));
    }
    let (x, y) = Bootstrap::new(&sample, seed).values(index.read_count()?);
    let y = (sample.stat().shape() != Shape::One).then(|| ("y", to_typed_array(&y)));
    Ok(create_object([("x", to_typed_array(&x))].into_iter().chain(y)))
}

#[wasm_bindgen]
pub fn interval(request: JsValue) -> Result<JsValue> {
    let request = Field::from_request(request);
    let (sample, method, level) =
        (request.read_sample()?, request.get("method")?.read_method()?, request.get("level")?.read_number()?);
    let reps = request.read_reps(&[method], DEFAULT_REPS)?;
    let seed =
        request.get("seed")?.if_present().filter(|_| reps.is_some()).map_or(Ok(DEFAULT_SEED), Field::read_seed)?;
    let sigma = request.get("sigma")?.value.as_f64();
    let result = stats::interval(&sample, method, level, reps.unwrap_or(0), seed, sigma)?;
    Ok(create_object([
        ("estimate", result.estimate.into()),
        ("lower", result.lower.into()),
        ("upper", result.upper.into()),
        ("se", result.se.map_or(JsValue::NULL, JsValue::from)),
        ("degenerate", result.degenerate.into()),
        ("notes", result.notes.iter().map(JsValue::from).collect::<Array>().into()),
    ]))
}

#[wasm_bindgen]
pub fn coverage(request: JsValue) -> Result<JsValue> {
    let request = Field::from_request(request);
    let (population, stat) = (read_population(&request.get("population")?)?, request.read_stat()?);
    let n = request.get("n")?.read_count()?;
    let n2 = request.get("n2")?.if_present().map_or(Ok(n), Field::read_count)?;
    let biased = request.get("biased")?.if_present().map_or(Ok(false), Field::read_boolean)?;
    let sampler = Sampler::new(Design { population, stat, n, n2, biased, seed: request.get("seed")?.read_seed()? })?;

    let methods = request.get("methods")?.read_methods()?;
    let (level, samples) = (request.get("level")?.read_number()?, request.get("samples")?.read_count()?);
    let reps = request.read_reps(&methods, DEFAULT_COVERAGE_REPS)?.unwrap_or(0);
    stats::check_level(level)?;
    sampler.check(&methods, reps, samples)?;

    let mut tallies = vec![Tally::default(); methods.len()];
    for start in (0..samples).step_by(BATCH_SIZE) {
        for row in sampler
            .intervals(&methods, level, reps, start..samples.min(start + BATCH_SIZE))
            .chunks(1 + 2 * methods.len())
        {
            for (tally, ends) in tallies.iter_mut().zip(row[1..].chunks(2)) {
                tally.add(ends[0], ends[1], sampler.truth());
            }
        }
    }
    let counts = tallies.iter().map(|tally| {
        create_object([
            ("covered", tally.covered.into()),
            ("below", tally.below.into()),
            ("above", tally.above.into()),
            ("undefinedCount", tally.undefined.into()),
            ("meanWidth", tally.mean_width().into()),
        ])
    });
    let by_method = create_object(methods.iter().map(|method| method.name()).zip(counts));
    Ok(create_object([("truth", sampler.truth().into()), ("methods", by_method)]))
}

#[wasm_bindgen(js_name = exactBootstrap)]
pub fn exact_bootstrap(request: JsValue) -> Result<JsValue> {
    Ok(stats::exact_bootstrap(&Field::from_request(request).read_sample()?).map_or(JsValue::NULL, |exact| {
        create_object([
            ("values", to_typed_array(&exact.values)),
            ("probabilities", to_typed_array(&exact.probabilities)),
            ("mean", exact.mean().into()),
            ("se", exact.se().into()),
            ("undefinedShare", exact.undefined.into()),
        ])
    }))
}

#[wasm_bindgen(js_name = exactCoverage)]
pub fn exact_coverage(request: JsValue) -> Result<JsValue> {
    let request = Field::from_request(request);
    let (method, n) = (request.get("method")?.read_method()?, request.get("n")?.read_count()?);
    let exact =
        stats::exact_coverage(method, n, request.get("p")?.read_number()?, request.get("level")?.read_number()?)?;
    Ok(create_object([
        ("covered", exact.covered.into()),
        ("below", exact.below.into()),
        ("above", exact.above.into()),
        ("meanWidth", exact.mean_width.into()),
    ]))
}

fn main() {}
