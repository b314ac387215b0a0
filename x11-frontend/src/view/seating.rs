//! Which seats of a game the people at this keyboard have, and so what each seat is called.

use std::iter;

use squares_core::{Controller, Edge, Input, Mode, Playthrough, Seat, Setup};

use crate::input::Player;

#[derive(Clone, Copy, Debug)]
pub struct Seating {
    mode: &'static Mode,
    /// Player one's seat. A second person has the next, and the computer the rest.
    pub own: Seat,
}

impl Seating {
    pub fn new(mode: &'static Mode, own: Seat) -> Self {
        // A damaged save may name a seat that the game does not have.
        Self { mode, own: if own.index() < mode.seats { own } else { Seat::FIRST } }
    }

    /// Every seat, from player one's on.
    pub fn seats(self) -> impl Iterator<Item = Seat> {
        let count = self.mode.seats;
        iter::successors(Some(self.own), move |seat| Some(seat.next(count))).take(count)
    }

    /// The seats from left to right. Two people are each on the side of their keys.
    pub fn sides(self) -> Vec<Seat> {
        let mut seats = Vec::from_iter(self.seats());
        if !self.is_alone() {
            seats.reverse();
        }
        seats
    }

    pub fn people(self) -> impl Iterator<Item = (Player, Seat)> {
        Player::BOTH.into_iter().zip(self.seats()).take(self.mode.people)
    }

    pub fn seat_of(self, player: Player) -> Seat {
        if player == Player::One { self.own } else { self.own.next(self.mode.seats) }
    }

    pub fn is_person(self, seat: Seat) -> bool {
        self.people().any(|(_, own)| own == seat)
    }

    /// Whether an input is a move: a key or a click of a person's.
    pub fn is_move(self, input: &Input) -> bool {
        input.edge != Edge::Release && self.is_person(input.seat)
    }

    /// The moves among the inputs from number `first` on.
    pub fn moves(self, played: &Playthrough, first: usize) -> impl Iterator<Item = &Input> {
        played.inputs_from(first).map(|(_, input)| input).filter(move |input| self.is_move(input))
    }

    /// Whether one person plays, alone or against the computer.
    pub fn is_alone(self) -> bool {
        self.mode.people == 1
    }

    /// `You` and `Computer`, with numbers where there are several people or several computers.
    pub fn name(self, seat: Seat) -> String {
        match self.people().find(|(_, own)| *own == seat) {
            Some(_) if self.is_alone() => "You".into(),
            Some((player, _)) => format!("Player {}", player.index() + 1),
            None if self.numbers_computers() => format!("Computer {}", seat.number()),
            None => "Computer".into(),
        }
    }

    /// Whether there are several computers, each named by its seat's number.
    pub fn numbers_computers(self) -> bool {
        self.mode.seats - self.mode.people > 1
    }

    /// For each seat in order, the computer player that fills it, if one does.
    pub fn computers(self, setup: &Setup) -> Vec<Option<Box<dyn Controller>>> {
        let strength = |seat| setup.opponent().filter(|_| !self.is_person(seat));
        setup.seats().map(|seat| setup.computer(seat, strength(seat)?)).collect()
    }
}
