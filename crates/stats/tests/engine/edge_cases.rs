//! Inputs on which other tools have gone wrong.

use castnet_stats::*;

use crate::support::*;

fn compute_interval(sample: &Sample, method: Method, level: f64, reps: usize) -> Interval {
    interval(sample, method, level, if method == Method::Double { reps.min(300) } else { reps }, 1, Some(1.0)).unwrap()
}

fn has_note(actual: &Interval, phrase: &str) -> bool {
    actual.notes.iter().any(|note| note.contains(phrase))
}

#[test]
fn a_sample_without_spread_is_degenerate() {
    for value in [5.0, 0.1, 0.0, -1e9 - 0.1] {
        for stat in Stat::ALL
            .into_iter()
            .filter(|s| !s.descriptor().data_shape.is_binary() && !matches!(s, Stat::Slope | Stat::Correlation))
        {
            let sample = create_sample(stat, &[value; 4], &[value; 4]);
            for method in stat.methods().into_iter().filter(|&method| method != Method::Z) {
                let actual = compute_interval(&sample, method, 0.95, 500);
                assert_eq!(get_endpoints(&actual), [actual.estimate; 2], "{stat:?} {method:?}");
                assert!(actual.degenerate && has_note(&actual, "no width"));
            }
        }
    }
}

#[test]
fn a_sample_whose_spread_is_only_rounding_is_degenerate() {
    for sample in
        [create_sample(Stat::PairedMean, &[0.3, 0.2], &[0.2, 0.1]), create_sample(Stat::Sd, &[0.3, 0.1 + 0.2], &[])]
    {
        for method in sample.stat().methods().into_iter().filter(|&method| sample.check(method, 100).is_ok()) {
            assert!(compute_interval(&sample, method, 0.99, 100).degenerate, "{:?} {method:?}", sample.stat());
        }
    }
}

#[test]
fn no_successes_are_degenerate_except_for_the_score_methods() {
    for value in [0.0, 1.0] {
        for method in Stat::Proportion.methods() {
            let actual = compute_interval(&create_sample(Stat::Proportion, &[value; 20], &[]), method, 0.95, 500);
            let is_score_method = matches!(method, Method::Wilson | Method::AgrestiCoull | Method::ClopperPearson);
            assert_eq!(
                (actual.degenerate, has_note(&actual, "Wilson")),
                (!is_score_method, !is_score_method),
                "{method:?}"
            );
            assert!(get_endpoints(&actual).contains(&value));
        }
    }
}

#[test]
fn invalid_input_gives_its_error() {
    let get_error =
        |stat, x: &[f64], y: Option<&[f64]>| Sample::new(stat, x.into(), y.map(Into::into), Scheme::Rows).unwrap_err();
    let too_few = |context: &str, needed, count| Error::TooFewValues { what: context.into(), needed, found: count };
    let (two, three): (&[f64], &[f64]) = (&[1.0, 2.0], &[1.0, 2.0, 4.0]);
    for (actual, expected) in [
        (get_error(Stat::Mean, &[1.0], None), too_few("the sample", 2, 1)),
        (get_error(Stat::Mean, &[], None), too_few("the sample", 2, 0)),
        (get_error(Stat::Mean, &[1.0, f64::NAN], None), Error::NotFinite { column: 'x', position: 2 }),
        (get_error(Stat::DiffMeans, two, Some(&[f64::INFINITY, 1.0])), Error::NotFinite { column: 'y', position: 1 }),
        (get_error(Stat::DiffMeans, two, Some(&[1.0])), too_few("the second group, y,", 2, 1)),
        (get_error(Stat::Slope, two, Some(three)), Error::UnequalPairs(2, 3)),
        (get_error(Stat::Slope, two, None), Error::MissingY(Stat::Slope)),
        (get_error(Stat::Mean, two, Some(two)), Error::UnusedY(Stat::Mean)),
        (get_error(Stat::Slope, &[0.1; 3], Some(three)), Error::NoSpread(Stat::Slope, 'x')),
        (get_error(Stat::Correlation, three, Some(&[0.1; 3])), Error::NoSpread(Stat::Correlation, 'y')),
        (get_error(Stat::Proportion, two, None), Error::NotBinary { column: 'x', position: 2 }),
        (get_error(Stat::Quantile(1.5), two, None), Error::Probability),
        (get_error(Stat::Sd, &[1e200, 0.0], None), Error::Magnitude('x')),
        (get_error(Stat::Sd, &[1e-200, 0.0], None), Error::Magnitude('x')),
        (get_error(Stat::Mean, &vec![0.0; MAX_VALUES + 1], None), Error::TooManyValues),
    ] {
        assert_eq!(actual, expected);
    }
    let mean = create_sample(Stat::Mean, three, &[]);
    for level in [0.0, 1.0, 95.0, f64::NAN] {
        assert_eq!(interval(&mean, Method::T, level, 0, 0, None), Err(Error::Level));
    }
    assert_eq!(interval(&mean, Method::Z, 0.95, 0, 0, None), Err(Error::Sigma));
    assert_eq!(mean.check(Method::Wald, 10), Err(Error::Unfit(Method::Wald, Stat::Mean)));
    assert_eq!(create_sample(Stat::Median, three, &[]).check(Method::Jackknife, 0), Err(Error::JackknifeOfQuantile));
    assert_eq!(
        create_sample(Stat::Correlation, three, three).check(Method::FisherZ, 0),
        Err(too_few("this interval", 4, 3))
    );
}

