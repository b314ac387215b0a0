//! The weights. [`SPINS`] and [`DIGGING`] were found by an evolution strategy, with a narrow beam:
//! the first for attack and survival under bursts of garbage, the second for the pieces of a dig.

use super::digging::Digging;
use super::stacking::Stacking;

/// T-spins and fours, back to back.
pub const SPINS: Stacking = Stacking {
    attack: 300,
    clear: [-61, -230, -399, -379],
    spin: [-391, -75, -316],
    mini: -97,
    wasted_t: -174,
    ends_back_to_back: -158,
    back_to_back: 140,
    streak: 49,
    t_in_reserve: 62,
    i_in_reserve: 130,
    slot: [143, 346, 576, 353],
    ready_row: 23,
    well: [-36, -60, 61, 115, -7],
    cavity: -204,
    holed_row: -200,
    cover: [-62, -5],
    gap: -157,
    step: -23,
    steep: -2,
    shaft: -42,
    height: 18,
    danger: -7,
    danger_in_the_middle: -8,
};

/// Fours, from a clean stack.
pub const FOURS: Stacking = Stacking {
    clear: [-150, -300, -450, -200],
    spin: [-750, -1200, -1800],
    wasted_t: 0,
    t_in_reserve: 0,
    slot: [0; 4],
    ready_row: 60,
    ..SPINS
};

/// Any clear, as soon as it can be had.
pub const LOW: Stacking = Stacking {
    attack: 0,
    clear: [150, 300, 450, 600],
    spin: [150, 300, 450],
    mini: 150,
    ends_back_to_back: 0,
    back_to_back: 0,
    ready_row: 0,
    well: [0; 5],
    height: -20,
    ..FOURS
};

pub const DIGGING: Digging = Digging {
    dug: 517,
    other_row: -16,
    urgency: [100, 56, 41, 24, 18, 11],
    row: -129,
    empty: -8,
    gap: -146,
    buried: -178,
    open_shaft: -47,
    hole: -99,
    any_gap: -68,
    step: -15,
    shaft: -78,
    height: -49,
    danger: -32,
};
