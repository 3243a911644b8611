//! Moves the playhead through simulated rows. The speed changes no result.

/// The phases of one draw, each with its progress from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    /// Individuals are selected, one after another.
    Select(f64),
    /// They are reduced to their statistic.
    Reduce(f64),
    /// The statistic is appended to the distribution.
    Append(f64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Playhead {
    /// Draws that are complete.
    pub done_count: usize,
    /// Of the next draw, if playback is slow enough to animate it.
    pub phase: Option<Phase>,
    /// The number of the draw on display, from 1. At high speed it lags, since a new one in each frame would flicker.
    pub current: usize,
    is_slow: bool,
}

impl Playhead {
    pub fn at_rest(done_count: usize) -> Playhead {
        Playhead { done_count, phase: None, current: done_count, is_slow: false }
    }

    pub fn current_index(self) -> Option<usize> {
        self.current.checked_sub(1)
    }

    /// The phase, if it lasts long enough to narrate.
    pub fn narrated_phase(self) -> Option<Phase> {
        self.phase.filter(|_| self.is_slow)
    }

    /// Whether the current draw's individuals are still being selected, so that it has no statistic yet.
    pub fn is_selecting(self) -> bool {
        matches!(self.phase, Some(Phase::Select(_)))
    }

    /// Limited to `ready_count` draws, and displaying the draw `selected` if that is complete.
    pub fn limit(self, ready_count: usize, selected: Option<usize>) -> Playhead {
        let is_ahead = self.current.max(self.done_count) > ready_count;
        let playhead = if is_ahead { Playhead::at_rest(self.done_count.min(ready_count)) } else { self };
        let selected = selected.filter(|&number| number <= playhead.done_count);
        selected.map_or(playhead, |current| Playhead { phase: None, current, ..playhead })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Playback {
    position: f64,
    pub target: usize,
    /// In draws per second. Without one, playback accelerates.
    constant_rate: Option<f64>,
    pub is_paused: bool,
}

const SINGLE_DRAW_SECONDS: f64 = 7.0;

impl Playback {
    /// For the Draw buttons: reaches `target` in a few seconds.
    pub fn at_constant_rate(from: usize, target: usize) -> Playback {
        let draw_count = (target - from) as f64;
        let rate = if draw_count == 1.0 { 1.0 / SINGLE_DRAW_SECONDS } else { draw_count / 3.0 };
        Playback { position: from as f64, target, constant_rate: Some(rate), is_paused: false }
    }

    pub fn accelerating(from: usize, target: usize) -> Playback {
        Playback { position: from as f64, target, constant_rate: None, is_paused: false }
    }

    pub fn has_constant_rate(self) -> bool {
        self.constant_rate.is_some()
    }

    fn compute_rate(self) -> f64 {
        self.constant_rate.unwrap_or(match self.position as usize {
            0 => 1.0 / SINGLE_DRAW_SECONDS,
            1 => 0.35,
            2 | 3 => 0.8,
            _ => (0.5 * self.position).max(3.0),
        })
    }

    /// `None` once it reaches the target.
    pub fn advance(mut self, seconds: f64) -> Option<Playback> {
        if !self.is_paused {
            self.position += seconds * self.compute_rate();
        }
        (self.position < self.target as f64).then_some(self)
    }

    pub fn to_playhead(self) -> Playhead {
        let (t, rate, done_count) = (self.position.fract(), self.compute_rate(), self.position as usize);
        let normalize = |from: f64, to: f64| ((t - from) / (to - from)).clamp(0.0, 1.0);
        let phase = match rate {
            6.0.. => None,
            1.0.. => Some(Phase::Append(t)),
            _ if t < 0.68 => Some(Phase::Select(normalize(0.0, 0.6))),
            _ if t < 0.84 => Some(Phase::Reduce(normalize(0.68, 0.81))),
            _ => Some(Phase::Append(normalize(0.84, 0.98))),
        };
        let stride = ((rate / 4.0) as usize).next_power_of_two();
        let current =
            if phase.is_some() { done_count + 1 } else { (done_count - done_count % stride).max(done_count.min(1)) };
        Playhead { done_count, phase, current, is_slow: rate < 0.2 }
    }
}
