//! Tetris as the engine lists it. Its two sets of rules are two games, with the same actions and cues.

use super::classic::Classic;
use super::modern::Tetris;
use super::review::TetrisReviewer;
use super::rules::modes::{CLASSIC, MODES, OPTIONS};
use super::{computer, tbp};
use crate::engine::{Kind, Setup, start};
use crate::seats::SoftDrop;

/// The game's entry in the list.
pub static KIND: Kind = Kind {
    options: OPTIONS,
    actions: &["left", "right", "down", "up", "drop", "ccw", "hold", "half", "undo"],
    ignores,
    start: |it| if *it.mode == CLASSIC { start::<Classic>(it) } else { start::<Tetris>(it) },
    computer: computer::controller,
    reviewer: |setup| (*setup.mode != CLASSIC).then_some(&TetrisReviewer),
    external_bot: |setup| (*setup.mode != CLASSIC).then_some(tbp::controller),
    ..Kind::of::<Tetris>("tetris", MODES)
};

fn ignores(setup: &Setup, option: &str) -> bool {
    match SoftDrop::OPTIONS.iter().position(|own| *own == option) {
        Some(seat) => *setup.mode == CLASSIC || seat >= setup.seat_count(),
        None => setup.is_idle_choice(option),
    }
}
