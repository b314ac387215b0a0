//! The Squares exam: drops go in, and a frame for each must come out.
//!
//! [`inputs`] makes the drops, [`output`] reads what a program printed for them, [`diagnosis`]
//! names its mistakes, and [`marking`] runs it and scores each [`part`].

pub mod diagnosis;
pub mod explain;
pub mod frame;
pub mod inputs;
#[cfg(unix)]
pub mod marking;
pub mod output;
pub mod part;
