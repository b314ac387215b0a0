//! How good a well is, for stacking and for digging.

mod digging;
mod slots;
mod stacking;
mod surface;
mod weights;

pub(crate) use stacking::Stacking;
pub(crate) use weights::{DIGGING, FOURS, LOW, SPINS};
