//! Finds the titles and export details above a table.

use super::{
    MAX_HEADER_ROWS,
    evidence::{count_numbers, count_years, heads_categories, is_unit_row, lacks_corner},
};
use crate::{grid::Grid, lexicon::find_mode, number::is_word};

/// The first row of the table itself.
pub fn skip_titles(grid: &Grid) -> usize {
    let widths: Vec<usize> =
        (0..grid.len().min(2 * MAX_HEADER_ROWS)).map(|row| grid.list_filled_cells(row).len()).collect();
    // A comment that is as wide as the numbers below it holds their names.
    let is_preamble =
        |row: usize| grid.is_comment(row) && (widths[row] != widths[row + 1] || count_numbers(grid, row + 1) == 0);
    let mut start = (0..widths.len() - 1).take_while(|&row| is_preamble(row)).count();
    for row in start + 1..grid.len().min(MAX_HEADER_ROWS) {
        let Some(candidate) = HeaderCandidate::new(grid, &widths, row) else { continue };
        if (start..row).all(|above| candidate.is_title(above, start)) {
            start = row;
        } else if row - start > 12 && widths[start] > 2 {
            break;
        }
    }
    // A title above a table that has no names.
    let usual_width = find_mode(&widths[start..]).0;
    let is_title = |row: usize| {
        widths[row] == 1
            && usual_width > 1
            && is_word(grid.cell(row, 0))
            && grid.count_cells(row + 1) > 1
            && !lacks_corner(grid, row)
    };
    (start..widths.len() - 1).find(|&row| !is_title(row)).unwrap_or(widths.len() - 1)
}

/// A row that could hold the column names.
struct HeaderCandidate<'a> {
    grid: &'a Grid,
    /// The number of filled cells in each of the grid's first rows.
    widths: &'a [usize],
    row: usize,
    word_count: usize,
    heads_numbers: bool,
}

impl<'a> HeaderCandidate<'a> {
    /// `None` if `row` has no words, has numbers other than years, or gives the units of the row above.
    fn new(grid: &'a Grid, widths: &'a [usize], row: usize) -> Option<Self> {
        let (cells, has_years) = (grid.list_filled_cells(row), count_years(grid, row) > 1);
        let word_count = cells.iter().filter(|(_, cell)| is_word(cell)).count();
        if word_count == 0
            || (count_numbers(grid, row) > 0 && !has_years)
            || (is_unit_row(grid, row) && widths[row - 1] >= widths[row])
        {
            return None;
        }
        let numeric = grid.find_numeric_columns(row + 1..grid.len());
        let heads_numbers = cells.iter().any(|&(column, cell)| numeric[column] && (is_word(cell) || has_years));
        Some(Self { grid, widths, row, word_count, heads_numbers })
    }

    /// Whether the row `above`, in the block from `start` to this candidate, is a title for it.
    fn is_title(&self, above: usize, start: usize) -> bool {
        let Self { grid, widths, row, word_count, heads_numbers } = *self;
        let (cells, has_gap) = (grid.list_filled_cells(row), grid.is_after_gap(row));
        let filled = grid.list_filled_cells(above);
        let (first, is_narrower) = (filled[0].1, widths[above] < widths[row]);
        match widths[above] {
            1 if widths[row] == 1 && heads_numbers => {
                is_word(first)
                    && (has_gap || (first.contains(' ') && !cells[0].1.contains(|c: char| c.is_ascii_digit())))
            }
            1 if widths[row] == 1 => has_gap && row == 1 && first.contains(' ') && heads_categories(grid, row, 0),
            1 if filled[0].0 <= cells[0].0 && is_word(first) => {
                heads_numbers || widths.get(row + 1).map_or(has_gap, |&next| next > 1)
            }
            // Export details, such as "Date, 3 May", unless they are a table of their own.
            2 if is_word(first)
                && (first.ends_with(':') || (has_gap && above < 10 && (is_narrower || heads_numbers))) =>
            {
                row - start <= 2 || (start + 1..row).any(|detail| grid.number(detail, 1).is_none())
            }
            // A title in several cells, or names for groups of columns.
            _ => {
                let has_repeats =
                    count_numbers(grid, above) == 0 && filled.windows(2).any(|pair| pair[0].1 == pair[1].1);
                heads_numbers
                    && (has_repeats
                        || (is_narrower
                            && (has_gap || word_count == grid.width)
                            && filled.iter().any(|(_, cell)| is_word(cell))))
            }
        }
    }
}
