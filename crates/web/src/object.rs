//! Plain JavaScript objects.

use js_sys::{Object, Reflect};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

/// Creates a plain object from keys and values.
pub fn create_object<'a>(entries: impl IntoIterator<Item = (&'a str, JsValue)>) -> JsValue {
    let object = Object::new().into();
    for (key, value) in entries {
        set_property(&object, key, &value);
    }
    object
}

/// Returns `object[key]`, or `undefined` if `object` is not an object.
pub fn get_property(object: &JsValue, key: &str) -> JsValue {
    Reflect::get(object, &key.into()).unwrap_or_default()
}

/// Sets `object[key]`. Throws a JavaScript exception if `object` is not an object.
pub fn set_property(object: &JsValue, key: &str, value: &JsValue) {
    Reflect::set(object, &key.into(), value).unwrap_throw();
}

/// Converts `value` with maps as plain objects and `None` as `undefined`.
///
/// Throws a JavaScript exception if `value` holds an integer of 2^53 or more, or a map whose keys are not strings.
pub fn serialize_to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&Serializer::new().serialize_maps_as_objects(true)).unwrap_throw()
}
