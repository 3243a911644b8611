//! Reads the population of a request.

use castnet_stats::Population;

use crate::{Result, field::Field};

/// A family's name, and the function that reads its parameters.
type Family = (&'static str, fn(&Field) -> Result<Population>);

const UNIVARIATE_FAMILIES: &[Family] = &[
    ("normal", |field| {
        Ok(Population::Normal { mean: read_parameter(field, "mean")?, sd: read_parameter(field, "sd")? })
    }),
    ("uniform", |field| {
        Ok(Population::Uniform { min: read_parameter(field, "min")?, max: read_parameter(field, "max")? })
    }),
    ("exponential", |field| Ok(Population::Exponential { mean: read_parameter(field, "mean")? })),
    ("lognormal", |field| {
        Ok(Population::Lognormal {
            mean_log: read_parameter(field, "meanLog")?,
            sd_log: read_parameter(field, "sdLog")?,
        })
    }),
    ("bimodal", |field| {
        let (low, high) = (read_parameter(field, "low")?, read_parameter(field, "high")?);
        Ok(Population::Bimodal { low, high, sd: read_parameter(field, "sd")? })
    }),
    ("heavy-tailed", |field| Ok(Population::HeavyTailed { df: read_parameter(field, "df")? })),
    ("two-dice", |_| Ok(Population::TwoDice)),
    ("bernoulli", |field| Ok(Population::Bernoulli { p: read_parameter(field, "p")? })),
    ("values", |field| Ok(Population::Values(field.get("values")?.read_numbers()?))),
    ("finite", |field| Ok(Population::Finite(field.get("values")?.read_numbers()?))),
    ("drawn", |field| {
        let (min, max) = (read_parameter(field, "min")?, read_parameter(field, "max")?);
        Ok(Population::Drawn { min, max, heights: field.get("heights")?.read_numbers()?.to_vec() })
    }),
];

const BIVARIATE_FAMILIES: &[Family] = &[
    ("two", |field| {
        let read_group = |key| read_family(&field.get(key)?, UNIVARIATE_FAMILIES).map(Box::new);
        Ok(Population::Two(read_group("x")?, read_group("y")?))
    }),
    ("pairs", |field| Ok(Population::Pairs(field.get("x")?.read_numbers()?, field.get("y")?.read_numbers()?))),
    ("bivariate", |field| {
        Ok(Population::Bivariate {
            mean_x: read_parameter(field, "meanX")?,
            sd_x: read_parameter(field, "sdX")?,
            mean_y: read_parameter(field, "meanY")?,
            sd_y: read_parameter(field, "sdY")?,
            correlation: read_parameter(field, "correlation")?,
        })
    }),
];

pub fn read_population(field: &Field) -> Result<Population> {
    read_family(field, &[UNIVARIATE_FAMILIES, BIVARIATE_FAMILIES].concat())
}

fn read_family(field: &Field, families: &[Family]) -> Result<Population> {
    let (_, read_parameters) = field.get("family")?.read_choice(families, |(name, _)| name)?;
    read_parameters(field)
}

fn read_parameter(field: &Field, key: &str) -> Result<f64> {
    field.get(key)?.read_number()
}
