//! Tests that start from a drawn position. Those that play from the start are in core/tests.

mod kicks;
mod locking;
mod points;

use super::board::{CEILING, Phase, ROW_TIMES};
use super::falling::Falling;
use super::scoring::Scorer;
use super::srs::{Facing, Pose};
use super::*;
use crate::basics::Millis;
use crate::blocks::Well;
use crate::engine::{CueSink, Game, Setup};
use crate::games::tetris::{Action, Field, KIND, Shape};
use crate::seats::Seat;

/// A marathon in the position drawn by `rows`, which end at the floor. `#` is a landed cell, and
/// the four letters are the falling piece. Only O pieces follow.
fn position(rows: &str) -> Tetris {
    let setup = Setup::new(&KIND).in_mode("marathon").unwrap().with("pieces", "O");
    let mut game = Tetris::new(&setup).unwrap();
    set_position(&mut game, rows);
    game
}

/// Replaces the stack and the piece, but keeps the score and its streaks.
fn set_position(game: &mut Tetris, rows: &str) {
    let game = &mut game.boards[0];
    game.field = Field::new(ROWS, CEILING);
    let (mut shape, mut cells) = (None, Vec::new());
    for (row, line) in rows.split_whitespace().rev().enumerate() {
        assert_eq!(line.len(), Well::COLUMNS);
        for (column, letter) in line.chars().enumerate() {
            if letter == '#' {
                game.field.put(row, column, Some(Shape::O));
            } else if letter != '.' {
                shape = Shape::from_letter(letter);
                cells.push((row as isize, column as isize));
            }
        }
    }
    let shape = shape.expect("the position has a piece");
    let places = (0..CEILING as isize).flat_map(|top| (-2..10).map(move |left| (top, left)));
    let pose = places
        .flat_map(|(top, left)| Facing::ALL.map(|facing| Pose { shape, facing, top, left }))
        .find(|pose| pose.cells().iter().all(|cell| cells.contains(cell)))
        .expect("the letters make their shape");
    game.phase = Phase::Playing(Falling::at(0, pose, game.rate(), &game.field).unwrap());
}

/// Makes every change that is due up to `time`.
fn advance(game: &mut Tetris, time: Millis) {
    while game.next_change().is_some_and(|due| due <= time) {
        game.step();
    }
}

impl Tetris {
    fn key(&mut self, now: Millis, action: Action) -> bool {
        self.act(now, Seat::FIRST, action, &mut CueSink::unheard())
    }

    /// Makes the next change.
    fn step(&mut self) {
        self.tick(self.next_change().unwrap(), &mut CueSink::unheard());
    }
}

#[test]
fn the_gravity_table_follows_its_formula() {
    for (rises, row_time) in (0..).zip(ROW_TIMES) {
        // In millionths of a millisecond, since this crate has no floats.
        let exact = (0..rises).fold(1_000_000_000, |time, _| time * (800 - 7 * rises) / 1000);
        assert_eq!(row_time, (exact + 500_000) / 1_000_000, "level {}", rises + 1);
    }
}
