//! Hints, practice tasks and the line of text under the grid.

pub mod coach;
pub mod correction;
pub mod exercise;
pub mod lesson;
pub mod remark;
