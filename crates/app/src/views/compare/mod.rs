//! Interval methods compared on the same samples.

mod exact;
mod race;
mod sweep;

use crate::analysis::{AnalysisSpec, Catalog, SourceRole, read_methods};
use crate::settings::{Key, SettingsReader};
use crate::simulation::Rows;
use crate::views::{Inherits, OpenResult, ViewSpec, open_topic};
use castnet_stats::{Method, Stat, Tally};

pub const SPEC: ViewSpec = ViewSpec {
    name: "compare",
    title: "Compare",
    question: "Which method should I trust?",
    inherits: Inherits::SeedAndSource,
    open,
};

fn open(reader: &mut SettingsReader, catalog: &Catalog) -> OpenResult {
    open_topic(
        reader,
        catalog,
        &[
            ("race", "Race", race::open),
            ("sweep", "As n grows", sweep::open),
            ("exact", "Proportions, exactly", exact::open),
        ],
    )
}

/// The default is those of `defaults` that fit the statistic. Bootstrap-t is a default only for means and sums.
fn read_spec_and_methods(
    reader: &mut SettingsReader,
    catalog: &Catalog,
    defaults: &[Method],
) -> (AnalysisSpec, Vec<Method>) {
    reader.featured = &[Key::Topic, Key::Population, Key::P, Key::Stat, Key::N, Key::Level];
    let spec = AnalysisSpec::read(reader, catalog, SourceRole::Population, "exponential");
    let is_linear = matches!(spec.stat, Stat::Mean | Stat::Sum | Stat::PairedMean | Stat::DiffMeans);
    let defaults: Vec<Method> =
        defaults.iter().copied().filter(|&method| is_linear || method != Method::BootstrapT).collect();
    let methods = read_methods(reader, &spec.stat.methods(), &defaults);
    (spec, methods)
}

/// Each method's tally, over the rows that are ready.
fn tally_rows(rows: &Rows, method_count: usize, truth: f64) -> Vec<Tally> {
    let mut tallies = vec![Tally::default(); method_count];
    for row in rows.values.chunks(1 + 2 * method_count).take(rows.ready_count) {
        tallies.iter_mut().zip(row[1..].chunks(2)).for_each(|(tally, bounds)| tally.add(bounds[0], bounds[1], truth));
    }
    tallies
}

/// The method that is closest to its target, and those that are within simulation error of it.
struct Ranking {
    best_index: usize,
    distance: f64,
    error: f64,
    tied: Vec<Method>,
}

impl Ranking {
    /// `scores` has each method's distance from the target, and the simulation error of that distance.
    fn new(methods: &[Method], scores: &[(f64, f64)]) -> Ranking {
        let best_index = (0..scores.len()).min_by(|&a, &b| scores[a].0.total_cmp(&scores[b].0)).unwrap_or(0);
        let (distance, error) = scores[best_index];
        let is_tied = |&i: &usize| i != best_index && scores[i].0 - distance < 2.0 * scores[i].1.hypot(error);
        Ranking { best_index, distance, error, tied: (0..scores.len()).filter(is_tied).map(|i| methods[i]).collect() }
    }
}
