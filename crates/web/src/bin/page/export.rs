//! The current figure and its numbers, for export.

use castnet_web::{analysis_to_js, create_object, serialize_to_js};
use js_sys::Float64Array;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use crate::canvas::{paint_figure, select_theme};
use crate::session::Session;

#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(js_name = getAltText)]
    pub fn get_alt_text(&mut self) -> String {
        self.0.create_report().format_alt_text()
    }

    #[wasm_bindgen(js_name = renderSvg)]
    pub fn render_svg(&mut self, width: f64, height: f64, is_dark: bool) -> String {
        castnet_figure::render_svg(&self.0.create_figure(width, height), select_theme(is_dark), &self.get_alt_text())
    }

    #[wasm_bindgen(js_name = paintFigure)]
    pub fn paint_figure(
        &mut self,
        canvas: HtmlCanvasElement,
        width: f64,
        height: f64,
        is_dark: bool,
    ) -> Result<(), JsValue> {
        paint_figure(&self.0.create_figure(width, height), canvas, is_dark)
    }

    /// The figure's data. The first row is the header.
    #[wasm_bindgen(js_name = getTable, unchecked_return_type = "string[][]")]
    pub fn get_table(&mut self) -> JsValue {
        serialize_to_js(&self.0.create_report().table)
    }

    /// Every simulated value up to the playhead, in columns. Empty if the view has no such list.
    #[wasm_bindgen(js_name = getRecords, unchecked_return_type = "{ name: string, values: Float64Array }[]")]
    pub fn get_records(&mut self) -> Vec<JsValue> {
        let Some(records) = self.0.create_report().records else { return Vec::new() };
        let convert_column = |(index, name): (usize, &String)| {
            create_object([
                ("name", name.into()),
                ("values", Float64Array::from(&records.get_column(index)[..]).into()),
            ])
        };
        records.columns.iter().enumerate().map(convert_column).collect()
    }

    /// Returns an `Analysis`, or `undefined` if the view is not about one sample's interval.
    #[wasm_bindgen(js_name = getAnalysis)]
    pub fn get_analysis(&self) -> JsValue {
        self.0.scene().view.to_analysis().as_ref().map_or(JsValue::UNDEFINED, analysis_to_js)
    }
}
