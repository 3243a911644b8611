//! The distributions behind the formulas. They replace the printed tables.

mod area;
mod binomial;
mod curves;
mod density_plot;
mod formula;
mod rule;
mod standardize;
mod student;

use crate::analysis::Catalog;
use crate::settings::{Key, SettingsReader, create_linear_stops, create_log_stops};
use crate::views::{Inherits, OpenResult, ViewSpec, open_topic};
use castnet_figure::Span;
use castnet_figure::number::format_significant;
use castnet_stats::Distribution;

pub const SPEC: ViewSpec = ViewSpec {
    name: "theory",
    title: "Theory",
    question: "Where do the formulas come from?",
    inherits: Inherits::Nothing,
    open,
};

fn open(reader: &mut SettingsReader, catalog: &Catalog) -> OpenResult {
    open_topic(
        reader,
        catalog,
        &[
            ("area", "Areas", area::open),
            ("curves", "Normal curves", curves::open),
            ("standardise", "x to z", standardize::open),
            ("rule", "68-95-99.7", rule::open),
            ("t", "t and z", student::open),
            ("binomial", "Binomial", binomial::open),
            ("formula", "Work a formula", formula::open),
        ],
    )
}

const STANDARD_NORMAL: Distribution = Distribution::Normal { mean: 0.0, sd: 1.0 };

/// The sliders cover the usual examples; other values can be typed.
fn read_normal(reader: &mut SettingsReader, default_mean: f64, default_sd: f64) -> Distribution {
    Distribution::Normal {
        mean: reader.read_number(Key::Mean, "Mean μ", -1e9..=1e9, default_mean, create_linear_stops(-20..=40, 2.0)),
        sd: reader.read_number(
            Key::Sd,
            "Standard deviation σ",
            1e-6..=1e9,
            default_sd,
            create_linear_stops(5..=80, 10.0),
        ),
    }
}

fn read_df(reader: &mut SettingsReader, default: f64) -> f64 {
    reader.read_number(Key::Df, "Degrees of freedom", 1.0..=1e6, default, create_log_stops(1, 200))
}

#[derive(Clone, Copy)]
struct Binomial {
    n: usize,
    p: f64,
}

impl Binomial {
    fn read(reader: &mut SettingsReader, default_n: usize, default_p: f64) -> Binomial {
        Binomial {
            n: reader.read_count(Key::N, "Trials n", 1..=100_000, default_n, 500),
            p: reader.read_number(
                Key::P,
                "Chance of success p",
                0.001..=0.999,
                default_p,
                create_linear_stops(1..=99, 100.0),
            ),
        }
    }

    fn to_distribution(self) -> Distribution {
        Distribution::Binomial { n: self.n as u64, p: self.p }
    }

    fn compute_max_probability(self) -> f64 {
        self.to_distribution().density(((self.n as f64 + 1.0) * self.p).floor())
    }

    /// The likely counts, with a margin for their bars.
    fn compute_domain(self) -> Span {
        let (n, distribution) = (self.n as f64, self.to_distribution());
        let likely = if self.n <= 100 {
            Span::new(0.0, n)
        } else {
            Span::from_center(distribution.mean(), 4.5 * distribution.sd() + 3.0)
        };
        Span::new(likely.low.max(0.0).floor() - 0.6, likely.high.min(n).ceil() + 0.6)
    }
}

/// "μ = 5, σ = 2".
fn format_parameters(normal: Distribution) -> String {
    format!("μ = {}, σ = {}", format_significant(normal.mean(), 8), format_significant(normal.sd(), 8))
}
