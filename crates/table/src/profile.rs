//! The evidence on a column's type, unit and decimal mark, and the questions that it leaves.

use std::collections::BTreeMap;

use serde_json::json;

use crate::{
    Decimal, Error, Kind, Options,
    format::quote_text,
    grid::{Grid, Origin},
    lexicon::is_missing,
    number::{self, Number, is_currency},
    table::Diagnostics,
};

/// What one pass over a column finds.
pub struct ColumnProfile<'a> {
    pub grid: &'a Grid,
    pub rows: &'a [u32],
    pub options: &'a Options,
    pub index: usize,
    pub length: usize,
    /// How many cells are numbers, scores or labelled codes, and other text.
    number_count: usize,
    pub coded_count: usize,
    word_count: usize,
    /// How many numbers make sense with a decimal point only, and with a decimal comma only.
    mark_counts: [usize; 2],
    /// The first row, like "1,200", that makes sense with both and differs, and the largest such number as a decimal.
    pub first_ambiguous: Option<(usize, f64)>,
    largest_integer: f64,
    /// Each unit's count and first row. The empty unit counts the plain numbers other than 0.
    units: BTreeMap<&'a str, (usize, usize)>,
    pub usual_codes: Vec<String>,
}

impl<'a> ColumnProfile<'a> {
    pub fn new(grid: &'a Grid, rows: &'a [u32], index: usize, options: &'a Options) -> Self {
        let mut profile = Self {
            grid,
            rows,
            options,
            index,
            length: 0,
            number_count: 0,
            coded_count: 0,
            word_count: 0,
            mark_counts: [0; 2],
            first_ambiguous: None,
            largest_integer: 0.0,
            units: BTreeMap::new(),
            usual_codes: Vec::new(),
        };
        for (position, row) in
            rows.iter().map(|&row| row as usize).enumerate().filter(|&(_, row)| !grid.cell(row, index).is_empty())
        {
            profile.length = position + 1;
            profile.add_cell(row, grid.cell(row, index));
        }
        profile
    }

    fn add_cell(&mut self, row: usize, cell: &'a str) {
        if self.options.missing.iter().flatten().any(|code| code == cell) {
            return;
        }
        let plain = self.grid.number(row, self.index);
        let Some(Number { point, comma, unit }) = plain.or_else(|| number::parse_coded(cell)) else {
            self.word_count += usize::from(!is_missing(cell));
            if is_missing(cell) && !self.usual_codes.iter().any(|code| code == cell) && self.usual_codes.len() < 100 {
                self.usual_codes.push(cell.to_owned());
            }
            return;
        };
        *if plain.is_some() { &mut self.number_count } else { &mut self.coded_count } += 1;
        match (point, comma) {
            (Some(_), None) => self.mark_counts[0] += 1,
            (None, _) => self.mark_counts[1] += 1,
            (Some(value), _) if point != comma => {
                self.first_ambiguous = Some(
                    self.first_ambiguous
                        .map_or((row, value.abs()), |(first, largest)| (first, largest.max(value.abs()))),
                );
            }
            (Some(value), _) if value.fract() == 0.0 => self.largest_integer = self.largest_integer.max(value.abs()),
            _ => {}
        }
        if !unit.is_empty() || point != Some(0.0) {
            self.units.entry(unit).or_insert((0, row)).0 += 1;
        }
    }

    /// Whether every number is a score out of the same total.
    fn is_scores(&self) -> bool {
        self.units.len() == 1 && self.get_unit().starts_with('/')
    }

    fn is_numeric(&self) -> bool {
        (self.number_count > 0 || self.is_scores()) && self.number_count + self.coded_count >= self.word_count
    }

    /// Whether the column shows that it uses a decimal point, and a decimal comma.
    pub fn get_marks(&self) -> (bool, bool) {
        self.mark_counts.map(|count| self.is_numeric() && count > 0).into()
    }

