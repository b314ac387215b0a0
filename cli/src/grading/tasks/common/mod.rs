//! The steps of marking that are the same for every task.

pub mod marker;
pub mod words;
mod wrong_form;
