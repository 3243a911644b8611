//! Finds the precision to which data were recorded.

use libm::{log10, pow};

/// The largest decimal step of which every difference between the values is a multiple, up to rounding.
///
/// `None` if the values are all equal, or need more than about nine digits.
///
/// ```
/// assert_eq!(castnet_stats::grid(&[4.199999999999999, 3.1, 3.5]), Some(0.1));
/// assert_eq!(castnet_stats::grid(&[1.0, 1.25, 2.0]), Some(0.25));
/// assert_eq!(castnet_stats::grid(&[0.0, 1.0, std::f64::consts::PI]), None);
/// ```
pub fn grid(values: &[f64]) -> Option<f64> {
    find_step_within(
        values,
        2.0 * f64::EPSILON * values.iter().fold(0.0, |largest: f64, value| largest.max(value.abs())),
    )
}

/// The same, for values that may each be off by `rounding`.
pub(crate) fn find_step_within(values: &[f64], rounding: f64) -> Option<f64> {
    let first = *values.first()?;
    let max_distance = values.iter().fold(0.0, |max_distance: f64, value| max_distance.max((value - first).abs()));
    if !max_distance.is_finite() || max_distance <= 4.0 * rounding {
        return None;
    }
    let coarsest = -log10(max_distance).floor();
    let scales = (-1..9).map(|digits| pow(10.0, coarsest + f64::from(digits)));
    scales.take_while(|scale| rounding * scale < 1e-3).find_map(|scale| {
        let divisor = values.iter().try_fold(0, |divisor, value| {
            let steps = ((value - first) * scale).abs();
            ((steps - steps.round_ties_even()).abs() <= 4.0 * rounding * scale)
                .then(|| gcd(steps.round_ties_even() as u64, divisor))
        })?;
        Some(if scale < 1.0 { divisor as f64 * (1.0 / scale).round_ties_even() } else { divisor as f64 / scale })
    })
}

pub(crate) fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}
