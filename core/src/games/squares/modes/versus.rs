//! Versus: two wells, and cascades that send loose cells across.

use std::collections::VecDeque;

use serde_json::{Value, json};

use super::attack::Attack;
use super::variant::Variant;
use crate::basics::{Millis, Rng};
use crate::blocks::{Stack, Well};
use crate::engine::{Fields, Setup, Status};
use crate::games::squares::rules::{Board, Cue, CueSink, Deal, report};
use crate::seats::{Places, Seat};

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

/// A round, against a person or the computer.
#[derive(Clone, Debug)]
pub struct Versus {
    sides: [Side; 2],
    attack: Attack,
}

impl Versus {
    pub(crate) fn new(setup: &Setup) -> Self {
        Self::with(setup, Some(Deal(setup.seed)), Attack::SPREAD)
    }

    /// A round with these attacks. With no deal, every square is whole.
    pub(crate) fn with(setup: &Setup, deal: Option<Deal>, attack: Attack) -> Self {
        let board = Board::endless(setup.speed, Stack::default(), deal);
        // Both get the same squares, and draw the same columns.
        let side = Side { board, incoming: VecDeque::new(), rng: Rng::new(setup.seed) };
        Self { sides: [side.clone(), side], attack }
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

    /// The last one standing wins. If both wells fill in the same millisecond, neither does.
    pub(crate) fn places(&self) -> Option<Places> {
        Places::by_survival(self.sides.iter().map(|side| side.board.is_full().then_some(())))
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

    fn end_turn(&mut self, now: Millis, seat: Seat, rows: usize, cues: &mut CueSink) {
        let (cells, target) = (self.attack.cells(rows), seat.next(self.seats()));
        // A cascade first cancels what is on its way, and sends the rest.
        let incoming = &mut self.sides[seat.index()].incoming;
        let sent = cells - incoming.drain(..cells.min(incoming.len())).count();
        let other = &mut self.sides[target.index()];
        let columns = self.attack.columns(sent, rows, &mut other.rng).into_iter();
        other.incoming.extend(columns.map(|column| Loose { column, due: now + WARNING }));
        if sent > 0 {
            cues.about(target).tell(Cue::Attacked(sent));
        }
        self.sides[seat.index()].begin_turn(now, cues);
    }

    fn status(&self) -> Status {
        self.places().map_or(Status::Playing, |_| Status::Over)
    }

    fn fields(&self) -> Fields {
        let other = self.board_of(Seat::SECOND);
        let mut opponent = report::fields(other);
        opponent.extend([("score", json!(other.score())), self.incoming_field(Seat::SECOND)]);
        let mut fields = vec![
            self.incoming_field(Seat::FIRST),
            ("opponent", opponent.into_iter().collect()),
            Places::winner_field(self.places()),
        ];
        fields.extend(self.board().is_dealt().then(|| report::next(self.board(), usize::MAX)));
        fields
    }

    fn picture(&self) -> String {
        let [one, two] = self.sides.each_ref().map(|side| report::lines(&side.board));
        let wells = one.iter().zip(two).map(|(one, two)| format!("{one}  {two}\n"));
        let [one, two] = self.sides.each_ref().map(|side| side.incoming.len());
        wells.chain([format!("incoming {one} and {two}\n")]).collect()
    }
}
