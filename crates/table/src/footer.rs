//! Finds totals, other summaries and footnotes. A summary is certain only where its label and its value agree.

use crate::{
    Decimal,
    grid::Grid,
    lexicon::{are_opposites, contains_word, is_one_of, normalize_category, split_words},
    number::is_word,
    rows::{RowIssue, RowIssues},
};

/// How many of the last rows may be summaries or notes.
pub const FOOTER_ROWS: usize = 12;

#[derive(Clone, Copy, PartialEq)]
enum Statistic {
    Sum,
    Mean,
    Min,
    Max,
    Count,
    /// Its value is not checked.
    Other,
}

use Statistic::*;

const TOTALS: &str = "total|totals|subtotal|sum|gesamt|summe|ergebnis|totaal|totale|suma|somme|合計|合计|итого";
/// Each statistic's labels, and whether they are also common as names or categories.
const LABELS: [(Statistic, bool, &str); 9] = [
    (Sum, false, TOTALS),
    (Mean, false, "mean|avg|class average|mittelwert|durchschnitt|moyenne|promedio|gemiddelde|среднее|平均"),
    (Other, false, "median|sd|stdev|st dev|std dev|std|standard deviation|variance|sem|standard error|iqr|skewness"),
    (Mean, true, "average|overall|media|média"),
    (Sum, true, "all"),
    (Min, true, "min|minimum"),
    (Max, true, "max|maximum"),
    (Count, true, "n|count"),
    (Other, true, "mode|range|se"),
];
/// A row's first cell, where it names a statistic.
#[derive(Clone, Copy)]
struct Label {
    statistic: Statistic,
    /// Whether it could as well be a name or a category.
    is_weak: bool,
    column: usize,
}

fn find_label(grid: &Grid, row: usize) -> Option<Label> {
    let (column, cell) = (0..grid.width)
        .map(|column| (column, grid.cell(row, column)))
        .find(|(_, cell)| !cell.is_empty())
        .filter(|(_, cell)| is_word(cell))?;
    // A subtotal is named after the group above it: "A Total".
    let group = row.checked_sub(1).map_or("", |above| grid.cell(above, column));
    let bare = cell.strip_prefix(group).filter(|rest| rest.starts_with(' ')).or(cell.strip_prefix("Grand "));
    let words = split_words(bare.unwrap_or(cell));
    let text = words.join(" ");
    let exact = LABELS.iter().find(|label| is_one_of(&text, label.2)).map(|label| (label.0, label.1 && bare.is_none()));
    let contains = |list: &str, statistic| words.iter().any(|word| is_one_of(word, list)).then_some((statistic, true));
    let mean = contains("mean|average|avg|overall|all", Mean).filter(|_| !contains_word(cell, "above|below|than|not"));
    let (statistic, is_weak) = exact.or(contains(TOTALS, Sum)).or(mean)?;
    Some(Label { statistic, is_weak, column })
}

/// Whether at least half of the numbers in `row` are this statistic of the rows `above`, as rounded there.
fn has_statistic(grid: &Grid, above: &[usize], row: usize, statistic: Statistic) -> bool {
    // The decimal mark is not known yet, so either may do.
    let is_statistic = |column: usize, mark: Decimal| {
        let value = grid.number(row, column)?.get_value_for(mark)?;
        let numbers = above.iter().filter_map(|&other| grid.number(other, column));
        let others: Vec<f64> =
            numbers.filter_map(|number| number.get_value_for(mark).or(number.point).or(number.comma)).collect();
        let (sum, count) = (others.iter().sum::<f64>(), others.len() as f64);
        let expected = match statistic {
            Sum => sum,
            Mean => sum / count,
            Min => others.iter().copied().reduce(f64::min)?,
            Max => others.iter().copied().reduce(f64::max)?,
            Count => count,
            Other => return None,
        };
        let decimals = value.to_string().split_once('.').map_or(0, |(_, digits)| digits.len() as i32);
        ((value - expected).abs() <= 0.5 / 10_f64.powi(decimals) + 1e-9 * value.abs() && count > 0.0).then_some(())
    };
    // Each column takes a pass over the rows, so only the first few are checked.
    let columns: Vec<usize> = (0..grid.width).filter(|&column| grid.number(row, column).is_some()).take(4).collect();
    let matches = columns
        .iter()
        .filter(|&&column| is_statistic(column, Decimal::Point).or(is_statistic(column, Decimal::Comma)).is_some());
    2 * matches.count() >= columns.len().max(1)
}

