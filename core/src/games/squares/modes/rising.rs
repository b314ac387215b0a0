//! Rising: ragged rows push up from below.

use serde_json::json;

use super::variant::Variant;
use crate::basics::{Millis, Rng};
use crate::blocks::{Stack, Well};
use crate::engine::{Fields, Setup};
use crate::games::squares::rules::{Action, Board, Cell, Cue, CueSink, Power, ROWS};
use crate::games::squares::rules::{drop_square, lowest_places, report};
use crate::seats::Seat;

const FIRST_ROWS: usize = 2;
/// The first clear is no more squares away than this.
const SQUARES_TO_FIRST_CLEAR: usize = 4;
/// A cascade holds nothing back for its first rows.
const FREE_ROWS: usize = 2;
/// For each further row it holds the next one back by this many squares. Without this, filling
/// the lowest place lives as long as planning does.
const DELAY_A_ROW: usize = 3;
const FIRST_WAIT: usize = 10;
/// The squares between two rows, less one for every [`LEVELS_A_STEP`] levels.
const LONGEST_WAIT: usize = 5;
const LEVELS_A_STEP: usize = 3;
/// One row in this many brings a power-up.
const POWER_ODDS: usize = 2;

type Row = [Option<Cell>; Well::COLUMNS];

/// A game of Rising.
#[derive(Clone, Debug)]
pub struct Rising {
    board: Board,
    rng: Rng,
    next_row: Row,
    /// The number of landed squares at which `next_row` comes.
    due: usize,
}

impl Rising {
    pub(crate) fn new(setup: &Setup) -> Self {
        Self::starting_when(setup, clears_soon)
    }

    /// Draws first rows until they are `acceptable`.
    pub(crate) fn starting_when(setup: &Setup, acceptable: fn(Well) -> bool) -> Self {
        let mut rng = Rng::new(setup.seed);
        let mut stack = first_rows(&mut rng);
        while !acceptable(*stack.well()) {
            stack = first_rows(&mut rng);
        }
        let board = Board::endless(setup.speed, stack, None);
        Self { board, next_row: ragged_row(&mut rng), rng, due: FIRST_WAIT }
    }

    /// The row that comes next, from the left.
    pub fn next_row(&self) -> &[Option<Cell>] {
        &self.next_row
    }

    /// How many more squares land before it does.
    pub fn squares_to_rise(&self) -> usize {
        self.due - self.board.drops().len()
    }

    fn rise(&mut self, now: Millis, cues: &mut CueSink) {
        if self.board.stack().well().highest() == ROWS {
            return self.board.overflow();
        }
        let row = std::mem::replace(&mut self.next_row, ragged_row(&mut self.rng));
        cues.tell(Cue::Rose);
        self.board.run_cascade(now, cues, |well| well.rise(&row));
        self.due += LONGEST_WAIT.saturating_sub(self.board.level() / LEVELS_A_STEP).max(1);
    }

    fn next_line(&self) -> String {
        self.next_row.iter().map(|cell| cell.map_or('.', Cell::letter)).collect()
    }
}

fn first_rows(rng: &mut Rng) -> Stack<Cell> {
    let mut stack = Stack::default();
    for row in 0..FIRST_ROWS {
        let cells = ragged_row(rng).into_iter().enumerate();
        for (column, cell) in cells.filter_map(|(column, cell)| Some((column, cell?))) {
            stack.put(row, column, cell);
        }
    }
    stack
}

/// Whether the plainest play, filling the lowest place, soon clears a row.
fn clears_soon(mut well: Well) -> bool {
    (0..SQUARES_TO_FIRST_CLEAR).any(|_| {
        let lowest = lowest_places(&well).next();
        lowest.and_then(|column| drop_square(&mut well, column)) > Some(0)
    })
}

/// A row with two or three gaps in the even columns and as many in the odd. Every square adds as
/// much to the even columns as to the odd, so a surplus on either side could never be cleared.
fn ragged_row(rng: &mut Rng) -> Row {
    let mut row = [Some(Cell::Stone); Well::COLUMNS];
    let gaps = 2 + rng.below(2);
    let mut filled = Vec::new();
    for mut columns in [[0, 2, 4, 6, 8], [1, 3, 5, 7, 9]] {
        rng.shuffle(&mut columns);
        columns[..gaps].iter().for_each(|column| row[*column] = None);
        filled.extend_from_slice(&columns[gaps..]);
    }
    if rng.below(POWER_ODDS) == 0 {
        let power = Power::ALL[rng.below(Power::ALL.len())];
        row[filled[rng.below(filled.len())]] = Some(Cell::Power(power));
    }
    row
}

impl Variant for Rising {
    fn board_of(&self, _: Seat) -> &Board {
        &self.board
    }

    fn board_mut(&mut self, _: Seat) -> &mut Board {
        &mut self.board
    }

    fn end_turn(&mut self, now: Millis, _: Seat, rows: usize, cues: &mut CueSink) {
        self.due += rows.saturating_sub(FREE_ROWS) * DELAY_A_ROW + self.board.take_extra_squares();
        if self.squares_to_rise() == 0 { self.rise(now, cues) } else { self.board.serve() }
    }

    fn takes(&self, action: Action) -> bool {
        !matches!(action, Action::Undo | Action::Hint)
    }

    fn fields(&self) -> Fields {
        let mut fields = report::power_fields(&self.board);
        fields.push(("next_row", json!(self.next_line())));
        fields.push(("squares_to_rise", json!(self.squares_to_rise())));
        fields
    }

    fn picture(&self) -> String {
        let (well, hand) = (report::picture(&self.board), report::hand(&self.board));
        format!("{well}next row {} in {}, {hand}\n", self.next_line(), self.squares_to_rise())
    }
}
