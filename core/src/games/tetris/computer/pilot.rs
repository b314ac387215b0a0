//! A seat's turns: some time to think, then the keys, then a hard drop on the beat.

use std::any::Any;

use super::hands::{Hands, leeway};
use super::strength::Strength;
use crate::basics::Millis;
use crate::games::tetris::modern::{Board, Tetris};
use crate::games::tetris::moves::Move;
use crate::seats::{BotEvent, Controller, FORFEIT, Input, Seat};

/// Chooses a seat's moves.
pub trait Mind {
    /// A new piece is in play.
    fn begin(&mut self);

    /// Thinks a little about it. The answer is wanted by `until`.
    fn think(&mut self, board: &Board, now: Millis, until: Millis) -> Thought;

    /// See [`Controller::rest`].
    fn rest(&mut self) {}

    /// See [`Controller::take_event`].
    fn take_event(&mut self) -> Option<BotEvent> {
        None
    }
}

/// How far a [`Mind`] has come.
pub enum Thought {
    /// It goes on at this time.
    Until(Millis),
    /// With no move, the piece is dropped where it is.
    Play(Option<Move>),
    Forfeit,
}

/// Plays the moves of a [`Mind`] at the pace of a strength.
pub struct Pilot {
    seat: Seat,
    period: Millis,
    mind: Box<dyn Mind>,
    turn: Option<Turn>,
}

struct Turn {
    /// How many pieces came before this one.
    number: usize,
    think_until: Millis,
    /// When the piece could first be in the stack's way.
    steer_until: Millis,
    drop_at: Millis,
    hands: Option<Hands>,
    due: Millis,
}

impl Pilot {
    pub fn new(seat: Seat, strength: &Strength, mind: Box<dyn Mind>) -> Self {
        Self { seat, period: strength.period(), mind, turn: None }
    }

    fn action(&mut self, board: &Board, now: Millis) -> Option<&'static str> {
        let number = board.field().placed();
        let turn = match &mut self.turn {
            Some(turn) if turn.number == number => turn,
            turn => {
                self.mind.begin();
                let time = leeway(board).min(self.period);
                let (think_until, steer_until) = (now + time / 2, now + time);
                let drop_at = now + self.period;
                turn.insert(Turn {
                    number,
                    think_until,
                    steer_until,
                    drop_at,
                    hands: None,
                    due: now,
                })
            }
        };
        if now < turn.due {
            return None;
        }
        if turn.hands.is_none() {
            match self.mind.think(board, now, turn.think_until) {
                Thought::Until(time) => turn.due = time,
                Thought::Play(target) => {
                    turn.hands = Some(Hands::new(target, turn.steer_until, turn.drop_at));
                }
                Thought::Forfeit => {
                    turn.due = Millis::MAX;
                    return Some(FORFEIT);
                }
            }
        }
        let (action, due) = turn.hands.as_mut()?.press(board, now);
        turn.due = due;
        action
    }
}

impl Controller for Pilot {
    fn input(&mut self, now: Millis, game: &dyn Any) -> Option<Input> {
        let board = game.downcast_ref::<Tetris>()?.board_of(self.seat);
        if board.piece().is_none() {
            // It is out, and a turn that stayed due would be asked for in every millisecond.
            self.turn = None;
            return None;
        }
        self.action(board, now).map(Input::tap)
    }

    fn due(&self) -> Option<Millis> {
        self.turn.as_ref().map(|turn| turn.due)
    }

    fn rest(&mut self) {
        self.mind.rest();
    }

    fn take_event(&mut self) -> Option<BotEvent> {
        self.mind.take_event()
    }
}
