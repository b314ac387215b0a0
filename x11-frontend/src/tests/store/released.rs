//! The home folders that earlier versions wrote open whole. Their files must never be changed.

use std::fs;
use std::path::Path;
use std::rc::Rc;

use squares_core::Record;

use crate::tests::home::{Home, Recorded, fixture};
use crate::tests::rig::Rig;
use crate::widgets::figures::stopwatch;

fn copy(from: &Path, home: &Home, to: &str) {
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let name = format!("{to}{}", entry.file_name().display());
        match entry.path() {
            path if path.is_dir() => copy(&path, home, &format!("{name}/")),
            path => _ = home.write(&name, fs::read(path).unwrap()),
        }
    }
}

fn stored_home(name: &str) -> Rc<Home> {
    let home = Home::new();
    copy(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/stored").join(name), &home, "");
    home
}

#[test]
fn every_save_goes_on_as_it_was_and_every_best_is_in_the_history() {
    let home = stored_home("home");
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

/// All four games, with matches in progress, Sudoku variants and every setting changed.
const FULL_HOME: &str = "home-rules-2";

#[test]
fn every_save_of_a_full_home_goes_on_with_its_match_and_its_variant() {
    let home = stored_home(FULL_HOME);
    for (game, oldest_first) in [
        ("squares", &["Computer leads 1–0, first to 3", "Quarry"][..]),
        ("tetris", &["Player 1 leads 1–0, first to 3", "lines 18"]),
        ("snake", &["Player 2 leads 1–0, first to 3", "level 2"]),
        ("sudoku", &["size 9, jigsaw on, killer on"]),
    ] {
        let saves = home.stored(&format!("saves/{game}"));
        let records = Vec::from_iter(saves.iter().map(|save| Recorded::at(save).record));
        assert_eq!(records.len(), oldest_first.len());
        for (stored, words) in records.into_iter().zip(oldest_first) {
            let mut rig = Rig::in_home(&home, &format!("--game {game}"));
            rig.keys("o Up Enter").shows("Paused").shows(words);
            assert_eq!(rig.quit(), "");
            let saves = home.stored(&format!("saves/{game}"));
            assert_eq!(Recorded::at(saves.last().unwrap()).record, stored);
        }
    }
}

#[test]
fn every_best_and_finished_game_of_a_full_home_is_listed_and_replays() {
    let home = stored_home(FULL_HOME);
    for (arguments, best, history, end) in [
        ("", "best 400", "speed 5 1 400", "Squares - Game over - Score 400"),
        ("--mode levels", "level 2", "level 1, speed 5 1 1,400", "Squares - Won - Score 1400"),
        ("--mode computer", "Computer", "strength 1, speed 5", "Squares - Game over"),
        ("--start 3", "best 276", "start 3, speed 5 1 276", "Tetris - Game over - Score 276"),
        ("--game tetris --mode versus", "Versus", "at 1–0, 0:02", "Tetris - Won"),
        ("30 10 --game snake", "best 10", "speed 10 1 10", "Snake - Game over - Score 10"),
        ("--game snake --mode versus", "Versus", "speed 5", "Snake - Game over"),
        ("--size 6 --variant x", "best 0:22", "size 6, x on 1 0:22", "Sudoku - Won"),
        ("--size 4", "best 0:10", "size 4 1 0:10", "Sudoku - Won"),
    ] {
        let mut rig = Rig::in_home(&home, arguments);
        rig.shows(best).keys("h").shows(history).keys("Left Enter").wait(23_000).is(end);
        assert_eq!(rig.quit(), "");
    }
    let finished = home.stored("history").into_iter().flat_map(|mode| fs::read_dir(mode).unwrap());
    let records = finished.map(|entry| entry.unwrap().path()).chain(home.stored("bests"));
    assert_eq!(Vec::from_iter(records.map(|path| Recorded::at(&path))).len(), 9 + 6);
}

#[test]
fn the_settings_keys_and_choices_of_a_full_home_hold() {
    let home = stored_home(FULL_HOME);
    let mut rig = Rig::in_home(&home, "--game sudoku");
    rig.keys("s").shows("Name Grace Theme Light Reduced motion On Volume 60% Countdown Off");
    rig.shows("Full screen Ctrl+F")
        .shows("Type over digits On")
        .click("Game")
        .keys("Left Left Down");
    for player in ["Solo", "Player 1", "Player 2"] {
        rig.shows(&format!("Game Tetris Player {player}"));
        rig.shows("(DAS) 160 ms Repeat interval (ARR) 30 ms Soft drop ×40").keys("Right");
    }

    for (steps, last) in [
        ("Right Left", "squares quarry"),
        ("Right", "tetris dig"),
        ("Right Right", "snake levels"),
        ("Right Right Right", "sudoku medium jigsaw=on killer=on"),
    ] {
        let mut rig = Rig::in_home(&home, "--seed 12");
        rig.keys(steps).start();
        let setup = rig.finish().record.setup;
        let changed = setup.choices().filter(|(choice, value)| *value != choice.default);
        let changed: String =
            changed.map(|(it, value)| format!(" {}={value}", it.option)).collect();
        assert_eq!(format!("{} {}{changed}", setup.kind.name, setup.mode.name), last);
    }

    let mut rig = Rig::in_home(&home, "--mode marathon");
    rig.start().keys("j l");
    assert_eq!(rig.finish().actions(), "+left -left +right -right");
}

#[test]
fn a_lost_round_that_was_stored_as_a_best_is_still_shown() {
    let home = stored_home(FULL_HOME);
    let lost = fs::read_to_string(&home.stored("history/squares-computer")[0]).unwrap();
    let (record, _) = lost.rsplit_once("# mode").unwrap();
    let summary = "# mode computer level 0 choice 1 speed 5 won false stars 0 score 900 time 3427";
    home.write("data/bests/squares-computer-strength1-speed5.rec", format!("{record}{summary}\n"));
    let mut rig = Rig::in_home(&home, "--mode computer");
    rig.shows("best 900").keys("h").shows("1 900").shows("at 0–1, 0:03");
}

#[test]
fn a_sprint_from_before_there_were_three_is_the_best_of_40_lines_and_is_listed_once() {
    let (home, sprint) = (Home::new(), fixture("stored/records/tetris-sprint.rec"));
    let outcome = Record::parse(&sprint).unwrap().outcome.unwrap();
    let (score, time) = (outcome.score, outcome.time);
    let speed = Record::parse(&sprint).unwrap().setup.speed;
    // With no summary, the best is summed up anew, and so has figures that the name lacks.
    home.write(&format!("data/bests/tetris-sprint-speed{speed}.rec"), &sprint);
    let name = format!("data/history/tetris-sprint/1-1_speed={speed}_won_0_{score}_{time}.rec");
    home.write(&name, &sprint);
    home.write("data/choices/tetris.txt", "mode sprint\n");
    let (mut rig, best) = (Rig::in_home(&home, &format!("30 {speed}")), stopwatch(time));
    rig.keys("Right").shows(&format!("Best {best}")).keys("h").shows("1 game");
    assert!(!rig.keys("Esc").click("100").frame().text().contains(&best));
}
