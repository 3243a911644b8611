//! A panel for probability densities.

use castnet_figure::{Align, Bins, ColorRole, Figure, Lattice, Paint, Panel, Rect, Span, Stroke};
use castnet_stats::Distribution;

#[derive(Clone, Copy)]
pub struct DensityPlot {
    pub panel: Panel,
}

impl DensityPlot {
    /// Draws the heading and the x-axis, and makes this the figure's main panel.
    pub fn new(
        figure: &mut Figure,
        rect: Rect,
        [title, subtitle, axis_title]: [&str; 3],
        domain: Span,
        max_density: f64,
    ) -> DensityPlot {
        let rect = figure.add_heading(rect, ColorRole::Truth, title, subtitle);
        let panel =
            Panel::draw_with_x_axis(figure, rect, domain, axis_title).with_y(Span::new(0.0, 1.15 * max_density));
        figure.main_panel = Some(panel);
        DensityPlot { panel }
    }

    pub fn draw_density(self, figure: &mut Figure, distribution: Distribution, stroke: Stroke) {
        self.panel.draw_curve(figure, &|x| distribution.density(x), stroke);
    }

    pub fn fill_area(self, figure: &mut Figure, distribution: Distribution, from: f64, to: f64, paint: Paint) {
        self.panel.fill_under_curve(figure, from, to, &|x| distribution.density(x), paint);
    }

    /// A bar for each integer on the axis.
    pub fn draw_mass_bars(self, figure: &mut Figure, distribution: Distribution, choose_paint: &dyn Fn(f64) -> Paint) {
        let domain = self.panel.x.domain;
        let bins = Bins::new(domain, domain.width(), Lattice { origin: 0.0, step: Some(1.0) });
        for (bin, k) in (0..bins.count).map(|bin| (bin, bins.get_center(bin).round())) {
            let probability = distribution.density(k);
            if probability > 1e-5 {
                bins.draw_bar(figure, self.panel, bin, probability, choose_paint(k));
            }
        }
    }

    /// Bold text inside an area. `scale` multiplies the base font size.
    pub fn place_caption(self, figure: &mut Figure, x: f64, text: &str, role: ColorRole, scale: f64) {
        let candidates =
            [0.72, 0.55, 0.4].map(|t| (self.panel.top_at(x).lerp(self.panel.bottom_at(x), t), Align::Center));
        figure.place_label(figure.create_label(text, role).bold().scaled(scale), &candidates);
    }
}
