//! Text and counts formatted for messages.

/// At most `limit` characters, on one line.
pub fn truncate_text(text: &str, limit: usize) -> String {
    let mut short: String = text.chars().take(limit).map(|c| if c.is_control() { ' ' } else { c }).collect();
    if text.chars().nth(limit).is_some() {
        short.pop();
        short.push('…');
    }
    short
}

pub fn quote_text(text: &str) -> String {
    format!("“{}”", truncate_text(text, 60))
}

/// 1234567 as "1,234,567", whatever the locale.
pub fn format_integer(count: usize) -> String {
    if count < 1000 { count.to_string() } else { format!("{},{:03}", format_integer(count / 1000), count % 1000) }
}

pub fn format_count(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", format_integer(count), if count == 1 { "" } else { "s" })
}

pub fn capitalize_text(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}
