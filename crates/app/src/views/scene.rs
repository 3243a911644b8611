//! A view with validated settings. Links, controls, lessons and embeds all open one.

use super::notice::Notice;
use super::{DEFAULT_VIEW, find_view};
use crate::analysis::{Catalog, names_own_data, parse_column_heights};
use crate::plots::{RenderContext, draw_sketch_pad};
use crate::report::{Alert, Expected};
use crate::settings::{Control, Key, Route, Scope, SettingsReader, Timeline};
use crate::views::{Evaluation, View, ViewSpec};
use castnet_figure::{Figure, Panel, Span};
use serde::Serialize;

/// Topic tabs do not count, and a route can select any number.
const MAX_FEATURED_COUNT: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum ThemeSetting {
    Auto,
    Light,
    Dark,
}

/// The value of the `controls` setting.
#[derive(Clone, Default)]
pub struct ControlSelection {
    pub keys: Vec<Key>,
    /// Whether it includes the Draw and Play buttons.
    pub has_playback: bool,
}

pub struct Scene {
    /// With valid settings only.
    pub route: Route,
    pub spec: &'static ViewSpec,
    pub view: Box<dyn View>,
    pub controls: Vec<Control>,
    pub alerts: Vec<Alert>,
    pub timeline: Option<Timeline>,
    /// The playhead's position at rest.
    pub shown_count: usize,
    pub speed: f64,
    pub autoplays: bool,
    pub is_embedded: bool,
    pub theme: ThemeSetting,
    pub selection: Option<ControlSelection>,
}

impl Scene {
    /// A setting that is invalid by itself gets an alert and its default. Fails if settings conflict.
    pub(crate) fn read(route: &Route, catalog: &Catalog) -> Result<Scene, Alert> {
        let mut reader = SettingsReader::new(route.clone());
        let spec = find_view(&route.view).map_err(|alert| reader.alerts.push(alert)).unwrap_or(DEFAULT_VIEW);
        let is_data_missing = names_own_data(route) && catalog.own.is_none();
        let view = if is_data_missing { open_missing_data(&mut reader) } else { (spec.open)(&mut reader, catalog)? };
        let timeline = reader.timeline;
        let (shown_count, speed) = timeline.map_or((0, 1.0), |timeline| read_playback(&mut reader, timeline));
        let [autoplays, is_embedded] = [Key::Play, Key::Embed].map(|key| reader.read_flag(key).unwrap_or(false));
        let themes = [
            ("auto", "As the system", ThemeSetting::Auto),
            ("light", "Light", ThemeSetting::Light),
            ("dark", "Dark", ThemeSetting::Dark),
        ];
        let theme = reader.read_enum(Key::Theme, "Colours", &themes);
        let selection = read_selection(&mut reader);
        check_unread_settings(&mut reader, spec);

        let mut route = Route { view: spec.name.into(), ..route.clone() };
        route.settings.retain(|(name, value)| !value.is_empty() && reader.has_accepted(name));
        let SettingsReader { controls, alerts, featured, .. } = reader;
        let max_count = MAX_FEATURED_COUNT + usize::from(featured.contains(&Key::Topic));
        let controls = match &selection {
            Some(selection) => move_featured_first(controls, &selection.keys, usize::MAX),
            None => move_featured_first(controls, featured, max_count),
        };
        Ok(Scene {
            route,
            spec,
            view,
            controls,
            alerts,
            timeline,
            shown_count,
            speed,
            autoplays,
            is_embedded,
            theme,
            selection,
        })
    }

    pub fn find_control(&self, key: Key) -> Option<&Control> {
        self.controls.iter().find(|control| control.key == key)
    }

    /// Whether the playhead rests at the end of the timeline.
    pub fn is_complete(&self) -> bool {
        self.timeline.is_none_or(|timeline| self.shown_count == timeline.count)
    }

