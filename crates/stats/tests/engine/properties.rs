//! What must hold for any data.

use castnet_stats::*;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::support::*;

/// Small samples of whole numbers, with many ties and some without any spread.
fn generate_samples() -> impl Strategy<Value = Sample> {
    let list = || prop_oneof![prop::collection::vec(0..3, 2..8), prop::collection::vec(-50..50, 2..40)];
    (prop::sample::select(&Stat::ALL[..]), 0.0..=1.0, list(), list(), any::<bool>()).prop_filter_map(
        "the statistic is defined",
        |(stat, p, x, y, by_rows)| {
            let stat = if let Stat::Quantile(_) = stat { Stat::Quantile(p) } else { stat };
            let max_length = if stat.shape() == Shape::Pairs { x.len().min(y.len()) } else { usize::MAX };
            let value =
                |v: &i32| f64::from(if stat.descriptor().data_shape.is_binary() { v.rem_euclid(2) } else { *v });
            let [x, y] = [x, y].map(|list| list.iter().take(max_length).map(value).collect());
            Sample::new(
                stat,
                x,
                (stat.shape() != Shape::One).then_some(y),
                if by_rows { Scheme::Rows } else { Scheme::WithinGroups },
            )
            .ok()
        },
    )
}

fn to_bits(values: &[f64]) -> Vec<Option<u64>> {
    values.iter().map(|value| (!value.is_nan()).then(|| value.to_bits())).collect()
}

/// `None` only for the errors that a tiny or nearly constant sample can cause.
fn compute_if_defined(sample: &Sample, method: Method, level: f64) -> Option<Interval> {
    match (interval(sample, method, level, 60, 1, Some(1.0)), method) {
        (Ok(interval), _) => Some(interval),
        (Err(Error::TooFewValues { .. }), _) if sample.x().len() < 4 => None,
        (Err(Error::JackknifeUndefined), Method::Jackknife) | (Err(Error::InfinitePivots), Method::BootstrapT) => None,
        (Err(error), _) => panic!("{method:?}: {error:?}"),
    }
}

proptest! {
    #![proptest_config(Config { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_replicate_is_the_statistic_of_its_resample(sample in generate_samples(), seed: u64, index in 0..MAX_REPS) {
        let bootstrap = Bootstrap::new(&sample, seed);
        let ((x, y), value) = (bootstrap.values(index), bootstrap.run(Simulation::Replicates, index..index + 1)[0]);
        assert_near_or_both_nan(value, compute_naively(sample.stat(), &x, &y), 1e-10, (&x, &y));
    }

    #[test]
    fn batches_change_nothing(sample in generate_samples(), seed: u64, cut in 0..130usize) {
        for method in sample.stat().methods() {
            let (mut collections, simulation) = (vec![], method.needs().unwrap_or(Simulation::Replicates));
            for simulation in [Simulation::Replicates, simulation] {
                let [all, first, rest] = [0..130, 0..cut, cut..130].map(|range| Bootstrap::new(&sample, seed).run(simulation, range));
                prop_assert_eq!(to_bits(&all), to_bits(&[&first[..], &rest].concat()));
                let mut grown = collect_replicates(&first);
                grown.extend(&rest);
                prop_assert_eq!(&grown, &collect_replicates(&all));
                collections.push(grown);
            }
            prop_assert_eq!(method.interval(&sample, 0.9, Some(1.0), &collections[0], &collections[1]), interval(&sample, method, 0.9, 130, seed, Some(1.0)));
        }
    }

    #[test]
    fn selection_agrees_with_sorting(sample in generate_samples(), reps in 2..20_000usize, level in 0.01..0.9999) {
        let sorted = collect_replicates(&Bootstrap::new(&sample, 1).run(Simulation::Replicates, 0..reps));
        prop_assert_eq!(Method::Bca.interval(&sample, level, None, &sorted, &sorted), interval(&sample, Method::Bca, level, reps, 1, None));
    }

    #[test]
    fn levels_nest_and_nothing_is_nan(sample in generate_samples(), low in 0.01..0.9, extra in 0.0..0.0999) {
        for method in sample.stat().methods() {
            let [Some(inner), Some(outer)] = [low, 0.9 + extra].map(|level| compute_if_defined(&sample, method, level)) else { continue };
            let ends = [outer.lower, inner.lower, inner.upper, outer.upper];
            prop_assert!(ends.windows(2).all(|pair| pair[0] <= pair[1] + 1e-12), "{method:?} {ends:?}");
            prop_assert!(method == Method::BootstrapT || ends.iter().all(|end| end.is_finite()));
            prop_assert!(outer.se.is_none_or(f64::is_finite));
        }
    }

    #[test]
    fn shifting_and_scaling_the_data_does_the_same_to_the_interval(sample in generate_samples(), shift in -1e3..1e3, scale in 0.1..10.0) {
        let stat = sample.stat();
        prop_assume!(!stat.descriptor().data_shape.is_binary());
        let change = |values: &[f64]| values.iter().map(|value| value * scale + shift).collect::<Vec<_>>();
        let moved = create_sample_with_scheme(sample.scheme(), stat, &change(sample.x()), &change(sample.y()));
        let expect = |end: f64| match stat {
            Stat::Mean | Stat::Median | Stat::Quantile(_) => end * scale + shift,
            Stat::Sum => end * scale + shift * sample.size() as f64,
            Stat::Variance => end * scale * scale,
            Stat::Slope | Stat::Correlation => end,
            _ => end * scale,
        };
        for method in stat.methods() {
            let Some(before) = compute_if_defined(&sample, method, 0.9) else { continue };
            let after = interval(&moved, method, 0.9, 60, 1, Some(scale)).unwrap();
            prop_assert_eq!(before.degenerate, after.degenerate, "{:?}", method);
            for (actual, end) in get_endpoints(&after).into_iter().zip(get_endpoints(&before)) {
                assert_near(actual, expect(end), 1e-6 * (1.0 + end.abs().min(1e9)), method);
            }
        }
    }

    #[test]
    fn swapping_groups_mirrors_the_formulas_and_the_exact_bootstrap(sample in generate_samples()) {
        if sample.stat().shape() == Shape::TwoGroups {
            let swapped = create_sample_with_scheme(sample.scheme(), sample.stat(), sample.y(), sample.x());
            assert_near(sample.acceleration(), -swapped.acceleration(), 1e-12, "acceleration");
            for method in sample.stat().methods().into_iter().filter(|method| method.needs().is_none()) {
                let [a, b] = [&sample, &swapped].map(|sample| interval(sample, method, 0.9, 0, 0, None).unwrap());
                assert_near(a.lower, -b.upper, 1e-10, method);
            }
            if let [Some(a), Some(b)] = [&sample, &swapped].map(exact_bootstrap) {
                assert_near(a.mean(), -b.mean(), 1e-9, "mean");
                assert_near(a.se(), b.se(), 1e-9, "se");
            }
        }
    }

    #[test]
    fn plain_data_survives_postcard(sample in generate_samples()) {
        let sampler = Sampler::new(create_design(Population::Values(sample.x().into()), Stat::Quantile(0.1), 5)).unwrap();
        let sent = (sample.clone(), sampler, collect_replicates(sample.x()), interval(&sample, Method::Bca, 0.9, 50, 1, None));
        prop_assert_eq!(&postcard::from_bytes(&postcard::to_allocvec(&sent).unwrap()), &Ok(sent));
    }
}
