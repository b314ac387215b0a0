//! From what a program printed to frames: strictly, for its result, and leniently, for its marks.

pub mod compare;
pub mod lenient;
mod rows;
pub mod strict;
