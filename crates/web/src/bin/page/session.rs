//! The app's session, for JavaScript. `www/core/page-types.d.ts` declares the objects that it returns.

use castnet_app::{Batch, Gesture};
use castnet_figure::point;
use castnet_web::{dataset_from_js, serialize_to_js};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use crate::{canvas, parse_key};

#[wasm_bindgen]
#[derive(Default)]
pub struct Session(pub(crate) castnet_app::Session);

#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Session {
        Session::default()
    }

    /// `dataset` is a `Dataset`, or `undefined` to remove the user's data.
    #[wasm_bindgen(js_name = setOwnData)]
    pub fn set_own_data(&mut self, dataset: &JsValue) -> Result<(), JsError> {
        let dataset = (!dataset.is_undefined()).then(|| dataset_from_js(dataset)).transpose()?;
        self.0.set_own_data(dataset.as_ref());
        Ok(())
    }

    #[wasm_bindgen(js_name = addLesson)]
    pub fn add_lesson(&mut self, name: &str, text: &str) {
        self.0.add_lesson(name, text);
    }

    #[wasm_bindgen(js_name = setReducedMotion)]
    pub fn set_reduced_motion(&mut self, is_reduced: bool) {
        self.0.prefers_reduced_motion = is_reduced;
    }

    /// Returns a `PageState`.
    #[wasm_bindgen(js_name = createPageState)]
    pub fn create_page_state(&self) -> JsValue {
        serialize_to_js(&self.0.create_page_state())
    }

    /// Advances playback by `seconds`, and paints the figure at this size in CSS pixels. Returns a `FrameState`.
    #[wasm_bindgen(js_name = renderFrame)]
    pub fn render_frame(
        &mut self,
        canvas: HtmlCanvasElement,
        width: f64,
        height: f64,
        is_dark: bool,
        seconds: f64,
    ) -> Result<JsValue, JsValue> {
        let frame = self.0.render_frame(seconds, width, height);
        canvas::paint_figure(self.0.figure(), canvas, is_dark)?;
        Ok(serialize_to_js(&self.0.create_frame_state(frame)))
    }

    pub fn open(&mut self, link: &str) {
        self.0.open(link);
    }

    pub fn set(&mut self, key: &str, value: &str, is_dragging: bool) -> Result<(), JsError> {
        self.0.set(parse_key(key)?, value, is_dragging);
        Ok(())
    }

    pub fn reseed(&mut self) -> Result<(), JsError> {
        self.0
            .reseed(getrandom::u32().map_err(|error| JsError::new(&format!("No random seed is available: {error}")))?);
        Ok(())
    }

    #[wasm_bindgen(js_name = drawMore)]
    pub fn draw_more(&mut self, count: usize) {
        self.0.draw_more(count);
    }

    #[wasm_bindgen(js_name = togglePlayback)]
    pub fn toggle_playback(&mut self) {
        self.0.toggle_playback();
    }

    pub fn rewind(&mut self) {
        self.0.rewind();
    }

    /// The CSS cursor for a position in the figure.
    #[wasm_bindgen(js_name = getCursor)]
    pub fn get_cursor(&self, x: f64, y: f64) -> String {
        match self.0.find_gesture(point(x, y)) {
            None => "",
            Some(Gesture::Pick) => "pointer",
            Some(Gesture::Slide) => "ew-resize",
            Some(Gesture::Sketch) => "crosshair",
        }
        .into()
    }

    #[wasm_bindgen(js_name = pressPointer)]
    pub fn press_pointer(&mut self, x: f64, y: f64) {
        self.0.press_pointer(point(x, y));
    }

    #[wasm_bindgen(js_name = dragPointer)]
    pub fn drag_pointer(&mut self, x: f64, y: f64) {
        self.0.drag_pointer(point(x, y));
    }

    #[wasm_bindgen(js_name = releasePointer)]
    pub fn release_pointer(&mut self) {
        self.0.release_pointer();
    }

    #[wasm_bindgen(js_name = stepTarget)]
    pub fn step_target(&mut self, step_count: i32) {
        self.0.step_target(step_count);
    }

    /// The job's ID, and the start and end rows, of the next batch to run.
    #[wasm_bindgen(js_name = takeBatch)]
    pub fn take_batch(&mut self) -> Option<Vec<u32>> {
        self.0.jobs.take_batch().map(|Batch { job_id, rows }| vec![job_id, rows.start as u32, rows.end as u32])
    }

    #[wasm_bindgen(js_name = serializeJob)]
    pub fn serialize_job(&self, job_id: u32) -> Option<Vec<u8>> {
        self.0.jobs.find_job(job_id)?.to_bytes()
    }

    #[wasm_bindgen(js_name = completeBatch)]
    pub fn complete_batch(&mut self, job_id: u32, start: usize, end: usize, values: Vec<f64>) {
        self.0.jobs.complete_batch(Batch { job_id, rows: start..end }, values);
    }

    #[wasm_bindgen(js_name = requeueBatches)]
    pub fn requeue_batches(&mut self) {
        self.0.jobs.requeue_batches();
    }

    #[wasm_bindgen(js_name = cancelJobs)]
    pub fn cancel_jobs(&mut self) {
        self.0.jobs.is_cancelled = true;
    }
}
