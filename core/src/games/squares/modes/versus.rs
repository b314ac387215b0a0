//! Versus: a well for each seat, and cascades that send loose cells across.

use std::collections::VecDeque;

use serde_json::{Value, json};

use super::attack::Attack;
use super::variant::Variant;
use crate::basics::{Millis, Rng};
use crate::blocks::{Stack, Well, rival_fields, side_by_side};
use crate::engine::{Fields, Setup, Status};
use crate::games::squares::rules::{Action, Board, Cue, CueSink, Deal, report};
use crate::seats::{Seat, Survivors};

/// The least time for which loose cells are announced.
const WARNING: Millis = 2000;

/// A cell on its way to a well.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Loose {
    pub column: usize,
    /// It falls after the first turn that ends at this time or later.
    pub due: Millis,
}

#[derive(Clone, Debug)]
struct Side {
    board: Board,
    incoming: VecDeque<Loose>,
    rng: Rng,
}

impl Side {
    fn begin_turn(&mut self, now: Millis, cues: &mut CueSink) {
        let due = self.incoming.partition_point(|cell| cell.due <= now);
        if due > 0 {
            let columns = self.incoming.drain(..due).map(|cell| cell.column);
            cues.tell(Cue::Showered);
            self.board.run_cascade(now, cues, |well| well.shower(columns));
            return;
        }
        self.board.serve();
    }
}

/// A round, against people or the computer.
#[derive(Clone, Debug)]
pub struct Versus {
    sides: Vec<Side>,
    pub(crate) survivors: Survivors,
    attack: Attack,
}

impl Versus {
    pub(crate) fn new(setup: &Setup) -> Self {
        Self::with(setup, Some(Deal(setup.seed)), Attack::SPREAD)
    }

    /// A round with these attacks. With no deal, every square is whole.
    pub(crate) fn with(setup: &Setup, deal: Option<Deal>, attack: Attack) -> Self {
        let board = Board::endless(setup.speed, Stack::default(), deal);
        // All get the same squares, and draw the same columns.
        let side = Side { board, incoming: VecDeque::new(), rng: Rng::new(setup.seed) };
        let seats = setup.seat_count();
        Self { sides: vec![side; seats], survivors: Survivors::new(seats), attack }
    }

    /// How many loose cells a cascade of this many rows sends, or wards off.
    pub fn attack_of(&self, rows: usize) -> usize {
        self.attack.cells(rows)
    }

    pub(crate) fn announced(&self, seat: Seat) -> impl Iterator<Item = &Loose> {
        self.sides[seat.index()].incoming.iter()
    }

    /// How many loose cells are announced for each column of a seat's well.
    pub fn incoming(&self, seat: Seat) -> [usize; Well::COLUMNS] {
        let mut counts = [0; Well::COLUMNS];
        self.sides[seat.index()].incoming.iter().for_each(|cell| counts[cell.column] += 1);
        counts
    }

    /// Announces the `cells` that get through from a cascade of `rows`.
    fn announce(&mut self, now: Millis, target: Seat, cells: usize, rows: usize) {
        let side = &mut self.sides[target.index()];
        let columns = self.attack.columns(cells, rows, &mut side.rng).into_iter();
        side.incoming.extend(columns.map(|column| Loose { column, due: now + WARNING }));
    }

    fn incoming_field(&self, seat: Seat) -> (&'static str, Value) {
        ("incoming", json!(self.incoming(seat)))
    }
}

impl Variant for Versus {
    fn seats(&self) -> usize {
        self.sides.len()
    }

    fn board_of(&self, seat: Seat) -> &Board {
        &self.sides[seat.index()].board
    }

    fn board_mut(&mut self, seat: Seat) -> &mut Board {
        &mut self.sides[seat.index()].board
    }

    fn takes(&self, action: Action) -> bool {
        action.steers() || action == Action::Forfeit
    }

    fn act(&mut self, now: Millis, seat: Seat, action: Action, cues: &mut CueSink) -> bool {
        match action {
            _ if !self.survivors.has(seat) => false,
            Action::Forfeit => {
                self.board_mut(seat).overflow();
                self.survivors.knock_out(seat, now);
                true
            }
            _ => self.act_on_board(now, seat, action, cues),
        }
    }

    fn end_turn(&mut self, now: Millis, seat: Seat, rows: usize, cues: &mut CueSink) {
        // A cascade first cancels what is on its way, and sends the rest.
        let (cells, incoming) = (self.attack.cells(rows), &mut self.sides[seat.index()].incoming);
        let sent = cells - incoming.drain(..cells.min(incoming.len())).count();
        if let Some(target) = self.survivors.target(seat, now).filter(|_| sent > 0) {
            self.announce(now, target, sent, rows);
            cues.about(target).tell(Cue::Attacked(sent));
        }
        self.sides[seat.index()].begin_turn(now, cues);
        if self.board_of(seat).is_full() {
            self.survivors.knock_out(seat, now);
        }
    }

    fn status(&self) -> Status {
        self.survivors.result().map_or(Status::Playing, |_| Status::Over)
    }

    fn fields(&self) -> Fields {
        let rivals = Seat::all(self.seats()).skip(1).map(|seat| {
            let board = self.board_of(seat);
            ([report::fields(board), vec![self.incoming_field(seat)]].concat(), board.score())
        });
        let mut fields = [vec![self.incoming_field(Seat::FIRST)], rival_fields(rivals)].concat();
        fields.extend(self.board().is_dealt().then(|| report::next(self.board(), usize::MAX)));
        fields
    }

    fn picture(&self) -> String {
        let well = |side: &Side| (report::picture(&side.board), side.incoming.len());
        side_by_side("incoming", self.sides.iter().map(well))
    }
}
