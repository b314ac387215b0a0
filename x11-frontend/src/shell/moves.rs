//! What counts as a move: a key or a click of a person's.

use squares_core::{Edge, Input, Playthrough};

use crate::view::Seating;

pub fn is_move(seating: Seating, input: &Input) -> bool {
    input.edge != Edge::Release && seating.is_person(input.seat)
}

/// The moves among the inputs from number `first` on.
pub fn since(played: &Playthrough, seating: Seating, first: usize) -> impl Iterator<Item = &Input> {
    played.inputs_from(first).map(|(_, input)| input).filter(move |input| is_move(seating, input))
}
