//! Bins of equal width.

use crate::{Figure, Paint, Panel, Rect, Span};

/// The values `origin + k × step`, or any value if there is no `step`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lattice {
    pub origin: f64,
    pub step: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bins {
    start: f64,
    pub width: f64,
    pub count: usize,
}

impl Bins {
    /// About `target_count` bins over `span`. Every bin holds the same number of lattice points, to avoid aliasing.
    pub fn new(span: Span, target_count: f64, Lattice { origin, step }: Lattice) -> Bins {
        let target_width = span.width() / target_count.max(1.0);
        let (width, edge) = match step.filter(|&step| step > target_width / 200.0 && step < span.width()) {
            Some(step) => {
                let steps_per_bin = (target_width / step).round().max(1.0);
                (steps_per_bin * step, origin - ((steps_per_bin / 2.0).floor() + 0.5) * step)
            }
            None => (target_width, if span.contains(origin) { origin - target_width / 2.0 } else { span.low }),
        };
        // A bin is included if its center is in the span.
        let start = edge + ((span.low - edge) / width - 0.5 - 1e-9).ceil() * width;
        Bins { start, width, count: (((span.high - start) / width + 0.5 + 1e-9) as usize).clamp(1, 2000) }
    }

    pub fn find_bin(self, value: f64) -> Option<usize> {
        let position = (value - self.start) / self.width;
        (position >= 0.0 && position < self.count as f64).then_some(position as usize)
    }

    /// The left edge of `bin`.
    pub fn get_edge(self, bin: usize) -> f64 {
        self.start + bin as f64 * self.width
    }

    pub fn get_center(self, bin: usize) -> f64 {
        self.get_edge(bin) + self.width / 2.0
    }

    pub fn count_values(self, values: &[f64]) -> Vec<usize> {
        let mut counts = vec![0; self.count];
        values.iter().filter_map(|&value| self.find_bin(value)).for_each(|bin| counts[bin] += 1);
        counts
    }

    /// For each of the `count + 1` edges, the number of `sorted` values below it.
    pub fn rank_edges(self, sorted: &[f64]) -> Vec<usize> {
        (0..=self.count).map(|bin| sorted.partition_point(|&value| value < self.get_edge(bin))).collect()
    }

    /// The vertices of a step line with one of `heights` over each bin.
    pub fn to_steps(self, heights: impl IntoIterator<Item = f64>) -> Vec<(f64, f64)> {
        let steps = heights.into_iter().enumerate();
        steps.flat_map(|(bin, y)| [(self.get_edge(bin), y), (self.get_edge(bin + 1), y)]).collect()
    }

    /// Draws nothing unless `height`, in the panel's y units, is positive.
    pub fn draw_bar(self, figure: &mut Figure, panel: Panel, bin: usize, height: f64, paint: Paint) {
        if height > 0.0 {
            figure.add_bar(self.compute_bar_rect(figure, panel, bin, height), paint);
        }
    }

    pub fn compute_bar_rect(self, figure: &Figure, panel: Panel, bin: usize, height: f64) -> Rect {
        let [left, right] = [bin, bin + 1].map(|bin| panel.x.to_pixel(self.get_edge(bin)));
        let gap = ((right - left) * 0.05).min(0.15 * figure.em);
        let (top, bottom) = (panel.y.to_pixel(height), panel.y.to_pixel(0.0));
        // The minimum height keeps one value in a million visible.
        Rect { left: left + gap, right: right - gap, top: top.min(bottom - 0.75), bottom }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bins_on_a_lattice_have_equal_counts() {
        let values: Vec<f64> = (0..=300).map(|k| f64::from(k) / 300.0).collect();
        let lattice = Lattice { origin: 0.5, step: Some(1.0 / 300.0) };
        for target_count in [17.0, 40.0, 64.0, 500.0] {
            let counts = Bins::new(Span::new(0.2, 0.8), target_count, lattice).count_values(&values);
            assert!(counts.iter().all(|&count| count == counts[0] && count > 0), "{target_count}: {counts:?}");
        }
    }
}
