//! The sound of each cue.

use squares_core::games::sudoku::{Action, Cue};

use crate::sound::Sound;

pub fn of(cue: Cue) -> Option<Sound> {
    let Cue::Did(done) = cue else { return Some(Sound::Refusal) };
    match done {
        Action::Mark(_) | Action::Corner(_) | Action::Fill | Action::Color(_) => Some(Sound::Move),
        Action::Pencil | Action::SwitchMarks | Action::Type(0) => Some(Sound::Move),
        Action::Digit(_) | Action::Replace(_) | Action::Type(_) | Action::Begin => {
            Some(Sound::Digit)
        }
        Action::Clear | Action::Undo(_) | Action::Redo | Action::Erase => Some(Sound::Turn),
        // Looking round the board is thinking, which wants quiet.
        Action::Move(..) | Action::Select(_) | Action::Hint => None,
        Action::Extend(..) | Action::Add(_) | Action::Remove(_) => None,
    }
}
