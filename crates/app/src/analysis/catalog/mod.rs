//! The data sources that a link can name. Any of them serves any view.

mod datasets;
mod models;

pub use models::parse_column_heights;

use crate::analysis::DataSource;
use crate::settings::{Choice, Key, Route, SettingsReader};
use std::rc::Rc;

struct Entry {
    name: &'static str,
    label: &'static str,
    group: &'static str,
    /// Reads the source's own settings, if it has any.
    create: fn(&mut SettingsReader) -> DataSource,
    /// Empty for a simulated population.
    credit: &'static str,
}

fn list_entries() -> impl Iterator<Item = &'static Entry> {
    datasets::ENTRIES.iter().chain(models::ENTRIES)
}

/// The label and the credit of each real data set.
pub fn list_credits() -> Vec<[&'static str; 2]> {
    datasets::ENTRIES.iter().map(|entry| [entry.label, entry.credit]).collect()
}

pub fn names_own_data(route: &Route) -> bool {
    [Key::Data, Key::Population]
        .into_iter()
        .any(|key| route.get(key).is_some_and(|name| name.eq_ignore_ascii_case(Catalog::OWN)))
}

/// How a view uses its source.
#[derive(Clone, Copy, PartialEq)]
pub enum SourceRole {
    Data,
    Population,
}

/// The built-in sources, and the user's.
#[derive(Default)]
pub struct Catalog {
    pub own: Option<Rc<DataSource>>,
}

impl Catalog {
    /// The value of `data` that names the user's data.
    pub const OWN: &str = "own";

    pub(super) fn read_source(&self, reader: &mut SettingsReader, role: SourceRole, default: &str) -> Rc<DataSource> {
        let index = read_index(reader, role, default, self.own.is_some());
        match list_entries().nth(index) {
            Some(entry) => Rc::new((entry.create)(reader)),
            None => self.own.clone().expect("the user's data is a choice only if it is present"),
        }
    }

    /// Adds the source's control, for a route that names the user's data while there is none.
    pub fn read_missing_source(reader: &mut SettingsReader) {
        read_index(reader, SourceRole::Data, Catalog::OWN, true);
    }
}

/// An index into the entries. The one past their end is the user's data.
fn read_index(reader: &mut SettingsReader, role: SourceRole, default: &str, offers_own: bool) -> usize {
    let ([key, other_key], label) = match role {
        SourceRole::Data => ([Key::Data, Key::Population], "Data"),
        SourceRole::Population => ([Key::Population, Key::Data], "Population"),
    };
    let key = if !reader.route.has(key) && reader.route.has(other_key) { other_key } else { key };
    let built_in = list_entries().map(|entry| Choice { group: entry.group, ..Choice::new(entry.name, entry.label) });
    let own = offers_own.then(|| Choice { group: "Yours", ..Choice::new(Catalog::OWN, "Your data") });
    reader.read_choice(key, label, built_in.chain(own).collect(), default)
}
