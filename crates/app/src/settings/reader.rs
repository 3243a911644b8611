//! Reads a route's settings. One call validates a setting, applies its default and adds its control, so that links,
//! controls and lessons cannot disagree.

use crate::report::{Alert, Expected};
use crate::settings::{Choice, Control, ControlKind, Key, Route, create_linear_stops, create_log_stops};
use castnet_figure::number::format_significant;
use std::ops::RangeInclusive;

const MAX_SEED: usize = u32::MAX as usize;

/// The count that the Draw buttons raise and that playback runs through.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timeline {
    pub key: Key,
    pub count: usize,
    pub max: usize,
}

#[derive(Default)]
pub struct SettingsReader {
    pub route: Route,
    /// The keys that had a valid value.
    pub accepted: Vec<Key>,
    pub controls: Vec<Control>,
    pub alerts: Vec<Alert>,
    pub timeline: Option<Timeline>,
    /// The controls that are always visible, in order. Keys without a control are skipped.
    pub featured: &'static [Key],
}

impl SettingsReader {
    pub fn new(route: Route) -> SettingsReader {
        SettingsReader { route, ..SettingsReader::default() }
    }

    /// Whether the setting `name` has been read, and either accepted or reported.
    pub fn has_read(&self, name: &str) -> bool {
        self.has_accepted(name) || self.alerts.iter().any(|alert| alert.key() == Some(name))
    }

    pub fn has_accepted(&self, name: &str) -> bool {
        self.accepted.iter().any(|key| key.name() == name)
    }

    /// Reads a setting without adding a control.
    pub fn read<T>(&mut self, key: Key, parse: impl FnOnce(&str) -> Result<T, Expected>) -> Option<T> {
        let text = self.route.get(key)?;
        let parsed =
            parse(text).map_err(|expected| Alert::InvalidValue { key: key.name(), value: text.into(), expected });
        parsed.inspect(|_| self.accepted.push(key)).map_err(|alert| self.alerts.push(alert)).ok()
    }

    pub fn add_control(&mut self, key: Key, label: &str, kind: ControlKind, value: String) -> &mut Control {
        self.controls.push(Control::new(key, label, kind, value));
        self.last_control()
    }

    pub fn remove_control(&mut self, key: Key) {
        self.controls.retain(|control| control.key != key);
    }

    /// Panics if no control has been added.
    pub(crate) fn last_control(&mut self) -> &mut Control {
        self.controls.last_mut().expect("a control was added")
    }

    /// Shows in the control of `key` a value that was derived from other settings.
    pub fn show_derived_value(&mut self, key: Key, value: f64) {
        if let Some(control) = self.controls.iter_mut().find(|control| control.key == key) {
            control.value =
                if value.is_finite() { format_significant(value, 5).replace(',', "") } else { String::new() };
        }
    }

    /// Returns an index into `choices`. A single choice gets no control.
    pub fn read_choice(&mut self, key: Key, label: &str, choices: Vec<Choice>, default: &str) -> usize {
        let default = find_choice(&choices, default).unwrap_or(0);
        let index = self.read(key, |text| find_choice(&choices, text)).unwrap_or(default);
        if choices.len() > 1 {
            let value = choices[index].value.into();
            self.add_control(key, label, ControlKind::Select, value).choices = choices;
        }
        index
    }

