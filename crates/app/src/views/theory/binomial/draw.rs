use super::BinomialView;
use crate::plots::RenderContext;
use crate::views::Draw;
use crate::views::theory::density_plot::DensityPlot;
use castnet_figure::number::format_count;
use castnet_figure::{ColorRole, Span, Stroke};
use castnet_stats::Distribution;

impl Draw for BinomialView {
    fn draw(&self, &normal: &Distribution, RenderContext { figure, .. }: &mut RenderContext) {
        let (binomial, mean, sd, counts) = (self.0, normal.mean(), normal.sd(), self.0.compute_domain());
        // The curve extends beyond the counts that are possible.
        let domain = match binomial.n {
            n @ ..=100 => Span::new(0.0, n as f64).padded(0.2).including(counts.low).including(counts.high),
            _ => counts.including(mean - 3.0 * sd).including(mean + 3.0 * sd),
        };
        let max_density = binomial.compute_max_probability().max(normal.density(mean).min(1.0));
        let title = format!("Binomial: n = {}, p = {}", format_count(binomial.n), binomial.p);
        let plot = DensityPlot::new(
            figure,
            figure.body(),
            [&title, "the line is the normal curve", "Successes"],
            domain,
            max_density,
        );
        plot.draw_mass_bars(figure, binomial.to_distribution(), &|_| ColorRole::Truth.with_opacity(0.55));
        plot.draw_density(figure, normal, Stroke::new(ColorRole::Text, 1.2));
    }
}
