//! Each game's entry and views. Nothing outside this folder names a game.

mod flags;
mod snake;
mod squares;
mod sudoku;
mod tetris;
mod wells;

use crate::view::Games;

/// Every game.
pub static ALL: Games = Games(&[&squares::ENTRY, &tetris::ENTRY, &snake::ENTRY, &sudoku::ENTRY]);

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use crate::input::Player;

    use super::*;

    #[test]
    fn every_game_has_an_entry_and_every_mode_its_words() {
        for kind in squares_core::games::all() {
            for mode in kind.modes {
                assert_eq!(ALL.of(kind).mode(mode).name, mode.name);
                assert!(mode.levels == 0 || ALL.of(kind).level_name.is_some());
            }
        }
    }

    #[test]
    fn no_key_has_two_jobs() {
        for entry in ALL.iter() {
            for mode in entry.kind.modes {
                let mut seen = HashSet::new();
                for control in (entry.mode(mode).controls)() {
                    for key in Player::BOTH.iter().flat_map(|player| control.default_keys(*player))
                    {
                        assert!(seen.insert(key) && !key.is_reserved(), "{key} in {}", entry.title);
                    }
                }
            }
        }
    }
}
