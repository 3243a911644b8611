//! Chooses the delimiter that best splits a sample of lines.

use super::delimited::{detect_gap_width, split_fields};
use crate::{
    lexicon::is_one_of,
    number::{is_number, is_word},
};

/// How a delimiter divides the lines.
struct DelimiterTrial<'a> {
    delimiter: u8,
    rows: Vec<Vec<&'a str>>,
    /// How many lines it divides, and how many numbers it finds in them.
    split: usize,
    numbers: usize,
}

impl<'a> DelimiterTrial<'a> {
    fn new(lines: &[&'a str], delimiter: u8, gap: usize) -> Self {
        let rows: Vec<Vec<&str>> = lines.iter().map(|line| split_fields(line, delimiter, gap)).collect();
        let divided = || rows.iter().filter(|row| row.len() > 1);
        let (split, numbers) = (divided().count(), divided().flatten().filter(|cell| is_number(cell)).count());
        Self { delimiter, rows, split, numbers }
    }

    fn fits(&self, gap: usize) -> bool {
        let (rows, most) = (&self.rows, 2 * self.split >= self.rows.len());
        let ends_evenly = matches!(&rows[..], [.., a, b] if a.len() > 1 && a.len() == b.len());
        match self.delimiter {
            b'\t' => most || self.split > 1 || rows[0].len() > 1,
            b' ' => gap == 2 || is_spaced_table(rows),
            // In a column of text, only some cells have commas.
            _ if self.numbers == 0 && rows[0].len() == 1 => {
                ends_evenly && rows.iter().skip_while(|row| row.len() == 1).all(|row| row.len() > 1)
            }
            _ => most || ends_evenly || (rows[0].len() > 1 && self.split > 1),
        }
    }

    fn is_better_than(&self, leader: &Self) -> bool {
        let (more_lines, more_numbers) = (self.split > leader.split, self.numbers > leader.numbers);
        let no_worse = self.split >= leader.split && self.numbers >= leader.numbers;
        match (leader.delimiter, self.delimiter) {
            // The commas are decimal marks.
            (b',', b' ') => {
                let regular = |row: &Vec<&str>| row.len() == self.rows[0].len() && !row[0].ends_with(',');
                no_worse && more_lines && self.rows.iter().all(regular)
            }
            (_, b' ') => more_numbers && self.split > 2 * leader.split,
            _ => {
                no_worse && more_lines && (more_numbers || (self.numbers == 0 && leader.rows[0].len() == 1))
                    || no_worse && more_numbers && leader.numbers == 0
            }
        }
    }
}

/// The rarer a character is inside cells, the earlier it comes, and a later one must do better to win.
pub fn detect_delimiter(lines: &[&str]) -> Option<u8> {
    let gap = detect_gap_width(lines);
    let trials =
        b"\t;|, ".iter().map(|&delimiter| DelimiterTrial::new(lines, delimiter, gap)).filter(|trial| trial.fits(gap));
    trials
        .reduce(|leader, trial| if trial.is_better_than(&leader) { trial } else { leader })
        .map(|trial| trial.delimiter)
}

/// Spaces are common inside cells, so single ones make a table only with numbers or yes-and-no answers in it.
fn is_spaced_table(rows: &[Vec<&str>]) -> bool {
    let is_value = |cell: &&str| is_number(cell) || is_one_of(cell, "yes|no|y|n|true|false");
    let with_values = rows
        .iter()
        .filter(|row| row.len() > 1 && row[1..].iter().any(is_value) || row.len() > 1 && is_number(row[0]))
        .count();
    let one_name = matches!(rows, [first, second, ..] if first.len() == 1 && second.iter().any(is_value))
        && !is_numbered(&rows[1..]);
    // "Group 1", "Group 2": a word that never changes is no column.
    let one_word = rows.len() > 2 && rows.iter().all(|row| row.len() == 2 && row[0] == rows[0][0] && is_word(row[0]));
    !one_name && !one_word && 2 * with_values >= rows.len()
}

/// Whether the rows start with 1, 2, 3 and so on, as R writes them.
pub fn is_numbered(rows: &[Vec<&str>]) -> bool {
    !rows.is_empty() && (rows[0].len() > 2 || rows.len() > 1) && (1..).zip(rows).all(|(n, row)| row[0].parse() == Ok(n))
}
