//! One cell as a number, under each of the two decimal marks.

use crate::lexicon::{LONG_CELL, is_missing, to_half_width};

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Decimal {
    #[serde(rename = ".")]
    Point,
    #[serde(rename = ",")]
    Comma,
}

/// At least one of the two values is there. "1,200" has both, and they differ.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Number<'a> {
    pub point: Option<f64>,
    pub comma: Option<f64>,
    /// The currency or unit written beside it, or nothing.
    pub unit: &'a str,
}

#[rustfmt::skip]
const CURRENCIES: &[&str] = &[
    "US$", "CA$", "AU$", "NZ$", "HK$", "R$", "A$", "C$", "$", "€", "£", "¥", "￥", "₹", "₩", "₽",
    "₺", "₪", "₱", "₦", "₫", "฿", "USD", "EUR", "GBP", "CHF", "CAD", "AUD", "JPY", "INR", "Rs.", "Rs",
    "kr.", "kr", "zł", "Kč", "円", "元",
];
#[rustfmt::skip]
const UNITS: &[&str] = &[
    "%", "°C|℃", "°F", "°", "kg|kgs", "mg", "µg|μg", "g|grams", "lb|lbs|pounds", "oz", "km", "cm", "mm", "µm|μm", "m",
    "in|inches", "ft|feet", "mi|miles", "ms", "s|sec|secs|seconds", "min|mins|minute|minutes", "h|hr|hrs|hour|hours",
    "days|day", "years|year|yrs", "mL", "L", "bpm", "mph", "km/h", "m/s", "kcal", "ppm", "mmHg",
];

impl Number<'_> {
    /// A number as a workbook stores it, perhaps with a per cent sign.
    pub fn parse_exact(text: &str) -> Option<Self> {
        let (digits, unit) = text.strip_suffix('%').map_or((text, ""), |digits| (digits, "%"));
        digits.parse().ok().map(|value| Self { point: Some(value), comma: Some(value), unit })
    }

    pub fn get_value_for(self, decimal: Decimal) -> Option<f64> {
        match decimal {
            Decimal::Point => self.point,
            Decimal::Comma => self.comma,
        }
    }
}

pub fn is_currency(text: &str) -> bool {
    CURRENCIES.contains(&text)
}

pub fn is_unit(text: &str) -> bool {
    is_currency(text) || find_unit(text).is_some()
}

pub fn is_number(cell: &str) -> bool {
    parse(cell).is_some()
}

/// Whether a cell could be a column's name: it has letters, and is neither a number nor a missing value.
pub fn is_word(cell: &str) -> bool {
    (cell.chars().any(char::is_alphabetic) || matches!(cell, "#" | "%")) && !is_missing(cell) && !is_number(cell)
}

/// The number in a score such as "8 / 10", with "/ 10" as its unit, or in a labelled code such as "5 - Agree".
/// Such a cell can as well be a date or a name, so only a column decides whether it is a number.
pub fn parse_coded(cell: &str) -> Option<Number<'_>> {
    let (digits, rest) = cell.split_at(cell.find(|c: char| !c.is_ascii_digit() && c != '.')?);
    let (rest, number) = (rest.trim_start(), parse(digits)?);
    if rest.strip_prefix('/').is_some_and(|total| total.trim_start().parse::<u32>().is_ok()) {
        return Some(Number { unit: rest, ..number });
    }
    let label = ["- ", "– ", "=", ":", ")", "("].iter().find_map(|connector| rest.strip_prefix(connector));
    label.or(digits.ends_with('.').then_some(rest))?.trim_start().starts_with(char::is_alphabetic).then_some(number)
}

/// The first spelling of a unit, from any of its spellings.
fn find_unit(text: &str) -> Option<&'static str> {
    let is_spelling = |spelling: &str| spelling == text || (text.len() > 1 && spelling.eq_ignore_ascii_case(text));
    UNITS.iter().find(|spellings| spellings.split('|').any(is_spelling))?.split('|').next()
}

/// "10 1/2" or "10½".
fn parse_mixed_fraction(text: &str) -> Option<f64> {
    let text = text.replace('½', " 1/2").replace('¼', " 1/4").replace('¾', " 3/4");
    let (integer_part, fraction) = text.split_once(' ')?;
    let (numerator, denominator) = fraction.trim_start().split_once('/')?;
    let [integer_part, numerator, denominator] =
        [integer_part, numerator, denominator].map(|digits| digits.parse::<u16>().ok());
    (numerator? < denominator? && [2, 3, 4, 8, 16].contains(&denominator?))
        .then_some(f64::from(integer_part?) + f64::from(numerator?) / f64::from(denominator?))
}

