//! What a worker runs.

use std::cell::RefCell;

use castnet_app::{Job, Runner};
use wasm_bindgen::prelude::*;

thread_local! {
    static RUNNER: RefCell<Option<Runner>> = const { RefCell::new(None) };
}

/// Rows `start..end` of `job`, which is sent only with the first of its batches.
#[wasm_bindgen(js_name = runBatch)]
pub fn run_batch(job: Option<Vec<u8>>, start: usize, end: usize) -> Result<Vec<f64>, JsError> {
    if let Some(bytes) = job {
        RUNNER.set(Job::from_bytes(&bytes).map(Job::into_runner));
    }
    let rows = RUNNER.with_borrow(|runner| runner.as_ref().map(|run| run(start..end)));
    rows.ok_or_else(|| JsError::new("The worker has no job."))
}
