//! What a player knows when a piece appears.

use super::node::Node;
use super::search::Root;
use super::strength::Strength;
use crate::blocks::Well;
use crate::games::tetris::modern::{Board, Spin};
use crate::games::tetris::moves::{Grid, Move, Placement, Spot};
use crate::games::tetris::pieces::{Piece, Shape};
use crate::games::tetris::rules::Objective;

/// All that the choice of a move depends on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(crate) well: Well,
    /// The piece in play, and then the previews.
    pub(crate) queue: Vec<Shape>,
    pub(crate) held: Option<Shape>,
    pub(crate) may_hold: bool,
    pub(crate) back_to_back: bool,
    /// How many of the latest pieces all cleared rows.
    pub(crate) combo: u64,
}

impl Position {
    /// A board as it stands, with the piece in play back at the top.
    pub fn of(board: &Board) -> Self {
        let in_play = board.piece().map(|piece| piece.shape);
        Self {
            well: *board.field().stack().well(),
            queue: in_play.iter().chain(board.previews()).copied().collect(),
            held: board.held(),
            may_hold: board.may_hold(),
            back_to_back: board.back_to_back(),
            combo: board.combo(),
        }
    }

    /// Whether it takes the hold to play this shape, if it can be played.
    pub(crate) fn needs_hold(&self, shape: Shape) -> Option<bool> {
        let other = self.held.or(self.queue.get(1).copied()).filter(|_| self.may_hold);
        if *self.queue.first()? == shape { Some(false) } else { (other? == shape).then_some(true) }
    }

    /// Locks a piece that [can be played](Self::needs_hold). No new preview comes.
    pub(crate) fn play(&mut self, piece: Piece, spin: Spin) {
        let in_play = self.queue.remove(0);
        if in_play != piece.shape && self.held.replace(in_play).is_none() {
            self.queue.remove(0);
        }
        piece.cells.into_iter().for_each(|(row, column)| self.well.fill(row, column));
        let rows = self.well.full_rows();
        self.well.remove(rows);
        self.may_hold = true;
        if rows.is_empty() {
            self.combo = 0;
        } else {
            self.combo = self.combo.saturating_add(1);
            self.back_to_back = spin.is_difficult(rows.count());
        }
    }

    pub(super) fn move_to(&self, Placement { spot, spin }: Placement) -> Move {
        Move { piece: spot.piece(), spin, hold: self.queue[0] != spot.shape }
    }

    /// Where a search of a board starts, with the piece in play where it is and the garbage.
    pub(super) fn root_of(board: &Board, strength: &Strength, objective: Objective) -> Root {
        let mut root = Self::of(board).root(strength);
        root.falling = board.pose().map(Spot::of_pose);
        root.node.pending = board.pending().try_into().unwrap_or(u8::MAX);
        if let Objective::Dig(_) = objective {
            root.node.garbage = board.field().garbage_rows().count() as u8;
        }
        root
    }

    /// The part of it that a strength looks at.
    pub(super) fn root(&self, strength: &Strength) -> Root {
        let mut coming = Vec::from_iter(self.queue.iter().copied().take(1 + strength.previews));
        let reserve = match self.held {
            _ if !strength.holds => None,
            // An empty hold gives the same choices as one that has the piece in play.
            None if coming.len() > 1 && self.may_hold => Some(coming.remove(0)),
            held => held,
        };
        let node = Node {
            grid: Grid::of(&self.well),
            reserve,
            back_to_back: self.back_to_back,
            streak: self.combo.try_into().unwrap_or(u8::MAX),
            pending: 0,
            floor: 0,
            garbage: 0,
        };
        Root { node, coming, may_swap: self.may_hold, falling: None }
    }
}