#[test]
fn limits_are_checked_without_running() {
    let large = create_sample(Stat::Mean, &create_data(Stat::Mean, MAX_VALUES).0, &[]);
    assert_eq!(large.check(Method::Percentile, 100_000), Ok(()));
    assert_eq!(large.check(Method::Percentile, 100_001), Err(Error::TooManyDraws));
    assert_eq!(large.check(Method::Double, 251), Err(Error::TooManyDraws));
    assert_eq!(large.check(Method::Percentile, MAX_REPS + 1), Err(Error::Reps(2)));
    assert_eq!(large.check(Method::T, usize::MAX), Ok(()));
    let sampler = Sampler::new(create_design(Population::TwoDice, Stat::Mean, 1000)).unwrap();
    assert_eq!(sampler.check(&[Method::T], 0, MAX_SAMPLES + 1), Err(Error::Samples));
    assert_eq!(sampler.check(&[Method::Bca, Method::Se], 1000, 100_000), Ok(()));
    assert_eq!(sampler.check(&[Method::Bca], 1000, 100_001), Err(Error::TooManyDraws));
}

#[test]
fn resamples_that_lose_a_group_are_undefined() {
    let lost = (5.0f64 / 7.0).powi(7) + (2.0f64 / 7.0).powi(7);
    for stat in [Stat::DiffMeans, Stat::DiffMedians] {
        let sample = create_sample_with_scheme(Scheme::Rows, stat, &[1.0, 2.0, 3.0, 4.0, 5.0], &[9.0, 11.0]);
        let replicates = collect_replicates(&Bootstrap::new(&sample, 1).run(Simulation::Replicates, 0..100_000));
        assert_near(replicates.undefined() as f64 / 1e5, lost, 0.004, stat);
        assert!(replicates.quantile(1.0) <= -4.0);
        assert_near(exact_bootstrap(&sample).unwrap().undefined, lost, 1e-12, stat);
        for method in stat.methods().into_iter().filter(|method| method.needs().is_some()) {
            assert!(has_note(&compute_interval(&sample, method, 0.95, 1000), "undefined"), "{method:?}");
        }
    }
}

#[test]
fn infinite_pivots_make_the_interval_unbounded() {
    let sample = create_sample(Stat::Mean, &[1.0, 2.0, 6.0], &[]);
    let pivots = collect_replicates(&Bootstrap::new(&sample, 1).run(Simulation::Pivots, 0..90_000));
    assert_near(pivots.infinite() as f64, 10_000.0, 400.0, "a ninth");
    let actual = compute_interval(&sample, Method::BootstrapT, 0.95, 90_000);
    assert_eq!(get_endpoints(&actual), [f64::NEG_INFINITY, f64::INFINITY]);
    assert!(has_note(&actual, "unbounded") && !actual.degenerate);
    let half = compute_interval(&sample, Method::BootstrapT, 0.5, 90_000);
    assert!(half.lower.is_finite() && half.upper.is_finite() && has_note(&half, "infinite"));
}

#[test]
fn spread_that_is_only_rounding_gives_infinite_pivots_too() {
    let pivots = |x: &[f64]| {
        collect_replicates(&Bootstrap::new(&create_sample(Stat::Mean, x, &[]), 1).run(Simulation::Pivots, 0..1000))
    };
    assert_eq!(pivots(&[0.3, 0.1 + 0.2, 0.9]).infinite(), pivots(&[0.3, 0.3, 0.9]).infinite());
}

