//! The shapes that a dot can take, if it is large enough.

use crate::{Point, point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyph {
    Dot,
    Almond,
    Ball,
    Penny,
    Person,
    Diamond,
}

/// One part of a glyph of radius 1, centered on the origin.
pub(crate) enum Primitive {
    Disc(Point, f64),
    Outline(Vec<Point>),
    /// Details in the background color, omitted from a hollow glyph.
    Highlight(Point, f64),
    Groove(Vec<Point>),
}

impl Glyph {
    pub(crate) fn to_primitives(self, radius: f64) -> Vec<Primitive> {
        let center = point(0.0, 0.0);
        let to_path = |points: &[(f64, f64)]| points.iter().map(|&(x, y)| point(x, y)).collect::<Vec<_>>();
        // An almond lies on its side, so that a column of them is low.
        let rotate = |points: &[(f64, f64)]| points.iter().map(|&(x, y)| point(-y, 0.92 * x)).collect();
        let mut primitives = match self {
            Glyph::Diamond => vec![Primitive::Outline(to_path(&[(0.0, -1.3), (1.3, 0.0), (0.0, 1.3), (-1.3, 0.0)]))],
            _ if radius < 3.0 => vec![Primitive::Disc(center, 1.0)],
            Glyph::Dot => vec![Primitive::Disc(center, 1.0)],
            Glyph::Ball => vec![Primitive::Disc(center, 1.0), Primitive::Highlight(point(-0.35, -0.38), 0.26)],
            Glyph::Penny => {
                let rim = (0..=20).map(|i| f64::from(i) * std::f64::consts::TAU / 20.0);
                let rim = rim.map(|angle| point(0.76 * angle.cos(), 0.76 * angle.sin())).collect();
                vec![Primitive::Disc(center, 1.0), Primitive::Groove(rim), Primitive::Highlight(center, 0.42)]
            }
            Glyph::Almond => vec![
                Primitive::Outline(rotate(&mirror_outline(&[
                    (0.0, -1.2),
                    (0.3, -0.88),
                    (0.56, -0.4),
                    (0.7, 0.1),
                    (0.68, 0.5),
                    (0.52, 0.84),
                    (0.22, 1.05),
                ]))),
                Primitive::Groove(rotate(&[(-0.1, -0.6), (-0.27, 0.1), (-0.2, 0.7)])),
                Primitive::Groove(rotate(&[(0.1, -0.5), (0.24, 0.1), (0.18, 0.62)])),
            ],
            Glyph::Person => vec![
                Primitive::Disc(point(0.0, -0.58), 0.42),
                Primitive::Outline(to_path(&mirror_outline(&[(0.25, -0.06), (0.5, 0.04), (0.66, 0.28), (0.7, 1.0)]))),
            ],
        };
        primitives.retain(|primitive| radius >= 7.0 || !matches!(primitive, Primitive::Groove(_)));
        primitives
    }
}

/// A whole outline from its right half.
fn mirror_outline(right: &[(f64, f64)]) -> Vec<(f64, f64)> {
    right.iter().copied().chain(right.iter().rev().map(|&(x, y)| (-x, y))).collect()
}
