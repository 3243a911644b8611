//! Student's t approaches the normal distribution as the degrees of freedom grow.

mod draw;
mod report;

use crate::analysis::Catalog;
use crate::report::NumberFormat;
use crate::settings::{Key, SettingsReader};
use crate::simulation::{JobScheduler, Playhead};
use crate::views::{Compute, OpenResult};
use castnet_stats::formula;

struct StudentView {
    df: f64,
    level: f64,
}

struct Model {
    t_star: f64,
    z_star: f64,
    format: NumberFormat,
}

pub fn open(reader: &mut SettingsReader, _: &Catalog) -> OpenResult {
    reader.featured = &[Key::Topic, Key::Df, Key::Level];
    Ok(Box::new(StudentView { df: super::read_df(reader, 2.0), level: reader.read_level() }))
}

impl Compute for StudentView {
    type Model = Model;

    fn compute(&self, _: &mut JobScheduler, _: Playhead) -> Model {
        let (t_star, z_star) = (formula::t_star(self.level, self.df), formula::z_star(self.level));
        Model { t_star, z_star, format: NumberFormat::new(3).distinguish([(t_star, z_star)]) }
    }
}
