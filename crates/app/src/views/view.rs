//! What a view implements: `Compute`, `Draw` and `Report`.

use crate::analysis::{AxisDomain, Catalog};
use crate::plots::RenderContext;
use crate::report::{Alert, ViewReport};
use crate::settings::{ControlKind, Key, SettingsReader};
use crate::simulation::{JobScheduler, Playhead};
use castnet_export::Analysis;

pub trait Compute {
    /// Numbers only: no pixels and no sentences.
    type Model;

    /// Uses the rows that are ready, and requests the rest.
    fn compute(&self, jobs: &mut JobScheduler, playhead: Playhead) -> Self::Model;

    /// Of the main axis, if that should be stable while a slider moves.
    fn get_domain(&self, _model: &Self::Model) -> Option<AxisDomain> {
        None
    }

    /// For generated code, if the view is about one sample's interval.
    fn to_analysis(&self) -> Option<Analysis> {
        None
    }
}

pub trait Draw: Compute {
    fn draw(&self, model: &Self::Model, context: &mut RenderContext);
}

pub trait Report: Compute {
    fn report(&self, model: &Self::Model) -> ViewReport;
}

/// Any view, with the type of its model erased.
pub trait View {
    fn evaluate(&self, jobs: &mut JobScheduler, playhead: Playhead) -> Box<dyn Evaluation + '_>;
    fn to_analysis(&self) -> Option<Analysis>;
}

/// A view with its model for one frame.
pub trait Evaluation {
    fn get_domain(&self) -> Option<AxisDomain>;
    fn draw(&self, context: &mut RenderContext);
    fn report(&self) -> ViewReport;
}

impl<V: Draw + Report> View for V {
    fn evaluate(&self, jobs: &mut JobScheduler, playhead: Playhead) -> Box<dyn Evaluation + '_> {
        Box::new((self, self.compute(jobs, playhead)))
    }

    fn to_analysis(&self) -> Option<Analysis> {
        Compute::to_analysis(self)
    }
}

impl<V: Draw + Report> Evaluation for (&V, V::Model) {
    fn get_domain(&self) -> Option<AxisDomain> {
        self.0.get_domain(&self.1)
    }

    fn draw(&self, context: &mut RenderContext) {
        self.0.draw(&self.1, context);
    }

    fn report(&self) -> ViewReport {
        self.0.report(&self.1)
    }
}

/// Fails if the settings are valid one by one, but together are undefined or exceed a limit.
pub type OpenResult = Result<Box<dyn View>, Alert>;
pub type Open = fn(&mut SettingsReader, &Catalog) -> OpenResult;

pub struct ViewSpec {
    /// In links.
    pub name: &'static str,
    pub title: &'static str,
    pub question: &'static str,
    pub inherits: Inherits,
    pub open: Open,
}

/// The settings that the menu's link to a view copies from the previous view.
#[derive(Clone, Copy, PartialEq)]
pub enum Inherits {
    Nothing,
    Seed,
    SeedAndSource,
}

/// Opens the one of `topics` that the route names. Each is `(name, label, open)`, and the first is the default.
pub fn open_topic(reader: &mut SettingsReader, catalog: &Catalog, topics: &[(&'static str, &str, Open)]) -> OpenResult {
    let open = reader.read_enum(Key::Topic, "Show", topics);
    reader.last_control().kind = ControlKind::Topics;
    open(reader, catalog)
}
