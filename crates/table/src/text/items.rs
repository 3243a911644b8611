//! Splits one line of a list into its values.

use crate::{
    MAX_ROWS,
    grid::trim_cell,
    lexicon::is_one_of,
    number::{is_currency, is_number, is_unit, is_word},
};

/// The values on a line. With `in_numbers`, a comma between two digits is part of its number.
pub fn split_items(line: &str, in_numbers: bool) -> Vec<&str> {
    let line = strip_enclosure(line);
    let (mut items, mut start) = (Vec::new(), 0);
    let digit = |index: usize| line.as_bytes().get(index).is_some_and(u8::is_ascii_digit);
    let breaks = line.char_indices().filter(|&(index, c)| match c {
        ',' => !(in_numbers && digit(index.wrapping_sub(1)) && digit(index + 1)),
        _ => "\t;|，、；".contains(c),
    });
    for (end, separator) in breaks.chain([(line.len(), '\n')]) {
        let piece = trim_cell(line[start..end].trim().trim_matches(['"', '\'']));
        let is_alone = piece.len() == line.len() || piece.contains("\" \"");
        // "1 200" is one number between separators, and "100 200" two.
        let is_one_value =
            !is_alone && is_number(piece) && piece.find(' ').is_none_or(|index| index < 3 || separator != ',');
        if is_one_value
            || (!is_alone && !piece.split(' ').any(is_number))
            || is_word(piece) && !is_alone && !is_numbers_apart(piece)
        {
            items.push(piece);
        } else {
            split_at_spaces(piece, &mut items);
        }
        start = end + separator.len_utf8();
        if items.len() > MAX_ROWS + 1 {
            break;
        }
    }
    items
}

/// Tells "and 5" or "4 x 5", which hold values, from "Group 5", which is one.
fn is_numbers_apart(piece: &str) -> bool {
    piece.starts_with("and ") || piece.split(' ').filter(|part| is_number(part)).nth(1).is_some()
}

/// Takes off what surrounds a list: brackets, R's c() and [1], a last separator or full stop.
fn strip_enclosure(line: &str) -> &str {
    let line = trim_cell(line).trim_end_matches([',', ';']);
    let index = line.strip_prefix('[').and_then(|rest| rest.split_once("] "));
    let line = index.filter(|(index, _)| index.parse::<u32>().is_ok()).map_or(line, |(_, rest)| rest);
    let line = line.strip_suffix('.').filter(|rest| !rest.ends_with([' ', ',', '.'])).unwrap_or(line);
    let line = line.trim_start_matches(['[', '{']).trim_end_matches([']', '}']);
    let line = line.strip_prefix("c(").unwrap_or(line);
    // Brackets around one number make it negative.
    let (opens, closes) = (line.matches('(').count(), line.matches(')').count());
    let around_all = opens == 1 && closes == 1 && line.starts_with('(') && line.ends_with(')') && !is_number(line);
    let line = if around_all || opens > closes { line.strip_prefix('(').unwrap_or(line) } else { line };
    trim_cell(if around_all || closes > opens { line.strip_suffix(')').unwrap_or(line) } else { line })
}

/// Keeps a currency or unit with its number, and thousands that no-break spaces join.
fn split_at_spaces<'a>(piece: &'a str, items: &mut Vec<&'a str>) {
    let joins = |index: usize, c: char| {
        matches!(c, '\u{a0}' | '\u{202f}' | '\u{2009}')
            && piece[index + c.len_utf8()..].bytes().take(4).take_while(u8::is_ascii_digit).count() == 3
    };
    let breaks = piece.char_indices().filter(|&(index, c)| c.is_whitespace() && !joins(index, c));
    let (mut start, mut previous) = (0, None);
    for (end, space) in breaks.chain([(piece.len(), ' ')]) {
        let word = &piece[start..end];
        let attaches = |from: usize| match items.last() {
            Some(last) => (is_currency(last) || is_unit(word)) && is_number(&piece[from..end]),
            None => false,
        };
        if let Some(from) = previous.filter(|&from| !word.is_empty() && attaches(from)) {
            items.pop();
            items.push(&piece[from..end]);
        } else if !word.is_empty() && !is_one_of(word, "and|&") {
            items.push(word.trim_matches(['"', '\'']));
            previous = Some(start);
        }
        start = end + space.len_utf8();
        if items.len() > MAX_ROWS + 1 {
            break;
        }
    }
}
