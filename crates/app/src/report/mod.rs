//! Results as text: sentences, typed variables and tables. With each view's `report.rs`, this holds all the grammar.

mod alert;
mod claim;
mod grammar;
mod number_format;
mod remark;
mod terms;
mod text;
mod variable;

pub use alert::{Alert, Expected};
pub use claim::{Bounds, Claim, ClaimText, MIN_CLAIM_REPS, Shortfall};
pub use grammar::{capitalize, format_counted, format_quantity, format_title, join_list};
pub use number_format::{NumberFormat, format_area, format_level, format_proportion_error, format_rate};
pub use remark::Remark;
pub use terms::{Category, DataLabels, Terms};
pub use text::{TextSpan, TextStyle, apply_style, parse_spans, quote, strip_markup, truncate};
pub use variable::{Value, Variable};

use castnet_figure::number::format_count;
use castnet_stats::Replicates;
use std::rc::Rc;

/// Its strings can hold the markup of [`apply_style`].
#[derive(Default)]
pub struct ViewReport {
    /// The result, as a sentence about the population.
    pub sentence: String,
    /// How the result was computed.
    pub detail: String,
    /// The current phase of a slow draw. The page shows it in place of `sentence` and `detail`.
    pub narration: Option<String>,
    pub warnings: Vec<String>,
    pub notes: Vec<String>,
    /// The figure's text alternative.
    pub description: String,
    /// What `sentence` claims, if it is about one interval.
    pub claim: Option<Claim>,
    /// The remarks that `warnings` and `notes` include.
    pub remarks: Vec<Remark>,
    pub variables: Vec<Variable>,
    /// The figure's data. The first row is the header.
    pub table: Vec<Vec<String>>,
    pub records: Option<Records>,
    /// A link to show as a QR code.
    pub invitation: Option<String>,
}

/// Every simulated value, in row-major order.
pub struct Records {
    /// The first column is the row number, which `values` omits.
    pub columns: Vec<String>,
    pub values: Rc<Vec<f64>>,
    pub row_count: usize,
}

impl Records {
    pub fn get_column(&self, index: usize) -> Vec<f64> {
        let row_length = self.columns.len() - 1;
        let get_cell = |row| index.checked_sub(1).map_or((row + 1) as f64, |i| self.values[row * row_length + i]);
        (0..self.row_count).map(get_cell).collect()
    }
}

impl ViewReport {
    pub fn new(sentence: impl Into<String>, description: impl Into<String>) -> ViewReport {
        ViewReport { sentence: sentence.into(), description: description.into(), ..ViewReport::default() }
    }

    /// `sentence` and `detail` as plain text.
    pub fn format_status(&self) -> String {
        strip_markup(&format!("{} {}", self.sentence, self.detail)).trim().into()
    }

    pub fn format_alt_text(&self) -> String {
        format!("{} {}", strip_markup(&self.description), self.format_status()).trim().into()
    }

    pub fn find_variable(&self, name: &str) -> Option<&Variable> {
        self.variables.iter().find(|variable| variable.name == name)
    }

    /// The detail is announced by screen readers and shown in embeds, unlike the notes.
    pub fn prepend_detail(&mut self, text: &str) {
        self.detail = format!("{text} {}", self.detail);
    }

    /// States which dot is selected, for users who cannot see its highlight.
    pub fn describe_selection(&mut self, noun: &str, number: usize, symbol: &str, value: &str) {
        self.prepend_detail(&format!("{noun} {}: {symbol} = {value}.", format_count(number)));
    }

    pub fn add_remarks(&mut self, terms: Terms, remarks: impl IntoIterator<Item = Remark>) {
        for remark in remarks {
            let list = if remark == Remark::BiasedSampling { &mut self.warnings } else { &mut self.notes };
            list.push(remark.format(terms));
            self.remarks.push(remark);
        }
    }

    pub fn add_row(&mut self, cells: &[&str]) {
        self.table.push(cells.iter().map(|&cell| cell.into()).collect());
    }

    pub fn add_percentile_rows(&mut self, replicates: &Replicates, format: &NumberFormat) {
        if self.table.is_empty() {
            self.add_row(&["Simulated distribution", "From", "To"]);
        }
        for middle in [0.5, 0.8, 0.95, 1.0].into_iter().filter(|_| !replicates.sorted().is_empty()) {
            let [from, to] = [1.0 - middle, 1.0 + middle].map(|twice| format.format(replicates.quantile(twice / 2.0)));
            self.add_row(&[&format!("Middle {} of the distribution", format_level(middle)), &from, &to]);
        }
    }
}
