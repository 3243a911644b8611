//! Data sets and analyses as JavaScript objects.
//!
//! Serde would make one JavaScript call for each element of the columns `x` and `y`. So it converts the object with
//! those columns empty, and they are copied in bulk as `Float64Array`s.

use castnet_data::Dataset;
use castnet_export::Analysis;
use js_sys::{Array, Float64Array, Object};
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::prelude::*;

use crate::{get_property, serialize_to_js, set_property};

/// Converts `dataset` to a plain object with `x` and `y` as `Float64Array`s.
pub fn dataset_to_js(dataset: &Dataset) -> JsValue {
    let labels = Dataset { x: Vec::new(), y: Vec::new(), ..dataset.clone() };
    serialize_with_columns(&labels, &[("x", &dataset.x), ("y", &dataset.y)])
}

/// The inverse of [`dataset_to_js`].
///
/// # Errors
///
/// Returns an error if `object` has no valid `kind`, or a field of the wrong type.
pub fn dataset_from_js(object: &JsValue) -> Result<Dataset, JsError> {
    let (labels, [x, y]) = deserialize_with_columns(object).map_err(|_| JsError::new("This is not a data set."))?;
    Ok(Dataset { x, y, ..labels })
}

/// Converts `analysis` to a plain object with `x` as a `Float64Array`, and `y` likewise unless it is empty.
///
/// Throws a JavaScript exception if `seed` is 2^53 or more.
pub fn analysis_to_js(analysis: &Analysis) -> JsValue {
    let settings = Analysis { x: Vec::new(), y: Vec::new(), ..analysis.clone() };
    let columns = [("x", &analysis.x[..]), ("y", &analysis.y[..])];
    serialize_with_columns(&settings, if analysis.y.is_empty() { &columns[..1] } else { &columns })
}

/// The inverse of [`analysis_to_js`].
///
/// # Errors
///
/// Returns an error if `object` lacks `stat`, `method`, `level` or a quantile's `prob`, or has an invalid field.
pub fn analysis_from_js(object: &JsValue) -> Result<Analysis, JsError> {
    let (settings, [x, y]) =
        deserialize_with_columns(object).map_err(|cause| JsError::new(&format!("Nothing was exported. {cause}")))?;
    Ok(Analysis { x, y, ..settings })
}

fn serialize_with_columns(value: &impl Serialize, columns: &[(&str, &[f64])]) -> JsValue {
    let object = serialize_to_js(value);
    for &(key, values) in columns {
        set_property(&object, key, &Float64Array::from(values));
    }
    object
}

/// Returns the value with empty columns, and its `x` and `y`. An absent column is empty.
fn deserialize_with_columns<T: DeserializeOwned>(object: &JsValue) -> Result<(T, [Vec<f64>; 2]), String> {
    let copy = Object::assign(&Object::new(), object.unchecked_ref());
    let take_column = |key: &str| {
        let column = get_property(&copy, key);
        set_property(&copy, key, &Array::new());
        if column.is_null_or_undefined() {
            return Ok(Vec::new());
        }
        column.dyn_ref().map(Float64Array::to_vec).ok_or_else(|| format!("`{key}` must be a Float64Array."))
    };
    let columns = [take_column("x")?, take_column("y")?];
    Ok((serde_wasm_bindgen::from_value(copy.into()).map_err(|error| error.to_string())?, columns))
}
