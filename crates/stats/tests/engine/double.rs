//! The double bootstrap has no outside reference, so it is held to a naive implementation and to its purpose.

use castnet_stats::*;

use crate::support::*;

#[test]
fn it_matches_a_naive_implementation() {
    for (stat, n) in
        [(Stat::Mean, 10), (Stat::Sd, 25), (Stat::Median, 15), (Stat::DiffProportions, 15), (Stat::Slope, 15)]
    {
        let (x, y) = create_data(stat, n);
        let (sample, mut naive) = (create_sample(stat, &x, &y), NaiveBootstrap::new());
        let (mut replicates, mut fractions) = (vec![], vec![]);
        for _ in 0..3000 {
            let (x, y) = naive.resample(&sample, &x, &y);
            replicates.push(compute_naively(stat, &x, &y));
            let gaps = naive.replicates(&sample, &x, &y, 400).into_iter().map(|value| value - sample.estimate());
            fractions
                .push(gaps.map(|gap| if gap.abs() < 1e-12 { 0.5 } else { f64::from(gap < 0.0) }).sum::<f64>() / 400.0);
        }
        let bootstrap = Bootstrap::new(&sample, 1);
        let calibration = bootstrap.run(Simulation::Calibration, 0..6000);
        // Both are shares of about 400, so they are compared on a coarser scale than that.
        let coarse =
            |fractions: &[f64]| fractions.iter().map(|fraction| (fraction * 20.0 + 0.475).floor()).collect::<Vec<_>>();
        assert_same_distribution(&coarse(&calibration), &coarse(&fractions), stat);

        let actual = interval(&sample, Method::Double, 0.8, 6000, 1, None).unwrap();
        let own = bootstrap.run(Simulation::Replicates, 0..6000);
        for (end, p) in get_endpoints(&actual).into_iter().zip([0.1, 0.9]) {
            assert_near(end, quantile(&own, quantile(&calibration, p)), 1e-12, stat);
            let expected = quantile(&replicates, quantile(&fractions, p));
            // A median's ends jump between data values, so it is judged by the share between the two ends.
            assert_near(
                collect_replicates(&own).share_below(end),
                collect_replicates(&own).share_below(expected),
                if stat == Stat::Median { 0.1 } else { 0.035 },
                (stat, p),
            );
        }
    }
}

#[test]
fn it_corrects_the_coverage_of_percentile_on_ten_normal_values() {
    let sampler = Sampler::new(create_design(Population::Normal { mean: 0.0, sd: 1.0 }, Stat::Mean, 10)).unwrap();
    let actual = tally_coverage(&sampler, &[Method::Percentile, Method::Double], 0.95, 400, 2000);
    assert_near(actual[0].coverage(), 0.90, 4.0 * actual[0].simulation_error(), "percentile");
    assert_near(actual[1].coverage(), 0.95, 4.0 * actual[1].simulation_error(), "double");
}
