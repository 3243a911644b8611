//! The Play, Draw and Reset buttons.

use crate::session::Session;
use crate::settings::{Key, Timeline};
use crate::simulation::{Playback, Playhead};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum PlaybackState {
    Playing,
    /// Before the end of the timeline.
    Paused,
    Finished,
}

impl Session {
    pub fn playback_state(&self) -> PlaybackState {
        match self.playback {
            Some(playback) if !playback.is_paused => PlaybackState::Playing,
            None if self.scene().is_complete() => PlaybackState::Finished,
            _ => PlaybackState::Paused,
        }
    }

    pub(super) fn playhead(&self) -> Playhead {
        let playhead = self.playback.map_or(Playhead::at_rest(self.scene().shown_count), Playback::to_playhead);
        if self.prefers_reduced_motion && playhead.phase.is_some() {
            Playhead::at_rest(playhead.done_count)
        } else {
            playhead
        }
    }

    /// Sets the playhead's position at rest, and extends the timeline if `position` is beyond its end.
    pub(super) fn seek(&mut self, position: usize) {
        let Some(timeline) = self.scene().timeline else { return };
        let mut route = self.page.change_route(Key::Pick, "").with(Key::Hand, "");
        if position > timeline.count {
            route = route.with(timeline.key, &position.to_string());
        }
        let shown = if position < timeline.count { position.to_string() } else { String::new() };
        self.try_route(timeline.key, &route.with(Key::Shown, &shown));
    }

    pub fn draw_more(&mut self, count: usize) {
        let Some(timeline) = self.scene().timeline else { return };
        // A second press adds to the first one's draws, but interrupts Play at its current position.
        let interrupted = self.playback.filter(|playback| !playback.has_constant_rate());
        let from = interrupted.map_or(self.scene().shown_count, |playback| playback.to_playhead().done_count);
        self.seek((from + count).min(timeline.max));
        let to = self.scene().shown_count;
        self.playback = (to > from && !self.prefers_reduced_motion).then(|| Playback::at_constant_rate(from, to));
    }

    /// Pauses, resumes, or restarts if the playhead is at the end.
    pub fn toggle_playback(&mut self) {
        let Some(Timeline { count, .. }) = self.scene().timeline else { return };
        let mut playback = self.playback.unwrap_or(Playback::accelerating(self.scene().shown_count % count, count));
        playback.is_paused = self.playback_state() == PlaybackState::Playing;
        self.seek(if playback.is_paused { playback.to_playhead().done_count } else { playback.target });
        self.playback = Some(playback);
    }

    pub fn rewind(&mut self) {
        self.seek(0);
        self.playback = None;
    }
}
