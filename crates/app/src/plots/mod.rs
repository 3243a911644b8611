//! The plots that views share.

mod animation;
mod annotations;
mod context;
mod data_axes;
mod distribution;
mod dot_layout;
mod intervals;
mod layout;
mod population;
mod resample;
mod sample;
mod sketch_pad;

pub use animation::ease;
pub use annotations::{create_truth_stroke, draw_truth_line, draw_zero_line, format_truth};
pub use context::{AxisDomainCache, RenderContext};
pub use data_axes::DataAxes;
pub use distribution::{DistributionPlot, Overlay};
pub use intervals::{IntervalPlot, draw_bounds};
pub use layout::{draw_statistic_axis, draw_zoom_indicator, split_three_panels};
pub use population::{PopulationPlot, draw_current_sample};
pub use resample::{ResamplePlot, draw_resample_line};
pub use sample::SamplePlot;
pub use sketch_pad::draw_sketch_pad;