pub fn parse(cell: &str) -> Option<Number<'static>> {
    if cell.len() > LONG_CELL || !cell.chars().any(|c| to_half_width(c).is_ascii_digit()) {
        return None;
    }
    // Most cells need nothing more.
    if cell.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b',' | b'-')) && !cell.ends_with('-') {
        let (sign, digits) = cell.strip_prefix('-').map_or((1.0, cell), |digits| (-1.0, digits));
        return parse_signed(sign, digits, "");
    }
    if cell.starts_with(|c: char| c.is_ascii_alphabetic()) && !CURRENCIES.iter().any(|sign| cell.starts_with(sign)) {
        return None;
    }
    let normalized: String = cell.chars().map(normalize_char).collect();
    // Spreadsheets keep digits as text with '12 or ="12".
    let mut rest = normalized.trim_start_matches(['\'', '=']).trim_matches('"');
    let mut unit = "";
    let mut sign = None;
    // The sign and the unit come in either order: -$5, $-5, ($5), $(5), 5-.
    for _ in 0..2 {
        if sign.is_none() {
            (sign, rest) = strip_sign(rest);
        }
        if unit.is_empty() {
            (unit, rest) = strip_unit(rest);
        }
    }
    let fraction = || parse_mixed_fraction(rest).map(|value| value * sign.unwrap_or(1.0));
    parse_signed(sign.unwrap_or(1.0), rest, unit)
        .or_else(|| Some(Number { point: Some(fraction()?), comma: fraction(), unit }))
}

fn normalize_char(c: char) -> char {
    match c {
        '−' | '–' | '—' | '‐' | '‑' | '‒' | '⁻' => '-',
        '’' => '\'',
        // In a Windows-1252 file with no accents, chardetng takes these signs for Central European letters.
        'Ł' => '£',
        'Ľ' | 'Ą' => '¥',
        _ if c.is_whitespace() => ' ',
        _ => to_half_width(c),
    }
}

fn strip_sign(text: &str) -> (Option<f64>, &str) {
    let bracketed = text.strip_prefix('(').and_then(|inner| inner.strip_suffix(')'));
    match bracketed.or(text.strip_prefix('-')).or(text.strip_suffix('-')) {
        Some(rest) => (Some(-1.0), rest),
        None => text.strip_prefix('+').map_or((None, text), |rest| (Some(1.0), rest)),
    }
}

fn strip_unit(text: &str) -> (&'static str, &str) {
    if !text.starts_with(|c: char| c.is_ascii_digit())
        && let Some(found) =
            CURRENCIES.iter().copied().find_map(|sign| Some((sign, text.strip_prefix(sign)?.trim_start())))
    {
        return found;
    }
    let digits = text.trim_end_matches(|c: char| !c.is_ascii_digit() && c != ')');
    let suffix = text[digits.len()..].trim_start();
    if suffix.is_empty() {
        return ("", text);
    }
    let currency = CURRENCIES.iter().copied().find(|sign| *sign == suffix);
    currency.or_else(|| find_unit(suffix)).map_or(("", text), |unit| (unit, digits))
}

fn parse_signed(sign: f64, digits: &str, unit: &'static str) -> Option<Number<'static>> {
    let [point, comma] = if digits.bytes().all(|byte| byte.is_ascii_digit()) {
        [parse_unsigned(digits, b'.'); 2]
    } else {
        [parse_unsigned(digits, b'.'), parse_unsigned(digits, b',')]
    };
    // Adding zero turns -0 into 0.
    let apply = |value: f64| sign * value + 0.0;
    point.or(comma).map(|_| Number { point: point.map(apply), comma: comma.map(apply), unit })
}

fn parse_unsigned(text: &str, mark: u8) -> Option<f64> {
    let end = text.bytes().position(|byte| byte == mark || byte == b'e' || byte == b'E').unwrap_or(text.len());
    let (integer_part, tail) = text.split_at(end);
    let value: f64 = match integer_part.bytes().find(|byte| !byte.is_ascii_digit()) {
        None if mark == b'.' || tail.is_empty() => text.parse().ok()?,
        // "5," is a value and its separator.
        None if tail == "," || tail.contains('.') => return None,
        None => text.replacen(',', ".", 1).parse().ok()?,
        Some(separator) if is_grouped(integer_part, separator) && !tail.contains(['e', 'E']) => {
            return parse_unsigned(&(integer_part.replace(char::from(separator), "") + tail), mark);
        }
        Some(_) => return None,
    };
    value.is_finite().then_some(value)
}

/// Thousands in threes, or as in India: 12,34,567.
fn is_grouped(integer_part: &str, separator: u8) -> bool {
    let mut groups = integer_part.as_bytes().split(|&byte| byte == separator);
    let (Some(first), Some(last)) = (groups.next(), groups.next_back()) else { return false };
    let all = |size: usize| groups.clone().all(|group| group.len() == size);
    b",. '".contains(&separator)
        && integer_part.bytes().all(|byte| byte == separator || byte.is_ascii_digit())
        && matches!(first, [b'1'..=b'9', ..])
        && last.len() == 3
        && ((first.len() <= 3 && all(3)) || (separator == b',' && first.len() <= 2 && all(2)))
}
