//! The designs that take their values from columns.

use super::{
    borrow_names,
    form::{Form, list_stats},
    propose::{Roles, find_xy_columns},
};
use crate::{
    Column, Kind, Table,
    format::truncate_text,
    lexicon::{contains_word, normalize_category},
};
use castnet_data::Dataset;
use castnet_stats::{DataShape, Stat};

/// How cells become values: as numbers, or as 1 for one category and 0 for the others.
struct Coding<'a> {
    table: &'a Table,
    shape: DataShape,
    success: Option<&'a str>,
}

impl<'a> Coding<'a> {
    /// Asks for a statistic of either shape, and for the success if it takes binary data.
    fn ask(
        form: &mut Form,
        table: &'a Table,
        columns: &[usize],
        [numeric_shape, binary_shape]: [DataShape; 2],
    ) -> Self {
        let columns: Vec<&Column> = columns.iter().map(|&column| &table.columns[column]).collect();
        let mut levels: Vec<&str> = Vec::new();
        for level in columns.iter().flat_map(|column| &column.categories) {
            if !levels.iter().any(|known| normalize_category(known) == normalize_category(level)) {
                levels.push(level);
            }
        }
        let mut stats = if columns[0].kind == Kind::Number { list_stats(numeric_shape) } else { Vec::new() };
        let categorical = columns.iter().all(|column| !column.categories.is_empty());
        if categorical && (stats.is_empty() || levels.len() < columns[0].count) {
            stats.extend(list_stats(binary_shape));
        }
        let is_binary = levels.iter().all(|level| matches!(*level, "0" | "1"));
        let shape = form.ask_stat(&stats, is_binary.then(|| binary_shape.stats()[0])).descriptor().data_shape;
        if !shape.is_binary() {
            return Self { table, shape, success: None };
        }
        // With no success among the values, it can still be what is counted.
        match levels[..] {
            ["0"] => levels.push("1"),
            [only] if normalize_category(only) == "no" => levels.push("yes"),
            _ => {}
        }
        Self { table, shape, success: Some(levels[form.ask_success(&levels)]) }
    }

    /// A column's value in each row, unless it is missing.
    fn encode_column(&self, index: usize) -> Vec<Option<f64>> {
        let (column, rows) = (&self.table.columns[index], 0..self.table.row_count());
        let Some(success) = self.success else { return rows.map(|row| self.table.number(row, index)).collect() };
        let code = column.categories.iter().position(|level| normalize_category(level) == normalize_category(success));
        rows.map(|row| column.category(row).map(|own| f64::from(Some(own) == code))).collect()
    }

    fn create_dataset(&self) -> Dataset {
        Dataset { shape: self.shape, success: truncate_text(self.success.unwrap_or(""), 100), ..Dataset::default() }
    }
}

/// A name such as "Column 1" says nothing in a sentence about the result.
fn get_variable_name(table: &Table, column: usize) -> String {
    if table.header.row.is_some() { table.columns[column].name.clone() } else { String::new() }
}

pub fn create_one_variable(form: &mut Form, roles: &Roles) -> Dataset {
    let response = form.ask_column(roles.table, "response", "Variable", &roles.rank_responses());
    let coding = Coding::ask(form, roles.table, &[response], [DataShape::Numbers, DataShape::Successes]);
    let x: Vec<f64> = coding.encode_column(response).into_iter().flatten().collect();
    let (variable, dropped) = (get_variable_name(roles.table, response), roles.table.row_count() - x.len());
    Dataset { x, variable, dropped, ..coding.create_dataset() }
}

