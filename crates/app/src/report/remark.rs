//! Statements about how samples were obtained, which any view may make.

use crate::report::{Terms, format_counted};
use castnet_figure::number::{format_count, format_percent};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Remark {
    /// The sample is `n` of the data's `size` rows.
    RandomSubset {
        n: usize,
        size: usize,
    },
    /// A sample of this size from the population replaces the source's own sample.
    NewSample(usize),
    RandomSample(usize),
    BiasedSampling,
    DroppedRows(usize),
    DataAsPopulation,
    /// Sampling without replacement takes this fraction of the population.
    LargeSamplingFraction(f64),
}

impl Remark {
    pub(super) fn format(self, terms: Terms) -> String {
        const RESAMPLE_SIZE: &str = "A resample always has the size of its sample.";
        match self {
            Remark::RandomSubset { n, size } => {
                let (individuals, size) = (terms.format_individuals(n), format_count(size));
                format!("This is a random part of the data: {individuals} of the {size}. {RESAMPLE_SIZE}")
            }
            Remark::NewSample(n) => {
                format!("This is a new sample of {} from the population. {RESAMPLE_SIZE}", terms.format_individuals(n))
            }
            Remark::RandomSample(n) => {
                format!("This is a random sample of {} from the population.", terms.format_individuals(n))
            }
            Remark::BiasedSampling => "Sampling is biased: larger items are likelier to be picked. A bigger n only \
                gathers the estimates more tightly around the wrong value."
                .into(),
            Remark::DroppedRows(count) => {
                format!("Left out of your data, as missing or excluded: {}.", format_counted(count, "row"))
            }
            Remark::DataAsPopulation => {
                "The data play the part of the population here: samples are drawn from them with replacement.".into()
            }
            Remark::LargeSamplingFraction(fraction) => format!(
                "Each sample takes {} of the population and puts nothing back. Estimates then vary less than the \
                 methods assume, which lifts coverage.",
                format_percent(fraction, 0)
            ),
        }
    }
}
