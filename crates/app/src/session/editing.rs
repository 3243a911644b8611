//! Changing one setting.

use super::page::Page;
use crate::plots::AxisDomainCache;
use crate::report::Alert;
use crate::session::Session;
use crate::settings::{ControlKind, Key, Route};

/// Fresh seeds are below this, so that they are short enough to read out.
const FRESH_SEED_LIMIT: u32 = 100_000;

impl Session {
    /// An invalid `value` gets an alert and changes nothing. Other settings are kept wherever they still apply.
    pub fn set(&mut self, key: Key, value: &str, is_dragging: bool) {
        if (key, value) == (Key::Hand, "0") {
            // The finished resample is kept, so that the next one is drawn from a new stream.
            self.seek(self.scene().shown_count + 1);
        }
        self.apply_change(key, self.page.change_route(key, value), is_dragging);
    }

    /// `random` is any random number.
    pub fn reseed(&mut self, random: u32) {
        self.set(Key::Seed, &(random % FRESH_SEED_LIMIT).to_string(), false);
    }

    /// Opens `route`, which differs from the current one by a change of `key`.
    pub(super) fn apply_change(&mut self, key: Key, route: Route, is_dragging: bool) {
        if key.spec().rescales {
            self.domains = AxisDomainCache::default();
        }
        self.domains.is_dragging = is_dragging;
        let position = (self.scene().timeline, self.scene().shown_count);
        match self.page.scene.find_control(key) {
            Some(control) if matches!(control.kind, ControlKind::Select | ControlKind::Topics) => {
                let mut route = control.on_change.unwrap_or(|route| route)(route.with_defaults(&self.unused_settings));
                if self.try_route(key, &route) {
                    route.settings.retain(|(name, value)| !value.is_empty() && self.route().get_named(name).is_none());
                    self.unused_settings = route;
                }
            }
            control => {
                let resets = control.into_iter().flat_map(|control| control.resets.iter().copied());
                self.unused_settings = std::mem::take(&mut self.unused_settings).without(resets.chain([key]));
                self.try_route(key, &route);
            }
        }
        if (self.scene().timeline, self.scene().shown_count) != position || matches!(key, Key::Pick | Key::Topic) {
            self.playback = None;
        }
    }

    /// Returns whether the change of `key` was accepted.
    pub(super) fn try_route(&mut self, key: Key, route: &Route) -> bool {
        match self.read_changed_page(key, route) {
            Ok(page) => {
                self.alerts = page.scene.alerts.iter().filter(|alert| alert.key().is_none()).cloned().collect();
                self.set_page(page);
                true
            }
            Err(alert) => {
                self.alerts = vec![alert];
                false
            }
        }
    }

    fn read_changed_page(&self, key: Key, route: &Route) -> Result<Page, Alert> {
        // Another topic always opens, even if it must drop the current source.
        let read = |route: &Route| {
            if key == Key::Topic { Ok(Page::open(route, &self.library)) } else { Page::read(route, &self.library) }
        };
        let page = read(route)?;
        if let Some(alert) = page.scene.alerts.iter().find(|alert| alert.key() == Some(key.name())) {
            return Err(alert.clone());
        }
        match page.scene.controls.iter().find(|control| control.resets_with_source && key.names_source()) {
            Some(control) => read(&route.clone().with(control.key, "")),
            None => Ok(page),
        }
    }
}
