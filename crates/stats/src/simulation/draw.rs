//! Draws individuals from a population, one after another, so that a larger sample extends a smaller one.

use libm::exp;
use rand::RngExt;
use rand_distr::{Exp1, Gamma, StandardNormal};

use crate::Population;
use crate::rng::{Stream, sample_gamma};

/// One individual. `row` is its index in a list, where the population is one.
#[derive(Clone, Copy)]
struct Individual {
    x: f64,
    y: f64,
    row: usize,
}

struct IndividualSampler<'a> {
    population: &'a Population,
    stream: Stream,
    /// A bit for each row that has been taken, when drawing without replacement.
    drawn_rows: Vec<u64>,
    /// Running totals of a histogram's heights.
    cumulative_heights: Vec<f64>,
}

/// n individuals from a valid population of one group. The second list is empty unless they are pairs.
pub(crate) fn draw(population: &Population, n: usize, biased: bool, stream: Stream) -> (Vec<f64>, Vec<f64>) {
    let mut sampler = IndividualSampler { population, stream, drawn_rows: Vec::new(), cumulative_heights: Vec::new() };
    match population {
        Population::Finite(values) => sampler.drawn_rows = vec![0; values.len().div_ceil(64)],
        Population::Drawn { heights, .. } => {
            heights.iter().for_each(|height| {
                sampler.cumulative_heights.push(sampler.cumulative_heights.last().unwrap_or(&0.0) + height)
            });
        }
        _ => {}
    }
    let is_paired = population.shape() == crate::Shape::Pairs;
    let (mut x, mut y) = (Vec::with_capacity(n), Vec::with_capacity(if is_paired { n } else { 0 }));
    for _ in 0..n {
        let mut individual = sampler.draw_individual();
        if biased {
            let other = sampler.draw_individual();
            let is_larger = if is_paired { other.y > individual.y } else { other.x > individual.x };
            if is_larger == (sampler.stream.random_index(3) < 2) {
                individual = other;
            }
        }
        if let Some(word) = sampler.drawn_rows.get_mut(individual.row / 64) {
            *word |= 1 << (individual.row % 64);
        }
        x.push(individual.x);
        if is_paired {
            y.push(individual.y);
        }
    }
    (x, y)
}

fn sample_normal(stream: &mut Stream) -> f64 {
    stream.sample(StandardNormal)
}

impl IndividualSampler<'_> {
    #[inline]
    fn draw_individual(&mut self) -> Individual {
        let stream = &mut self.stream;
        let (mut y, mut row) = (0.0, 0);
        let x = match *self.population {
            Population::Normal { mean, sd } => mean + sd * sample_normal(stream),
            Population::Uniform { min, max } => min + (max - min) * stream.random::<f64>(),
            Population::Exponential { mean } => mean * stream.sample::<f64, _>(Exp1),
            Population::Lognormal { mean_log, sd_log } => exp(mean_log + sd_log * sample_normal(stream)),
            Population::Bimodal { low, high, sd } => [low, high][stream.random_index(2)] + sd * sample_normal(stream),
            Population::HeavyTailed { df } => {
                let chi_square = Gamma::new(df / 2.0, 2.0).map_or(f64::NAN, |gamma| sample_gamma(&gamma, stream));
                sample_normal(stream) * (df / chi_square).sqrt()
            }
            Population::TwoDice => (2 + stream.random_index(6) + stream.random_index(6)) as f64,
            Population::Bernoulli { p } => f64::from(stream.random::<f64>() < p),
            Population::Values(ref values) => values[stream.random_index(values.len())],
            Population::Finite(ref values) => loop {
                row = stream.random_index(values.len());
                if self.drawn_rows[row / 64] >> (row % 64) & 1 == 0 {
                    break values[row];
                }
            },
            Population::Drawn { min, max, .. } => {
                let target = stream.random::<f64>() * self.cumulative_heights[self.cumulative_heights.len() - 1];
                let bin = self.cumulative_heights.partition_point(|&total| total <= target);
                min + (max - min) * (bin as f64 + stream.random::<f64>()) / self.cumulative_heights.len() as f64
            }
            Population::Bivariate { mean_x, sd_x, mean_y, sd_y, correlation } => {
                let shared = sample_normal(stream);
                y = mean_y
                    + sd_y * (correlation * shared + (1.0 - correlation * correlation).sqrt() * sample_normal(stream));
                mean_x + sd_x * shared
            }
            Population::Pairs(ref first, ref second) => {
                row = stream.random_index(first.len());
                y = second[row];
                first[row]
            }
            Population::Two(..) => unreachable!("each group is drawn from its own population"),
        };
        Individual { x, y, row }
    }
}
