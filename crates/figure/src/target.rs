//! Pointer targets.

use crate::number::{compute_exponent, format_fixed};
use crate::{Point, Rect, Scale};

/// A region of the figure that changes one setting.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Target {
    pub rect: Rect,
    pub setting: &'static str,
    pub action: Action,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// A click sets this number.
    Pick(usize),
    /// Dragging sets the value under the pointer, as a multiple of `step`.
    Slide { scale: Scale, step: f64 },
    /// Dragging sets the height of a column: the setting has one digit for each.
    Sketch,
}

impl Target {
    /// The setting's new value, when the pointer has moved from `from` to `to`.
    pub fn compute_value(&self, from: Point, to: Point, current: &str) -> String {
        match self.action {
            Action::Pick(number) => number.to_string(),
            Action::Slide { scale, step } => {
                format_fixed((scale.to_value(to.x) / step).round() * step, -compute_exponent(step)).replace(',', "")
            }
            Action::Sketch => {
                let mut digits = current.as_bytes().to_vec();
                let column_count = digits.len() as f64;
                // A fast stroke skips columns between two events.
                for position in (0..=64).map(|i| from.lerp(to, f64::from(i) / 64.0)) {
                    let column = ((position.x - self.rect.left) / self.rect.width() * column_count)
                        .min(column_count - 1.0) as usize;
                    let height = (9.0 * (self.rect.bottom - position.y) / self.rect.height()).round().clamp(0.0, 9.0);
                    if let Some(digit) = digits.get_mut(column) {
                        *digit = b'0' + height as u8;
                    }
                }
                String::from_utf8_lossy(&digits).into()
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Span, point};

    const RECT: Rect = Rect { left: 0.0, top: 0.0, right: 100.0, bottom: 90.0 };

    #[test]
    fn a_slide_gives_round_values() {
        let action = Action::Slide { scale: Scale::new(Span::new(-4.0, 4.0), 0.0, 100.0), step: 0.01 };
        assert_eq!(
            Target { rect: RECT, setting: "to", action }.compute_value(point(0.0, 0.0), point(74.51, 0.0), ""),
            "1.96"
        );
    }

    #[test]
    fn a_stroke_sets_every_column_that_it_crosses() {
        let target = Target { rect: RECT, setting: "shape", action: Action::Sketch };
        assert_eq!(target.compute_value(point(25.0, 20.0), point(70.0, 20.0), "11111"), "17771");
    }
}
