//! Racing an earlier game.

use std::rc::Rc;

use squares_core::{Playthrough, Record, Setup};

use super::{computers_game, lose};
use crate::games;
use crate::paint::Rect;
use crate::tests::home::{Home, Recorded, fixture};
use crate::tests::rig::{Rig, launch};
use crate::widgets::figures::{grouped, stopwatch};

fn home_with(record: impl ToString) -> Rc<Home> {
    let home = Home::new();
    home.write("config/settings.toml", "countdown = false");
    home.write("rival.rec", record.to_string());
    home
}

/// How a record stands at some time.
fn at(record: &Record, end: u64) -> Playthrough {
    let inputs = record.inputs.iter().filter(|(time, _)| *time <= end).cloned().collect();
    Playthrough::replay(&Record { inputs, end, ..record.clone() }).unwrap()
}

#[test]
fn every_mode_for_one_is_raced_on_its_own_setup_and_every_other_is_refused() {
    for entry in games::ALL.iter() {
        for mode in entry.kind.modes.iter().filter(|mode| mode.listed && mode.name != "typed") {
            let setup = Setup { seed: 3, speed: 2, ..Setup::of(entry.kind, mode) };
            let mut played = Playthrough::new(setup).unwrap();
            played.advance_to(1000);
            let home = home_with(played.record());
            if mode.seats > 1 {
                let refusal = launch(&home, "--race ~/rival.rec").err().unwrap();
                assert!(refusal.ends_with("cannot be raced: a race needs a game for one player"));
                continue;
            }
            let mut rig = Rig::in_home(&home, "--race ~/rival.rec");
            rig.window = Rect::new(0, 0, 640, 480);
            rig.is(&format!("{} - Playing", entry.title)).shows("0 gap in").wait(1000);
            rig.shows("Ended on").shows("The rival");
            assert_eq!(&rig.finish().record.setup, played.setup());
        }
    }
}

#[test]
fn a_race_is_refused_with_a_damaged_or_empty_record_or_with_flags_that_the_record_decides() {
    let home = home_with("squares-replay 1\ngame sudoku\nmode typed\nrules 2\n5000 end\n");
    home.write("bad.rec", "squares-replay 1\ngame chess\n");
    for (flags, words) in [
        ("--race ~/rival.rec", "rival.rec: this game cannot be raced: it ends before its clock"),
        ("--race ~/bad.rec", "bad.rec:2: "),
        ("--race ~/none.rec", "none.rec: "),
        ("--race ~/rival.rec --seed 1", "cannot be used with"),
        ("--race ~/rival.rec ~/bad.rec", "unexpected argument"),
        ("--race ~/rival.rec --record ~/rival.rec", "it is also an input"),
    ] {
        let refusal = launch(&home, flags).err().unwrap();
        assert!(refusal.contains(words), "{refusal}");
    }
}

#[test]
fn the_gap_is_live_stops_with_a_pause_and_a_restart_races_again() {
    let game = computers_game("squares", "quarry", 7);
    let (record, score) = (game.record(), game.score().unwrap());
    let first = (1..).map(|s| at(&record, s * 1000)).find(|it| it.score() > Some(0)).unwrap();
    let (time, gap) = (first.now(), grouped(first.score().unwrap()));
    let home = home_with(format!("{record}# Played by Ada on 2027-01-01\n"));
    let mut rig = Rig::in_home(&home, "--race ~/rival.rec");
    for _ in 0..2 {
        rig.shows("0 gap in points Points 0 Ada").wait(time - 1000).keys("p").wait(9000).keys("p");
        rig.shows("0 gap in").wait(1000).shows(&format!("-{gap} gap in points Points {gap} Ada"));
        rig.keys("r");
    }
    lose(&mut rig).shows(&format!("{} behind Ada", grouped(score))).shows("ADA IN GREY");
    rig.click("Race again").shows("0 gap in points Points 0 Ada").keys("Left");
    assert_eq!(rig.finish().record.setup, record.setup);
    let saves = home.stored("saves/squares");
    assert!(std::fs::read_to_string(saves.last().unwrap()).unwrap().contains("seed chosen"));
}

#[test]
fn a_sprint_counts_lines_and_takes_its_splits_from_the_rival() {
    let text = fixture("stored/records/tetris-sprint.rec");
    let rival = Playthrough::replay(&Record::parse(&text).unwrap()).unwrap();
    let first = rival.report()["splits"][0].as_u64().unwrap();
    let home = home_with(text);
    home.write("config/settings.toml", "");
    let mut rig = Rig::in_home(&home, "--race ~/rival.rec");
    rig.shows(&format!("10 {}", stopwatch(first))).wait(3000 + first).shows("-10 gap in lines");
    lose(&mut rig).shows("Behind the rival");
}

