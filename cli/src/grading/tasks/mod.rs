//! The exercises that can be marked, a folder each.

pub mod squares;
