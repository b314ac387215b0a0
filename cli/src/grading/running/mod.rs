//! Building and running a student's program, within limits and confined.

pub mod build;
pub mod code;
pub mod confinement;
pub mod hindrances;
pub mod language;
pub mod layout;
pub mod process;
pub mod program;
pub mod proof;
pub mod scratch;
mod tools;
