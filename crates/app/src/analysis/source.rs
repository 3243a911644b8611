//! A data source: a sample, a population or both.

use crate::analysis::PopulationShape;
use crate::report::{Category, DataLabels, Remark};
use castnet_data::Dataset;
use castnet_figure::{ColorRole, Glyph};
use castnet_stats::{DataShape, Population, Scheme, Stat};
use std::sync::Arc;

#[derive(Clone, Debug)]
pub struct DataSource {
    pub shape: DataShape,
    /// x and y; y is empty for one variable.
    pub sample: Option<[Arc<[f64]>; 2]>,
    pub population: Option<Population>,
    pub population_shape: PopulationShape,
    pub default_stat: Stat,
    pub default_scheme: Scheme,
    /// Of a sample from the population.
    pub default_size: usize,
    /// The user's rows that were missing or excluded.
    pub dropped_row_count: usize,
    pub labels: DataLabels,
    pub glyph: Glyph,
    /// For successes that have a physical color.
    pub success_color: Option<ColorRole>,
}

impl DataSource {
    pub(super) fn new(shape: DataShape, variable: &str, unit: &'static str) -> DataSource {
        DataSource {
            shape,
            sample: None,
            population: None,
            population_shape: PopulationShape::Unknown,
            default_stat: shape.stats()[0],
            default_scheme: Scheme::WithinGroups,
            default_size: 30,
            dropped_row_count: 0,
            labels: DataLabels::new(shape, variable, unit),
            glyph: Glyph::Dot,
            success_color: None,
        }
    }

    pub fn from_dataset(dataset: &Dataset) -> DataSource {
        let source = DataSource::new(dataset.shape, "", "").with_sample(&dataset.x, &dataset.y);
        DataSource { labels: DataLabels::from_dataset(dataset), dropped_row_count: dataset.dropped, ..source }
    }

    pub(super) fn with_individuals(
        mut self,
        individuals: &'static str,
        population: &'static str,
        glyph: Glyph,
    ) -> DataSource {
        (self.labels.individuals, self.labels.population, self.glyph) = (individuals, population, glyph);
        self
    }

    pub(super) fn with_names(mut self, x: &str, y: &str) -> DataSource {
        self.labels.names = [x.into(), y.into()];
        self
    }

    pub(super) fn with_success(mut self, clause: &str, tag: &str) -> DataSource {
        self.labels.success = Category::new(clause, tag);
        self
    }

    pub(super) fn with_sample(mut self, x: &[f64], y: &[f64]) -> DataSource {
        self.sample = Some([x.into(), y.into()]);
        DataSource { default_size: self.sample_size().unwrap_or(0).min(200), ..self }
    }

    pub(super) fn with_population(self, population: Population, default_size: usize) -> DataSource {
        DataSource { population: Some(population), default_size, ..self }
    }

    pub(super) fn with_population_shape(self, population_shape: PopulationShape) -> DataSource {
        DataSource { population_shape, ..self }
    }

    /// The number of individuals in `sample`.
    pub fn sample_size(&self) -> Option<usize> {
        self.sample.as_ref().map(|[x, y]| x.len() + if self.shape.has_groups() { y.len() } else { 0 })
    }

    pub(super) fn swap_columns(&mut self) {
        self.sample.iter_mut().for_each(|columns| columns.reverse());
        self.labels.names.reverse();
        self.labels.units.reverse();
    }

    /// Counts the failures as successes.
    pub(super) fn complement(&mut self) {
        for column in self.sample.iter_mut().flatten() {
            *column = column.iter().map(|value| 1.0 - value).collect();
        }
        std::mem::swap(&mut self.labels.success, self.labels.failure.get_or_insert_default());
    }

    /// Its population or, if it has none, the empirical distribution of its sample.
    pub fn to_population(&self) -> Population {
        let to_empirical = |values: &Arc<[f64]>| match self.shape.is_binary() {
            true => Population::Bernoulli { p: values.iter().sum::<f64>() / values.len() as f64 },
            false => Population::Values(values.clone()),
        };
        match (&self.population, &self.sample, self.shape) {
            (Some(population), ..) => population.clone(),
            (None, Some([x, _]), DataShape::Numbers | DataShape::Successes) => to_empirical(x),
            (None, Some([x, y]), DataShape::Pairs) => Population::Pairs(x.clone(), y.clone()),
            (None, Some([x, y]), _) => Population::Two(Box::new(to_empirical(x)), Box::new(to_empirical(y))),
            (None, None, _) => unreachable!("a source has a sample or a population"),
        }
    }

    pub fn find_remark(&self) -> Option<Remark> {
        (self.dropped_row_count > 0).then_some(Remark::DroppedRows(self.dropped_row_count))
    }
}
