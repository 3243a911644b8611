//! The effect of μ and σ: the user's normal curve beside two fixed ones.

mod draw;
mod report;

use crate::analysis::Catalog;
use crate::settings::{Key, SettingsReader};
use crate::simulation::{JobScheduler, Playhead};
use crate::views::{Compute, OpenResult};
use castnet_stats::Distribution;

struct CurvesView(Distribution);

pub fn open(reader: &mut SettingsReader, _: &Catalog) -> OpenResult {
    reader.featured = &[Key::Topic, Key::Mean, Key::Sd];
    Ok(Box::new(CurvesView(super::read_normal(reader, 5.0, 2.0))))
}

impl Compute for CurvesView {
    /// The user's, a wider one and a shifted one.
    type Model = [Distribution; 3];

    fn compute(&self, _: &mut JobScheduler, _: Playhead) -> [Distribution; 3] {
        [self.0, Distribution::Normal { mean: 5.0, sd: 5.0 }, Distribution::Normal { mean: 15.0, sd: 2.0 }]
    }
}
