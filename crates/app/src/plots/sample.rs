//! One sample or resample: its individuals and their statistic.

use super::animation::compute_progress;
use super::annotations::{draw_overflow_counts, draw_regression_line};
use super::data_axes::subsample;
use super::dot_layout::{DotLayout, MAX_SWARM_SIZE, Position};
use crate::analysis::ObservedSample;
use crate::plots::{DataAxes, ease};
use crate::simulation::Phase;
use castnet_figure::number::{format_count, format_significant};
use castnet_figure::{Align, Bins, ColorRole, Figure, Glyph, Panel, Point, Rect, Span, Stroke, point};
use castnet_stats::{DataShape, Stat};

pub struct SamplePlot<'a> {
    axes: &'a DataAxes,
    columns: [&'a [f64]; 2],
    role: ColorRole,
    pub rows: Vec<Panel>,
    pub(super) layout: DotLayout,
}

impl<'a> SamplePlot<'a> {
    /// Draws the axes and lays out the dots, sized so that samples like `reference` fit too.
    pub(super) fn new(
        figure: &mut Figure,
        rect: Rect,
        axes: &'a DataAxes,
        [columns, reference]: [[&'a [f64]; 2]; 2],
        role: ColorRole,
        has_ticks: bool,
    ) -> SamplePlot<'a> {
        let shape = axes.spec.source.shape;
        let format_caption = |values: &[f64]| match values.len() {
            n if n == 0 || !shape.has_groups() => String::new(),
            n if shape.is_binary() => {
                format!("{} of {}", format_count(values.iter().sum::<f64>() as usize), format_count(n))
            }
            n => format!("n = {}", format_count(n)),
        };
        let rows = axes.draw(figure, rect, has_ticks, columns.map(format_caption));
        SamplePlot { axes, columns, role, layout: DotLayout::new(figure.em, axes, &rows, columns, reference), rows }
    }

    /// Draws the axes and lays out the dots.
    pub fn from_observed(
        figure: &mut Figure,
        rect: Rect,
        axes: &'a DataAxes,
        observed: &'a ObservedSample,
        has_ticks: bool,
    ) -> SamplePlot<'a> {
        SamplePlot::new(figure, rect, axes, [observed.columns(); 2], ColorRole::Sample, has_ticks)
    }

    pub fn last_row(&self) -> Panel {
        self.rows[self.rows.len() - 1]
    }

    /// The row of the individual at `index`, and its x and y.
    pub(super) fn get_values(&self, index: usize) -> (usize, [f64; 2]) {
        let [x, y] = self.columns;
        match x.get(index) {
            Some(&value) => (0, [value, y.get(index).copied().unwrap_or(value)]),
            None => (1, [y[index - x.len()]; 2]),
        }
    }

    fn get_role(&self, index: usize) -> ColorRole {
        let source = &self.axes.spec.source;
        let is_failure = source.shape.is_binary() && self.get_values(index).1[0] == 0.0;
        if is_failure { ColorRole::Faint } else { source.success_color.unwrap_or(self.role) }
    }

    fn draw_individual(&self, figure: &mut Figure, index: usize, position: Position, opacity: f64, is_hollow: bool) {
        let (source, role, radius) = (&self.axes.spec.source, self.get_role(index), self.layout.radius);
        let is_labeled = source.glyph == Glyph::Ball && !source.shape.is_binary();
        let glyph = if is_labeled { Glyph::Dot } else { source.glyph };
        position.draw(figure, radius, glyph, role.with_opacity(opacity), is_hollow);
        if is_labeled && opacity == 1.0 {
            let text = format_significant(self.get_values(index).1[0], 4);
            figure.add_dot_label(&text, if is_hollow { role } else { ColorRole::Background }, position.0, radius);
        }
    }

