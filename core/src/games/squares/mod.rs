//! Squares: falling 2x2 squares, and cascades.

mod board;
mod cascade;
mod drop_file;
mod rule;
mod show;
mod transcript;

use serde_json::{Value, json};

use board::Feed;
pub use board::{Board, Cell, Square};
pub use cascade::{Cascade, Step};
pub use drop_file::{DropReader, Found};
pub use rule::{LAST_COLUMN, ROWS, drop_square, landing_row, square_cells};
pub use show::show_drop_file;
pub use transcript::{NoRoom, Transcript};

use crate::kind::Engine;
use crate::{Game, Hold, Kind, Millis, Mode, Player, Ranking, Setup, SetupError, Status};

/// The mode in which a drop file is watched.
const DROPS: Mode = Mode { ranking: Ranking::Unranked, listed: false, ..Mode::named("drops") };

/// The game's entry in the list.
pub static KIND: Kind = Kind {
    name: "squares",
    rules: 1,
    modes: &[Mode::named("classic"), DROPS],
    options: &[],
    actions: &["left", "right", "down", "up", "drop", "column 0", "column 8"],
    engine: Engine::of::<Squares>(),
};

/// What a player can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Steer one column to the left.
    Left,
    /// Steer one column to the right.
    Right,
    /// Fall faster while held.
    Hurry,
    /// Land on the ghost.
    Drop,
    /// Steer to this column and drop.
    Column(usize),
}

/// A game of Squares.
#[derive(Clone, Debug)]
pub struct Squares {
    board: Board,
    feed: Feed,
}

impl Squares {
    /// Player one's well.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The drops so far, if they alone make the well, so that they have a transcript.
    pub fn transcript_drops(&self) -> Option<&[u8]> {
        Some(self.board.drops())
    }

    fn lines(&self) -> Vec<String> {
        self.board.stack().lines(ROWS, |_| 'O')
    }
}

impl Game for Squares {
    type Action = Action;

    fn new(setup: &Setup) -> Result<Self, SetupError> {
        let feed = if *setup.mode == DROPS { Feed::OnRequest } else { Feed::Endless };
        Ok(Self { board: Board::new(setup.speed, feed), feed })
    }

    fn parse_action(&self, text: &str) -> Option<Action> {
        if let Some(number) = text.strip_prefix("column ") {
            // A click on the last column can only mean the square's right cell.
            let column = number.parse().ok().filter(|column| *column <= LAST_COLUMN + 1)?;
            return Some(Action::Column(LAST_COLUMN.min(column)));
        }
        match text {
            _ if self.feed == Feed::OnRequest => None,
            "left" => Some(Action::Left),
            "right" => Some(Action::Right),
            "down" => Some(Action::Hurry),
            "up" | "drop" => Some(Action::Drop),
            _ => None,
        }
    }

    fn hold(&self, action: Action) -> Hold {
        if matches!(action, Action::Left | Action::Right) { Hold::Steer } else { Hold::Once }
    }

    fn act(&mut self, now: Millis, _player: Player, action: Action) -> bool {
        let board = &mut self.board;
        match action {
            Action::Left => board.steer_by(-1),
            Action::Right => board.steer_by(1),
            Action::Hurry => {
                board.hurry(now, true);
                true
            }
            Action::Drop => board.drop(now),
            Action::Column(column) => match self.feed {
                Feed::Endless => board.steer_to(column) && board.drop(now),
                Feed::OnRequest => board.release_at(now, column),
            },
        }
    }

    fn release(&mut self, now: Millis, _player: Player, action: Action) {
        if action == Action::Hurry {
            self.board.hurry(now, false);
        }
    }

    fn next_change(&self) -> Option<Millis> {
        self.board.next_change()
    }

    fn tick(&mut self, now: Millis) {
        self.board.tick(now);
    }

    fn status(&self) -> Status {
        if self.board.is_full() { Status::Over } else { Status::Playing }
    }

    fn score(&self) -> Option<u64> {
        Some(self.board.score())
    }

    fn report(&self) -> Vec<(&'static str, Value)> {
        let cells = self.board.square().into_iter().flat_map(|at| square_cells(at.row, at.column));
        let piece: Vec<_> = cells.map(|(row, column)| [ROWS - 1 - row, column]).collect();
        vec![
            ("board", json!(self.lines())),
            ("piece", json!(piece)),
            ("drops", json!(self.board.drops())),
        ]
    }

    fn picture(&self) -> String {
        self.lines().join("\n") + "\n"
    }
}
