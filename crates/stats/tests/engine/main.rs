//! The engine's tests, in one binary so that they link once.

mod descriptors;
mod distributions;
mod double;
mod edge_cases;
mod exact;
mod kernels;
mod pinned;
mod populations;
mod properties;
mod reference;
mod statrs_reference;
mod support;
