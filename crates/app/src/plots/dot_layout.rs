//! The positions of a sample's individuals.

use crate::analysis::MAX_DOT_COUNT;
use crate::plots::DataAxes;
use castnet_figure::{Figure, Glyph, Paint, Panel, Point, Rect, Stack, StackSpec, Stroke, point};
use castnet_stats::DataShape;

/// Up to this size, each individual is drawn large and animated on its own.
pub const MAX_SWARM_SIZE: usize = 12;

/// Of one individual. The two points differ for a pair that is drawn as a line between two rows.
#[derive(Clone, Copy, PartialEq)]
pub struct Position(pub Point, pub Point);

impl From<Point> for Position {
    fn from(center: Point) -> Position {
        Position(center, center)
    }
}

impl Position {
    /// `None` if the pair is outside an axis.
    pub fn from_pair(rows: &[Panel], x: f64, y: f64) -> Option<Position> {
        Position::is_pair_visible(rows, x, y).then(|| Position::from_pair_clamped(rows, x, y))
    }

    pub fn is_pair_visible(rows: &[Panel], x: f64, y: f64) -> bool {
        rows[0].x.domain.contains(x) && rows.get(1).map_or(rows[0].y, |second| second.x).domain.contains(y)
    }

    pub fn from_pair_clamped(rows: &[Panel], x: f64, y: f64) -> Position {
        match rows {
            [first, second] => Position(first.to_point(x, 0.3), second.to_point(y, 0.3)),
            _ => rows[0].to_point(x, y).into(),
        }
    }

    pub fn lerp(self, other: Position, t: f64) -> Position {
        Position(self.0.lerp(other.0, t), self.1.lerp(other.1, t))
    }

    pub fn draw(self, figure: &mut Figure, radius: f64, glyph: Glyph, paint: Paint, is_hollow: bool) {
        let add_dot = if is_hollow { Figure::add_hollow_dot } else { Figure::add_dot };
        if self.0 != self.1 {
            let opacity = paint.opacity * if is_hollow { 0.3 } else { 0.6 };
            figure.add_line(&[self.0, self.1], Stroke::new(paint.role.with_opacity(opacity), 0.6));
            add_dot(figure, self.1, radius, glyph, paint);
        }
        add_dot(figure, self.0, radius, glyph, paint);
    }
}

pub struct DotLayout {
    /// For x and then y, or for each pair. `None` for an individual that is not drawn; empty for a histogram.
    pub positions: Vec<Option<Position>>,
    pub radius: f64,
}

impl DotLayout {
    /// Dots are sized so that samples like `reference` fit too.
    pub fn new(em: f64, axes: &DataAxes, rows: &[Panel], columns: [&[f64]; 2], reference: [&[f64]; 2]) -> DotLayout {
        let source = &axes.spec.source;
        let n = columns[0].len() + if source.shape.has_groups() { columns[1].len() } else { 0 };
        let max_radius = em * if n <= 60 { 0.85 } else { 0.6 };
        let layout = match source.shape {
            DataShape::Pairs => Some(DotLayout::for_pairs(em, rows, columns)),
            _ if n > MAX_DOT_COUNT => None,
            shape if shape.is_binary() => Some(DotLayout::for_successes(rows, columns, max_radius)),
            _ if n <= MAX_SWARM_SIZE => Some(DotLayout::for_swarm(em, source.glyph, rows, columns, reference)),
            _ => {
                let spec = StackSpec {
                    value_lists: &reference[..rows.len()],
                    lattice: axes.lattice,
                    max_radius,
                    pitch_ratio: if source.glyph == Glyph::Almond { 1.4 } else { 1.9 },
                    compute_capacity: &|_, tallest| 1.15 * tallest as f64 + 1.0,
                };
                DotLayout::for_stacks(rows, columns, &spec)
            }
        };
        layout.unwrap_or(DotLayout { positions: Vec::new(), radius: max_radius })
    }

    /// The index and position of each individual that is drawn.
    pub fn iter(&self) -> impl Iterator<Item = (usize, Position)> {
        self.positions.iter().enumerate().filter_map(|(index, position)| Some((index, (*position)?)))
    }

    fn for_pairs(em: f64, rows: &[Panel], [x, y]: [&[f64]; 2]) -> DotLayout {
        let stride = x.len().div_ceil(MAX_DOT_COUNT);
        let locate = |i: usize| i.is_multiple_of(stride).then(|| Position::from_pair(rows, x[i], y[i]))?;
        DotLayout {
            positions: (0..x.len()).map(locate).collect(),
            radius: em * if x.len() <= 30 { 0.38 } else { 0.22 },
        }
    }

