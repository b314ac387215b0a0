//! Reviewing modern Tetris: where each piece went, and the keys that took it there.

mod line;
mod placing;
mod presses;

use std::any::Any;

use super::modern::{Spin, Tetris};
use super::moves::{Placement, Spot};
use super::rules::Cue;
use crate::engine::{Cues, MadeMove, Remark, Reviewer, Status, TurnEnd, own};
use crate::seats::Seat;

pub(super) struct TetrisReviewer;

impl Reviewer for TetrisReviewer {
    fn is_choosing(&self, game: &dyn Any, seat: Seat) -> bool {
        own::<Tetris>(game).board_of(seat).piece().is_some()
    }

    fn turn_end(&self, cues: &Cues, seat: Seat) -> Option<TurnEnd> {
        own_cues(cues, seat).find_map(|cue| match cue {
            Cue::Landed(_) => Some(TurnEnd::Moved),
            Cue::Undone | Cue::Retried => Some(TurnEnd::Undone),
            _ => None,
        })
    }

    fn weigh(&self, made: &MadeMove) -> Vec<Remark> {
        let games: [&Tetris; 2] = [made.before, made.after].map(own);
        let (objective, [board, after]) =
            (games[0].objective(), games.map(|it| it.board_of(made.seat)));
        let landing = after.field().last_landing();
        let Some(spot) = landing.and_then(|it| Spot::of_piece(it.piece)) else { return Vec::new() };
        let spin = own_cues(made.cues, made.seat).find_map(|cue| match cue {
            Cue::Awarded(award) => Some(award.spin),
            _ => None,
        });
        let played = Placement { spot, spin: spin.unwrap_or(Spin::None) };
        // A move that wins cannot be bettered.
        let place =
            (after.status() != Status::Won).then(|| placing::weigh(board, objective, played));
        let keys = after
            .tally()
            .last_fault
            .map(|fault| presses::weigh(board, objective, played, fault, made.holds_keys));
        [place, keys].into_iter().flatten().flatten().collect()
    }
}

fn own_cues(cues: &Cues, seat: Seat) -> impl Iterator<Item = Cue> {
    cues.of::<Tetris>().iter().filter(move |cued| cued.seat == seat).map(|cued| cued.cue)
}
