//! A figure: its marks, labels and pointer targets, and the placement of labels.

use crate::theme::{font_size, spacing};
use crate::{Action, Align, ColorRole, Glyph, Label, Mark, Paint, Panel, Point, Rect, Stroke, Target, point};

/// In pixels: half the size of a touch target.
const MAX_POINTER_DISTANCE: f64 = 22.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub bounds: Rect,
    /// The base font size, and the unit of layout.
    pub em: f64,
    /// The height at the top that the body excludes.
    pub top_inset: f64,
    /// In drawing order. Labels are drawn after them.
    pub marks: Vec<Mark>,
    pub labels: Vec<Label>,
    pub targets: Vec<Target>,
    /// The panel on which a lesson marks a guess.
    pub main_panel: Option<Panel>,
}

impl Figure {
    pub fn new(width: f64, height: f64) -> Figure {
        let (width, height) = (width.max(160.0), height.max(160.0));
        // A wide, short figure has its panels side by side, which allows larger text.
        let line_count = if width > 1.9 * height { 24.0 } else { 37.0 };
        Figure {
            bounds: Rect { left: 0.0, top: 0.0, right: width, bottom: height },
            em: (width / 54.0).min(height / line_count).clamp(font_size::MIN_BASE, font_size::MAX_BASE),
            top_inset: 0.0,
            marks: Vec::new(),
            labels: Vec::new(),
            targets: Vec::new(),
            main_panel: None,
        }
    }

    /// The area inside the margins.
    pub fn body(&self) -> Rect {
        let side = if self.is_narrow() { spacing::NARROW_MARGIN_X } else { spacing::MARGIN_X } * self.em;
        self.bounds.inset(side, self.top_inset + spacing::MARGIN_TOP * self.em, side, spacing::MARGIN_BOTTOM * self.em)
    }

    /// Whether panels must be stacked vertically, as on a phone.
    pub fn is_narrow(&self) -> bool {
        self.bounds.width() < 40.0 * self.em
    }

    /// Whether panels must be side by side, as in a slide.
    pub fn is_short(&self) -> bool {
        !self.is_narrow() && self.bounds.height() < 30.0 * self.em
    }

    /// Splits the body into two columns, or into two rows if the figure is narrow.
    pub fn split_body(&self, weights: [f64; 2]) -> [Rect; 2] {
        match self.is_narrow() {
            true => self.body().split_rows(weights, spacing::ROW_GAP * self.em),
            false => self.body().split_columns(weights, spacing::COLUMN_GAP * self.em),
        }
    }

    pub fn add_dot(&mut self, center: Point, radius: f64, glyph: Glyph, paint: impl Into<Paint>) {
        self.marks.push(Mark::Dot { center, radius, glyph, paint: paint.into(), is_hollow: false });
    }

    pub fn add_hollow_dot(&mut self, center: Point, radius: f64, glyph: Glyph, paint: impl Into<Paint>) {
        self.marks.push(Mark::Dot { center, radius, glyph, paint: paint.into(), is_hollow: true });
    }

    pub fn add_bar(&mut self, rect: Rect, paint: impl Into<Paint>) {
        self.marks.push(Mark::Bar { rect, paint: paint.into() });
    }

    pub fn add_area(&mut self, outline: Vec<Point>, paint: Paint) {
        self.marks.push(Mark::Area { outline, paint });
    }

    pub fn add_line(&mut self, path: &[Point], stroke: Stroke) {
        self.marks.push(Mark::Line { path: path.to_vec(), stroke });
    }

    pub fn add_target(&mut self, rect: Rect, setting: &'static str, action: Action) {
        self.targets.push(Target { rect, setting, action });
    }

    /// A label of the base size that has no position yet.
    pub fn create_label(&self, text: &str, role: ColorRole) -> Label {
        Label::new(text, role, self.em)
    }

    pub fn create_small_label(&self, text: &str, role: ColorRole) -> Label {
        Label::new(text, role, (font_size::SMALL * self.em).max(font_size::MIN_SMALL))
    }

    /// Adds `label` at `anchor`, unless it would overlap an earlier label.
    pub fn add_label(&mut self, label: Label, anchor: Point, align: Align) {
        self.place_label(label, &[(anchor, align)]);
    }

