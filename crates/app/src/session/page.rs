//! What a route opens: a scene, by itself or as a step of a lesson.

use crate::analysis::Catalog;
use crate::lessons::{Lesson, LessonState};
use crate::report::Alert;
use crate::settings::{Control, Key, Route, SettingsReader};
use crate::views::{Scene, open_with_defaults};
use std::rc::Rc;

/// What a route can refer to, beyond the built-in views.
#[derive(Default)]
pub struct Library {
    pub catalog: Catalog,
    pub lessons: Vec<Rc<Lesson>>,
}

pub struct Page {
    /// With valid settings only.
    pub route: Route,
    /// Its controls and alerts include those of the lesson.
    pub scene: Scene,
    pub lesson: Option<LessonState>,
}

impl Page {
    /// Never fails: what is wrong becomes an alert, and the rest of `route` applies.
    pub fn open(route: &Route, library: &Library) -> Page {
        let (mut page, alert) = open_with_defaults(route, |route| Page::read(route, library));
        page.scene.alerts.extend(alert);
        page
    }

    /// Fails if the settings conflict.
    pub fn read(route: &Route, library: &Library) -> Result<Page, Alert> {
        let mut reader = SettingsReader::new(route.clone());
        let Some(lesson) = LessonState::read(&mut reader, &library.lessons, &library.catalog)? else {
            let scene = Scene::read(route, &library.catalog)?;
            return Ok(Page { route: scene.route.clone(), scene, lesson: None });
        };
        let (step_route, mut overrides, mut route) = (lesson.create_route(), route.clone(), route.clone());
        overrides.settings.retain(|(name, _)| !reader.has_read(name));
        let mut scene = Scene::read(&step_route.clone().with_overrides(&overrides), &library.catalog)?;
        // An empty value is kept if it restores a default that the step overrides.
        route.settings.retain(|(name, value)| match value.is_empty() {
            true => step_route.get_named(name).is_some(),
            false => scene.route.get_named(name).is_some() || reader.has_accepted(name),
        });
        scene.controls.splice(..0, reader.controls.into_iter().map(|control| Control { is_featured: true, ..control }));
        scene.alerts.splice(..0, reader.alerts);
        Ok(Page { route, scene, lesson: Some(lesson) })
    }

    /// The route after the control of `key` has changed.
    pub fn change_route(&self, key: Key, value: &str) -> Route {
        let resets = self.scene.find_control(key).into_iter().flat_map(|control| &control.resets);
        resets.chain([&Key::Play]).fold(self.route.clone(), |route, &key| route.with(key, "")).with(key, value)
    }
}
