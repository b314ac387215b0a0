//! A drop in a mode whose squares go on coming, against the strongest computer's.

use std::iter::{once, repeat};

use super::step::step;
use crate::basics::Millis;
use crate::blocks::Well;
use crate::engine::facts::{self, Fact, Weighted, and_more};
use crate::engine::{Grade, Reason, Remark, Step};
use crate::games::squares::computer::Situation;
use crate::games::squares::levels::Move;
use crate::games::squares::rules::{Board, Deal, Shape, column_counts, open_rows};
use crate::games::squares::state::Squares;
use crate::seats::Seat;
use crate::text::counted;

/// The least losses of a blunder, a mistake and an inaccuracy, in hundredths of a one-row cascade.
const LOSSES: [i32; 3] = [2500, 1000, 400];
/// A cascade of fewer rows than this is nothing to aim for.
const LEAST_ROWS: usize = 3;
/// Nearly any two drops differ in their steps, so a smaller difference than this explains nothing.
const LEAST_STEPS: usize = 3;

/// The weights are in one-row cascades.
const FACTS: &[(usize, Fact)] =
    &[(6, OPEN_ROW), (5, ODD_GAPS), (3, SPREAD), (2, facts::HEIGHT), (1, facts::STEPS)];

const OPEN_ROW: Fact = Fact {
    measure: "open_row",
    count: |well| open_row(well) + 1,
    unit: "",
    words: ["left every row below row # with a hole that no drop can reach", "left row # open"],
};

const ODD_GAPS: Fact = Fact {
    measure: "odd_gaps",
    count: |well| {
        let row = open_row(well);
        well.heights().split(|height| *height > row).filter(|gap| gap.len() % 2 == 1).count()
    },
    unit: "gap",
    words: [
        "left # of odd width, which whole squares cannot fill, in the lowest open row",
        "left #",
    ],
};

const SPREAD: Fact = Fact {
    measure: "spread",
    count: |well| {
        let counts = column_counts(well).into_iter();
        counts.clone().fold(0, usize::max) - counts.fold(usize::MAX, usize::min)
    },
    unit: "cell",
    words: [
        "left the emptiest column, which limits a cascade, # behind the fullest",
        "left it # behind",
    ],
};

/// The lowest row with no roofed cell.
fn open_row(well: &Well) -> usize {
    open_rows(well).0.trailing_zeros() as usize
}

pub(super) fn weigh(game: &Squares, seat: Seat, now: Millis, played: usize) -> Option<Remark> {
    let board = game.board_of(seat);
    let mut gains = Situation { game, board, seat, now }.gains_over(played);
    let (well, shapes) = (*board.stack().well(), known_shapes(game, board, seat));
    let own = Run::greatest(&well, &shapes, played)?;
    let is_blocked =
        |run: &Run| shapes.get(1).is_some_and(|next| next.open_columns(&run.well).is_empty());
    // To end the game is a blunder while there is room, even if the computer has given it up.
    for column in shapes[0].open_columns(&well).filter(|_| is_blocked(&own)) {
        if !is_blocked(&Run::greatest(&well, &shapes, column)?) {
            gains[column] = gains[column].max(LOSSES[0]);
        }
    }
    // The best column that has a reason to show for itself.
    loop {
        let column = (0..gains.len()).max_by_key(|column| gains[*column])?;
        let grade = Grade::of_loss(std::mem::take(&mut gains[column]), LOSSES)?;
        let mut other = Run::greatest(&well, &shapes, column)?;
        let instead = format!("a drop in {}", other.steps[0].place());
        let reason = match is_blocked(&own) && !is_blocked(&other) {
            true => Some(facts::no_room("This left no room to go on", &instead)),
            false => {
                let cascade = cascade(&own, &other, shapes.len(), &instead);
                facts::weightiest(cascade, FACTS, [own.well, other.well], &instead)
            }
        };
        let is_slight = |it: &Reason| it.measure == "steps" && it.played < it.better + LEAST_STEPS;
        if let Some(reason) = reason.filter(|reason| !is_slight(reason)) {
            if !matches!(reason.measure, "cashed" | "cascade") {
                other.steps.truncate(1);
            }
            let played = own.steps[..1].to_vec();
            return Some(Remark { grade, reason, well, played, better: other.steps });
        }
    }
}

/// The falling square and those after it that are shown, as far as nothing else changes the well.
fn known_shapes(game: &Squares, board: &Board, seat: Seat) -> Vec<Shape> {
    let is_threatened = game.versus().is_some_and(|round| round.announced(seat).next().is_some());
    let to_rise = game.rising().map(|rising| rising.squares_to_rise());
    let limits = [game.quarry_squares_left(), to_rise, is_threatened.then_some(1)];
    let count = limits.into_iter().flatten().fold(1 + Deal::SHOWN, usize::min);
    once(board.shape()).chain(board.next_shapes()).chain(repeat(Shape::Whole)).take(count).collect()
}

/// A drop, and the shortest way on from it to the greatest cascade that the known squares can make.
struct Run {
    /// What the drop itself leaves and clears.
    well: Well,
    cashed: usize,
    steps: Vec<Step>,
    rows: usize,
}

impl Run {
    /// Every way is tried, so that none is greater.
    fn greatest(before: &Well, shapes: &[Shape], column: usize) -> Option<Self> {
        let ((shape, rest), mut well) = (shapes.split_first()?, *before);
        let cashed = shape.drop(&mut well, column)?;
        let (mut rows, mut steps) = (cashed, Vec::new());
        for next in rest.first().map_or(0..0, |shape| shape.open_columns(&well)) {
            let run = Self::greatest(&well, rest, next)?;
            if run.rows > rows || run.rows == rows && run.steps.len() < steps.len() {
                (rows, steps) = (run.rows, run.steps);
            }
        }
        steps.insert(0, step(before, *shape, Move::Drop(column), cashed));
        Some(Self { well, cashed, steps, rows })
    }
}

/// The reason that the `other` run has a greater cascade, if it has.
fn cascade(own: &Run, other: &Run, known: usize, instead: &str) -> Option<Weighted> {
    let (played, better) = (own.rows, other.rows);
    if better <= played || better < LEAST_ROWS {
        return None;
    }
    let (rows, more) = (counted(played, "row"), and_more(other.steps.len(), "square"));
    let within = and_more(known, "square");
    let (measure, this) = match played {
        0 => ("cascade", format!("This{within} could clear no row")),
        _ if played == own.cashed => ("cashed", format!("This cashed {rows}")),
        _ => ("cascade", format!("This{within} could clear at most {rows} at once")),
    };
    let sentence = format!("{this}; {instead}{more} made {better}.");
    Some((better * better - played * played, Reason { measure, played, better, sentence }))
}