pub fn create_from_grouping(form: &mut Form, roles: &Roles) -> Dataset {
    let table = roles.table;
    let response = form.ask_column(roles.table, "response", "Response", &roles.rank_grouped_responses());
    let group = &table.columns[form.ask_column(roles.table, "group", "Groups in", &roles.rank_groupings(response))];
    let [first, second] = form.ask_groups(&borrow_names(&group.categories));
    let coding = Coding::ask(form, roles.table, &[response], [DataShape::Groups, DataShape::GroupSuccesses]);
    let mut data = coding.create_dataset();
    for (row, value) in coding.encode_column(response).into_iter().enumerate() {
        match (group.category(row), value) {
            (Some(code), _) if code != first && code != second => {}
            (Some(code), Some(value)) if code == first => data.x.push(value),
            (Some(_), Some(value)) => data.y.push(value),
            _ => data.dropped += 1,
        }
    }
    // A code such as 1 needs its column's name to read as a group.
    let prefix = if group.kind == Kind::Number { format!("{} ", group.name) } else { String::new() };
    let names = [first, second].map(|code| truncate_text(&format!("{prefix}{}", group.categories[code]), 100));
    Dataset { variable: get_variable_name(table, response), names, ..data }
}

/// Two different columns, the likeliest two unless others are chosen.
fn ask_two_columns(form: &mut Form, roles: &Roles, mut ranked: Vec<usize>, labels: [&'static str; 2]) -> [usize; 2] {
    let first = form.ask_column(roles.table, "first", labels[0], &ranked);
    let earlier: Vec<usize> = ranked.iter().copied().take_while(|&column| column != first).collect();
    ranked.retain(|&column| column != first);
    let second = form.ask_column(roles.table, "second", labels[1], &ranked);
    form.is_swapped = earlier.contains(&second);
    [first, second]
}

/// Puts "after" before "before" and a treatment before its control, as differences are usually taken.
fn order_baseline_second(table: &Table, mut ranked: Vec<usize>) -> Vec<usize> {
    if contains_word(&table.columns[ranked[0]].name, "before|pre|pretest|control|placebo") {
        ranked.swap(0, 1);
    }
    ranked
}

pub fn create_from_group_columns(form: &mut Form, roles: &Roles) -> Dataset {
    let table = roles.table;
    let both = ask_two_columns(
        form,
        roles,
        order_baseline_second(table, roles.rank_group_columns()),
        ["First group", "Minus group"],
    );
    // The default success must not depend on the order of subtraction.
    let default_order = if form.is_swapped { [both[1], both[0]] } else { both };
    let coding = Coding::ask(form, roles.table, &default_order, [DataShape::Groups, DataShape::GroupSuccesses]);
    let [x, y] = both.map(|column| coding.encode_column(column).into_iter().flatten().collect::<Vec<f64>>());
    // The empty cells below the shorter column are not missing values.
    let dropped = table.columns[both[0]].length + table.columns[both[1]].length - x.len() - y.len();
    let names = both.map(|column| table.columns[column].name.clone());
    Dataset { x, y, names, dropped, ..coding.create_dataset() }
}

pub fn create_pairs(form: &mut Form, roles: &Roles) -> Dataset {
    let table = roles.table;
    let stat = form.ask_stat(&list_stats(DataShape::Pairs), find_xy_columns(table).map(|_| Stat::Slope));
    let is_difference = !stat.descriptor().is_association;
    let both = if is_difference {
        ask_two_columns(
            form,
            roles,
            order_baseline_second(table, roles.rank_numeric_columns()),
            ["First column", "Minus column"],
        )
    } else {
        ask_two_columns(
            form,
            roles,
            [find_xy_columns(table).unwrap_or_default(), roles.rank_numeric_columns()].concat(),
            ["Explanatory (x)", "Response (y)"],
        )
    };
    let complete = (0..table.row_count()).filter_map(|row| table.number(row, both[0]).zip(table.number(row, both[1])));
    let (x, y): (Vec<f64>, Vec<f64>) = complete.unzip();
    form.is_swapped &= is_difference;
    let variable = if is_difference { String::new() } else { get_variable_name(table, both[1]) };
    let (names, dropped) = (both.map(|column| table.columns[column].name.clone()), table.row_count() - x.len());
    Dataset { shape: DataShape::Pairs, x, y, variable, names, dropped, ..Dataset::default() }
}
