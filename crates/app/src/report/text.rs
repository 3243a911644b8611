//! Styled text, and the sanitizing of users' text.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum TextStyle {
    Truth,
    Sample,
    Resample,
    Interval,
    Miss,
    Strong,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TextSpan {
    pub text: String,
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub style: Option<TextStyle>,
}

// Styles are encoded in strings as control characters, which `strip_markup` removes from all users' text.
const STYLE_END: char = '\u{1}';
const FIRST_STYLE: u8 = 2;
const STYLES: [TextStyle; 6] =
    [TextStyle::Truth, TextStyle::Sample, TextStyle::Resample, TextStyle::Interval, TextStyle::Miss, TextStyle::Strong];

/// In characters.
const MAX_QUOTED_LENGTH: usize = 60;

pub fn apply_style(style: TextStyle, text: &str) -> String {
    format!("{}{text}{STYLE_END}", char::from(FIRST_STYLE + style as u8))
}

pub fn parse_spans(text: &str) -> Vec<TextSpan> {
    let (mut spans, mut current) = (Vec::new(), TextSpan { text: String::new(), style: None });
    for character in text.chars() {
        let style = STYLES.get((character as usize).wrapping_sub(FIRST_STYLE.into())).copied();
        if style.is_some() || character == STYLE_END {
            spans.push(std::mem::replace(&mut current, TextSpan { text: String::new(), style }));
        } else {
            current.text.push(character);
        }
    }
    spans.into_iter().chain([current]).filter(|span| !span.text.is_empty()).collect()
}

/// Removes styles and other control characters, and replaces line breaks by spaces.
pub fn strip_markup(text: &str) -> String {
    let characters = text.chars().map(|c| if c.is_whitespace() && c.is_control() { ' ' } else { c });
    characters.filter(|c| !c.is_control()).collect()
}

/// Users' text, sanitized and shortened for use in a sentence.
pub fn truncate(text: &str) -> String {
    let prefix: String = text.chars().take(MAX_QUOTED_LENGTH).collect();
    strip_markup(&prefix) + if prefix.len() < text.len() { "…" } else { "" }
}

pub fn quote(text: &str) -> String {
    format!("“{}”", truncate(text))
}
