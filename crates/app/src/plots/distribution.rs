//! A distribution of statistics: a dot plot while they are few, and then a histogram.

use super::annotations::draw_overflow_counts;
use crate::settings::Key;
use castnet_figure::{
    Action, Align, Bins, ColorRole, Figure, Glyph, Lattice, Paint, Panel, Point, Rect, Span, Stack, StackSpec, Stroke,
};
use castnet_stats::{Distribution, Exact, Replicates};
use std::ops::Range;

/// Dots are sized for the next of these counts, so that they seldom change size during playback.
const DOT_COUNTS: [usize; 4] = [50, 250, 1000, 2000];
/// How many values to search for the one that a click on a bar selects.
const MAX_SELECTABLE_COUNT: usize = 20_000;

pub struct DistributionPlot<'a> {
    /// In the order drawn, beyond the playhead too.
    pub values: &'a [f64],
    /// The values of another plot whose dots should have the same size.
    pub peer_values: &'a [f64],
    /// `values` up to the playhead.
    pub shown: &'a Replicates,
    pub lattice: Lattice,
    pub role: ColorRole,
    /// Values outside it are the tails, and are drawn faint.
    pub interval: Option<Span>,
    /// The number of the value to highlight, from 1; `None` if the plot has no pointer targets.
    pub selected: Option<usize>,
    /// With its label.
    pub overlay: Option<(Overlay<'a>, &'a str)>,
}

/// The limit of the distribution for infinitely many values.
pub enum Overlay<'a> {
    Normal(Distribution),
    Exact(&'a Exact),
}

impl<'a> DistributionPlot<'a> {
    pub fn new(values: &'a [f64], shown: &'a Replicates, lattice: Lattice, role: ColorRole) -> Self {
        Self { values, peer_values: &[], shown, lattice, role, interval: None, selected: None, overlay: None }
    }

    /// Returns the center and radius of the next value's dot.
    pub fn draw(&self, figure: &mut Figure, panel: Panel) -> Option<(Point, f64)> {
        let (count, area) = (self.shown.count(), panel.inset(1.1 * figure.em, 0.0));
        let bar_count = 1.5 * (panel.rect.width() / figure.em).clamp(34.0, 60.0);
        let bar_bins = Bins::new(panel.x.domain, bar_count, self.lattice);
        let capacity = DOT_COUNTS.into_iter().find(|&capacity| count <= capacity);
        let stack = capacity.and_then(|capacity| self.fit_stack(figure, area, capacity));
        let bins = stack.map_or(bar_bins, |stack| stack.bins);
        let ranks = bins.rank_edges(self.shown.sorted());
        let fractions =
            self.overlay.as_ref().map(|(overlay, _)| overlay.compute_fractions(bar_bins)).unwrap_or_default();

        let (scaled, next_dot) = match stack {
            Some(stack) => (stack.panel, self.draw_dots(figure, stack)),
            None => {
                let heights = ranks.windows(2).map(|pair| (pair[1] - pair[0]) as f64);
                let scaled = area.with_y(Span::new(0.0, heights.fold(find_max(&fractions) * count as f64, f64::max)));
                (scaled, self.draw_bars(figure, scaled, bins, &ranks))
            }
        };
        if count >= 100 {
            let max_fraction = scaled.y.domain.high / count as f64 * bar_bins.width / bins.width;
            self.draw_overlay(figure, scaled.with_y(Span::new(0.0, max_fraction)), bar_bins, &fractions);
        }
        draw_overflow_counts(figure, panel, ranks[0], self.shown.sorted().len() - ranks[bins.count]);
        next_dot
    }

