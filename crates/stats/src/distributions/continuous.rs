//! Tail areas of the continuous distributions, and one solver that inverts them all.

use core::cell::RefCell;

use libm::{exp, log, log1p, pow};

use super::special::{Tails, beta_kernel, beta_tails, gamma_kernel, gamma_tails, normal_cdf, normal_density};

/// A distribution on the positive numbers.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum PositiveDistribution {
    /// |Z|.
    Normal,
    /// |T|, with its degrees of freedom.
    T(f64),
    /// A gamma variable, with its shape.
    Gamma(f64),
    /// The odds B / (1 - B) of a beta variable.
    BetaOdds(f64, f64),
}

/// The arguments of the solver: a distribution, an area, and whether the area lies above.
type CacheKey = (PositiveDistribution, f64, bool);

const CACHE_BITS: u32 = 13;

thread_local! {
    /// Coverage needs the same few critical values for every sample, and they cost more than the sample does.
    static CACHE: RefCell<Vec<Option<(CacheKey, f64)>>> = RefCell::new(vec![None; 1 << CACHE_BITS]);
}

impl PositiveDistribution {
    /// The tails at x, and x times the density.
    pub fn evaluate(self, x: f64) -> (Tails, f64) {
        match self {
            Self::Normal => (Tails::from_below(2.0 * normal_cdf(-x)).mirrored(), 2.0 * x * normal_density(x)),
            Self::T(df) if df > 1e20 => Self::Normal.evaluate(x),
            Self::T(df) if df > 1e5 => {
                // Hill's normalising transformation, exact to rounding at these degrees of freedom.
                let square = (df - 0.5) * log1p(x * x / df);
                let z = square.sqrt() * (1.0 + (square + 3.0) / (48.0 * (df - 0.5) * (df - 0.5)));
                (Self::Normal.evaluate(z).0, x * 2.0 * t_density(df, x))
            }
            Self::T(df) => {
                let (tails, slope) = Self::BetaOdds(0.5, df / 2.0).evaluate(x * x / df);
                (tails, 2.0 * slope)
            }
            Self::Gamma(shape) => (gamma_tails(shape, x), gamma_kernel(shape, x)),
            Self::BetaOdds(a, b) => {
                let (probability, complement) = (1.0 / (1.0 + 1.0 / x), 1.0 / (1.0 + x));
                (beta_tails(a, b, probability, complement), beta_kernel(a, b, probability, complement))
            }
        }
    }

    /// The point with `area` above it, or else below it.
    pub fn invert_tail(self, area: f64, above: bool) -> f64 {
        if area > 0.5 {
            return self.invert_tail(1.0 - area, !above);
        }
        if area <= 0.0 {
            return if above { f64::INFINITY } else { 0.0 };
        }
        let (a, b) = match self {
            Self::Normal => (0.0, 0.0),
            Self::T(a) | Self::Gamma(a) => (a, 0.0),
            Self::BetaOdds(a, b) => (a, b),
        };
        let mix = |hash: u64, part: f64| (hash.rotate_left(32) ^ part.to_bits()).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let hash = [a, b, if above { area } else { -area }].into_iter().fold(0, mix);
        let (slot, key) = ((hash >> (64 - CACHE_BITS)) as usize, (self, area, above));
        if let Some((_, x)) = CACHE.with_borrow(|cache| cache[slot]).filter(|(cached_key, _)| *cached_key == key) {
            return x;
        }
        let x = self.solve(area, above);
        CACHE.with_borrow_mut(|cache| cache[slot] = Some((key, x)));
        x
    }

    fn estimate_root(self, area: f64, above: bool) -> f64 {
        let z = || if above { -normal_quantile(area) } else { normal_quantile(area) };
        match self {
            Self::Normal if above => (-1.6 * log(area)).sqrt(),
            Self::Normal => 1.25 * area,
            Self::T(df) => {
                let z = Self::Normal.invert_tail(area, above);
                z + z * (z * z + 1.0) / (4.0 * df)
            }
            Self::Gamma(a) => a * pow((1.0 - 1.0 / (9.0 * a) + z() / (3.0 * a.sqrt())).max(0.1), 3.0),
            Self::BetaOdds(a, b) => {
                a / b * exp(z() * (1.0 / a + 1.0 / b).sqrt() + (1.0 / b - 1.0 / a) * (z() * z() + 2.0) / 6.0)
            }
        }
    }

    /// Newton's method on the log of the tail against the log of x, kept inside a shrinking bracket.
    fn solve(self, area: f64, above: bool) -> f64 {
        let (mut low, mut high) = (f64::MIN_POSITIVE, f64::MAX);
        let mut x = self.estimate_root(area, above).clamp(1e-300, 1e300);
        for _ in 0..200 {
            let (tails, slope) = self.evaluate(x);
            let (tail, sign) = if above { (tails.above, 1.0) } else { (tails.below, -1.0) };
            let log_error = sign * log(tail / area);
            *(if log_error > 0.0 { &mut low } else { &mut high }) = x;
            let next = x * exp(log_error * tail / slope);
            if log_error.abs() < 1e-8 && next.is_finite() {
                return next;
            }
            x = if low < next && next < high { next } else { low.sqrt() * high.sqrt() };
            if high - low <= 4.0 * f64::EPSILON * low {
                break;
            }
        }
        x
    }

    /// The quantile of the symmetric distribution whose magnitude this is.
    pub fn signed_quantile(self, p: f64) -> f64 {
        if p < 0.5 { -self.invert_tail(2.0 * p, true) } else { self.invert_tail(2.0 * (1.0 - p), true) }
    }
}

pub(crate) fn normal_quantile(p: f64) -> f64 {
    PositiveDistribution::Normal.signed_quantile(p)
}

pub(crate) fn t_density(df: f64, x: f64) -> f64 {
    if df > 1e20 {
        return normal_density(x);
    }
    // At 1 the beta kernel is half the density, and the rest is the ratio of the densities at x and at 1.
    let at_one = beta_kernel(0.5, df / 2.0, 1.0 / (1.0 + df), df / (1.0 + df));
    at_one * exp((df + 1.0) / 2.0 * (log1p(1.0 / df) - log1p(x * x / df)))
}
