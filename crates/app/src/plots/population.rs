//! A population, as a density, a histogram, a pictogram or a scatter plot, and a sample that is drawn from it.

use super::data_axes::subsample;
use super::dot_layout::{Position, lay_out_pictogram};
use crate::analysis::{DrawnSample, SamplingModel};
use crate::plots::{DataAxes, SamplePlot, create_truth_stroke, draw_sketch_pad};
use crate::report::NumberFormat;
use castnet_figure::number::{format_count, format_percent};
use castnet_figure::{ColorRole, Figure, Glyph, Panel, Rect, Span};
use castnet_stats::{DataShape, Population};

pub struct PopulationPlot {
    pub axes: DataAxes,
    population: Population,
    truth: f64,
    /// A sample that represents a population of pairs.
    pairs: [Vec<f64>; 2],
}

/// Where a population was drawn.
pub struct PopulationLayout {
    rows: Vec<Panel>,
    shape: DataShape,
    /// For binary data, each row's proportion of successes.
    proportions: [f64; 2],
}

impl PopulationPlot {
    pub fn new(sampling: &SamplingModel) -> PopulationPlot {
        let (axes, population, truth) =
            (DataAxes::new(&sampling.spec), sampling.population().clone(), sampling.truth());
        let pair_count =
            (sampling.spec.source.shape == DataShape::Pairs).then(|| if axes.is_scatter() { 500 } else { 80 });
        // The index is beyond those of the samples that a view shows.
        let pairs = pair_count.and_then(|count| Some(sampling.with_size(count).ok()?.draw_values(u32::MAX as usize)));
        PopulationPlot { axes, population, truth, pairs: pairs.unwrap_or_default() }
    }

    /// Unless `is_revealed`, no true value is marked or printed.
    pub fn draw(&self, figure: &mut Figure, rect: Rect, has_ticks: bool, is_revealed: bool) -> PopulationLayout {
        let shape = self.axes.spec.source.shape;
        let groups: [&Population; 2] = match &self.population {
            Population::Two(x, y) => [x, y],
            population => [population; 2],
        };
        let proportions = if shape.is_binary() { groups.map(Population::mean) } else { [f64::NAN; 2] };
        let has_captions = shape.is_binary() && is_revealed;
        let captions = proportions.map(|p| if has_captions { format_percent(p, 1) } else { String::new() });
        let rows = self.axes.draw(figure, rect, has_ticks, captions);
        for (index, &row) in rows.iter().enumerate().filter(|_| shape != DataShape::Pairs) {
            match shape.is_binary() {
                true => self.draw_pictogram(figure, row, proportions[index], is_revealed),
                false => self.draw_distribution(figure, row, groups[index]),
            }
        }
        let [x, y] = &self.pairs;
        for position in x.iter().zip(y).filter_map(|(&x, &y)| Position::from_pair(&rows, x, y)) {
            position.draw(figure, 0.16 * figure.em, Glyph::Dot, ColorRole::Truth.with_opacity(0.4), false);
        }
        if is_revealed && self.axes.spec.stat.descriptor().is_location {
            rows[0].draw_vline(figure, self.truth, create_truth_stroke());
        }
        PopulationLayout { rows, shape, proportions }
    }

    /// If sorted, the colors meet at the true proportion; so they are shuffled while that is hidden.
    fn draw_pictogram(&self, figure: &mut Figure, row: Panel, p: f64, is_sorted: bool) {
        let source = &self.axes.spec.source;
        let count = match p.min(1.0 - p) {
            0.005.. if self.axes.has_two_rows() => 100,
            0.005.. => 200,
            _ => 1000,
        };
        let (centers, radius) = lay_out_pictogram(row.rect, count, 0.6 * figure.em);
        for (i, center) in centers.into_iter().enumerate() {
            // This polynomial is a permutation if the only prime factors of `count` are 2 and 5.
            let rank = if is_sorted { i } else { (70 * i + 37) * i % count };
            let is_success = (rank as f64 + 0.5) < p * count as f64;
            let role = if is_success { source.success_color.unwrap_or(ColorRole::Truth) } else { ColorRole::Faint };
            figure.add_dot(center, radius, source.glyph, role);
        }
    }

