//! Sound effects, from their notes to the system's output. Nothing here knows a game.

mod mixer;
mod note;
mod score;
mod speaker;

pub use score::Sound;
pub use speaker::{Speaker, SystemSpeaker};
