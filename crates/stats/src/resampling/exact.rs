//! The bootstrap with infinitely many resamples, where that can be computed quickly.

use libm::pow;
use serde::{Deserialize, Serialize};

use crate::data::precision::find_step_within;
use crate::distributions::discrete::ProbabilityTable;
use crate::statistics::quantile::{self, QuantilePosition};
use crate::statistics::summary::{Group, Summary, SummaryKind};
use crate::{Distribution, Sample, Scheme, Stat};

/// The maximum cost, in multiply-adds of about a nanosecond.
const BUDGET: f64 = 1.2e7;
/// The cost of creating, sorting and merging one outcome.
const OUTCOME_COST: f64 = 200.0;
/// Outcomes less likely than this are dropped.
const NEGLIGIBLE: f64 = 1e-17;

/// The exact distribution of the replicates.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exact {
    /// The possible values, in increasing order.
    pub values: Vec<f64>,
    /// The probability of each, given that the replicate is defined. They sum to 1.
    pub probabilities: Vec<f64>,
    /// The probability that a replicate is undefined.
    pub undefined: f64,
}

impl Exact {
    fn expectation(&self, of: impl Fn(f64) -> f64) -> f64 {
        self.values.iter().zip(&self.probabilities).map(|(&value, probability)| of(value) * probability).sum()
    }

    /// The mean of the replicates.
    pub fn mean(&self) -> f64 {
        let origin = self.quantile(0.5);
        origin + self.expectation(|value| value - origin)
    }

    /// Their standard deviation.
    pub fn se(&self) -> f64 {
        let mean = self.mean();
        self.expectation(|value| (value - mean) * (value - mean)).sqrt()
    }

    /// The smallest value whose cumulative probability reaches `p`.
    pub fn quantile(&self, p: f64) -> f64 {
        let mut fraction = 0.0;
        let reached = self.probabilities.iter().position(|probability| {
            fraction += probability;
            fraction >= p - 1e-12
        });
        reached.and_then(|index| self.values.get(index)).or(self.values.last()).copied().unwrap_or(f64::NAN)
    }
}

/// The exact bootstrap distribution, or `None` if it would take more than about 15 ms.
///
/// ```
/// use castnet_stats::{Sample, Scheme, Stat, exact_bootstrap};
///
/// let sample = Sample::new(Stat::Proportion, [0.0, 1.0].into(), None, Scheme::WithinGroups)?;
/// assert_eq!(exact_bootstrap(&sample).unwrap().probabilities, [0.25, 0.5, 0.25]);
/// # Ok::<(), castnet_stats::Error>(())
/// ```
pub fn exact_bootstrap(sample: &Sample) -> Option<Exact> {
    let (stat, groups, size) = (sample.stat(), sample.groups(), sample.size());
    let rounding = sample.rounding() / if stat == Stat::Sum { size as f64 } else { 1.0 };
    let mut enumerator = Enumerator { remaining_budget: BUDGET, stat, rounding };
    let splits = match sample.scheme() {
        Scheme::Rows => ProbabilityTable::binomial(size, sample.x().len() as f64 / size as f64),
        Scheme::WithinGroups => ProbabilityTable { first: sample.x().len(), probabilities: vec![1.0] },
    };
    let (mut values, mut weights, mut undefined) = (Vec::new(), Vec::new(), 0.0);
    for (count, split_probability) in splits.outcomes() {
        let first = enumerator.list_outcomes(groups[0], count)?;
        let second = enumerator.list_outcomes(groups.get(1).copied().unwrap_or(groups[0]), size - count)?;
        enumerator.spend(OUTCOME_COST * first.len() as f64 * second.len() as f64)?;
        for &(a, p) in &first {
            for &(b, q) in &second {
                let (value, weight) = (stat.compute_value([&a, &b]), split_probability * p * q);
                if value.is_nan() {
                    undefined += weight;
                } else if weight > NEGLIGIBLE {
                    values.push(value);
                    weights.push(weight);
                }
            }
        }
    }
    let mut distinct = quantile::sort_copy(&values);
    let tolerance = sample.rounding().max(1e-13 * (distinct.last()? - distinct.first()?));
    distinct.dedup_by(|next, kept| *next - *kept <= tolerance);
    let (mut probabilities, total) = (vec![0.0; distinct.len()], weights.iter().sum::<f64>());
    for (value, weight) in values.iter().zip(weights) {
        probabilities[distinct.partition_point(|kept| kept <= value) - 1] += weight / total;
    }
    Some(Exact { values: distinct, probabilities, undefined })
}

/// Every summary that a resample of one group can have, with its probability.
type Outcomes = Vec<(Summary, f64)>;

struct Enumerator {
    remaining_budget: f64,
    stat: Stat,
    /// The rounding error of a value of the data.
    rounding: f64,
}

impl Enumerator {
    fn spend(&mut self, amount: f64) -> Option<()> {
        (amount <= self.remaining_budget).then(|| self.remaining_budget -= amount)
    }

    fn list_outcomes(&mut self, group: Group, count: usize) -> Option<Outcomes> {
        if count == 0 {
            return Some(vec![(Summary::default(), 1.0)]);
        }
        self.spend(2.0 * group.x.len() as f64)?;
        match self.stat.summary_kind() {
            SummaryKind::Count => {
                let binomial = ProbabilityTable::binomial(count, Summary::new(SummaryKind::Count, group).offset());
                Some(binomial.outcomes().map(|(k, p)| (Summary::from_count(k as f64, count as f64), p)).collect())
            }
            SummaryKind::Quantile(p) => self.enumerate_quantiles(group.x, count, p),
            SummaryKind::Total => {
                self.convolve_totals(group.x, count).or_else(|| self.enumerate_resamples(group, count))
            }
            _ => self.enumerate_resamples(group, count),
        }
    }

