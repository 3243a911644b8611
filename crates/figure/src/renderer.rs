//! Draws a figure on a plotters backend: the canvas, or SVG.

use crate::marks::Primitive;
use crate::theme::{FONT_FAMILY, spacing};
use crate::{Align, ColorRole, Figure, Glyph, Label, Mark, Paint, Point, Rect, Theme, point};
use plotters::element::{DashedPathElement, Drawable};
use plotters::style::{Color, RGBAColor, ShapeStyle};
use plotters_backend::text_anchor::{HPos, Pos, VPos};
use plotters_backend::{
    BackendColor, BackendCoord, BackendTextStyle, DrawingBackend, DrawingErrorKind, FontFamily, FontStyle,
};
use plotters_svg::SVGBackend;
use std::convert::Infallible;

/// Plotters takes integer coordinates, so figures are drawn this many times too large and scaled down.
pub const SUBPIXELS: f64 = 16.0;

type DrawResult<B> = Result<(), DrawingErrorKind<<B as DrawingBackend>::ErrorType>>;

/// Draws `figure` at [`SUBPIXELS`] times its size.
///
/// # Errors
/// The first error of `backend`.
pub fn render<B: DrawingBackend>(figure: &Figure, theme: Theme, backend: &mut B) -> DrawResult<B> {
    Renderer { backend, theme, em: figure.em, font_scale: 1.0 }.draw_figure(figure)
}

/// The figure as an SVG document, with `description` as its text alternative.
pub fn render_svg(figure: &Figure, theme: Theme, description: &str) -> String {
    let (width, height) = (figure.bounds.width().round(), figure.bounds.height().round());
    let mut drawing = String::new();
    let mut backend = SVGBackend::with_string(&mut drawing, ((width * SUBPIXELS) as u32, (height * SUBPIXELS) as u32));
    // This backend shrinks text by 1.24, and cannot fail while it writes to a string.
    let _ = Renderer { backend: &mut backend, theme, em: figure.em, font_scale: 1.24 }.draw_figure(figure);
    drop(backend);
    let title = Label::new(description, ColorRole::Text, 1.0)
        .text
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;");
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width}" height="{height}" viewBox="0 0 {} {}" stroke-linejoin="round"><title>{title}</title>{drawing}</svg>"#,
        width * SUBPIXELS,
        height * SUBPIXELS,
    )
}

struct Renderer<'a, B> {
    backend: &'a mut B,
    theme: Theme,
    em: f64,
    font_scale: f64,
}

