use super::{Model, WorldsView};
use crate::report::ViewReport;
use crate::views::Report;

impl Report for WorldsView {
    fn report(&self, model: &Model) -> ViewReport {
        self.comparison.report(
            &model.comparison,
            "On the left the population, a sample and the sampling distribution; on the right that sample, a resample \
             and the bootstrap distribution.",
        )
    }
}