#[test]
fn a_sudoku_rival_shows_how_many_cells_it_has_and_none_of_its_digits() {
    let moves = "1000 select 1 1\n1000 digit 7\n4000 select 5 6\n4000 digit 2\n4000 end\n";
    let board = String::from_iter(
        fixture("samples/sudoku/almost-done.py").lines().map(|line| format!("|{line}\n")),
    );
    let home =
        home_with(format!("squares-replay 1\ngame sudoku\nmode custom\nrules 2\n{board}{moves}"));
    let mut rig = Rig::in_home(&home, "--race ~/rival.rec");
    let digits = |rig: &mut Rig| {
        let (labels, left) = (rig.frame().labels, rig.window.width - 196);
        labels
            .iter()
            .filter(|(text, area, _)| area.x > left && area.width < 30 && text.len() == 1)
            .count()
    };
    let givens = digits(&mut rig);
    assert!(givens >= 79);
    let before = rig.frame().items;
    assert_ne!(rig.wait(1000).shows("-1 gap in cells").frame().items, before);
    assert!(digits(rig.wait(3000).shows("Finished in 0:04")) <= givens);
    rig.wait(2000).keys("Down Right 7 Down Down Down Down Right Right Right Right Right 2");
    rig.is("Sudoku - Won").shows("0:02 behind the rival").keys("g s r").is("Sudoku - Won");
    assert!(home.stored("shared").is_empty());
}

#[test]
fn a_puzzle_that_the_rival_typed_in_is_raced_from_where_its_clock_started() {
    let text = "squares-replay 1\ngame sudoku\nmode typed\nrules 2\nsize 4\n\
        10 type 1\n9000 begin\n9500 select 3 3\n9500 digit 2\n9900 end\n";
    let mut rig = Rig::in_home(&home_with(text), "--race ~/rival.rec");
    rig.wait(499).shows("0 gap in").wait(1).shows("-1 gap in cells");
    assert_eq!(rig.finish().record.setup.mode.name, "custom");
}

#[test]
fn one_key_races_the_game_just_played_or_one_in_the_history() {
    let mut rig = Rig::new("--game snake");
    lose(rig.start()).keys("g").shows("Your last game").keys("Enter");
    rig.wait(9000).shows("Level with your last game").keys("Esc h g").shows("Your earlier game");
}

#[test]
fn one_key_on_the_splash_races_the_best_on_its_own_seed() {
    let mut rig = Rig::new("--game snake");
    lose(rig.keys("g").is("Snake - Welcome").start()).keys("Esc").shows("Race the best");
    let best = Recorded::at(&rig.home.stored("bests")[0]).record.setup;
    rig.keys("g").shows("Your best").wait(3000).keys("Up");
    assert_eq!(rig.finish().record.setup, best);
}

#[test]
fn a_race_of_a_daily_game_costs_no_first_try_and_shows_the_board_only_in_a_later_one() {
    let squares = games::ALL.named("squares").unwrap().kind;
    let setup =
        Setup::new(squares).in_mode("daily-quarry").unwrap().on("2027-01-15".parse().unwrap());
    let mut played = Playthrough::new(setup).unwrap();
    played.advance_to(1000);
    let home = home_with(played.record());
    let mut rig = Rig::in_home(&home, "--race ~/rival.rec");
    rig.shows("Its board is hidden").wait(2000);
    rig.quit();
    let mut rig = Rig::in_home(&home, "--race ~/rival.rec");
    rig.shows("0:02 played").keys("Enter").shows("Its board is hidden");
    rig.keys("Left Left Left Left Space Left Left Space Right Right Space");
    rig.keys("Right Right Right Right Space");
    assert!(!lose(&mut rig).shows("the rival").frame().text().contains("Not ranked"));
    assert!(!rig.keys("r").shows("0 gap in").frame().text().contains("hidden"));
    lose(&mut rig).shows("Not ranked");
    assert_eq!(&rig.finish().record.setup, played.setup());
}

#[test]
fn a_saved_race_goes_on_with_its_rival_and_the_next_level_has_none() {
    let record = fixture("stored/records/tetris-sprint.rec");
    let home = home_with(format!("{record}# Played by Ada on 2027-01-01\n"));
    let mut rig = Rig::in_home(&home, "--race ~/rival.rec");
    let before =
        rig.wait(3000).keys("Left r").wait(16_000).keys("Left").shows("Ada").frame().text();
    rig.quit();
    std::fs::remove_file(home.path("rival.rec")).unwrap();
    let mut rig = Rig::in_home(&home, "--game tetris");
    rig.keys("c Enter").shows(&before[..before.find("Ada").unwrap() + 3]);
    lose(&mut rig).shows("Behind Ada").shows("Race again");
    assert_eq!(home.stored("rivals").len(), 1);

    let level = squares_core::games::squares::Level::built_in_text(4).unwrap();
    let mut rig = Rig::new("--level 4");
    crate::tests::squares::solve(rig.keys("Enter"), level).wait(600).keys("g").start();
    crate::tests::squares::solve(&mut rig, level).shows("Race again").keys("Enter Left p Esc c");
    assert!(!rig.start().is("Squares - Playing").frame().text().contains("gap in"));
}

#[test]
fn the_keys_give_way_to_the_rival_in_a_small_window() {
    let home = home_with(fixture("stored/records/tetris-sprint.rec"));
    let mut rig = Rig::in_home(&home, "--race ~/rival.rec");
    rig.shows("hard drop").window = Rect::new(0, 0, 640, 480);
    assert!(!rig.frame().text().contains("hard drop"));
}

#[test]
fn all_of_the_history_s_buttons_fit() {
    let mut rig = Rig::new("--game snake");
    lose(rig.start()).keys("Esc +");
    (0..10).for_each(|_| _ = lose(rig.start()));
    rig.keys("Esc h");
    for (width, height) in [(880, 680), (640, 480)] {
        rig.window = Rect::new(0, 0, width, height);
        rig.shows("Enter Watch G Race it S Share Tab Setup N Older");
    }
    assert!(rig.keys("q").has_quit());
}
