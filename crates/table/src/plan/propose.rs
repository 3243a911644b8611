//! Ranks the columns for each role in an analysis.

use super::design::Design;
use crate::{
    Kind, Table,
    lexicon::{ID_NAMES, contains_word, is_no, is_one_of, is_yes, split_words},
};

/// The last word of a name such as "studentID", "Roll No" or "zip_code".
const ID_SUFFIXES: &str = "id|sid|uid|pid|uuid|ssn|pin|key|zip|zipcode|postcode|phone|unnamed|timestamp|epoch|roll|serial|\
    studentid|userid|rollno|regno";
const ID_PREFIXES: &str = "zip|post|postal|area|roll|serial|phone|reg|registration|account|admission|seat|id|s|sr|sl";
const TIMES: &str = "year|date|day|month|week";
const GROUP_NAMES: &str = "group|gruppe|groupe|grupo|treatment|condition|arm|sex|gender";

/// What a column seems to be, in the order of preference as a response.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Measurement,
    Answer,
    Category,
    Group,
    Time,
    Constant,
    Label,
    Id,
}

pub struct Roles<'a> {
    pub table: &'a Table,
    roles: Vec<Option<Role>>,
}

impl<'a> Roles<'a> {
    pub fn new(table: &'a Table) -> Self {
        Self { table, roles: (0..table.columns.len()).map(|column| infer_role(table, column)).collect() }
    }

    fn rank_columns(&self, order: &[Role]) -> Vec<usize> {
        order
            .iter()
            .flat_map(|&role| (0..self.roles.len()).filter(move |&column| self.roles[column] == Some(role)))
            .collect()
    }

    pub fn rank_responses(&self) -> Vec<usize> {
        use Role::*;
        // Of several answers, the outcome tends to come last.
        let mut ranked = self.rank_columns(&[Measurement]);
        ranked.extend(self.rank_columns(&[Category, Answer]).iter().rev());
        let (times, groups) = (self.rank_columns(&[Time]), self.rank_columns(&[Group]));
        [ranked, times, groups, self.rank_columns(&[Constant, Label, Id])].concat()
    }

    pub fn rank_numeric_columns(&self) -> Vec<usize> {
        self.rank_responses().into_iter().filter(|&column| self.table.columns[column].kind == Kind::Number).collect()
    }

    /// The columns that could divide a response into groups. Those with just two come first.
    pub fn rank_groupings(&self, response: usize) -> Vec<usize> {
        use Role::*;
        let levels = |column: usize| self.table.columns[column].categories.len();
        let mut all = self.rank_columns(&[Group, Category, Answer, Time, Measurement, Id]);
        all.retain(|&column| column != response && (2..self.table.columns[column].count).contains(&levels(column)));
        let (two, more): (Vec<usize>, Vec<usize>) =
            all.into_iter().partition(|&column| levels(column) == 2 || self.roles[column] == Some(Group));
        [two, more].concat()
    }

    /// The responses that some other column can divide into groups.
    pub fn rank_grouped_responses(&self) -> Vec<usize> {
        let groupings = self.rank_groupings(usize::MAX);
        self.rank_responses()
            .into_iter()
            .filter(|&response| groupings.iter().any(|&column| column != response))
            .collect()
    }

    /// The columns that could each hold one group: those of numbers, or else those of categories.
    pub fn rank_group_columns(&self) -> Vec<usize> {
        let numbers = self.rank_numeric_columns();
        if numbers.len() > 1 {
            return numbers;
        }
        let mut text = self.rank_columns(&[Role::Answer, Role::Category, Role::Group, Role::Constant]);
        text.retain(|&column| self.table.columns[column].kind == Kind::Text);
        text
    }

    pub fn list_designs(&self) -> Vec<Design> {
        let possible = [
            (Design::OneVariable, !self.rank_responses().is_empty()),
            (Design::GroupColumn, !self.rank_grouped_responses().is_empty()),
            (Design::ColumnPerGroup, self.rank_group_columns().len() > 1),
            (Design::Pairs, self.rank_numeric_columns().len() > 1),
        ];
        possible.into_iter().filter(|(_, possible)| *possible).map(|(design, _)| design).collect()
    }

