//! Rooms, on a network that is only a model.

mod guards;
mod network;
mod player;
mod rounds;
