//! A histogram whose column heights the user sets with the pointer.

use crate::settings::Key;
use castnet_figure::{Action, Align, Bins, ColorRole, Figure, Lattice, Panel, Span};

pub fn draw_sketch_pad(figure: &mut Figure, panel: Panel, heights: &[f64]) {
    let (domain, column_count, em) = (panel.x.domain, heights.len() as f64, figure.em);
    let step = domain.width() / column_count;
    let bins = Bins::new(domain, column_count, Lattice { origin: domain.low + step / 2.0, step: Some(step) });
    figure.add_bar(panel.rect, ColorRole::Truth.with_opacity(0.08));
    for (bin, &height) in heights.iter().enumerate() {
        bins.draw_bar(figure, panel.with_y(Span::new(0.0, 9.0)), bin, height, ColorRole::Truth.with_opacity(0.5));
    }
    let hint = figure.create_small_label("Drag here to draw the population", ColorRole::Text).with_background();
    figure.add_label(hint, panel.rect.point_at(1.0, 0.0).offset(-0.4 * em, 0.7 * em), Align::Right);
    figure.add_target(panel.rect, Key::Shape.name(), Action::Sketch);
}
