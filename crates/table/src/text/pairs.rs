//! Points as a textbook writes them: "(1, 2), (3, 4)".

use crate::number::{self, is_number};

/// The text as tab-separated rows, if it is nothing but pairs with perhaps names before them.
pub fn convert_to_rows(text: &str) -> Option<String> {
    let (head, body) = text.split_at(text[..text.floor_char_boundary(100)].find('(')?);
    if head.contains(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let is_filler = |c: char| c.is_whitespace() || ",;.[]{}".contains(c);
    let mut rows = head.trim_matches(is_filler).replace([',', ';'], "\t");
    let is_one_name = !rows.is_empty() && !rows.contains('\t');
    // Accountants bracket negative numbers, so a column of "(1,200)" is no list of pairs.
    let (mut count, mut is_column) = (0, true);
    for piece in body.trim_end_matches(is_filler).split_inclusive(')') {
        let pair = piece.trim_start_matches(is_filler);
        let inner = pair.strip_prefix('(')?.strip_suffix(')')?;
        let (x, y) = inner.split_once(';').or(inner.split_once(", ")).or(inner.split_once(','))?;
        if !is_number(x.trim()) || !is_number(y.trim()) {
            return None;
        }
        let is_negative = number::parse(pair).is_some_and(|number| number.point.is_some() || is_one_name);
        is_column &= is_negative && (count == 0 || piece.contains('\n'));
        count += 1;
        rows.extend([if rows.is_empty() { "" } else { "\n" }, x.trim(), "\t", y.trim()]);
    }
    (count > 1 && !is_column).then(|| rows + "\n")
}
