//! Named results, which lessons interpolate and tests read.

use crate::report::{NumberFormat, format_level, format_rate};
use castnet_figure::number::format_count;

#[derive(Clone, Debug, PartialEq)]
pub struct Variable {
    pub name: &'static str,
    /// Not rounded.
    pub value: Value,
    /// The value as the page prints it.
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    Count(usize),
    /// Levels, rates and areas are fractions.
    Number(f64),
    Range(f64, f64),
    Flag(bool),
}

impl Value {
    pub fn is_defined(self) -> bool {
        match self {
            Value::Number(value) => !value.is_nan(),
            Value::Range(lower, upper) => !lower.is_nan() && !upper.is_nan(),
            Value::Count(_) | Value::Flag(_) => true,
        }
    }
}

impl Variable {
    pub fn count(name: &'static str, count: usize) -> Variable {
        Variable { name, value: Value::Count(count), text: format_count(count) }
    }

    pub fn number(name: &'static str, value: f64, text: String) -> Variable {
        Variable { name, value: Value::Number(value), text }
    }

    /// A number with its unit.
    pub fn quantity(name: &'static str, value: f64, format: &NumberFormat) -> Variable {
        Variable::number(name, value, format.format_with_unit(value))
    }

    pub fn rate(name: &'static str, fraction: f64) -> Variable {
        Variable::number(name, fraction, format_rate(fraction, 1))
    }

    pub fn level(level: f64) -> Variable {
        Variable::number("level", level, format_level(level))
    }

    pub fn range(name: &'static str, lower: f64, upper: f64, format: &NumberFormat) -> Variable {
        Variable { name, value: Value::Range(lower, upper), text: format.format_range(lower, "to", upper) }
    }

    /// `lower` has no unit, since lessons write "{lower} to {upper}".
    pub fn bounds(lower: f64, upper: f64, format: &NumberFormat) -> [Variable; 2] {
        [Variable::number("lower", lower, format.format(lower)), Variable::quantity("upper", upper, format)]
    }
}
