//! A drop file as a game, so that the window can replay it like any other.

use std::io::Read;

use super::drop_file::{Found, read_drops};
use super::transcript::NoRoom;
use crate::basics::Millis;
use crate::engine::{Playthrough, Setup, Status};
use crate::games::squares::game::KIND;
use crate::games::squares::modes::DROPS;
use crate::seats::Input;
use crate::text::TextError;

/// The rest between two squares at speed 1.
const REST: Millis = 1500;
/// At most what the slowest speed can show within [`Playthrough::MAX_TIME`].
const MAX_DROPS: usize = 20_000;

/// The game that shows a drop file, and notes: on how the file was read, and on a drop that
/// does not fit, which ends the show.
pub fn show_drop_file(
    file: impl Read,
    speed: u32,
) -> Result<(Playthrough, Vec<TextError>), TextError> {
    let (mut drops, mut notes) = (Vec::new(), Vec::new());
    read_drops(file, false, |found| {
        match found {
            Found::Pause => {}
            Found::Note(note) => notes.push(note),
            Found::Drop { line, .. } if drops.len() == MAX_DROPS => {
                return Err(TextError::at(
                    line,
                    format!("the window shows at most {MAX_DROPS} drops"),
                ));
            }
            Found::Drop { line, column } => drops.push((line, column)),
        }
        Ok(())
    })?;

    let setup = Setup { speed, ..Setup::of(&KIND, &DROPS) };
    let mut show = Playthrough::new(setup)?;
    let rest = REST / Millis::from(speed);
    for (line, column) in drops {
        show.advance_to(show.now() + rest);
        show.input(Input::tap(&format!("column {column}")));
        while let Some(time) = show.next_change() {
            show.advance_to(time);
        }
        if show.status() == Status::Over {
            notes.push(TextError::at(line, NoRoom { column }.to_string()));
            break;
        }
    }
    Ok((show, notes))
}
