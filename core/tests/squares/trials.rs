//! Players and trials that the tests run on a few seeds, and `benches/squares.rs` on many.

use std::any::Any;

use squares_core::games::squares::{Board, KIND, LAST_COLUMN, Squares};
use squares_core::{Controller, Input, LiveGame, Millis, Playthrough, Seat, Setup, Well};

pub const LONGEST: Millis = 20 * 60 * 1000;

/// A new game, as the window starts it.
pub fn newest(mode: &str, seed: u64) -> Setup {
    Setup { seed, ..Setup::new(&KIND) }.in_mode(mode).unwrap()
}

/// Who fills a seat. Only the computer can be player two.
#[derive(Clone, Copy, Debug)]
pub enum Who {
    Computer(u8),
    /// Types, at 400 ms a square, the columns that clear eight rows of whole squares for ever.
    Rote,
    /// Takes three seconds over each square, and looks no further: it fills a row if it can, and
    /// otherwise takes a low place that roofs few cells and leaves the top even.
    Beginner,
}

impl Who {
    fn controller(self, setup: &Setup, player: Seat) -> Option<Box<dyn Controller>> {
        let (pause, choose): (_, fn(&Board, usize) -> usize) = match self {
            Self::Computer(strength) => return setup.computer(player, strength),
            Self::Rote => (400, by_rote),
            Self::Beginner => (3000, with_care),
        };
        Some(Box::new(Clicker { pause, choose, clicks: 0, due: None }))
    }
}

pub fn seated(setup: Setup, seats: &[Who]) -> LiveGame {
    let fill = |player: Seat| seats.get(player.index())?.controller(&setup, player);
    let controllers = [Seat::FIRST, Seat::SECOND].map(fill);
    LiveGame::new(Playthrough::new(setup).unwrap(), controllers)
}

pub fn played(setup: Setup, seats: &[Who]) -> Playthrough {
    let mut game = seated(setup, seats);
    game.advance_to(LONGEST);
    game.played().clone()
}

/// How many rounds player one wins, with one on each seed.
pub fn wins(seats: [Who; 2], seeds: impl Iterator<Item = u64>) -> usize {
    let winner = |seed| played(newest("versus", seed), &seats).places()?.winner();
    seeds.filter(|seed| winner(*seed) == Some(Seat::FIRST)).count()
}

pub fn mean_quarry_score(who: Who, seeds: impl Iterator<Item = u64> + Clone) -> u64 {
    let score = |seed| played(newest("quarry", seed), &[who]).score().unwrap();
    seeds.clone().map(score).sum::<u64>() / seeds.count() as u64
}

/// Player one, who clicks a column some time after each square appears.
struct Clicker {
    pause: Millis,
    /// The column for a board, after this many clicks.
    choose: fn(&Board, usize) -> usize,
    clicks: usize,
    due: Option<Millis>,
}

impl Controller for Clicker {
    fn input(&mut self, now: Millis, game: &dyn Any) -> Option<Input> {
        let board = game.downcast_ref::<Squares>()?.board();
        let Some(square) = board.square() else {
            self.due = None;
            return None;
        };
        self.due.get_or_insert(now + self.pause);
        // Nobody goes on thinking while the square comes down beside the stack.
        let top = (0..=LAST_COLUMN + 1).map(|at| board.stack().well().height(at)).max()?;
        let pressed = square.row <= top && square.row < 14;
        self.due.take_if(|due| *due <= now || pressed && *due < now + self.pause)?;
        self.clicks += 1;
        Some(Input::tap(&format!("column {}", (self.choose)(board, self.clicks - 1))))
    }

    fn due(&self) -> Option<Millis> {
        self.due
    }
}

fn by_rote(_: &Board, clicks: usize) -> usize {
    clicks.checked_sub(3).map_or(1, |laid| laid / 4 % 5 * 2)
}

fn with_care(board: &Board, _: usize) -> usize {
    let cost = |column: usize| {
        let (row, rows) = board.ghost_at(column)?;
        let mut well = *board.stack().well();
        board.shape().drop(&mut well, column);
        let roofed = (0..Well::COLUMNS).map(|at| well.height(at) - well.column(at).count());
        let steps = (0..=LAST_COLUMN).map(|at| well.height(at).abs_diff(well.height(at + 1)));
        Some((rows == 0, 2 * row + 4 * roofed.sum::<usize>() + steps.sum::<usize>(), column))
    };
    (0..=LAST_COLUMN).filter_map(cost).min().map_or(0, |(.., column)| column)
}
