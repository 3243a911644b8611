//! The forms for counts, and the data set that each stands for.

use castnet_data::Dataset;
use castnet_stats::DataShape;
use serde::{Deserialize, Serialize};

use super::{
    borrow_names,
    form::{Form, list_stats},
};
use crate::{
    Error, MAX_ROWS, Result,
    format::{quote_text, truncate_text},
    lexicon::{is_no, is_yes},
    number,
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Layout {
    /// Each group's successes and n.
    Successes,
    /// Groups against outcomes.
    Crosstab,
    /// Values, each with its frequency.
    Frequencies,
}

/// A form as it is shown. The first row holds the headings, and the first column the labels.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Counts {
    pub layout: Layout,
    pub cells: Vec<Vec<String>>,
    /// The cells before the user's edits.
    #[serde(default)]
    pub unedited: Vec<Vec<String>>,
}

pub fn transpose(cells: &[Vec<String>]) -> Vec<Vec<String>> {
    (0..cells[0].len()).map(|column| cells.iter().map(|row| row[column].clone()).collect()).collect()
}

pub fn are_answers(names: &[String]) -> bool {
    names.len() > 1 && names.iter().all(|name| is_yes(name) || is_no(name))
}

impl Counts {
    pub fn new(layout: Layout, cells: Vec<Vec<String>>) -> Self {
        Self { layout, unedited: cells.clone(), cells }
    }

    pub fn create_blank(layout: Layout) -> Self {
        let rows: &[&str] = match layout {
            Layout::Successes => &["Group|Successes|n", "Group 1||", "Group 2||"],
            Layout::Crosstab => &["|Yes|No", "Group 1||", "Group 2||"],
            Layout::Frequencies => &["Value|Frequency", "|", "|", "|"],
        };
        Self::new(layout, rows.iter().map(|row| row.split('|').map(String::from).collect()).collect())
    }

    /// This form and, for two columns of counts, their other reading: two outcomes, or successes and n.
    pub(super) fn list_readings(&self) -> Vec<Self> {
        let mut cells = self.cells.clone();
        let is_larger = |row: &Vec<String>| row[1].parse::<u32>().ok() >= row[2].parse().ok();
        let other = match self.layout {
            Layout::Successes => Layout::Crosstab,
            Layout::Crosstab if cells[0].len() == 3 => Layout::Successes,
            _ => return vec![self.clone()],
        };
        if other == Layout::Successes && cells[1..].iter().all(is_larger) {
            cells.iter_mut().for_each(|row| row.swap(1, 2));
        }
        vec![self.clone(), Self::new(other, cells)]
    }

    /// Keeps each edit, and each added row, unless the table has since changed that cell too.
    pub(super) fn apply_edits(mut self, edited: Option<&Counts>) -> Self {
        let Some(Counts { cells, unedited, .. }) = edited else { return self };
        if unedited.is_empty() || *unedited == self.unedited {
            return Self { cells: cells.clone(), ..self };
        }
        for ((row, edited_row), unedited_row) in self.cells.iter_mut().zip(cells).zip(unedited) {
            for ((cell, edited_cell), unedited_cell) in row.iter_mut().zip(edited_row).zip(unedited_row) {
                if cell == unedited_cell {
                    cell.clone_from(edited_cell);
                }
            }
        }
        let width = self.cells[0].len();
        self.cells.extend(cells.iter().skip(unedited.len()).filter(|row| row.len() == width).cloned());
        self
    }

