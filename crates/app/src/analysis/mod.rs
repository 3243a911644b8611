//! What is estimated, from which data, and which intervals keep their level.

mod catalog;
mod claim_rule;
mod claim_thresholds;
mod domain;
mod observed_sample;
mod resample;
mod reversal;
mod sampling_model;
mod source;
mod spec;

pub use catalog::{Catalog, SourceRole, list_credits, names_own_data, parse_column_heights};
pub use claim_rule::{ClaimRule, PendingInterval, PopulationShape, check_bounds};
pub use claim_thresholds::MIN_OUTCOME_COUNT;
pub use domain::AxisDomain;
pub use observed_sample::{MIN_INTERVAL_REPS, ObservedSample, Origin};
pub use resample::Resample;
pub use sampling_model::{DrawnSample, MAX_DOT_COUNT, SamplingModel};
pub use source::DataSource;
pub use spec::{AnalysisSpec, read_methods};