    /// A layout for the first `dot_count` dots, if they fit at their values.
    fn fit_stack(&self, figure: &Figure, panel: Panel, dot_count: usize) -> Option<Stack> {
        let value_lists = [self.values, self.peer_values].map(|values| &values[..dot_count.min(values.len())]);
        let compute_capacity = |bins: Bins, tallest: usize| {
            // The overlay must fit too. The exact one is computed later, and must not move the dots.
            let overlay_height = match &self.overlay {
                Some((Overlay::Normal(normal), _)) => {
                    normal.density(normal.mean()) * bins.width * value_lists[0].len() as f64
                }
                _ => 0.0,
            };
            overlay_height.clamp(tallest as f64, 2.0 * tallest as f64)
        };
        let spec = StackSpec {
            value_lists: &value_lists,
            lattice: self.lattice,
            max_radius: 0.5 * figure.em,
            pitch_ratio: 2.05,
            compute_capacity: &compute_capacity,
        };
        Stack::fit(panel, &spec)
    }

    /// `interval`, widened so that it contains a value that equals a bound up to rounding error.
    fn compute_inner_span(&self) -> Span {
        let unbounded = Span { low: f64::NEG_INFINITY, high: f64::INFINITY };
        let Some(interval) = self.interval.filter(|span| span.low < span.high) else { return unbounded };
        let tolerance = 1e-9 * if interval.width().is_finite() { interval.width() } else { 0.0 };
        Span { low: interval.low - tolerance, high: interval.high + tolerance }
    }

    fn draw_dots(&self, figure: &mut Figure, stack: Stack) -> Option<(Point, f64)> {
        let (count, inner) = (self.shown.count(), self.compute_inner_span());
        let [low, high] = [inner.low, inner.high].map(|x| stack.panel.x.to_pixel(x));
        let mut centers = stack.compute_positions(&self.values[..(count + 1).min(self.values.len())]);
        for (index, (center, &value)) in centers.iter_mut().zip(self.values).enumerate() {
            let Some(center) = center else { continue };
            // A bound can pass through a column. Each dot then moves to its own side of the bound.
            let x = stack.panel.x.to_pixel(value);
            center.x = match value {
                _ if value < inner.low => center.x.min(x.max(low - 0.5 * stack.radius)),
                _ if value > inner.high => center.x.max(x.min(high + 0.5 * stack.radius)),
                _ => center.x.clamp(low, high),
            };
            if index < count {
                let role = if inner.contains(value) { self.role } else { ColorRole::Faint };
                figure.add_dot(*center, stack.radius, Glyph::Dot, role);
                self.add_target(figure, index, Rect::from_center(*center, 0.0, 0.0));
            }
        }
        self.draw_selection(figure, |index| *centers.get(index)?, stack.radius);
        Some(((*centers.get(count)?)?, stack.radius))
    }

    fn draw_bars(&self, figure: &mut Figure, panel: Panel, bins: Bins, ranks: &[usize]) -> Option<(Point, f64)> {
        let (sorted, inner) = (self.shown.sorted(), self.compute_inner_span());
        let inner_start = sorted.partition_point(|&value| value < inner.low);
        let inner_end = sorted.partition_point(|&value| value <= inner.high);
        let [low, high] = [inner.low, inner.high].map(|bound| panel.x.to_pixel(bound));
        let mut first_indices = vec![None; bins.count];
        for (index, &value) in self.values[..self.shown.count().min(MAX_SELECTABLE_COUNT)].iter().enumerate() {
            bins.find_bin(value).map(|bin| first_indices[bin].get_or_insert(index));
        }
        for bin in 0..bins.count {
            let (start, end) = (ranks[bin], ranks[bin + 1]);
            let rect = bins.compute_bar_rect(figure, panel, bin, (end - start) as f64);
            // A bound that passes through a bar divides it, and a part with no values is omitted.
            let mut draw_part = |part_ranks: Range<usize>, left: f64, right: f64, paint: Paint| {
                if !part_ranks.is_empty() && left < right {
                    figure.add_bar(Rect { left, right, ..rect }, paint);
                }
            };
            let (tail_paint, inner_paint) = (ColorRole::Faint.into(), self.role.with_opacity(0.85));
            draw_part(start..end.min(inner_start), rect.left, rect.right.min(low), tail_paint);
            draw_part(
                start.max(inner_start)..end.min(inner_end),
                rect.left.max(low),
                rect.right.min(high),
                inner_paint,
            );
            draw_part(start.max(inner_end)..end, rect.left.max(high), rect.right, tail_paint);
            if let Some(index) = first_indices[bin] {
                self.add_target(figure, index, rect);
            }
        }
        let locate_bar_top = |index: usize| {
            let value = *self.values.get(index)?;
            bins.find_bin(value).map(|bin| panel.to_point(value, (ranks[bin + 1] - ranks[bin]) as f64))
        };
        let radius = 0.2 * figure.em;
        self.draw_selection(figure, locate_bar_top, radius);
        Some((locate_bar_top(self.shown.count())?, radius))
    }

