//! The warnings that accompany an interval.

use crate::{Interval, Method, Replicates, Sample, Simulation, Stat};

/// An endpoint is unstable when fewer replicates than this lie beyond it.
const MIN_TAIL_COUNT: f64 = 5.0;

pub(crate) fn collect_notes(
    result: &Interval,
    method: Method,
    sample: &Sample,
    level: f64,
    replicates: &Replicates,
    second: &Replicates,
) -> Vec<String> {
    let mut notes = Vec::new();
    let is_unbounded = result.lower.is_infinite() || result.upper.is_infinite();
    if result.degenerate {
        notes.push(describe_zero_width(sample.stat()));
    } else if method == Method::BootstrapT && second.infinite() > 0 {
        let effect = if is_unbounded { "The interval is unbounded" } else { "Such pivots stay in the tails" };
        let count_text = format_resample_count(second.infinite(), second);
        notes.push(format!("In {count_text} the standard error is 0, which makes the pivot infinite. {effect}."));
    }
    if let Some(simulation) = method.needs() {
        let simulated = if simulation == Simulation::Replicates { replicates } else { second };
        if simulated.undefined() > 0 {
            let cause = match sample.stat() {
                Stat::DiffMeans if method == Method::BootstrapT => "a group has fewer than two values",
                stat => stat.descriptor().undefined_cause,
            };
            notes.push(format!(
                "In {} the statistic is undefined, because {cause}. Such resamples are left out.",
                format_resample_count(simulated.undefined(), simulated)
            ));
        }
        let [low, high] = method.compute_tail_probabilities(sample, level, replicates, second);
        let tail_count = low.min(1.0 - high) * simulated.defined() as f64;
        let uses_tails = method.descriptor().se_multiplier.is_none();
        if !uses_tails && simulated.defined() < 50 {
            notes.push("The standard error rests on too few resamples. Take more.".into());
        } else if uses_tails && !result.degenerate && tail_count < MIN_TAIL_COUNT - 1e-9 {
            notes.push(
                "The tails rest on too few resamples: under 5 lie beyond an end. Take more, or lower the level.".into(),
            );
        }
    }
    if method == Method::Bca && !sample.jackknife().is_complete {
        notes.push("Without some rows the statistic is undefined, so the acceleration ignores them.".into());
    }
    let (min, max) = sample.stat().range();
    if !is_unbounded && (result.lower < min - sample.rounding() || result.upper > max + sample.rounding()) {
        notes.push("The interval includes impossible values, a sign that this method does not suit these data.".into());
    }
    notes
}

fn format_resample_count(count: usize, simulated: &Replicates) -> String {
    format!("{count} of {} resamples", simulated.count())
}

pub(crate) fn describe_zero_width(stat: Stat) -> String {
    let advice = match stat {
        Stat::Proportion => "Use Wilson's interval.",
        Stat::DiffProportions => "Use Newcombe's interval.",
        _ => "The population may vary more than the sample shows.",
    };
    format!("The interval has no width, because the sample varies too little, so it deserves no confidence. {advice}")
}
