use super::OverlayView;
use crate::report::ViewReport;
use crate::views::Report;
use crate::views::why::comparison::ComparisonModel;

impl Report for OverlayView {
    fn report(&self, model: &ComparisonModel) -> ViewReport {
        self.0.report(
            model,
            "The sampling distribution and the bootstrap distribution on one axis, each with a bar of one standard \
             error each way.",
        )
    }
}