    /// A pictogram with the successes on the left.
    fn for_successes(rows: &[Panel], columns: [&[f64]; 2], max_radius: f64) -> DotLayout {
        let mut layout = DotLayout { positions: Vec::new(), radius: max_radius };
        for (row, values) in rows.iter().zip(columns) {
            let (centers, radius) =
                lay_out_pictogram(row.rect, values.len(), layout.radius.max(row.rect.height() / 3.5));
            let (successes, failures) = centers.split_at(values.iter().sum::<f64>() as usize);
            let mut unused = [successes, failures].map(|centers| centers.iter().map(|&center| Position::from(center)));
            layout.radius = if layout.positions.is_empty() { radius } else { layout.radius.min(radius) };
            layout.positions.extend(values.iter().map(|&value| unused[usize::from(value == 0.0)].next()));
        }
        layout
    }

    fn for_swarm(em: f64, glyph: Glyph, rows: &[Panel], columns: [&[f64]; 2], reference: [&[f64]; 2]) -> DotLayout {
        let (rect, is_labeled) = (rows[0].rect, glyph == Glyph::Ball);
        let mut radius = (em * if is_labeled { 1.8 } else { 0.65 }).min(rect.height() / 4.2).min(rect.width() / 26.0);
        // Smaller dots are better than different values in one column, as long as they stay legible.
        let min_radius = if is_labeled { 12.5 } else { 0.28 * em };
        for (row, values) in rows.iter().zip(reference) {
            let gaps = values.iter().flat_map(|&a| values.iter().map(move |&b| row.x.to_pixel(a) - row.x.to_pixel(b)));
            radius = gaps.map(|gap| gap / 2.0).filter(|&radius| radius >= min_radius).fold(radius, f64::min);
        }
        let centers = rows.iter().zip(columns).flat_map(|(&row, values)| lay_out_swarm(row, values, radius));
        DotLayout { positions: centers.map(|center| center.map(Position::from)).collect(), radius }
    }

    /// `None` if the dots do not fit at their values.
    fn for_stacks(rows: &[Panel], columns: [&[f64]; 2], spec: &StackSpec) -> Option<DotLayout> {
        let mut layout = DotLayout { positions: Vec::new(), radius: spec.max_radius };
        for (&row, values) in rows.iter().zip(columns) {
            let stack = Stack::fit(row, spec)?;
            layout
                .positions
                .extend(stack.compute_positions(values).into_iter().map(|center| center.map(Position::from)));
            layout.radius = stack.radius;
        }
        Some(layout)
    }
}

/// The centers of `n` dots in columns from left to right, and the radius that fits them.
pub fn lay_out_pictogram(rect: Rect, n: usize, max_radius: f64) -> (Vec<Point>, f64) {
    let compute_pitch = |row_count: usize| {
        (rect.width() / n.div_ceil(row_count) as f64).min(rect.height() / row_count as f64).min(2.25 * max_radius)
    };
    // With full columns, the boundary between the colors is at the proportion itself.
    let score = |row_count: usize| compute_pitch(row_count) * if n.is_multiple_of(row_count) { 1.25 } else { 1.0 };
    let row_count = (2..=40).fold(1, |best, row_count| if score(row_count) > score(best) { row_count } else { best });
    let pitch = compute_pitch(row_count);
    let locate = |i: usize| {
        let base = rect.point_at(((i / row_count) as f64 + 0.5) / n.div_ceil(row_count) as f64, 1.0);
        base.offset(0.0, -((i % row_count) as f64 + 0.53) * pitch)
    };
    ((0..n).map(locate).collect(), pitch / 2.25)
}

/// A beeswarm: each dot is at its exact x, and as low as it can be without overlap.
fn lay_out_swarm(panel: Panel, values: &[f64], radius: f64) -> Vec<Option<Point>> {
    let diameter = 2.0 * radius;
    let mut order: Vec<usize> = (0..values.len()).collect();
    // In sorted order, equal values form one unbroken column.
    order.sort_by(|&a, &b| values[a].total_cmp(&values[b]));
    let mut centers: Vec<Option<Point>> = vec![None; values.len()];
    for index in order.into_iter().filter(|&index| panel.x.domain.contains(values[index])) {
        let (x, placed) = (panel.x.to_pixel(values[index]), centers.iter().flatten());
        let contacts = placed.clone().map(|other| other.y + (diameter.powi(2) - (other.x - x).powi(2)).sqrt());
        let is_free = |&y: &f64| placed.clone().all(|other| (other.x - x).hypot(other.y - y) > 0.999 * diameter);
        let height = contacts.chain([0.0]).filter(is_free).fold(f64::INFINITY, f64::min);
        centers[index] = Some(point(x, height));
    }
    let max_height = centers.iter().flatten().fold(diameter, |max_height, center| center.y.max(max_height));
    let scale = ((panel.rect.height() - 2.1 * radius) / max_height).min(1.02);
    let to_pixels = |center: Point| point(center.x, panel.rect.bottom - 1.08 * radius - center.y * scale);
    centers.into_iter().map(|center| center.map(to_pixels)).collect()
}
