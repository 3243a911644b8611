//! The requests and responses of the import dialog, as they cross to JavaScript.

use std::collections::BTreeMap;

use castnet_data::Dataset;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{Counts, Error, Field, Page, Plan, Result, Table};

/// The user's input to a plan.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PlanRequest {
    /// The chosen value of each field, by its key.
    #[serde(default)]
    pub choices: BTreeMap<String, String>,
    /// The forms for counts that the user has edited.
    pub forms: Vec<Counts>,
}

/// A plan without its data set.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct PlanResponse {
    pub fields: Vec<Field>,
    pub counts: Option<Counts>,
    /// The sample size, or why there is no data set.
    pub summary: String,
    /// Whether there is a data set.
    pub usable: bool,
}

/// The data set of a plan, with the settings that go with it.
#[derive(Debug)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct DatasetResponse {
    pub dataset: Dataset,
    /// The link keys that select the statistic and any reversal, such as "stat=diff-means&reversed=order".
    pub settings: String,
}

/// A page of the table and its open question. Every field is absent if no table is open.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct PageResponse<'a> {
    pub page: Option<Page<'a>>,
    /// The text of the question.
    pub reason: Option<&'a str>,
    pub readings: Option<Vec<Answer<'a>>>,
}

/// One answer to a question, with the options that give it.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Answer<'a> {
    pub label: &'a str,
    #[cfg_attr(feature = "typescript", ts(type = "Options"))]
    pub options: BTreeMap<&'a str, &'a Value>,
}

impl Error {
    /// Its readings, each with its option as an object.
    pub fn list_answers(&self) -> Vec<Answer<'_>> {
        self.readings
            .iter()
            .map(|reading| Answer { label: &reading.label, options: [(reading.option, &reading.value)].into() })
            .collect()
    }
}

impl<'a> PageResponse<'a> {
    /// The page of `table` that holds `row`, or else the row in question.
    pub fn new(table: &'a Table, row: Option<usize>) -> Self {
        let question = table.question.as_ref();
        Self {
            page: Some(table.page(row)),
            reason: question.map(|question| question.cause.as_str()),
            readings: question.map(Error::list_answers),
        }
    }
}

impl From<Plan> for PlanResponse {
    fn from(plan: Plan) -> Self {
        Self { summary: plan.summary(), usable: plan.dataset.is_ok(), fields: plan.fields, counts: plan.counts }
    }
}

impl TryFrom<Plan> for DatasetResponse {
    type Error = Error;

    fn try_from(plan: Plan) -> Result<Self> {
        let reversed = match (plan.is_swapped, plan.is_complemented) {
            (false, false) => "",
            (true, false) => "&reversed=order",
            (false, true) => "&reversed=outcome",
            (true, true) => "&reversed=both",
        };
        let stat = plan.stat.map_or("", |stat| stat.name());
        Ok(Self { dataset: plan.dataset?, settings: format!("stat={stat}{reversed}") })
    }
}
