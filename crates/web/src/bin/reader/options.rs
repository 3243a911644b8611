//! Reads the options of `readTable`, and names the one that is invalid.

use castnet_table::Options;
use castnet_web::{create_object, get_property, set_property};
use js_sys::Object;
use serde_wasm_bindgen::from_value;
use wasm_bindgen::prelude::*;

/// Each option of `readTable`, and what its value must be.
const OPTIONS: [(&str, &str); 9] = [
    ("header", "true or false, or a row number"),
    ("includeRows", "an array of row numbers"),
    ("excludeRows", "an array of row numbers"),
    ("types", r#"an object that maps column names to "number" or "text""#),
    ("missing", "an array of strings"),
    ("separator", "a string"),
    ("decimal", r#""." or ",""#),
    ("encoding", "a string"),
    ("sheet", "a string"),
];

/// An option that is `null` or `undefined` counts as absent.
pub fn parse_options(object: &JsValue) -> Result<Options, JsError> {
    if !object.is_object() && !object.is_null_or_undefined() {
        return Err(JsError::new("The options must be an object."));
    }
    let validated = create_object([]);
    for key in object.dyn_ref::<Object>().map(Object::keys).unwrap_or_default().iter().filter_map(|key| key.as_string())
    {
        let value = get_property(object, &key);
        if value.is_null_or_undefined() {
            continue;
        }
        let Some((_, expected)) = OPTIONS.iter().find(|(name, _)| *name == key) else {
            let names = OPTIONS.map(|(name, _)| name).join(", ");
            return Err(JsError::new(&format!("There is no option {key}. There are {names}.")));
        };
        set_property(&validated, &key, &value);
        from_value::<Options>(validated.clone())
            .map_err(|_| JsError::new(&format!("The option {key} must be {expected}.")))?;
    }
    Ok(from_value(validated)?)
}
