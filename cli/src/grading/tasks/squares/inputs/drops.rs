//! Lists of drops. In the grading kit each is valid: its columns exist and its squares fit.

use squares_core::Well;
use squares_core::games::squares::{Found, NoRoom, drop_square, read_drops};
use squares_core::text::TextError;

use crate::failure::Failure;
use crate::source::Source;

/// The most drops that a student is asked to type, if there is another way to show a fault.
pub const EASY_TO_TYPE: usize = 60;
/// The exam sets no length, and its samples have under 20 drops. So a program that fails only in
/// games of more drops than this has not got the exam wrong.
pub const LONG_GAME: usize = 100;

/// Reads a drop file of at most `limit` drops, all of which must fit.
pub fn read(source: Source, limit: usize) -> Result<Vec<u8>, Failure> {
    let (mut drops, mut well) = (Vec::new(), Well::default());
    let take = |found| match found {
        Found::Drop { line, .. } if drops.len() == limit => {
            Err(TextError::at(line, format!("more than the limit of {limit} drops")))
        }
        Found::Drop { line, column } => {
            drops.push(column as u8);
            let no_room = || TextError::at(line, NoRoom { column }.to_string());
            drop_square(&mut well, column).map(|_| ()).ok_or_else(no_room)
        }
        Found::Pause => Ok(()),
        Found::Note(remark) => {
            source.note(&remark);
            Ok(())
        }
    };
    read_drops(source.open()?, false, take).map_err(|error| source.failure(error))?;
    Ok(drops)
}

/// The well after `drops`, unless one of them does not fit.
pub fn play(drops: &[u8]) -> Option<Well> {
    let mut well = Well::default();
    let fit = drops.iter().all(|column| drop_square(&mut well, usize::from(*column)).is_some());
    fit.then_some(well)
}

/// The drops that fill two rows and so leave the well empty again.
pub const LAYER: [u8; 5] = [0, 2, 4, 6, 8];

/// A game that tests nothing but its length: [`LAYER`] over and over.
pub fn level(length: usize) -> Vec<u8> {
    LAYER.into_iter().cycle().take(length).collect()
}

/// Whether a list is too long to type, but is a [`level`] game and so can be told in a few words.
pub fn is_long_and_level(drops: &[u8]) -> bool {
    drops.len() > EASY_TO_TYPE && drops == level(drops.len())
}

/// A drop's line in a file.
pub fn line(column: u8) -> [u8; 2] {
    [b'0' + column, b'\n']
}

/// The columns on one line, which `squares-cli` reads as a drop file too.
pub fn in_a_row(drops: &[u8]) -> String {
    drops.iter().map(u8::to_string).collect::<Vec<_>>().join(" ")
}