#[test]
fn ties_by_rounding_count_as_ties() {
    for shift in [0.0, 1e9] {
        let actual = compute_interval(
            &create_sample(Stat::Mean, &[0.1, 0.2, 0.3].map(|value| value + shift), &[]),
            Method::Bca,
            0.8,
            50_000,
        );
        assert_near(actual.upper - actual.estimate, actual.estimate - actual.lower, 1e-6, shift);
        assert_near(actual.upper - actual.lower, 0.4 / 3.0, 1e-6, shift);
    }
}

#[test]
fn tied_replicates_count_half() {
    let x: Vec<_> = (0..20).map(|i| f64::from(i % 2)).collect();
    assert_eq!(
        get_endpoints(&compute_interval(&create_sample(Stat::Proportion, &x, &[]), Method::Bc, 0.95, 200_000)),
        [0.3, 0.7]
    );
}

#[test]
fn a_constant_jackknife_gives_a_finite_interval() {
    let sample = create_sample(Stat::Median, &[1.0, 2.0, 2.0, 2.0, 3.0], &[]);
    assert_eq!(
        (sample.acceleration(), get_endpoints(&compute_interval(&sample, Method::Bca, 0.95, 10_000))),
        (0.0, [1.0, 3.0])
    );
}

#[test]
fn a_jackknife_that_is_constant_up_to_rounding_is_degenerate() {
    // Any two of these points lie on a rising line.
    let [x, y] = [[1.0, 3.0, -10.0], [1.0, 2.0, 0.0]].map(|list| list.map(|value| value * 9.667790314983856));
    assert!(compute_interval(&create_sample(Stat::Correlation, &x, &y), Method::Jackknife, 0.9, 0).degenerate);
}

#[test]
fn swapped_groups_mirror_the_interval() {
    for one in create_all_samples(60).into_iter().filter(|sample| sample.stat().shape() == Shape::TwoGroups) {
        let other = create_sample_with_scheme(one.scheme(), one.stat(), one.y(), one.x());
        let se = compute_interval(&one, Method::Se, 0.9, 10_000).se.unwrap();
        for method in one.stat().methods() {
            let (reps, fraction) = match method {
                Method::Double => (4000, 0.35),
                Method::BootstrapT => (20_000, 0.15),
                _ if method.needs().is_some() => (100_000, 0.1),
                _ => (0, 1e-12),
            };
            let [a, b] = [&one, &other].map(|sample| interval(sample, method, 0.9, reps, 1, None).unwrap());
            assert_near(a.lower, -b.upper, fraction * se, (one.stat(), one.scheme(), method));
            assert_near(a.upper, -b.lower, fraction * se, (one.stat(), one.scheme(), method));
        }
    }
}

#[test]
fn huge_offsets_and_tiny_scales_lose_nothing() {
    // Multiples of 1/1024 stay exact near 1e9, so any difference is the engine's.
    for base in create_all_samples(40).into_iter().filter(|sample| !sample.stat().descriptor().data_shape.is_binary()) {
        let moved = |shift: f64, scale: f64| {
            let change = |values: &[f64]| {
                values.iter().map(|v| (v * 1024.0).round() / 1024.0 * scale + shift).collect::<Vec<_>>()
            };
            create_sample_with_scheme(base.scheme(), base.stat(), &change(base.x()), &change(base.y()))
        };
        let power = match base.stat() {
            Stat::Variance => 2,
            Stat::Slope | Stat::Correlation => 0,
            _ => 1,
        };
        for method in base.stat().methods().into_iter().filter(|&method| method != Method::Z) {
            let margins = |sample| {
                get_endpoints(&compute_interval(&sample, method, 0.9, 1000)).map(|end| end - sample.estimate())
            };
            let expected = margins(moved(0.0, 1.0));
            // Near 1e9, values within 1e-6 tie by design. Among 120,000 nested replicates one does, and moves an end.
            let near_1e9 = if method == Method::Double { 1e-2 } else { 1e-3 };
            for (shift, scale, fraction) in
                [(1e9, 1.0, near_1e9), (0.0, 1e-12, 1e-9), (0.0, 1e55, 1e-9), (0.0, 1e-55, 1e-9)]
            {
                let actual = margins(moved(shift, scale)).map(|margin| margin / scale.powi(power));
                (0..2).for_each(|end| {
                    assert_near(
                        actual[end],
                        expected[end],
                        fraction * (expected[1] - expected[0]),
                        (base.stat(), method, shift, scale),
                    )
                });
            }
        }
    }
}

