//! Numbers as text. The format does not depend on the locale.

/// A count, with thousands grouped.
pub fn format_count(n: usize) -> String {
    group_digits(&n.to_string())
}

/// `value` rounded to `decimals` decimal places. A negative `decimals` rounds to tens, hundreds and so on.
pub fn format_fixed(value: f64, decimals: i32) -> String {
    if value.is_nan() {
        return "undefined".into();
    }
    let sign = if value < 0.0 { "-" } else { "" };
    if value.is_infinite() {
        return format!("{sign}∞");
    }
    let exponent = compute_exponent(value);
    if exponent >= 15 || (value != 0.0 && exponent < -6 && decimals + exponent >= 0) {
        return format!("{value:.*e}", (decimals + exponent).clamp(0, 15) as usize);
    }
    let unit = 10f64.powi((-decimals).max(0));
    let rounded = if decimals < 0 { (value.abs() / unit).round() * unit } else { value.abs() };
    let text =
        format!("{rounded:.*}", if exponent < -6 { decimals.clamp(0, 6) } else { decimals.clamp(0, 15) } as usize);
    let (whole, rest) = text.split_at(text.find('.').unwrap_or(text.len()));
    let sign = if text.bytes().all(|byte| matches!(byte, b'0' | b'.')) { "" } else { sign };
    // Four digits stay together, so that years read as years.
    format!("{sign}{}{rest}", if whole.len() > 4 { group_digits(whole) } else { whole.into() })
}

/// `value` to at most `digits` significant digits, without trailing zeros. Whole numbers keep all of theirs.
pub fn format_significant(value: f64, digits: i32) -> String {
    let exponent = compute_exponent(value);
    let text = format_fixed(value, if exponent < 15 { (digits - 1 - exponent).max(0) } else { digits - 1 - exponent });
    let (number, suffix) = text.split_at(text.find('e').filter(|_| value.is_finite()).unwrap_or(text.len()));
    let number = if number.contains('.') { number.trim_end_matches('0').trim_end_matches('.') } else { number };
    format!("{number}{suffix}")
}

/// A fraction as a percentage.
pub fn format_percent(fraction: f64, decimals: i32) -> String {
    format_fixed(100.0 * fraction, decimals) + "%"
}

/// The power of ten of the leading digit.
pub fn compute_exponent(value: f64) -> i32 {
    if value.is_normal() { (value.abs().log10() + 1e-12).floor() as i32 } else { 0 }
}

fn group_digits(digits: &str) -> String {
    match digits.len().checked_sub(3) {
        Some(index @ 1..) => format!("{},{}", group_digits(&digits[..index]), &digits[index..]),
        _ => digits.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounds_and_groups() {
        assert_eq!(format_count(1_234_567), "1,234,567");
        assert_eq!(format_fixed(1995.44, 1), "1995.4");
        assert_eq!(format_fixed(502_061.2, -3), "502,000");
        assert_eq!(format_fixed(-0.2305, 2), "-0.23");
        assert_eq!(format_significant(0.1 + 0.2, 6), "0.3");
        assert_eq!(format_significant(1200.0, 2), "1200");
    }

    #[test]
    fn zero_has_no_sign_and_extreme_values_use_exponents() {
        assert_eq!(format_fixed(-2.8e-17, 2), "0.00");
        assert_eq!(format_fixed(3.682e-12, 15), "3.682e-12");
        assert_eq!(format_significant(2.5e200, 4), "2.5e200");
        assert_eq!(format_fixed(f64::NEG_INFINITY, 2), "-∞");
        assert_eq!(format_significant(f64::NAN, 2), "undefined");
    }
}
