//! Dot plots: values stacked in columns.

use crate::{Bins, Lattice, Panel, Point, Span, point};

/// Dots stacked in single columns, each column within a radius of every value in it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stack {
    pub bins: Bins,
    pub radius: f64,
    /// Its y-scale counts dots.
    pub panel: Panel,
    /// Between the centers of adjacent dots in a column.
    pitch: f64,
}

/// What a [`Stack`] must fit.
pub struct StackSpec<'a> {
    /// The dots are sized so that each of these lists would fit.
    pub value_lists: &'a [&'a [f64]],
    pub lattice: Lattice,
    pub max_radius: f64,
    /// The pitch as a multiple of the radius. Below 2, the dots of a column overlap.
    pub pitch_ratio: f64,
    /// The height to reserve, in dots, given the bins and the count in the tallest column.
    pub compute_capacity: &'a dyn Fn(Bins, usize) -> f64,
}

/// In pixels. Smaller dots merge into a line.
const MIN_RADIUS: f64 = 1.15;

impl Stack {
    /// The largest dots that fit `panel` and are centered on their values, or `None` where only bars fit.
    pub fn fit(panel: Panel, spec: &StackSpec) -> Option<Stack> {
        let pixels_per_unit = panel.rect.width() / panel.x.domain.width();
        let diameters = std::iter::successors(Some(2.0 * spec.max_radius), |diameter| Some(0.9 * diameter));
        diameters.take_while(|&diameter| diameter >= 2.0 * MIN_RADIUS).find_map(|diameter| {
            let bins = Bins::new(panel.x.domain, panel.rect.width() / diameter, spec.lattice);
            let tallest = spec.value_lists.iter().flat_map(|values| bins.count_values(values)).max().unwrap_or(0);
            let offsets = spec.value_lists.iter().copied().flatten();
            let offsets = offsets.filter_map(|&value| Some((value - bins.get_center(bins.find_bin(value)?)).abs()));
            let required_radius = offsets.fold(0.0, f64::max) * pixels_per_unit;
            let capacity = (spec.compute_capacity)(bins, tallest).max(1.0);
            let radius = (panel.rect.height() / (spec.pitch_ratio * (capacity - 1.0) + 2.1))
                .min(bins.width * pixels_per_unit / 2.0)
                .min(diameter / 2.0 * 1.05);
            let pitch = spec.pitch_ratio * radius;
            let panel = panel.with_y(Span::new(0.0, panel.rect.height() / pitch));
            (radius >= required_radius.max(MIN_RADIUS)).then_some(Stack { bins, radius, panel, pitch })
        })
    }

    /// The center of each dot, or `None` for a value that is undefined or outside the domain. Columns that
    /// would overflow the panel are compressed.
    pub fn compute_positions(self, values: &[f64]) -> Vec<Option<Point>> {
        let tallest = self.bins.count_values(values).into_iter().max().unwrap_or(0).max(2);
        let pitch = self.pitch.min((self.panel.rect.height() - 2.05 * self.radius) / (tallest - 1) as f64);
        let pixels_per_unit = self.panel.rect.width() / self.panel.x.domain.width();
        let mut heights = vec![0.0; self.bins.count];
        let locate = |&value: &f64| {
            let bin = self.bins.find_bin(value)?;
            let (column, radius) = (self.bins.get_center(bin), self.radius / pixels_per_unit);
            // The dots were sized for other values, so this one can lie beyond its column's radius.
            let base = self.panel.bottom_at(column.clamp(value - radius, value + radius));
            heights[bin] += pitch;
            Some(point(base.x, base.y - 1.05 * self.radius - heights[bin] + pitch))
        };
        values.iter().map(locate).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rect;

    fn fit_stack(values: &[f64], step: Option<f64>) -> Option<Stack> {
        let panel = Panel::new(Rect { left: 0.0, top: 0.0, right: 400.0, bottom: 100.0 }, Span::new(0.0, 10.0));
        let compute_capacity = &|_, tallest| tallest as f64;
        let (value_lists, lattice) = (&[values], Lattice { origin: 0.0, step });
        Stack::fit(panel, &StackSpec { value_lists, lattice, max_radius: 10.0, pitch_ratio: 2.1, compute_capacity })
    }

    #[test]
    fn dots_are_at_their_values_without_overlap() {
        let continuous: Vec<f64> = (0..300).map(|i| 5.0 + 2.0 * f64::from(i).sin()).collect();
        let discrete: Vec<f64> = continuous.iter().map(|value| (5.0 * value).round() / 5.0).collect();
        for (values, step) in [(&continuous[..], None), (&discrete[..150], Some(0.2)), (&[5.0; 30], Some(1.0))] {
            let stack = fit_stack(values, step).unwrap();
            let positions: Vec<Point> = stack.compute_positions(values).into_iter().flatten().collect();
            assert_eq!(positions.len(), values.len());
            for (i, position) in positions.iter().enumerate() {
                assert!(stack.panel.rect.distance(*position) == 0.0);
                assert!((position.x - stack.panel.x.to_pixel(values[i])).abs() <= stack.radius + 1e-9);
                assert!(positions[..i].iter().all(|other| other.distance(*position) >= 2.0 * stack.radius - 1e-9));
                assert!((0..i).all(|j| values[j] != values[i] || positions[j].x == position.x));
            }
        }
    }

    #[test]
    fn a_column_that_is_too_tall_has_no_stack() {
        assert_eq!(fit_stack(&[5.0; 100], Some(1.0)), None);
    }
}