#[test]
fn an_outlier_does_not_corrupt_the_resamples_without_it() {
    let x = [1e12, 0.1, 0.2, 0.4, 5e5, 5e5 + 0.1, 5e5 + 0.3];
    for stat in [Stat::Sd, Stat::Slope, Stat::Correlation] {
        let bootstrap = Bootstrap::new(&create_sample(stat, &x, &create_data(stat, 7).1), 1);
        for (index, value) in bootstrap.run(Simulation::Replicates, 0..3000).into_iter().enumerate() {
            let (x, y) = bootstrap.values(index);
            let expected = compute_naively(stat, &x, &y);
            assert_near_or_both_nan(value, expected, 1e-8 * expected.abs(), (stat, x, y));
        }
    }
}

#[test]
fn every_method_nests_80_inside_99() {
    for sample in create_all_samples(50) {
        for method in sample.stat().methods() {
            let (inner, outer) =
                (compute_interval(&sample, method, 0.8, 2000), compute_interval(&sample, method, 0.99, 2000));
            assert!(
                outer.lower < inner.lower && inner.lower < inner.upper && inner.upper < outer.upper,
                "{method:?} {inner:?} {outer:?}"
            );
        }
    }
}

#[test]
fn thin_tails_get_a_note() {
    let sample = create_sample(Stat::Mean, &create_data(Stat::Mean, 50).0, &[]);
    for method in Method::ALL.into_iter().filter(|&method| method.needs().is_some() && method != Method::Se) {
        assert!(has_note(&compute_interval(&sample, method, 0.999, 100), "too few resamples"), "{method:?}");
    }
    assert!(compute_interval(&sample, Method::Percentile, 0.95, 1000).notes.is_empty());
}

#[test]
fn bca_takes_200_000_rows() {
    for sample in create_all_samples(200_000) {
        let actual = compute_interval(&sample, Method::Bca, 0.95, 100);
        assert!(actual.lower < actual.estimate && actual.estimate < actual.upper, "{:?}", sample.stat());
    }
}

#[test]
fn one_distinct_x_is_undefined_and_counted() {
    for stat in [Stat::Slope, Stat::Correlation] {
        let sample = create_sample(stat, &[0.1, 0.1, 0.7, 0.3], &[1.0, 2.0, 4.0, 3.5]);
        let bootstrap = Bootstrap::new(&sample, 1);
        for (index, value) in bootstrap.run(Simulation::Replicates, 0..5000).into_iter().enumerate() {
            let (x, _) = bootstrap.values(index);
            assert_eq!(value.is_nan(), x.iter().all(|&other| other == x[0]), "{x:?}");
        }
        assert_near(exact_bootstrap(&sample).unwrap().undefined, 18.0 / 256.0, 1e-12, stat);
        assert!(has_note(&compute_interval(&sample, Method::Percentile, 0.9, 1000), "undefined"));
    }
}

#[test]
fn expanded_tails_are_the_textbooks() {
    let uniform = collect_replicates(&[0.0, 1.0]);
    for (n, tail) in [(10, 0.0086), (20, 0.0159)] {
        let sample = create_sample(Stat::Mean, &create_data(Stat::Mean, n).0, &[]);
        assert_near(Method::Expanded.interval(&sample, 0.95, None, &uniform, &uniform).unwrap().lower, tail, 5e-5, n);
    }
}

#[test]
fn a_nearly_perfect_line_keeps_its_standard_error() {
    // Adding a multiple of x to y changes the slope and leaves the residuals alone.
    let (x, y) = ([1.0, 2.0, 4.0, 5.0, 7.0, 8.0, 11.0, 12.0], [3.0, 1.0, 4.0, 1.5, 5.0, 9.0, 2.0, 6.0]);
    let steep: Vec<_> = x.iter().zip(y).map(|(x, y)| 1e8 * x + y).collect();
    for method in [Method::T, Method::BootstrapT] {
        let [baseline, steep] =
            [&y[..], &steep].map(|y| compute_interval(&create_sample(Stat::Slope, &x, y), method, 0.9, 1000));
        assert_relative(steep.upper - steep.lower, baseline.upper - baseline.lower, 1e-6, method);
    }
}
