//! Each population's draws against its stated truth.

use castnet_stats::Population::*;
use castnet_stats::*;

use crate::support::*;

fn list_univariate_populations() -> Vec<Population> {
    let list: Vec<_> = (0..1000).map(|i| f64::from(i * i % 997)).collect();
    vec![
        Normal { mean: 5.0, sd: 2.0 },
        Uniform { min: -1.0, max: 3.0 },
        Exponential { mean: 2.0 },
        Lognormal { mean_log: 1.0, sd_log: 0.5 },
        Bimodal { low: 0.0, high: 6.0, sd: 1.0 },
        HeavyTailed { df: 7.0 },
        TwoDice,
        Bernoulli { p: 0.3 },
        Values(list.clone().into()),
        Finite(list.into()),
        Drawn { min: 0.0, max: 8.0, heights: vec![0.0, 1.0, 3.0, 0.0, 0.5] },
    ]
}

fn list_bivariate_populations() -> Vec<Population> {
    let (x, y) = create_data(Stat::Slope, 500);
    vec![
        Two(Box::new(Exponential { mean: 2.0 }), Box::new(Normal { mean: 1.0, sd: 3.0 })),
        Two(Box::new(Bernoulli { p: 0.6 }), Box::new(Bernoulli { p: 0.2 })),
        Bivariate { mean_x: 1.0, sd_x: 2.0, mean_y: -1.0, sd_y: 0.5, correlation: -0.6 },
        Pairs(x.into(), y.into()),
    ]
}

fn create_all_samplers(n: usize) -> Vec<Sampler> {
    let populations = list_univariate_populations().into_iter().chain(list_bivariate_populations());
    populations
        .flat_map(|population| Stat::ALL.map(|stat| Sampler::new(create_design(population.clone(), stat, n))))
        .flatten()
        .collect()
}

#[test]
fn draws_follow_the_cdf_mean_and_sd() {
    for population in list_univariate_populations() {
        let sampler = Sampler::new(create_design(population.clone(), Stat::Mean, 100)).unwrap();
        let draws = collect_replicates(&(0..2000).flat_map(|index| sampler.values(index).0).collect::<Vec<_>>());
        assert_near(draws.mean(), population.mean(), 4.5 * population.sd() / 2e5f64.sqrt(), &population);
        assert_relative(draws.sd(), population.sd(), 0.015, &population);
        for p in [0.01, 0.2, 0.5, 0.77, 0.99] {
            let x = population.quantile(p);
            assert_near(
                draws.sorted().partition_point(|&value| value <= x) as f64 / 2e5,
                population.cdf(x),
                0.005,
                (&population, p),
            );
            assert!(population.cdf(x - 1e-9) <= p + 0.002 && p - 0.002 <= population.cdf(x), "{population:?} {p}");
        }
    }
}

#[test]
fn estimates_centre_on_the_truth_with_the_stated_standard_error() {
    let samplers = create_all_samplers(100);
    assert_eq!(samplers.len(), 11 * 6 + 1 + 2 + 3 + 3 + 3);
    for sampler in samplers {
        let (estimates, stat) = (collect_replicates(&sampler.estimates(0..5000)), sampler.design().stat);
        assert_near(estimates.quantile(0.5), sampler.truth(), 0.3 * estimates.sd(), sampler.design());
        assert!(
            sampler.standard_error().is_some()
                || !matches!(stat, Stat::Mean | Stat::Sum | Stat::DiffMeans | Stat::PairedMean)
        );
        if let Some(se) = sampler.standard_error() {
            assert_relative(estimates.sd(), se, 0.045, sampler.design());
        }
    }
}

#[test]
fn a_larger_sample_extends_a_smaller_one() {
    for (small, large) in create_all_samplers(7).into_iter().zip(create_all_samplers(60)) {
        for biased in [false, true] {
            let [small, large] =
                [&small, &large].map(|s| Sampler::new(Design { biased, ..s.design().clone() }).unwrap().values(3));
            assert!(large.0.starts_with(&small.0) && large.1.starts_with(&small.1));
        }
    }
}

