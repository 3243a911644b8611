//! The exact coverage of the formula intervals for a proportion, against n or p.

mod draw;
mod report;

use crate::analysis::{AnalysisSpec, Catalog, SourceRole, read_methods};
use crate::settings::{Key, SettingsReader, create_linear_stops};
use crate::simulation::{Job, JobScheduler, Playhead, Rows};
use crate::views::{Compute, OpenResult};
use castnet_stats::{Method, Stat, exact_coverage};

#[derive(Clone, Copy, PartialEq)]
enum Abscissa {
    SampleSize,
    Proportion,
}

struct ExactView {
    methods: Vec<Method>,
    level: f64,
    n: usize,
    p: f64,
    abscissa: Abscissa,
    /// The `(n, p)` of each point of a curve.
    points: Vec<(usize, f64)>,
}

struct Curve {
    method: Method,
    /// At the view's `n` and `p`.
    coverage: f64,
    /// The abscissa and the coverage in per cent, for the points that are ready.
    points: Vec<(f64, f64)>,
    /// From the level, in percentage points.
    mean_distance: f64,
}

pub fn open(reader: &mut SettingsReader, catalog: &Catalog) -> OpenResult {
    use Method::*;
    reader.featured = &[Key::Topic, Key::Against, Key::N, Key::P, Key::Level];
    let abscissas =
        [("n", "The sample size n", Abscissa::SampleSize), ("p", "The true proportion p", Abscissa::Proportion)];
    let abscissa = reader.read_enum(Key::Against, "Plot against", &abscissas);
    // A binary population supplies the default p. Nothing is simulated, so the source has no controls.
    let control_count = reader.controls.len();
    let spec = AnalysisSpec::read(reader, catalog, SourceRole::Population, "bernoulli");
    reader.controls.truncate(control_count);
    reader.alerts.retain(|alert| alert.key() != Some(Key::P.name()));
    let default_p =
        if spec.stat == Stat::Proportion { spec.source.to_population().mean().clamp(0.001, 0.999) } else { 0.5 };
    let stops = [vec![0.001, 0.005], create_linear_stops(1..=99, 100.0)].concat();
    let p = reader.read_number(Key::P, "True proportion p", 0.001..=0.999, default_p, stops);
    let (n, level) = (reader.read_count(Key::N, "Sample size n", 2..=10_000, 40, 500), reader.read_level());
    let methods = read_methods(reader, &[Wald, Wilson, AgrestiCoull, ClopperPearson], &[Wald, Wilson, ClopperPearson]);
    let max_n = if n <= 100 { 100 } else { n.next_multiple_of(250) };
    let points = match abscissa {
        Abscissa::SampleSize => (max_n.saturating_sub(500).max(2)..=max_n).map(|n| (n, p)).collect(),
        Abscissa::Proportion => (1..500).map(|k| (n, f64::from(k) / 500.0)).collect(),
    };
    Ok(Box::new(ExactView { methods, level, n, p, abscissa, points }))
}

impl ExactView {
    fn to_abscissa(&self, (n, p): (usize, f64)) -> f64 {
        if self.abscissa == Abscissa::SampleSize { n as f64 } else { p }
    }
}

impl Compute for ExactView {
    type Model = Vec<Curve>;

    fn compute(&self, jobs: &mut JobScheduler, _: Playhead) -> Vec<Curve> {
        let compute_curve = |&method: &Method| {
            let job = Job::ExactCoverage { method, level: self.level, points: self.points.clone() };
            let Rows { values, ready_count } = jobs.request_rows(&job, self.points.len());
            let ready = self.points.iter().zip(&values[..ready_count]);
            let points: Vec<_> =
                ready.map(|(&parameters, coverage)| (self.to_abscissa(parameters), 100.0 * coverage)).collect();
            let distance: f64 = points.iter().map(|(_, y)| (y - 100.0 * self.level).abs()).sum();
            let coverage = exact_coverage(method, self.n, self.p, self.level).map_or(f64::NAN, |exact| exact.covered);
            Curve { method, coverage, points, mean_distance: distance / ready_count.max(1) as f64 }
        };
        self.methods.iter().map(compute_curve).collect()
    }
}
