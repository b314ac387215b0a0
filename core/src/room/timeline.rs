//! The one order in which everybody takes a round's inputs.

use std::collections::VecDeque;

use crate::basics::Millis;
use crate::seats::Input;

/// Inputs that are yet to be taken: by time, then by seat, and then as they came.
#[derive(Clone, Default)]
pub struct Timeline(VecDeque<(Millis, Input)>);

impl Timeline {
    pub fn add(&mut self, inputs: impl IntoIterator<Item = (Millis, Input)>) {
        self.0.extend(inputs);
        self.0.make_contiguous().sort_by_key(|(time, input)| (*time, input.seat));
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn next_time(&self) -> Option<Millis> {
        self.0.front().map(|(time, _)| *time)
    }

    pub fn take_before(&mut self, time: Millis) -> Option<(Millis, Input)> {
        self.next_time().filter(|next| *next < time).and_then(|_| self.0.pop_front())
    }
}
