//! The file of `--record`, and writes that fail at first.

use std::fs;
use std::path::PathBuf;

use crate::tests::home::{Home, Recorded, fixture};
use crate::tests::rig::{Rig, launch};
use crate::tests::squares::score_400;

#[test]
fn a_start_with_no_move_does_not_replace_an_older_record() {
    let (home, old) = (Home::new(), fixture("stored/records/squares-classic.rec"));
    home.write("game.rec", &old);
    for (arguments, wait) in [("", 0), ("30 100 --game snake", 60_000)] {
        let mut rig = Rig::in_home(&home, arguments);
        rig.start().wait(wait);
        assert_eq!((rig.quit(), home.read("game.rec")), (String::new(), old.clone()));
    }
    let mut rig = Rig::in_home(&home, "");
    rig.start().keys("Left");
    assert_eq!(rig.finish().actions(), "+left -left");
}

#[test]
fn an_unfinished_game_stays_recorded_through_a_restart_and_a_quit() {
    let mut rig = Rig::new("30 1");
    score_400(rig.start()).keys("r").wait(100);
    assert_eq!(rig.finish().state["score"], 400);
}

#[test]
fn a_record_in_any_saved_form_may_be_replaced_and_nothing_else() {
    let home = Home::new();
    let utf_16 = "\u{feff}squares-replay 1".encode_utf16().flat_map(u16::to_le_bytes);
    for old in [b"# mine\r\n\r\nsquares-replay 1\r\n".to_vec(), utf_16.collect(), Vec::new()] {
        home.write("game.rec", old);
        assert!(launch(&home, "").is_ok());
    }
    home.write("game.rec", "Notes on squares-replay 1");
    assert!(launch(&home, "").err().unwrap().contains("it is not a record"));
}

#[test]
fn a_file_that_takes_the_record_s_name_during_play_is_kept() {
    let home = Home::new();
    let mut rig = Rig::in_home(&home, "");
    home.write("game.rec", "notes");
    rig.start().keys("Left");
    assert!(rig.quit().contains("game.rec: it is not a record"));
    assert_eq!(home.read("game.rec"), "notes");
}

#[test]
fn games_that_end_while_nothing_can_be_written_are_stored_once_it_can() {
    let home = Home::new();
    home.write("out/game.rec", "");
    let mut rig = Rig::in_home(&home, "30 1 --record ~/out/game.rec");
    // A file in place of a folder stops even root from writing.
    fs::remove_dir_all(home.path("out")).unwrap();
    let obstacles = ["data", "out"].map(|name| home.write(name, ""));
    score_400(rig.start());
    for restart in ["r", ""] {
        while !rig.title().contains("Game over") {
            rig.keys("Up").wait(500);
        }
        rig.wait(1000).keys(restart);
    }
    obstacles.iter().for_each(|path| fs::remove_file(path).and(fs::create_dir(path)).unwrap());
    let printed = rig.quit();
    assert!(printed.contains("Cannot save") && printed.contains("out/game.rec: "), "{printed}");

    let scores = |paths: Vec<PathBuf>| {
        Vec::from_iter(paths.iter().map(|path| Recorded::at(path).state["score"].clone()))
    };
    assert_eq!(scores(home.stored("history/squares-classic")), [400, 0]);
    assert_eq!(scores(home.stored("bests")), [400]);
    assert!(home.stored("saves/squares").is_empty());
    assert_eq!(scores(vec![home.path("out/game.rec")]), [0]);
}

#[test]
fn a_game_that_is_left_while_nothing_can_be_written_is_saved_once_it_can() {
    let home = Home::new();
    let obstacle = home.write("data", "");
    let mut rig = Rig::in_home(&home, "30 1");
    score_400(rig.start()).wait(3000).keys("Left p Esc");
    fs::remove_file(obstacle).unwrap();
    assert!(rig.quit().contains("Cannot save"));
    let [save] = &home.stored("saves/squares")[..] else { panic!("there must be one save") };
    assert_eq!(Recorded::at(save).record, Recorded::at(&home.path("game.rec")).record);
}
