use super::CopiesView;
use crate::plots::{RenderContext, SamplePlot};
use crate::report::NumberFormat;
use crate::views::Draw;
use castnet_figure::theme::spacing;
use castnet_figure::{ColorRole, Figure, Glyph, Mark, Rect, point};

impl Draw for CopiesView {
    fn draw(&self, format: &NumberFormat, RenderContext { figure, .. }: &mut RenderContext) {
        let (observed, terms, em) = (&self.observed, self.observed.spec.terms(), figure.em);
        let [top, bottom] = figure.body().split_rows([1.0, 1.7], spacing::ROW_GAP * em);
        let title =
            format!("Sample: {} = {}", terms.estimate_symbol(), format.format_with_unit(observed.sample.estimate()));
        let rect = figure.add_heading(top, ColorRole::Sample, &title, &terms.format_individuals(observed.n()));
        let sample = SamplePlot::from_observed(figure, rect, &self.axes, observed, true);
        let first_mark = figure.marks.len();
        sample.draw(figure);
        let (marks, original) = (
            figure.marks[first_mark..].to_vec(),
            Rect { bottom: sample.last_row().rect.bottom, ..sample.rows[0].rect },
        );

        let area =
            figure.add_heading(bottom, ColorRole::Truth, "Stand-in population", "the same sample, copied without end");
        let (column_count, row_count) = if observed.n() > 100 || figure.is_narrow() { (3, 4) } else { (4, 5) };
        for index in 0..column_count * row_count {
            let row = area.get_row(index / column_count, row_count);
            let center = row.point_at(((index % column_count) as f64 + 0.5) / column_count as f64, 0.5);
            let cell = Rect::from_center(center, row.width() / column_count as f64 - 0.5 * em, row.height() - 0.5 * em);
            draw_copy(figure, &marks, original, cell, 1.0 - 0.75 * index as f64 / (column_count * row_count) as f64);
        }
    }
}

/// Draws the dots and bars of `marks`, scaled from `original` to `cell`.
fn draw_copy(figure: &mut Figure, marks: &[Mark], original: Rect, cell: Rect, opacity: f64) {
    let (x_scale, y_scale) = (cell.width() / original.width(), cell.height() / original.height());
    let transform =
        |x: f64, y: f64| point(cell.left + (x - original.left) * x_scale, cell.top + (y - original.top) * y_scale);
    figure.add_bar(cell, ColorRole::Truth.with_opacity(0.08 * opacity));
    for mark in marks {
        match *mark {
            Mark::Dot { center, radius, paint, .. } => {
                let role = if paint.role == ColorRole::Faint { ColorRole::Faint } else { ColorRole::Truth };
                let radius = (radius * x_scale.midpoint(y_scale)).max(1.0);
                figure.add_dot(transform(center.x, center.y), radius, Glyph::Dot, role.with_opacity(opacity));
            }
            Mark::Bar { rect, paint } => {
                let (from, to) = (transform(rect.left, rect.top), transform(rect.right, rect.bottom));
                let rect = Rect { left: from.x, top: from.y, right: to.x, bottom: to.y };
                figure.add_bar(rect, ColorRole::Truth.with_opacity(opacity * paint.opacity));
            }
            _ => {}
        }
    }
}
