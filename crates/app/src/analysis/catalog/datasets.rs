//! The real data sets. `build.rs` generates their constants from `data/`.

use super::Entry;
use crate::analysis::{DataSource, PopulationShape};
use crate::report::Category;
use crate::settings::SettingsReader;
use castnet_figure::{ColorRole, Glyph};
use castnet_stats::{DataShape, Population, Scheme, Stat};
use std::sync::Arc;

const BOOK: &str = "From ModernDive (Ismay, Kim and Valdivia), MIT licence.";

const fn case_study(
    name: &'static str,
    label: &'static str,
    create: fn(&mut SettingsReader) -> DataSource,
    credit: &'static str,
) -> Entry {
    Entry { name, label, group: "Case studies", create, credit }
}

const fn other_data(
    name: &'static str,
    label: &'static str,
    create: fn(&mut SettingsReader) -> DataSource,
    credit: &'static str,
) -> Entry {
    Entry { group: "More data", ..case_study(name, label, create, credit) }
}

pub const ENTRIES: &[Entry] = &[
    case_study("almonds", "Almonds", create_almonds, BOOK),
    case_study(
        "yawning",
        "Yawning study",
        create_yawning,
        "An experiment by the television programme MythBusters. From ModernDive, MIT licence.",
    ),
    case_study("poll", "Poll", create_poll, "An imagined poll."),
    case_study("bowl", "Bowl of balls", create_bowl, BOOK),
    case_study("pennies", "Pennies", create_pennies, BOOK),
    case_study("ozone", "Ozone", create_ozone, "Seven readings from a lecture on the bootstrap, which states no unit."),
    other_data("movies", "Movie ratings", create_movies, "Ratings from IMDb. From ModernDive, MIT licence."),
    other_data("zinc", "Zinc in water", create_zinc, "From ModernDive, which states no unit. MIT licence."),
    other_data("faithful", "Old Faithful", create_faithful, "Eruptions in 2024. From ModernDive, MIT licence."),
    other_data("houses", "House prices", create_houses, "Sales in King County, Washington (CC0). From ModernDive."),
];

include!(concat!(env!("OUT_DIR"), "/data.rs"));

/// Sorted integers, as the differences between distinct values and the count of each, to be divided by `denominator`.
struct DeltaEncoded {
    denominator: f64,
    deltas: &'static [u32],
    counts: &'static [u16],
}

impl DeltaEncoded {
    fn decode(&self) -> Arc<[f64]> {
        let (mut values, mut value) = (Vec::new(), 0);
        for (delta, &count) in self.deltas.iter().zip(self.counts) {
            value += delta;
            values.resize(values.len() + usize::from(count), f64::from(value) / self.denominator);
        }
        values.into()
    }
}

fn expand_counts((success_count, n): (usize, usize)) -> Vec<f64> {
    (0..n).map(|i| f64::from(i < success_count)).collect()
}

fn create_almonds(_: &mut SettingsReader) -> DataSource {
    DataSource::new(DataShape::Numbers, "weight", "g")
        .with_individuals("almonds", "all the almonds", Glyph::Almond)
        .with_sample(ALMONDS, &[])
        .with_population(Population::Finite(ALMOND_BOWL.decode()), 25)
}

fn create_yawning(_: &mut SettingsReader) -> DataSource {
    let mut source = DataSource::new(DataShape::GroupSuccesses, "", "")
        .with_individuals("people", "people like these", Glyph::Person)
        .with_names("saw a yawn", "saw none")
        .with_success("who yawn", "yawned")
        .with_sample(&expand_counts(SAW_A_YAWN), &expand_counts(SAW_NO_YAWN));
    source.labels.failure = Some(Category::new("who do not yawn", "did not"));
    DataSource { default_scheme: Scheme::Rows, ..source }
}

fn create_poll(_: &mut SettingsReader) -> DataSource {
    DataSource::new(DataShape::Successes, "", "")
        .with_individuals("voters", "all voters", Glyph::Person)
        .with_success("in favour", "in favour")
        .with_sample(&expand_counts((21, 30)), &[])
        .with_population(Population::Bernoulli { p: 0.6 }, 30)
}

fn create_bowl(_: &mut SettingsReader) -> DataSource {
    let source = DataSource::new(DataShape::Successes, "", "")
        .with_individuals("balls", "all the balls", Glyph::Ball)
        .with_success("that are red", "red")
        .with_population(Population::Finite(expand_counts(RED_BALLS).into()), 50);
    DataSource { success_color: Some(ColorRole::Red), ..source }
}

fn create_pennies(_: &mut SettingsReader) -> DataSource {
    DataSource::new(DataShape::Numbers, "mint year", "")
        .with_individuals("pennies", "all pennies in use", Glyph::Penny)
        .with_sample(PENNIES, &[])
}

fn create_ozone(_: &mut SettingsReader) -> DataSource {
    DataSource::new(DataShape::Numbers, "ozone level", "")
        .with_individuals("readings", "all such readings", Glyph::Ball)
        .with_sample(&[28.4, 28.6, 27.5, 28.7, 26.7, 26.3, 27.7], &[])
}

fn create_movies(_: &mut SettingsReader) -> DataSource {
    DataSource::new(DataShape::Groups, "IMDb rating", "points")
        .with_individuals("movies", "all such movies", Glyph::Dot)
        .with_names("Action", "Romance")
        .with_sample(ACTION, ROMANCE)
}

fn create_zinc(_: &mut SettingsReader) -> DataSource {
    DataSource::new(DataShape::Pairs, "zinc concentration", "")
        .with_individuals("places", "all such places", Glyph::Dot)
        .with_names("bottom", "surface")
        .with_sample(ZINC_BOTTOM, ZINC_SURFACE)
}

fn create_faithful(_: &mut SettingsReader) -> DataSource {
    let mut source = DataSource::new(DataShape::Pairs, "time", "")
        .with_individuals("eruptions", "all eruptions", Glyph::Dot)
        .with_names("duration", "waiting time")
        .with_sample(DURATION, WAITING);
    source.labels.units = ["s", "min"];
    DataSource { default_stat: Stat::Slope, ..source }
}

fn create_houses(_: &mut SettingsReader) -> DataSource {
    DataSource::new(DataShape::Numbers, "price", "$")
        .with_individuals("houses", "all the houses sold", Glyph::Dot)
        .with_population(Population::Values(HOUSES.decode()), 40)
        .with_population_shape(PopulationShape::HeavilySkewed)
}
