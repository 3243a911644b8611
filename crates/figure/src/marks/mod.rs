//! The elements of a figure, in CSS pixels.

mod glyph;
mod label;

pub use glyph::Glyph;
pub(crate) use glyph::Primitive;
pub use label::{Align, Label};

use crate::{ColorRole, Point, Rect};

#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    Dot {
        center: Point,
        radius: f64,
        glyph: Glyph,
        paint: Paint,
        is_hollow: bool,
    },
    Bar {
        rect: Rect,
        paint: Paint,
    },
    Area {
        outline: Vec<Point>,
        paint: Paint,
    },
    Line {
        path: Vec<Point>,
        stroke: Stroke,
    },
    /// A confidence interval. The estimate is a diamond if the color role is `Miss`.
    Interval {
        from: f64,
        to: f64,
        estimate: Point,
        paint: Paint,
        thickness: f64,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint {
    pub role: ColorRole,
    pub opacity: f64,
}

impl From<ColorRole> for Paint {
    fn from(role: ColorRole) -> Paint {
        role.with_opacity(1.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub paint: Paint,
    /// In tenths of an em, so that lines scale with the text.
    pub weight: f64,
    pub is_dashed: bool,
}

impl Stroke {
    pub fn new(paint: impl Into<Paint>, weight: f64) -> Stroke {
        Stroke { paint: paint.into(), weight, is_dashed: false }
    }

    pub fn dashed(self) -> Stroke {
        Stroke { is_dashed: true, ..self }
    }
}
