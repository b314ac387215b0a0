//! The square on its way down: how it is served, steered and landed.

use super::{Board, Change, Phase, Square};
use crate::basics::Millis;
use crate::games::squares::rules::action::Action;
use crate::games::squares::rules::cascade::Cascade;
use crate::games::squares::rules::cell::{Cell, Power};
use crate::games::squares::rules::cue::{Cue, CueSink};
use crate::games::squares::rules::drop::LAST_COLUMN;
use crate::games::squares::rules::reach::{FIRST_COLUMN, TOP_ROW, has_overhang};

/// A square never lands before this step, so that it can be steered at the very top.
const LEAST_STEPS: u32 = 4;

impl Board {
    /// Brings in a square in the middle, and takes it as far as it has been steered already.
    pub(crate) fn serve(&mut self) {
        self.serve_at(FIRST_COLUMN);
        let wanted = std::mem::replace(&mut self.next_column, FIRST_COLUMN);
        let open = self.shape().open_columns(self.stack.well());
        if !open.is_empty() {
            self.steer(wanted.clamp(open.start, open.end - 1));
        }
    }

    pub(crate) fn serve_at(&mut self, column: usize) {
        let square = Square { row: TOP_ROW, column, bomb: false, steps: 0 };
        let fits = self.fits(square.row, column, 0);
        self.phase = if fits { Phase::Falling(square) } else { Phase::Full };
    }

    pub(crate) fn act(&mut self, now: Millis, action: Action, cues: &mut CueSink) -> Change {
        let change = match (action, self.square()) {
            (Action::Hurry, _) => self.hurry(now, true),
            (Action::Quake, _) => self.quake(now, cues),
            (Action::Left, Some(square)) if square.column > 0 => self.steer(square.column - 1),
            (Action::Right, Some(square)) => self.steer(square.column + 1),
            (Action::Left, None) => self.steer_early(-1),
            (Action::Right, None) => self.steer_early(1),
            (Action::Drop, _) => self.drop(now, cues),
            (Action::Column(column), _) => match self.steer(column) {
                Change::Nothing => Change::Nothing,
                _ => self.drop(now, cues),
            },
            (Action::Bomb, Some(square)) if self.hand.has(Power::Bomb) => {
                self.put(Square { bomb: !square.bomb, ..square })
            }
            _ => Change::Nothing,
        };
        match (action, change) {
            (Action::Left | Action::Right, Change::Something) => cues.tell(Cue::Moved),
            (Action::Column(_) | Action::Quake | Action::Bomb, Change::Nothing) => {
                cues.tell(Cue::Refused)
            }
            _ => {}
        }
        change
    }

    pub(crate) fn hurry(&mut self, now: Millis, hurrying: bool) -> Change {
        let was_hanging = !self.gravity.pulls(self.hurrying);
        self.hurrying = hurrying;
        if was_hanging {
            self.restart_fall(now);
        }
        self.pace.set_rate(now, self.rate());
        match self.square() {
            Some(square) if !self.gravity.pulls(hurrying) => {
                self.put(Square { row: TOP_ROW, steps: 0, ..square })
            }
            _ => Change::Something,
        }
    }

    pub(crate) fn next_change(&self) -> Option<Millis> {
        match &self.phase {
            Phase::Falling(_) => self.gravity.pulls(self.hurrying).then(|| self.pace.due()),
            Phase::Cascading(cascade) => Some(cascade.end()),
            Phase::Waiting | Phase::Full => None,
        }
    }

    pub(crate) fn tick(&mut self, now: Millis, cues: &mut CueSink) -> Change {
        let Some(mut square) = self.square() else {
            let rows = self.cascade().map_or(0, Cascade::rows);
            self.phase = Phase::Waiting;
            self.restart_fall(now);
            return Change::TurnOver(rows);
        };
        self.pace.step();
        square.steps += 1;
        if self.fits(square.row, square.column, 1) {
            square.row -= 1;
        } else if square.steps >= LEAST_STEPS {
            let change = self.land(now, square, cues);
            self.pace.set_rate(now, self.rate());
            return change;
        }
        self.put(square)
    }

    /// The lower row of the square if it were dropped at `column`.
    pub(crate) fn landing_row(&self, column: usize) -> Option<usize> {
        self.shape().landing_row(self.stack.well(), column)
    }

    /// Whether a straight drop at `column` passes `clearance` rows under `row`.
    pub(crate) fn fits(&self, row: usize, column: usize, clearance: usize) -> bool {
        column <= LAST_COLUMN && self.landing_row(column).is_some_and(|low| low + clearance <= row)
    }

    fn put(&mut self, square: Square) -> Change {
        self.phase = Phase::Falling(square);
        Change::Something
    }

    pub(crate) fn can_steer(&self, square: Square, column: usize) -> bool {
        let mut way = square.column.min(column)..=square.column.max(column);
        way.all(|column| self.fits(square.row, column, 0))
    }

    /// Moves the square to `column`, unless the way there is blocked.
    fn steer(&mut self, column: usize) -> Change {
        let square = self.square().filter(|square| self.can_steer(*square, column));
        square.map_or(Change::Nothing, |square| self.put(Square { column, ..square }))
    }

    /// Moves the square that will come after this cascade.
    fn steer_early(&mut self, step: isize) -> Change {
        match self.next_column.checked_add_signed(step) {
            Some(column @ ..=LAST_COLUMN) if self.cascade().is_some() => {
                self.next_column = column;
                Change::Something
            }
            _ => Change::Nothing,
        }
    }

    /// Lands the square on its ghost.
    fn drop(&mut self, now: Millis, cues: &mut CueSink) -> Change {
        let Some((square, (row, _))) = self.square().zip(self.ghost()) else {
            return Change::Nothing;
        };
        let change = self.land(now, Square { row, ..square }, cues);
        self.restart_fall(now);
        change
    }

    fn land(&mut self, now: Millis, square: Square, cues: &mut CueSink) -> Change {
        let Square { row, column, bomb, .. } = square;
        cues.tell(if bomb { Cue::Used(Power::Bomb) } else { Cue::Landed });
        let change = if bomb {
            self.hand.spend(Power::Bomb);
            self.run_cascade(now, cues, |well| well.blast(row, column))
        } else {
            for (row, column) in self.shape().cells(row, column) {
                self.stack.put(row, column, Cell::Square(self.drops.len()));
            }
            self.run_cascade(now, cues, |well| well.settle())
        };
        // Only now, since a square scores at the level in which it fell.
        self.drops.push(column as u8);
        change
    }

    /// A quake that would move nothing is not wasted.
    fn quake(&mut self, now: Millis, cues: &mut CueSink) -> Change {
        let ready = self.cascade().is_none() && self.hand.has(Power::Quake);
        if !ready || !has_overhang(self.stack.well()) {
            return Change::Nothing;
        }
        self.hand.spend(Power::Quake);
        cues.tell(Cue::Used(Power::Quake));
        self.run_cascade(now, cues, |well| well.quake())
    }
}
