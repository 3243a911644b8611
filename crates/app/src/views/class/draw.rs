use super::compute::{Model, Seat};
use super::{JoinView, TeacherView};
use crate::plots::{RenderContext, draw_bounds, draw_statistic_axis, draw_truth_line, format_truth};
use crate::report::format_level;
use crate::views::Draw;
use castnet_figure::number::format_count;
use castnet_figure::{Align, ColorRole, Figure, Label, Panel, Rect, point};

impl Draw for TeacherView {
    fn draw(&self, model: &Model, RenderContext { figure, domain }: &mut RenderContext) {
        let (terms, truth, em) = (self.sampling.spec.terms(), self.sampling.truth(), figure.em);
        let title = format!("One {} interval for each seat", format_level(self.level));
        let subtitle = format!("{} of {}", model.seats.len(), self.seat_count);
        let body = figure.add_heading(figure.body(), ColorRole::Interval, &title, &subtitle);
        let column_count = self.seat_count.div_ceil(50).min(if figure.is_narrow() { 2 } else { 5 });
        let row_count = self.seat_count.div_ceil(column_count);
        for column in 0..column_count {
            let left = body.point_at(column as f64 / column_count as f64, 0.0).x;
            let rect =
                Rect { left: left + 2.0 * em, right: left + body.width() / column_count as f64 - 0.5 * em, ..body };
            let panel = draw_statistic_axis(figure, rect, *domain, terms);
            let mut seats: Vec<&Seat> = model.seats.iter().skip(column * row_count).take(row_count).collect();
            // Where not every number fits, those of the misses are placed first.
            seats.sort_by_key(|seat| !seat.is_miss);
            for seat in seats {
                draw_seat(figure, panel.inset(1.3 * em, 0.2 * em), row_count, seat);
            }
            if self.is_revealed {
                draw_truth_line(figure, panel, truth, &format_truth(terms, truth, &model.format));
            }
            figure.main_panel = Some(panel);
        }
    }
}

fn draw_seat(figure: &mut Figure, panel: Panel, row_count: usize, seat: &Seat) {
    let row = panel.rect.get_row((seat.number - 1) % row_count, row_count);
    let (y, thickness) = (row.point_at(0.0, 0.5).y, (0.3 * row.height()).clamp(1.1, 0.28 * figure.em));
    let [role, label_role] = if seat.is_miss { [ColorRole::Miss; 2] } else { [ColorRole::Interval, ColorRole::Muted] };
    draw_bounds(figure, panel, y, seat.bounds, role.into(), thickness);
    let label = Label { is_bold: seat.is_miss, ..figure.create_small_label(&format_count(seat.number), label_role) };
    let factor = (0.88 * row.height() / label.size).clamp(0.8, 1.0);
    figure.add_label(label.scaled(factor), point(row.left - 0.4 * figure.em, y), Align::Right);
}

impl Draw for JoinView {
    fn draw(&self, (): &(), RenderContext { figure, .. }: &mut RenderContext) {
        let rect = figure.add_heading(figure.body(), ColorRole::Truth, "The population", "");
        self.population.draw(figure, rect, true, false);
    }
}
