//! Hints, practice tasks and the line of text under the grid.

pub mod coach;
pub mod exercise;
pub mod lesson;
pub mod remark;
