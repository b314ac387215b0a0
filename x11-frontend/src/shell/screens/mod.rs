//! One file or folder for each screen.

pub mod calendar;
pub mod history;
pub mod levels;
pub mod play;
pub mod preparing;
pub mod ready;
pub mod room;
pub mod saves;
pub mod settings;
pub mod watch;
pub mod welcome;
