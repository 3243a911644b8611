//! Users' text and numbers as source code. Text becomes a comment, a string or a plain name, and never code.

use super::Language;
use crate::format_number;

const MAX_LABEL_LENGTH: usize = 80;
const MAX_IDENTIFIER_LENGTH: usize = 24;
const LINE_WIDTH: usize = 76;

/// R's and Python's, in lower case like every name that we make.
const KEYWORDS: &str = "and as assert async await break class continue def del elif else except finally for from \
    function global if import in is lambda next nonlocal not or pass raise repeat return try while with yield";

/// Short text on one line, without the invisible characters that end a comment or reorder what is shown.
pub fn sanitize_label(text: &str) -> String {
    let gap =
        |c: char| c.is_whitespace() || c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let line = text.split(gap).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    line.chars().take(MAX_LABEL_LENGTH).collect()
}

/// A label as a string, in either language.
pub fn quote_string(label: &str) -> String {
    format!("\"{}\"", label.replace('\\', "\\\\").replace('"', "\\\""))
}

/// A variable's name, in snake case, that is not yet taken. A label that has none in ASCII gets the fallback.
pub fn create_identifier(label: &str, fallback: &str, taken: &[&str], language: Language) -> String {
    let words = label.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let mut name = words.collect::<Vec<_>>().join("_").to_ascii_lowercase();
    let usable = name.starts_with(|c: char| c.is_ascii_lowercase()) && name.len() <= MAX_IDENTIFIER_LENGTH;
    if !usable || label.chars().any(|c| !c.is_ascii() && c.is_alphabetic()) {
        name = fallback.to_owned();
    }
    // The snippets use x and y only as parameters.
    if name != "x"
        && name != "y"
        && (language.uses_identifier(&name) || KEYWORDS.split(' ').any(|keyword| keyword == name))
    {
        name += "_data";
    }
    while taken.contains(&name.as_str()) {
        name += "_2";
    }
    name
}

/// Numbers between commas: on one line if they are few, else on indented lines, as R's console cuts long ones.
pub fn format_numbers(values: &[f64], indent: &str) -> String {
    let mut lines = vec![String::new()];
    for value in values.iter().map(|&value| format_number(value)) {
        match lines.last_mut() {
            Some(line) if line.is_empty() => *line = value,
            Some(line) if line.len() + value.len() + 2 < LINE_WIDTH => line.extend([", ", &value]),
            _ => lines.push(value),
        }
    }
    match lines.as_slice() {
        [line] if line.len() < LINE_WIDTH * 2 / 3 => line.clone(),
        _ => format!("\n{indent}{}\n", lines.join(&format!(",\n{indent}"))),
    }
}
