//! What a game is, how one is set up, and the one way to run it. It knows no game.

mod cue;
mod driver;
mod game;
mod live;
mod mode;
mod playthrough;
mod review;
mod running;
mod seating;
mod setup;
mod setup_error;
mod status;

pub(crate) use cue::Heard;
pub use cue::{CueSink, Cued, Cues};
pub(crate) use driver::start;
pub(crate) use game::own;
pub use game::{Fields, Game, Hold};
pub use live::LiveGame;
pub use mode::{Choice, Mode, Ranking};
pub use playthrough::Playthrough;
pub(crate) use review::facts;
pub use review::{Grade, MadeMove, Reason, Remark, Reviewer, Step, TurnEnd};
pub use setup::{Kind, SeatBot, Setup};
pub use setup_error::SetupError;
pub use status::{Merit, Status};
