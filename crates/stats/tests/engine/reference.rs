//! The answers of SciPy and R in tests/reference.

use castnet_stats::*;

use crate::support::*;

#[test]
fn quantiles() {
    for case in load_cases("quantiles") {
        let distribution = match case["family"].as_str().unwrap() {
            "normal" => Distribution::Normal { mean: 0.0, sd: 1.0 },
            "t" => Distribution::T { df: read_number(&case["df"]) },
            _ => Distribution::ChiSquare { df: read_number(&case["df"]) },
        };
        assert_relative(distribution.quantile(read_number(&case["p"])), read_number(&case["quantile"]), 1e-7, &case);
        assert_relative(distribution.cdf(read_number(&case["quantile"])), read_number(&case["p"]), 1e-7, &case);
    }
}

#[test]
fn formula_intervals() {
    for case in load_cases("theory") {
        let (sample, level) = (read_sample(&case["request"]), read_number(&case["request"]["level"]));
        for (method, expected) in list_by_method(&case["intervals"]) {
            let actual = get_endpoints(&interval(&sample, method, level, 0, 0, None).unwrap());
            (0..2).for_each(|end| {
                assert_relative(actual[end], read_number(&expected[end]), 1e-7, (&case["name"], method))
            });
        }
    }
}

#[test]
fn intervals_from_given_replicates() {
    for case in load_cases("given_replicates") {
        let (sample, replicates) = (read_sample(&case), collect_replicates(&read_numbers(&case["replicates"])));
        assert_relative(sample.estimate(), read_number(&case["estimate"]), 1e-9, &case["name"]);
        let acceleration = read_number(&case["acceleration"]);
        // One reference acceleration is 0 up to rounding.
        assert_near(sample.acceleration(), acceleration, 1e-9 * acceleration.abs() + 1e-15, &case["name"]);
        for (method, expected) in list_by_method(&case["intervals"]) {
            let actual = get_endpoints(
                &method
                    .interval(&sample, read_number(&case["level"]), None, &replicates, &collect_replicates(&[]))
                    .unwrap(),
            );
            (0..2).for_each(|end| {
                assert_relative(actual[end], read_number(&expected[end]), 1e-9, (&case["name"], method))
            });
        }
    }
}

#[test]
fn exact_bootstraps() {
    for case in load_cases("exact_bootstrap") {
        let (sample, name) = (read_sample(&case["request"]), &case["name"]);
        let exact = exact_bootstrap(&sample).unwrap();
        assert_relative(exact.mean(), read_number(&case["mean"]), 1e-9, name);
        assert_relative(exact.se(), read_number(&case["se"]), 1e-9, name);
        assert_near(exact.undefined, read_number(&case["undefinedShare"]), 1e-15, name);
        for (level, expected) in case["percentile"].as_object().unwrap() {
            let tail = (1.0 - level.parse::<f64>().unwrap()) / 2.0;
            assert_relative(exact.quantile(tail), read_number(&expected[0]), 1e-9, (name, level));
            assert_relative(exact.quantile(1.0 - tail), read_number(&expected[1]), 1e-9, (name, level));
        }
    }
}

#[test]
fn long_runs() {
    for case in load_cases("long_run") {
        let (sample, level, se) =
            (read_sample(&case["request"]), read_number(&case["request"]["level"]), read_number(&case["se"]));
        let replicates = collect_replicates(&Bootstrap::new(&sample, 1).run(Simulation::Replicates, 0..200_000));
        // The gap from a value to the neighbouring replicates on either side.
        let step_at = |value: f64| {
            let gaps = || replicates.sorted().iter().map(move |other| other - value);
            let (down, up) = (gaps().rfind(|gap| *gap < -1e-9 * se), gaps().find(|gap| *gap > 1e-9 * se));
            down.unwrap_or(0.0).abs().max(up.unwrap_or(0.0)) * (1.0 + 1e-9)
        };
        for (method, expected) in list_by_method(&case["intervals"]) {
            let actual = interval(&sample, method, level, 200_000, 1, None).unwrap();
            assert_near(actual.se.unwrap(), se, 0.05 * se, &case["name"]);
            for (end, expected) in get_endpoints(&actual).into_iter().zip(read_numbers(expected)) {
                let step = match method {
                    Method::Se | Method::BootstrapT => 0.0,
                    Method::Basic => step_at(2.0 * sample.estimate() - expected),
                    _ => step_at(expected),
                };
                assert_near(end, expected, step.max(0.05 * se), (&case["name"], method));
            }
        }
    }
}

#[test]
fn coverage_of_proportions() {
    for case in load_cases("proportion_coverage") {
        let (n, p, level) = (read_number(&case["n"]) as usize, read_number(&case["p"]), read_number(&case["level"]));
        let sampler = Sampler::new(create_design(Population::Bernoulli { p }, Stat::Proportion, n)).unwrap();
        for (method, expected) in list_by_method(&case["coverage"]) {
            let exact = exact_coverage(method, n, p, level).unwrap();
            assert_near(exact.covered, read_number(expected), 1e-9, (&case, method));
            assert_near(exact.covered + exact.below + exact.above, 1.0, 1e-9, (&case, method));
            let simulated = tally_coverage(&sampler, &[method], level, 0, 10_000)[0];
            assert_near(simulated.coverage(), exact.covered, 4.0 * simulated.simulation_error(), (&case, method));
            assert_relative(simulated.mean_width(), exact.mean_width, 0.1, (&case, method));
        }
    }
}

#[test]
fn coverage_of_means() {
    for case in load_cases("mean_coverage") {
        let (request, samples) = (&case["request"], read_number(&case["samples"]));
        let mean = read_number(&request["population"]["mean"]);
        let population = match request["population"]["sd"].as_f64() {
            Some(sd) => Population::Normal { mean, sd },
            None => Population::Exponential { mean },
        };
        let sampler = Sampler::new(create_design(population, Stat::Mean, read_number(&request["n"]) as usize)).unwrap();
        assert_eq!(sampler.truth(), read_number(&case["truth"]));
        let methods: Vec<_> = list_by_method(&case["methods"]).map(|(method, _)| method).collect();
        let actual = tally_coverage(
            &sampler,
            &methods,
            read_number(&request["level"]),
            read_number(&request["reps"]) as usize,
            samples as usize,
        );
        for (tally, (method, expected)) in actual.iter().zip(list_by_method(&case["methods"])) {
            for (count, side) in [(tally.below, "below"), (tally.above, "above")] {
                let fraction = read_number(&expected[side]);
                // Both figures are simulated, so their difference has twice the variance of one.
                assert_near(
                    count as f64 / samples,
                    fraction,
                    4.0 * (2.0 * fraction * (1.0 - fraction) / samples).sqrt(),
                    (request, method, side),
                );
            }
            assert_relative(tally.mean_width(), read_number(&expected["meanWidth"]), 0.02, (request, method));
        }
    }
}
