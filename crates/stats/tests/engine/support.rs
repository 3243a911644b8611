//! Reference files, synthetic data, and naive implementations of the statistics that share no code with the engine.

use castnet_stats::*;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256StarStar;
use serde_json::Value;

pub fn load_cases(file: &str) -> Vec<Value> {
    let path = format!("{}/../../tests/reference/{file}.json", env!("CARGO_MANIFEST_DIR"));
    let cases: Vec<Value> = serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap();
    assert!(!cases.is_empty());
    cases
}

pub fn read_number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

pub fn read_numbers(value: &Value) -> Vec<f64> {
    value.as_array().map_or(vec![], |list| list.iter().map(read_number).collect())
}

/// Each method in an object, with its value.
pub fn list_by_method(object: &Value) -> impl Iterator<Item = (Method, &Value)> {
    object.as_object().unwrap().iter().map(|(name, value)| (Method::from_name(name).unwrap(), value))
}

pub fn read_stat(request: &Value) -> Stat {
    let named = Stat::from_name(request["stat"].as_str().unwrap()).unwrap();
    if let Stat::Quantile(_) = named { Stat::Quantile(read_number(&request["prob"])) } else { named }
}

pub fn read_scheme(request: &Value) -> Scheme {
    request["scheme"].as_str().map_or(Scheme::default(), |name| Scheme::from_name(name).unwrap())
}

pub fn read_sample(request: &Value) -> Sample {
    create_sample_with_scheme(
        read_scheme(request),
        read_stat(request),
        &read_numbers(&request["x"]),
        &read_numbers(&request["y"]),
    )
}

pub fn create_sample_with_scheme(scheme: Scheme, stat: Stat, x: &[f64], y: &[f64]) -> Sample {
    Sample::new(stat, x.into(), (stat.shape() != Shape::One).then(|| y.into()), scheme).unwrap()
}

pub fn create_sample(stat: Stat, x: &[f64], y: &[f64]) -> Sample {
    create_sample_with_scheme(Scheme::WithinGroups, stat, x, y)
}

/// Skewed values without ties, or 0s and 1s where the statistic needs them. A second group is smaller.
pub fn create_data(stat: Stat, n: usize) -> (Vec<f64>, Vec<f64>) {
    let list = |n: usize, step: f64| -> Vec<f64> {
        let uniforms = (1..=n).map(|i| (i as f64 * step).fract());
        uniforms.map(|u| if stat.descriptor().data_shape.is_binary() { f64::from(u < 0.42) } else { -u.ln() }).collect()
    };
    let y = match stat.shape() {
        Shape::One => vec![],
        Shape::TwoGroups => list((2 * n / 3).max(2), 0.414_213_562_373_095),
        Shape::Pairs => list(n, 0.414_213_562_373_095),
    };
    (list(n, 0.618_033_988_749_894_9), y)
}

/// A sample of that data for every statistic and scheme.
pub fn create_all_samples(n: usize) -> Vec<Sample> {
    let by_rows =
        Stat::ALL.into_iter().filter(|stat| stat.shape() == Shape::TwoGroups).map(|stat| (stat, Scheme::Rows));
    let all = Stat::ALL.into_iter().map(|stat| (stat, Scheme::WithinGroups)).chain(by_rows);
    all.map(|(stat, scheme)| create_sample_with_scheme(scheme, stat, &create_data(stat, n).0, &create_data(stat, n).1))
        .collect()
}

pub fn create_design(population: Population, stat: Stat, n: usize) -> Design {
    Design { population, stat, n, n2: n, biased: false, seed: 1 }
}

pub fn tally_coverage(sampler: &Sampler, methods: &[Method], level: f64, reps: usize, samples: usize) -> Vec<Tally> {
    sampler.check(methods, reps, samples).unwrap();
    let mut tallies = vec![Tally::default(); methods.len()];
    for row in sampler.intervals(methods, level, reps, 0..samples).chunks(1 + 2 * methods.len()) {
        tallies
            .iter_mut()
            .zip(row[1..].chunks(2))
            .for_each(|(tally, ends)| tally.add(ends[0], ends[1], sampler.truth()));
    }
    tallies
}

pub fn collect_replicates(values: &[f64]) -> Replicates {
    let mut replicates = Replicates::default();
    replicates.extend(values);
    replicates
}

pub fn get_endpoints(actual: &Interval) -> [f64; 2] {
    [actual.lower, actual.upper]
}

/// Fails for NaN, so that two undefined results do not pass as equal.
#[track_caller]
pub fn assert_near(actual: f64, expected: f64, tolerance: f64, context: impl std::fmt::Debug) {
    let is_close = actual == expected || (actual - expected).abs() <= tolerance;
    assert!(is_close, "{context:?}: {actual} is not within {tolerance} of {expected}");
}