    /// The total of values on a grid, by adding one draw at a time.
    fn convolve_totals(&mut self, x: &[f64], count: usize) -> Option<Outcomes> {
        let (n, draws) = (x.len() as f64, count as f64);
        self.spend(100.0 * n)?;
        let sorted = quantile::sort_copy(x);
        let (minimum, range) = (sorted[0], sorted[x.len() - 1] - sorted[0]);
        let step = if range <= self.rounding { f64::MAX } else { find_step_within(x, self.rounding)? };
        let runs = sorted.chunk_by(|a, b| b - a < step / 2.0);
        let single_draw: Vec<_> =
            runs.map(|run| (((run[0] - minimum) / step).round_ties_even() as usize, run.len() as f64 / n)).collect();
        // Totals more than nine standard deviations out are dropped as they arise.
        let sd = (Summary::new(SummaryKind::Squares, Group { x, y: &[] }).xx / n * draws).sqrt();
        let width = (range * draws).min(18.0 * sd + range) / step + 1.0;
        self.spend(0.6 * draws * width * (single_draw.len() + 1) as f64)?;
        let (mut first, mut totals) = (0, vec![1.0]);
        for _ in 0..count {
            let mut next = vec![0.0; totals.len() + single_draw[single_draw.len() - 1].0];
            for &(steps, fraction) in &single_draw {
                next[steps..].iter_mut().zip(&totals).for_each(|(sum, probability)| *sum += fraction * probability);
            }
            let kept = next.iter().position(|&p| p > NEGLIGIBLE)?..=next.iter().rposition(|&p| p > NEGLIGIBLE)?;
            first += kept.start();
            totals = next[kept].to_vec();
        }
        let summary =
            |steps: usize| Summary { n: draws, origin: minimum, total: steps as f64 * step, ..Summary::default() };
        Some((first..).zip(totals).filter(|&(_, p)| p > 0.0).map(|(steps, p)| (summary(steps), p)).collect())
    }

    /// A quantile, from the joint distribution of the one or two order statistics that it reads.
    fn enumerate_quantiles(&mut self, x: &[f64], count: usize, p: f64) -> Option<Outcomes> {
        self.spend(100.0 * x.len() as f64)?;
        let position = QuantilePosition::new(count, p);
        let (k, rest) = ((position.rank + 1) as f64, (count - position.rank - 1) as f64);
        // Each distinct value, with the fractions of the sample below it and up to it.
        let (mut steps, mut seen) = (Vec::new(), 0.0);
        for run in quantile::sort_copy(x).chunk_by(|a, b| a == b) {
            steps.push((run[0], seen / x.len() as f64, (seen + run.len() as f64) / x.len() as f64));
            seen += run.len() as f64;
        }
        let draws_within = |fraction: f64| Distribution::Binomial { n: count as u64, p: fraction };
        let mut outcomes = Outcomes::new();
        for (index, &(value, below, up_to)) in steps.iter().enumerate() {
            // Hoeffding's bound rules out values far from the quantile.
            let gap = (below - k / count as f64).max((k - 1.0) / count as f64 - up_to).max(0.0);
            if 2.0 * count as f64 * gap * gap > 40.0 {
                continue;
            }
            self.spend(2000.0)?;
            let mut tie_probability = draws_within(below).cdf(k - 1.0) - draws_within(up_to).cdf(k - 1.0);
            if position.fraction > 0.0 {
                let last_tie_probability = draws_within(up_to).density(k) * (1.0 - pow(below / up_to, k));
                for &(next, from, to) in &steps[index + 1..] {
                    let beyond = |fraction: f64| last_tie_probability * pow((1.0 - fraction) / (1.0 - up_to), rest);
                    if beyond(from) < NEGLIGIBLE {
                        break;
                    }
                    self.spend(OUTCOME_COST)?;
                    let between = position.interpolate(|rank| if rank == position.rank { value } else { next });
                    outcomes.push((Summary::from_quantile(between, count as f64), beyond(from) - beyond(to)));
                    tie_probability -= beyond(from) - beyond(to);
                }
            }
            outcomes.push((Summary::from_quantile(value, count as f64), tie_probability.max(0.0)));
        }
        Some(outcomes)
    }

    /// Any statistic of a small group, by listing each resample once with its rows in order.
    fn enumerate_resamples(&mut self, group: Group, count: usize) -> Option<Outcomes> {
        let n = group.x.len();
        let resamples =
            (1..=count).fold(1.0, |count_so_far, drawn| count_so_far * (n - 1 + drawn) as f64 / drawn as f64);
        self.spend(resamples * (100.0 + 12.0 * count as f64))?;
        let (mut rows, mut outcomes) = (vec![0; count], Outcomes::new());
        loop {
            let (mut probability, mut run) = (1.0, 0.0);
            for drawn in 0..count {
                run = if drawn > 0 && rows[drawn] == rows[drawn - 1] { run + 1.0 } else { 1.0 };
                probability *= (drawn + 1) as f64 / (run * n as f64);
            }
            outcomes.push((Summary::new(self.stat.summary_kind(), group.select_rows(&rows).group()), probability));
            let Some(last) = rows.iter().rposition(|&row| row + 1 < n) else { return Some(outcomes) };
            let row = rows[last] + 1;
            rows[last..].fill(row);
        }
    }
}
