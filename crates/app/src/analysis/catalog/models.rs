//! The simulated populations.

use super::Entry;
use crate::analysis::{DataSource, PopulationShape};
use crate::report::Expected;
use crate::settings::{ControlKind, Key, SettingsReader, create_linear_stops};
use castnet_figure::Glyph;
use castnet_stats::{DataShape, Population, Stat};

const fn model(name: &'static str, label: &'static str, create: fn(&mut SettingsReader) -> DataSource) -> Entry {
    Entry { name, label, group: "Simulated populations", create, credit: "" }
}

pub const ENTRIES: &[Entry] = &[
    model("normal", "Normal", |_| {
        create_numeric(Population::Normal { mean: 0.0, sd: 1.0 }).with_population_shape(PopulationShape::Normal)
    }),
    model("uniform", "Uniform", |_| create_numeric(Population::Uniform { min: 0.0, max: 1.0 })),
    model("exponential", "Exponential", |_| create_numeric(Population::Exponential { mean: 1.0 })),
    model("lognormal", "Lognormal", |_| {
        create_numeric(Population::Lognormal { mean_log: 0.0, sd_log: 1.0 })
            .with_population_shape(PopulationShape::HeavilySkewed)
    }),
    model("incomes", "Incomes (simulated)", create_incomes),
    model("bimodal", "Two humps", |_| create_numeric(Population::Bimodal { low: -2.0, high: 2.0, sd: 0.8 })),
    model("heavy-tailed", "Heavy tails", |_| {
        create_numeric(Population::HeavyTailed { df: 3.0 }).with_population_shape(PopulationShape::HeavyTailed)
    }),
    model("dice", "Two dice", create_dice),
    model("bernoulli", "Yes or no", |reader| read_trials(reader, 0.5, 30)),
    model("rare", "A rare event", |reader| read_trials(reader, 0.001, 100)),
    model("two-normal", "Two normal groups", |_| {
        create_groups(DataShape::Groups, [11.0, 10.0].map(|mean| Population::Normal { mean, sd: 2.0 }))
    }),
    model("two-skewed", "Two skewed groups", |_| {
        create_groups(DataShape::Groups, [2.0, 1.0].map(|mean| Population::Exponential { mean }))
    }),
    model("two-rates", "Two yes-or-no groups", read_two_rates),
    model("bivariate", "Related pairs", read_bivariate),
    model("drawn", "Draw your own shape", read_drawn),
];

fn create_numeric(population: Population) -> DataSource {
    DataSource::new(DataShape::Numbers, "value", "").with_population(population, 20)
}

fn create_incomes(_: &mut SettingsReader) -> DataSource {
    DataSource::new(DataShape::Numbers, "income", "$")
        .with_individuals("people", "the simulated population", Glyph::Person)
        .with_population(Population::Lognormal { mean_log: 50_000f64.ln(), sd_log: 1.0 }, 20)
        .with_population_shape(PopulationShape::HeavilySkewed)
}

fn create_dice(_: &mut SettingsReader) -> DataSource {
    DataSource::new(DataShape::Numbers, "total", "")
        .with_individuals("rolls", "all rolls of two dice", Glyph::Dot)
        .with_population(Population::TwoDice, 100)
}

fn create_groups(shape: DataShape, [x, y]: [Population; 2]) -> DataSource {
    DataSource::new(shape, "value", "")
        .with_names("group A", "group B")
        .with_population(Population::Two(Box::new(x), Box::new(y)), 40)
}

fn read_bernoulli(reader: &mut SettingsReader, key: Key, label: &str, default: f64) -> Population {
    let stops = [vec![0.001, 0.002, 0.005], create_linear_stops(1..=99, 100.0)].concat();
    Population::Bernoulli { p: reader.read_number(key, label, 0.001..=0.999, default, stops) }
}

fn read_trials(reader: &mut SettingsReader, default_p: f64, default_size: usize) -> DataSource {
    DataSource::new(DataShape::Successes, "", "")
        .with_individuals("trials", "all trials", Glyph::Dot)
        .with_population(read_bernoulli(reader, Key::P, "True proportion p", default_p), default_size)
}

fn read_two_rates(reader: &mut SettingsReader) -> DataSource {
    let x = read_bernoulli(reader, Key::P, "Proportion in group A", 0.5);
    let y = read_bernoulli(reader, Key::P2, "Proportion in group B", 0.3);
    create_groups(DataShape::GroupSuccesses, [x, y]).with_individuals("trials", "the population", Glyph::Dot)
}

fn read_bivariate(reader: &mut SettingsReader) -> DataSource {
    let stops = create_linear_stops(-19..=19, 20.0);
    let correlation = reader.read_number(Key::Rho, "True correlation ρ", -0.99..=0.99, 0.6, stops);
    let source = DataSource::new(DataShape::Pairs, "value", "")
        .with_population(Population::Bivariate { mean_x: 11.0, sd_x: 2.0, mean_y: 10.0, sd_y: 2.0, correlation }, 30)
        .with_population_shape(PopulationShape::Normal);
    DataSource { default_stat: Stat::Slope, ..source }
}

/// The value of the `shape` setting has one digit for each column.
pub fn parse_column_heights(digits: &str) -> Vec<f64> {
    digits.chars().filter_map(|digit| digit.to_digit(10)).map(f64::from).collect()
}

fn read_drawn(reader: &mut SettingsReader) -> DataSource {
    let validate = |text: &str| {
        let is_valid = (2..=60).contains(&text.len())
            && text.bytes().all(|byte| byte.is_ascii_digit())
            && text.bytes().any(|byte| byte != b'0');
        if is_valid { Ok(text.to_string()) } else { Err(Expected::ColumnHeights) }
    };
    let digits = reader.read(Key::Shape, validate).unwrap_or_else(|| "26997532211111234321".into());
    let heights = parse_column_heights(&digits);
    reader.add_control(Key::Shape, "Heights of the columns (0 to 9)", ControlKind::Text, digits);
    create_numeric(Population::Drawn { min: 0.0, max: 100.0, heights })
}
