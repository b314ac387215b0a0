//! The parts and the words that several screens share.

pub mod choices;
pub mod focus;
pub mod notices;
pub mod pace;
pub mod page;
pub mod rounds;
pub mod share;
pub mod thumbnail;
pub mod wording;
