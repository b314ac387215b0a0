//! The steps of marking that are the same for every task.

pub mod instruments;
pub mod marker;
mod portability;
mod repair;
pub mod traces;
pub mod words;
mod wrong_form;

pub use self::repair::first_faulty_line;
