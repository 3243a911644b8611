//! The special functions against statrs, an independent implementation.
//!
//! The parameters stay where statrs is accurate: its t quantile is wrong above df = 1e4, its chi-square density
//! overflows near df = 300, and its beta quantile loses digits at large n. `reference.rs` covers the rest.

use castnet_stats::{Distribution, Method, formula};
use statrs::distribution::{
    Beta, Binomial, ChiSquared, Continuous, ContinuousCDF, Discrete, DiscreteCDF, Normal, StudentsT,
};

use crate::support::*;

const PROBABILITIES: [f64; 9] = [1e-8, 1e-4, 0.025, 0.2, 0.45, 0.6, 0.9, 0.975, 0.9999];
const DEGREES_OF_FREEDOM: [f64; 9] = [0.5, 1.0, 2.0, 4.5, 29.0, 61.0, 300.0, 2500.0, 1e4];
const TOLERANCE: f64 = 1e-9;

/// Checks the quantile through the reference's cdf, which is more accurate than its inverse.
#[track_caller]
fn assert_agrees(distribution: Distribution, reference: impl Continuous<f64, f64> + ContinuousCDF<f64, f64>) {
    for p in PROBABILITIES {
        let (x, context) = (distribution.quantile(p), (distribution, p));
        assert_relative(reference.cdf(x), p, TOLERANCE, context);
        assert_relative(distribution.cdf(x), reference.cdf(x), TOLERANCE, context);
        assert_relative(distribution.density(x), reference.ln_pdf(x).exp(), TOLERANCE, context);
    }
}

#[test]
fn the_normal_distribution_agrees() {
    for (mean, sd) in [(0.0, 1.0), (-3.0, 0.01), (100.0, 15.0)] {
        assert_agrees(Distribution::Normal { mean, sd }, Normal::new(mean, sd).unwrap());
    }
}

#[test]
fn the_t_distribution_agrees() {
    for df in DEGREES_OF_FREEDOM {
        assert_agrees(Distribution::T { df }, StudentsT::new(0.0, 1.0, df).unwrap());
    }
}

#[test]
fn the_chi_square_distribution_agrees() {
    for df in DEGREES_OF_FREEDOM {
        assert_agrees(Distribution::ChiSquare { df }, ChiSquared::new(df).unwrap());
    }
}

#[test]
fn the_binomial_distribution_agrees() {
    for (n, p) in [(1, 0.3), (10, 0.5), (40, 0.02), (1000, 0.95), (10_000, 0.4)] {
        let (distribution, reference) = (Distribution::Binomial { n, p }, Binomial::new(p, n).unwrap());
        for k in PROBABILITIES.map(|area| distribution.quantile(area)) {
            assert_relative(distribution.density(k), reference.pmf(k as u64), TOLERANCE, (n, p, k));
            assert_relative(distribution.cdf(k), reference.cdf(k as u64), TOLERANCE, (n, p, k));
        }
    }
}

#[test]
fn clopper_pearson_endpoints_are_beta_quantiles() {
    for (successes, n) in [(1, 2), (3, 10), (21, 30), (1, 500), (700, 2000)] {
        let interval = formula::proportion(Method::ClopperPearson, successes, n, 0.95).unwrap();
        let (k, failures) = (successes as f64, (n - successes) as f64);
        assert_relative(Beta::new(k, failures + 1.0).unwrap().cdf(interval.lower), 0.025, TOLERANCE, (successes, n));
        assert_relative(Beta::new(k + 1.0, failures).unwrap().sf(interval.upper), 0.025, TOLERANCE, (successes, n));
    }
}
