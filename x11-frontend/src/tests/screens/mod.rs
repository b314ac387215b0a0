//! The shell's screens.

mod buttons;
mod counts;
mod every_screen;
mod keys;
mod notices;
mod pointer;
mod replays;
mod rooms;
mod rounds;
mod seats;
mod settings;
mod splash;
