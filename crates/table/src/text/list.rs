//! Values typed one after another, on as many lines as they take, or several such lists with a name each.

use super::items::split_items;
use crate::{
    Decimal, Error, Host, MAX_COLUMNS, MAX_ROWS, Options, Result,
    format::quote_text,
    grid::{Grid, Origin, trim_cell},
    lexicon::{is_missing, normalize_category},
    number::{self, Number, is_number, is_word},
};

pub fn read(text: &str, sample: &[&str], options: &Options, host: &dyn Host) -> Result<Grid> {
    let splits_all = options.separator.as_deref() == Some("split");
    let in_numbers = !splits_all && has_commas_in_numbers(sample, options.decimal)?;
    // In "Group 1, 4, 5" above "Group 2, 7, 8", it is the first number that tells the names apart.
    let names: Vec<&str> = sample.iter().map(|line| split_label(line).0).collect();
    let is_shared = |name: &str| !name.is_empty() && names.iter().filter(|&&other| other == name).count() > 1;
    let numeric = sample.iter().any(|line| is_numbers(split_label(line).1));
    let mut lists: Vec<(&str, Vec<&str>)> = Vec::new();
    for line in text.lines().filter(|line| !trim_cell(line).is_empty()) {
        let (mut name, mut rest) = split_label(line);
        if is_shared(name)
            && line.trim_start().strip_prefix(name).is_some_and(|after| after.trim_start() == rest.trim_start())
        {
            rest = rest.trim_start().trim_start_matches(|c: char| c.is_ascii_digit());
            (name, rest) = (&line[..line.len() - rest.len()], rest.trim_start_matches(['\t', ',', ';']));
        }
        let heads_list = lists.last().is_none_or(|(name, values)| !name.is_empty() || values.is_empty());
        if numeric
            && heads_list
            && is_heading(line)
            && (name.is_empty() || (lists.is_empty() && !rest.trim().is_empty() && sample.len() > 1))
        {
            (name, rest) = (line, "");
        }
        if !name.is_empty() || lists.is_empty() {
            // Of a title and a name, keep the name.
            lists.pop_if(|(_, values)| values.is_empty());
            lists.push((name, Vec::new()));
        }
        let last = lists.len() - 1;
        for item in split_items(rest, in_numbers) {
            if splits_all && item.split(' ').all(is_number) {
                lists[last].1.extend(item.split(' '));
            } else {
                lists[last].1.push(item);
            }
        }
        if lists[last].1.len() > MAX_ROWS + 1 {
            return Err(Error::too_many_rows());
        } else if lists.len() > MAX_COLUMNS {
            return Err(Error::too_many_columns());
        }
    }
    let rows = lists.iter().map(|(_, values)| values.len()).max().unwrap_or(0);
    if rows * lists.len() > crate::MAX_CELLS {
        return Err(Error::too_many_cells());
    }
    let named = lists.iter().any(|(name, _)| !name.is_empty());
    let mut grid = Grid::new(Origin::List { named });
    lists.iter().for_each(|(name, _)| grid.push(name, host));
    grid.end_row(0, false)?;
    for row in 0..rows {
        for (_, values) in &lists {
            grid.push(values.get(row).map_or("", |value| if value.is_empty() { "NA" } else { value }), host);
        }
        grid.end_row(row + 1, false)?;
    }
    Ok(grid)
}

/// "Weights", "Group 2" or "n = 30": words and at most one number, which is not data.
fn is_heading(line: &str) -> bool {
    let items = split_items(&line[..line.floor_char_boundary(200)], false);
    let numbers = items.iter().filter(|item| is_number(item)).count();
    line.len() < 200
        && items.first().is_some_and(|item| is_word(item))
        && (numbers == 0 || (numbers == 1 && !line.contains([',', ';', '\t'])))
}

/// Whether the lines are lists with their names before them, rather than the rows of a table.
pub fn are_named(lines: &[&str]) -> bool {
    let parts: Vec<_> = lines.iter().map(|line| split_label(line)).collect();
    let names = parts.iter().filter(|(name, _)| !name.is_empty()).count();
    let long = |rest: &str| split_items(rest, false).len() > 2 || split_items(rest, true).len() > 1;
    let repeats = |rest: &str| has_repeats(&split_items(rest, false));
    let by_colon = lines.iter().filter(|line| line.contains([':', '=', '<'])).count() >= names;
    let any_long = parts.iter().any(|&(name, rest)| !name.is_empty() && long(rest));
    !parts[0].0.is_empty()
        && (by_colon || (names == lines.len() && names <= 3))
        && (names > 1 || long(parts[0].1))
        && parts.iter().all(|&(name, rest)| match name {
            "" => is_numbers(rest),
            _ => {
                rest.trim().is_empty()
                    || (long(rest) && (is_numbers(rest) || repeats(rest)))
                    || (any_long && is_values(rest))
            }
        })
}

