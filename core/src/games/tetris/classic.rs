//! The design of CMU 15-112's tutorial: one timer, one turn, no kicks and no looking ahead.

use super::pieces::{Dealer, Field, Piece, Shape};
use super::rules::{Action, Cue, CueSink, modes};
use crate::basics::{Millis, Pace, Progress, Rate};
use crate::blocks::Well;
use crate::engine::{Fields, Game, Hold, Setup, SetupError, Status};
use crate::seats::Seat;

const ROWS: usize = 15;

/// A piece as the tutorial keeps it: a small grid, and where its top left corner is.
/// Rows count down here.
#[derive(Clone, Copy, Debug)]
struct Grid {
    shape: Shape,
    cells: [(isize, isize); 4],
    rows: isize,
    columns: isize,
    row: isize,
    column: isize,
}

impl Grid {
    fn appearing(shape: Shape) -> Self {
        let cells = shape.outline().map(|(row, column)| (row as isize, column as isize));
        let (rows, columns) = (shape.size().0 as isize, shape.size().1 as isize);
        let column = Well::COLUMNS as isize / 2 - columns / 2;
        Self { shape, cells, rows, columns, row: 0, column }
    }

    fn moved(self, down: isize, right: isize) -> Self {
        Self { row: self.row + down, column: self.column + right, ..self }
    }

    /// A quarter turn counterclockwise, about its middle.
    fn turned(self) -> Self {
        let cells = self.cells.map(|(row, column)| (self.columns - 1 - column, row));
        let (rows, columns) = (self.columns, self.rows);
        let turned = Self { cells, rows, columns, ..self };
        turned.moved(self.rows / 2 - rows / 2, self.columns / 2 - columns / 2)
    }

    fn fit(self, field: &Field) -> Option<Piece> {
        let top = ROWS as isize - 1 - self.row;
        field.fit(self.shape, self.cells.map(|(row, column)| (top - row, self.column + column)))
    }
}

/// A game under the classic rules.
#[derive(Clone, Debug)]
pub struct Classic {
    field: Field,
    dealer: Dealer,
    /// The falling piece. The game is over when it does not fit, which only a new one can fail to.
    grid: Grid,
    /// It runs from the start of the game, and nothing restarts it.
    timer: Pace,
    score: u64,
}

impl Classic {
    /// The well and what has landed in it.
    pub fn field(&self) -> &Field {
        &self.field
    }

    /// The falling piece, until the game ends.
    pub fn piece(&self) -> Option<Piece> {
        self.grid.fit(&self.field)
    }

    /// How far the piece has come towards the row below.
    pub fn fall_progress(&self, now: Millis) -> Progress {
        let below = self.grid.moved(1, 0).fit(&self.field);
        below.map_or(Progress::NONE, |_| self.timer.progress(now))
    }

    fn change_to(&mut self, grid: Grid) -> bool {
        let legal = grid.fit(&self.field).is_some();
        if legal {
            self.grid = grid;
        }
        legal
    }

    fn place(&mut self, now: Millis, cues: &mut CueSink) -> bool {
        let Some(piece) = self.piece() else { return false };
        let landing = self.field.land(now, piece);
        cues.tell(Cue::Landed(landing));
        let rows = landing.cleared.count() as u64;
        self.score += rows * rows;
        self.grid = Grid::appearing(self.dealer.deal());
        true
    }
}

impl Game for Classic {
    type Action = Action;
    type Cue = Cue;

    fn new(setup: &Setup) -> Result<Self, SetupError> {
        modes::start(setup)?;
        let mut dealer = Dealer::fixed(setup)?.unwrap_or_else(|| Dealer::uniform(setup.seed));
        let grid = Grid::appearing(dealer.deal());
        let timer = Pace::start(0, Rate { steps: setup.speed.into(), millis: 2000 });
        Ok(Self { field: Field::new(ROWS, ROWS), dealer, grid, timer, score: 0 })
    }

    fn parse_action(&self, text: &str) -> Option<Action> {
        Action::parse(text)
            .filter(|it| !matches!(it, Action::Half | Action::Undo | Action::Forfeit))
    }

    fn hold(&self, action: Action) -> Hold {
        let repeats = matches!(action, Action::Left | Action::Right | Action::Down);
        if repeats { Hold::Steer } else { Hold::Once }
    }

    fn act(&mut self, now: Millis, _seat: Seat, action: Action, cues: &mut CueSink) -> bool {
        let (grid, cue) = match action {
            Action::Left => (self.grid.moved(0, -1), Cue::Moved),
            Action::Right => (self.grid.moved(0, 1), Cue::Moved),
            Action::Turn | Action::Counterclockwise => (self.grid.turned(), Cue::Turned),
            Action::Down => return self.change_to(self.grid.moved(1, 0)),
            Action::Drop => return self.place(now, cues),
            Action::Hold | Action::Half | Action::Undo | Action::Forfeit => return false,
        };
        let changed = self.change_to(grid);
        if changed {
            cues.tell(cue);
        }
        changed
    }

    fn next_change(&self) -> Option<Millis> {
        Some(self.timer.due())
    }

    fn tick(&mut self, now: Millis, cues: &mut CueSink) {
        self.timer.step();
        if !self.change_to(self.grid.moved(1, 0)) {
            self.place(now, cues);
        }
    }

    fn status(&self) -> Status {
        if self.piece().is_some() { Status::Playing } else { Status::Over }
    }

    fn score(&self, _seat: Seat) -> Option<u64> {
        Some(self.score)
    }

    fn report(&self) -> Fields {
        self.field.report(self.piece())
    }

    fn picture(&self) -> String {
        self.field.picture(self.piece())
    }
}