#[test]
fn coverage_uses_the_samples_and_resamples_that_can_be_rebuilt() {
    for sampler in create_all_samplers(12) {
        let methods = sampler.design().stat.methods();
        let rows = sampler.intervals(&methods, 0.9, 40, 0..3);
        let last = &rows[2 * (1 + 2 * methods.len())..];
        assert_eq!((last, last[0]), (&sampler.intervals(&methods, 0.9, 40, 2..3)[..], sampler.estimates(2..3)[0]));
        for (&method, expected) in methods.iter().zip(last[1..].chunks(2)) {
            let sigma = Some(sampler.design().population.sd());
            assert_eq!(
                get_endpoints(
                    &interval(&sampler.sample(2).unwrap(), method, 0.9, 40, sampler.resample_seed(2), sigma).unwrap()
                ),
                expected
            );
        }
    }
}

#[test]
fn a_finite_population_is_drawn_without_replacement() {
    let bowl = Finite((0..200).map(f64::from).collect());
    assert_eq!(Sampler::new(create_design(bowl.clone(), Stat::Mean, 21)), Err(Error::SampleTooLarge(20)));
    for biased in [false, true] {
        let sampler = Sampler::new(Design { biased, ..create_design(bowl.clone(), Stat::Mean, 20) }).unwrap();
        assert!((0..200).all(|index| {
            collect_replicates(&sampler.values(index).0).sorted().windows(2).all(|pair| pair[0] < pair[1])
        }));
    }
}

#[test]
fn biased_sampling_shifts_the_estimates_and_not_the_truth() {
    let sampler =
        Sampler::new(Design { biased: true, ..create_design(Uniform { min: 0.0, max: 1.0 }, Stat::Mean, 100) })
            .unwrap();
    assert_eq!((sampler.truth(), sampler.standard_error()), (0.5, None));
    assert_near(
        mean(&sampler.estimates(0..2000)),
        5.0 / 9.0,
        0.003,
        "two thirds of the larger's mean, a third of the smaller's",
    );
}

#[test]
fn percentile_is_too_narrow_for_seven_normal_values() {
    for (stat, expected) in [(Stat::Mean, 0.82), (Stat::Sd, 0.68)] {
        let sampler = Sampler::new(create_design(Normal { mean: 0.0, sd: 1.0 }, stat, 7)).unwrap();
        let tally = tally_coverage(&sampler, &[Method::Percentile], 0.9, 1000, 10_000)[0];
        assert_near(tally.coverage(), expected, 0.005 + 4.0 * tally.simulation_error(), stat);
    }
}

#[test]
fn invalid_populations_are_rejected() {
    for (population, stat) in [
        (Normal { mean: 0.0, sd: 0.0 }, Stat::Mean),
        (Normal { mean: f64::NAN, sd: 1.0 }, Stat::Mean),
        (Uniform { min: 1.0, max: 1.0 }, Stat::Mean),
        (Bernoulli { p: 1.1 }, Stat::Mean),
        (Values([].into()), Stat::Mean),
        (HeavyTailed { df: 1.0 }, Stat::Mean),
        (Drawn { min: 0.0, max: 1.0, heights: vec![0.0] }, Stat::Mean),
        (TwoDice, Stat::Proportion),
        (Two(Box::new(Bernoulli { p: 0.5 }), Box::new(TwoDice)), Stat::DiffProportions),
        (TwoDice, Stat::Slope),
        (Pairs([1.0, 1.0].into(), [1.0, 2.0].into()), Stat::Slope),
    ] {
        let error = population.truth(stat, 10).unwrap_err();
        assert!(
            matches!(error, Error::Population(_) | Error::TooFewValues { found: 0, .. }),
            "{population:?}: {error:?}"
        );
    }
}

#[test]
fn a_tally_counts_each_outcome() {
    let mut tally = Tally::default();
    for (lower, upper) in [(0.1 + 0.2, 1.0), (0.0, 0.2), (0.4, 0.5), (f64::NAN, f64::NAN)] {
        tally.add(lower, upper, 0.3);
    }
    assert_eq!((tally.covered, tally.below, tally.above, tally.undefined, tally.coverage()), (1, 1, 1, 1, 0.25));
    assert_near(tally.mean_width(), 1.0 / 3.0, 1e-15, "width");
    tally.add(0.0, f64::INFINITY, 0.3);
    assert_eq!((tally.covered, tally.unbounded, tally.mean_width()), (2, 1, f64::INFINITY));
}
