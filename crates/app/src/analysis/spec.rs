//! What is estimated: a statistic of a data source.

use super::reversal::Reversal;
use crate::analysis::{Catalog, DataSource, SourceRole};
use crate::report::{Terms, capitalize};
use crate::settings::{Choice, Key, SettingsReader, create_linear_stops};
use castnet_figure::Span;
use castnet_stats::{DataShape, Method, Sample, Scheme, Stat};
use std::rc::Rc;
use std::sync::Arc;

#[derive(Clone)]
pub struct AnalysisSpec {
    pub source: Rc<DataSource>,
    pub stat: Stat,
    pub scheme: Scheme,
    /// The source that simulations draw from. `reversal` converts it to `source`.
    original: Rc<DataSource>,
    pub(super) reversal: Reversal,
}

impl AnalysisSpec {
    pub fn read(
        reader: &mut SettingsReader,
        catalog: &Catalog,
        role: SourceRole,
        default_source: &str,
    ) -> AnalysisSpec {
        let stored = catalog.read_source(reader, role, default_source);
        let (chosen, applied) = Reversal::read(reader, &stored);
        let (source, original) = (chosen.apply_to_source(&stored), applied.apply_to_source(&stored));
        let stat = read_stat(reader, &source);
        let has_scheme = source.shape.has_groups() && role == SourceRole::Data;
        let scheme = if has_scheme { read_scheme(reader, source.default_scheme) } else { Scheme::WithinGroups };
        let spec = AnalysisSpec { source, stat, scheme, original, reversal: chosen.compose(applied) };
        // Exchanging x and y does not reflect a slope or a correlation.
        if stat.descriptor().is_association { spec.without_reflection() } else { spec }
    }

    /// With simulations that draw from the reversed source itself.
    pub(super) fn without_reflection(self) -> AnalysisSpec {
        AnalysisSpec { original: self.source.clone(), reversal: Reversal::default(), ..self }
    }

    /// The spec that simulations run on.
    pub(super) fn to_original(&self) -> AnalysisSpec {
        AnalysisSpec { source: self.original.clone(), reversal: Reversal::default(), ..self.clone() }
    }

    pub fn terms(&self) -> Terms<'_> {
        Terms { stat: self.stat, labels: &self.source.labels }
    }

    pub fn read_method(&self, reader: &mut SettingsReader, default: Method) -> Method {
        let methods = self.stat.methods();
        methods[reader.read_choice(Key::Method, "Method", create_method_choices(&methods), default.name())]
    }

    pub fn min_size(&self) -> usize {
        if self.source.shape.has_groups() || self.stat.descriptor().is_association { 4 } else { 2 }
    }

    /// The sizes of x and y in a sample of `n`. Two groups keep the proportions of the data.
    pub(super) fn split_size(&self, n: usize) -> (usize, usize) {
        if !self.source.shape.has_groups() {
            return (n, n);
        }
        let x_fraction = self.source.sample.as_ref().map_or(0.5, |[x, y]| x.len() as f64 / (x.len() + y.len()) as f64);
        let x_size = ((x_fraction * n as f64).round() as usize).min(n.saturating_sub(2)).max(2);
        (x_size, n - x_size)
    }

    pub(super) fn create_sample(&self, x: Arc<[f64]>, y: Arc<[f64]>) -> Result<Sample, castnet_stats::Error> {
        Sample::new(self.stat, x, Some(y).filter(|y| !y.is_empty()), self.scheme)
    }

    /// Whether 0 means "no difference" or "no relation".
    pub fn has_null_value(&self) -> bool {
        !matches!(self.source.shape, DataShape::Numbers | DataShape::Successes)
    }

    /// Limits `span` to the range of the statistic of `n` values, and extends it to a null value that is near.
    pub fn adjust_domain(&self, span: Span, n: usize) -> Span {
        let includes_null = self.has_null_value() && span.padded(0.4).contains(0.0);
        let span = if includes_null { span.including(0.0).padded(0.02) } else { span };
        // The bins at a proportion of 0 and 1 are a whole step wide.
        let half_step = if self.stat == Stat::Proportion { 0.5 / n as f64 } else { 0.0 };
        if self.stat == Stat::Proportion && span.width() > 0.55 {
            return Span::new(0.0, 1.0).padded(half_step.max(0.02));
        }
        let ((low, high), margin) = (self.stat.range(), half_step.max(0.04 * span.width()));
        Span::new(span.low.max(low - margin), span.high.min(high + margin))
    }
}

fn create_method_choices(methods: &[Method]) -> Vec<Choice> {
    methods.iter().map(|method| Choice::new(method.name(), method.label())).collect()
}

/// Any number of `methods`, in their order.
pub fn read_methods(reader: &mut SettingsReader, methods: &[Method], default: &[Method]) -> Vec<Method> {
    let default: Vec<&str> = default.iter().map(|method| method.name()).collect();
    let indices = reader.read_choices(Key::Method, "Methods", create_method_choices(methods), &default);
    indices.into_iter().map(|index| methods[index]).collect()
}

fn read_stat(reader: &mut SettingsReader, source: &DataSource) -> Stat {
    let stats = source.shape.stats();
    let choices = stats.iter().map(|stat| Choice::new(stat.name(), &capitalize(stat.descriptor().label))).collect();
    match stats[reader.read_choice(Key::Stat, "Statistic", choices, source.default_stat.name())] {
        Stat::Quantile(default) => {
            let stops = create_linear_stops(1..=99, 100.0);
            Stat::Quantile(reader.read_number(Key::Prob, "Share below the quantile", 0.001..=0.999, default, stops))
        }
        stat => stat,
    }
}

fn read_scheme(reader: &mut SettingsReader, default: Scheme) -> Scheme {
    let mut variants = Scheme::ALL.map(|scheme| (scheme.name(), scheme.label(), scheme));
    variants.sort_by_key(|&(_, _, scheme)| scheme != default);
    reader.read_enum(Key::Scheme, "Resample", &variants)
}
