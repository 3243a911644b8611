//! A panel's axes: their layout, ticks and titles.

use crate::theme::spacing;
use crate::{Align, ColorRole, Figure, Panel, Rect, Scale, Span, Stroke, point};

impl Panel {
    /// Draws an x-axis at the bottom of `rect`. Returns the panel above it.
    pub fn draw_with_x_axis(figure: &mut Figure, rect: Rect, x: Span, title: &str) -> Panel {
        let height = if title.is_empty() { spacing::AXIS_HEIGHT } else { spacing::TITLED_AXIS_HEIGHT };
        let panel = Panel::new(rect.inset(0.0, 0.0, 0.0, height * figure.em), x);
        panel.draw_x_axis(figure, title);
        panel
    }

    /// A panel in `rect` with margins for [`Panel::draw_axes`].
    pub fn with_axis_margins(figure: &Figure, rect: Rect, x: Span, y: Span) -> Panel {
        let em = figure.em;
        let label_width = measure_tick_labels(figure, Scale::new(y, 0.0, rect.height()), spacing::Y_TICK_GAP * em);
        let left = label_width.max(1.4 * em) + 1.1 * em;
        Panel::new(rect.inset(left, 0.4 * em, 0.0, spacing::TITLED_AXIS_HEIGHT * em), x).with_y(y)
    }

    pub fn draw_axes(self, figure: &mut Figure, x_title: &str, y_suffix: &str) {
        self.draw_y_axis(figure, y_suffix);
        self.draw_x_axis(figure, x_title);
    }

    pub fn draw_x_axis(self, figure: &mut Figure, title: &str) {
        let em = figure.em;
        let label_width = measure_tick_labels(figure, self.x, 4.0 * em);
        self.draw_baseline(figure);
        for (value, text) in self.x.compute_ticks((label_width + 1.2 * em).max(3.4 * em)) {
            let base = self.bottom_at(value);
            figure.add_line(&[base, base.offset(0.0, 0.3 * em)], Stroke::new(ColorRole::Faint, 0.6));
            let label = figure.create_small_label(&text, ColorRole::Muted);
            figure.add_label(label, base.offset(0.0, spacing::TICK_LABEL_OFFSET * em), Align::Center);
        }
        if !title.is_empty() {
            let title = figure.create_small_label(title, ColorRole::Text).with_max_width(self.rect.width());
            figure.add_label(title, self.rect.point_at(0.5, 1.0).offset(0.0, 2.1 * em), Align::Center);
        }
    }

    /// Grid lines, with `suffix` after each tick label. The panel's heading serves as the title.
    pub fn draw_y_axis(self, figure: &mut Figure, suffix: &str) {
        for (value, text) in self.y.compute_ticks(spacing::Y_TICK_GAP * figure.em) {
            self.draw_hline(figure, value, Stroke::new(ColorRole::Faint.with_opacity(0.3), 0.4));
            let anchor = point(self.rect.left - spacing::LABEL_GAP * figure.em, self.y.to_pixel(value));
            figure.add_label(figure.create_small_label(&(text + suffix), ColorRole::Muted), anchor, Align::Right);
        }
    }
}

/// The width of the widest tick label.
fn measure_tick_labels(figure: &Figure, scale: Scale, min_gap: f64) -> f64 {
    let ticks = scale.compute_ticks(min_gap);
    ticks.iter().map(|(_, text)| figure.create_small_label(text, ColorRole::Muted).width()).fold(0.0, f64::max)
}
