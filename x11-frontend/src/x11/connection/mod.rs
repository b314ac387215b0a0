//! Reaching the server, and what goes wrong on the way.

mod address;
pub mod atoms;
pub mod connect;
pub mod error_events;
pub mod link;
