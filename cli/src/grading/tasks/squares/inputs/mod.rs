//! Lists of drops to test with.

pub mod cases;
pub mod drops;
pub mod generate;
