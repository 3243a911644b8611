//! Easing and timing for the phases of a draw.

use super::dot_layout::MAX_SWARM_SIZE;

/// Smoothstep.
pub fn ease(t: f64) -> f64 {
    t * t * (3.0 - 2.0 * t)
}

/// The progress of the individual at `draw_index` of `n`, when the selection's progress is `t`. The first few move
/// one at a time, and the rest ever faster.
pub(super) fn compute_progress(draw_index: usize, n: usize, t: f64) -> f64 {
    let (index, last) = (draw_index as f64, (n.max(2) - 1) as f64);
    let start = if n <= MAX_SWARM_SIZE { index / last } else { index.ln_1p() / last.ln_1p() };
    ((t - 0.87 * start) / 0.125).clamp(0.0, 1.0)
}
