//! Removes the decoration that other programs print around data.

use super::NO_SEPARATOR;
use crate::{Error, MAX_ROWS, Result, lexicon::is_missing};

/// Normalises line ends and empties the lines that are not data, so that the others keep their numbers.
/// Returns the separator that Excel's `sep=;` line names.
pub fn normalize_text(text: &mut String) -> Result<Option<u8>> {
    let mut hint = None;
    let mut normalized = String::with_capacity(text.len() + 1);
    let mut filled = 0;
    // Ctrl-Z ends files from DOS programs.
    for line in text.trim_end_matches('\x1A').lines().flat_map(|line| line.split('\r')) {
        let is_rule = line.len() >= 3
            && line.bytes().all(|byte| b"-=+|: ".contains(&byte))
            && line.bytes().filter(|byte| b"-=".contains(byte)).count() >= 2;
        // A tibble prints its columns' types below their names.
        let is_types = line.trim_start().starts_with('<')
            && line.split_whitespace().all(|word| {
                word.starts_with('<')
                    && word.ends_with('>')
                    && word.len() < 8
                    && !is_missing(word)
                    && word[1..word.len() - 1].bytes().all(|byte| byte.is_ascii_lowercase())
            });
        if filled == 0
            && let [b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', delimiter, rest @ ..] =
                line.trim_matches('"').as_bytes()
            && delimiter.is_ascii()
            && rest.iter().all(|byte| b",;\t ".contains(byte))
        {
            hint = Some(*delimiter);
        } else if is_rule || is_types {
            // A rule under a header is no gap in the table.
            normalized.push(char::from(NO_SEPARATOR));
        } else if !line.starts_with("```") {
            filled += usize::from(!line.is_empty());
            let line = line.strip_prefix('•').map_or(line, str::trim_start);
            // Calculators store a list as "{1,2}→L1", and Desmos copies it as LaTeX.
            match line.strip_prefix('{').and_then(|_| line.split_once('→').or(line.split_once("->"))) {
                Some((list, name)) => normalized.extend([name.trim(), " = ", list]),
                None if line.contains("\\left") => normalized.push_str(
                    &["\\left", "\\right", "\\"]
                        .iter()
                        .fold(line.to_owned(), |line, command| line.replace(command, "")),
                ),
                None => normalized.push_str(line),
            }
        }
        normalized.push('\n');
        // A row may take several lines, but this many are rejected without reading on.
        if filled > 3 * MAX_ROWS {
            return Err(Error::too_many_rows());
        }
    }
    *text = normalized;
    Ok(hint)
}
