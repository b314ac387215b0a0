//! What both sets of rules play with: shapes, their order, and the field that they land in.

mod dealer;
mod field;
mod fumen;
mod plan;
mod shape;

pub(crate) use dealer::Dealer;
pub use field::{Field, Landing};
pub use fumen::Fumen;
pub use plan::{Outlines, Plan};
pub use shape::{Piece, Shape};
