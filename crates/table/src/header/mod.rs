//! Finds where the table starts: titles above it, its names, and rows of units below them.

mod evidence;
mod titles;

use evidence::{count_numbers, count_years, get_value, is_unit_row, lacks_corner};
pub use evidence::{has_duplicate_below, heads_categories};
use titles::skip_titles;

use crate::{
    Error, HeaderOption, Result,
    format::{quote_text, truncate_text},
    grid::{Grid, Origin},
    lexicon::{ID_NAMES, are_opposites, is_missing, is_one_of, normalize_category},
    number::{is_word, parse_coded},
    table::Diagnostics,
};

/// How far down a header is looked for.
pub const MAX_HEADER_ROWS: usize = 40;

pub struct Header {
    pub row: Option<usize>,
    /// One for each column of the grid; empty where it has none.
    pub names: Vec<String>,
    /// The first row of data.
    pub body: usize,
}

/// `grid` has at least one row.
pub fn find_header(grid: &Grid, option: Option<HeaderOption>, diagnostics: &mut Diagnostics) -> Result<Header> {
    let (start, has_names) = match (grid.origin, option) {
        (Origin::Counts | Origin::List { named: true }, _) => (0, true),
        (_, Some(HeaderOption::Row(line))) => (
            grid.find_row(line)
                .ok_or_else(|| Error::new(format!("The option header names row {line}, which is empty.")))?,
            true,
        ),
        (Origin::List { .. }, _) => (0, option == Some(HeaderOption::IsPresent(true))),
        (_, Some(HeaderOption::IsPresent(has_names))) => (skip_titles(grid), has_names),
        (_, None) => {
            let start = skip_titles(grid);
            let has_names = detect_names(grid, start);
            if has_names.is_none() {
                let cause = format!("Is row {} a header, or data? It holds {}.", grid.line(start), grid.excerpt(start));
                diagnostics
                    .ask(Error::new(cause).or("The names", "header", true).or("Data", "header", false), &[start]);
            }
            (start, has_names.unwrap_or(false))
        }
    };
    if start > 0 {
        let rows = if start == 1 {
            format!("row {}", grid.line(0))
        } else {
            format!("rows {} to {}", grid.line(0), grid.line(start - 1))
        };
        diagnostics.add_note(format!("Skipped {rows}, above the table: {}.", grid.excerpt(0)), None);
    }
    let mut names = vec![String::new(); grid.width];
    if !has_names {
        return Ok(Header { row: None, names, body: start });
    }
    let shift = usize::from(lacks_corner(grid, start));
    for (column, cell) in grid.list_filled_cells(start) {
        names[column + shift] = truncate_text(&cell.split_whitespace().take(100).collect::<Vec<_>>().join(" "), 100);
    }
    if let ([only], None) = (&names[..], option)
        && (only.contains(|c: char| c.is_ascii_digit()) || !grid.find_numeric_columns(start + 1..grid.len())[0])
    {
        diagnostics.add_note(format!("{} is read as the column's name, not as a value.", quote_text(only)), None);
    }
    // Qualtrics puts the questions and a row of JSON below the names.
    let is_json = |row: usize| grid.cell(row, 0).starts_with("{\"ImportId\"");
    let last_annotation =
        (start + 1..grid.len() - 1).take(2).rfind(|&row| is_json(row) || (row == start + 1 && is_unit_row(grid, row)));
    let body = last_annotation.unwrap_or(start) + 1;
    for row in start + 1..body {
        diagnostics.add_note(
            format!("Skipped row {}, which describes the columns: {}.", grid.line(row), grid.excerpt(row)),
            None,
        );
    }
    Ok(Header { row: Some(start), names, body })
}

/// Whether `row` holds names, or `None` where the evidence conflicts.
fn detect_names(grid: &Grid, row: usize) -> Option<bool> {
    let (cells, shift) = (grid.list_filled_cells(row), usize::from(lacks_corner(grid, row)));
    let (numeric, number_count) = (grid.find_numeric_columns(row + 1..grid.len()), count_numbers(grid, row));
    let is_misplaced = |&(column, cell): &(usize, &str)| {
        numeric[column + shift] && grid.number(row, column).is_none() && !is_missing(cell)
    };
    let is_like_values = |&(column, cell): &(usize, &str)| {
        let below = if row + 1 < grid.len() { grid.cell(row + 1, column) } else { "" };
        has_duplicate_below(grid, row, column)
            || are_opposites(cell, below)
            || (parse_coded(cell).is_some() && parse_coded(below).is_some())
    };
    let has_recurring_word =
        cells.iter().take(50).any(|cell| is_word(cell.1) && !numeric[cell.0] && is_like_values(cell));
    let has_word = cells.iter().any(|(_, cell)| is_word(cell));
    match (cells.iter().any(is_misplaced), count_years(grid, row)) {
        (true, _) if number_count == 0 => return (has_word || cells.len() > 1).then_some(true),
        (_, 2..) | (true, 1) => return Some(true),
        // An unexpected word in the first row of data is beside a word that recurs below it.
        (true, _) => return has_recurring_word.then_some(false),
        (_, 1) if !has_recurring_word => return None,
        _ => {}
    }
    if number_count > 0 {
        // "Subject, 0, 30, 60": doses or days head the columns.
        let values: Vec<f64> = (1..grid.width).filter_map(|column| get_value(grid, row, column)).collect();
        let is_series = values.len() > 1 && values.is_sorted_by(|a, b| a < b);
        let has_fraction = |row: usize| {
            (1..grid.width).any(|column| get_value(grid, row, column).is_some_and(|value| value.fract() != 0.0))
        };
        let is_unlike_rest =
            row + 2 < grid.len() && !has_fraction(row) && (row + 1..grid.len()).take(MAX_HEADER_ROWS).all(has_fraction);
        let is_named = is_one_of(cells[0].1, ID_NAMES) || is_one_of(cells[0].1, "id|day|week|time|dose|group");
        return (!(is_series && is_word(cells[0].1) && !has_recurring_word && (is_named || is_unlike_rest)))
            .then_some(false);
    }
    if has_recurring_word || !cells.iter().all(|(_, cell)| is_word(cell)) {
        let is_name =
            |cell: &(usize, &str)| is_word(cell.1) && !is_like_values(cell) && heads_categories(grid, row, cell.0);
        return (!(has_recurring_word && cells.iter().take(50).any(is_name))).then_some(false);
    }
    // All text that does not recur. It may be a rare answer above one repeated word, or where it is written as the
    // cells below it are, and not in one style.
    let get_styles = |row: usize| {
        let get_style = |cell: &str| (cell.starts_with(char::is_uppercase), cell.contains(char::is_numeric));
        cells.iter().map(|&(column, _)| get_style(grid.cell(row, column))).collect::<Vec<_>>()
    };
    let is_constant = |column: usize| {
        let second = normalize_category(grid.cell(row + 1, column));
        !is_one_of(&second, "|yes|no|y|n|true|false")
            && (row + 2..grid.len()).take(1000).all(|below| normalize_category(grid.cell(below, column)) == second)
    };
    let is_ambiguous = row + 2 < grid.len()
        && !cells.iter().any(|(_, cell)| is_one_of(cell, ID_NAMES) || is_one_of(cell, "id"))
        && ((cells.len() <= 2 && is_constant(cells[cells.len() - 1].0))
            || (get_styles(row) == get_styles(row + 1) && get_styles(row).windows(2).any(|pair| pair[0] != pair[1])));
    (!is_ambiguous).then_some(true)
}
