//! The `swap`, `failures` and `reversed` settings. Simulations run on the data in its original orientation and are
//! then reflected, so that for one seed the reversed result is the exact mirror image.

use crate::analysis::DataSource;
use crate::report::Expected;
use crate::settings::{Key, SettingsReader};
use crate::simulation::Job;
use castnet_stats::{DataShape, Sample, Stat};
use std::rc::Rc;

/// Applying a reversal twice is the identity.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Reversal {
    pub is_swapped: bool,
    pub is_complemented: bool,
}

impl Reversal {
    /// The reversal that the controls ask for, and the one that `source` already had when it was stored.
    pub fn read(reader: &mut SettingsReader, source: &DataSource) -> (Reversal, Reversal) {
        let has_order =
            source.population.is_none() && !matches!(source.shape, DataShape::Numbers | DataShape::Successes);
        let failure = source.labels.failure.as_ref();
        let chosen = Reversal {
            is_swapped: has_order && reader.read_toggle(Key::Swap, "Reverse the order", false),
            is_complemented: failure.is_some_and(|failure| {
                reader.read_toggle(Key::Failures, &format!("Count those {}", failure.clause), false)
            }),
        };
        let applied = reader.read(Key::Reversed, |text| match text {
            "order" => Ok((has_order, false)),
            "outcome" => Ok((false, failure.is_some())),
            "both" => Ok((has_order, failure.is_some())),
            _ => Err(Expected::OneOf(["order", "outcome", "both"].map(String::from).into())),
        });
        let (is_swapped, is_complemented) = applied.unwrap_or_default();
        (chosen, Reversal { is_swapped, is_complemented })
    }

    pub fn compose(self, other: Reversal) -> Reversal {
        Reversal {
            is_swapped: self.is_swapped != other.is_swapped,
            is_complemented: self.is_complemented != other.is_complemented,
        }
    }

    pub fn apply_to_source(self, source: &Rc<DataSource>) -> Rc<DataSource> {
        let mut source = source.clone();
        if self.is_swapped {
            Rc::make_mut(&mut source).swap_columns();
        }
        if self.is_complemented {
            Rc::make_mut(&mut source).complement();
        }
        source
    }

    pub fn apply_to_columns(self, (mut x, mut y): (Vec<f64>, Vec<f64>)) -> [Vec<f64>; 2] {
        if self.is_complemented {
            x.iter_mut().chain(&mut y).for_each(|value| *value = 1.0 - *value);
        }
        if self.is_swapped { [y, x] } else { [x, y] }
    }

    pub fn apply_to_sample(self, sample: &Sample) -> Sample {
        if self == Reversal::default() {
            return sample.clone();
        }
        let [x, y] = self.apply_to_columns((sample.x().to_vec(), sample.y().to_vec()));
        Sample::new(sample.stat(), x.into(), (!y.is_empty()).then(|| y.into()), sample.scheme())
            .expect("a reversal keeps a sample valid")
    }

    /// Converts a row index of `original` to that of the same individual in the reversed sample.
    pub fn apply_to_row(self, original: &Sample, row: usize) -> usize {
        let swaps_groups = self.is_swapped && original.stat().descriptor().data_shape.has_groups();
        if swaps_groups { (row + original.y().len()) % original.size() } else { row }
    }

    pub fn apply_to_job(self, stat: Stat, original: Job) -> Job {
        if self.is_swapped == self.is_complemented {
            return original;
        }
        Job::Reflected { original: Box::new(original), sum: if stat == Stat::Proportion { 1.0 } else { 0.0 } }
    }
}
