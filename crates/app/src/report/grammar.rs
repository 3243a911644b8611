//! English lists, plurals and titles.

use castnet_figure::number::format_count;

/// "a, b and c".
pub fn join_list(items: impl IntoIterator<Item = impl Into<String>>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(Into::into).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}

/// "1 resample", "1,000 resamples".
pub fn format_counted(count: usize, noun: &str) -> String {
    format_quantity(&format_count(count), noun)
}

/// "1 standard deviation", "1.5 standard deviations".
pub fn format_quantity(number: &str, noun: &str) -> String {
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

pub fn capitalize(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(chars).collect()
}

/// "Weight (g)".
pub fn format_title(name: &str, unit: &str) -> String {
    match (capitalize(name), unit) {
        (name, "") => name,
        (name, _) if name.ends_with(')') => format!("{name}, in {unit}"),
        (name, _) => format!("{name} ({unit})"),
    }
}
