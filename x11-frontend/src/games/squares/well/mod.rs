//! One well: its cells, the falling square and the effects.

pub mod aim;
pub mod art;
pub mod board;
pub mod cascade;
pub mod cells;
pub mod counts;
pub mod fanfare;
