//! Reads the values of a request strictly, with errors that name the field.

use std::sync::Arc;

use castnet_stats::{self as stats, MAX_VALUES, Method, Sample, Scheme, Stat};
use js_sys::{Array, Reflect};
use wasm_bindgen::prelude::*;

use crate::Result;

#[wasm_bindgen(raw_module = "./numbers.js")]
extern "C" {
    /// The first `max_length` items of an array as doubles, or `None` if it is not an array.
    #[wasm_bindgen(js_name = toFloat64Array)]
    fn to_doubles(list: &JsValue, max_length: usize) -> Option<Vec<f64>>;
}

/// One value of a request, with its name in error messages.
pub struct Field {
    name: String,
    pub value: JsValue,
}

impl Field {
    pub fn from_request(value: JsValue) -> Self {
        Self { name: String::new(), value }
    }

    pub fn create_error(&self, expected: &str) -> JsError {
        let name = if self.name.is_empty() { "The request" } else { &self.name };
        JsError::new(&match self.value.as_string() {
            _ if self.if_present().is_none() => format!("{name} is missing. It must be {expected}."),
            Some(text) => format!("{name} must be {expected}, not the text \"{text:.40}\"."),
            None => format!("{name} must be {expected}."),
        })
    }

    pub fn get(&self, key: &str) -> Result<Self> {
        let value = Reflect::get(&self.value, &key.into()).map_err(|_| self.create_error("an object"))?;
        Ok(Self { name: if self.name.is_empty() { key.into() } else { format!("{}.{key}", self.name) }, value })
    }

    pub fn if_present(&self) -> Option<&Self> {
        (!self.value.is_undefined() && !self.value.is_null()).then_some(self)
    }

    pub fn read_number(&self) -> Result<f64> {
        self.value.as_f64().filter(|number| number.is_finite()).ok_or_else(|| self.create_error("a finite number"))
    }

    pub fn read_integer(&self) -> Result<u64> {
        let integer = self.value.as_f64().filter(|&number| number >= 0.0 && number.fract() == 0.0);
        integer.map(|number| number as u64).ok_or_else(|| self.create_error("a whole number, not negative"))
    }

    /// Saturates, so that the engine rejects a huge count by naming its limit.
    pub fn read_count(&self) -> Result<usize> {
        Ok(self.read_integer()?.try_into().unwrap_or(usize::MAX))
    }

    pub fn read_seed(&self) -> Result<u64> {
        self.read_integer()
            .ok()
            .filter(|&seed| seed < 1 << 53)
            .ok_or_else(|| self.create_error("a whole number from 0 to 2^53 - 1"))
    }

    pub fn read_numbers(&self) -> Result<Arc<[f64]>> {
        let values = to_doubles(&self.value, MAX_VALUES + 1).ok_or_else(|| self.create_error("an array of numbers"))?;
        if values.len() > MAX_VALUES { Err(stats::Error::TooManyValues.into()) } else { Ok(values.into()) }
    }

    pub fn read_choice<T: Copy>(&self, options: &[T], name: fn(T) -> &'static str) -> Result<T> {
        let text = self.value.as_string();
        let names = || options.iter().map(|&option| name(option)).collect::<Vec<_>>().join(", ");
        let result = options.iter().copied().find(|&option| text.as_deref() == Some(name(option)));
        result.ok_or_else(|| self.create_error(&format!("one of {}", names())))
    }

    pub fn read_method(&self) -> Result<Method> {
        self.read_choice(&Method::ALL, Method::name)
    }

    pub fn read_stat(&self) -> Result<Stat> {
        Ok(match self.get("stat")?.read_choice(&Stat::ALL, Stat::name)? {
            Stat::Quantile(_) => Stat::Quantile(self.get("prob")?.read_number()?),
            other => other,
        })
    }

    pub fn read_sample(&self) -> Result<Sample> {
        let (stat, x) = (self.read_stat()?, self.get("x")?.read_numbers()?);
        let y = self.get("y")?.if_present().map(Self::read_numbers).transpose()?;
        let scheme =
            self.get("scheme")?.if_present().map(|name| name.read_choice(&Scheme::ALL, Scheme::name)).transpose()?;
        Ok(Sample::new(stat, x, y, scheme.unwrap_or_default())?)
    }

    /// The number of resamples, or `None` for formula methods, which ignore it.
    pub fn read_reps(&self, methods: &[Method], default: usize) -> Result<Option<usize>> {
        let resamples = methods.iter().any(|method| method.needs().is_some());
        resamples.then(|| self.get("reps")?.if_present().map_or(Ok(default), Self::read_count)).transpose()
    }

    pub fn read_boolean(&self) -> Result<bool> {
        self.value.as_bool().ok_or_else(|| self.create_error("true or false"))
    }

    /// Repeated methods count once.
    pub fn read_methods(&self) -> Result<Vec<Method>> {
        let names = self.value.dyn_ref::<Array>().filter(|names| names.length() > 0);
        let mut methods = Vec::new();
        for value in names.ok_or_else(|| self.create_error("an array of at least one method's name"))?.iter() {
            let method = Self { name: "Each of methods".into(), value }.read_method()?;
            methods.extend((!methods.contains(&method)).then_some(method));
        }
        Ok(methods)
    }
}
