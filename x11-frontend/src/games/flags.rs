//! The flags that several games share.

use crate::view::Flag;

pub const STRENGTH: Flag =
    Flag::choice("strength", "N", "The computer's strength from 1 to 3, or to 5 in Tetris");

pub const SEATS: Flag = Flag::choice(
    "seats",
    "N",
    "How many play a round, from 2 to 6; computers fill the empty seats",
);
