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

    use squares_core::{Playthrough, Seat, Setup};

    use crate::input::Player;
    use crate::paint::{Rect, Scene, SpriteCache, THEMES};
    use crate::view::{Hud, RecentCues};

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
    fn every_board_alone_stays_in_its_area_and_takes_no_clicks() {
        let (cues, mut cache) = (RecentCues::default(), SpriteCache::default());
        for entry in ALL.iter() {
            for mode in entry.kind.modes.iter().filter(|mode| mode.listed) {
                // Those take long to make, and look like the easy ones.
                if entry.draws_own_end && mode.name != "starter" {
                    continue;
                }
                let setup = Setup::of(entry.kind, mode).on("2027-01-04".parse().unwrap());
                let played = Playthrough::new(setup).unwrap();
                for area in [Rect::new(300, 200, 200, 300), Rect::new(20, 30, 500, 240)] {
                    let mut scene = Scene::new(Rect::new(0, 0, 880, 680), &THEMES[0], &mut cache);
                    let hud = Hud::new(&played, Seat::FIRST, &cues);
                    (entry.mode(mode).view)().draw_board(&hud, &mut scene, area);
                    assert!(scene.take_clicks().targets.is_empty());
                    let drawn = scene.finish().split_off(1);
                    let all = drawn.iter().map(|item| item.area).reduce(Rect::union).unwrap();
                    assert!(area.covers(all), "{} {}: {all:?}", entry.title, mode.name);
                }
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
                        assert!(
                            seen.insert(key) && key.reserved_for().is_none(),
                            "{key} in {}",
                            entry.title
                        );
                    }
                }
            }
        }
    }
}
