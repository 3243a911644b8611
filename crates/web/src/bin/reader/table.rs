//! Users' data: `readTable` for the API, and for the dialog a table that stays in this module between calls.

use std::cell::RefCell;

use castnet_table::{
    self as table, DatasetResponse, Host, Kind, Options, PageResponse, Plan, PlanRequest, PlanResponse, Table,
};
use castnet_web::{create_object, dataset_from_js, dataset_to_js, serialize_to_js, set_property};
use js_sys::{Array, Function, JsString, Uint8Array};
use serde_wasm_bindgen::from_value;
use wasm_bindgen::prelude::*;

use crate::options::parse_options;

thread_local! {
    static OPEN_TABLE: RefCell<Option<Table>> = const { RefCell::new(None) };
}

struct JsHost {
    on_progress: Option<Function>,
}

impl Host for JsHost {
    fn compose(&self, text: &str) -> String {
        JsString::from(text).normalize("NFC").into()
    }

    fn progress(&self, fraction: f64) {
        if let Some(on_progress) = &self.on_progress {
            // An exception in the listener must not stop the reading.
            let _ = on_progress.call1(&JsValue::NULL, &fraction.into());
        }
    }
}

/// An `Error` whose message names the options. The dialog shows `reason` instead, with a button for each of `readings`.
fn error_to_js(error: impl Into<table::Error>) -> JsValue {
    let error = error.into();
    let object = JsError::new(&error.to_string()).into();
    set_property(&object, "reason", &(&error.cause).into());
    set_property(&object, "readings", &serialize_to_js(&error.list_answers()));
    object
}

fn create_plan(request: JsValue) -> Result<Plan, JsValue> {
    let PlanRequest { choices, forms } = from_value(request)?;
    Ok(OPEN_TABLE.with_borrow(|table| table::plan(table.as_ref(), &Vec::from_iter(choices), &forms)))
}

#[wasm_bindgen(js_name = checkSize)]
pub fn check_size(bytes: f64) -> Result<(), JsValue> {
    table::check_size(bytes).map_err(error_to_js)
}

#[wasm_bindgen(js_name = readTable)]
pub fn read_table(bytes: &Uint8Array, options: &JsValue) -> Result<JsValue, JsValue> {
    check_size(bytes.length().into())?;
    let table =
        table::read(&bytes.to_vec(), &parse_options(options)?, &JsHost { on_progress: None }).map_err(error_to_js)?;
    let columns = table.columns.iter().enumerate().map(|(index, column)| {
        let get_value = |row| match column.kind {
            Kind::Number => table.number(row, index).map_or(JsValue::NULL, JsValue::from),
            Kind::Text => table.text(row, index).map_or(JsValue::NULL, JsValue::from),
        };
        let values: Array = (0..table.row_count()).map(get_value).collect();
        create_object([("name", (&column.name).into()), ("kind", column.kind.name().into()), ("values", values.into())])
    });
    let notes: Array = table.notes.iter().map(|note| JsValue::from(&note.text)).collect();
    Ok(create_object([("columns", columns.collect::<Array>().into()), ("notes", notes.into())]))
}

/// Reads a table and keeps it for the calls below.
#[wasm_bindgen(js_name = openTable)]
pub fn open_table(bytes: &Uint8Array, options: &JsValue, edits: JsValue, progress: Function) -> Result<(), JsValue> {
    close_table();
    let options = Options { edits: from_value(edits)?, ..parse_options(options)? };
    let host = JsHost { on_progress: Some(progress) };
    OPEN_TABLE.set(Some(table::read_provisionally(&bytes.to_vec(), &options, &host).map_err(error_to_js)?));
    Ok(())
}

#[wasm_bindgen(js_name = closeTable)]
pub fn close_table() {
    OPEN_TABLE.set(None);
}

/// Returns the `PageResponse` for `row`.
#[wasm_bindgen(js_name = tablePage)]
pub fn table_page(row: Option<usize>) -> JsValue {
    OPEN_TABLE.with_borrow(|table| {
        serialize_to_js(&table.as_ref().map(|table| PageResponse::new(table, row)).unwrap_or_default())
    })
}

/// Takes a `PlanRequest` and returns a `PlanResponse`.
#[wasm_bindgen(js_name = tablePlan)]
pub fn table_plan(request: JsValue) -> Result<JsValue, JsValue> {
    Ok(serialize_to_js(&PlanResponse::from(create_plan(request)?)))
}

/// Takes a `PlanRequest` and returns a `DatasetResponse`.
#[wasm_bindgen(js_name = tableDataset)]
pub fn table_dataset(request: JsValue) -> Result<JsValue, JsValue> {
    let DatasetResponse { dataset, settings } = create_plan(request)?.try_into().map_err(error_to_js)?;
    Ok(create_object([("dataset", dataset_to_js(&dataset)), ("settings", settings.into())]))
}

#[wasm_bindgen(js_name = packData)]
pub fn pack_data(dataset: &JsValue) -> Result<String, JsValue> {
    castnet_data::pack(&dataset_from_js(dataset)?).map_err(error_to_js)
}

#[wasm_bindgen(js_name = unpackData)]
pub fn unpack_data(text: &str) -> Result<JsValue, JsValue> {
    castnet_data::unpack(text).map(|dataset| dataset_to_js(&dataset)).map_err(error_to_js)
}
