//! From a table and the user's choices to a data set. Whatever is not chosen gets a sensible default.

mod columns;
mod counts;
mod design;
mod extract;
mod form;
mod propose;

use castnet_data::Dataset;
use castnet_stats::{DataShape, Stat};
pub use counts::{Counts, Layout};
use design::Design;
pub use form::Field;
use form::Form;

use crate::{
    Error, Result, Table,
    format::{format_count, format_integer, quote_text, truncate_text},
};

/// The fields of the import dialog, and the data set that their values select.
#[derive(Debug)]
pub struct Plan {
    pub fields: Vec<Field>,
    /// `None` where an error came before the statistic was chosen.
    pub stat: Option<Stat>,
    /// Whether the groups, and whether the two outcomes, are chosen the other way round than by default.
    pub is_swapped: bool,
    pub is_complemented: bool,
    /// The form to show, where the data are counts.
    pub counts: Option<Counts>,
    pub dataset: Result<Dataset>,
}

const LAYOUTS: [Layout; 3] = [Layout::Successes, Layout::Crosstab, Layout::Frequencies];

/// `choices` holds a value for any of the fields' keys. One that does not fit the table is ignored. `forms` are
/// the forms for counts that the user has edited; without a table, all layouts are offered.
pub fn plan(table: Option<&Table>, choices: &[(String, String)], forms: &[Counts]) -> Plan {
    let mut form = Form::new(choices);
    let (roles, extracted) = (table.map(propose::Roles::new), table.and_then(extract::extract_counts));
    let readings = extracted.as_ref().map_or(Vec::new(), |(counts, _)| counts.list_readings());
    let find_reading = |layout: Layout| readings.iter().find(|counts| counts.layout == layout);
    let mut layouts: Vec<_> =
        LAYOUTS.into_iter().filter(|&layout| table.is_none() || find_reading(layout).is_some()).collect();
    layouts.sort_by_key(|&layout| readings.iter().position(|counts| counts.layout == layout));
    let designs: Vec<Design> = roles
        .iter()
        .flat_map(propose::Roles::list_designs)
        .chain(layouts.iter().copied().map(Design::Counts))
        .collect();
    let proposed = match (&roles, &extracted) {
        (Some(roles), None | Some((_, false))) => roles.propose_design(),
        _ => Design::Counts(layouts[0]),
    };
    let design = (!designs.is_empty()).then(|| form.ask_design(&designs, proposed));
    let counts = layouts.iter().find(|&&layout| Some(Design::Counts(layout)) == design).map(|&layout| {
        let unedited = find_reading(layout).cloned().unwrap_or_else(|| Counts::create_blank(layout));
        unedited.apply_edits(forms.iter().find(|counts| counts.layout == layout))
    });
    let dataset = match (&counts, design.zip(roles.as_ref())) {
        (Some(counts), _) => counts.create_dataset(&mut form),
        (_, Some((Design::GroupColumn, roles))) => Ok(columns::create_from_grouping(&mut form, roles)),
        (_, Some((Design::ColumnPerGroup, roles))) => Ok(columns::create_from_group_columns(&mut form, roles)),
        (_, Some((Design::Pairs, roles))) => Ok(columns::create_pairs(&mut form, roles)),
        (_, Some((_, roles))) => Ok(columns::create_one_variable(&mut form, roles)),
        (_, None) => {
            Err(Error::new("No column holds numbers or categories. Check the separator and the decimal mark."))
        }
    };
    // The margins of a table of counts are not observations.
    let excluded_count = table.filter(|_| counts.is_none()).map_or(0, Table::count_excluded_rows);
    let dataset = match table.and_then(|table| table.question.as_ref()) {
        Some(_) => Err(Error::new("A question about the table is still open.")),
        None => {
            dataset.and_then(check_sample_size).map(|data| Dataset { dropped: data.dropped + excluded_count, ..data })
        }
    };
    let Form { fields, stat, is_swapped, is_complemented, .. } = form;
    Plan { fields, stat, is_swapped, is_complemented, counts, dataset }
}

impl Plan {
    /// The n that will be used, or why there is no data set.
    pub fn summary(&self) -> String {
        let data = match &self.dataset {
            Ok(data) => data,
            Err(error) => return error.cause.clone(),
        };
        let format_successes = |values: &[f64]| {
            format!(
                "{} of {}",
                format_integer(values.iter().filter(|&&value| value == 1.0).count()),
                format_integer(values.len())
            )
        };
        let (n, [first, second], success) = (
            format_integer(data.x.len()),
            data.names.each_ref().map(|name| quote_text(name)),
            quote_text(&data.success),
        );
        let used = match data.shape {
            DataShape::Numbers => format!("n = {n}."),
            DataShape::Pairs => format!("n = {n} pairs."),
            DataShape::Successes => format!("{} are {success}.", format_successes(&data.x)),
            DataShape::Groups => format!("n = {n} in {first} and {} in {second}.", format_integer(data.y.len())),
            DataShape::GroupSuccesses => {
                format!(
                    "{} in {first} and {} in {second} are {success}.",
                    format_successes(&data.x),
                    format_successes(&data.y)
                )
            }
        };
        let used =
            if data.variable.is_empty() { used } else { format!("{}: {used}", truncate_text(&data.variable, 40)) };
        if data.dropped == 0 {
            used
        } else {
            format!("{used} Left out, as missing or excluded: {}.", format_count(data.dropped, "row"))
        }
    }
}

fn check_sample_size(data: Dataset) -> Result<Dataset> {
    let (name, count) = match data.shape {
        DataShape::Pairs if data.x.len() < 2 => return Err(Error::new("An interval needs at least 2 complete pairs.")),
        DataShape::Groups | DataShape::GroupSuccesses if data.x.len() < 2 => (quote_text(&data.names[0]), data.x.len()),
        DataShape::Groups | DataShape::GroupSuccesses => (quote_text(&data.names[1]), data.y.len()),
        _ => ("the data".to_owned(), data.x.len()),
    };
    if count < 2 {
        Err(Error::new(format!("An interval needs at least 2 values, and {name} has {count}.")))
    } else {
        Ok(data)
    }
}

fn borrow_names(names: &[String]) -> Vec<&str> {
    names.iter().map(String::as_str).collect()
}