    /// Draws nothing if `text` would be illegible.
    pub(super) fn draw_badge(&self, figure: &mut Figure, text: &str, index: usize, position: Position) {
        let (glyph, role) = (self.axes.spec.source.glyph, self.get_role(index));
        let center = position.0.offset(0.0, if glyph == Glyph::Person { 0.5 * self.layout.radius } else { 0.0 });
        let radius = (if glyph == Glyph::Almond { 0.72 } else { 1.1 } * self.layout.radius).min(0.6 * figure.em);
        if figure.add_dot_label(text, ColorRole::Background, center, 1.1 * radius) {
            figure.add_dot(center, radius, Glyph::Dot, if role == ColorRole::Faint { ColorRole::Muted } else { role });
        }
    }

    pub fn draw(&self, figure: &mut Figure) {
        self.draw_with_hollow(figure, &|_| false);
    }

    pub(super) fn draw_with_hollow(&self, figure: &mut Figure, is_hollow: &dyn Fn(usize) -> bool) {
        self.draw_summary(figure, 1.0);
        // The line would obscure the labels of a few large individuals.
        let is_statistic_behind = (1..=MAX_SWARM_SIZE).contains(&self.layout.positions.len());
        if is_statistic_behind {
            self.draw_statistic(figure);
        }
        for (index, position) in self.layout.iter() {
            self.draw_individual(figure, index, position, 1.0, is_hollow(index));
        }
        if !is_statistic_behind {
            self.draw_statistic(figure);
        }
    }

    /// `get_origin` gives an individual's index in the order drawn, and the position that it moves from.
    pub(super) fn draw_phase(
        &self,
        figure: &mut Figure,
        phase: Option<Phase>,
        get_origin: &dyn Fn(usize) -> (usize, Option<Position>),
    ) {
        match phase {
            Some(Phase::Select(t)) => {
                self.draw_summary(figure, t);
                for (index, position) in self.layout.iter() {
                    let (draw_index, origin) = get_origin(index);
                    let progress = compute_progress(draw_index, self.layout.positions.len(), t);
                    if progress > 0.0 {
                        let position = origin.unwrap_or(position).lerp(position, ease(progress));
                        self.draw_individual(figure, index, position, 1.0, false);
                    }
                }
            }
            Some(Phase::Reduce(t)) => {
                self.draw_summary(figure, 1.0);
                let center = self.locate_statistic();
                for (index, position) in self.layout.iter() {
                    self.draw_individual(figure, index, position, 0.25, false);
                    let position = position.lerp(center.into(), ease(t));
                    self.draw_individual(figure, index, position, 0.99 - 0.9 * t * t, false);
                }
                figure.add_dot(center, 0.45 * figure.em * t, Glyph::Dot, self.role);
            }
            _ => self.draw(figure),
        }
    }

    /// In the append phase, draws the statistic on its way to `to`: its center and radius in the distribution.
    pub fn draw_falling_dot(&self, figure: &mut Figure, to: Option<(Point, f64)>, phase: Option<Phase>) {
        if let (Some((to, radius)), Some(Phase::Append(t))) = (to, phase) {
            let from = self.locate_statistic();
            let center = point(from.lerp(to, ease(t)).x, from.lerp(to, t * t).y);
            figure.add_dot(center, 0.45 * figure.em * (1.0 - t) + radius * t, Glyph::Dot, self.role);
        }
    }

