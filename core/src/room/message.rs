//! What a client and the server say to each other. A packet is one message or several.

use super::lobby::{Lobby, MemberId, Profile, Rules};
use super::wire::{Wire, wire};
use crate::basics::Millis;
use crate::engine::Playthrough;
use crate::record::fnv1a;
use crate::seats::Input;

/// Only programs with the same version play together. Raise the last number with any change to the
/// messages but [`Request::Version`] and [`Reply::Closed`], which every version must understand.
pub const VERSION: &str = concat!(env!("CARGO_PKG_VERSION"), " (rooms 1)");

/// From a client. Its times are on the room's clock, so a key of an earlier round shows as one.
pub enum Request {
    /// The first message on each connection.
    Version {
        version: String,
    },
    /// The second. A client that has been in the room says how many entries of the journal it has
    /// had. `first_key` counts the keys before the next, since it sends again those that may be lost.
    Hello {
        token: String,
        profile: Profile,
        entries: Option<u64>,
        first_key: u64,
    },
    Profile {
        profile: Profile,
    },
    /// `stamp` is on the client's own clock, and `delay` is its round trip.
    Ping {
        stamp: Millis,
        delay: Millis,
    },
    /// An input in the client's own seat, whichever it names. No earlier one will follow.
    Key {
        time: Millis,
        input: Input,
    },
    /// No key will follow that is earlier than this.
    Until {
        time: Millis,
    },
    Order {
        order: Order,
    },
    Leave,
}

wire!(enum Request {
    0 => Version { version },
    1 => Hello { token, profile, entries, first_key },
    2 => Profile { profile },
    3 => Ping { stamp, delay },
    4 => Key { time, input },
    5 => Until { time },
    6 => Order { order },
    7 => Leave {},
});

/// What only the host may ask for.
pub enum Order {
    /// Changes what is played, and so begins a new match.
    Choose {
        /// The new rules.
        rules: Rules,
    },
    /// Adds a computer player.
    AddComputer,
    /// Sends a person or a computer player away.
    Remove {
        /// Which.
        member: MemberId,
    },
    /// Begins the next round.
    Start {
        /// In decimal, since it may need all 64 bits.
        seed: String,
    },
}

wire!(enum Order {
    0 => Choose { rules },
    1 => AddComputer {},
    2 => Remove { member },
    3 => Start { seed },
});

/// From the server. `Begin` and `Step` are the entries of its journal, the same for everyone.
pub enum Reply {
    /// The last message: why the client is not, or no longer, in the room.
    Closed {
        reason: String,
    },
    /// The answer to a ping, with the room's clock and each person's round trip.
    Pong {
        stamp: Millis,
        time: Millis,
        delays: Vec<(MemberId, Millis)>,
    },
    Lobby {
        lobby: Lobby,
        you: MemberId,
    },
    /// A round whose seats are the members in order, and whose game time 0 is `start`.
    Begin {
        round: Lobby,
        start: Millis,
    },
    Step {
        step: Step,
    },
}

wire!(enum Reply {
    0 => Closed { reason },
    1 => Pong { stamp, time, delays },
    2 => Lobby { lobby, you },
    3 => Begin { round, start },
    4 => Step { step },
});

/// What a tick adds to a round, in game time.
#[derive(Default)]
pub struct Step {
    /// Every key that has come since the last step, at the time that it finally has.
    pub keys: Vec<(Millis, Input)>,
    /// The inputs of computer players, and those that the server makes for a person who is away.
    pub moves: Vec<(Millis, Input)>,
    /// The settled time: every input before it has now been sent.
    pub until: Millis,
    /// The [`digest`] of the game at that time: now and then, and at its end.
    pub digest: Option<u64>,
}

wire!(struct Step { keys, moves, until, digest });

/// Sums up more than a record's result does, so that a divergence is seen before it shows.
pub fn digest(played: &Playthrough) -> u64 {
    fnv1a(&format!("{}{}{}", played.picture(), played.report(), played.input_count())).into()
}