    /// Two columns of one length may be pairs or groups. Unless their names tell, neither is assumed.
    pub fn propose_design(&self) -> Design {
        let columns = &self.table.columns;
        let Some(&response) = self.rank_responses().first() else { return Design::OneVariable };
        let measurements = self.rank_columns(&[Role::Measurement]);
        let alike = if measurements.is_empty() {
            self.rank_columns(&[Role::Answer, Role::Group])
        } else {
            measurements.clone()
        };
        if let [a, b] = alike[..] {
            let named = |list| contains_word(&columns[a].name, list) || contains_word(&columns[b].name, list);
            if !measurements.is_empty()
                && (named("before|after|pre|post|pretest|posttest") || find_xy_columns(self.table).is_some())
            {
                return Design::Pairs;
            }
            let is_lists = matches!(self.table.grid.origin, crate::grid::Origin::List { .. });
            if columns.len() == 2 && (is_lists || columns[a].length != columns[b].length || named("control|placebo")) {
                return Design::ColumnPerGroup;
            }
        }
        let splits_in_two = |&column: &usize| {
            let group = &columns[column];
            let twice =
                |code| (0..self.table.row_count()).filter(|&row| group.category(row) == Some(code)).nth(1).is_some();
            let plausible =
                self.roles[column] == Some(Role::Group) || (group.kind == Kind::Text && measurements.len() < 2);
            plausible && group.categories.len() == 2 && twice(0) && twice(1)
        };
        if self.rank_groupings(response).first().is_some_and(splits_in_two) {
            Design::GroupColumn
        } else {
            Design::OneVariable
        }
    }
}

/// The columns named x and y, if there are both.
pub fn find_xy_columns(table: &Table) -> Option<Vec<usize>> {
    let named = |name| {
        table.columns.iter().position(|column| column.kind == Kind::Number && column.name.eq_ignore_ascii_case(name))
    };
    Some(vec![named("x")?, named("y")?])
}

/// None for a column that is of no use: empty, or text that does not recur.
fn infer_role(table: &Table, index: usize) -> Option<Role> {
    let column = &table.columns[index];
    let (name, levels, words) = (&column.name, column.categories.len(), split_words(&column.name));
    if column.count == 0 || (column.kind == Kind::Text && (levels == 0 || (levels > 2 && levels == column.count))) {
        return None;
    }
    let values = || (0..table.row_count()).take(1000).filter_map(|row| table.number(row, index));
    let is_integer = values().all(|value| value.fract() == 0.0);
    let counts_up =
        column.kind == Kind::Number && column.count > 2 && values().zip(values().skip(1)).all(|(a, b)| b == a + 1.0);
    // A short run such as 5, 6, 7 may well be data.
    let from_one = values().next() <= Some(1.0);
    let is_row_number = counts_up
        && find_xy_columns(table).is_none()
        && if column.count > 5 { index == 0 || from_one } else { from_one && name == "Column 1" };
    let named_id = match &words[..] {
        [only] if only == "index" => true,
        [.., prefix, last] if is_one_of(last, "no|nr|num|number|code") => is_one_of(prefix, ID_PREFIXES),
        _ => words.last().is_some_and(|last| is_one_of(last, ID_SUFFIXES)) || contains_word(name, "id"),
    };
    // Seconds or milliseconds since 1970, or dates and times as text.
    let is_timestamp = contains_word(name, "timestamp")
        || name == "Duration (in seconds)"
        || (column.kind == Kind::Number
            && contains_word(name, "time|date|created|submitted|ts")
            && values().all(|value| value > 1e7))
        || (column.kind == Kind::Text
            && column
                .categories
                .iter()
                .all(|text| text.matches(['-', '/', ':', '.']).count() > 1 && text.starts_with(char::is_numeric)));
    let unit_words = (!words.is_empty() || name == "#") && words.iter().all(|word| is_one_of(word, ID_NAMES));
    let answers = column.categories.iter().all(|level| is_yes(level) || is_no(level));
    Some(match column.kind {
        _ if is_integer && (named_id || (unit_words && (levels == 0 || levels == column.count || name == "#"))) => {
            Role::Id
        }
        _ if is_timestamp || (is_integer && is_row_number) => Role::Id,
        _ if levels == 1 && !answers => Role::Constant,
        _ if levels > 1 && levels < column.count && words.last().is_some_and(|last| is_one_of(last, GROUP_NAMES)) => {
            Role::Group
        }
        _ if (1..=2).contains(&levels) && answers => Role::Answer,
        Kind::Number if is_integer && matches!(&words[..], [word] if is_one_of(word, TIMES)) => Role::Time,
        Kind::Number => Role::Measurement,
        Kind::Text if levels == column.count => Role::Label,
        Kind::Text => Role::Category,
    })
}
