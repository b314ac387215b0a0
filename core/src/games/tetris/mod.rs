//! Tetris, under two separate sets of rules: `classic`, the teaching design, and the `modern` game.
//! See docs/tetris.md.
//!
//! `moves` finds where a piece can go, for the `computer` and for bots that speak `tbp`.

mod classic;
mod computer;
mod game;
mod modern;
mod moves;
mod pieces;
mod review;
mod rules;
mod tbp;

pub use classic::Classic;
pub use computer::{Position, Strength, suggest};
pub use game::KIND;
pub use modern::{Award, Board, Clear, Facing, Fault, Pose, Spin, Tally, Tetris};
pub use moves::{Move, finesse};
pub use pieces::{Field, Fumen, Landing, Outlines, Piece, Plan, Shape};
pub use rules::{Action, Cue, Objective};
pub use tbp::Bot;
