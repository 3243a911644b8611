//! Tells from the first lines whether a text is a column, a table or a list, and asks when they could be either.

use super::{
    Layout, NO_SEPARATOR,
    delimited::{detect_gap_width, split_fields},
    delimiter::{detect_delimiter, is_numbered},
    items::split_items,
    list,
};
use crate::{
    Decimal, Error, HeaderOption, Options, Result,
    format::quote_text,
    grid::trim_cell,
    lexicon::{find_mode, is_missing, normalize_category},
    number::{self, is_number, is_word},
};

const COLUMN: Layout = Layout::Delimited(NO_SEPARATOR);

/// `lines` has at least one line, and no empty one.
pub fn detect_layout(lines: &[&str], options: &Options) -> Result<Layout> {
    let is_coded = |line: &&str| number::parse_coded(line.trim()).is_some() && !line.contains([',', ';', '\t', '|']);
    if lines.iter().skip(1).any(is_coded)
        && lines.iter().skip(1).all(|line| is_coded(line) || !line.trim().contains([' ', ',', ';', '\t']))
    {
        return Ok(COLUMN);
    } else if list::are_named(lines) || lines.iter().any(|line| line.trim_start().starts_with("[1] ")) {
        return Ok(Layout::List);
    }
    let delimiter = detect_delimiter(lines);
    if let [line] = lines {
        let items = split_items(line, false);
        let names_only = items.iter().all(|item| is_word(item)) && !list::has_repeats(&items);
        if names_only {
            return Ok(Layout::Delimited(delimiter.filter(|&delimiter| delimiter != b' ').unwrap_or(NO_SEPARATOR)));
        } else if items.len() != 2 || !is_number(line) || line.contains(' ') {
            return Ok(Layout::List);
        }
    }
    if !matches!(delimiter, Some(b'\t' | b';' | b'|'))
        && let Some(layout) = detect_single_column(lines, options)?
    {
        return Ok(layout);
    }
    if !matches!(delimiter, Some(b'\t' | b'|'))
        && let Some(layout) = detect_list_or_table(lines, delimiter.unwrap_or(b' '), options)?
    {
        return Ok(layout);
    }
    Ok(delimiter.map_or(COLUMN, Layout::Delimited))
}