/// For a statistic that is undefined in some resamples: both must be NaN, or neither.
#[track_caller]
pub fn assert_near_or_both_nan(actual: f64, expected: f64, tolerance: f64, context: impl std::fmt::Debug) {
    if !(actual.is_nan() && expected.is_nan()) {
        assert_near(actual, expected, tolerance, context);
    }
}

#[track_caller]
pub fn assert_relative(actual: f64, expected: f64, fraction: f64, context: impl std::fmt::Debug) {
    assert_near(actual, expected, fraction * expected.abs(), context);
}

pub fn mean(x: &[f64]) -> f64 {
    x.first().map_or(f64::NAN, |first| first + x.iter().map(|value| value - first).sum::<f64>() / x.len() as f64)
}

pub fn covariance(x: &[f64], y: &[f64]) -> f64 {
    let (mx, my) = (mean(x), mean(y));
    x.iter().zip(y).map(|(x, y)| (x - mx) * (y - my)).sum::<f64>() / (x.len() - 1) as f64
}

pub fn sd(x: &[f64]) -> f64 {
    covariance(x, x).sqrt()
}

pub fn quantile(x: &[f64], p: f64) -> f64 {
    let mut sorted = x.to_vec();
    sorted.sort_by(f64::total_cmp);
    let index = (x.len() as f64 - 1.0) * p;
    let at = |rank: f64| sorted.get(rank as usize).copied().unwrap_or(f64::NAN);
    at(index.floor()) + index.fract() * (at(index.ceil()) - at(index.floor()))
}

pub fn compute_naively(stat: Stat, x: &[f64], y: &[f64]) -> f64 {
    match stat {
        Stat::Mean | Stat::Proportion => mean(x),
        Stat::Median => quantile(x, 0.5),
        Stat::Quantile(p) => quantile(x, p),
        Stat::Sum => x.iter().sum(),
        Stat::Sd => sd(x),
        Stat::Variance => covariance(x, x),
        Stat::DiffMeans | Stat::DiffProportions | Stat::PairedMean => mean(x) - mean(y),
        Stat::DiffMedians => quantile(x, 0.5) - quantile(y, 0.5),
        Stat::Slope => covariance(x, y) / covariance(x, x),
        Stat::Correlation => covariance(x, y) / (sd(x) * sd(y)),
        _ => panic!("no reference implementation of {stat:?}"),
    }
}

/// The bootstrap one draw at a time, with another generator.
pub struct NaiveBootstrap(Xoshiro256StarStar);

impl NaiveBootstrap {
    pub fn new() -> Self {
        Self(Xoshiro256StarStar::seed_from_u64(1))
    }

    pub fn resample(&mut self, sample: &Sample, x: &[f64], y: &[f64]) -> (Vec<f64>, Vec<f64>) {
        let mut rows = |n: usize| -> Vec<usize> { (0..n).map(|_| self.0.random_range(0..n)).collect() };
        let pick = |column: &[f64], rows: &[usize]| rows.iter().filter_map(|&row| column.get(row).copied()).collect();
        if sample.scheme() == Scheme::Rows {
            let rows = rows(x.len() + y.len());
            return (
                pick(x, &rows),
                pick(y, &rows.iter().filter_map(|row| row.checked_sub(x.len())).collect::<Vec<_>>()),
            );
        }
        let first = rows(x.len());
        (pick(x, &first), pick(y, &if sample.stat().shape() == Shape::TwoGroups { rows(y.len()) } else { first }))
    }

    pub fn replicates(&mut self, sample: &Sample, x: &[f64], y: &[f64], reps: usize) -> Vec<f64> {
        (0..reps).map(|_| self.resample(sample, x, y)).map(|(x, y)| compute_naively(sample.stat(), &x, &y)).collect()
    }
}

/// Kolmogorov and Smirnov's test, which two samples of one distribution fail once in a million times.
#[track_caller]
pub fn assert_same_distribution(a: &[f64], b: &[f64], context: impl std::fmt::Debug) {
    let (a, b) = (collect_replicates(a), collect_replicates(b));
    assert!(a.defined() > 0 && b.defined() > 0, "{context:?}: every value is NaN");
    let up_to = |replicates: &Replicates, x: f64| {
        replicates.sorted().partition_point(|&v| v <= x + 1e-9) as f64 / replicates.count() as f64
    };
    let distance =
        a.sorted().iter().chain(b.sorted()).map(|&x| (up_to(&a, x) - up_to(&b, x)).abs()).fold(0.0, f64::max);
    assert_near(distance, 0.0, 2.7 * (1.0 / a.count() as f64 + 1.0 / b.count() as f64).sqrt(), context);
}
