//! Incomplete gamma and beta functions that keep their precision at large parameters and far into the tails.

use core::f64::consts::{FRAC_1_SQRT_2, TAU};

use libm::{cbrt, erfc, exp, lgamma, log, log1p};

/// The probabilities below and above a point. The smaller one has full relative precision.
#[derive(Clone, Copy)]
pub(crate) struct Tails {
    pub below: f64,
    pub above: f64,
}

impl Tails {
    pub fn from_below(below: f64) -> Self {
        Self { below, above: 1.0 - below }
    }

    pub fn mirrored(self) -> Self {
        Self { below: self.above, above: self.below }
    }
}

pub(crate) fn normal_cdf(z: f64) -> f64 {
    0.5 * erfc(-z * FRAC_1_SQRT_2)
}

pub(crate) fn normal_density(z: f64) -> f64 {
    exp(-0.5 * z * z) / TAU.sqrt()
}

/// ln k! minus Stirling's approximation of it.
fn stirling_error(k: f64) -> f64 {
    if k < 30.0 {
        return lgamma(k + 1.0) - (k + 0.5) * log(k) + k - 0.5 * log(TAU);
    }
    let r = 1.0 / (k * k);
    (1.0 / 12.0 - (1.0 / 360.0 - (1.0 / 1260.0 - r / 1680.0) * r) * r) / k
}

/// k ln(k / mean) + mean - k, without the cancellation.
fn deviance(k: f64, mean: f64) -> f64 {
    let excess = (mean - k) / k;
    k * (excess - if excess.abs() < 0.5 { log1p(excess) } else { log(mean / k) })
}

/// x^a e^-x / Γ(a), in Loader's saddle-point form.
pub(crate) fn gamma_kernel(a: f64, x: f64) -> f64 {
    exp(-stirling_error(a) - deviance(a, x)) * (a / TAU).sqrt()
}

/// x^a y^b / B(a, b), where y = 1 - x.
pub(crate) fn beta_kernel(a: f64, b: f64, x: f64, y: f64) -> f64 {
    let n = a + b;
    let errors = stirling_error(n) - stirling_error(a) - stirling_error(b);
    exp(errors - deviance(a, n * x) - deviance(b, n * y)) * (a / n * b / TAU).sqrt()
}

/// 1 / (first + a₁ / (b₁ + a₂ / (b₂ + ...))) by Lentz's method, where `term(m)` gives (aₘ, bₘ).
fn continued_fraction(first: f64, term: impl Fn(u32) -> (f64, f64)) -> f64 {
    let nonzero = |v: f64| if v.abs() < 1e-300 { 1e-300 } else { v };
    let (mut value, mut c, mut d) = (nonzero(first), nonzero(first), 0.0);
    for m in 1..100_000 {
        let (a, b) = term(m);
        d = 1.0 / nonzero(b + a * d);
        c = nonzero(b + a / c);
        value *= c * d;
        if (c * d - 1.0).abs() < 4e-16 || value.is_nan() {
            break;
        }
    }
    1.0 / value
}

/// The tails of the gamma distribution with shape `a`.
pub(crate) fn gamma_tails(a: f64, x: f64) -> Tails {
    if x <= 0.0 || x == f64::INFINITY {
        return Tails::from_below(if x > 0.0 { 1.0 } else { 0.0 });
    }
    if a > 1e7 {
        // Wilson and Hilferty's cube root, whose error is below 1e-9 here.
        let z = (cbrt(x / a) - 1.0 + 1.0 / (9.0 * a)) * 3.0 * a.sqrt();
        return Tails { below: normal_cdf(z), above: normal_cdf(-z) };
    }
    if x >= a + 1.0 {
        let term = |m| (f64::from(m) * (a - f64::from(m)), x + 1.0 - a + 2.0 * f64::from(m));
        return Tails::from_below(gamma_kernel(a, x) * continued_fraction(x + 1.0 - a, term)).mirrored();
    }
    let (mut sum, mut term, mut k) = (0.0, 1.0 / a, a);
    while term > 1e-17 * sum {
        sum += term;
        k += 1.0;
        term *= x / k;
    }
    Tails::from_below((gamma_kernel(a, x) * sum).min(1.0))
}

/// The tails of the beta distribution at x, where y = 1 - x.
pub(crate) fn beta_tails(a: f64, b: f64, x: f64, y: f64) -> Tails {
    let below = |a: f64, b: f64, x: f64, y: f64| {
        let term = |step: u32| {
            let m = f64::from(step / 2);
            let numerator = if step.is_multiple_of(2) { m * (b - m) } else { -(a + m) * (a + b + m) };
            (numerator * x / ((a + f64::from(step) - 1.0) * (a + f64::from(step))), 1.0)
        };
        Tails::from_below(if x <= 0.0 { 0.0 } else { beta_kernel(a, b, x, y) / a * continued_fraction(1.0, term) })
    };
    if x * (b + 1.0) < y * (a + 1.0) { below(a, b, x, y) } else { below(b, a, y, x).mirrored() }
}
