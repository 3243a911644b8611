//! Tests of one row or cell against the rows below it.

use super::MAX_HEADER_ROWS;
use crate::{
    grid::{Grid, Origin},
    lexicon::{is_missing, is_one_of, normalize_category},
    number::{is_unit, is_word},
};

pub fn is_unit_row(grid: &Grid, row: usize) -> bool {
    let (cells, numeric) = (grid.list_filled_cells(row), grid.find_numeric_columns(row + 1..grid.len()));
    let is_unit_cell = |cell: &str| is_unit(cell) || cell.starts_with(['(', '[']);
    let fits = |&(column, cell): &(usize, &str)| {
        is_unit_cell(cell) || is_missing(cell) || (!numeric[column] && is_one_of(cell, "unit|units"))
    };
    let has_unit = cells.iter().any(|&(column, cell)| numeric[column] && is_unit_cell(cell));
    count_numbers(grid, row) == 0
        && ((has_unit && cells.iter().all(fits)) || cells.iter().all(|(_, cell)| *cell == "-"))
}

pub fn count_numbers(grid: &Grid, row: usize) -> usize {
    (0..grid.width).filter(|&column| grid.number(row, column).is_some()).count()
}

pub fn get_value(grid: &Grid, row: usize, column: usize) -> Option<f64> {
    grid.number(row, column).and_then(|number| number.point.or(number.comma))
}

/// Whether a cell's text comes again further down its column.
pub fn has_duplicate_below(grid: &Grid, row: usize, column: usize) -> bool {
    let text = normalize_category(grid.cell(row, column));
    (row + 1..grid.len()).take(1000).any(|below| normalize_category(grid.cell(below, column)) == text)
}

/// Whether a cell stands once above categories that recur, as their name does.
pub fn heads_categories(grid: &Grid, row: usize, column: usize) -> bool {
    !has_duplicate_below(grid, row, column)
        && (row + 1..grid.len()).take(3).any(|below| has_duplicate_below(grid, below, column))
}

/// The number of years in a row whose numbers are all years, above values of another magnitude; else 0.
pub fn count_years(grid: &Grid, row: usize) -> usize {
    let is_year = |column: usize| {
        let mut below = (row + 1..grid.len()).take(20).filter_map(|below| get_value(grid, below, column));
        grid.cell(row, column).parse::<u16>().is_ok_and(|year| (1900..2100).contains(&year))
            && below.clone().next().is_some()
            && below.all(|value| !(if grid.width > 2 { 1500.0..2500.0 } else { 400.0..10_000.0 }).contains(&value))
    };
    Some((0..grid.width).filter(|&column| is_year(column)).count())
        .filter(|&count| count == count_numbers(grid, row))
        .unwrap_or(0)
}

/// Whether the names are one short because the rows' own labels have none, as R and two-by-two tables have it.
pub fn lacks_corner(grid: &Grid, row: usize) -> bool {
    let Origin::Delimited(delimiter) = grid.origin else { return false };
    let name_count = if delimiter == b' ' { grid.list_filled_cells(row).len() } else { grid.count_cells(row) };
    let body = (row + 1..grid.len()).take(MAX_HEADER_ROWS).filter(|&below| !grid.is_comment(below));
    // Without a decimal point in sight, the extra comma may be a decimal mark.
    let has_point = body.clone().any(|below| grid.list_filled_cells(below).iter().any(|(_, cell)| cell.contains('.')));
    let allows_words = name_count > 1 && (delimiter != b',' || has_point);
    let first_index = usize::from(row + 1 < grid.len() && grid.cell(row + 1, 0) != "0");
    let is_labelled = |below: usize| {
        let (label, cell_count) = (
            grid.cell(below, 0),
            if delimiter == b' ' { grid.list_filled_cells(below).len() } else { grid.count_cells(below) },
        );
        cell_count == name_count + 1
            && ((allows_words && is_word(label)) || label == (below - row - 1 + first_index).to_string())
    };
    (0..name_count).all(|column| !grid.cell(row, column).is_empty())
        && grid.list_filled_cells(row).len() == name_count
        && body.clone().any(|below| !grid.cell(below, name_count).is_empty())
        && body.clone().all(is_labelled)
}
