//! Decides which rows are observations. A row is skipped only on certain evidence; an ambiguous one is asked about.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    Error, Options,
    footer::{FOOTER_ROWS, classify_footer, classify_subtotals},
    format::format_count,
    grid::{Grid, Origin},
    header::{Header, has_duplicate_below, heads_categories},
    lexicon::{is_one_of, split_words},
    number::is_word,
    table::Diagnostics,
};

/// Rows that gradebooks put among the students.
const SCORE_NAMES: &str = "points|pts|marks|mark|score|grade|possible";
const GRADEBOOK_LABELS: &str = "points possible|possible points|max points|max score|out of|student test|test student";

/// Why a row may not be data. The first three are certain.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum RowIssue {
    RepeatedNames,
    Summary,
    Footnote,
    SecondHeader,
    PossibleSummary,
    NotAStudent,
    Hidden,
    TooWide,
    Ragged,
}

/// By the row of the grid.
pub type RowIssues = BTreeMap<usize, RowIssue>;

impl RowIssue {
    fn is_certain(self) -> bool {
        self <= Self::Footnote
    }

    /// What is said of the row, and what is asked.
    fn get_description(self) -> (&'static str, &'static str) {
        match self {
            Self::RepeatedNames => ("repeats the names", ""),
            Self::Summary => ("is a summary", ""),
            Self::Footnote => ("is a note", ""),
            Self::SecondHeader => ("looks like a second header", "Is it data?"),
            Self::PossibleSummary => ("may be a summary", "Is it data?"),
            Self::NotAStudent => ("does not look like a student", "Is it data?"),
            Self::Hidden => ("is hidden or filtered out in the sheet", "Is it data?"),
            Self::TooWide => (
                "has more values than there are names",
                "A value with a separator in it, such as a decimal comma, needs quotation marks.",
            ),
            Self::Ragged => (
                "is not as long as the others",
                "Spaces do not show which cell is empty: use commas instead, or keep it as shown.",
            ),
        }
    }
}

/// The rows of the grid that hold data, ambiguous ones included.
pub fn select_rows(grid: &Grid, header: &Header, options: &Options, diagnostics: &mut Diagnostics) -> Vec<u32> {
    let is_table = matches!(grid.origin, Origin::Sheet | Origin::Delimited(_));
    let mut issues = if is_table { classify_rows(grid, header, options) } else { RowIssues::new() };
    issues.retain(|&row, _| !options.include_rows.contains(&grid.line(row)));
    for issue in BTreeSet::from_iter(issues.values().copied()) {
        let rows: Vec<usize> = issues.iter().filter(|entry| *entry.1 == issue).map(|entry| *entry.0).collect();
        let ((predicate, prompt), line) = (issue.get_description(), grid.line(rows[0]));
        let others = match rows[1..] {
            [] => String::new(),
            [other] => format!(" (like row {})", grid.line(other)),
            _ => format!(" (like {})", format_count(rows.len() - 1, "more row")),
        };
        let evidence = format!("{predicate}{others}: {}.", grid.excerpt(rows[0]));
        if issue.is_certain() {
            diagnostics.add_note(format!("Skipped row {line}, which {evidence}"), Some(rows[0]));
            continue;
        }
        let add_lines = |chosen: &BTreeSet<usize>| {
            Vec::from_iter(chosen.iter().copied().chain(rows.iter().map(|&row| grid.line(row))))
        };
        let question = Error::new(format!("Row {line} {evidence} {prompt}")).or(
            "Leave out",
            "excludeRows",
            add_lines(&options.exclude_rows),
        );
        let question = match issue {
            RowIssue::TooWide => question,
            _ => question.or("Keep as data", "includeRows", add_lines(&options.include_rows)),
        };
        let question =
            if issue == RowIssue::SecondHeader { question.or("Use as the names", "header", line) } else { question };
        diagnostics.ask(question, &rows);
    }
    let is_data = |&row: &usize| match grid.line(row) {
        line if header.row == Some(row) || options.exclude_rows.contains(&line) => false,
        line if options.include_rows.contains(&line) => true,
        _ => row >= header.body && !issues.get(&row).is_some_and(|issue| issue.is_certain()),
    };
    (0..grid.len()).filter(is_data).map(|row| row as u32).collect()
}

