//! The exact bootstrap against simulation, and the lattice that replicates fall on.

use castnet_stats::*;

use crate::support::*;

/// Every statistic on data recorded to one decimal place.
fn create_rounded_samples(n: usize) -> impl Iterator<Item = Sample> {
    let round = |values: &[f64]| values.iter().map(|value| (value * 10.0).round() / 10.0).collect::<Vec<_>>();
    create_all_samples(n).into_iter().map(move |sample| {
        create_sample_with_scheme(sample.scheme(), sample.stat(), &round(sample.x()), &round(sample.y()))
    })
}

#[test]
fn it_is_the_limit_of_the_simulation() {
    let larger =
        [12, 51, 400].into_iter().flat_map(create_rounded_samples).filter(|sample| exact_bootstrap(sample).is_some());
    let samples: Vec<_> = create_all_samples(4).into_iter().chain(create_rounded_samples(5)).chain(larger).collect();
    assert!(samples.len() > 55, "{}", samples.len());
    for sample in samples {
        let (exact, context) = (exact_bootstrap(&sample).unwrap(), (sample.stat(), sample.scheme(), sample.size()));
        let simulated = collect_replicates(&Bootstrap::new(&sample, 1).run(Simulation::Replicates, 0..200_000));
        assert_near(exact.probabilities.iter().sum(), 1.0, 1e-12, context);
        assert_near(simulated.undefined() as f64 / 2e5, exact.undefined, 0.004, context);
        assert!(exact.values.windows(2).all(|pair| pair[0] < pair[1]));
        let mut fraction = 0.0;
        for (value, probability) in exact.values.iter().zip(&exact.probabilities) {
            assert_near(
                simulated.share_below(*value),
                fraction + probability / 2.0,
                2.7 / 2e5f64.sqrt(),
                (context, value),
            );
            fraction += probability;
        }
    }
}

#[test]
fn it_returns_none_where_it_would_be_slow() {
    for stat in [Stat::Mean, Stat::Sd, Stat::Slope, Stat::DiffMeans] {
        assert_eq!(exact_bootstrap(&create_sample(stat, &create_data(stat, 30).0, &create_data(stat, 30).1)), None);
    }
}

#[test]
fn replicates_fall_on_the_step() {
    for sample in [8, 9, 30].into_iter().flat_map(create_rounded_samples) {
        let lattice = !matches!(sample.stat(), Stat::Sd | Stat::Variance | Stat::Slope | Stat::Correlation)
            && (sample.scheme() != Scheme::Rows || sample.stat() == Stat::DiffMedians);
        assert_eq!(sample.step().is_some(), lattice, "{:?}", sample.stat());
        let Some(step) = sample.step() else { continue };
        for value in collect_replicates(&Bootstrap::new(&sample, 1).run(Simulation::Replicates, 0..500)).sorted() {
            let steps = (value - sample.estimate()) / step;
            assert_near(steps, steps.round(), 1e-6, sample.stat());
        }
    }
    let almonds = read_sample(&load_cases("exact_bootstrap")[0]["request"]);
    assert_eq!((grid(almonds.x()), almonds.step()), (Some(0.1), Some(0.001)));
    assert_eq!(
        (grid(&[221_900.0, 538_000.0, 180_050.0]), grid(&[3.0, 3.0]), grid(&[])),
        (Some(1550.0 / 31.0), None, None)
    );
}
