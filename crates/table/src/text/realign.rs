//! Tables whose lines are not all separated in the same way.

use super::delimited::split_spaced;
use crate::number::{is_number, is_word};

/// The text with tabs between all its cells, where only one division of each line fits the others.
pub fn to_tabbed_rows(text: &str, sample: &[&str]) -> Option<String> {
    if sample.iter().any(|line| line.contains('\t')) { fill_in_tabs(text, sample) } else { divide_counts(text, sample) }
}

/// For a line typed with spaces among pasted ones: the names, or a row with its numbers where the others have them.
fn fill_in_tabs(text: &str, sample: &[&str]) -> Option<String> {
    let first_tabbed = sample.iter().position(|line| line.contains('\t'))?;
    let pattern: Vec<bool> = sample.iter().rfind(|line| line.contains('\t'))?.split('\t').map(is_number).collect();
    let heads_numbers = sample[first_tabbed].split('\t').any(is_number);
    let names = first_tabbed.checked_sub(1).filter(|_| heads_numbers).map(|index| sample[index]);
    let fits = |line: &str| {
        let is_row = line.split_whitespace().map(is_number).eq(pattern.iter().copied()) && pattern.contains(&true);
        let is_names = Some(line) == names
            && line.split_whitespace().all(is_word)
            && line.split_whitespace().count() == pattern.len();
        !line.contains('\t') && (is_names || (is_row && !is_number(line) && !sample[..first_tabbed].contains(&line)))
    };
    let to_tabbed = |line: &str| if fits(line) { split_spaced(line, 1).join("\t") } else { line.to_owned() } + "\n";
    let is_tabbed = 2 * sample.iter().filter(|line| line.contains('\t')).count() >= sample.len();
    (is_tabbed && text.lines().any(fits)).then(|| text.lines().map(to_tabbed).collect())
}

/// For a small table of counts typed with spaces, whose labels have spaces too: "Cancer  No cancer".
fn divide_counts(text: &str, sample: &[&str]) -> Option<String> {
    let count_cells = |line: &str| line.split_whitespace().rev().take_while(|word| word.parse::<u32>().is_ok()).count();
    let [header, rows @ ..] = sample else { return None };
    let width =
        rows.iter().map(|row| count_cells(row)).min().filter(|&width| width > 1 && (2..=12).contains(&rows.len()))?;
    let mut names: Vec<String> = split_spaced(header, 2).into_iter().map(String::from).collect();
    if names.len() < width {
        let (words, lower_case) = (split_spaced(header, 1), header.to_lowercase());
        let negates = |a: &&str, b: &&str| {
            ["no", "not", "non"].contains(&&*a.to_lowercase()) && lower_case.matches(&b.to_lowercase()).count() > 1
        };
        names = words.chunk_by(negates).map(|name| name.join(" ")).collect();
    }
    let is_labelled = rows.iter().all(|row| split_spaced(row, 1).len() > width && is_word(split_spaced(row, 1)[0]));
    // With a name for each word, the spaces are separators.
    let has_spaced_label =
        names.iter().any(|name| name.contains(' ')) || rows.iter().any(|row| split_spaced(row, 1).len() > width + 1);
    let fits = (width..=width + 1).contains(&names.len())
        && names.iter().all(|name| is_word(name))
        && !text.contains([',', ';', '|', ':', '"']);
    let to_tabbed = |line: &str| match split_spaced(line, 1) {
        words if words.is_empty() => "\n".to_owned(),
        _ if line.trim() == header.trim() => format!("{}{}\n", "\t".repeat(width + 1 - names.len()), names.join("\t")),
        words => format!("{}\t{}\n", words[..words.len() - width].join(" "), words[words.len() - width..].join("\t")),
    };
    let is_whole =
        text.lines().filter(|line| !line.trim().is_empty()).map(str::trim).eq(sample.iter().map(|line| line.trim()));
    (fits && is_labelled && has_spaced_label && is_whole).then(|| text.lines().map(to_tabbed).collect())
}
