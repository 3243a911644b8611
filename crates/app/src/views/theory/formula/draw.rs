use super::{FormulaView, Model};
use crate::plots::{IntervalPlot, RenderContext};
use crate::report::{Bounds, format_level};
use crate::views::Draw;
use crate::views::theory::STANDARD_NORMAL;
use crate::views::theory::density_plot::DensityPlot;
use castnet_figure::theme::font_size;
use castnet_figure::{Align, ColorRole, Figure, Panel, Rect, Span, Stroke};

const STEP_COLORS: [ColorRole; 5] =
    [ColorRole::Sample, ColorRole::Text, ColorRole::Text, ColorRole::Text, ColorRole::Interval];

impl Draw for FormulaView {
    fn draw(&self, model: &Model, RenderContext { figure, domain }: &mut RenderContext) {
        let (em, symbol, multiplier) = (figure.em, self.multiplier_symbol(), model.multiplier);
        let [steps, plots] = if figure.is_short() {
            figure.body().split_columns([3.0, 2.0], em)
        } else {
            figure.body().split_rows([1.0, 1.0], 0.5 * em)
        };
        self.draw_steps(figure, steps, model);
        let [top, bottom] = plots.split_rows([2.2, 1.0], 0.3 * em);
        let titles = [&format!("Where {symbol} comes from"), "", ""];
        let plot = DensityPlot::new(figure, top, titles, Span::from_center(0.0, 5.0), STANDARD_NORMAL.density(0.0));
        plot.fill_area(figure, model.distribution, -multiplier, multiplier, ColorRole::Interval.with_opacity(0.3));
        plot.draw_density(figure, model.distribution, Stroke::new(ColorRole::Truth, 1.2));
        let text = format!("{symbol} = {}", model.multiplier_format.format(multiplier));
        plot.panel.draw_labeled_vline(figure, multiplier, Stroke::new(ColorRole::Text, 0.9), &text);
        plot.place_caption(figure, 0.0, &format_level(self.level), ColorRole::Text, 1.0);
        let panel = Panel::draw_with_x_axis(figure, bottom, *domain, "");
        let rows = [("Interval".into(), Bounds::from(&self.interval))];
        IntervalPlot { rows: &rows, emphasized: None, format: &model.bounds_format }.draw(figure, panel);
        figure.main_panel = Some(panel);
    }
}

impl FormulaView {
    /// Each step's name is beside its arithmetic if `rect` is wide, and else above it.
    fn draw_steps(&self, figure: &mut Figure, rect: Rect, model: &Model) {
        let is_wide = rect.width() > 40.0 * figure.em;
        for (index, ([name, arithmetic], role)) in self.format_steps(model).iter().zip(STEP_COLORS).enumerate() {
            let row = rect.get_row(index, STEP_COLORS.len());
            let (name, [name_anchor, anchor], scale) = match is_wide {
                true => (
                    figure.create_label(name, ColorRole::Muted).scaled(font_size::LARGE),
                    [(0.0, 0.5), (0.26, 0.5)],
                    font_size::FORMULA,
                ),
                false => {
                    (figure.create_small_label(name, ColorRole::Muted), [(0.0, 0.2), (0.0, 0.64)], font_size::MEDIUM)
                }
            };
            let [name_anchor, anchor] = [name_anchor, anchor].map(|(x, y)| row.point_at(x, y));
            figure.add_label(name, name_anchor, Align::Left);
            let label = figure.create_label(arithmetic, role).bold().scaled(scale).with_max_width(row.right - anchor.x);
            figure.add_label(label, anchor, Align::Left);
        }
    }
}
