//! The times and sizes that the server and its clients must agree on.

use crate::basics::Millis;

/// The most people and computer players in a room.
pub const MOST_MEMBERS: usize = 6;

/// The most bytes in a packet.
pub const MAX_PACKET: usize = 60_000;

/// The most bytes in a round's setup, which may hold a map.
pub const MAX_SETUP: usize = 24_000;

/// How often the server sends what it has.
pub const TICK: Millis = 40;

/// From the order to start until game time 0: for the news to arrive, and for a count.
pub const LEAD_IN: Millis = 1400;

/// How far anyone can hold the settled time back. A key that is later than this is moved later.
///
/// With a tick and 150 ms for the way to a client, it stays under the 500 ms for which Tetris
/// announces garbage. So a client knows of all garbage before any can rise in its own well.
pub const HOLD: Millis = 300;

/// How far a client plays on beyond the settled time. After that its well waits, and the server
/// lets go of its keys.
pub const MOST_AHEAD: Millis = 1000;

/// After this much silence a connection is taken for dead, and another is tried.
pub const SILENCE: Millis = 2000;

/// How long a silence either side bears: a cut of 10 s, and the time to connect again.
pub const GRACE: Millis = 13_000;
