//! What a marker takes away. Students' names and output stay text in every form of it.

mod feedback;
mod files;
pub mod folder;
pub mod gradescope;
pub mod listing;
mod page;
pub mod row;
