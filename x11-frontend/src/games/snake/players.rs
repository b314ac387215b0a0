//! How the snakes are told apart.

use super::layout::Layout;
use super::skin::{Marking, Skin};
use crate::paint::{Color, Hue, Theme};

const LOOKS: [(Hue, Marking); 6] = [
    (Hue::Green, Marking::Diamonds),
    (Hue::Purple, Marking::Bands),
    (Hue::Orange, Marking::Stripe),
    (Hue::Cyan, Marking::Spots),
    (Hue::Pink, Marking::Plain),
    (Hue::Yellow, Marking::Checks),
];

pub fn player_color(theme: &Theme, player: usize) -> Color {
    theme.hue(LOOKS[player].0)
}

/// How a player's snake looks.
pub fn skin(theme: &Theme, layout: &Layout, player: usize) -> Skin {
    let (color, marking) = (player_color(theme, player), LOOKS[player].1);
    Skin { size: layout.size, color, marking, rim: None, backdrop: layout.backdrop }
}