    fn add_target(&self, figure: &mut Figure, index: usize, rect: Rect) {
        if self.selected.is_some() {
            figure.add_target(rect, Key::Pick.name(), Action::Pick(index + 1));
        }
    }

    fn draw_selection(&self, figure: &mut Figure, locate: impl Fn(usize) -> Option<Point>, radius: f64) {
        let selected = self.selected.filter(|number| (1..=self.shown.count()).contains(number));
        if let Some(center) = selected.and_then(|number| locate(number - 1)) {
            figure.add_dot(center, radius + 0.22 * figure.em, Glyph::Dot, ColorRole::Text);
            figure.add_dot(center, radius + 0.11 * figure.em, Glyph::Dot, ColorRole::Background);
            figure.add_dot(center, radius, Glyph::Dot, self.role);
        }
    }

    /// The y of `panel` is the fraction of the values in a bin.
    fn draw_overlay(&self, figure: &mut Figure, panel: Panel, bins: Bins, fractions: &[f64]) {
        let Some((overlay, text)) = &self.overlay else { return };
        let role = match overlay {
            Overlay::Normal(normal) => {
                panel.draw_curve(figure, &|x| normal.density(x) * bins.width, Stroke::new(ColorRole::Text, 1.0));
                ColorRole::Text
            }
            Overlay::Exact(_) => {
                let stroke = Stroke::new(ColorRole::Text.with_opacity(0.75), 0.6);
                panel.draw_polyline(figure, &bins.to_steps(fractions.iter().copied()), stroke);
                ColorRole::Muted
            }
        };
        // The label goes over a tail, outside the interval, on the side where it fits.
        let (label, height, em) = (figure.create_small_label(text, role), 0.3 * find_max(fractions), figure.em);
        let tall_bins = (0..bins.count).filter(|&bin| fractions[bin] > 0.5 * height);
        let edges = tall_bins.flat_map(|bin| [bins.get_edge(bin), bins.get_edge(bin + 1)]);
        let occupied = Span::from_values(edges.chain(self.interval.iter().flat_map(|span| [span.low, span.high])));
        let (left, right) = (panel.to_point(occupied.low, height), panel.to_point(occupied.high, height));
        if right.x + label.width() + em < panel.rect.right {
            figure.add_label(label, right.offset(0.6 * em, 0.0), Align::Left);
        } else if left.x - label.width() - 0.5 * em > panel.rect.left {
            figure.add_label(label, left.offset(-0.5 * em, 0.0), Align::Right);
        }
    }
}

impl Overlay<'_> {
    /// The probability of each bin.
    fn compute_fractions(&self, bins: Bins) -> Vec<f64> {
        match self {
            Overlay::Normal(normal) => {
                (0..bins.count).map(|bin| normal.density(bins.get_center(bin)) * bins.width).collect()
            }
            Overlay::Exact(exact) => {
                let mut fractions = vec![0.0; bins.count];
                for (&value, probability) in exact.values.iter().zip(&exact.probabilities) {
                    bins.find_bin(value).into_iter().for_each(|bin| fractions[bin] += probability);
                }
                fractions
            }
        }
    }
}

fn find_max(values: &[f64]) -> f64 {
    values.iter().copied().fold(0.0, f64::max)
}
