//! The 68-95-99.7 rule.

mod draw;
mod report;

use super::{STANDARD_NORMAL, read_normal};
use crate::analysis::{AxisDomain, Catalog};
use crate::settings::{Key, SettingsReader};
use crate::simulation::{JobScheduler, Playhead};
use crate::views::{Compute, OpenResult};
use castnet_figure::Span;
use castnet_stats::Distribution;

struct RuleView(Distribution);

/// The mean ± `sd_count` standard deviations.
#[derive(Clone, Copy)]
struct Band {
    sd_count: f64,
    from: f64,
    to: f64,
    area: f64,
}

pub fn open(reader: &mut SettingsReader, _: &Catalog) -> OpenResult {
    reader.featured = &[Key::Topic, Key::Mean, Key::Sd];
    Ok(Box::new(RuleView(read_normal(reader, 0.0, 1.0))))
}

impl Compute for RuleView {
    type Model = [Band; 3];

    fn compute(&self, _: &mut JobScheduler, _: Playhead) -> [Band; 3] {
        let (mean, sd) = (self.0.mean(), self.0.sd());
        [1.0, 2.0, 3.0].map(|k| Band {
            sd_count: k,
            from: mean - k * sd,
            to: mean + k * sd,
            area: STANDARD_NORMAL.cdf(k) - STANDARD_NORMAL.cdf(-k),
        })
    }

    fn get_domain(&self, _: &[Band; 3]) -> Option<AxisDomain> {
        Some(AxisDomain::new(Span::from_center(self.0.mean(), 4.0 * self.0.sd())))
    }
}
