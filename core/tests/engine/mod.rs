//! What holds for every game: the driver and the records.

mod conformance;
mod cues;
mod records;
mod reviews;
mod rounds;
mod seats;
mod steps;
mod stored;
