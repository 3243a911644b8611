//! A closed range of numbers.

use crate::number::compute_exponent;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    pub low: f64,
    pub high: f64,
}

impl Span {
    /// Always finite and of positive width, so that any span can be the domain of an axis.
    pub fn new(low: f64, high: f64) -> Span {
        if !(high - low).is_finite() {
            return Span { low: 0.0, high: 1.0 };
        }
        let size = low.abs().max(high.abs());
        let pad = if high - low > 1e-14 * size { 0.0 } else { (0.2 * size).max(if size < 1e-300 { 1.0 } else { 0.0 }) };
        Span { low: low.min(high) - pad, high: high.max(low) + pad }
    }

    pub fn from_center(center: f64, radius: f64) -> Span {
        Span::new(center - radius, center + radius)
    }

    /// Ignores values that are not finite.
    pub fn from_values(values: impl IntoIterator<Item = f64>) -> Span {
        let finite = values.into_iter().filter(|value| value.is_finite());
        let (low, high) = finite.fold((f64::INFINITY, f64::NEG_INFINITY), |(low, high), v| (low.min(v), high.max(v)));
        Span::new(low, high)
    }

    pub fn width(self) -> f64 {
        self.high - self.low
    }

    pub fn lerp(self, fraction: f64) -> f64 {
        self.low + fraction * self.width()
    }

    /// Extended on each side by `fraction` of its width.
    pub fn padded(self, fraction: f64) -> Span {
        Span::new(self.lerp(-fraction), self.lerp(1.0 + fraction))
    }

    pub fn including(self, value: f64) -> Span {
        Span::from_values([self.low, self.high, value])
    }

    pub fn contains(self, value: f64) -> bool {
        self.low <= value && value <= self.high
    }

    pub fn clamp(self, value: f64) -> f64 {
        value.max(self.low).min(self.high)
    }

    /// The smallest of 1, 2 and 5 times a power of ten that divides the span into at most `max_parts`.
    pub fn compute_step(self, max_parts: f64) -> f64 {
        let min_step = self.width() / max_parts.max(1.0);
        let unit = 10f64.powi(compute_exponent(min_step));
        unit * [1.0, 2.0, 5.0].into_iter().find(|factor| factor * unit >= min_step * 0.999).unwrap_or(10.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_values_give_a_valid_domain() {
        assert_eq!(Span::from_values([]), Span::new(0.0, 1.0));
        assert_eq!(Span::from_values([5.0, f64::NAN, 5.0]), Span::new(4.0, 6.0));
        assert_eq!(Span::from_values([0.0]), Span::new(-1.0, 1.0));
    }
}
