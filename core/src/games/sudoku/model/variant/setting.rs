//! All that a setter gives besides the grid.

use serde_json::Value;

use super::clue::{Clue, Spot};

/// A published puzzle's clues, words and drawings. Its texts are as the setter wrote them, control
/// characters and all.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setting {
    /// Its title, or nothing.
    pub title: String,
    /// Its author, or nothing.
    pub author: String,
    /// The rules in the setter's words, or nothing.
    pub text: String,
    /// Its clues, but for those that the geometry has itself: the two diagonals together, and each
    /// cage that has a sum and overlaps no earlier one.
    pub clues: Vec<Clue>,
    /// What is only drawn, without the drawings that repeat a clue.
    pub drawings: Vec<Drawing>,
    /// The setter's solution.
    pub solution: Option<Vec<u8>>,
    /// Each rule that we lack or drawing that may be one, as in `the rule "fog"`. With any of
    /// these, no verdict of a solver can be trusted.
    pub unknown: Vec<String>,
    /// By cell, its region, where those do not fill the grid. The geometry has rows in their place.
    pub loose_regions: Option<Vec<Option<u64>>>,
    /// As it was read, so that writing it loses nothing.
    pub(super) json: Value,
}

/// What a drawing shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    /// A line through the spots.
    Line,
    /// An ellipse in the middle of the spots, with any text in it.
    Circle,
    /// A rectangle in the middle of the spots, with any text in it.
    Rectangle,
    /// A text in the middle of the spots.
    Text,
    /// A dashed outline round the spots, with any text in its corner.
    Cage,
    /// A cell's colour. It is taken for no rule.
    Shade,
}

/// Something drawn. Lengths are in hundredths of a cell, and colours are `0xRRGGBB`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drawing {
    /// What it shows.
    pub figure: Figure,
    /// Where, which is at least one spot, and at most 2 outside the grid.
    pub spots: Vec<Spot>,
    /// Its text, or nothing.
    pub text: String,
    /// The colour of its line or outline.
    pub outline: Option<u32>,
    /// The colour inside it.
    pub fill: Option<u32>,
    /// The colour of its text.
    pub ink: Option<u32>,
    /// Its width, a line's thickness or a text's size.
    pub width: i32,
    /// Its height.
    pub height: i32,
    /// How far it is turned clockwise, in degrees.
    pub angle: i32,
}
