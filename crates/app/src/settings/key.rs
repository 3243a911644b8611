//! Every setting, declared once. `docs/links.md` explains each.

use serde::Serialize;

use Key::*;

/// What a setting belongs to, which decides the links that it is copied to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scope {
    /// The data and the statistic. Copied to other views, and to a class's invitation.
    Source,
    /// The samples and their intervals. Copied to a class's invitation.
    Sampling,
    View,
    /// Copied to every view and lesson step, whether or not that reads it.
    Page,
    Lesson,
    /// A reference to the user's data, which the page resolves before it opens the link.
    Storage,
}

pub struct SettingSpec {
    pub name: &'static str,
    pub scope: Scope,
    /// A change of any of these restores this setting's default.
    pub reset_by: &'static [Key],
    /// Whether a change alters what the axes measure.
    pub rescales: bool,
    /// Whether a view that does not read it ignores it without an alert.
    pub is_ignorable: bool,
    /// If a link's settings conflict, they are dropped in this order.
    pub drop_order: Option<u8>,
}

macro_rules! declare_settings {
    ($($key:ident $name:literal $scope:ident { $($field:ident: $value:expr),* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
        pub enum Key { $(#[serde(rename = $name)] $key,)* }

        impl Key {
            /// In the order in which settings are copied to another link.
            pub const ALL: &[Key] = &[$($key,)*];
        }

        const SPECS: &[SettingSpec] =
            &[$(SettingSpec { name: $name, scope: Scope::$scope, $($field: $value,)* ..DEFAULT },)*];
    };
}

const DEFAULT: SettingSpec =
    SettingSpec { name: "", scope: Scope::View, reset_by: &[], rescales: false, is_ignorable: false, drop_order: None };

/// Either key names the data source, in any view.
const SOURCE: &[Key] = &[Data, Population];

declare_settings! {
    Data "data" Source { rescales: true, drop_order: Some(6) }
    Population "population" Source { rescales: true, drop_order: Some(7) }
    Stat "stat" Source { rescales: true, drop_order: Some(5) }
    Prob "prob" Source {}
    Swap "swap" Source { reset_by: SOURCE, rescales: true }
    Failures "failures" Source { reset_by: SOURCE, rescales: true }
    Reversed "reversed" Source { reset_by: SOURCE }
    P "p" Source { reset_by: SOURCE }
    P2 "p2" Source { reset_by: SOURCE }
    Rho "rho" Source { reset_by: SOURCE }
    Shape "shape" Source { reset_by: SOURCE }

    Biased "biased" Sampling { rescales: true }
    N "n" Sampling { drop_order: Some(3) }
    Seed "seed" Sampling { is_ignorable: true }
    Method "method" Sampling { drop_order: Some(4) }
    Level "level" Sampling { is_ignorable: true }
    Reps "reps" Sampling { is_ignorable: true, drop_order: Some(1) }
    Seats "seats" Sampling {}

    Topic "topic" View { rescales: true }
    Scheme "scheme" View { reset_by: SOURCE, rescales: true }
    Sample "sample" View { reset_by: SOURCE }
    Samples "samples" View { is_ignorable: true, drop_order: Some(2) }
    Sigma "sigma" View { reset_by: SOURCE }
    Reveal "reveal" View {}
    Stack "stack" View {}
    Exact "exact" View {}
    Upto "upto" View { rescales: true }
    Hand "hand" View { reset_by: SOURCE }
    Zero "zero" View {}
    Margin "margin" View { reset_by: SOURCE }
    Against "against" View { rescales: true }
    Seat "seat" View {}
    Join "join" View {}
    Family "family" View { rescales: true }
    Mean "mean" View {}
    Sd "sd" View {}
    Df "df" View {}
    Tail "tail" View { rescales: true }
    Area "area" View {}
    From "from" View { reset_by: &[Area] }
    To "to" View { reset_by: &[Area] }
    Equal "equal" View {}
    X "x" View {}
    Successes "successes" View {}
    Shown "shown" View { reset_by: &[Topic] }
    Pick "pick" View { reset_by: &[Data, Population, Topic] }
    Play "play" View {}
    Controls "controls" View {}

    Embed "embed" Page {}
    Theme "theme" Page {}
    Speed "speed" Page {}

    Step "step" Lesson {}
    Answer "answer" Lesson {}
    Guess "guess" Lesson {}
    After "after" Lesson {}

    PackedData "own" Storage {}
    DatasetId "dataset" Storage {}
}

impl Key {
    pub fn from_name(name: &str) -> Option<Key> {
        Key::list_where(|spec| spec.name == name).next()
    }

    pub fn spec(self) -> &'static SettingSpec {
        &SPECS[self as usize]
    }

    pub fn name(self) -> &'static str {
        self.spec().name
    }

    pub fn names_source(self) -> bool {
        SOURCE.contains(&self)
    }

    pub fn list_where(predicate: impl Fn(&SettingSpec) -> bool) -> impl Iterator<Item = Key> {
        Key::ALL.iter().copied().filter(move |key| predicate(key.spec()))
    }

    pub fn list_in(scope: Scope) -> impl Iterator<Item = Key> {
        Key::list_where(move |spec| spec.scope == scope)
    }
}
