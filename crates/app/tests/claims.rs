//! The coverage of the intervals that the page states with confidence, by simulation.
//!
//! `CLAIM_SWEEP=1` checks every n from 2 to 100 and every drawn method, and prints the lowest coverages.

use castnet_app::{Claim, ClaimRule, PopulationShape};
use castnet_stats::{Design, Method, Outcome, Population, Sampler, Stat, formula, interval};

const LEVEL: f64 = 0.95;
const REPS: usize = 1000;
/// Both sides of each threshold of the percentile method and its fallbacks.
const SIZES: [usize; 12] = [2, 3, 4, 5, 8, 10, 20, 24, 25, 30, 48, 100];

fn is_full_sweep() -> bool {
    std::env::var_os("CLAIM_SWEEP").is_some()
}

/// The number of samples with a claim, and the number of those whose claimed interval covers.
fn count_claims(sampler: &Sampler, drawn: Method, sample_count: usize) -> (usize, usize) {
    let sigma = (drawn == Method::Z).then(|| sampler.design().population.sd());
    let claimed_intervals = (0..sample_count).filter_map(|index| {
        let (sample, seed) = (sampler.sample(index).ok()?, sampler.resample_seed(index));
        let mut drawn_interval = None;
        let claim = ClaimRule::new(&sample, PopulationShape::Unknown).assess(drawn, REPS, &mut |method| {
            let result = interval(&sample, method, LEVEL, REPS, seed, sigma);
            drawn_interval.get_or_insert(result.clone());
            Some(result)
        });
        match claim.unwrap() {
            Claim::Drawn => drawn_interval.unwrap().ok(),
            Claim::Fallback { interval, .. } => Some(interval),
            Claim::Withheld { .. } => None,
        }
    });
    claimed_intervals.fold((0, 0), |(claims, hits), interval| {
        let covers = Outcome::of(interval.lower, interval.upper, sampler.truth()) == Outcome::Covered;
        (claims + 1, hits + usize::from(covers))
    })
}

/// Every sample of `min_claimed_size` or more must get a claim, so that silence cannot pass.
fn assert_coverage(stat: Stat, cases: &[(Population, f64)], size_ratio: usize, min_claimed_size: usize) {
    let sizes: Vec<usize> = if is_full_sweep() { (2..=100).collect() } else { SIZES.into() };
    // The double bootstrap costs 400 times as much, and shares the percentile method's thresholds.
    let mut methods = if is_full_sweep() { stat.methods() } else { vec![Method::Percentile] };
    methods.retain(|&method| {
        method != Method::Double
            && !(method == Method::BootstrapT && matches!(stat, Stat::Median | Stat::Quantile(_) | Stat::DiffMedians))
    });
    let mut failures = Vec::new();
    for (case_index, (population, min_coverage)) in cases.iter().enumerate() {
        for &method in &methods {
            let mut lowest = (1.0, 0);
            for &n in sizes.iter().filter(|&&n| method == Method::Percentile || SIZES.contains(&n)) {
                let design = Design {
                    population: population.clone(),
                    stat,
                    n,
                    n2: size_ratio * n,
                    biased: false,
                    seed: n as u64,
                };
                let sampler = Sampler::new(design).unwrap();
                let simulate = |sample_count| {
                    let (claims, hits) = count_claims(&sampler, method, sample_count);
                    (claims as f64 / sample_count as f64, hits as f64 / claims as f64, claims as f64)
                };
                // A quick run settles most cases. One that is not clearly above the floor gets a long run.
                let (mut claimed_share, mut coverage, claims) = simulate(1000);
                if coverage - formula::z_star(0.95) * (coverage * (1.0 - coverage) / claims).sqrt() < *min_coverage {
                    (claimed_share, coverage, _) = simulate(10_000);
                }
                lowest = if coverage < lowest.0 { (coverage, n) } else { lowest };
                if coverage < *min_coverage || (n >= min_claimed_size && claimed_share < 0.99) {
                    failures.push(format!(
                        "case {case_index}, {method:?}, n = {n}: {claimed_share} claimed, {coverage} cover"
                    ));
                }
            }
            println!("{stat:?}, case {case_index}, {method:?}: {:.1}% at n = {}", 100.0 * lowest.0, lowest.1);
        }
    }
    assert!(failures.is_empty(), "{stat:?}: {failures:#?}");
}

fn create_cases(create: impl Fn(Population) -> Population) -> [(Population, f64); 2] {
    [(create(Population::Normal { mean: 0.0, sd: 1.0 }), 0.92), (create(Population::Exponential { mean: 1.0 }), 0.85)]
}

fn create_groups(x: Population, y: Population) -> Population {
    Population::Two(Box::new(x), Box::new(y))
}

/// y = slope × x + error, with x and the error from `population`.
fn create_pairs(population: Population, slope: f64) -> Population {
    let design = Design { population, stat: Stat::Mean, n: 50_000, n2: 0, biased: false, seed: 1 };
    let sampler = Sampler::new(design).unwrap();
    let (x, errors) = (sampler.values(0).0, sampler.values(1).0);
    let y = x.iter().zip(errors).map(|(x, error)| slope * x + error).collect();
    Population::Pairs(x.into(), y)
}

#[test]
fn claims_about_a_mean_or_sum_hold() {
    for stat in [Stat::Mean, Stat::Sum] {
        assert_coverage(stat, &create_cases(|population| population), 0, 2);
    }
}

#[test]
fn claims_about_a_quantile_hold() {
    for (stat, min_claimed_size) in [(Stat::Median, 5), (Stat::Quantile(0.25), 10), (Stat::Quantile(0.9), 90)] {
        assert_coverage(stat, &create_cases(|population| population), 0, min_claimed_size);
    }
}

#[test]
fn claims_about_a_spread_hold() {
    for stat in [Stat::Sd, Stat::Variance] {
        assert_coverage(stat, &create_cases(|population| population), 0, 20);
    }
}

#[test]
fn claims_about_two_groups_hold() {
    let cases = create_cases(|population| create_groups(population.clone(), population));
    for (stat, size_ratio, min_claimed_size) in
        [(Stat::DiffMeans, 1, 2), (Stat::DiffMeans, 4, 4), (Stat::DiffMedians, 1, 5)]
    {
        assert_coverage(stat, &cases, size_ratio, min_claimed_size);
    }
}

#[test]
fn claims_about_pairs_hold() {
    for (stat, slope, min_claimed_size) in
        [(Stat::PairedMean, 1.0, 2), (Stat::Slope, 1.0, 3), (Stat::Correlation, 0.0, 8), (Stat::Correlation, 1.0, 8)]
    {
        assert_coverage(stat, &create_cases(|population| create_pairs(population, slope)), 0, min_claimed_size);
    }
}

#[test]
fn claims_about_proportions_hold() {
    let bernoulli = |p| Population::Bernoulli { p };
    assert_coverage(Stat::Proportion, &[0.1, 0.2, 0.3, 0.5, 0.9].map(|p| (bernoulli(p), 0.85)), 0, 2);
    let rates = [(0.1, 0.1), (0.5, 0.5), (0.3, 0.9), (0.9, 0.1)];
    assert_coverage(
        Stat::DiffProportions,
        &rates.map(|(p, q)| (create_groups(bernoulli(p), bernoulli(q)), 0.85)),
        1,
        2,
    );
}