/// Splits "Control: 4, 5", "x <- c(4, 5)" or "Control 4 5 6 7" into the name and the values.
fn split_label(line: &str) -> (&str, &str) {
    let start = &line[..line.floor_char_boundary(100)];
    for connector in [":", "=", "<-"] {
        if let Some((name, rest)) = start.split_once(connector) {
            let is_time =
                name.ends_with(|c: char| c.is_ascii_digit()) && rest.starts_with(|c: char| c.is_ascii_digit());
            if is_word(name) && !name.contains([',', ';', '\t', '"']) && !is_time {
                return (name.trim(), line[name.len() + connector.len()..].trim_start_matches(['\t', ',', ';']));
            }
        }
    }
    let end = start
        .find(['\t', ';'])
        .or(start.find(',').filter(|&index| !start[..index].ends_with(|c: char| c.is_ascii_digit())));
    if let Some(end) = end.or(start.find(' '))
        && is_word(&line[..end])
        && !line[..end].starts_with(|c: char| c.is_ascii_digit())
        && !line[..end].contains(['(', '['])
        && let values = split_items(&line[end + 1..], true)
        && values.len() >= 4
        && values.iter().all(|value| is_number(value) || is_missing(value))
    {
        return (line[..end].trim(), &line[end + 1..]);
    }
    ("", line)
}

/// Whether a line has nothing but numbers and missing values.
pub fn is_values(line: &str) -> bool {
    split_items(line, false).iter().all(|item| is_number(item) || is_missing(item))
}

/// Whether at least half of a line's values are numbers.
pub fn is_numbers(line: &str) -> bool {
    let items = split_items(&line[..line.floor_char_boundary(2000)], false);
    let numbers = items.iter().filter(|item| is_number(item)).count();
    numbers > 0 && numbers >= items.iter().filter(|item| !is_missing(item)).count() - numbers
}

pub fn has_repeats(items: &[&str]) -> bool {
    let keys: Vec<String> = items.iter().take(50).map(|item| normalize_category(item)).collect();
    (1..keys.len()).any(|i| keys[..i].contains(&keys[i]))
}

/// Whether a number with grouped thousands, such as "98,102", looks as much like values with no space between them.
pub fn may_be_several(item: &str) -> bool {
    let is_value = |group: &str| matches!(group.as_bytes(), [b'1'..=b'9', _, ..]) && group.parse::<u16>().is_ok();
    item.contains([',', ' ']) && item.split([',', ' ']).all(is_value)
}

/// "$1,200,$980": where each value has its sign, the other commas are inside the values.
pub fn are_amounts(line: &str) -> bool {
    let amounts = split_items(line, true);
    (2..split_items(line, false).len()).contains(&amounts.len())
        && amounts.iter().all(|item| number::parse(item).is_some_and(|number| !number.unit.is_empty()))
}

/// Whether "2,5" in this list is one number or two.
fn has_commas_in_numbers(sample: &[&str], decimal: Option<Decimal>) -> Result<bool> {
    let lines: Vec<Vec<&str>> = sample.iter().map(|line| split_items(split_label(line).1, true)).collect();
    let all: Vec<&str> =
        lines.iter().flatten().copied().filter(|item| item.contains(|c: char| c.is_ascii_digit())).collect();
    let is_loose = !sample.iter().any(|line| line.contains([';', '\t', '|']));
    let is_spaced = sample.iter().any(|line| split_label(line).1.trim().contains([' ', ';', '\t', '|']));
    // A group such as "000" is no value of its own, so it shows that this list groups thousands.
    let is_padded = all.iter().any(|item| item.contains(",0") || item.contains(" 0"));
    if let Some(item) = all.iter().find(|item| may_be_several(item))
        && (decimal.is_none() && is_loose && is_spaced && !is_padded)
        && all
            .iter()
            .all(|item| !item.contains(',') || number::parse(item).is_some_and(|number| number.point.is_some()))
    {
        let mut question = Error::new(format!(
            "Is {} one number with its thousands grouped, or several?",
            quote_text(item)
        ))
        .or(&format!("One number: {}", item.replace([',', ' '], "")), "decimal", ".");
        if item.matches(',').count() == 1 {
            question = question.or(&format!("One number: {}", item.replace(',', ".")), "decimal", ",");
        }
        return Err(question.or(&format!("Values: {}", item.replace([',', ' '], " and ")), "separator", "split"));
    }
    let with_comma: Vec<&str> = all.iter().copied().filter(|item| item.contains(',')).collect();
    let Some(numbers) = with_comma.iter().map(|item| number::parse(item)).collect::<Option<Vec<Number>>>() else {
        return Ok(false);
    };
    let thousands = numbers.iter().all(|number| number.point.is_some());
    let Some(example) = with_comma.first() else { return Ok(false) };
    if thousands && sample.iter().any(|line| are_amounts(split_label(line).1)) {
        return Ok(true);
    } else if !is_spaced {
        return Ok(decimal == Some(Decimal::Comma) && numbers.iter().all(|number| number.comma.is_some()));
    }
    let has_point = all.iter().filter_map(|item| number::parse(item)).any(|number| number.comma.is_none());
    match decimal {
        Some(Decimal::Comma) => Ok(true),
        Some(Decimal::Point) => Ok(thousands),
        None if has_point => Ok(thousands),
        None if with_comma.len() == all.len() || thousands || !sample.iter().any(|line| line.contains(", ")) => {
            Ok(true)
        }
        None => Err(Error::new(format!(
            "Is the comma in {} a decimal mark, or does it separate two values?",
            quote_text(example)
        ))
        .or(&format!("One number: {}", example.replace(',', ".")), "decimal", ",")
        .or(&format!("Two values: {}", example.replace(',', " and ")), "decimal", ".")),
    }
}