    /// Each of `variants` is `(value in the link, label, result)`. The first is the default.
    pub fn read_enum<T: Copy>(&mut self, key: Key, label: &str, variants: &[(&'static str, &str, T)]) -> T {
        let choices = variants.iter().map(|(value, label, _)| Choice::new(value, label)).collect();
        variants[self.read_choice(key, label, choices, "")].2
    }

    /// Returns ascending indices into `choices`.
    pub fn read_choices(&mut self, key: Key, label: &str, choices: Vec<Choice>, default: &[&str]) -> Vec<usize> {
        let given: Option<Vec<usize>> =
            self.read(key, |text| text.split(',').map(|part| find_choice(&choices, part.trim())).collect());
        let is_chosen =
            |i: &usize| given.as_ref().map_or(default.contains(&choices[*i].value), |given| given.contains(i));
        let chosen: Vec<usize> = (0..choices.len()).filter(is_chosen).collect();
        let value = chosen.iter().map(|&i| choices[i].value).collect::<Vec<_>>().join(",");
        self.add_control(key, label, ControlKind::Checks, value).choices = choices;
        chosen
    }

    /// Adds no control.
    pub fn read_flag(&mut self, key: Key) -> Option<bool> {
        self.read(key, |text| match text {
            "1" | "true" => Ok(true),
            "0" | "false" => Ok(false),
            _ => Err(Expected::OneOf(vec!["0".into(), "1".into()])),
        })
    }

    pub fn read_toggle(&mut self, key: Key, label: &str, default: bool) -> bool {
        let is_on = self.read_flag(key).unwrap_or(default);
        self.add_control(key, label, ControlKind::Toggle, u8::from(is_on).to_string());
        is_on
    }

    /// Adds no control.
    pub fn read_float(&mut self, key: Key, range: RangeInclusive<f64>) -> Option<f64> {
        let expected = Expected::Number(*range.start(), *range.end());
        self.read(key, |text| parse_number(text).filter(|value| range.contains(value)).ok_or(expected))
    }

    pub fn read_optional_number(&mut self, key: Key, label: &str, range: RangeInclusive<f64>) -> Option<f64> {
        let value = self.read_float(key, range);
        self.add_control(key, label, ControlKind::Number, value.map(format_input).unwrap_or_default());
        value
    }

    pub fn read_number(
        &mut self,
        key: Key,
        label: &str,
        range: RangeInclusive<f64>,
        default: f64,
        stops: Vec<f64>,
    ) -> f64 {
        let value = self.read_float(key, range).unwrap_or(default);
        self.add_control(key, label, ControlKind::Number, format_input(value)).stops = stops;
        value
    }

    /// Adds no control.
    pub fn read_integer(&mut self, key: Key, range: RangeInclusive<usize>) -> Option<usize> {
        let (min, max) = range.into_inner();
        let is_valid = |value: &f64| value.fract() == 0.0 && (min as f64..=max as f64).contains(value);
        let expected = Expected::Integer(min, max);
        self.read(key, |text| parse_number(text).filter(is_valid).map(|value| value as usize).ok_or(expected))
    }

    pub fn read_optional_integer(&mut self, key: Key, label: &str, range: RangeInclusive<usize>) -> Option<usize> {
        let value = self.read_integer(key, range);
        self.add_control(key, label, ControlKind::Number, value.map(|value| value.to_string()).unwrap_or_default());
        value
    }

    /// The slider ends at `slider_max`; larger values can be typed.
    pub fn read_count(
        &mut self,
        key: Key,
        label: &str,
        range: RangeInclusive<usize>,
        default: usize,
        slider_max: usize,
    ) -> usize {
        let (min, max) = (*range.start(), *range.end());
        let value = self.read_integer(key, range).unwrap_or(default.clamp(min, max));
        self.add_control(key, label, ControlKind::Number, value.to_string()).stops =
            create_log_stops(min, slider_max.min(max));
        value
    }

    pub fn read_timeline(&mut self, key: Key, label: &str, max: usize, default: usize) -> usize {
        let count = self.read_count(key, label, 1..=max, default, max);
        self.last_control().resets.extend([Key::Shown, Key::Pick]);
        self.timeline = Some(Timeline { key, count, max });
        count
    }

    /// The confidence level, as a fraction.
    pub fn read_level(&mut self) -> f64 {
        let stops = [create_linear_stops(50..=99, 1.0), vec![99.5, 99.9]].concat();
        self.read_number(Key::Level, "Confidence level (%)", Self::LEVEL_RANGE, 95.0, stops) / 100.0
    }

    /// In per cent.
    pub const LEVEL_RANGE: RangeInclusive<f64> = 50.0..=99.9;

    pub fn read_seed(&mut self) -> u64 {
        let seed = self.read_integer(Key::Seed, 0..=MAX_SEED).unwrap_or(1);
        self.add_control(Key::Seed, "Seed", ControlKind::Number, seed.to_string());
        seed as u64
    }
}

fn find_choice(choices: &[Choice], text: &str) -> Result<usize, Expected> {
    let index = choices.iter().position(|choice| choice.value.eq_ignore_ascii_case(text));
    index.ok_or_else(|| Expected::OneOf(choices.iter().map(|choice| choice.value.into()).collect()))
}

/// In the syntax of `<input type="number">`.
fn format_input(value: f64) -> String {
    if value == 0.0 || (1e-6..1e15).contains(&value.abs()) { value.to_string() } else { format!("{value:e}") }
}

/// Accepts `10,000` and `95%`. Any other comma could be a decimal separator, and is rejected.
fn parse_number(text: &str) -> Option<f64> {
    let text = text.trim_end_matches('%').replace('−', "-");
    let is_grouped = !text.starts_with('0') && text.split(',').skip(1).all(|group| group.len() == 3);
    let digits = if is_grouped { text.replace(',', "") } else { text };
    digits.parse().ok().filter(|value: &f64| value.is_finite())
}
