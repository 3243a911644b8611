//! Text in a figure.

use crate::text_metrics::measure_text;
use crate::{ColorRole, Point, Rect};

/// Which part of a label is at its anchor point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Center,
    Right,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub text: String,
    pub role: ColorRole,
    /// In pixels.
    pub size: f64,
    pub is_bold: bool,
    /// Whether it hides the marks behind it.
    pub has_background: bool,
    pub align: Align,
    pub rect: Rect,
}

impl Label {
    pub(crate) fn new(text: &str, role: ColorRole, size: f64) -> Label {
        // Sentences keep the hyphen, which can be pasted into a calculation; figures use the minus sign.
        let mut chars: Vec<char> =
            text.chars().filter(|&c| !c.is_control() && !matches!(c, '\u{fffe}' | '\u{ffff}')).collect();
        for i in 0..chars.len() {
            let precedes_number =
                chars.get(i + 1).is_some_and(|&next| next.is_ascii_digit() || matches!(next, '∞' | '$'));
            if chars[i] == '-' && precedes_number && (i == 0 || !chars[i - 1].is_alphanumeric()) {
                chars[i] = '−';
            }
        }
        let text = chars.into_iter().collect();
        Label { text, role, size, is_bold: false, has_background: false, align: Align::Left, rect: Rect::default() }
    }

    pub fn bold(self) -> Label {
        Label { is_bold: true, ..self }
    }

    pub fn with_background(self) -> Label {
        Label { has_background: true, ..self }
    }

    pub fn scaled(self, factor: f64) -> Label {
        Label { size: self.size * factor, ..self }
    }

    pub fn width(&self) -> f64 {
        measure_text(&self.text) * self.size * if self.is_bold { 1.08 } else { 1.01 }
    }

    /// Scaled down by at most 15%, then truncated, to fit in `width`.
    pub fn with_max_width(mut self, width: f64) -> Label {
        self.size *= (width / self.width()).clamp(0.85, 1.0);
        if self.width() > width + 1e-6 {
            self.text = self.text.chars().take(200).collect();
            while self.width() + self.size > width && self.text.pop().is_some() {}
            self.text.push('…');
        }
        self
    }

    /// Its bounding box at `anchor`, clamped to `bounds`.
    pub(crate) fn compute_rect(&self, anchor: Point, align: Align, bounds: Rect) -> Rect {
        let (width, height) = (self.width(), 1.1 * self.size);
        let center = match align {
            Align::Left => anchor.x + width / 2.0,
            Align::Center => anchor.x,
            Align::Right => anchor.x - width / 2.0,
        };
        let x = center.max(bounds.left + width / 2.0).min(bounds.right - width / 2.0);
        let y = anchor.y.max(bounds.top + height / 2.0).min(bounds.bottom - height / 2.0);
        Rect::from_center(Point { x, y }, width, height)
    }
}
