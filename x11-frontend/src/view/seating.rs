//! Which seats of a game the people at this keyboard have, and so what each seat is called.

use std::iter;

use squares_core::{Controller, Edge, Input, Mode, Playthrough, Seat, Setup};

use crate::input::Player;

#[derive(Clone, Copy, Debug)]
pub struct Seating<'a> {
    count: usize,
    /// How many play at this keyboard: none for a watcher.
    people: usize,
    /// Player one's seat. A second person has the next, and others the rest. For a watcher, the first.
    pub own: Seat,
    /// In a room, the name of each seat's player.
    names: &'a [String],
}

impl<'a> Seating<'a> {
    /// At one keyboard, with the computer in the seats that are left.
    pub fn new(setup: &Setup, own: Seat) -> Self {
        Self::of(setup.mode, setup.seat_count(), own)
    }

    /// The same, for a game of this mode with `count` seats.
    pub fn of(mode: &Mode, count: usize, own: Seat) -> Self {
        // A damaged save may name a seat that the game does not have.
        let own = if own.index() < count { own } else { Seat::FIRST };
        Self { count, people: mode.people, own, names: &[] }
    }

    /// In a room, with a name for each seat. One who has no seat watches.
    pub fn in_room(own: Option<Seat>, names: &'a [String]) -> Self {
        Self { count: names.len(), people: own.iter().len(), own: own.unwrap_or_default(), names }
    }

    pub fn count(self) -> usize {
        self.count
    }

    /// Every seat, from player one's on.
    pub fn seats(self) -> impl Iterator<Item = Seat> + use<> {
        let count = self.count;
        iter::successors(Some(self.own), move |seat| Some(seat.next(count))).take(count)
    }

    /// The seats from left to right. Two people are each on the side of their keys.
    pub fn sides(self) -> Vec<Seat> {
        let mut seats = Vec::from_iter(self.seats());
        if self.people > 1 {
            seats.rotate_left(1);
        }
        seats
    }

    pub fn people(self) -> impl Iterator<Item = (Player, Seat)> + use<> {
        Player::BOTH.into_iter().zip(self.seats()).take(self.people)
    }

    pub fn seat_of(self, player: Player) -> Seat {
        if player == Player::One { self.own } else { self.own.next(self.count) }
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

    /// Whether one person plays, alone or against others elsewhere.
    pub fn is_alone(self) -> bool {
        self.people == 1
    }

    /// `You`, `Player 2`, a name in a room, or `Computer`. Several computers have a letter each,
    /// as a number would be taken for a strength.
    pub fn name(self, seat: Seat) -> String {
        let place = self.seats().position(|it| it == seat).unwrap_or_default();
        match (place.checked_sub(self.people), self.names.get(seat.index())) {
            (None, _) if self.is_alone() => "You".into(),
            (None, _) => format!("Player {}", place + 1),
            (_, Some(name)) => name.clone(),
            _ if self.has_one_computer() => "Computer".into(),
            (Some(computer), _) => format!("Computer {}", char::from(b'A' + computer as u8)),
        }
    }

    /// Whether one seat is left for the computer, which then needs no letter.
    pub fn has_one_computer(self) -> bool {
        self.names.is_empty() && self.count == self.people + 1
    }

    /// For each seat in order, the computer player that fills it, if one does.
    pub fn computers(self, setup: &Setup) -> Vec<Option<Box<dyn Controller>>> {
        let strength = |seat| setup.opponent().filter(|_| !self.is_person(seat));
        setup.seats().map(|seat| setup.computer(seat, strength(seat)?)).collect()
    }
}
