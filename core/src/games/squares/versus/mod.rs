//! Versus: two wells, and cascades that send loose cells across.

mod computer;
pub(super) mod planner;

use std::collections::VecDeque;

use serde_json::{Value, json};

use self::computer::Computer;
use super::action::Action;
use super::board::{Board, Change};
use super::gravity::Gravity;
use super::report::{self, Fields};
use super::variant::Variant;
use crate::{Millis, Player, Rng, Stack, Status, Well};

/// The least time for which loose cells are announced.
const WARNING: Millis = 2000;

/// A cell on its way to a well.
#[derive(Clone, Copy, Debug)]
struct Loose {
    column: usize,
    /// It falls after the first turn that ends at this time or later.
    due: Millis,
}

#[derive(Clone, Debug)]
struct Side {
    board: Board,
    incoming: VecDeque<Loose>,
    rng: Rng,
    computer: Option<Computer>,
}

impl Side {
    /// Cells come in heaps, since an even layer would do no harm: it is as good as a cleared row.
    fn announce(&mut self, cells: usize, heap: usize, due: Millis) {
        for first in (0..cells).step_by(heap.max(1)) {
            let loose = Loose { column: self.rng.below(Well::COLUMNS), due };
            self.incoming.extend(std::iter::repeat_n(loose, heap.min(cells - first)));
        }
    }

    fn begin_turn(&mut self, now: Millis) {
        let due = self.incoming.partition_point(|cell| cell.due <= now);
        if due > 0 {
            let columns = self.incoming.drain(..due).map(|cell| cell.column);
            self.board.upheave(now, |well| well.shower(columns));
            return;
        }
        self.board.serve();
        if let Some(computer) = &mut self.computer {
            computer.see_square(now, &self.board);
        }
    }

    fn computer_due(&self) -> Option<Millis> {
        self.board.square().and(self.computer.as_ref()).map(Computer::due)
    }
}

/// A match, against a person or the computer.
#[derive(Clone, Debug)]
pub struct Versus {
    sides: [Side; 2],
    seed: u64,
}

impl Versus {
    pub(super) fn new(speed: u32, seed: u64) -> Self {
        let mut side = Side {
            board: Board::new(Stack::default(), Gravity::Growing(speed)),
            incoming: VecDeque::new(),
            rng: Rng::new(seed),
            computer: None,
        };
        side.begin_turn(0);
        // Both draw the same columns.
        Self { sides: [side.clone(), side], seed }
    }

    /// The same new match with one side played by the computer, from 0 for the weakest.
    pub(super) fn with_computer(mut self, player: Player, strength: usize) -> Self {
        let side = &mut self.sides[player.index()];
        let rng = Rng::stream(self.seed, 1 + player.index() as u64);
        side.computer.insert(Computer::new(strength, rng)).see_square(0, &side.board);
        self
    }

    /// How many loose cells a cascade of this many rows sends: a heap as high as the cascade
    /// for 3 or 4 rows, two for 5 or 6, and so on.
    pub fn cells_for(rows: usize) -> usize {
        rows.saturating_sub(1) / 2 * rows
    }

    /// Whether player two is the computer.
    pub fn has_computer(&self) -> bool {
        self.sides[Player::Two.index()].computer.is_some()
    }

    /// A player's well. The computer is player two.
    pub fn board_of(&self, player: Player) -> &Board {
        &self.sides[player.index()].board
    }

    /// How many loose cells are announced for each column of a player's well.
    pub fn incoming(&self, player: Player) -> [usize; Well::COLUMNS] {
        let mut counts = [0; Well::COLUMNS];
        self.sides[player.index()].incoming.iter().for_each(|cell| counts[cell.column] += 1);
        counts
    }

    /// The last one standing. If both wells fill in the same millisecond there is none.
    pub fn winner(&self) -> Option<Player> {
        match self.sides.each_ref().map(|side| side.board.is_full()) {
            [false, true] => Some(Player::One),
            [true, false] => Some(Player::Two),
            _ => None,
        }
    }

    fn follow(&mut self, now: Millis, player: Player, change: Change) -> bool {
        if let Change::TurnOver(rows) = change {
            let [one, two] = &mut self.sides;
            let (own, other) = if player == Player::One { (one, two) } else { (two, one) };
            // A cascade first wards off what is on its way, and sends the rest.
            let cells = Self::cells_for(rows);
            let warded = cells.min(own.incoming.len());
            own.incoming.drain(..warded);
            other.announce(cells - warded, rows, now + WARNING);
            own.begin_turn(now);
        }
        change != Change::Nothing
    }

    fn incoming_field(&self, player: Player) -> (&'static str, Value) {
        ("incoming", json!(self.incoming(player)))
    }
}

impl Variant for Versus {
    fn board(&self) -> &Board {
        self.board_of(Player::One)
    }

    fn act(&mut self, now: Millis, player: Player, action: Action) -> bool {
        let change = self.sides[player.index()].board.act(now, action);
        self.follow(now, player, change)
    }

    fn stop_hurrying(&mut self, now: Millis, player: Player) {
        self.sides[player.index()].board.hurry(now, false);
    }

    fn next_change(&self) -> Option<Millis> {
        let times = |side: &Side| [side.board.next_change(), side.computer_due()];
        self.sides.iter().flat_map(times).flatten().min()
    }

    /// Both sides move in one tick, so that neither loses for being looked at first.
    fn tick(&mut self, now: Millis) {
        let is_due = |time: Option<Millis>| time.is_some_and(|time| time <= now);
        for player in Player::BOTH {
            let side = &mut self.sides[player.index()];
            if is_due(side.board.next_change()) {
                let change = side.board.tick(now);
                self.follow(now, player, change);
            } else if is_due(side.computer_due())
                && let Some(computer) = &mut side.computer
            {
                let action = computer.press(now, &side.board);
                self.act(now, player, action);
            }
        }
    }

    fn status(&self) -> Status {
        match self.winner() {
            Some(Player::One) => Status::Won,
            _ if self.board().is_full() => Status::Over,
            _ => Status::Playing,
        }
    }

    fn fields(&self) -> Fields {
        let other = self.board_of(Player::Two);
        let mut opponent = report::fields(other);
        opponent.extend([("score", json!(other.score())), self.incoming_field(Player::Two)]);
        vec![
            self.incoming_field(Player::One),
            ("opponent", opponent.into_iter().collect()),
            ("winner", json!(self.winner().map(|player| player.index() + 1))),
        ]
    }

    fn picture(&self) -> String {
        let [one, two] = self.sides.each_ref().map(|side| report::lines(&side.board));
        let wells = one.iter().zip(two).map(|(one, two)| format!("{one}  {two}\n"));
        let [one, two] = self.sides.each_ref().map(|side| side.incoming.len());
        wells.chain([format!("incoming {one} and {two}\n")]).collect()
    }
}
