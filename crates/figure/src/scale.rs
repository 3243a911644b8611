//! Conversion between data values and pixels, and tick positions.

use crate::Span;
use crate::number::{compute_exponent, format_fixed, format_significant};
use plotters::coord::combinators::{IntoLogRange, LogCoord};
use plotters::coord::ranged1d::Ranged;
use plotters::coord::types::RangedCoordf64;

/// Plotters maps to integers, so a logarithmic scale maps to this many steps first.
const LOG_RESOLUTION: i32 = 1 << 30;
const MAX_GAP_COUNT: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale {
    pub domain: Span,
    /// The pixels of the domain's low and high ends.
    from: f64,
    to: f64,
    is_logarithmic: bool,
}

impl Scale {
    pub fn new(domain: Span, from: f64, to: f64) -> Scale {
        Scale { domain, from, to, is_logarithmic: false }
    }

    pub fn logarithmic(self) -> Scale {
        Scale { is_logarithmic: true, ..self }
    }

    /// Clamps `value` to the domain.
    pub fn to_pixel(self, value: f64) -> f64 {
        let (Span { low, high }, value) = (self.domain, self.domain.clamp(value));
        let fraction = match self.is_logarithmic {
            true => f64::from(create_log_coord(low, high).map(&value, (0, LOG_RESOLUTION))) / f64::from(LOG_RESOLUTION),
            false => (value - low) / (high - low),
        };
        self.from + fraction * (self.to - self.from)
    }

    pub fn to_value(self, pixel: f64) -> f64 {
        let fraction = ((pixel - self.from) / (self.to - self.from)).clamp(0.0, 1.0);
        if self.is_logarithmic {
            self.domain.low * (self.domain.high / self.domain.low).powf(fraction)
        } else {
            self.domain.lerp(fraction)
        }
    }

    /// Round values about `min_gap` pixels apart or more, with their labels.
    pub fn compute_ticks(self, min_gap: f64) -> Vec<(f64, String)> {
        let max_gap_count = (self.to - self.from).abs() / min_gap;
        if self.is_logarithmic {
            let values = compute_log_ticks(self.domain, max_gap_count);
            return values.into_iter().map(|value| (value, format_significant(value, 3))).collect();
        }
        let (values, step) = compute_linear_ticks(self.domain, max_gap_count);
        values.into_iter().map(|value| (value, format_tick(value, step))).collect()
    }
}

fn create_log_coord(low: f64, high: f64) -> LogCoord<f64> {
    (low..high).log_scale().into()
}

/// The powers of ten, and their multiples by 2 and 5 if there is room.
fn compute_log_ticks(Span { low, high }: Span, max_gap_count: f64) -> Vec<f64> {
    let factors: &[f64] = if max_gap_count >= 0.6 * (high / low).log2() { &[1.0, 2.0, 5.0] } else { &[1.0] };
    let decade_count = (high / low).log10().ceil() as usize;
    let list_multiples = |factor: &f64| {
        let (factor, margin) = (*factor, 1.0 + 1e-9);
        let powers = create_log_coord(low / factor / margin, high / factor * margin).key_points(decade_count);
        powers.into_iter().map(move |power| power * factor)
    };
    let mut values: Vec<f64> = factors.iter().flat_map(list_multiples).collect();
    values.sort_by(f64::total_cmp);
    values
}

/// The most ticks that leave at most `max_gap_count` gaps in `domain`, but at least two, and the step between them.
fn compute_linear_ticks(domain: Span, max_gap_count: f64) -> (Vec<f64>, f64) {
    // Plotters compares with an absolute epsilon, so it gets the domain as small integers, in multiples of `unit`.
    let unit = 10f64.powi(compute_exponent(domain.width()) - 2);
    let origin = (domain.low / unit / 1e4).floor() * 1e4;
    let (low, high) = ((domain.low / unit - origin - 1e-6).ceil(), (domain.high / unit - origin + 1e-6).floor());
    let mut result = (vec![domain.low, domain.high], domain.width());
    for max_count in (2..=MAX_GAP_COUNT + 1).rev() {
        let ticks: Vec<f64> = RangedCoordf64::from(low..high).key_points(max_count);
        let [first, second, ..] = ticks[..] else { break };
        result = (ticks.iter().map(|tick| (origin + tick) * unit).collect(), (second - first) * unit);
        if domain.width() / result.1 <= 1.001 * max_gap_count.clamp(2.5, MAX_GAP_COUNT as f64) {
            break;
        }
    }
    result
}

fn format_tick(value: f64, step: f64) -> String {
    match [(1e9, "bn"), (1e6, "M"), (1e3, "k")].into_iter().find(|(unit, _)| step >= unit / 10.0 && step >= 5e3) {
        _ if value == 0.0 => "0".into(),
        Some((unit, suffix)) if step < 1e12 && value.abs() >= unit / 1e3 => {
            format_significant(value / unit, 8) + suffix
        }
        _ => format_fixed(value, -compute_exponent(step)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn list_labels(low: f64, high: f64) -> Vec<String> {
        let ticks = Scale::new(Span::new(low, high), 0.0, 600.0).compute_ticks(100.0);
        ticks.into_iter().map(|(_, label)| label).collect()
    }

    #[test]
    fn ticks_are_round_and_include_both_ends() {
        assert_eq!(list_labels(-0.3, 0.3), ["-0.3", "-0.2", "-0.1", "0", "0.1", "0.2", "0.3"]);
        assert_eq!(list_labels(0.0, 2e6), ["0", "0.5M", "1M", "1.5M", "2M"]);
        assert_eq!(compute_linear_ticks(Span::new(70.0, 100.0), 2.0), (vec![80.0, 100.0], 20.0));
    }

    #[test]
    fn ticks_are_inside_the_domain_and_evenly_spaced_at_any_magnitude() {
        for exponent in (-290..=290).step_by(5) {
            for (low, high) in [(-7.3, -1.1), (-0.27, 0.93), (1.01, 1.99), (1e9, 1e9 + 8.0), (0.0, 1.0)] {
                let domain = Span::new(low * 10f64.powi(exponent), high * 10f64.powi(exponent));
                for max_gap_count in 0..=12 {
                    let (ticks, step) = compute_linear_ticks(domain, max_gap_count as f64);
                    assert!((2..=max_gap_count.max(4) + 1).contains(&ticks.len()), "{domain:?}: {ticks:?}");
                    assert!(ticks.iter().all(|&tick| domain.padded(1e-6).contains(tick)), "{domain:?}: {ticks:?}");
                    assert!(ticks.windows(2).all(|pair| ((pair[1] - pair[0]) / step - 1.0).abs() < 1e-5));
                }
            }
        }
    }

    #[test]
    fn a_logarithmic_axis_has_multiples_of_two_and_five_if_there_is_room() {
        let list_labels = |length| {
            let ticks = Scale::new(Span::new(1.0, 1000.0), 0.0, length).logarithmic().compute_ticks(60.0);
            ticks.into_iter().map(|(_, label)| label).collect::<Vec<_>>().join(" ")
        };
        assert_eq!(list_labels(200.0), "1 10 100 1000");
        assert_eq!(list_labels(600.0), "1 2 5 10 20 50 100 200 500 1000");
    }
}
