//! Converts the CSV files of `data/` into constants, so that the page needs no CSV reader to start.

use std::collections::{BTreeMap, HashMap};
use std::{env, fs, path::Path};

/// The cells of `column`, in the rows where each `(column, value)` of `filters` holds.
fn read_cells(file: &str, column: &str, filters: &[(&str, &str)]) -> Vec<String> {
    let path = format!("../../data/{file}.csv");
    println!("cargo::rerun-if-changed={path}");
    let rows = csv::Reader::from_path(path).unwrap().into_deserialize::<HashMap<String, String>>().map(Result::unwrap);
    rows.filter(|row| filters.iter().all(|(key, value)| row[*key] == *value)).map(|row| row[column].clone()).collect()
}

fn generate_numbers(name: &str, file: &str, column: &str, filters: &[(&str, &str)]) -> String {
    let values: Vec<f64> = read_cells(file, column, filters).iter().map(|cell| cell.parse().unwrap()).collect();
    format!("const {name}: &[f64] = &{values:?};\n")
}

fn generate_counts(name: &str, file: &str, column: &str, success: &str, filters: &[(&str, &str)]) -> String {
    let cells = read_cells(file, column, filters);
    format!(
        "const {name}: (usize, usize) = ({}, {});\n",
        cells.iter().filter(|cell| *cell == success).count(),
        cells.len()
    )
}

/// A large population in sorted order, as differences between distinct values and their counts, which compress well.
fn generate_delta_encoded(name: &str, file: &str, column: &str, denominator: f64) -> String {
    let mut counts = BTreeMap::<u32, u16>::new();
    for cell in read_cells(file, column, &[]) {
        *counts.entry((cell.parse::<f64>().unwrap() * denominator).round() as u32).or_default() += 1;
    }
    let deltas: Vec<u32> = counts.keys().scan(0, |last, &value| Some(value - std::mem::replace(last, value))).collect();
    let counts: Vec<_> = counts.values().collect();
    let fields = format!("denominator: {denominator:?}, deltas: &{deltas:?}, counts: &{counts:?}");
    format!("const {name}: DeltaEncoded = DeltaEncoded {{ {fields} }};\n")
}

fn main() {
    let constants = [
        generate_delta_encoded("ALMOND_BOWL", "almonds_bowl", "weight", 10.0),
        generate_delta_encoded("HOUSES", "house_prices", "price", 1.0),
        generate_numbers("ALMONDS", "almonds_sample_100", "weight", &[]),
        generate_numbers("PENNIES", "pennies_sample", "year", &[]),
        generate_numbers("ACTION", "movies_sample", "rating", &[("genre", "Action")]),
        generate_numbers("ROMANCE", "movies_sample", "rating", &[("genre", "Romance")]),
        generate_numbers("ZINC_BOTTOM", "zinc_tidy", "concentration", &[("location", "bottom")]),
        generate_numbers("ZINC_SURFACE", "zinc_tidy", "concentration", &[("location", "surface")]),
        generate_numbers("DURATION", "old_faithful_2024", "duration", &[]),
        generate_numbers("WAITING", "old_faithful_2024", "waiting", &[]),
        generate_counts("RED_BALLS", "bowl", "color", "red", &[]),
        generate_counts("SAW_A_YAWN", "mythbusters_yawn", "yawn", "yes", &[("group", "seed")]),
        generate_counts("SAW_NO_YAWN", "mythbusters_yawn", "yawn", "yes", &[("group", "control")]),
    ];
    fs::write(Path::new(&env::var("OUT_DIR").unwrap()).join("data.rs"), constants.concat()).unwrap();
}
