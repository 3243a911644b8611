//! Fills in a form for counts from a table, for the user to confirm or edit.

use super::counts::{Counts, Layout, are_answers, transpose};
use crate::{
    Kind, Table,
    grid::Origin,
    lexicon::{ID_NAMES, contains_word, is_one_of, normalize_category, split_words},
};

/// The most groups, and outcomes, in a table of counts.
const MAX_SIDE: usize = 12;
/// A longer table is copied only if a column is named as a frequency.
const MAX_UNNAMED_VALUES: usize = 100;
const TRIALS: &str = "n|total|totals|sum|all|trials|size|sample size|group size|number of trials|total number|out of";
/// These name the sample size only where they are at least the other count in every row.
const SUBJECTS: &str = "tested|surveyed|sampled|asked|enrolled|treated|planted|patients|participants|subjects|people|\
    students|respondents|attempts|applicants|shots|sent|visitors";
/// A first column with such a name identifies observations, so the counts beside it are their values.
const UNITS: &str = "id|year|date|day|week|month|class|team|player|site|plot|quadrat|sample";
const FREQUENCIES: &str = "frequency|freq|f|count|counts|tally";
const INDIVIDUALS: &str = "number|students|people|households|families|cases|n|many|occurrences";

/// The form that a table fits, and whether it more likely holds counts than observations.
pub fn extract_counts(table: &Table) -> Option<(Counts, bool)> {
    let (columns, row_count) = (&table.columns, table.row_count());
    let (first, last) = (columns.first()?, columns.last()?);
    let is_named = contains_word(&last.name, FREQUENCIES);
    let is_frequencies = columns.len() == 2 && (first.kind == Kind::Text || row_count > 2 || is_named);
    let has_labels =
        is_frequencies || first.kind == Kind::Text || (columns.len() > 2 && is_one_of(&first.name, "group|sample"));
    if row_count > MAX_UNNAMED_VALUES && !(is_frequencies && is_named) {
        return None;
    } else if let Some(cells) = pivot_long_table(table) {
        return Some((Counts::new(Layout::Crosstab, cells), true));
    }
    let mut cells = copy_cells(table, has_labels)?;
    let labels = transpose(&cells).swap_remove(0);
    let is_distinct = labels[1..].iter().collect::<std::collections::BTreeSet<_>>().len() == row_count;
    let percentage_total =
        cells.iter().flatten().filter_map(|cell| cell.strip_suffix('%')?.parse::<f64>().ok()).sum::<f64>() / 100.0;
    let is_percentages = row_count <= MAX_SIDE
        && [1.0, row_count as f64].iter().any(|expected_total| (percentage_total - expected_total).abs() < 0.015);
    if find_trials(&cells[0]).is_none() && row_count == 2 && find_trials(&labels).is_some() {
        cells = transpose(&cells);
    }
    if cells[0].len() == 2 {
        let is_tally = are_answers(&labels[1..]) || has_tally_names(table);
        let is_likely = is_percentages
            || (has_labels && ((is_distinct && is_tally) || contains_word(&last.name, "frequency|freq")));
        return (has_labels || is_likely).then_some((Counts::new(Layout::Frequencies, cells), is_likely));
    } else if row_count > MAX_SIDE || columns.len() > MAX_SIDE || !is_distinct || (!has_labels && row_count > 2) {
        return None;
    }
    let layout = arrange_trials(&mut cells);
    let is_likely = table.grid.origin == Origin::Counts
        || is_percentages
        || (layout == Layout::Successes && cells[1..].iter().all(|row| parse_cell(&row[1]) <= parse_cell(&row[2])))
        || (row_count <= 2 && (has_labels || row_count == 1 || (table.header.row.is_none() && columns.len() == 2)))
        || are_answers(&labels[1..])
        || are_answers(&cells[0][1..]);
    Some((Counts::new(layout, cells), is_likely))
}

/// Whether the names of two columns suggest values with their frequencies.
fn has_tally_names(table: &Table) -> bool {
    let (first, last) = (&table.columns[0], &table.columns[table.columns.len() - 1]);
    let is_sorted =
        first.kind == Kind::Text || (1..table.row_count()).all(|row| table.number(row - 1, 0) < table.number(row, 0));
    let names_units = contains_word(&first.name, "id")
        || split_words(&first.name).iter().all(|word| is_one_of(word, ID_NAMES) || is_one_of(word, UNITS));
    let has_count_name =
        contains_word(&last.name, FREQUENCIES) || (contains_word(&last.name, INDIVIDUALS) && is_sorted);
    has_count_name && (!names_units || is_one_of(&first.name, "number"))
}

