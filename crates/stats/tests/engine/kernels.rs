//! Every kernel against the naive bootstrap.

use castnet_stats::*;

use crate::support::*;

/// Sizes on both sides of each change of kernel: tuple length, digits per word, and blocks with and without padding.
const SIZES: [usize; 21] = [2, 3, 4, 5, 8, 9, 16, 17, 32, 33, 64, 65, 128, 129, 256, 257, 1001, 1025, 2999, 3000, 3072];

#[test]
fn the_rows_of_a_replicate_give_its_value() {
    for sample in SIZES.into_iter().flat_map(create_all_samples) {
        let (bootstrap, stat) = (Bootstrap::new(&sample, 3), sample.stat());
        for (value, index) in bootstrap.run(Simulation::Replicates, 50..130).into_iter().zip(50..) {
            let (x, y) = bootstrap.values(index);
            assert_eq!(bootstrap.rows(index).len(), sample.size());
            assert!(sample.scheme() == Scheme::Rows || (x.len(), y.len()) == (sample.x().len(), sample.y().len()));
            assert_near_or_both_nan(
                value,
                compute_naively(stat, &x, &y),
                1e-11 * (1.0 + value.abs()),
                (stat, sample.size(), index),
            );
        }
    }
}

#[test]
fn replicates_have_the_naive_bootstraps_distribution() {
    for (n, reps) in [(2, 20_000), (5, 20_000), (12, 20_000), (41, 10_000), (200, 3000), (3100, 500)] {
        for sample in create_all_samples(n) {
            let simulated_values = Bootstrap::new(&sample, 1).run(Simulation::Replicates, 0..10 * reps);
            let naive = NaiveBootstrap::new().replicates(&sample, sample.x(), sample.y(), reps);
            assert_same_distribution(&simulated_values, &naive, (sample.stat(), sample.scheme(), n));
        }
    }
}

#[test]
fn means_have_the_exact_moments_in_every_kernel() {
    for n in SIZES {
        // Sorted, so that any bug in how draws are shared between blocks shows in the spread.
        let sample = create_sample(Stat::Mean, &(0..n).map(|i| i as f64).collect::<Vec<_>>(), &[]);
        let (actual, se) = (
            collect_replicates(&Bootstrap::new(&sample, 1).run(Simulation::Replicates, 0..100_000)),
            ((n * n - 1) as f64 / (12 * n) as f64).sqrt(),
        );
        assert_near(actual.mean(), sample.estimate(), 4.5 * se / 1e5f64.sqrt(), n);
        assert_relative(actual.sd(), se, 4.5 / 2e5f64.sqrt(), n);
    }
}

#[test]
fn every_row_is_equally_likely_at_every_index() {
    let chi_square = |counts: &[f64], context| {
        let (expected, df) = (mean(counts), counts.len() as f64 - 1.0);
        let statistic = counts.iter().map(|count| (count - expected).powi(2) / expected).sum();
        assert_near(Distribution::ChiSquare { df }.cdf(statistic), 0.5, 0.5 - 1e-6, context);
    };
    for n in [6, 30, 200, 3100] {
        for stat in [Stat::Mean, Stat::Median, Stat::Quantile(1.0), Stat::Proportion, Stat::Slope] {
            let tied: Vec<_> = create_data(stat, n).0.iter().map(|value| (value * 3.0).round() / 3.0).collect();
            let bootstrap = Bootstrap::new(&create_sample(stat, &tied, &create_data(stat, n).1), 1);
            let (mut all, mut first_and_last) = (vec![0.0; n], [0.0; 4]);
            for rows in (0..1_000_000 / (n + 50)).map(|index| bootstrap.rows(index)) {
                rows.iter().for_each(|&row| all[row] += 1.0);
                first_and_last[2 * rows[0] / n + 2 * (2 * rows[n - 1] / n)] += 1.0;
            }
            chi_square(&all, (stat, n));
            chi_square(&first_and_last, (stat, n));
        }
    }
}

#[test]
fn neighbouring_resamples_and_seeds_are_uncorrelated() {
    for stat in [Stat::Mean, Stat::Median, Stat::Proportion] {
        let run = |seed| {
            Bootstrap::new(&create_sample(stat, &create_data(stat, 5).0, &[]), seed)
                .run(Simulation::Replicates, 0..250_001)
        };
        let (one, two) = (run(1), run(2));
        for (a, b) in [(&one[1..], &one[..250_000]), (&one[..], &two[..]), (&one[1..], &two[..250_000])] {
            assert_near(compute_naively(Stat::Correlation, a, b), 0.0, 4.5 / 500.0, stat);
        }
    }
}

