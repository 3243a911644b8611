//! The distributions beyond the reference tables.

use castnet_stats::Distribution::{self, *};

use crate::support::*;

#[test]
fn quantile_inverts_cdf_and_density_is_its_slope() {
    for df in [0.5, 1.0, 2.0, 7.3, 300.0, 99_999.0, 100_001.0, 1e7, 3e7, 1e12] {
        for distribution in [T { df }, ChiSquare { df }, Normal { mean: 5.0, sd: df }] {
            for p in [1e-12, 0.001, 0.3, 0.55, 0.975] {
                let x = distribution.quantile(p);
                assert_relative(distribution.cdf(x), p, 1e-7, (distribution, p));
                let rise = 0.001 * f64::min(p, 1.0 - p);
                let run = distribution.quantile(p + rise) - distribution.quantile(p - rise);
                assert_relative(distribution.density(x), 2.0 * rise / run, 1e-4, (distribution, p));
            }
        }
    }
}

#[test]
fn t_closes_on_z() {
    for df in [1e4, 1e5, 1e7, 1e15, 1e300, f64::INFINITY] {
        let z: f64 = 1.959_963_984_540_054;
        let series =
            z + (z.powi(3) + z) / (4.0 * df) + (5.0 * z.powi(5) + 16.0 * z.powi(3) + 3.0 * z) / (96.0 * df * df);
        assert_relative(T { df }.quantile(0.975), series, 1e-10, df);
    }
}

#[test]
fn the_binomial_adds_up() {
    assert_relative(Binomial { n: 10, p: 0.5 }.density(3.0), 120.0 / 1024.0, 1e-13, "density");
    for (n, p) in [(1, 0.3), (10, 0.0), (10, 1.0), (40, 0.1), (1000, 0.95)] {
        let (binomial, mut total) = (Binomial { n, p }, 0.0);
        for k in (0..=n).map(|k| k as f64) {
            total += binomial.density(k);
            assert_near(binomial.cdf(k + 0.5), total, 1e-12, (n, p, k));
            assert!(binomial.density(k) < 1e-9 || total > 1.0 - 1e-9 || binomial.quantile(binomial.cdf(k)) == k);
        }
    }
    assert_eq!(Binomial { n: 1_000_000_000, p: 0.5 }.quantile(0.5), 5e8);
}

#[test]
fn nothing_hangs_or_panics_at_the_extremes() {
    let extremes = [f64::NAN, f64::NEG_INFINITY, -1.0, 0.0, 1e-300, 0.1, 0.5, 1.0, 1e18, 1e300, f64::INFINITY];
    for a in extremes {
        let all: [Distribution; 4] =
            [T { df: a }, ChiSquare { df: a }, Normal { mean: 0.0, sd: a }, Binomial { n: u64::MAX, p: a }];
        for (distribution, x) in all.into_iter().flat_map(|distribution| extremes.map(|x| (distribution, x))) {
            let (cdf, density, quantile) = (distribution.cdf(x), distribution.density(x), distribution.quantile(x));
            if distribution.cdf(1.0).is_nan() || x.is_nan() {
                assert!(cdf.is_nan() && density.is_nan() && quantile.is_nan(), "{distribution:?} {x}");
            } else {
                assert!((0.0..=1.0).contains(&cdf) && density >= 0.0, "{distribution:?} {x} {cdf} {density}");
                assert_eq!(quantile.is_nan(), !(0.0..=1.0).contains(&x), "{distribution:?} {x}");
            }
        }
    }
}
