//! Draws resamples, each by the fastest algorithm that is exact in distribution.

mod binomial;
mod blocks;
mod index_sampler;
mod moments;
mod quantiles;
mod terms;
mod tuples;

use core::ops::Range;

use binomial::BinomialKernel;
use moments::MomentKernel;
use quantiles::QuantileKernel;

use crate::Scheme;
use crate::distributions::discrete::{InverseCdfSampler, ProbabilityTable};
use crate::rng::{Stream, StreamFamily};
use crate::statistics::summary::{Group, OwnedGroup, Summary, SummaryKind};

/// Resamples drawn together. It affects only speed.
const BATCH_SIZE: usize = 64;

/// Resamples one group.
enum GroupKernel {
    Binomial(BinomialKernel),
    Moment(MomentKernel),
    Quantile(QuantileKernel),
}

impl GroupKernel {
    fn new(kind: SummaryKind, group: Group) -> Self {
        match kind {
            SummaryKind::Count => Self::Binomial(BinomialKernel::new(group.x)),
            SummaryKind::Quantile(p) => Self::Quantile(QuantileKernel::new(group.x, p)),
            _ => Self::Moment(MomentKernel::new(kind, group)),
        }
    }

    /// One resample from each stream, of the size in `draw_group_sizes`.
    fn draw(&self, counts: &[usize], streams: &mut [Stream], summaries: &mut [Summary]) {
        if let Self::Moment(moments) = self {
            return moments.draw(counts, streams, summaries);
        }
        for ((&count, stream), summary) in counts.iter().zip(streams).zip(summaries) {
            *summary = match self {
                Self::Binomial(binomial) => Summary::from_count(binomial.draw(count, stream) as f64, count as f64),
                Self::Quantile(quantiles) if count > 0 => {
                    Summary::from_quantile(quantiles.draw(count, stream), count as f64)
                }
                _ => Summary::default(),
            };
        }
    }

    fn rows(&self, x: &[f64], count: usize, stream: &mut Stream, completion: &mut Stream) -> Vec<usize> {
        match self {
            _ if count == 0 => Vec::new(),
            Self::Binomial(binomial) => binomial.rows(x, count, stream, completion),
            Self::Moment(moments) => moments.rows(count, stream),
            Self::Quantile(quantiles) => quantiles.rows(x, count, stream, completion),
        }
    }
}

/// Resamples a whole sample of one or two groups, none of them empty.
pub(crate) struct Kernel {
    group_kernels: Vec<GroupKernel>,
    sizes: [usize; 2],
    /// When whole rows are resampled, how many fall in the first group.
    split: Option<InverseCdfSampler>,
}

impl Kernel {
    pub fn new(kind: SummaryKind, groups: &[Group], scheme: Scheme) -> Self {
        let sizes = [groups[0].x.len(), groups.get(1).map_or(0, |group| group.x.len())];
        let size = sizes[0] + sizes[1];
        let is_by_rows = scheme == Scheme::Rows && groups.len() == 2;
        let split = is_by_rows.then(|| ProbabilityTable::binomial(size, sizes[0] as f64 / size as f64).into_sampler());
        Self { group_kernels: groups.iter().map(|&group| GroupKernel::new(kind, group)).collect(), sizes, split }
    }

    /// The estimated time to resample a group of `n`, in units of one draw.
    pub fn cost(kind: SummaryKind, n: usize, scheme: Scheme) -> f64 {
        match (kind, scheme) {
            _ if n == 0 => 0.0,
            (SummaryKind::Count, Scheme::WithinGroups) => 10.0,
            (SummaryKind::Count, _) if n > 200 => 80.0,
            (SummaryKind::Count, _) => 20.0,
            (SummaryKind::Quantile(_), _) => 35.0,
            _ => 12.0 + MomentKernel::cost(kind, n),
        }
    }

    #[inline(always)]
    fn draw_group_sizes(&self, stream: &mut Stream) -> [usize; 2] {
        let Some(split) = &self.split else { return self.sizes };
        let first = split.draw(stream);
        [first, self.sizes[0] + self.sizes[1] - first]
    }

    /// Calls `consume` with each group's summaries for a batch of the resamples in `range`, batch after batch.
    ///
    /// Each stage runs over the whole batch, so that the processor can overlap one resample with the next.
    pub fn draw(&self, family: StreamFamily, range: Range<usize>, consume: &mut dyn FnMut(&[Summary], &[Summary])) {
        let mut summaries = [[Summary::default(); BATCH_SIZE]; 2];
        let mut counts = self.sizes.map(|size| [size; BATCH_SIZE]);
        let mut streams = Vec::with_capacity(BATCH_SIZE);
        for start in range.clone().step_by(BATCH_SIZE) {
            streams.clear();
            streams.extend((start..range.end.min(start.saturating_add(BATCH_SIZE))).map(|index| family.get(index)));
            if self.split.is_some() {
                for (index, stream) in streams.iter_mut().enumerate() {
                    [counts[0][index], counts[1][index]] = self.draw_group_sizes(stream);
                }
            }
            for ((group_kernel, counts), summaries) in self.group_kernels.iter().zip(&counts).zip(&mut summaries) {
                group_kernel.draw(counts, &mut streams, summaries);
            }
            consume(&summaries[0][..streams.len()], &summaries[1]);
        }
    }

    /// Each group's rows in the resample that `draw` summarises from the same stream.
    pub fn rows(&self, groups: &[Group], mut stream: Stream, completion: &mut Stream) -> Vec<Vec<usize>> {
        let counts = self.draw_group_sizes(&mut stream);
        let parts = self.group_kernels.iter().zip(groups).zip(counts);
        parts.map(|((group_kernel, group), count)| group_kernel.rows(group.x, count, &mut stream, completion)).collect()
    }

    /// The values of that resample, in no particular order.
    pub fn resample(&self, groups: &[Group], mut stream: Stream, completion: &mut Stream) -> Vec<OwnedGroup> {
        let counts = self.draw_group_sizes(&mut stream);
        let parts = self.group_kernels.iter().zip(groups).zip(counts);
        let select = |((group_kernel, group), count): ((&GroupKernel, &Group), usize)| match group_kernel {
            GroupKernel::Quantile(quantiles) if count > 0 => {
                OwnedGroup { x: quantiles.values(count, &mut stream, completion), y: vec![] }
            }
            _ => group.select_rows(&group_kernel.rows(group.x, count, &mut stream, completion)),
        };
        parts.map(select).collect()
    }
}
