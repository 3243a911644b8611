//! The markup within a lesson's sentences.

use crate::report::{TextSpan, TextStyle, apply_style, parse_spans};

const STYLE_SUFFIXES: [(&str, TextStyle); 5] = [
    ("](truth)", TextStyle::Truth),
    ("](sample)", TextStyle::Sample),
    ("](resample)", TextStyle::Resample),
    ("](interval)", TextStyle::Interval),
    ("](miss)", TextStyle::Miss),
];

/// Interpolates `{name}`, and styles `[words](concept)` and `**words**`.
pub fn render_markup(text: &str, format_variable: &dyn Fn(&str) -> String) -> Vec<TextSpan> {
    let text = replace_between(text, "{", "}", &|name| typeset_value(&format_variable(name)));
    let text = text.replace(" = ", "\u{a0}=\u{a0}").replace(" − ", "\u{a0}−\u{a0}");
    let text = replace_between(&text, "**", "**", &|words| apply_style(TextStyle::Strong, words));
    parse_spans(&STYLE_SUFFIXES.into_iter().fold(text, |text, (suffix, style)| {
        let style_part = |part: &str| match part.strip_suffix(suffix) {
            Some(part) => part
                .rsplit_once('[')
                .map_or(part.into(), |(plain, words)| plain.to_owned() + &apply_style(style, words)),
            None => part.to_owned(),
        };
        text.split_inclusive(suffix).map(style_part).collect()
    }))
}

/// With minus signs for hyphens, and a no-break space before the unit.
fn typeset_value(value: &str) -> String {
    let replace_sign = |word: &str| word.strip_prefix('-').map_or(word.into(), |magnitude| format!("−{magnitude}"));
    let text = value.split(' ').map(replace_sign).collect::<Vec<String>>().join(" ");
    match text.rsplit_once(' ').filter(|(_, last)| last.starts_with(char::is_alphabetic)) {
        Some((number, unit)) => format!("{number}\u{a0}{unit}"),
        None => text,
    }
}

fn replace_between(text: &str, open: &str, close: &str, replace: &dyn Fn(&str) -> String) -> String {
    match text.split_once(open).and_then(|(start, rest)| Some((start, rest.split_once(close)?))) {
        Some((start, (inner, rest))) => {
            format!("{start}{}{}", replace(inner), replace_between(rest, open, close, replace))
        }
        None => text.into(),
    }
}
