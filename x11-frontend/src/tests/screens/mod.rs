//! The shell's screens.

mod buttons;
mod counts;
mod every_screen;
mod notices;
mod pointer;
mod replays;
mod reviews;
mod rooms;
mod rounds;
mod seats;
mod splash;