fn classify_rows(grid: &Grid, header: &Header, options: &Options) -> RowIssues {
    let numeric = grid.find_numeric_columns((header.body + 1).min(grid.len() - 1)..grid.len());
    let is_same =
        |row: usize, names: usize| (0..grid.width).all(|column| grid.cell(row, column) == grid.cell(names, column));
    let (repeats, mut rows): (Vec<usize>, Vec<usize>) = (header.body..grid.len())
        .filter(|&row| !options.exclude_rows.contains(&grid.line(row)))
        .partition(|&row| (grid.width > 1 || numeric[0]) && header.row.is_some_and(|names| is_same(row, names)));
    let mut issues: RowIssues = repeats.into_iter().map(|row| (row, RowIssue::RepeatedNames)).collect();
    classify_subtotals(grid, &rows, &mut issues);
    rows.retain(|row| !issues.contains_key(row));
    classify_footer(grid, &rows, &numeric, &mut issues);

    let get_extent = |row: usize| {
        (0..grid.count_cells(row).min(grid.width))
            .rfind(|&column| !grid.cell(row, column).is_empty())
            .map_or(0, |last| last + 1)
    };
    let name_count = header.names.iter().rposition(|name| !name.is_empty()).map_or(0, |last| last + 1);
    let usual_extent = if name_count > 0 { name_count } else { rows.first().map_or(0, |&row| get_extent(row)) };
    for (index, &row) in rows.iter().enumerate() {
        let is_near_edge = index < 3 || index + FOOTER_ROWS >= rows.len();
        let issue = match (grid.origin, header.row) {
            _ if is_near_edge && is_gradebook_label(grid.cell(row, 0)) => RowIssue::NotAStudent,
            (_, Some(_)) if row == header.body && is_second_header(grid, header, row, &numeric) => {
                RowIssue::SecondHeader
            }
            _ if index == 0
                && numeric.contains(&true)
                && is_one_of(grid.cell(row, 0), "total|totals")
                && rows.len() > 3
                && !has_duplicate_below(grid, row, 0) =>
            {
                RowIssue::PossibleSummary
            }
            _ if grid.hidden.binary_search(&grid.line(row)).is_ok() => RowIssue::Hidden,
            (Origin::Delimited(b',' | b';' | b' '), Some(names))
                if get_extent(row) > grid.count_cells(names).max(name_count) =>
            {
                RowIssue::TooWide
            }
            (Origin::Delimited(b' '), _) if get_extent(row) != usual_extent => RowIssue::Ragged,
            _ => continue,
        };
        issues.entry(row).or_insert(issue);
    }
    issues
}

fn is_gradebook_label(cell: &str) -> bool {
    match &split_words(cell)[..] {
        [bound, score] if is_one_of(bound, "max|maximum|total|full|possible") && is_one_of(score, SCORE_NAMES) => true,
        words => is_one_of(&words.join(" "), GRADEBOOK_LABELS),
    }
}

/// A row without numbers, where more than one or two unexpected words suggest that it is not data.
fn is_second_header(grid: &Grid, header: &Header, row: usize, numeric: &[bool]) -> bool {
    let cells = grid.list_filled_cells(row);
    let misplaced_count = cells.iter().filter(|&&(column, cell)| numeric[column] && is_word(cell)).count();
    let is_name = |&(column, cell): &(usize, &str)| {
        cell == header.names[column] || (!numeric[column] && heads_categories(grid, row, column))
    };
    let has_evidence = match cells.first() {
        Some((0, _)) => {
            (misplaced_count > 1 && numeric[0]) || (misplaced_count > 0 && cells.iter().take(50).any(is_name))
        }
        _ => misplaced_count > 0 || (numeric[0] && cells.iter().take(50).any(is_name)),
    };
    has_evidence && cells.iter().all(|&(column, _)| grid.number(row, column).is_none())
}
