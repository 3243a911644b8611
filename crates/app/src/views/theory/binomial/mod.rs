//! The binomial distribution against the normal curve with its mean and SD.

mod draw;
mod report;

use super::Binomial;
use crate::analysis::Catalog;
use crate::settings::{Key, SettingsReader};
use crate::simulation::{JobScheduler, Playhead};
use crate::views::{Compute, OpenResult};
use castnet_stats::Distribution;

struct BinomialView(Binomial);

pub fn open(reader: &mut SettingsReader, _: &Catalog) -> OpenResult {
    reader.featured = &[Key::Topic, Key::N, Key::P];
    Ok(Box::new(BinomialView(Binomial::read(reader, 10, 0.1))))
}

impl Compute for BinomialView {
    /// The normal approximation.
    type Model = Distribution;

    fn compute(&self, _: &mut JobScheduler, _: Playhead) -> Distribution {
        let binomial = self.0.to_distribution();
        Distribution::Normal { mean: binomial.mean(), sd: binomial.sd() }
    }
}
