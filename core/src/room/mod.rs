//! Playing together from several screens, with no socket and no clock. See docs/rooms.md.
//!
//! One [`Server`] puts the players' keys in order and runs the computer players. Every player, the
//! host too, has a [`Client`], which plays the whole game from what the server relays. Both are
//! handed packets and the time, and give packets back, so any fault of a network is a unit test.

mod client;
mod clock;
mod journal;
mod limits;
mod lobby;
mod message;
mod referee;
mod server;
mod session;
mod timeline;
mod wire;

pub use client::{Client, RoomEvent};
pub use limits::{GRACE, MAX_PACKET, MOST_MEMBERS, SILENCE};
pub use lobby::{Lobby, Member, MemberId, Profile, Rules};
pub use message::Order;
pub use server::{ConnectionId, Output, Server};
pub use session::Session;
