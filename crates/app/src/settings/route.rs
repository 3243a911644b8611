//! The text of a link: `VIEW?key=value&...`.

use crate::settings::{Key, Scope};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use std::fmt;

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b',').remove(b'/');
const MAX_SETTING_COUNT: usize = 100;

/// Settings as written, before validation. An empty value stands for the default.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Route {
    pub view: String,
    pub settings: Vec<(String, String)>,
}

impl Route {
    pub fn new(view: &str) -> Route {
        Route { view: view.into(), settings: Vec::new() }
    }

    pub fn parse(text: &str) -> Route {
        let decode = |part: &str| percent_decode_str(part).decode_utf8_lossy().trim().to_string();
        let text = text.trim_start_matches('#');
        let (view, query) = text.split_once(['?', '&']).unwrap_or((text, ""));
        let settings = query.split('&').filter(|setting| !setting.is_empty()).take(MAX_SETTING_COUNT);
        settings.fold(Route::new(&decode(view)), |route, setting| {
            let (name, value) = setting.split_once('=').unwrap_or((setting, ""));
            route.with_named(&decode(name), &decode(value))
        })
    }

    /// `None` for an empty value too.
    pub fn get(&self, key: Key) -> Option<&str> {
        self.get_named(key.name())
    }

    pub fn get_named(&self, name: &str) -> Option<&str> {
        self.settings.iter().find(|(other, value)| other == name && !value.is_empty()).map(|(_, value)| value.as_str())
    }

    pub fn has(&self, key: Key) -> bool {
        self.get(key).is_some()
    }

    pub fn names_source(&self) -> bool {
        Key::ALL.iter().any(|&key| key.names_source() && self.has(key))
    }

    pub fn with(self, key: Key, value: &str) -> Route {
        self.with_named(key.name(), value)
    }

    fn with_named(mut self, name: &str, value: &str) -> Route {
        match self.settings.iter_mut().find(|(other, _)| other == name) {
            Some((_, old_value)) => *old_value = value.into(),
            None => self.settings.push((name.into(), value.into())),
        }
        self
    }

    pub fn without(mut self, keys: impl IntoIterator<Item = Key>) -> Route {
        keys.into_iter().for_each(|key| self.settings.retain(|(name, _)| name != key.name()));
        self
    }

    /// With all the settings of `other`, which replace those here.
    pub fn with_overrides(self, other: &Route) -> Route {
        other.settings.iter().fold(self, |route, (name, value)| route.with_named(name, value))
    }

    /// With the settings of `other` whose keys are absent here. An empty value counts as present.
    pub fn with_defaults(mut self, other: &Route) -> Route {
        let is_absent = |(key, _): &&(String, String)| self.settings.iter().all(|(name, _)| name != key);
        let defaults: Vec<_> = other.settings.iter().filter(is_absent).cloned().collect();
        self.settings.extend(defaults);
        self
    }

    /// With those of `keys` that `other` has.
    pub fn with_copied(self, other: &Route, keys: impl IntoIterator<Item = Key>) -> Route {
        let copied = keys.into_iter().filter_map(|key| Some((key, other.get(key)?)));
        copied.fold(self, |route, (key, value)| route.with(key, value))
    }

    /// A route to `view` that keeps this one's page settings.
    pub fn navigate_to(&self, view: &str) -> Route {
        Route::new(view).with_copied(self, Key::list_in(Scope::Page))
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let encode = |part| utf8_percent_encode(part, ESCAPED);
        write!(f, "#{}", encode(&self.view))?;
        for (i, (name, value)) in self.settings.iter().enumerate() {
            write!(f, "{}{}={}", if i == 0 { '?' } else { '&' }, encode(name), encode(value))?;
        }
        Ok(())
    }
}
