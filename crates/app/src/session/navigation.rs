//! Following a link, and the links of the menu.

use super::page::Page;
use crate::analysis::Catalog;
use crate::plots::AxisDomainCache;
use crate::session::Session;
use crate::settings::{Key, Route, Scope};
use crate::simulation::Playback;
use crate::views::{Inherits, VIEWS};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct MenuItem {
    pub title: String,
    /// The question that a view answers, or what a lesson is about.
    pub summary: String,
    pub link: String,
    pub is_current: bool,
    pub is_lesson: bool,
}

impl Session {
    pub fn open(&mut self, link: &str) {
        let mut route = Route::parse(link);
        if route.has(Key::PackedData) && !route.names_source() {
            route = route.with(Key::Data, Catalog::OWN);
        }
        self.set_page(Page::open(&route.without(Key::list_in(Scope::Storage)), &self.library));
        let scene = &self.page.scene;
        self.alerts = scene.alerts.clone();
        self.playback =
            (scene.autoplays && !self.prefers_reduced_motion).then(|| Playback::accelerating(0, scene.shown_count));
        (self.domains, self.drag, self.unused_settings) = (AxisDomainCache::default(), None, Route::default());
    }

    /// The views in teaching order, then the lessons.
    pub fn create_menu(&self) -> Vec<MenuItem> {
        let create_item = |view: &str, inherits: Inherits, title: &str, summary: &str, is_lesson| {
            let inherits_source = inherits == Inherits::SeedAndSource && self.inherited_route.names_source();
            let seed = (inherits != Inherits::Nothing).then_some(Key::Seed);
            let keys = seed.into_iter().chain(Key::list_in(Scope::Source).filter(|_| inherits_source));
            let link = self.route().navigate_to(view).with_copied(&self.inherited_route, keys).to_string();
            MenuItem {
                title: title.into(),
                summary: summary.into(),
                link,
                is_current: self.route().view == view,
                is_lesson,
            }
        };
        let views = VIEWS.iter().map(|spec| create_item(spec.name, spec.inherits, spec.title, spec.question, false));
        let lessons = self.library.lessons.iter();
        let lessons = lessons.map(|lesson| {
            create_item(&lesson.format_view_name(), Inherits::Seed, &lesson.title, &lesson.summary, true)
        });
        views.chain(lessons).collect()
    }
}
