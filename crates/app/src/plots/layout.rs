//! Panel arrangements that several views use.

use crate::plots::DataAxes;
use crate::report::{Terms, format_title};
use castnet_figure::{ColorRole, Figure, Panel, Rect, Span};

/// Draws an axis for the statistic at the bottom of `rect`. Returns the panel above it.
pub fn draw_statistic_axis(figure: &mut Figure, rect: Rect, domain: Span, terms: Terms) -> Panel {
    let title = terms.format_axis_title();
    let fits = figure.create_small_label(&title, ColorRole::Text).width() <= rect.width();
    let title = if fits { title } else { format_title(&terms.format_statistic(), &terms.format_unit()) };
    Panel::draw_with_x_axis(figure, rect, domain, &title)
}

/// Shows that the panel `below` magnifies a part of the axis `above`.
pub fn draw_zoom_indicator(figure: &mut Figure, above: Panel, below: Panel) {
    let Span { low, high } = below.x.domain;
    if high - low < 0.7 * above.x.domain.width() && below.rect.top > above.rect.bottom {
        let outline = vec![above.bottom_at(low), above.bottom_at(high), below.top_at(high), below.top_at(low)];
        figure.add_area(outline, ColorRole::Faint.with_opacity(0.13));
    }
}

/// Splits the body for two data plots and a distribution, by their weights. A panel of weight 0 is omitted.
pub fn split_three_panels(figure: &Figure, axes: &DataAxes, [first, second, main]: [f64; 3]) -> [Rect; 3] {
    let gap = 0.5 * figure.em;
    let second_with_axis = if second > 0.0 { second + 0.35 } else { 0.0 };
    if main == 0.0 || first + second == 0.0 || !(figure.is_short() || axes.is_scatter()) {
        let factor = if axes.has_two_rows() { 1.1 } else { 1.0 };
        return figure.body().split_rows([first * factor, second_with_axis * factor, main], gap);
    }
    let [data, main] = figure.split_body([2.0, 3.0]);
    let [first, second] = match figure.is_narrow() {
        true => data.split_columns([first, second], gap),
        false => data.split_rows([first, second_with_axis], gap),
    };
    [first, second, main]
}