#[test]
fn pivots_are_studentised_replicates() {
    let of_variance = |x: &[f64]| {
        let (n, centre) = (x.len() as f64, mean(x));
        ((x.iter().map(|v| (v - centre).powi(4)).sum::<f64>() / n - (n - 3.0) / (n - 1.0) * sd(x).powi(4)) / n).sqrt()
    };
    let error = |stat, x: &[f64], y: &[f64]| match stat {
        Stat::Sum => sd(x) * (x.len() as f64).sqrt(),
        Stat::Variance => of_variance(x),
        Stat::Sd => of_variance(x) / (2.0 * sd(x)),
        Stat::Correlation => (1.0 - compute_naively(stat, x, y).powi(2)) / (x.len() as f64 - 1.0).sqrt(),
        _ => interval(
            &create_sample(stat, x, y),
            if Method::T.fits(stat) { Method::T } else { Method::Wald },
            0.9,
            0,
            0,
            None,
        )
        .unwrap()
        .se
        .unwrap(),
    };
    for sample in
        [45, 3000].into_iter().flat_map(create_all_samples).filter(|sample| Method::Jackknife.fits(sample.stat()))
    {
        let (bootstrap, stat) = (Bootstrap::new(&sample, 1), sample.stat());
        let pivots = bootstrap.run(Simulation::Pivots, 0..100);
        for (index, &pivot) in pivots.iter().enumerate() {
            let (x, y) = bootstrap.values(index);
            assert_near(pivot, (compute_naively(stat, &x, &y) - sample.estimate()) / error(stat, &x, &y), 1e-9, stat);
        }
        let expected = sample.estimate() - quantile(&pivots, 0.95) * error(stat, sample.x(), sample.y());
        assert_relative(interval(&sample, Method::BootstrapT, 0.9, 100, 1, None).unwrap().lower, expected, 1e-9, stat);
    }
}

#[test]
fn a_medians_pivots_match_a_naive_nested_bootstrap() {
    for sample in
        create_all_samples(16).into_iter().filter(|s| !Method::Jackknife.fits(s.stat()) && s.scheme() != Scheme::Rows)
    {
        let mut naive = NaiveBootstrap::new();
        let mut pivot = |_| {
            let (x, y) = naive.resample(&sample, sample.x(), sample.y());
            (compute_naively(sample.stat(), &x, &y) - sample.estimate()) / sd(&naive.replicates(&sample, &x, &y, 50))
        };
        let expected: Vec<_> = (0..4000).map(&mut pivot).collect();
        assert_same_distribution(
            &Bootstrap::new(&sample, 1).run(Simulation::Pivots, 0..20_000),
            &expected,
            sample.stat(),
        );
    }
}

#[test]
fn the_jackknife_matches_leaving_each_row_out() {
    let outlier = create_sample(Stat::Sd, &[1.0, 2.0, 4.0, 3.5, 1e9], &[]);
    for sample in [7, 12, 40].into_iter().flat_map(create_all_samples).chain([outlier]) {
        let (stat, x, y) = (sample.stat(), sample.x(), sample.y());
        let without = |list: &[f64], row| {
            list.iter().enumerate().filter(|&(at, _)| at != row).map(|(_, v)| *v).collect::<Vec<_>>()
        };
        let scale = if stat == Stat::Sum { x.len() as f64 / (x.len() - 1) as f64 } else { 1.0 };
        let groups: Vec<Vec<f64>> = match stat.shape() {
            Shape::TwoGroups => vec![
                (0..x.len()).map(|row| compute_naively(stat, &without(x, row), y)).collect(),
                (0..y.len()).map(|row| compute_naively(stat, x, &without(y, row))).collect(),
            ],
            _ => vec![
                (0..x.len()).map(|row| scale * compute_naively(stat, &without(x, row), &without(y, row))).collect(),
            ],
        };
        if Method::Jackknife.fits(stat) {
            let se = groups
                .iter()
                .map(|g| covariance(g, g) * (g.len() - 1).pow(2) as f64 / g.len() as f64)
                .sum::<f64>()
                .sqrt();
            let t = Distribution::T { df: (sample.size() - groups.len()) as f64 }.quantile(0.95);
            assert_relative(
                interval(&sample, Method::Jackknife, 0.9, 0, 0, None).unwrap().upper,
                sample.estimate() + t * se,
                1e-9,
                stat,
            );
        }
        let groups = if sample.scheme() == Scheme::Rows { vec![groups.concat()] } else { groups };
        let influences =
            groups.iter().flat_map(|g| g.iter().map(|value| (mean(g) - value) * (1.0 - 1.0 / g.len() as f64)));
        let power = |k| influences.clone().map(|u| u.powi(k)).sum::<f64>();
        assert_near(
            sample.acceleration(),
            power(3) / (6.0 * power(2).powf(1.5)),
            1e-9,
            (stat, sample.scheme(), x.len()),
        );
    }
}

#[test]
fn wobble_predicts_the_spread_of_the_ends_over_seeds() {
    let sample = create_sample(Stat::Mean, &create_data(Stat::Mean, 25).0, &[]);
    assert_eq!(Method::T.wobble(&sample, 0.9, &collect_replicates(&[1.0, 2.0]), &collect_replicates(&[])), None);
    for method in Method::ALL.into_iter().filter(|method| method.needs().is_some()) {
        let (seeds, reps) = if method == Method::Double { (100, 500) } else { (400, 2000) };
        let runs = (0..seeds).map(|seed| {
            let [first, second] = [Simulation::Replicates, method.needs().unwrap()]
                .map(|s| collect_replicates(&Bootstrap::new(&sample, seed).run(s, 0..reps)));
            (
                get_endpoints(&method.interval(&sample, 0.9, None, &first, &second).unwrap()),
                <[f64; 2]>::from(method.wobble(&sample, 0.9, &first, &second).unwrap()),
            )
        });
        let runs: Vec<_> = runs.collect();
        for end in 0..2 {
            let (actual, predicted): (Vec<_>, Vec<_>) =
                runs.iter().map(|(ends, wobble)| (ends[end], wobble[end])).unzip();
            assert_relative(
                mean(&predicted),
                sd(&actual),
                if method == Method::Double { 0.35 } else { 0.15 },
                (method, end),
            );
        }
    }
}
