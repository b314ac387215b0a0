//! The flags that several games share.

use crate::view::{Flag, Gives};

pub const STRENGTH: Flag = Flag {
    name: "strength",
    value_name: "N",
    help: "The computer's strength from 1 to 3, or to 5 in Tetris",
    conflicts: &[],
    gives: Gives::Choice,
};

pub const SEATS: Flag = Flag {
    name: "seats",
    help: "How many play a round, from 2 to 6; computers fill the empty seats",
    ..STRENGTH
};
