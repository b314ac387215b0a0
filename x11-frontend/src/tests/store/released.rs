//! A home folder that version 0.1.0 wrote opens whole. Its files must never be changed.

use std::fs;
use std::path::Path;

use crate::tests::home::{Home, Recorded};
use crate::tests::rig::Rig;

fn copy(from: &Path, home: &Home, to: &str) {
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let name = format!("{to}{}", entry.file_name().display());
        match entry.path() {
            path if path.is_dir() => copy(&path, home, &format!("{name}/")),
            path => _ = home.write(&name, fs::read(path).unwrap()),
        }
    }
}

#[test]
fn every_save_goes_on_as_it_was_and_every_best_is_in_the_history() {
    let home = Home::new();
    copy(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/stored/home"), &home, "");
    for (game, count) in [("squares", 4), ("tetris", 1), ("snake", 1), ("sudoku", 1)] {
        let saves = home.stored(&format!("saves/{game}"));
        assert_eq!(saves.len(), count);
        // Reopening the oldest makes it the newest, so each gets its turn.
        for stored in Vec::from_iter(saves.iter().map(|save| Recorded::at(save).record)) {
            let mut rig = Rig::in_home(&home, &format!("--game {game}"));
            rig.shows("Player: Ada").keys("o Up Enter").shows("Paused");
            assert_eq!(rig.finish().record, stored);
        }
        assert_eq!(home.stored(&format!("saves/{game}")).len(), count);
    }
    for (arguments, top, end) in [
        ("", "speed 5 1 400", "Squares - Game over - Score 400"),
        ("--game snake", "speed 5 1 10", "Snake - Game over - Score 10"),
        ("--size 4", "size 4 1 0:03", "Sudoku - Won"),
    ] {
        let mut rig = Rig::in_home(&home, arguments);
        rig.keys("h").shows(top).keys("Enter").wait(5000).is(end);
        assert_eq!(rig.quit(), "");
    }
    let mut rig = Rig::in_home(&home, "");
    rig.keys("Enter j");
    assert_eq!(rig.finish().actions(), "+left -left");
}
