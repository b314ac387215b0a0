//! One well, and what a square does in it.

mod action;
mod board;
mod cascade;
mod cell;
mod cue;
mod drop;
mod gravity;
mod reach;
pub(crate) mod report;
mod shape;

pub use action::Action;
pub use board::{Board, Square};
pub(crate) use board::{Change, level_of_square};
pub use cascade::{Cascade, Step};
pub use cell::{Cell, EXTRA_SQUARES, Hand, Power};
pub(crate) use cue::CueSink;
pub use cue::{Cue, Payout};
pub(crate) use drop::settle;
pub use drop::{LAST_COLUMN, ROWS, drop_square, landing_row, square_cells};
pub(crate) use gravity::Gravity;
pub use reach::blast_area;
pub(crate) use reach::{
    FIRST_COLUMN, TOP_ROW, column_counts, columns_between_walls, has_overhang, lowest_places,
    open_columns, open_rows,
};
pub use shape::{Deal, Shape};
