//! A value of a normal distribution, and its z-score.

mod draw;
mod report;

use super::{STANDARD_NORMAL, read_normal};
use crate::analysis::{AxisDomain, Catalog};
use crate::settings::{Key, SettingsReader};
use crate::simulation::{JobScheduler, Playhead};
use crate::views::{Compute, OpenResult};
use castnet_figure::Span;
use castnet_stats::Distribution;

struct StandardizeView {
    normal: Distribution,
    x: f64,
}

struct Model {
    z: f64,
    left_area: f64,
}

pub fn open(reader: &mut SettingsReader, _: &Catalog) -> OpenResult {
    reader.featured = &[Key::Topic, Key::X, Key::Mean, Key::Sd];
    let normal = read_normal(reader, 5.0, 2.0);
    let x = reader.read_optional_number(Key::X, "Value x", -1e12..=1e12).unwrap_or(normal.mean() + 1.5 * normal.sd());
    reader.show_derived_value(Key::X, x);
    Ok(Box::new(StandardizeView { normal, x }))
}

impl Compute for StandardizeView {
    type Model = Model;

    fn compute(&self, _: &mut JobScheduler, _: Playhead) -> Model {
        let z = (self.x - self.normal.mean()) / self.normal.sd();
        Model { z, left_area: STANDARD_NORMAL.cdf(z) }
    }

    fn get_domain(&self, _: &Model) -> Option<AxisDomain> {
        Some(AxisDomain::new(Span::from_center(self.normal.mean(), 5.0 * self.normal.sd())))
    }
}
