//! The precision and unit with which a statistic's values are printed.

use castnet_figure::number::{compute_exponent, format_count, format_fixed, format_significant};

/// Values that agree to this many decimals beyond their standard error are treated as equal.
const MAX_EXTRA_DECIMALS: usize = 6;

#[derive(Clone)]
pub struct NumberFormat {
    decimals: i32,
    unit: String,
}

impl NumberFormat {
    pub fn new(decimals: i32) -> NumberFormat {
        NumberFormat { decimals, unit: String::new() }
    }

    /// With the decimals that `se` supports, or four significant digits of `estimate` if `se` is zero or undefined.
    pub fn from_standard_error(se: f64, estimate: f64) -> NumberFormat {
        let is_usable = se.is_finite() && se > 1e-13 * estimate.abs();
        NumberFormat::new(if is_usable { 1 - compute_exponent(se / 2.0) } else { 3 - compute_exponent(estimate) })
    }

    pub fn with_unit(self, unit: String) -> NumberFormat {
        NumberFormat { unit, ..self }
    }

    pub fn with_extra_decimal(&self) -> NumberFormat {
        NumberFormat { decimals: self.decimals + 1, ..self.clone() }
    }

    /// Without rounding to tens or beyond.
    pub fn with_integer_precision(self) -> NumberFormat {
        NumberFormat { decimals: self.decimals.max(0), ..self }
    }

    /// Without the unit, unless that is a currency sign.
    pub fn format(&self, value: f64) -> String {
        let text = format_fixed(value, self.decimals);
        match text.strip_prefix('-') {
            _ if self.unit != "$" || value.is_nan() => text,
            Some(magnitude) => format!("-${magnitude}"),
            None => format!("${text}"),
        }
    }

    pub fn format_with_unit(&self, value: f64) -> String {
        if matches!(&*self.unit, "" | "$") || value.is_nan() {
            self.format(value)
        } else {
            format!("{} {}", self.format(value), self.unit)
        }
    }

    /// "3.611 and 3.752 g".
    pub fn format_range(&self, lower: f64, conjunction: &str, upper: f64) -> String {
        format!("{} {conjunction} {}", self.format(lower), self.format_with_unit(upper))
    }

    /// The number that is printed for `value`.
    pub fn round(&self, value: f64) -> f64 {
        format_fixed(value, self.decimals).replace(',', "").parse().unwrap_or(value)
    }

    /// The difference of the printed bounds, so that a reader's subtraction agrees.
    pub fn round_width(&self, lower: f64, upper: f64) -> f64 {
        self.round(self.round(upper) - self.round(lower))
    }

    /// With the fewest extra decimals that satisfy `is_sufficient`; unchanged if no number of them does.
    pub fn refine_until(&self, is_sufficient: impl Fn(&NumberFormat) -> bool) -> NumberFormat {
        let candidates = std::iter::successors(Some(self.clone()), |format| Some(format.with_extra_decimal()));
        candidates.take(MAX_EXTRA_DECIMALS + 1).find(is_sufficient).unwrap_or_else(|| self.clone())
    }

    /// With enough decimals that the two values of each pair print differently, unless they are equal up to rounding.
    pub fn distinguish(&self, pairs: impl IntoIterator<Item = (f64, f64)>) -> NumberFormat {
        let finest = NumberFormat::new(self.decimals + MAX_EXTRA_DECIMALS as i32);
        let pairs: Vec<_> = pairs.into_iter().filter(|&(a, b)| finest.are_distinct(a, b)).collect();
        self.refine_until(|format| pairs.iter().all(|&(a, b)| format.are_distinct(a, b)))
    }

    pub fn are_distinct(&self, a: f64, b: f64) -> bool {
        self.round(a) != self.round(b)
    }
}

/// A percentage without trailing zeros: "95%".
pub fn format_level(fraction: f64) -> String {
    format_significant(100.0 * fraction, 6) + "%"
}

/// A percentage with at least `decimals`, and with more where it would be rounded to 0% or 100%.
pub fn format_rate(fraction: f64, decimals: i32) -> String {
    let percentage = 100.0 * fraction;
    NumberFormat::new(decimals).distinguish([(percentage, 0.0), (percentage, 100.0)]).format(percentage) + "%"
}

/// A percentage with four significant digits that is never rounded to 0% or 100%.
pub fn format_area(fraction: f64) -> String {
    match fraction {
        _ if fraction < 1e-8 => "under 0.000001%".into(),
        _ if fraction > 1.0 - 1e-8 => "over 99.999999%".into(),
        _ => format_significant(100.0 * fraction, if fraction > 0.9999 { 9 } else { 4 }) + "%",
    }
}

/// "√(p(1 − p)/n) = √(0.7 × 0.3/30)", with enough digits of `p` to give the result as `result_format` prints it.
pub fn format_proportion_error(symbol: &str, p: f64, n: usize, result_format: &NumberFormat) -> String {
    let compute_error = |p: f64| (p * (1.0 - p) / n as f64).sqrt();
    let is_exact =
        |format: &NumberFormat| !result_format.are_distinct(compute_error(format.round(p)), compute_error(p));
    let format = NumberFormat::new(4).refine_until(is_exact);
    let [p, q] = [p, 1.0 - format.round(p)].map(|value| format_significant(format.round(value), 10));
    format!("√({symbol}(1 − {symbol})/n) = √({p} × {q}/{})", format_count(n))
}
