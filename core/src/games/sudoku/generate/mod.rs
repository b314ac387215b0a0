//! Making puzzles. What a seed gives depends on the techniques. Only for diagonals and jigsaws
//! does it depend on how the search works.

mod cages;
mod practice;
mod puzzle;
mod regions;
mod solved;

pub use practice::Practice;
pub use puzzle::generate;
#[cfg(test)]
pub(super) use solved::full_grid;
