//! The page's wasm module: a session, and the jobs that its workers run.

mod canvas;
mod export;
mod session;
mod worker;

use castnet_app::{Key, Route};
use castnet_web::serialize_to_js;
use wasm_bindgen::prelude::*;

fn main() {}

fn parse_key(name: &str) -> Result<Key, JsError> {
    Key::from_name(name).ok_or_else(|| JsError::new(&format!("There is no setting named {name}.")))
}

/// The value of `key` in `link`, unless it is absent or empty.
#[wasm_bindgen(js_name = getSetting)]
pub fn get_setting(link: &str, key: &str) -> Result<Option<String>, JsError> {
    Ok(Route::parse(link).get(parse_key(key)?).map(String::from))
}

/// `link` with one setting changed. An empty `value` removes it.
#[wasm_bindgen(js_name = applySetting)]
pub fn apply_setting(link: &str, key: &str, value: &str) -> Result<String, JsError> {
    let (route, key) = (Route::parse(link), parse_key(key)?);
    Ok(if value.is_empty() { route.without([key]) } else { route.with(key, value) }.to_string())
}

#[wasm_bindgen(js_name = namesView)]
pub fn names_view(text: &str) -> bool {
    castnet_app::names_view(text)
}

#[wasm_bindgen(js_name = listCredits, unchecked_return_type = "[string, string][]")]
pub fn list_credits() -> JsValue {
    serialize_to_js(&castnet_app::list_credits())
}