    /// Adds `label` at the first of `candidates` where it overlaps no earlier label. Omits it if there is none.
    pub fn place_label(&mut self, label: Label, candidates: &[(Point, Align)]) {
        let bounds = self.bounds.inset(2.0, 0.0, 2.0, 0.0);
        let label = label.with_max_width(bounds.width());
        let gap = -0.3 * label.size;
        let is_free = |rect: Rect| !self.labels.iter().any(|other| other.rect.overlaps(rect.inset(gap, 0.0, gap, 0.0)));
        let mut rects = candidates.iter().map(|&(anchor, align)| (label.compute_rect(anchor, align, bounds), align));
        if let Some((rect, align)) = rects.find(|&(rect, _)| is_free(rect)) {
            self.labels.push(Label { rect, align, ..label });
        }
    }

    /// Adds `label` to the right of `anchor`, or else to its left, or else on a line below.
    pub fn place_label_beside(&mut self, label: Label, anchor: Point) {
        let (gap, line_height, width) = (spacing::LABEL_GAP * self.em, 1.2 * label.size, label.width() + self.em);
        let candidates = [0.0, line_height, 2.0 * line_height]
            .map(|dy| [(anchor.offset(gap, dy), Align::Left), (anchor.offset(-gap, dy), Align::Right)]);
        let fits = |&(_, align): &(Point, Align)| {
            if align == Align::Left { anchor.x + width < self.bounds.right } else { anchor.x > width }
        };
        let candidates: Vec<_> =
            candidates.into_iter().flatten().filter(fits).chain([(anchor, Align::Center)]).collect();
        self.place_label(label, &candidates);
    }

    /// Adds `text` on a dot, scaled to fit. Returns false, and omits it, if it would be illegible.
    pub fn add_dot_label(&mut self, text: &str, role: ColorRole, center: Point, radius: f64) -> bool {
        let label = self.create_label(text, role).bold();
        let factor = (1.45 * radius / label.width()).min(1.0);
        let label = label.scaled(factor);
        let is_legible = label.size >= font_size::MIN_LEGIBLE;
        if is_legible {
            let rect = label.compute_rect(center, Align::Center, self.bounds);
            self.labels.push(Label { rect, align: Align::Center, ..label });
        }
        is_legible
    }

    /// Adds `title` at the top of `rect`, with `subtitle` if that fits. Returns the area below.
    pub fn add_heading(&mut self, rect: Rect, role: ColorRole, title: &str, subtitle: &str) -> Rect {
        let y = rect.top + 0.6 * self.em;
        let title = self.create_label(title, role).bold().with_max_width(rect.width());
        let subtitle_x = rect.left + title.width() + 0.6 * self.em;
        self.add_label(title, point(rect.left, y), Align::Left);
        let subtitle = self.create_small_label(subtitle, ColorRole::Muted);
        if !subtitle.text.is_empty() && subtitle_x + subtitle.width() <= rect.right {
            self.add_label(subtitle, point(subtitle_x, y + 0.04 * self.em), Align::Left);
        }
        rect.inset(0.0, spacing::HEADING_HEIGHT * self.em, 0.0, 0.0)
    }

    /// Adds `text` at the center of an empty panel.
    pub fn add_placeholder(&mut self, rect: Rect, text: &str) {
        let label = self.create_label(text, ColorRole::Muted).with_max_width(rect.width()).with_background();
        self.add_label(label, rect.point_at(0.5, 0.5), Align::Center);
    }

    pub fn has_sketch_target(&self) -> bool {
        self.targets.iter().any(|target| target.action == Action::Sketch)
    }

    /// The target nearest to `pointer`, within `MAX_POINTER_DISTANCE`.
    pub fn find_target(&self, pointer: Point) -> Option<Target> {
        let distances = self.targets.iter().map(|target| (target.rect.distance(pointer), *target));
        let nearby = distances.filter(|(distance, _)| *distance <= MAX_POINTER_DISTANCE);
        nearby.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, target)| target)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_stay_in_bounds_and_do_not_overlap() {
        let mut figure = Figure::new(360.0, 400.0);
        for text in [&"long ".repeat(50), "second"] {
            figure.add_label(figure.create_label(text, ColorRole::Text), point(360.0, 0.0), Align::Left);
        }
        let [Label { rect, .. }] = figure.labels[..] else { panic!("expected one label: {:?}", figure.labels) };
        assert!(rect.left >= 0.0 && rect.right <= 360.0 && rect.top >= 0.0);
    }
}
