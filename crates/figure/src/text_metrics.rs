//! Estimated text widths, so that layout is the same in every browser, in SVG and in tests.

/// The width of `text` in ems, at normal weight.
pub fn measure_text(text: &str) -> f64 {
    text.chars().map(get_advance_width).sum()
}

/// In ems, for the common sans-serif fonts.
fn get_advance_width(character: char) -> f64 {
    match character {
        '\u{300}'..='\u{36f}' => 0.0,
        'i' | 'j' | 'l' | '\'' | '’' => 0.23,
        ' ' | '\u{a0}' | '.' | ',' | ':' | ';' | 'f' | 't' | '/' | 'I' | '·' => 0.28,
        'r' | '(' | ')' | '-' | '“' | '”' | '²' => 0.34,
        '*' | '₁' | '₂' => 0.4,
        'c' | 'k' | 's' | 'v' | 'x' | 'y' | 'z' => 0.5,
        'm' | 'M' | '%' => 0.86,
        'W' | '…' | '→' | '←' | '\u{2e80}'.. => 1.0,
        'w' | 'A'..='Z' | '∞' => 0.71,
        'a'..='z' | '0'..='9' | '$' => 0.556,
        _ => 0.6,
    }
}
