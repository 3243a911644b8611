//! A message in place of a figure, for settings that have no result.

use crate::plots::RenderContext;
use crate::report::ViewReport;
use crate::simulation::{JobScheduler, Playhead};
use crate::views::{Compute, Draw, Report};
use castnet_figure::number::format_count;

pub enum Notice {
    MissingData,
    /// The sample size must be at least this.
    SampleTooSmall(usize),
    Simulating,
}

impl Compute for Notice {
    type Model = ();

    fn compute(&self, _: &mut JobScheduler, _: Playhead) {}
}

impl Draw for Notice {
    fn draw(&self, (): &(), RenderContext { figure, .. }: &mut RenderContext) {
        figure.add_placeholder(figure.body(), "No result yet");
    }
}

impl Report for Notice {
    fn report(&self, (): &()) -> ViewReport {
        let sentence = match *self {
            Notice::MissingData => "There is no data to show.".into(),
            Notice::SampleTooSmall(n) => {
                format!("Enter a sample size n of at least {}, or fewer successes.", format_count(n))
            }
            Notice::Simulating => "Simulating the standard error…".into(),
        };
        ViewReport::new(sentence, "An empty chart.")
    }
}
