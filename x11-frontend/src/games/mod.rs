//! Each game's view. Nothing outside this folder names a game.

mod snake;
mod squares;
mod sudoku;
mod tetris;

use squares_core::Kind;

pub use squares::show_drop_file;

use crate::front::Front;

/// Every game, in the order of the splash.
pub fn all() -> [&'static Front; 4] {
    [&squares::FRONT, &tetris::FRONT, &snake::FRONT, &sudoku::FRONT]
}

pub fn front(kind: &Kind) -> &'static Front {
    all()
        .into_iter()
        .find(|front| front.kind == kind)
        .expect("a test checks that every game has a front")
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use squares_core::Player;

    use super::*;

    #[test]
    fn every_game_has_a_front_and_every_mode_its_words() {
        for kind in squares_core::games::all() {
            for mode in kind.modes {
                assert_eq!(front(kind).mode_text(mode).name, mode.name);
                assert!(mode.levels == 0 || front(kind).level_name.is_some());
            }
        }
    }

    #[test]
    fn no_key_has_two_jobs() {
        for front in all() {
            for mode in front.kind.modes {
                let mut seen = HashSet::new();
                for control in (front.controls)(mode) {
                    for key in Player::BOTH.iter().flat_map(|player| control.default_keys(*player))
                    {
                        assert!(seen.insert(key) && !key.is_reserved(), "{key} in {}", front.title);
                    }
                }
            }
        }
    }
}
