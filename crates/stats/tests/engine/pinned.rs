//! Seeded results are public: links and lessons depend on them. tests/api/pinned.test.js holds wasm to the same file.

use castnet_stats::Population::*;
use castnet_stats::*;
use serde_json::Value;

use crate::support::*;

/// The same synthetic data as in tests/api/pins.js.
fn create_column(stat: Stat, n: &Value, factor: u64) -> Vec<f64> {
    let integers = (1..=n.as_u64().unwrap_or(0)).map(|i| (i * i * factor + i) % 10_007);
    integers
        .map(
            |integer| {
                if stat.descriptor().data_shape.is_binary() { (integer % 2) as f64 } else { integer as f64 / 100.0 }
            },
        )
        .collect()
}

fn read_population(json: &Value) -> Population {
    let (get, all) = (|key: &str| read_number(&json[key]), |key: &str| read_numbers(&json[key]));
    match json["family"].as_str().unwrap() {
        "normal" => Normal { mean: get("mean"), sd: get("sd") },
        "uniform" => Uniform { min: get("min"), max: get("max") },
        "exponential" => Exponential { mean: get("mean") },
        "lognormal" => Lognormal { mean_log: get("meanLog"), sd_log: get("sdLog") },
        "bimodal" => Bimodal { low: get("low"), high: get("high"), sd: get("sd") },
        "heavy-tailed" => HeavyTailed { df: get("df") },
        "two-dice" => TwoDice,
        "bernoulli" => Bernoulli { p: get("p") },
        "values" => Values(all("values").into()),
        "finite" => Finite(all("values").into()),
        "drawn" => Drawn { min: get("min"), max: get("max"), heights: all("heights") },
        "two" => Two(Box::new(read_population(&json["x"])), Box::new(read_population(&json["y"]))),
        "pairs" => Pairs(all("x").into(), all("y").into()),
        _ => Bivariate {
            mean_x: get("meanX"),
            sd_x: get("sdX"),
            mean_y: get("meanY"),
            sd_y: get("sdY"),
            correlation: get("correlation"),
        },
    }
}

fn compute_results(request: &Value) -> Vec<f64> {
    let (stat, seed) = (read_stat(request), request["seed"].as_u64().unwrap());
    if request["population"].is_object() {
        let design = create_design(read_population(&request["population"]), stat, read_number(&request["n"]) as usize);
        let sampler = Sampler::new(Design { seed, biased: request["biased"] == true, ..design }).unwrap();
        let tally = tally_coverage(&sampler, &[Method::Percentile], 0.8, 50, 200)[0];
        return vec![sampler.truth(), tally.covered as f64, tally.below as f64, tally.above as f64, tally.mean_width()];
    }
    let sample = create_sample_with_scheme(
        read_scheme(request),
        stat,
        &create_column(stat, &request["n"], 37),
        &create_column(stat, &request["n2"], 59),
    );
    let bootstrap = Bootstrap::new(&sample, seed);
    let (x, y) = bootstrap.values(999_999);
    let checksum = x.iter().chain(&y).fold(0.0, |sum, value| (sum * 31.0 + (value * 100.0).round()) % 1_000_003.0);
    let margins = [Method::Bca, Method::BootstrapT, Method::Double]
        .map(|method| interval(&sample, method, 0.5, 20, seed, None).unwrap().upper);
    [&[checksum][..], &bootstrap.run(Simulation::Replicates, 0..2), &margins].concat()
}

#[test]
fn seeded_results_are_unchanged() {
    for case in load_cases("streams") {
        let (actual, expected) = (compute_results(&case["request"]), read_numbers(&case["results"]));
        assert_eq!(actual.len(), expected.len());
        actual
            .into_iter()
            .zip(expected)
            .for_each(|(actual, expected)| assert_relative(actual, expected, 1e-12, &case["request"]));
    }
}
