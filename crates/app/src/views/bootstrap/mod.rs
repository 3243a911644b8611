//! One sample, the current resample, and the bootstrap distribution with its intervals.

mod compute;
mod draw;
mod report;

use crate::analysis::{AnalysisSpec, Catalog, ClaimRule, ObservedSample, SamplingModel, SourceRole};
use crate::plots::DataAxes;
use crate::report::Alert;
use crate::settings::{ControlKind, Key, SettingsReader};
use crate::views::{Inherits, OpenResult, ViewSpec};
use castnet_stats::{MAX_REPS, Method};

pub const SPEC: ViewSpec = ViewSpec {
    name: "bootstrap",
    title: "Bootstrap",
    question: "What can one sample tell us?",
    inherits: Inherits::SeedAndSource,
    open,
};

/// The last panel that is shown. A lesson adds them one by one.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum LastPanel {
    Sample,
    Resample,
    Distribution,
    Interval,
}

pub struct BootstrapView {
    observed: ObservedSample,
    axes: DataAxes,
    rule: ClaimRule,
    method: Method,
    /// The methods that get a row.
    row_methods: Vec<Method>,
    level: f64,
    reps: usize,
    selected: Option<usize>,
    /// How many individuals of the next resample the user has drawn one by one.
    manual_count: Option<usize>,
    /// Present if it is revealed.
    truth: Option<f64>,
    /// A class's seat number. The truth is revealed on the teacher's screen, so the bounds get enough digits for it.
    pub seat: Option<usize>,
    shows_exact: bool,
    shows_all_methods: bool,
    last_panel: LastPanel,
}

fn open(reader: &mut SettingsReader, catalog: &Catalog) -> OpenResult {
    reader.featured = &[Key::Data, Key::N, Key::Level, Key::Reps, Key::Reveal, Key::Stat, Key::Method];
    let spec = AnalysisSpec::read(reader, catalog, SourceRole::Data, "almonds");
    let mut observed = ObservedSample::read(reader, spec)?;
    let (method, level) = (observed.read_method(reader), reader.read_level());
    let reps = reader.read_timeline(Key::Reps, "Resamples", MAX_REPS, 1000);
    let mut view = BootstrapView::new(observed, method, level, reps)?;
    let (observed, n) = (&view.observed, view.observed.n());
    let label = format!("Reveal the true {}", observed.spec.terms().format_statistic());
    view.truth =
        observed.sampling.as_ref().filter(|_| reader.read_toggle(Key::Reveal, &label, false)).map(SamplingModel::truth);
    view.shows_all_methods = reader.read_toggle(Key::Stack, "Stack every method", false);
    if view.shows_all_methods {
        let is_available = |&method: &Method| {
            observed.check_method(method, reps).is_ok() && (method != Method::Z || observed.sigma.is_some())
        };
        view.row_methods = observed.spec.stat.methods().into_iter().filter(is_available).collect();
    }
    view.shows_exact = reader.read_toggle(Key::Exact, "Outline the exact bootstrap", true);
    view.selected = reader.read_optional_integer(Key::Pick, "Show resample number", 1..=reps);
    let panels = [
        ("interval", "All", LastPanel::Interval),
        ("distribution", "No intervals", LastPanel::Distribution),
        ("resample", "Sample and resample", LastPanel::Resample),
        ("sample", "Sample alone", LastPanel::Sample),
    ];
    view.last_panel = reader.read_enum(Key::Upto, "Panels", &panels);
    view.manual_count = reader.read_integer(Key::Hand, 0..=n);
    if let Some(count) = view.manual_count {
        let label = if count < n { "Draw one, note it, put it back" } else { "Start again" };
        reader.add_control(Key::Hand, label, ControlKind::Button, ((count + 1) % (n + 1)).to_string());
        reader.featured = &[Key::Hand, Key::Data, Key::N];
    }
    Ok(Box::new(view))
}

impl BootstrapView {
    pub fn new(observed: ObservedSample, method: Method, level: f64, reps: usize) -> Result<BootstrapView, Alert> {
        observed.check_method(method, reps)?;
        let mut row_methods = vec![Method::Percentile, Method::Se];
        for other in observed.spec.stat.descriptor().theory_method.into_iter().chain([method]) {
            if !row_methods.contains(&other) && observed.check_method(other, reps).is_ok() {
                row_methods.push(other);
            }
        }
        Ok(BootstrapView {
            axes: DataAxes::new(&observed.spec),
            rule: observed.create_claim_rule(),
            observed,
            method,
            row_methods,
            level,
            reps,
            selected: None,
            manual_count: None,
            truth: None,
            seat: None,
            shows_exact: true,
            shows_all_methods: false,
            last_panel: LastPanel::Interval,
        })
    }

    fn shows_distribution(&self) -> bool {
        self.shows_all_methods || self.last_panel >= LastPanel::Distribution
    }
}
