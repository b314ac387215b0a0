//! The rules, by family. docs/sudoku-variants.md says what each means.

mod arrows;
pub mod cages;
mod chess;
mod copies;
pub mod diagonals;
pub mod digits;
mod dots;
mod fortress;
mod lines;
mod outside;

use super::clue::{Clue, Rule};
use super::constraint::Constraint;
use crate::games::sudoku::model::Shape;

/// Those that f-puzzles has a key for.
pub static RULES: &[&Rule] = &[
    &arrows::ARROW,
    &cages::DISJOINT_GROUPS,
    &cages::EXTRA_REGION,
    &cages::KILLER,
    &chess::KING,
    &chess::KNIGHT,
    &copies::CLONE,
    &copies::PALINDROME,
    &diagonals::FALLING,
    &diagonals::RISING,
    &digits::EVEN,
    &digits::ODD,
    &digits::QUADRUPLE,
    &dots::BLACK,
    &dots::NO_BLACK,
    &dots::NO_WHITE,
    &dots::NO_XV,
    &dots::WHITE,
    &dots::XV,
    &fortress::MAXIMUM,
    &fortress::MINIMUM,
    &lines::BETWEEN,
    &lines::RENBAN,
    &lines::THERMOMETER,
    &lines::WHISPERS,
    &outside::LITTLE_KILLER,
    &outside::SANDWICH,
];
