//! The drop-downs of the import dialog.

use castnet_stats::{DataShape, Stat};
use serde::Serialize;

use super::design::Design;
use crate::{
    Table,
    format::{capitalize_text, truncate_text},
    lexicon::{contains_word, is_no, is_yes},
};

/// One question of the form, with its answer.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Field {
    pub key: &'static str,
    pub label: &'static str,
    /// Each option's value and label.
    pub options: Vec<(String, String)>,
    pub value: String,
}

/// The statistics of `shape` that the form offers: it has no field for a quantile's probability.
pub fn list_stats(shape: DataShape) -> Vec<Stat> {
    shape.stats().into_iter().filter(|stat| !matches!(stat, Stat::Quantile(_))).collect()
}

/// Asks questions one after another, so that each can depend on the answers so far.
pub struct Form<'a> {
    choices: &'a [(String, String)],
    pub fields: Vec<Field>,
    pub stat: Option<Stat>,
    pub is_swapped: bool,
    pub is_complemented: bool,
}

impl<'a> Form<'a> {
    pub fn new(choices: &'a [(String, String)]) -> Self {
        Self { choices, fields: Vec::new(), stat: None, is_swapped: false, is_complemented: false }
    }

    /// The index of the answer among the options, of which there is at least one.
    pub fn ask(&mut self, key: &'static str, label: &'static str, options: &[(&str, &str)], default: usize) -> usize {
        let chosen = self.choices.iter().rfind(|choice| choice.0 == key);
        let answer =
            options.iter().position(|option| chosen.is_some_and(|choice| choice.1 == option.0)).unwrap_or(default);
        let value = options[answer].0.to_owned();
        let options = options.iter().map(|&(value, label)| (value.to_owned(), truncate_text(label, 60))).collect();
        self.fields.push(Field { key, label, options, value });
        answer
    }

    pub fn ask_design(&mut self, designs: &[Design], default: Design) -> Design {
        let options: Vec<_> = designs.iter().map(|design| design.get_name_and_label()).collect();
        designs[self.ask(
            "design",
            "The data is",
            &options,
            designs.iter().position(|&design| design == default).unwrap_or(0),
        )]
    }

    /// One of `stats`: the first, unless `default` is among them.
    pub fn ask_stat(&mut self, stats: &[Stat], default: Option<Stat>) -> Stat {
        let labels: Vec<_> = stats.iter().map(|stat| capitalize_text(stat.descriptor().label)).collect();
        let options: Vec<_> = stats.iter().zip(&labels).map(|(stat, label)| (stat.name(), label.as_str())).collect();
        let index =
            self.ask("stat", "Statistic", &options, stats.iter().position(|&stat| Some(stat) == default).unwrap_or(0));
        *self.stat.insert(stats[index])
    }

    /// One of `names`, but not the one at `except`.
    fn ask_name(
        &mut self,
        key: &'static str,
        label: &'static str,
        names: &[&str],
        except: Option<usize>,
        default: usize,
    ) -> usize {
        let indices: Vec<usize> = (0..names.len()).filter(|&index| Some(index) != except).collect();
        let options: Vec<_> = indices.iter().map(|&index| (names[index], names[index])).collect();
        indices[self.ask(key, label, &options, indices.iter().position(|&index| index == default).unwrap_or(0))]
    }

    /// One of some columns of the table. They come with the likeliest first, and are shown in the table's order.
    pub fn ask_column(&mut self, table: &Table, key: &'static str, label: &'static str, ranked: &[usize]) -> usize {
        let shown: Vec<usize> = (0..table.columns.len()).filter(|column| ranked.contains(column)).collect();
        let names: Vec<&str> = shown.iter().map(|&column| table.columns[column].name.as_str()).collect();
        shown
            [self.ask_name(key, label, &names, None, shown.iter().position(|&column| column == ranked[0]).unwrap_or(0))]
    }

    /// Two of at least two groups, in the order of subtraction.
    pub fn ask_groups(&mut self, names: &[&str]) -> [usize; 2] {
        let is_baseline = |name: &str| is_no(name) || contains_word(name, "control|placebo");
        let default = usize::from(is_baseline(names[0]));
        let first = self.ask_name("first", "First group", names, None, default);
        let second = self.ask_name("second", "Minus group", names, Some(first), 0);
        self.is_swapped = first != default && (second == default || second < first);
        [first, second]
    }

    pub fn ask_success(&mut self, names: &[&str]) -> usize {
        // "T" is true beside "F", but tails beside "H".
        let heads = names.iter().position(|name| name.eq_ignore_ascii_case("h"));
        let yes = heads.or(names.iter().position(|name| is_yes(name)));
        let other = || names.iter().position(|name| !is_no(name) && !contains_word(name, "no|not|non"));
        let default = yes.or_else(other).unwrap_or(0);
        let success = self.ask_name("success", "Count as a success", names, None, default);
        self.is_complemented = names.len() == 2 && success != default;
        success
    }
}