    /// If the user can draw the population and the view does not plot it, a sketch pad goes above the view.
    pub(crate) fn draw(&self, evaluation: &dyn Evaluation, width: f64, height: f64, domain: Span) -> Figure {
        let mut context = RenderContext { figure: Figure::new(width, height), domain };
        evaluation.draw(&mut context);
        if let Some(control) = self.find_control(Key::Shape).filter(|_| !context.figure.has_sketch_target()) {
            context.figure = Figure::new(width, height);
            let [pad, _] = context.figure.body().split_rows([1.0, 5.0], 0.0);
            let heights = parse_column_heights(&control.value);
            draw_sketch_pad(&mut context.figure, Panel::new(pad, Span::new(0.0, 1.0)), &heights);
            context.figure.top_inset = pad.bottom;
            evaluation.draw(&mut context);
        }
        context.figure
    }
}

/// Opens `route` with `read`. If its settings conflict, drops as few as possible, and returns an alert that names them.
pub fn open_with_defaults<T>(route: &Route, read: impl Fn(&Route) -> Result<T, Alert>) -> (T, Option<Alert>) {
    let cause = match read(route) {
        Ok(opened) => return (opened, None),
        Err(cause) => cause,
    };
    let mut droppable: Vec<Key> = Key::list_where(|spec| spec.drop_order.is_some()).collect();
    droppable.sort_by_key(|key| key.spec().drop_order);
    // Each key alone, then the three counts, then all.
    for keys in droppable.chunks(1).chain([&droppable[..3], &droppable]) {
        if let Ok(opened) = read(&route.clone().without(keys.iter().copied())) {
            let keys = keys.iter().filter(|&&key| route.has(key)).map(|key| key.name()).collect();
            return (opened, Some(Alert::DefaultsApplied { cause: Box::new(cause), keys }));
        }
    }
    (read(&Route::default()).expect("the default route opens"), Some(cause))
}

/// For a route that names the user's data while there is none. Other data could be mistaken for its result.
fn open_missing_data(reader: &mut SettingsReader) -> Box<dyn View> {
    Catalog::read_missing_source(reader);
    reader.featured = &[Key::Data];
    reader.accepted.extend(Key::ALL);
    reader.alerts.push(Alert::MissingData);
    Box::new(Notice::MissingData)
}

/// The playhead's position at rest, and its speed.
fn read_playback(reader: &mut SettingsReader, timeline: Timeline) -> (usize, f64) {
    let shown_count = reader.read_integer(Key::Shown, 0..=timeline.count).unwrap_or(timeline.count);
    (shown_count, reader.read_number(Key::Speed, "Speed (×)", 0.1..=20.0, 1.0, vec![0.25, 0.5, 1.0, 2.0, 4.0, 8.0]))
}

fn read_selection(reader: &mut SettingsReader) -> Option<ControlSelection> {
    let names: Vec<_> = reader.controls.iter().map(|control| control.key.name()).chain(["draw", "none"]).collect();
    let create_error = || Expected::ListOf(names.iter().map(|&name| name.into()).collect());
    reader.read(Key::Controls, |text| {
        let mut selection = ControlSelection::default();
        for name in text.split(',').map(str::trim) {
            match name {
                "draw" => selection.has_playback = true,
                "none" => {}
                // Any key is valid, since its control may belong to another choice of data or method.
                _ => selection.keys.push(Key::from_name(name).ok_or_else(create_error)?),
            }
        }
        Ok(selection)
    })
}

fn check_unread_settings(reader: &mut SettingsReader, spec: &ViewSpec) {
    for (name, value) in reader.route.settings.clone() {
        match Key::from_name(&name) {
            _ if reader.has_read(&name) => {}
            None => reader.alerts.push(Alert::UnknownKey(name)),
            Some(_) if value.is_empty() => {}
            Some(key) if key.spec().scope == Scope::Page => reader.accepted.push(key),
            Some(key) if key.spec().is_ignorable && value.parse::<f64>().is_ok_and(|value| value >= 0.0) => {}
            Some(key) => reader.alerts.push(Alert::UnusedKey { key: key.name(), value, view: spec.name }),
        }
    }
}

fn move_featured_first(mut controls: Vec<Control>, keys: &[Key], max_count: usize) -> Vec<Control> {
    let mut featured = Vec::new();
    for &key in keys {
        // The source's control has whichever of its two keys the route used.
        let is_match = |control: &Control| control.key == key || (control.key.names_source() && key.names_source());
        if let Some(index) = controls.iter().position(is_match).filter(|_| featured.len() < max_count) {
            featured.push(Control { is_featured: true, ..controls.remove(index) });
        }
    }
    featured.extend(controls);
    featured
}
