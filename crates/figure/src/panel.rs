//! A rectangle with scales, to which marks are added in data units.

use crate::{ColorRole, Figure, Mark, Paint, Point, Rect, Scale, Span, Stroke, point};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Panel {
    pub rect: Rect,
    pub x: Scale,
    pub y: Scale,
}

impl Panel {
    /// A panel whose y domain is 0 to 1.
    pub fn new(rect: Rect, x: Span) -> Panel {
        let y = Scale::new(Span::new(0.0, 1.0), rect.bottom, rect.top);
        Panel { rect, x: Scale::new(x, rect.left, rect.right), y }
    }

    pub fn with_y(self, y: Span) -> Panel {
        Panel { y: Scale::new(y, self.rect.bottom, self.rect.top), ..self }
    }

    pub fn with_log_x(self) -> Panel {
        Panel { x: self.x.logarithmic(), ..self }
    }

    /// The same domains and horizontal extent, with the top and bottom of `rect`.
    pub fn with_vertical_extent(self, rect: Rect) -> Panel {
        Panel { rect: Rect { top: rect.top, bottom: rect.bottom, ..self.rect }, ..self }.with_y(self.y.domain)
    }

    pub fn inset(self, top: f64, bottom: f64) -> Panel {
        self.with_vertical_extent(self.rect.inset(0.0, top, 0.0, bottom))
    }

    /// Rows that share its x scale.
    pub fn split_rows<const N: usize>(self, weights: [f64; N], gap: f64) -> [Panel; N] {
        self.rect.split_rows(weights, gap).map(|row| self.with_vertical_extent(row))
    }

    /// The upper part, and a lower part of `height` pixels.
    pub fn split_bottom(self, height: f64) -> [Panel; 2] {
        self.split_rows([self.rect.height() - height, height], 0.0)
    }

    pub fn to_point(self, x: f64, y: f64) -> Point {
        point(self.x.to_pixel(x), self.y.to_pixel(y))
    }

    pub fn top_at(self, x: f64) -> Point {
        point(self.x.to_pixel(x), self.rect.top)
    }

    pub fn bottom_at(self, x: f64) -> Point {
        point(self.x.to_pixel(x), self.rect.bottom)
    }

    /// Draws nothing if `x` is outside the domain.
    pub fn draw_vline(self, figure: &mut Figure, x: f64, stroke: Stroke) {
        if self.x.domain.contains(x) {
            figure.add_line(&[self.top_at(x), self.bottom_at(x)], stroke);
        }
    }

    /// A vertical line with `text` at the top. If `x` is outside the domain, only the text, with an arrow.
    pub fn draw_labeled_vline(self, figure: &mut Figure, x: f64, stroke: Stroke, text: &str) {
        self.draw_vline(figure, x, stroke);
        let label = figure.create_label(&self.add_overflow_arrow(x, text), stroke.paint.role).bold().with_background();
        figure.place_label_beside(label, self.top_at(x).offset(0.0, 0.55 * figure.em));
    }

    /// `text`, with an arrow towards `x` if that is outside the domain.
    pub fn add_overflow_arrow(self, x: f64, text: &str) -> String {
        match x {
            _ if x < self.x.domain.low => format!("← {text}"),
            _ if x > self.x.domain.high => format!("{text} →"),
            _ => text.into(),
        }
    }

    pub fn draw_hline(self, figure: &mut Figure, y: f64, stroke: Stroke) {
        figure.add_line(&[self.to_point(self.x.domain.low, y), self.to_point(self.x.domain.high, y)], stroke);
    }

    /// Fills the full height between two x values.
    pub fn draw_band(self, figure: &mut Figure, from: f64, to: f64, paint: Paint) {
        figure.add_bar(Rect { left: self.x.to_pixel(from), right: self.x.to_pixel(to), ..self.rect }, paint);
    }

    pub fn draw_polyline(self, figure: &mut Figure, points: &[(f64, f64)], stroke: Stroke) {
        figure.add_line(&points.iter().map(|&(x, y)| self.to_point(x, y)).collect::<Vec<_>>(), stroke);
    }

    /// Fills the area between `points` and the bottom of the panel.
    pub fn fill_under_polyline(self, figure: &mut Figure, points: &[(f64, f64)], paint: Paint) {
        if let [first, .., last] = points {
            let outline = points.iter().map(|&(x, y)| self.to_point(x, y));
            figure.add_area(outline.chain([self.bottom_at(last.0), self.bottom_at(first.0)]).collect(), paint);
        }
    }

    pub fn draw_curve(self, figure: &mut Figure, f: &dyn Fn(f64) -> f64, stroke: Stroke) {
        figure.add_line(&self.sample_curve(self.x.domain.low, self.x.domain.high, f), stroke);
    }

    pub fn fill_under_curve(self, figure: &mut Figure, from: f64, to: f64, f: &dyn Fn(f64) -> f64, paint: Paint) {
        let mut outline = self.sample_curve(from, to, f);
        outline.extend([self.bottom_at(to), self.bottom_at(from)]);
        figure.add_area(outline, paint);
    }

    pub fn fill_between_curves(self, figure: &mut Figure, curves: [&dyn Fn(f64) -> f64; 2], paint: Paint) {
        let [lower, upper] = curves.map(|f| self.sample_curve(self.x.domain.low, self.x.domain.high, f));
        figure.add_area(lower.into_iter().chain(upper.into_iter().rev()).collect(), paint);
    }

    /// Draws an interval at the pixel row `y`. A bound outside the domain gets an arrowhead.
    pub fn draw_interval(self, figure: &mut Figure, y: f64, values: [f64; 3], paint: impl Into<Paint>, thickness: f64) {
        let ([lower, _, upper], paint) = (values, paint.into());
        let [from, estimate, to] = values.map(|value| self.x.to_pixel(value));
        figure.marks.push(Mark::Interval { from, to, estimate: point(estimate, y), paint, thickness });
        for (is_outside, x, direction) in
            [(lower < self.x.domain.low, from, -1.0), (upper > self.x.domain.high, to, 1.0)]
        {
            if is_outside {
                let (size, dx) = (1.3 * thickness, direction * (1.3 * thickness));
                figure.add_area(vec![point(x + dx, y), point(x - dx, y - size), point(x - dx, y + size)], paint);
            }
        }
    }

    pub fn draw_baseline(self, figure: &mut Figure) {
        let ends = [self.rect.point_at(0.0, 1.0), self.rect.point_at(1.0, 1.0)];
        figure.add_line(&ends, Stroke::new(ColorRole::Faint, 0.6));
    }

    fn sample_curve(self, from: f64, to: f64, f: &dyn Fn(f64) -> f64) -> Vec<Point> {
        let (from, to) = (self.x.to_pixel(from), self.x.to_pixel(to));
        let step_count = ((to - from) / 3.0).clamp(2.0, 300.0) as u32;
        let pixels = (0..=step_count).map(|i| from + (to - from) * f64::from(i) / f64::from(step_count));
        pixels.map(|x| point(x, self.y.to_pixel(f(self.x.to_value(x))))).collect()
    }
}
