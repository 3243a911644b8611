//! Pointer and keyboard input on the figure.

use crate::session::Session;
use crate::settings::Key;
use castnet_figure::{Action, Point, Target, point};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Gesture {
    Pick,
    Slide,
    Sketch,
}

impl From<&Target> for Gesture {
    fn from(target: &Target) -> Gesture {
        match target.action {
            Action::Pick(_) => Gesture::Pick,
            Action::Slide { .. } => Gesture::Slide,
            Action::Sketch => Gesture::Sketch,
        }
    }
}

impl Session {
    /// The figure's main gesture.
    pub fn gesture(&self) -> Option<Gesture> {
        if self.figure.has_sketch_target() {
            Some(Gesture::Sketch)
        } else {
            self.figure.targets.last().map(Gesture::from)
        }
    }

    pub fn find_gesture(&self, pointer: Point) -> Option<Gesture> {
        self.figure.find_target(pointer).as_ref().map(Gesture::from)
    }

    pub fn press_pointer(&mut self, pointer: Point) {
        self.drag = self.figure.find_target(pointer).map(|target| (target, pointer));
        self.drag_pointer(pointer);
    }

    pub fn drag_pointer(&mut self, pointer: Point) {
        let Some((target, from)) = self.drag.take() else { return };
        let value = target.compute_value(from, pointer, self.get_target_value(target));
        let is_dragging = !matches!(target.action, Action::Pick(_));
        self.set_target_value(target, &value, is_dragging);
        self.drag = is_dragging.then_some((target, pointer));
    }

    pub fn release_pointer(&mut self) {
        (self.drag, self.domains.is_dragging) = (None, false);
    }

    /// For the arrow keys: steps through the dots, or moves the last handle.
    pub fn step_target(&mut self, step_count: i32) {
        let Some(&target) = self.figure.targets.last() else { return };
        let (current, step_count) = (self.get_target_value(target).parse::<f64>().ok(), f64::from(step_count));
        let value = match target.action {
            Action::Pick(_) => {
                let last = self.playhead().done_count.max(1) as f64;
                (current.unwrap_or(if step_count > 0.0 { 0.0 } else { last + 1.0 }) + step_count)
                    .clamp(1.0, last)
                    .to_string()
            }
            Action::Slide { scale, step } => {
                let pointer = point(scale.to_pixel(current.unwrap_or(scale.domain.lerp(0.5)) + step_count * step), 0.0);
                target.compute_value(pointer, pointer, "")
            }
            Action::Sketch => return,
        };
        self.set_target_value(target, &value, false);
    }

    fn get_target_value(&self, target: Target) -> &str {
        Key::from_name(target.setting)
            .and_then(|key| self.scene().find_control(key))
            .map_or("", |control| &control.value)
    }

    fn set_target_value(&mut self, target: Target, value: &str, is_dragging: bool) {
        let Some(key) = Key::from_name(target.setting) else { return };
        let mirror = self.scene().find_control(key).and_then(|control| control.mirror);
        let route = mirror.into_iter().fold(self.page.change_route(key, value), |route, mirror| route.with(mirror, ""));
        self.apply_change(key, route, is_dragging);
    }
}