    pub(super) fn create_dataset(&self, form: &mut Form) -> Result<Dataset> {
        // A row, or a column of outcomes, with no count at all is unused.
        let drop_unused_rows = |cells: &[Vec<String>]| {
            let used_rows = cells[1..].iter().filter(|row| row[1..].iter().any(|cell| !cell.is_empty()));
            cells[..1].iter().chain(used_rows).cloned().collect::<Vec<_>>()
        };
        let mut cells = drop_unused_rows(&self.cells);
        if self.layout == Layout::Crosstab && cells.len() > 1 {
            cells = transpose(&drop_unused_rows(&transpose(&cells)));
        }
        if cells.len() < 2 {
            return Err(Error::new("Enter the counts."));
        } else if self.layout == Layout::Frequencies
            && 2 * cells.iter().filter(|row| number::is_number(&row[0])).count() >= cells.len()
        {
            return expand_frequencies(&cells, form);
        }
        let variable = if self.layout == Layout::Frequencies { cells[0][0].clone() } else { String::new() };
        let has_answers_down = are_answers(&transpose(&cells)[0][1..]) && !are_answers(&cells[0][1..]);
        let axes = [("rows", "The rows"), ("columns", "The columns")];
        if self.layout == Layout::Frequencies
            || (self.layout == Layout::Crosstab
                && cells.len() > 2
                && form.ask("across", "The groups are", &axes, usize::from(has_answers_down)) == 1)
        {
            cells = transpose(&cells);
        }
        self.expand_successes(&cells, variable, form)
    }

    /// The 0s and 1s of one or two groups, where `cells` has a row for each group.
    fn expand_successes(&self, cells: &[Vec<String>], variable: String, form: &mut Form) -> Result<Dataset> {
        let groups: Vec<&str> = cells[1..].iter().map(|row| row[0].as_str()).collect();
        let chosen = if groups.len() > 1 { form.ask_groups(&groups).to_vec() } else { vec![0] };
        let shape = if groups.len() > 1 { DataShape::GroupSuccesses } else { DataShape::Successes };
        form.ask_stat(&list_stats(shape), None);
        let success =
            if self.layout == Layout::Successes { 0 } else { form.ask_success(&borrow_names(&cells[0][1..])) };
        let expand_group = |&group: &usize| {
            let row = &cells[group + 1];
            let counts = (1..row.len())
                .map(|column| parse_count(&row[column], [&row[0], &cells[0][column]]))
                .collect::<Result<Vec<_>>>()?;
            match if self.layout == Layout::Successes { counts[1] } else { counts.iter().sum() } {
                total if total > MAX_ROWS => Err(Error::too_many_rows()),
                total if total < counts[success] => {
                    Err(Error::new(format!("There cannot be {} successes in a sample of {total}.", counts[success])))
                }
                total => Ok((0..total).map(|i| f64::from(i < counts[success])).collect()),
            }
        };
        let data = Dataset {
            shape,
            x: expand_group(&chosen[0])?,
            variable,
            success: truncate_text(&cells[0][success + 1], 100),
            ..Dataset::default()
        };
        let [first, second] = chosen[..] else { return Ok(data) };
        let names = [first, second].map(|group| truncate_text(groups[group], 100));
        Ok(Dataset { y: expand_group(&second)?, names, ..data })
    }
}

fn parse_count(cell: &str, [row_label, column_label]: [&str; 2]) -> Result<usize> {
    let number = number::parse(cell).filter(|number| number.unit.is_empty() && !cell.contains('.'));
    let count = number.and_then(|number| number.point).filter(|count| *count >= 0.0 && count.fract() == 0.0);
    let rule = if cell.ends_with('%') {
        "A percentage does not tell the sample size"
    } else {
        "It must be a whole number from 0 up"
    };
    let cause = || format!("Enter the count for {}, {}. {rule}.", quote_text(row_label), quote_text(column_label));
    count.map(|count| count.min(1e8) as usize).ok_or_else(|| Error::new(cause()))
}

fn expand_frequencies(cells: &[Vec<String>], form: &mut Form) -> Result<Dataset> {
    form.ask_stat(&list_stats(DataShape::Numbers), None);
    let mut data = Dataset { variable: truncate_text(&cells[0][0], 100), ..Dataset::default() };
    for row in &cells[1..] {
        // "1,200" has two readings.
        let number = number::parse(&row[0])
            .filter(|number| !row[0].contains(',') || number.point.is_none() || number.comma.is_none());
        let value = number.and_then(|number| number.point.or(number.comma));
        let value =
            value.ok_or_else(|| Error::new(format!("The value {} is not one plain number.", quote_text(&row[0]))))?;
        match data.x.len() + parse_count(&row[1], [&row[0], &cells[0][1]])? {
            total if total > MAX_ROWS => return Err(Error::too_many_rows()),
            total => data.x.resize(total, value),
        }
    }
    Ok(data)
}
