//! From bounds to an area, or from an area to its bounds.

mod draw;
mod report;

use super::{Binomial, STANDARD_NORMAL, read_df, read_normal};
use crate::analysis::{AxisDomain, Catalog};
use crate::settings::{Key, Route, SettingsReader, create_linear_stops};
use crate::simulation::{JobScheduler, Playhead};
use crate::views::{Compute, OpenResult};
use castnet_figure::Span;
use castnet_stats::Distribution;

#[derive(Clone, Copy)]
enum Family {
    Normal(Distribution),
    T(f64),
    ChiSquare(f64),
    Binomial(Binomial),
}

#[derive(Clone, Copy, PartialEq)]
enum Tail {
    Middle,
    Left,
    Right,
}

struct AreaView {
    family: Family,
    /// Infinite on the side of a tail.
    bounds: [f64; 2],
    /// The settings that hold `bounds`. A lower bound can be typed above the upper one.
    keys: [Key; 2],
    /// To the left, between the bounds, and to the right.
    areas: [f64; 3],
}

struct Model {
    domain: Span,
    max_density: f64,
}

impl Family {
    fn read(reader: &mut SettingsReader) -> Family {
        type ReadFamily = fn(&mut SettingsReader) -> Family;
        let families: [(_, _, ReadFamily); 4] = [
            ("normal", "Normal", |reader| Family::Normal(read_normal(reader, 0.0, 1.0))),
            ("t", "t", |reader| Family::T(read_df(reader, 10.0))),
            ("chi-square", "Chi-square", |reader| Family::ChiSquare(read_df(reader, 10.0))),
            ("binomial", "Binomial", |reader| Family::Binomial(Binomial::read(reader, 20, 0.5))),
        ];
        reader.read_enum(Key::Family, "Distribution", &families)(reader)
    }

    fn to_distribution(self) -> Distribution {
        match self {
            Family::Normal(normal) => normal,
            Family::T(df) => Distribution::T { df },
            Family::ChiSquare(df) => Distribution::ChiSquare { df },
            Family::Binomial(binomial) => binomial.to_distribution(),
        }
    }

    fn is_discrete(self) -> bool {
        matches!(self, Family::Binomial(_))
    }

    /// The value whose opposite tail has the same area as that of `x`.
    fn mirror(self, x: f64) -> f64 {
        let distribution = self.to_distribution();
        match self {
            Family::ChiSquare(_) => distribution.quantile((1.0 - distribution.cdf(x)).clamp(1e-12, 1.0 - 1e-12)),
            _ => 2.0 * distribution.quantile(0.5) - x,
        }
    }

    /// A discrete distribution's middle area includes both bounds.
    fn compute_areas(self, [lower, upper]: [f64; 2]) -> [f64; 3] {
        let distribution = self.to_distribution();
        let left = distribution.cdf(if self.is_discrete() { lower.ceil() - 1.0 } else { lower });
        let right = 1.0 - distribution.cdf(upper);
        [left, (1.0 - left - right).max(0.0), right]
    }
}

