//! Serde adapters that write the engine's enums by their names in the JavaScript API.

use castnet_stats::{Method, Scheme, Stat};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

fn parse_name<T, E: Error>(key: &str, name: &str, from_name: fn(&str) -> Option<T>) -> Result<T, E> {
    from_name(name).ok_or_else(|| E::custom(format_args!("unknown {key} `{name}`")))
}

/// A statistic is two fields: `stat`, and `prob` for a quantile.
pub mod stat {
    use super::*;

    #[derive(Serialize, Deserialize)]
    struct Fields {
        stat: String,
        prob: Option<f64>,
    }

    pub fn serialize<S: Serializer>(stat: &Stat, serializer: S) -> Result<S::Ok, S::Error> {
        let prob = if let Stat::Quantile(prob) = *stat { Some(prob) } else { None };
        Fields { stat: stat.name().into(), prob }.serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Stat, D::Error> {
        let Fields { stat, prob } = Fields::deserialize(deserializer)?;
        match parse_name("stat", &stat, Stat::from_name)? {
            Stat::Quantile(_) => prob.map(Stat::Quantile).ok_or_else(|| D::Error::missing_field("prob")),
            stat => Ok(stat),
        }
    }
}

pub mod method {
    use super::*;

    pub fn serialize<S: Serializer>(method: &Method, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(method.name())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Method, D::Error> {
        parse_name("method", &String::deserialize(deserializer)?, Method::from_name)
    }
}

pub mod scheme {
    use super::*;

    pub fn serialize<S: Serializer>(scheme: &Scheme, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(scheme.name())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Scheme, D::Error> {
        parse_name("scheme", &String::deserialize(deserializer)?, Scheme::from_name)
    }
}
