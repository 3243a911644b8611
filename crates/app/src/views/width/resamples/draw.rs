use super::report::{format_reps, format_size};
use super::{Bundle, DEFAULT_REPS, Model, REPETITION_COUNT, ResamplesView};
use crate::plots::{RenderContext, draw_bounds, draw_statistic_axis};
use crate::report::NumberFormat;
use crate::views::Draw;
use castnet_figure::{Align, ColorRole, Figure, Label, Panel, Rect, point};

impl Draw for ResamplesView {
    fn draw(&self, model: &Model, RenderContext { figure, domain }: &mut RenderContext) {
        type FormatCount = fn(usize) -> String;
        let sides: [(_, _, _, _, FormatCount); 2] = [
            (ColorRole::Sample, "More data", format_reps(DEFAULT_REPS), &model.by_size, format_size),
            (ColorRole::Resample, "More resamples", format_size(self.observed.n()), &model.by_reps, format_reps),
        ];
        for (rect, (role, title, constant, bundles, format_name)) in
            figure.split_body([1.0, 1.0]).into_iter().zip(sides)
        {
            let rect = figure.add_heading(rect, role, title, &format!("always {constant}"));
            let panel = draw_statistic_axis(figure, rect, *domain, self.observed.spec.terms());
            for (index, bundle) in bundles.iter().enumerate() {
                let name = figure.create_label(&format_name(bundle.count), role).bold();
                draw_bundle(figure, panel, panel.rect.get_row(index, bundles.len()), bundle, name, &model.format);
            }
        }
    }
}

fn draw_bundle(figure: &mut Figure, panel: Panel, rect: Rect, bundle: &Bundle, name: Label, format: &NumberFormat) {
    let Some(width) = bundle.compute_mean_width() else { return };
    let (rows, y) = (rect.inset(0.0, 1.3 * figure.em, 0.0, 0.15 * rect.height()), rect.top + 0.7 * figure.em);
    for (index, &bounds) in bundle.intervals.iter().enumerate() {
        let row = rows.get_row(index, REPETITION_COUNT);
        let thickness = (0.4 * row.height()).clamp(1.0, 0.2 * figure.em);
        draw_bounds(figure, panel, row.point_at(0.0, 0.5).y, bounds, ColorRole::Interval.with_opacity(0.85), thickness);
    }
    figure.add_label(name, point(rect.left, y), Align::Left);
    let label = figure.create_small_label(&format!("width {}", format.format_with_unit(width)), ColorRole::Interval);
    figure.add_label(label, point(rect.right, y), Align::Right);
}
