//! What a sentence may claim about an interval, and that sentence.

use crate::report::{NumberFormat, TextStyle, apply_style, format_counted, format_level};
use castnet_figure::number::format_count;
use castnet_stats::{Interval, Method, Outcome};

/// Reading the quantiles from B replicates costs 2/(B + 1) of the coverage, which is 1% at this B.
pub const MIN_CLAIM_REPS: usize = 200;

/// An interval as it is drawn and printed. The bounds are NaN if it is undefined; the estimate too if it is pending.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub lower: f64,
    pub estimate: f64,
    pub upper: f64,
}

impl Bounds {
    pub fn is_defined(self) -> bool {
        self.lower <= self.upper
    }

    pub fn contains(self, value: f64) -> bool {
        Outcome::of(self.lower, self.upper, value) == Outcome::Covered
    }

    pub fn to_array(self) -> [f64; 3] {
        [self.lower, self.estimate, self.upper]
    }
}

impl From<&Interval> for Bounds {
    fn from(interval: &Interval) -> Bounds {
        Bounds { lower: interval.lower, estimate: interval.estimate, upper: interval.upper }
    }
}

/// Why an interval does not keep its level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shortfall {
    Undefined,
    ZeroWidth,
    Unbounded,
    BiasedSampling,
    FewResamples(usize),
    SmallSample(usize),
    /// The size of the smaller group.
    SmallGroup(usize),
    /// Too few successes or failures.
    FewOutcomes,
    Skewness,
    HeavyTails,
    AssumesNormality,
    UnknownSigma,
    UnsuitedStatistic,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Claim {
    /// The drawn method keeps its level.
    Drawn,
    /// The drawn method does not, and `method` does.
    Fallback { shortfall: Shortfall, method: Method, interval: Interval },
    /// No method does. `cause` is the shortfall of the last fallback tried.
    Withheld { shortfall: Shortfall, cause: Shortfall },
}

/// The parts of a sentence about one drawn interval.
pub struct ClaimText<'a> {
    pub claim: &'a Claim,
    /// "the mean weight of all the almonds".
    pub parameter: String,
    /// "mean".
    pub statistic: String,
    pub level: f64,
    pub method: Method,
    pub bounds: Bounds,
    pub format: &'a NumberFormat,
}

impl ClaimText<'_> {
    pub fn format_sentence(&self) -> String {
        if self.has_claimed_bounds() {
            format!("We are {}", self.format_confidence(&self.parameter, self.bounds))
        } else {
            format!("{} {}", self.format_drawn(), self.format_outcome())
        }
    }

    /// Whether the claimed interval prints as the drawn one, so that there is no shortfall to name.
    pub fn has_claimed_bounds(&self) -> bool {
        let is_same = |drawn: f64, claimed: f64| !self.format.are_distinct(drawn, claimed);
        match self.claim {
            Claim::Drawn => true,
            Claim::Fallback { interval, .. } => {
                is_same(self.bounds.lower, interval.lower) && is_same(self.bounds.upper, interval.upper)
            }
            Claim::Withheld { .. } => false,
        }
    }

    fn format_confidence(&self, subject: &str, bounds: Bounds) -> String {
        let range = apply_style(TextStyle::Interval, &self.format.format_range(bounds.lower, "and", bounds.upper));
        format!("{} confident that {subject} is between {range}.", format_level(self.level))
    }

    /// Names the drawn interval and its shortfall.
    fn format_drawn(&self) -> String {
        let Bounds { lower, estimate, upper } = self.bounds;
        let (method, parameter, shortfall) =
            (self.method.descriptor().inline_label, &self.parameter, self.format_shortfall());
        let is_degenerate = matches!(
            self.claim,
            Claim::Fallback { shortfall: Shortfall::ZeroWidth, .. }
                | Claim::Withheld { shortfall: Shortfall::ZeroWidth, .. }
        );
        if lower < upper && (upper - lower).is_finite() && !is_degenerate {
            let (level, range) = (format_level(self.level), self.format.format_range(lower, "and", upper));
            format!("The {level} {method} interval for {parameter}, with ends {range}, {shortfall}.")
        } else {
            let estimate = apply_style(TextStyle::Sample, &self.format.format_with_unit(estimate));
            format!("We estimate {parameter} as {estimate}, but the {method} interval {shortfall}.")
        }
    }

    /// The drawn interval's shortfall, as a predicate. Empty if it has none.
    pub fn format_shortfall(&self) -> String {
        let (shortfall, is_narrower) = match self.claim {
            Claim::Drawn => return String::new(),
            Claim::Fallback { shortfall, interval, .. } => {
                let drawn_width = self.format.round_width(self.bounds.lower, self.bounds.upper);
                (shortfall, drawn_width < self.format.round_width(interval.lower, interval.upper))
            }
            Claim::Withheld { shortfall, .. } => (shortfall, true),
        };
        let verdict = if is_narrower { "is too narrow" } else { "is not reliable" };
        match *shortfall {
            Shortfall::Undefined => "is undefined".into(),
            Shortfall::ZeroWidth => "has no width".into(),
            Shortfall::Unbounded => "is unbounded".into(),
            Shortfall::BiasedSampling => "comes from a biased sample".into(),
            Shortfall::FewResamples(reps) => format!("rests on only {}", format_counted(reps, "resample")),
            Shortfall::SmallSample(size) => format!("{verdict} for a sample of {}", format_count(size)),
            Shortfall::SmallGroup(size) => format!("{verdict} for a group of {}", format_count(size)),
            Shortfall::FewOutcomes => format!("{verdict} with so few successes or failures"),
            Shortfall::Skewness => format!("{verdict} for such skewed data"),
            Shortfall::HeavyTails => format!("{verdict} for a population with such extreme values"),
            Shortfall::AssumesNormality => "holds only for a normal population".into(),
            Shortfall::UnknownSigma => "needs a known σ".into(),
            Shortfall::UnsuitedStatistic => format!("is not reliable for a {}", self.statistic),
        }
    }

    /// The claim by the fallback method, or why there is none. Empty if the drawn method keeps its level.
    pub fn format_outcome(&self) -> String {
        let reason = match self.claim {
            Claim::Drawn => return String::new(),
            Claim::Fallback { method, interval, .. } => {
                let confidence = self.format_confidence(&format!("the true {}", self.statistic), interval.into());
                return format!("By the {} method, we are {confidence}", method.descriptor().inline_label);
            }
            Claim::Withheld { cause, .. } => match cause {
                Shortfall::BiasedSampling => "No method corrects for that".into(),
                Shortfall::FewResamples(_) => format!("It takes at least {MIN_CLAIM_REPS} resamples to keep the level"),
                Shortfall::Undefined | Shortfall::ZeroWidth | Shortfall::Unbounded => {
                    "The values vary too little for any method".into()
                }
                Shortfall::Skewness | Shortfall::HeavyTails | Shortfall::UnsuitedStatistic => {
                    "No method keeps its level for such a sample".into()
                }
                _ => "No method keeps its level with so few values".into(),
            },
        };
        format!("{reason}, so we claim no confidence.")
    }
}