/// The lines above a column of numbers, and its numbers, if that is what the lines could be.
fn parse_as_column<'a>(lines: &'a [&'a str]) -> Option<(&'a [&'a str], Vec<&'a str>)> {
    let cell = |line| trim_cell(trim_cell(line).trim_matches('"'));
    let (head, body) = lines.split_at(lines.iter().position(|line| is_number(cell(line)))?);
    let (numbers, mut other_lines): (Vec<&str>, Vec<&str>) = body.iter().partition(|line| is_number(cell(line)));
    other_lines.retain(|line| !is_missing(cell(line)));
    let is_values = |line: &&str| list::is_values(line) && (is_split_by(line, b',') || is_split_by(line, b' '));
    // Under a lone name, even an invalid cell may have a decimal comma.
    let one_name = head.last().is_some_and(|name| !is_split_by(name, b','));
    let is_row = |line: &&str| is_values(line) || (!one_name && is_split_by(line, b','));
    (other_lines.len() <= numbers.len() && !other_lines.iter().any(is_row) && !head.iter().any(is_values))
        .then_some((head, numbers))
}

fn is_split_by(line: &str, delimiter: u8) -> bool {
    let cells = split_fields(line, delimiter, 1);
    cells.len() > 1 && (delimiter == b',' || cells.iter().all(|cell| is_number(cell)))
}

/// Lines such as "1,5" or "1 200" are one number or several. The header may tell which.
fn detect_single_column(lines: &[&str], options: &Options) -> Result<Option<Layout>> {
    let Some((head, numbers)) = parse_as_column(lines) else { return Ok(None) };
    // "Weight, kg" may be one name.
    let names_columns = head.last().is_some_and(|line| is_split_by(line, b',') && !line.contains(", "));
    let found = b", "
        .iter()
        .find_map(|&delimiter| Some((delimiter, numbers.iter().find(|line| is_split_by(line, delimiter))?)));
    let Some((delimiter, example)) = found.filter(|_| !names_columns) else {
        return Ok((!names_columns).then_some(COLUMN));
    };
    let rows: Vec<Vec<&str>> = numbers.iter().map(|line| split_fields(line, delimiter, 1)).collect();
    let one_name = head.last().is_some_and(|line| split_fields(line, delimiter, 1).len() == 1);
    let even = rows.iter().all(|row| row.len() == rows[0].len());
    let groups = || rows.iter().flatten();
    // "120 135 140" is more likely three values than millions, and "98,102,110" may be. "1,250,300" is not.
    let (threes, wide) = (groups().all(|group| group.len() == 3), groups().all(|group| group.len() > 1));
    let long = rows.iter().any(|row| row.len() > 2);
    let is_list_like = !groups().any(|group| group.starts_with('0'))
        && match delimiter {
            b' ' => long || wide,
            _ => {
                groups().all(|group| group.parse::<u16>().is_ok())
                    && numbers.iter().any(|line| line.matches(',').count() > 1 && list::may_be_several(line.trim()))
            }
        };
    let has_thousands = number::parse(example.trim()).is_some_and(|number| number.point.is_some());
    match (delimiter, options.decimal) {
        _ if is_list_like && !even && head.is_empty() && (threes || (delimiter == b' ' && long && wide)) => {
            return Ok(None);
        }
        _ if is_list_like => {}
        _ if one_name || rows.iter().any(|row| row.len() == 1) => return Ok(Some(COLUMN)),
        (b',', Some(Decimal::Point)) if !has_thousands => return Ok(Some(Layout::Delimited(b','))),
        (b',', Some(_)) => return Ok(Some(COLUMN)),
        _ => {}
    }
    let mark =
        if delimiter == b',' { "comma could be a decimal or thousands mark" } else { "space could group thousands" };
    let question =
        Error::new(format!("Is {} one number or several? The {mark}, or a separator.", quote_text(example.trim())))
            .or("One number on each line", "separator", "none")
            .or(
                &format!("Columns: {}", split_fields(example, delimiter, 1).join(" and ")),
                "separator",
                char::from(delimiter).to_string(),
            );
    Err(if is_list_like || rows.len() == 1 {
        question.or("One list of separate values", "separator", "list")
    } else {
        question
    })
}

/// Lines of like values with no names above them are one list or the rows of a table. Their lengths may tell which.
fn detect_list_or_table(lines: &[&str], delimiter: u8, options: &Options) -> Result<Option<Layout>> {
    let table = Ok(Some(Layout::Delimited(delimiter)));
    let is_data =
        |line: &&str| list::is_numbers(line) && split_items(line, false).first().is_some_and(|item| !is_word(item));
    let (head, body) = lines.split_at(lines.iter().position(is_data).unwrap_or(0));
    let rows: Vec<Vec<&str>> = body.iter().map(|line| split_fields(line, delimiter, 1)).collect();
    let widths: Vec<usize> = rows.iter().map(Vec::len).collect();
    let (width, even_rows) = find_mode(&widths);
    let clean = body.iter().filter(|line| list::is_values(line)).count();
    if 2 * clean < body.len() && !(body.len() == 1 && is_data(&body[0])) && !is_answers(&rows, delimiter) {
        return Ok(None);
    }
    let names = |line: &&str| match (split_fields(line, delimiter, detect_gap_width(lines)).len(), delimiter) {
        (count, b' ') => (count > 1 && count == widths[0]) || (count + 1 == width && is_numbered(&rows)),
        (count, _) => count > 1,
    };
    let wrapped = widths.iter().rev().skip(1).all(|&other| other == widths[0]) && widths[rows.len() - 1] < widths[0];
    // A title of three words above a list with three values a line looks like names.
    let (named, may_be_title) = (head.iter().any(names), delimiter == b' ' && wrapped && width > 2);
    if (named && !may_be_title)
        || (options.header.is_some_and(|header| header != HeaderOption::IsPresent(false)) && head.is_empty())
    {
        return table;
    }
    let (even, tight) = (
        even_rows == rows.len(),
        delimiter != b' ' && !body.iter().any(|line| line.trim().contains(' ') || list::are_amounts(line)),
    );
    let runs_on = rows.iter().rev().skip(1).all(|row| row.last() == Some(&""));
    let has_holes = rows.iter().any(|row| row.iter().rev().skip(1).any(|cell| cell.is_empty()));
    let is_ambiguous = if rows.len() == 1
        || body[0].trim_start().starts_with(['[', '{', 'c']) && !even
        || (runs_on && !(even && tight))
    {
        false
    } else if has_holes || (even && tight && (width < 5 || width <= rows.len())) {
        return table;
    } else if wrapped {
        named || (tight && width < 5 && rows.len() > 5)
    } else {
        width > 1 && (even || (rows.len() > 3 && 4 * even_rows >= 3 * rows.len()))
    };
    if !is_ambiguous {
        return Ok(Some(Layout::List));
    }
    Err(Error::new(format!("Are these lines one list, or a table whose separator divides it into {width} columns?"))
        .or("One list", "separator", "list")
        .or(&format!("{width} columns"), "separator", char::from(delimiter).to_string()))
}

/// "yes, no, no" over several lines: a handful of words, used from the first line on.
fn is_answers(rows: &[Vec<&str>], delimiter: u8) -> bool {
    let mut answers: Vec<String> = Vec::new();
    for cell in rows.iter().flatten().filter(|cell| !cell.is_empty()) {
        if !is_word(cell) || answers.len() > 6 {
            return false;
        } else if !answers.contains(&normalize_category(cell)) {
            answers.push(normalize_category(cell));
        }
    }
    list::has_repeats(&rows[0]) && (delimiter != b' ' || rows[0].len() > 2)
}
