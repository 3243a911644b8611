//! One open page: its state, and everything that the user can do to it.

mod editing;
mod input;
mod navigation;
mod output;
mod page;
mod transport;

pub use input::Gesture;
pub use navigation::MenuItem;
pub use output::{Frame, FrameState, PageState};
pub use transport::PlaybackState;

use crate::analysis::DataSource;
use crate::lessons::parse_lesson;
use crate::plots::AxisDomainCache;
use crate::report::Alert;
use crate::settings::Route;
use crate::simulation::{JobScheduler, Playback};
use crate::views::{Inherits, Scene};
use castnet_data::Dataset;
use castnet_figure::{Figure, Point, Target};
use page::{Library, Page};
use std::rc::Rc;

pub struct Session {
    pub jobs: JobScheduler,
    /// If set, draws are immediate and playback animates no phase.
    pub prefers_reduced_motion: bool,
    library: Library,
    page: Page,
    /// The last route that could name a source, so that a visit to a view without one does not lose it.
    inherited_route: Route,
    /// Settings that the user made and that this view does not read. They apply again in one that does.
    unused_settings: Route,
    /// For the last link or change.
    alerts: Vec<Alert>,
    playback: Option<Playback>,
    domains: AxisDomainCache,
    /// Of the last frame, which the pointer acts on.
    figure: Figure,
    /// The target that is being dragged, and the pointer's last position.
    drag: Option<(Target, Point)>,
}

impl Default for Session {
    fn default() -> Session {
        let library = Library::default();
        Session {
            jobs: JobScheduler::default(),
            prefers_reduced_motion: false,
            page: Page::open(&Route::default(), &library),
            library,
            inherited_route: Route::default(),
            unused_settings: Route::default(),
            alerts: Vec::new(),
            playback: None,
            domains: AxisDomainCache::default(),
            figure: Figure::new(0.0, 0.0),
            drag: None,
        }
    }
}

impl Session {
    /// With valid settings only.
    pub fn route(&self) -> &Route {
        &self.page.route
    }

    pub fn scene(&self) -> &Scene {
        &self.page.scene
    }

    pub fn alerts(&self) -> &[Alert] {
        &self.alerts
    }

    pub fn figure(&self) -> &Figure {
        &self.figure
    }

    pub fn set_own_data(&mut self, dataset: Option<&Dataset>) {
        self.library.catalog.own = dataset.map(|dataset| Rc::new(DataSource::from_dataset(dataset)));
    }

    pub fn add_lesson(&mut self, name: &str, text: &str) {
        self.library.lessons.push(Rc::new(parse_lesson(name, text)));
        self.library.lessons.sort_by_key(|lesson| lesson.order.unwrap_or(usize::MAX));
    }

    fn set_page(&mut self, page: Page) {
        if page.lesson.is_some() || page.scene.spec.inherits != Inherits::Nothing {
            self.inherited_route = page.route.clone();
        }
        self.page = page;
        if std::mem::take(&mut self.jobs.is_cancelled) {
            self.jobs.requeue_batches();
        }
    }
}