/// Subtotals are certain where there are several and each one adds up. Otherwise their label is a category.
pub fn classify_subtotals(grid: &Grid, rows: &[usize], issues: &mut RowIssues) {
    let find_statistic = |row| {
        find_label(grid, row).filter(|label| !label.is_weak && label.statistic != Other).map(|label| label.statistic)
    };
    // The last group has its subtotal too, so most tables need no search.
    if !rows.iter().rev().take(FOOTER_ROWS).any(|&row| find_statistic(row).is_some()) {
        return;
    }
    let (mut subtotals, mut start) = (Vec::new(), 0);
    for (index, statistic) in rows.iter().enumerate().filter_map(|(index, &row)| Some((index, find_statistic(row)?))) {
        if index > start && !has_statistic(grid, &rows[start..index], rows[index], statistic) {
            return;
        }
        subtotals.extend((index > start).then_some(rows[index]));
        start = index + 1;
    }
    if subtotals.len() > 1 && 2 * subtotals.len() + 1 < rows.len() {
        issues.extend(subtotals.into_iter().map(|row| (row, RowIssue::Summary)));
    }
}

pub fn classify_footer(grid: &Grid, rows: &[usize], numeric: &[bool], issues: &mut RowIssues) {
    let is_computed = |row: usize| grid.computed.binary_search(&grid.line(row)).is_ok();
    let is_apart = |index: usize| grid.is_after_gap(rows[index]) && (index == 1 || !grid.is_after_gap(rows[index - 1]));
    let is_new = |index: usize, column: usize| {
        let text = normalize_category(grid.cell(rows[index], column));
        let mut others =
            rows.iter().rev().take(1000).filter(|&&other| other != rows[index]).map(|&other| grid.cell(other, column));
        !others.any(|cell| normalize_category(cell) == text || are_opposites(cell, &text))
    };
    let get_remark = |row: usize| match grid.list_filled_cells(row)[..] {
        [(_, cell)] if is_word(cell) && (grid.width > 1 || numeric[0] || cell.contains(':')) => Some(cell),
        _ => None,
    };
    let has_sign = |row: &usize| find_label(grid, *row).is_some() || get_remark(*row).is_some();
    // The index of the first row that may be a summary, and whether a row from there on is certainly one.
    let (mut start, mut is_proven) = (None, false);
    for index in rows.len().saturating_sub(FOOTER_ROWS).max(1)..rows.len() {
        let (row, data) = (rows[index], &rows[..start.unwrap_or(index)]);
        let agrees = |statistic| {
            has_statistic(grid, data, row, statistic) || has_statistic(grid, &rows[..index], row, statistic)
        };
        let label = find_label(grid, row).filter(|label| numeric.contains(&true) && is_new(index, label.column));
        let is_last_block = rows[index + 1..].iter().all(has_sign);
        let may_be_sum = label.is_some_and(|label| contains_word(grid.cell(row, label.column), "overall|all"));
        let is_announced =
            |cell: &str| cell.starts_with(['*', '#']) || is_one_of(&split_words(cell)[0], "source|sources|note|notes");
        let is_certain = match (label, get_remark(row)) {
            _ if is_computed(row) && !is_computed(rows[0]) => true,
            (Some(Label { statistic, is_weak, .. }), _)
                if index > 1 && (!is_weak || is_last_block) && (agrees(statistic) || (may_be_sum && agrees(Sum))) =>
            {
                // An average with more digits than any value above it is no category's.
                let is_longer = |&(column, cell): &(usize, &str)| {
                    numeric[column] && data.iter().all(|&other| grid.cell(other, column).len() < cell.len())
                };
                !is_weak
                    || is_proven
                    || (statistic == Mean && agrees(Mean) && grid.list_filled_cells(row).iter().any(is_longer))
            }
            (Some(_), _) if is_proven => true,
            (Some(label), _) if !label.is_weak && (is_last_block || label.statistic != Other) => false,
            (_, Some(cell))
                if is_last_block
                    && cell.contains(char::is_alphabetic)
                    && (is_announced(cell) || (is_apart(index) && cell.split(' ').count() > 2)) =>
            {
                issues.insert(row, RowIssue::Footnote);
                continue;
            }
            _ if start.is_some() => false,
            _ if index > 1
                && index + 1 == rows.len()
                && is_unlabelled(grid, row, is_apart(index))
                && (agrees(Sum) || agrees(Mean)) =>
            {
                false
            }
            // A small sum is too often a coincidence to ask about.
            _ if index > 2 && index + 1 == rows.len() && is_large(grid, row) && is_new(index, 0) && agrees(Sum) => {
                false
            }
            _ => continue,
        };
        (start, is_proven) = (start.or(Some(index)), is_proven || is_certain);
        issues.insert(row, if is_certain { RowIssue::Summary } else { RowIssue::PossibleSummary });
    }
}

/// Whether a row has a label, and no number below 50.
fn is_large(grid: &Grid, row: usize) -> bool {
    is_word(grid.cell(row, 0))
        && (1..grid.width).filter_map(|column| grid.number(row, column)?.point).all(|value| value >= 50.0)
}

/// Whether a row has only numbers, and follows an empty row or lacks the first cell that the row above has.
fn is_unlabelled(grid: &Grid, row: usize, is_apart: bool) -> bool {
    let lacks_first_cell = grid.cell(row, 0).is_empty() && !grid.cell(row - 1, 0).is_empty();
    (is_apart || lacks_first_cell)
        && grid.list_filled_cells(row).iter().all(|&(column, _)| grid.number(row, column).is_some())
}
