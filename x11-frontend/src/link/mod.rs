//! The sockets of a room. Core's `Server` and `Client` say what to send, and this carries it.
//!
//! Nothing here runs, listens or is set up until a room is opened or joined.

mod channel;
mod code;
mod dial;
mod door;
mod hosting;
mod room;
#[cfg(test)]
mod tests;

pub use code::Code;
pub use hosting::Reach;
pub use room::Room;