/// The index of the name that stands for the sample size.
fn find_trials(names: &[String]) -> Option<usize> {
    // "N" beside "Y" is an answer.
    (1..names.len()).find(|&index| {
        is_one_of(&normalize_category(&names[index]), TRIALS)
            && names.len() > 2
            && !names.iter().any(|name| is_one_of(name, "y"))
    })
}

fn parse_cell(cell: &str) -> f64 {
    cell.parse().unwrap_or(0.0)
}

/// Moves a column of sample sizes behind the successes, or removes a column of totals. Returns the resulting layout.
fn arrange_trials(cells: &mut [Vec<String>]) -> Layout {
    let mut layout = Layout::Crosstab;
    let is_subjects = |&index: &usize| {
        cells[0].len() == 3
            && contains_word(&cells[0][index], SUBJECTS)
            && !contains_word(&cells[0][3 - index], SUBJECTS)
            && !contains_word(&cells[0][3 - index], "not|no|non|untreated|untested|control|controls")
            && cells[1..].iter().all(|row| parse_cell(&row[index]) >= parse_cell(&row[3 - index]))
    };
    match find_trials(&cells[0]).or((1..3).find(is_subjects)) {
        Some(trials) if cells[0].len() == 3 => {
            cells.iter_mut().for_each(|row| row.swap(trials, 2));
            if is_one_of(&cells[0][1], "x|k") {
                cells[0][1] = "success".into();
            }
            layout = Layout::Successes;
        }
        Some(trials)
            if cells[1..].iter().all(|row| {
                row[1..].iter().map(|cell| parse_cell(cell)).sum::<f64>() == 2.0 * parse_cell(&row[trials])
            }) =>
        {
            cells.iter_mut().for_each(|row| drop(row.remove(trials)));
        }
        _ => {}
    }
    layout
}

/// The names, the labels and the counts, if every cell is one. Percentages stay, and the form then asks for their counts.
fn copy_cells(table: &Table, has_labels: bool) -> Option<Vec<Vec<String>>> {
    let count_columns = table.columns.iter().enumerate().skip(usize::from(has_labels));
    let heading =
        Some(&table.columns[0].name).filter(|name| has_labels && *name != "Column 1").cloned().unwrap_or_default();
    let mut cells = vec![
        [heading].into_iter().chain(count_columns.clone().map(|(_, column)| column.name.clone())).collect::<Vec<_>>(),
    ];
    for row in 0..table.row_count() {
        let label = table.number(row, 0).map(|value| value.to_string()).or(table.text(row, 0).map(String::from));
        let counts = count_columns.clone().map(|(index, column)| {
            let is_relative = column.unit == "%" || contains_word(&column.name, "frequency|freq");
            let value = table
                .number(row, index)
                .filter(|value| *value >= 0.0 && (is_relative || (column.unit.is_empty() && value.fract() == 0.0)));
            Some(format!("{}{}", value?, column.unit))
        });
        let label = if has_labels { label } else { Some(format!("Group {}", row + 1)) };
        cells.push([label].into_iter().chain(counts).collect::<Option<_>>()?);
    }
    (cells[0].len() > 1).then_some(cells)
}

/// A table with a row for each group and outcome, and their count, as R prints one.
fn pivot_long_table(table: &Table) -> Option<Vec<Vec<String>>> {
    let [groups, outcomes, counts] = &table.columns[..] else { return None };
    let is_long = groups.kind == Kind::Text
        && outcomes.categories.len() > 1
        && (contains_word(&counts.name, FREQUENCIES) || is_one_of(&counts.name, "n"));
    if !is_long || groups.categories.len() * outcomes.categories.len() != table.row_count() {
        return None;
    }
    let create_row = |label: &String, cells: &[String]| [std::slice::from_ref(label), cells].concat();
    let blanks = vec![String::new(); outcomes.categories.len()];
    let mut cells = vec![create_row(&groups.name, &outcomes.categories)];
    cells.extend(groups.categories.iter().map(|group| create_row(group, &blanks)));
    for row in 0..table.row_count() {
        cells[groups.category(row)? + 1][outcomes.category(row)? + 1] = table.number(row, 2)?.to_string();
    }
    (!cells.iter().flatten().any(String::is_empty)).then_some(cells)
}