    fn draw_distribution(&self, figure: &mut Figure, row: Panel, population: &Population) {
        let (paint, domain, bins) = (ColorRole::Truth.with_opacity(0.5), self.axes.x, self.axes.create_bins(figure));
        let compute_mass = |from: f64, to: f64| population.cdf(to) - population.cdf(from);
        let heights: Vec<f64> = match population {
            Population::Values(values) | Population::Finite(values) => {
                bins.count_values(&subsample(values)).into_iter().map(|count| count as f64).collect()
            }
            Population::TwoDice => {
                (0..bins.count).map(|bin| compute_mass(bins.get_edge(bin), bins.get_edge(bin + 1))).collect()
            }
            Population::Drawn { heights, .. } => return draw_sketch_pad(figure, row, heights),
            _ => {
                let density = |x: f64| compute_mass(x - domain.width() / 600.0, x + domain.width() / 600.0);
                let peak = (0..=100).map(|i| density(domain.lerp(f64::from(i) / 100.0))).fold(0.0, f64::max);
                let row = row.with_y(Span::new(0.0, 1.08 * peak));
                return row.fill_under_curve(figure, domain.low, domain.high, &density, paint);
            }
        };
        let row = row.with_y(Span::new(0.0, heights.iter().copied().fold(0.0, f64::max)));
        for (bin, &height) in heights.iter().enumerate() {
            bins.draw_bar(figure, row, bin, height, paint);
        }
    }
}

impl PopulationLayout {
    /// A position in the plot from which a sample's individual at `index` could have come.
    fn locate_origin(&self, index: usize, row: usize, [x, y]: [f64; 2]) -> Position {
        let jitter = |irrational: f64| (index as f64 * irrational).fract();
        match self.shape {
            DataShape::Pairs => Position::from_pair_clamped(&self.rows, x, y),
            shape if shape.is_binary() => {
                let (from, to) = if x > 0.0 { (0.0, self.proportions[row]) } else { (self.proportions[row], 1.0) };
                self.rows[row].to_point(from + (to - from) * jitter(0.618), jitter(0.755)).into()
            }
            _ => self.rows[row].to_point(x, 0.05 + 0.15 * jitter(0.618)).into(),
        }
    }
}

/// The sample at the playhead, under its heading. Its individuals move from `population`, if that is drawn.
pub fn draw_current_sample<'a>(
    figure: &mut Figure,
    rect: Rect,
    axes: &'a DataAxes,
    sample: &'a DrawnSample,
    format: &NumberFormat,
    population: Option<&PopulationLayout>,
) -> SamplePlot<'a> {
    let (terms, playhead) = (axes.spec.terms(), sample.playhead);
    let number = format_count(playhead.current);
    let title = match sample.estimate {
        None => "Sample".into(),
        Some(_) if playhead.is_selecting() => format!("Sample {number}"),
        Some(estimate) => {
            format!("Sample {number}: {} = {}", terms.estimate_symbol(), format.format_with_unit(estimate))
        }
    };
    let rect =
        figure.add_heading(rect, ColorRole::Sample, &title, &terms.format_sample_counts(&sample.columns[0], sample.n));
    let columns = [&sample.columns, &sample.reference].map(|[x, y]| [&x[..], &y[..]]);
    let plot = SamplePlot::new(figure, rect, axes, columns, ColorRole::Sample, true);
    if sample.estimate.is_none() {
        figure.add_placeholder(plot.rows[0].rect, "No sample has been drawn yet");
    }
    plot.draw_phase(figure, playhead.phase, &|index| {
        let (row, values) = plot.get_values(index);
        (index, population.map(|population| population.locate_origin(index, row, values)))
    });
    plot
}