pub fn open(reader: &mut SettingsReader, _: &Catalog) -> OpenResult {
    reader.featured = &[Key::Topic, Key::Family, Key::Df, Key::N, Key::P, Key::Tail, Key::Area, Key::From, Key::To];
    let family = Family::read(reader);
    let tails = [
        ("middle", "In the middle", Tail::Middle),
        ("left", "To the left", Tail::Left),
        ("right", "To the right", Tail::Right),
    ];
    let tail = reader.read_enum(Key::Tail, "Shade", &tails);
    reader.last_control().on_change = Some(move_single_bound);
    let has_equal_tails = tail == Tail::Middle && !family.is_discrete() && read_equal_tails(reader);
    let area = read_area(reader);
    let mut read_bound = |key, label, mirror: Key| {
        let bound = reader.read_optional_number(key, label, -1e12..=1e12);
        reader.last_control().mirror = has_equal_tails.then_some(mirror);
        bound
    };
    let given_from =
        if tail == Tail::Left { Some(f64::NEG_INFINITY) } else { read_bound(Key::From, "Lower bound", Key::To) };
    let given_to =
        if tail == Tail::Right { Some(f64::INFINITY) } else { read_bound(Key::To, "Upper bound", Key::From) };
    let (distribution, tail_area) =
        (family.to_distribution(), (1.0 - area) / if tail == Tail::Middle { 2.0 } else { 1.0 });
    let [from, to] = match (given_from, given_to) {
        (Some(x), None) if has_equal_tails => [x, family.mirror(x)],
        (None, Some(x)) if has_equal_tails => [family.mirror(x), x],
        _ => [
            given_from.unwrap_or_else(|| distribution.quantile(tail_area)),
            given_to.unwrap_or_else(|| distribution.quantile(1.0 - tail_area)),
        ],
    };
    let (bounds, keys) =
        if from <= to { ([from, to], [Key::From, Key::To]) } else { ([to, from], [Key::To, Key::From]) };
    let areas = family.compute_areas(bounds);
    for (key, value, given) in [(Key::From, from, given_from), (Key::To, to, given_to)] {
        match given {
            None => reader.show_derived_value(key, value),
            Some(bound) if bound.is_finite() => reader.show_derived_value(Key::Area, 100.0 * areas[1]),
            Some(_) => {}
        }
    }
    Ok(Box::new(AreaView { family, bounds, keys, areas }))
}

/// As a fraction. A confidence level in the link is its default.
fn read_area(reader: &mut SettingsReader) -> f64 {
    let default = reader.read_float(Key::Level, SettingsReader::LEVEL_RANGE).unwrap_or(95.0);
    let stops =
        [vec![0.1, 0.5, 1.0, 2.5], create_linear_stops(3..=97, 1.0), vec![97.5, 98.0, 99.0, 99.5, 99.9]].concat();
    reader.read_number(Key::Area, "Area (%)", 1e-6..=99.999999, default, stops) / 100.0
}

/// Two given bounds override the toggle, and turning it on again mirrors the lower one.
fn read_equal_tails(reader: &mut SettingsReader) -> bool {
    let has_both_bounds = reader.route.has(Key::From) && reader.route.has(Key::To);
    let is_equal = reader.read_toggle(Key::Equal, "Keep the two tails equal", true) && !has_both_bounds;
    let control = reader.last_control();
    control.value = u8::from(is_equal).to_string();
    control.resets.extend(has_both_bounds.then_some(Key::To));
    is_equal
}

/// A single tail takes the only bound that is given, whichever key holds it.
fn move_single_bound(route: Route) -> Route {
    let (used_key, unused_key) = match route.get(Key::Tail) {
        Some("left") => (Key::To, Key::From),
        Some("right") => (Key::From, Key::To),
        _ => return route,
    };
    match (route.get(used_key), route.get(unused_key).map(String::from)) {
        (None, Some(bound)) => route.with(used_key, &bound).with(unused_key, ""),
        _ => route,
    }
}

impl Compute for AreaView {
    type Model = Model;

    fn compute(&self, _: &mut JobScheduler, _: Playhead) -> Model {
        let distribution = self.family.to_distribution();
        let (mean, sd) = (distribution.mean(), distribution.sd());
        let (domain, max_density) = match self.family {
            Family::Normal(_) => (Span::from_center(mean, 4.2 * sd), distribution.density(mean)),
            Family::T(_) => (Span::from_center(0.0, 5.0), STANDARD_NORMAL.density(0.0)),
            Family::ChiSquare(df) => {
                (Span::new((mean - 4.2 * sd).max(0.0), mean + 5.5 * sd), distribution.density((df - 2.0).max(0.15)))
            }
            Family::Binomial(binomial) => (binomial.compute_domain(), binomial.compute_max_probability()),
        };
        Model { domain, max_density }
    }

    fn get_domain(&self, model: &Model) -> Option<AxisDomain> {
        (!self.family.is_discrete()).then_some(AxisDomain::new(model.domain))
    }
}
