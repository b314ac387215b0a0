//! What a game gives the shell, and what it is handed in return.

mod context;
mod entry;
mod games;
mod hud;
mod job;
mod recent;
mod seating;
mod traits;

pub use context::{Context, Effect};
pub use entry::control::Control;
pub use entry::flag::{Flag, Gives, ToRecord, ToSetup};
pub use entry::game::{GameEntry, ModeEntry};
pub use entry::preset::{Handling, KeyList, Preset};
pub use entry::sounds::{Sounds, sounds};
pub use entry::switch::{IsOn, Switch};
pub use games::Games;
pub use hud::Hud;
#[cfg(test)]
pub use job::Task;
pub use job::{Job, Latest, Runner, ShouldStop, Threads};
pub use recent::RecentCues;
pub use seating::Seating;
pub use traits::{
    EndText, Highlights, Moment, Motion, Statistic, View, boxed, cues_of, game, points,
};