    pub fn get_unit(&self) -> &'a str {
        self.units
            .iter()
            .filter(|(unit, _)| !unit.is_empty())
            .max_by_key(|(_, (count, _))| count)
            .map_or("", |(unit, _)| unit)
    }

    pub fn choose_kind(&self, name: &str, diagnostics: &mut Diagnostics) -> Kind {
        let unit = self.get_unit();
        // Accountants write the currency on the first row only. "8/10" may be a date, but "8 / 10" is not.
        let other = self.units.iter().find(|(other, _)| **other != unit && !(other.is_empty() && is_currency(unit)));
        let is_date_like = self.is_scores() && !unit.starts_with("/ ");
        if self.is_numeric() && (other.is_some() || is_date_like) {
            let row = self.units[unit].1;
            let [first, second] =
                [row, other.map_or(row, |(_, (_, row))| *row)].map(|row| quote_text(self.grid.cell(row, self.index)));
            let (problem, numbers) = match other {
                None => (format!("{first} could be a score, a fraction or a date"), "Scores".into()),
                Some((&"", _)) if self.units.len() == 2 => {
                    (format!("{first} has a unit, but {second} has none"), format!("All are in {unit}"))
                }
                Some(_) => (
                    format!("{first} and {second} differ in their units"),
                    format!("Numbers in {unit}; other units are missing"),
                ),
            };
            let with_kind = |kind: Kind| {
                let types = self.options.types.iter().map(|(name, kind)| (name.as_str(), *kind)).chain([(name, kind)]);
                json!(types.map(|(name, kind)| (name, kind.name())).collect::<BTreeMap<_, _>>())
            };
            let question = Error::new(format!(
                "In row {} of {}, {problem}. How should the column be read?",
                self.grid.line(row),
                quote_text(name)
            ));
            diagnostics.ask(
                question.or(&numbers, "types", with_kind(Kind::Number)).or("As text", "types", with_kind(Kind::Text)),
                &[row],
            );
        }
        if self.is_numeric() { Kind::Number } else { Kind::Text }
    }

    /// The column's own evidence comes first, then that of the whole table. Without any, it asks.
    pub fn choose_decimal(&self, name: &str, table_marks: (bool, bool), diagnostics: &mut Diagnostics) -> Decimal {
        let [point_count, comma_count] = self.mark_counts;
        let Some((row, largest)) = self.first_ambiguous else {
            let is_comma = comma_count > point_count || (comma_count == point_count && table_marks == (false, true));
            return if is_comma { Decimal::Comma } else { Decimal::Point };
        };
        let (cell, unit) = (self.grid.cell(row, self.index), self.get_unit());
        // Three decimals are common, so "3.141" is ambiguous only where something hints at thousands.
        let hints_at_thousands = self.grid.origin == Origin::Delimited(b';')
            || unit == "€"
            || self.largest_integer >= (3.0 * largest).min(100.0);
        match (self.get_marks(), table_marks) {
            ((true, false), _) | ((false, false), (true, false)) => return Decimal::Point,
            ((false, true), _) | ((false, false), (false, true)) => return Decimal::Comma,
            ((false, false), (false, false)) if cell.contains('.') && !hints_at_thousands => return Decimal::Point,
            ((false, false), _) if matches!(unit, "$" | "£" | "US$" | "¥" | "₹") => return Decimal::Point,
            _ => {}
        }
        let (mark, line) = (if cell.contains(',') { "comma" } else { "point" }, self.grid.line(row));
        let cause = format!(
            "Is the {mark} in {} (row {line} of {}) a decimal mark or a thousands separator?",
            quote_text(cell),
            quote_text(name)
        );
        let question = [(Decimal::Point, "."), (Decimal::Comma, ",")].into_iter().fold(
            Error::new(cause),
            |question, (decimal, mark)| {
                let value = self
                    .grid
                    .number(row, self.index)
                    .and_then(|number| number.get_value_for(decimal))
                    .unwrap_or_default();
                let role = if cell.contains(mark) { "Decimal mark" } else { "Thousands" };
                question.or(&format!("{role}: it means {value}"), "decimal", mark)
            },
        );
        diagnostics.ask(question, &[row]);
        Decimal::Point
    }
}
