//! Reviewing Squares: by the solver in a level, and by the strongest computer elsewhere.

mod falling;
mod level;
mod step;

use std::any::Any;

use super::levels::Move;
use super::rules::{Cue, Power};
use super::state::Squares;
use crate::engine::{Cues, MadeMove, Remark, Reviewer, TurnEnd, own};
use crate::seats::Seat;

pub(super) struct SquaresReviewer;

impl Reviewer for SquaresReviewer {
    fn is_choosing(&self, game: &dyn Any, seat: Seat) -> bool {
        own::<Squares>(game).board_of(seat).cascade().is_none()
    }

    fn turn_end(&self, cues: &Cues, seat: Seat) -> Option<TurnEnd> {
        last_word(cues, seat).map(|cue| match cue {
            Cue::Undone => TurnEnd::Undone,
            _ => TurnEnd::Moved,
        })
    }

    fn weigh(&self, made: &MadeMove) -> Vec<Remark> {
        let [game, after]: [&Squares; 2] = [made.before, made.after].map(own);
        let drops = after.board_of(made.seat).drops();
        let column = drops.get(game.board_of(made.seat).drops().len()).copied().map(usize::from);
        let played = match (last_word(made.cues, made.seat), column) {
            (Some(Cue::Used(Power::Quake)), _) | (_, None) => Move::Quake,
            (Some(Cue::Used(_)), Some(column)) => Move::Bomb(column),
            (_, Some(column)) => Move::Drop(column),
        };
        Vec::from_iter(match (game.puzzle(), played) {
            (Some(puzzle), _) => level::weigh(puzzle, game.board(), played),
            (None, Move::Drop(column)) => falling::weigh(game, made.seat, made.began, column),
            // The computer plans with no power-ups, so it has no opinion of them.
            (None, _) => None,
        })
    }
}

/// The cue that ends the seat's turn.
fn last_word(cues: &Cues, seat: Seat) -> Option<Cue> {
    let own = cues.of::<Squares>().iter().filter(|cued| cued.seat == seat);
    own.map(|cued| cued.cue).find(|cue| matches!(cue, Cue::Landed | Cue::Used(_) | Cue::Undone))
}
