use super::Simulated;
use castnet_figure::{Bins, ColorRole, Figure, Panel, Span, Stroke};

/// The outline of a density histogram.
pub struct StepHistogram(Vec<(f64, f64)>);

impl StepHistogram {
    pub fn new(distribution: &Simulated, domain: Span) -> StepHistogram {
        let (bins, total) = (Bins::new(domain, 60.0, distribution.lattice), distribution.shown.count().max(1) as f64);
        let ranks = bins.rank_edges(distribution.shown.sorted());
        StepHistogram(bins.to_steps(ranks.windows(2).map(|pair| (pair[1] - pair[0]) as f64 / total / bins.width)))
    }

    pub fn find_max_density(histograms: &[StepHistogram]) -> f64 {
        histograms.iter().flat_map(|histogram| &histogram.0).map(|&(_, y)| y).fold(0.0, f64::max)
    }

    pub fn draw(&self, figure: &mut Figure, panel: Panel, role: ColorRole) {
        panel.fill_under_polyline(figure, &self.0, role.with_opacity(0.3));
        panel.draw_polyline(figure, &self.0, Stroke::new(role, 0.8));
    }
}
