//! The sufficient statistics of one group.

use super::quantile;

/// A difference of sums is accurate while it keeps at least this fraction of them. Below it, the sums are recomputed.
pub(crate) const MIN_REMAINING_FRACTION: f64 = 1e-4;

/// Which fields of a [`Summary`] are needed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SummaryKind {
    /// The number of 1s.
    Count,
    Total,
    Squares,
    Fourths,
    /// Squares and products of pairs.
    Products,
    /// A quantile, which is kept in `origin`.
    Quantile(f64),
}

/// The rows of one group. `y` is empty except for a slope or a correlation.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Group<'a> {
    pub x: &'a [f64],
    pub y: &'a [f64],
}

/// A copy of selected rows of a group.
#[derive(Default)]
pub(crate) struct OwnedGroup {
    pub x: Vec<f64>,
    pub y: Vec<f64>,
}

impl Group<'_> {
    pub fn select_rows(self, rows: &[usize]) -> OwnedGroup {
        let select =
            |column: &[f64]| if column.is_empty() { vec![] } else { rows.iter().map(|&r| column[r]).collect() };
        OwnedGroup { x: select(self.x), y: select(self.y) }
    }
}

impl OwnedGroup {
    pub fn group(&self) -> Group<'_> {
        Group { x: &self.x, y: &self.y }
    }
}

/// The mean is `origin + total / n`. Powers and products are summed about the means.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Summary {
    pub n: f64,
    pub origin: f64,
    pub total: f64,
    pub xx: f64,
    pub xxxx: f64,
    pub yy: f64,
    pub xy: f64,
    /// The sum of squared distances from the least-squares line.
    pub residual: f64,
}

/// Measures values from their mean in two steps, so that a large offset costs no precision.
#[derive(Clone, Copy)]
pub(crate) struct Centre {
    origin: f64,
    total: f64,
    offset: f64,
}

impl Centre {
    pub fn new(values: &[f64]) -> Self {
        let origin = values.first().copied().unwrap_or(0.0);
        let total: f64 = values.iter().map(|value| value - origin).sum();
        Self { origin, total, offset: total / values.len() as f64 }
    }

    pub fn deviation(self, value: f64) -> f64 {
        (value - self.origin) - self.offset
    }
}

impl Summary {
    /// The direct computation, which every kernel must agree with.
    pub fn new(kind: SummaryKind, Group { x, y }: Group) -> Self {
        let n = x.len() as f64;
        match kind {
            SummaryKind::Count => Self::from_count(x.iter().sum(), n),
            SummaryKind::Quantile(p) => Self::from_quantile(quantile::select_quantile(x, p), n),
            _ => {
                let (cx, cy) = (Centre::new(x), Centre::new(y));
                let mut summary = Self { n, origin: cx.origin, total: cx.total, ..Self::default() };
                for &value in x {
                    let square = cx.deviation(value) * cx.deviation(value);
                    summary.xx += square;
                    summary.xxxx += square * square;
                }
                for (&u, &v) in x.iter().zip(y) {
                    summary.yy += cy.deviation(v) * cy.deviation(v);
                    summary.xy += cx.deviation(u) * cy.deviation(v);
                }
                let slope = summary.xy / summary.xx;
                for (&u, &v) in x.iter().zip(y) {
                    let distance = cy.deviation(v) - slope * cx.deviation(u);
                    summary.residual += distance * distance;
                }
                summary
            }
        }
    }

    #[inline]
    pub fn from_count(successes: f64, n: f64) -> Self {
        Self { n, total: successes, xx: successes * (n - successes) / n, ..Self::default() }
    }

    #[inline]
    pub fn from_quantile(value: f64, n: f64) -> Self {
        Self { n, origin: value, ..Self::default() }
    }

    #[inline]
    pub fn offset(&self) -> f64 {
        self.total / self.n
    }

    #[inline]
    pub fn variance(&self) -> f64 {
        self.xx / (self.n - 1.0)
    }

    #[inline]
    pub fn variance_of_mean(&self) -> f64 {
        self.xx / ((self.n - 1.0) * self.n)
    }

    #[inline]
    pub fn correlation(&self) -> f64 {
        (self.xy / (self.xx * self.yy).sqrt()).clamp(-1.0, 1.0)
    }

    /// 1 - r², which is 0 when the points lie on a line up to rounding.
    #[inline]
    pub fn unexplained_fraction(&self) -> f64 {
        let fraction = self.residual / self.yy;
        if fraction > 1e-22 { fraction } else { 0.0 }
    }
}
