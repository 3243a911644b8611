//! QR codes, CSV and generated code, for JavaScript.

use castnet_export::{Column, Language, Values};
use castnet_web::{analysis_from_js, get_property};
use js_sys::{Array, Float64Array};
use wasm_bindgen::prelude::*;

/// A QR code as SVG text. Throws if the text is too long for one.
#[wasm_bindgen(js_name = qrSvg)]
pub fn qr_svg(text: &str) -> Result<String, JsError> {
    Ok(castnet_export::qr_svg(text)?)
}

/// CSV for a spreadsheet, in which no text can become a formula.
#[wasm_bindgen(js_name = tableCsv)]
pub fn table_csv(
    #[wasm_bindgen(unchecked_param_type = "{ columns: { name: string, values: Float64Array | string[] }[] }")]
    table: &JsValue,
) -> Result<String, JsError> {
    let columns = read_array(&get_property(table, "columns"))
        .ok_or_else(|| create_field_error("columns"))?
        .into_iter()
        .map(|column| {
            let values = get_property(&column, "values");
            let values = match values.dyn_ref::<Float64Array>() {
                Some(numbers) => Values::Numbers(numbers.to_vec()),
                None => Values::Text(read_strings(&values).ok_or_else(|| create_field_error("values"))?),
            };
            Ok(Column {
                name: get_property(&column, "name").as_string().ok_or_else(|| create_field_error("name"))?,
                values,
            })
        });
    Ok(castnet_export::table_csv(&columns.collect::<Result<Vec<_>, JsError>>()?))
}

/// An analysis as a script that runs as it is, data included.
#[wasm_bindgen(js_name = analysisCode)]
pub fn analysis_code(
    analysis: &JsValue,
    #[wasm_bindgen(unchecked_param_type = r#""r" | "python""#)] language: &str,
) -> Result<String, JsError> {
    let language = match language {
        "r" => Language::R,
        "python" => Language::Python,
        _ => return Err(create_field_error("language")),
    };
    Ok(castnet_export::analysis_code(&analysis_from_js(analysis)?, language)?)
}

fn read_array(value: &JsValue) -> Option<Vec<JsValue>> {
    value.dyn_ref::<Array>().map(Array::to_vec)
}

fn read_strings(value: &JsValue) -> Option<Vec<String>> {
    read_array(value)?.iter().map(JsValue::as_string).collect()
}

fn create_field_error(key: &str) -> JsError {
    JsError::new(&format!("Nothing was exported: `{key}` is missing or not valid."))
}