impl<B: DrawingBackend> Renderer<'_, B> {
    fn draw_figure(&mut self, figure: &Figure) -> DrawResult<B> {
        self.draw_rect(figure.bounds.inset(0.0, 0.0, -1.0, -1.0), ColorRole::Background.into())?;
        figure.marks.iter().try_for_each(|mark| self.draw_mark(mark))?;
        figure.labels.iter().try_for_each(|label| self.draw_label(label))
    }

    fn draw_mark(&mut self, mark: &Mark) -> DrawResult<B> {
        match *mark {
            Mark::Dot { center, radius, glyph, paint, is_hollow } => {
                self.draw_glyph(center, radius, glyph, paint, is_hollow)
            }
            Mark::Bar { rect, paint } => self.draw_rect(rect, paint),
            Mark::Area { ref outline, paint } => self.draw_polygon(outline, paint),
            Mark::Line { ref path, stroke } => {
                let width = (stroke.weight * self.em / 10.0).max(1.0);
                if !stroke.is_dashed {
                    return self.draw_path(path, stroke.paint, width);
                }
                let dash_length = spacing::DASH_LENGTH * self.em * SUBPIXELS;
                let points = path.iter().map(to_coordinate);
                let style = self.create_style(stroke.paint, width);
                let size = self.backend.get_size();
                DashedPathElement::new(points.clone(), dash_length, dash_length, style).draw(points, self.backend, size)
            }
            Mark::Interval { from, to, estimate, paint, thickness } => {
                let (top, bottom) = (estimate.y - thickness / 2.0, estimate.y + thickness / 2.0);
                self.draw_rect(Rect { left: from, right: to.max(from + 1.0), top, bottom }, paint)?;
                let glyph = if paint.role == ColorRole::Miss { Glyph::Diamond } else { Glyph::Dot };
                let radius = if paint.role == ColorRole::Miss { (1.1 * thickness).max(3.0) } else { 0.95 * thickness };
                self.draw_glyph(estimate, radius, glyph, paint.role.into(), false)
            }
        }
    }

    fn draw_glyph(&mut self, origin: Point, radius: f64, glyph: Glyph, paint: Paint, is_hollow: bool) -> DrawResult<B> {
        let to_pixels = |unit: &Point| origin.offset(unit.x * radius, unit.y * radius);
        let (stroke_width, detail) =
            ((0.14 * radius).max(1.0), ColorRole::Background.with_opacity(0.45 * paint.opacity));
        glyph.to_primitives(radius).iter().try_for_each(|primitive| match primitive {
            Primitive::Disc(center, size) if is_hollow => {
                self.draw_circle(to_pixels(center), size * radius - stroke_width / 2.0, paint, Some(stroke_width))
            }
            Primitive::Disc(center, size) => self.draw_circle(to_pixels(center), size * radius, paint, None),
            Primitive::Outline(path) if is_hollow => {
                self.draw_path(&path.iter().chain(&path[..2]).map(to_pixels).collect::<Vec<_>>(), paint, stroke_width)
            }
            Primitive::Outline(path) => self.draw_polygon(&path.iter().map(to_pixels).collect::<Vec<_>>(), paint),
            _ if is_hollow => Ok(()),
            Primitive::Highlight(center, size) => self.draw_circle(to_pixels(center), size * radius, detail, None),
            Primitive::Groove(path) => {
                self.draw_path(&path.iter().map(to_pixels).collect::<Vec<_>>(), detail, 0.08 * radius)
            }
        })
    }

    fn draw_label(&mut self, label: &Label) -> DrawResult<B> {
        if label.has_background {
            self.draw_rect(
                label.rect.inset(-0.15 * label.size, 0.0, -0.15 * label.size, 0.0),
                ColorRole::Background.with_opacity(0.88),
            )?;
        }
        let (anchor_x, anchor) = match label.align {
            Align::Left => (0.0, HPos::Left),
            Align::Center => (0.5, HPos::Center),
            Align::Right => (1.0, HPos::Right),
        };
        let color = self.create_style(label.role.into(), 0.0).color.to_backend_color();
        let style = TextStyle { color, size: label.size * SUBPIXELS * self.font_scale, is_bold: label.is_bold, anchor };
        self.backend.draw_text(&label.text, &style, to_coordinate(&label.rect.point_at(anchor_x, 0.54)))
    }

    fn draw_rect(&mut self, rect: Rect, paint: Paint) -> DrawResult<B> {
        let [from, to] =
            [point(rect.left, rect.top), point(rect.right, rect.bottom)].map(|corner| to_coordinate(&corner));
        self.backend.draw_rect(from, to, &self.create_style(paint, 0.0), true)
    }

    fn draw_circle(&mut self, center: Point, radius: f64, paint: Paint, stroke_width: Option<f64>) -> DrawResult<B> {
        let style = self.create_style(paint, stroke_width.unwrap_or(0.0));
        self.backend.draw_circle(to_coordinate(&center), (radius * SUBPIXELS) as u32, &style, stroke_width.is_none())
    }

    fn draw_polygon(&mut self, outline: &[Point], paint: Paint) -> DrawResult<B> {
        self.backend.fill_polygon(outline.iter().map(to_coordinate), &self.create_style(paint, 0.0))
    }

    fn draw_path(&mut self, path: &[Point], paint: Paint, width: f64) -> DrawResult<B> {
        self.backend.draw_path(path.iter().map(to_coordinate), &self.create_style(paint, width))
    }

    fn create_style(&self, paint: Paint, width: f64) -> ShapeStyle {
        let (red, green, blue) = paint.role.to_rgb(self.theme);
        RGBAColor(red, green, blue, paint.opacity).stroke_width((width * SUBPIXELS) as u32)
    }
}

fn to_coordinate(point: &Point) -> BackendCoord {
    ((point.x * SUBPIXELS).round() as i32, (point.y * SUBPIXELS).round() as i32)
}

struct TextStyle {
    color: BackendColor,
    size: f64,
    is_bold: bool,
    anchor: HPos,
}

impl BackendTextStyle for TextStyle {
    type FontError = Infallible;

    fn color(&self) -> BackendColor {
        self.color
    }

    fn size(&self) -> f64 {
        self.size.round()
    }

    fn style(&self) -> FontStyle {
        if self.is_bold { FontStyle::Bold } else { FontStyle::Normal }
    }

    fn anchor(&self) -> Pos {
        Pos::new(self.anchor, VPos::Center)
    }

    fn family(&self) -> FontFamily<'_> {
        FontFamily::Name(FONT_FAMILY)
    }

    // Both backends lay out and rasterize text themselves, so they call neither method.
    fn layout_box(&self, _: &str) -> Result<(BackendCoord, BackendCoord), Infallible> {
        Ok(((0, 0), (0, 0)))
    }

    fn draw<E, F: FnMut(i32, i32, BackendColor) -> Result<(), E>>(
        &self,
        _: &str,
        _: BackendCoord,
        _: F,
    ) -> Result<Result<(), E>, Infallible> {
        Ok(Ok(()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn users_text_stays_text_in_svg() {
        let mut figure = Figure::new(400.0, 300.0);
        figure.add_placeholder(figure.body(), "<b>x</b> & \u{1}y");
        let svg = render_svg(&figure, Theme::Light, "<script>");
        assert!(svg.contains("&lt;b&gt;x&lt;/b&gt; &amp; y") && svg.contains("<title>&lt;script&gt;</title>"));
    }
}
