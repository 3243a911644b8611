//! Sorting, and type 7 quantiles with or without it. No value here is NaN.

pub(crate) fn sort_copy(values: &[f64]) -> Vec<f64> {
    let mut copy = values.to_vec();
    copy.sort_unstable_by(f64::total_cmp);
    copy
}

/// Where a quantile lies: a `fraction` of the way from the value of `rank` (counted from 0) to the next.
#[derive(Clone, Copy, Debug)]
pub(crate) struct QuantilePosition {
    pub rank: usize,
    pub fraction: f64,
}

impl QuantilePosition {
    pub fn new(n: usize, p: f64) -> Self {
        let index = n.saturating_sub(1) as f64 * p.clamp(0.0, 1.0);
        Self { rank: index as usize, fraction: index - index.floor() }
    }

    /// The quantile, given the value of each rank. An infinite neighbour makes it infinite.
    #[inline]
    pub fn interpolate(self, mut value_of: impl FnMut(usize) -> f64) -> f64 {
        let low = value_of(self.rank);
        if self.fraction == 0.0 || low.is_infinite() {
            return low;
        }
        low + self.fraction * (value_of(self.rank + 1) - low)
    }
}

pub(crate) fn quantile_of_sorted(values: &[f64], p: f64) -> f64 {
    if values.is_empty() { f64::NAN } else { QuantilePosition::new(values.len(), p).interpolate(|rank| values[rank]) }
}

/// The quantile of values in any order, in linear time.
pub(crate) fn select_quantile(values: &[f64], p: f64) -> f64 {
    if values.is_empty() {
        return f64::NAN;
    }
    let position = QuantilePosition::new(values.len(), p);
    let (mut kept, skipped) = extract_tail(values, position.rank).unwrap_or_else(|| (values.to_vec(), 0));
    let (low, above) = select_rank(&mut kept, position.rank - skipped);
    position.interpolate(
        |rank| if rank == position.rank { low } else { above.iter().copied().fold(f64::INFINITY, f64::min) },
    )
}

fn select_rank(values: &mut [f64], rank: usize) -> (f64, &[f64]) {
    let (_, value, above) = values.select_nth_unstable_by(rank, f64::total_cmp);
    (*value, above)
}

/// The tail that holds `rank` and the next, and how many values lie below it. The threshold is estimated from the
/// first values, so that an interval's endpoint costs one pass.
fn extract_tail(values: &[f64], rank: usize) -> Option<(Vec<f64>, usize)> {
    let n = values.len();
    let pilot_size = (n / 16).min(1024);
    let depth = rank.min(n - 1 - rank);
    let expected = depth as f64 * pilot_size as f64 / n as f64;
    let threshold_depth = (expected + 2.5 * expected.sqrt()) as usize + 1;
    if 4 * threshold_depth >= pilot_size {
        return None;
    }
    let is_lower = depth == rank;
    let (threshold, _) = select_rank(
        &mut values[..pilot_size].to_vec(),
        if is_lower { threshold_depth } else { pilot_size - 1 - threshold_depth },
    );
    let sign = if is_lower { 1.0 } else { -1.0 };
    let mut kept = Vec::with_capacity(2 * n / pilot_size * (threshold_depth + 1));
    let mut buffer = [0.0; 256];
    for chunk in values.chunks(buffer.len()) {
        let mut count = 0;
        for &value in chunk {
            buffer[count % buffer.len()] = value;
            count += usize::from(sign * value <= sign * threshold);
        }
        kept.extend_from_slice(&buffer[..count]);
    }
    let skipped = if is_lower { 0 } else { n - kept.len() };
    (kept.len() > depth + 1).then_some((kept, skipped))
}

/// The value of middle rank.
pub(crate) fn select_middle(values: &[f64]) -> Option<f64> {
    (!values.is_empty()).then(|| select_rank(&mut values.to_vec(), values.len() / 2).0)
}
