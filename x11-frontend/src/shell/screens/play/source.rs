//! Where the play screen's game comes from: this program, or a room.

use squares_core::room::Session;
use squares_core::{Cues, Input, LiveGame, Playthrough, Seat};

use crate::link::Room;

pub(super) enum Source {
    Here(LiveGame),
    Room(Relayed),
}

/// A room's round as it last stood. The room itself outlives any screen.
pub(super) struct Relayed {
    predicted: Playthrough,
    confirmed: Playthrough,
    pub seat: Option<Seat>,
    pub names: Vec<String>,
    pub is_host: bool,
    /// The keys that the next [`exchange`](Source::exchange) gives to the room.
    keys: Vec<Input>,
}

impl Source {
    pub fn of_room(session: &Session, is_host: bool) -> Self {
        Self::Room(Relayed {
            predicted: session.predicted().clone(),
            confirmed: session.confirmed().clone(),
            seat: session.seat(),
            names: session.round().members.iter().map(|it| it.profile.name.clone()).collect(),
            is_host,
            keys: Vec::new(),
        })
    }

    pub fn room(&self) -> Option<&Relayed> {
        if let Self::Room(relayed) = self { Some(relayed) } else { None }
    }

    /// The game as it is shown.
    pub fn played(&self) -> &Playthrough {
        match self {
            Self::Here(game) => game.played(),
            Self::Room(relayed) => &relayed.predicted,
        }
    }

    /// The game as far as it is certain.
    pub fn confirmed(&self) -> &Playthrough {
        self.room().map_or(self.played(), |relayed| &relayed.confirmed)
    }

    /// Takes an input, and says whether it may have counted.
    pub fn input(&mut self, input: Input) -> bool {
        match self {
            Self::Here(game) => return game.input(input),
            Self::Room(relayed) => relayed.keys.push(input),
        }
        true
    }

    /// Brings a room and the screen up to date with each other, and gives what has happened.
    pub fn exchange(&mut self, room: Option<&mut Room>) -> Vec<Cues> {
        match (self, room) {
            (Self::Here(game), _) => vec![game.take_cues()],
            (Self::Room(_), None) => Vec::new(),
            (Self::Room(relayed), Some(Room { client, .. })) => {
                relayed.keys.drain(..).for_each(|key| _ = client.input(key));
                if let Some(session) = client.session() {
                    relayed.predicted = session.predicted().clone();
                    relayed.confirmed = session.confirmed().clone();
                }
                client.take_cues()
            }
        }
    }
}
