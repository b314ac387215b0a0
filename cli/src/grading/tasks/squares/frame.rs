//! What a frame says, apart from how it is written.

use squares_core::Well;
use squares_core::games::squares::{ROWS, drop_square};

/// A well and its caption. A student's caption may lack a number, or have any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub well: Well,
    pub column: Option<i64>,
    pub cleared: Option<i64>,
}

impl Frame {
    pub fn new(well: Well, column: usize, cleared: usize) -> Self {
        Self { well, column: Some(column as i64), cleared: Some(cleared as i64) }
    }

    /// The caption, worded as in the transcript.
    pub fn caption(&self) -> String {
        let shown = |number: Option<i64>| number.map_or("?".into(), |number| number.to_string());
        format!("Square at column {}, rows cleared: {}", shown(self.column), shown(self.cleared))
    }
}

/// The frames that the rules give.
pub fn right_frames(drops: &[u8]) -> impl Iterator<Item = Frame> {
    drops.iter().scan(Well::default(), |well, column| {
        let cleared = drop_square(well, usize::from(*column))?;
        Some(Frame::new(*well, usize::from(*column), cleared))
    })
}

/// The `(row, column)` of every filled cell, from the floor up.
pub fn cells(well: Well) -> impl Iterator<Item = (usize, usize)> {
    let all = (0..ROWS).flat_map(|row| (0..Well::COLUMNS).map(move |column| (row, column)));
    all.filter(move |(row, column)| well.is_filled(*row, *column))
}
