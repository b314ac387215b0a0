//! The modes: each says what happens between one square and the next.

mod attack;
mod classic;
mod list;
mod play;
mod puzzle;
mod rising;
mod variant;
mod versus;

pub(crate) use attack::Attack;
pub use classic::QUARRY_SQUARES;
pub(crate) use list::{COMPUTER, DAILY, DROPS, LEVELS, MODES, PUZZLE, RISING, VERSUS};
pub(crate) use list::{DIFFICULTY, STRENGTH, prepare_mode};
pub(crate) use play::Play;
pub use puzzle::Puzzle;
pub use rising::Rising;
pub(crate) use variant::Variant;
pub use versus::Versus;