    /// What the dots do not show: the count outside the axes, and the bars of a large sample, grown to `progress`.
    fn draw_summary(&self, figure: &mut Figure, progress: f64) {
        let (shape, bins) = (self.axes.spec.source.shape, self.axes.create_bins(figure));
        if shape == DataShape::Pairs {
            let [x, y] = self.columns;
            let count = x.iter().zip(y).filter(|&(&x, &y)| !Position::is_pair_visible(&self.rows, x, y)).count();
            if count > 0 && progress == 1.0 {
                let label =
                    figure.create_small_label(&format!("{} off the axes", format_count(count)), ColorRole::Muted);
                let anchor = self.rows[0].rect.point_at(1.0, 0.0).offset(0.0, 0.6 * figure.em);
                figure.add_label(label.with_background(), anchor, Align::Right);
            }
            return;
        }
        for (&row, values) in self.rows.iter().zip(self.columns) {
            if !shape.is_binary() && progress == 1.0 {
                let outside = values.iter().filter(|&&value| bins.find_bin(value).is_none());
                let (below, above): (Vec<f64>, Vec<f64>) = outside.partition(|&&value| value < row.x.domain.lerp(0.5));
                draw_overflow_counts(figure, row, below.len(), above.len());
            }
            if self.layout.positions.is_empty() && !values.is_empty() {
                self.draw_bars(figure, row, bins, values, progress);
            }
        }
    }

    fn draw_bars(&self, figure: &mut Figure, row: Panel, bins: Bins, values: &[f64], progress: f64) {
        let source = &self.axes.spec.source;
        if source.shape.is_binary() {
            let strip = row.inset(row.rect.height() * (1.0 - 0.6 * progress), 0.0);
            strip.draw_band(figure, 0.0, 1.0, ColorRole::Faint.with_opacity(0.6));
            strip.draw_band(figure, 0.0, Stat::Mean.of(values, &[]), source.success_color.unwrap_or(self.role).into());
            return;
        }
        let counts = bins.count_values(&subsample(values));
        let row = row.with_y(Span::new(0.0, 1.05 * counts.iter().copied().max().unwrap_or(1) as f64));
        for (bin, &count) in counts.iter().enumerate() {
            bins.draw_bar(figure, row, bin, progress * count as f64, self.role.with_opacity(0.75));
        }
    }

    /// The value that is marked for each column.
    fn compute_centers(&self) -> Vec<f64> {
        let stat = match self.axes.spec.stat {
            Stat::DiffMedians => Stat::Median,
            stat if stat.descriptor().is_location => stat,
            _ => Stat::Mean,
        };
        let columns = self.columns.iter().take(if self.axes.is_scatter() { 2 } else { self.rows.len() });
        columns.map(|values| if values.is_empty() { f64::NAN } else { stat.of(&subsample(values), &[]) }).collect()
    }

    /// The point to which the individuals converge in the reduce phase.
    pub fn locate_statistic(&self) -> Point {
        match (&self.rows[..], &self.compute_centers()[..]) {
            ([panel], &[x, y]) => panel.to_point(x, y),
            ([first, second], &[x, y]) => first.bottom_at(x).lerp(second.top_at(y), 0.5),
            (rows, centers) => rows[0].to_point(centers[0], 0.4),
        }
    }

    fn draw_statistic(&self, figure: &mut Figure) {
        let (stroke, centers) = (Stroke::new(ColorRole::Text, 1.0), self.compute_centers());
        if centers.iter().any(|center| center.is_nan()) {
            return;
        }
        if self.axes.is_scatter() {
            return draw_regression_line(figure, self.rows[0], self.columns, stroke);
        }
        for (row, &center) in self.rows.iter().zip(&centers) {
            row.draw_vline(figure, center, stroke);
        }
        match (self.axes.spec.stat, &self.rows[..]) {
            (Stat::Sd | Stat::Variance, [row]) => {
                let (mean, sd, em) = (centers[0], Stat::Sd.of(&subsample(self.columns[0]), &[]), figure.em);
                row.draw_interval(
                    figure,
                    row.rect.top + 0.2 * em,
                    [mean - sd, mean, mean + sd],
                    ColorRole::Text,
                    0.12 * em,
                );
            }
            (_, [first, second]) => {
                let y = (first.rect.bottom + second.rect.top) / 2.0;
                let ends = [centers[0], centers[1]].map(|center| point(first.x.to_pixel(center), y));
                figure.add_line(&ends, Stroke::new(ColorRole::Text, 2.2));
            }
            _ => {}
        }
    }
}
