//! Points and rectangles, in CSS pixels from the top left.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

pub fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

impl Point {
    pub fn lerp(self, other: Point, t: f64) -> Point {
        point(self.x + t * (other.x - self.x), self.y + t * (other.y - self.y))
    }

    pub fn offset(self, dx: f64, dy: f64) -> Point {
        point(self.x + dx, self.y + dy)
    }

    pub fn distance(self, other: Point) -> f64 {
        ((self.x - other.x).powi(2) + (self.y - other.y).powi(2)).sqrt()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

impl Rect {
    pub fn from_center(center: Point, width: f64, height: f64) -> Rect {
        let (left, top) = (center.x - width / 2.0, center.y - height / 2.0);
        Rect { left, top, right: left + width, bottom: top + height }
    }

    pub fn width(self) -> f64 {
        self.right - self.left
    }

    pub fn height(self) -> f64 {
        self.bottom - self.top
    }

    /// The point at these fractions of the width and the height.
    pub fn point_at(self, x: f64, y: f64) -> Point {
        point(self.left + x * self.width(), self.top + y * self.height())
    }

    /// Moves each side inwards, leaving at least a pixel.
    pub fn inset(self, left: f64, top: f64, right: f64, bottom: f64) -> Rect {
        let (left, top) = (self.left + left, self.top + top);
        Rect { left, top, right: (self.right - right).max(left + 1.0), bottom: (self.bottom - bottom).max(top + 1.0) }
    }

    /// Splits into rows in proportion to `weights`. A row of weight 0 has no gap.
    pub fn split_rows<const N: usize>(self, weights: [f64; N], gap: f64) -> [Rect; N] {
        let gaps = weights.iter().filter(|&&weight| weight > 0.0).count().saturating_sub(1) as f64 * gap;
        let unit = (self.height() - gaps).max(1.0) / weights.iter().sum::<f64>();
        let mut top = self.top;
        weights.map(|weight| {
            let row = Rect { top, bottom: top + weight * unit, ..self };
            top = row.bottom + if weight > 0.0 { gap } else { 0.0 };
            row
        })
    }

    pub fn split_columns<const N: usize>(self, weights: [f64; N], gap: f64) -> [Rect; N] {
        self.transposed().split_rows(weights, gap).map(Rect::transposed)
    }

    /// Row `index` of `count` equal rows.
    pub fn get_row(self, index: usize, count: usize) -> Rect {
        let height = self.height() / count as f64;
        let top = self.top + index as f64 * height;
        Rect { top, bottom: top + height, ..self }
    }

    pub fn overlaps(self, other: Rect) -> bool {
        self.left < other.right && other.left < self.right && self.top < other.bottom && other.top < self.bottom
    }

    /// Zero for a point inside.
    pub fn distance(self, to: Point) -> f64 {
        to.distance(point(to.x.max(self.left).min(self.right), to.y.max(self.top).min(self.bottom)))
    }

    fn transposed(self) -> Rect {
        Rect { left: self.top, top: self.left, right: self.bottom, bottom: self.right }
    }
}
