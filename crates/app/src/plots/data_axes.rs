//! The axes of individuals' values: one row, a row for each group, or a scatter plot.

use crate::analysis::AnalysisSpec;
use crate::report::{capitalize, format_title};
use castnet_figure::{Align, Bins, ColorRole, Figure, Lattice, Panel, Rect, Span};
use castnet_stats::{DataShape, Population, grid};

/// The same for a population, its samples and their resamples, so that they can be compared.
pub struct DataAxes {
    pub spec: AnalysisSpec,
    pub x: Span,
    y: Span,
    /// The values that the data can take.
    pub lattice: Lattice,
}

/// At most 25,000 evenly spaced values, which are enough to show a shape.
pub(super) fn subsample(values: &[f64]) -> Vec<f64> {
    values.iter().copied().step_by(values.len() / 25_000 + 1).collect()
}

impl DataAxes {
    /// The bins of a histogram, unless the figure is narrow.
    pub const BIN_COUNT: f64 = 32.0;

    /// Fitted to the population if there is one, so that they are the same for every sample.
    pub fn new(spec: &AnalysisSpec) -> DataAxes {
        let source = &spec.source;
        let [x, y] = match (&source.population, &source.sample) {
            (None, Some([x, y])) => [x, if y.is_empty() { x } else { y }].map(|column| Extent::from_values(column)),
            _ => Extent::from_population(&source.to_population()),
        };
        let mut axes = DataAxes { spec: spec.clone(), x: x.span, y: y.span.padded(0.06), lattice: x.lattice };
        if !axes.is_scatter() {
            let ([a, b], steps) = ([x.lattice.origin, y.lattice.origin], x.lattice.step.zip(y.lattice.step));
            axes.x = x.span.including(y.span.low).including(y.span.high);
            axes.lattice.step = steps.and_then(|(x_step, y_step)| grid(&[a, a + x_step, b, b + y_step]));
        }
        let is_drawn = matches!(source.population, Some(Population::Drawn { .. }));
        let padding = if is_drawn { 0.0 } else { 0.035 + axes.lattice.step.unwrap_or(0.0) / axes.x.width() / 2.0 };
        axes.x = if source.shape.is_binary() { Span::new(0.0, 1.0) } else { axes.x.padded(padding) };
        axes
    }

    pub fn is_scatter(&self) -> bool {
        self.spec.stat.descriptor().is_association
    }

    pub fn has_two_rows(&self) -> bool {
        let shape = self.spec.source.shape;
        shape.has_groups() || (shape == DataShape::Pairs && !self.is_scatter())
    }

    pub(super) fn create_bins(&self, figure: &Figure) -> Bins {
        Bins::new(self.x, if figure.is_narrow() { 24.0 } else { Self::BIN_COUNT }, self.lattice)
    }

    /// Draws the axes, and returns a panel for each row. `captions` go under the names of two rows.
    pub(super) fn draw(&self, figure: &mut Figure, rect: Rect, has_ticks: bool, captions: [String; 2]) -> Vec<Panel> {
        let (labels, em) = (&self.spec.source.labels, figure.em);
        if self.is_scatter() {
            return vec![self.draw_scatter_axes(figure, rect)];
        }
        let gutter = if self.has_two_rows() { (6.5 * em).min(0.3 * rect.width()) } else { 0.0 };
        let area = rect.inset(gutter, 0.0, 0.0, 0.0);
        let title = match self.spec.source.shape.is_binary() {
            _ if rect.height() < 6.0 * em => String::new(),
            true => format!("Proportion {}", labels.success.clause),
            false => labels.format_variable_title(),
        };
        let panel =
            if has_ticks { Panel::draw_with_x_axis(figure, area, self.x, &title) } else { Panel::new(area, self.x) };
        if !self.has_two_rows() {
            panel.draw_baseline(figure);
            return vec![panel];
        }
        let rows = panel.split_rows([1.0, 1.0], 0.25 * em);
        for (row, (name, caption)) in rows.iter().zip(labels.names.iter().zip(captions)) {
            row.draw_baseline(figure);
            let has_caption = row.rect.height() > 2.0 * em && !caption.is_empty();
            let anchor = row.rect.point_at(0.0, 0.5).offset(-gutter, if has_caption { -0.5 * em } else { 0.0 });
            let name = figure.create_small_label(&capitalize(name), ColorRole::Text).with_max_width(gutter - 0.4 * em);
            figure.add_label(name, anchor, Align::Left);
            if has_caption {
                let caption = figure.create_small_label(&caption, ColorRole::Muted).with_max_width(gutter - 0.4 * em);
                figure.add_label(caption, anchor.offset(0.0, 1.05 * em), Align::Left);
            }
        }
        rows.to_vec()
    }

    fn draw_scatter_axes(&self, figure: &mut Figure, rect: Rect) -> Panel {
        let (labels, em) = (&self.spec.source.labels, figure.em);
        let [x_title, y_title] = [0, 1].map(|i| format_title(&labels.names[i], labels.units[i]));
        let panel = Panel::with_axis_margins(figure, rect.inset(0.0, 0.9 * em, 0.0, 0.0), self.x, self.y);
        let y_title = figure.create_small_label(&y_title, ColorRole::Text).with_max_width(rect.width());
        figure.add_label(y_title, rect.point_at(0.0, 0.0).offset(0.0, 0.3 * em), Align::Left);
        panel.draw_axes(figure, &x_title, "");
        panel
    }
}

#[derive(Clone, Copy)]
struct Extent {
    span: Span,
    lattice: Lattice,
}

impl Extent {
    fn from_values(values: &[f64]) -> Extent {
        let lattice = Lattice { origin: values[0], step: grid(&subsample(values)) };
        Extent { span: Span::from_values(values.iter().copied()), lattice }
    }

    fn from_span(span: Span) -> Extent {
        Extent { span, lattice: Lattice { origin: 0.0, step: None } }
    }

    /// Of x and of y.
    fn from_population(population: &Population) -> [Extent; 2] {
        let mut extent = match population {
            Population::Two(x, y) => return [x, y].map(|group| Extent::from_population(group)[0]),
            Population::Pairs(x, y) => return [x, y].map(|values| Extent::from_values(values)),
            &Population::Bivariate { mean_x, sd_x, mean_y, sd_y, .. } => {
                return [Span::from_center(mean_x, 3.2 * sd_x), Span::from_center(mean_y, 3.2 * sd_y)]
                    .map(Extent::from_span);
            }
            &Population::Drawn { min, max, .. } => return [Extent::from_span(Span::new(min, max)); 2],
            Population::Values(values) | Population::Finite(values) => Extent::from_values(values),
            Population::TwoDice => Extent::from_values(&[2.0, 3.0, 12.0]),
            _ => Extent::from_span(Span::new(population.quantile(0.0005), population.quantile(0.9995))),
        };
        // A long tail would compress the rest of the distribution.
        let [lower, median, upper] = [0.25, 0.5, 0.75].map(|p| population.quantile(p));
        let limits = Span::from_center(median, 5.5 * (upper - lower));
        extent.span = Span::new(limits.clamp(extent.span.low), limits.clamp(extent.span.high));
        [extent; 2]
    }
}
