//! The design tokens of the figure and the page. `www/css/theme.css` is generated from them.

use crate::Paint;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Light,
    Dark,
}

/// Declares each role with its CSS variable, its light color and its dark color.
macro_rules! declare_colors {
    ($($(#[$doc:meta])* $role:ident $name:literal $light:literal $dark:literal,)*) => {
        /// What a color stands for. A concept has the same color in figures and in text.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum ColorRole { $($(#[$doc])* $role,)* }

        const COLORS: &[(ColorRole, &str, [u32; 2])] = &[$((ColorRole::$role, $name, [$light, $dark]),)*];
    };
}

declare_colors! {
    /// The population and its parameters.
    Truth "truth" 0x04775c 0x45d0a6,
    Sample "sample" 0xa85400 0xf5ad4e,
    Resample "resample" 0x8a3aa8 0xd9a2f2,
    Interval "interval" 0x0b5fbd 0x74b6ff,
    Miss "miss" 0xc8103c 0xff7a90,
    /// Objects that are physically red.
    Red "red" 0xd32f23 0xf2594b,
    Text "text" 0x1c2430 0xeef1f5,
    Muted "muted" 0x566070 0xa9b3c1,
    /// Secondary marks: tails, failures and axes.
    Faint "faint" 0x8d939d 0x6a7483,
    Background "background" 0xfffefb 0x12171f,
    /// The background of the page's controls and dialogs.
    Surface "surface" 0xf5f2ea 0x1b222d,
    Divider "divider" 0xdcd8cc 0x323c4b,
    Border "border" 0x808794 0x7b8696,
    Accent "accent" 0x0b5fbd 0x74b6ff,
    Error "error" 0xb8123a 0xff8598,
}

pub const FONT_FAMILY: &str = "'Segoe UI', Roboto, 'Helvetica Neue', Arial, sans-serif";

/// The page's CSS variables, other than its colors.
const PAGE_TOKENS: &[(&str, &str)] = &[
    ("font-family", FONT_FAMILY),
    ("font-size", "max(87.5%, min(1.12vw, 2vh))"),
    ("phone-font-size", "100%"),
    ("embed-font-size", "max(87.5%, 0.32rem + min(1.15vw, 2.05vh))"),
    // The minimum size of a control.
    ("mouse-target", "max(2.1rem, 32px)"),
    ("embed-target", "max(1.85rem, 28px)"),
    ("touch-target", "44px"),
];

/// Font sizes of figures.
pub mod font_size {
    /// The limits of the base size, in pixels.
    pub const MIN_BASE: f64 = 12.5;
    pub const MAX_BASE: f64 = 48.0;
    /// Ticks and annotations, in ems, but at least `MIN_SMALL` pixels.
    pub const SMALL: f64 = 0.85;
    pub const MIN_SMALL: f64 = 11.5;
    /// Emphasized text, in ems.
    pub const MEDIUM: f64 = 1.1;
    pub const LARGE: f64 = 1.2;
    pub const VALUE: f64 = 1.25;
    pub const FORMULA: f64 = 1.45;
    pub const DISPLAY: f64 = 1.8;
    /// Text on a dot is omitted below this many pixels.
    pub const MIN_LEGIBLE: f64 = 9.0;
}

/// Distances in figures, in ems.
pub mod spacing {
    pub const MARGIN_X: f64 = 1.2;
    pub const NARROW_MARGIN_X: f64 = 0.7;
    pub const MARGIN_TOP: f64 = 0.5;
    pub const MARGIN_BOTTOM: f64 = 0.3;
    pub const ROW_GAP: f64 = 0.6;
    pub const COLUMN_GAP: f64 = 2.0;
    pub const LABEL_GAP: f64 = 0.35;
    pub const HEADING_HEIGHT: f64 = 1.45;
    pub const AXIS_HEIGHT: f64 = 1.55;
    pub const TITLED_AXIS_HEIGHT: f64 = 2.7;
    /// From the x-axis to the middle of its tick labels.
    pub const TICK_LABEL_OFFSET: f64 = 0.95;
    pub const Y_TICK_GAP: f64 = 2.6;
    pub const DASH_LENGTH: f64 = 0.35;
}

impl ColorRole {
    pub fn to_rgb(self, theme: Theme) -> (u8, u8, u8) {
        let [_, red, green, blue] = COLORS[self as usize].2[theme as usize].to_be_bytes();
        (red, green, blue)
    }

    pub fn with_opacity(self, opacity: f64) -> Paint {
        Paint { role: self, opacity }
    }
}

/// The colors of both themes and the page's other tokens, as CSS variables.
pub fn format_css() -> String {
    let format_colors = |theme: Theme| -> String {
        COLORS.iter().map(|(_, name, colors)| format!("  --{name}: #{:06x};\n", colors[theme as usize])).collect()
    };
    let tokens: String = PAGE_TOKENS.iter().map(|(name, value)| format!("  --{name}: {value};\n")).collect();
    format!(
        ":root {{\n  color-scheme: light;\n{tokens}{}}}\n\
         :root[data-theme=\"dark\"] {{\n  color-scheme: dark;\n{}}}\n",
        format_colors(Theme::Light),
        format_colors(Theme::Dark),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn compute_contrast(role: ColorRole, theme: Theme) -> f64 {
        let compute_luminance = |role: ColorRole| {
            let to_linear = |channel: u8| ((f64::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4);
            let (red, green, blue) = role.to_rgb(theme);
            0.2126 * to_linear(red) + 0.7152 * to_linear(green) + 0.0722 * to_linear(blue) + 0.05
        };
        let ratio = compute_luminance(role) / compute_luminance(ColorRole::Background);
        ratio.max(1.0 / ratio)
    }

    #[test]
    fn colors_meet_wcag_aa() {
        use ColorRole::*;
        for theme in [Theme::Light, Theme::Dark] {
            for role in [Truth, Sample, Resample, Interval, Miss, Red, Text, Muted, Accent, Error] {
                assert!(compute_contrast(role, theme) >= 4.5, "{role:?} as text, {theme:?}");
            }
            for role in [Faint, Border] {
                assert!(compute_contrast(role, theme) >= 3.0, "{role:?} as a mark, {theme:?}");
            }
        }
    }
}
