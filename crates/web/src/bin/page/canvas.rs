//! Paints a figure on a canvas, in device pixels.

use castnet_figure::{Figure, SUBPIXELS, Theme, render};
use castnet_web::create_object;
use plotters_canvas::CanvasBackend;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

pub fn select_theme(is_dark: bool) -> Theme {
    if is_dark { Theme::Dark } else { Theme::Light }
}

/// Scales the figure to the canvas's own width.
pub fn paint_figure(figure: &Figure, canvas: HtmlCanvasElement, is_dark: bool) -> Result<(), JsValue> {
    let create_error = || JsError::new("This browser does not let the page draw on a canvas.");
    // An opaque canvas is cheaper to composite.
    let options = create_object([("alpha", JsValue::FALSE)]);
    let context: CanvasRenderingContext2d =
        canvas.get_context_with_context_options("2d", &options)?.ok_or_else(create_error)?.unchecked_into();
    let scale = f64::from(canvas.width()) / figure.bounds.width() / SUBPIXELS;
    context.set_transform(scale, 0.0, 0.0, scale, 0.0, 0.0)?;
    context.set_line_join("round");
    let mut backend = CanvasBackend::with_canvas_object(canvas).ok_or_else(create_error)?;
    Ok(render(figure, select_theme(is_dark), &mut backend).map_err(|_| create_error())?)
}
