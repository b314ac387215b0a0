//! An unfinished game is never lost.

use std::fs;
use std::time::{Duration, SystemTime};

use squares_core::{Playthrough, Record};

use crate::input::Command;
use crate::paint::THEMES;
use crate::tests::home::{Home, Recorded, fixture};
use crate::tests::rig::Rig;
use crate::tests::squares::score_400;

const SAVES: &str = "saves/squares";
const STORED_SAVE: &str = "data/saves/squares/01798203600000000-1000.rec";

#[test]
fn c_reopens_the_game_paused_and_at_its_own_speed() {
    let home = Home::new();
    let mut rig = Rig::in_home(&home, "30 1");
    score_400(rig.keys("Enter"));
    let before = rig.finish().record;
    let mut rig = Rig::in_home(&home, "30 90");
    rig.keys("c").wait(5000).is("Squares - Paused - Score 400");
    assert_eq!(rig.finish().record, before);
    assert_eq!(home.stored(SAVES).len(), 1);
}

#[test]
fn a_new_game_keeps_the_save_that_it_displaces() {
    let mut rig = Rig::new("30 1");
    score_400(rig.keys("Enter"));
    rig.keys("p Esc Enter").is("Squares - Playing - Score 0");
    rig.keys("Left p Esc c").is("Squares - Paused - Score 0");
    rig.keys("Esc o").shows("speed 1 · score 400 · 0:00 played");
    rig.keys("Down Enter").is("Squares - Paused - Score 400");
}

#[test]
fn the_list_of_saves_names_the_choice_and_no_speed_where_there_is_none() {
    Rig::new("--size 4")
        .keys("Enter Right")
        .wait(2000)
        .keys("Esc Esc o")
        .shows("size 4 · 0:02 played");
}

#[test]
fn no_save_is_deleted_however_many_there_are_and_a_false_start_is_not_kept() {
    let home = Home::new();
    let save = fixture(&format!("stored/{STORED_SAVE}"));
    (0..300)
        .for_each(|number| _ = home.write(&format!("data/saves/squares/{number}-1.rec"), &save));
    let mut rig = Rig::in_home(&home, "");
    (0..15).for_each(|_| _ = rig.keys("Enter").wait(1500).keys("p Esc"));
    assert_eq!(home.stored(SAVES).len(), 300);
    rig.keys("Enter Left p Esc o n").shows("page 2 of 38");
    assert_eq!(home.stored(SAVES).len(), 301);
}

#[test]
fn a_restarted_game_can_be_got_back() {
    let mut rig = Rig::new("30 1");
    score_400(rig.keys("Enter")).keys("r").shows("kept in Saved games").keys("r r p Esc");
    rig.shows("Continue opens Classic · speed 1 · score 400 · 0:00 played · 2027-01-1");
    rig.keys("c").is("Squares - Paused - Score 400");
}

#[test]
fn of_the_short_runs_that_restarts_leave_in_a_sitting_only_a_mode_s_last_is_kept() {
    let home = Home::new();
    let times = || {
        Vec::from_iter(home.stored("saves/tetris").iter().map(|save| Recorded::at(save).record.end))
    };
    let sitting = |runs: &[(&str, &[u64])]| {
        let mut rig = Rig::in_home(&home, "30 1 --game tetris");
        for (mode, runs) in runs {
            rig.click(mode).start();
            runs.iter().for_each(|time| _ = rig.keys("Left").wait(*time).keys("r").wait(1200));
            rig.keys("p Esc");
        }
        rig.quit();
    };
    sitting(&[("Sprint", &[10, 60_000, 20, 59_999, 30]), ("Ultra", &[40, 50]), ("Sprint", &[60])]);
    assert_eq!(times(), [60_000, 50, 60]);
    sitting(&[("Sprint", &[70, 80])]);
    assert_eq!(times(), [60_000, 50, 60, 80]);
    // One that is reopened is an older save, however short.
    let mut rig = Rig::in_home(&home, "--game tetris");
    rig.keys("c r").wait(1200).keys("Left r").wait(1200).keys("Left").wait(90).keys("r");
    rig.quit();
    assert_eq!(times(), [60_000, 50, 60, 80, 90]);
}

#[test]
fn restarts_keep_a_typed_puzzle_a_tally_and_a_carried_score() {
    let mut rig = Rig::new("--mode practice");
    *rig.home.clipboard.borrow_mut() = "v115@bhI8KepIJ".into();
    rig.start().keys("Ctrl+v Left r Left r p Esc").start().keys("Left r Left r p Esc");
    let saves = rig.home.stored("saves/tetris");
    let has_fumen = |save: &_| fs::read_to_string(save).unwrap().contains("v115@");
    assert_eq!(Vec::from_iter(saves.iter().map(has_fumen)), [true, false]);

    let mut rig = Rig::new("--mode typed --size 4");
    rig.keys("Enter 1 Ctrl+r Enter 2 Ctrl+r Enter 3 Ctrl+r Enter");
    assert_eq!(rig.home.stored("saves/sudoku").len(), 3);

    let mut rig = Rig::new("--mode versus");
    rig.start().keys(&"Up ".repeat(30)).start();
    (0..3).for_each(|_| _ = rig.keys("Left r Enter").wait(1200));
    rig.keys("p Esc o").shows("Player 2 leads 1–0");
    assert_eq!(rig.home.stored(SAVES).len(), 2);

    let (mut rig, _) = won_snake_level();
    rig.keys("Enter Up r Up r Up r p Esc");
    assert_eq!(rig.home.stored("saves/snake").len(), 4);
}

#[test]
fn several_saves_are_deleted_at_once_and_all_does_not_mean_the_player_s_copies() {
    let (home, save) = (Home::new(), fixture(&format!("stored/{STORED_SAVE}")));
    let paths = ["1-1", "2-1", "3-1", "4-1", "mine"]
        .map(|name| home.write(&format!("data/{SAVES}/{name}.rec"), &save));
    let left = || paths.each_ref().map(|path| path.exists());
    let mut rig = Rig::in_home(&home, "");
    rig.keys("o Space Down Space Space")
        .click_command(Command::Mark(Some(2)))
        .shows("2 of 5 marked");
    rig.keys("Delete").shows("Delete 2 marked games?").keys("Esc");
    assert_eq!(left(), [true; 5]);
    rig.keys("Delete Enter");
    assert_eq!(left(), [true, false, true, false, true]);
    rig.keys("a Delete Enter");
    assert_eq!(left(), [false, false, false, false, true]);
}

#[test]
fn a_copy_under_another_name_is_not_the_newest_and_is_never_removed() {
    let home = Home::new();
    let save = fixture(&format!("stored/{STORED_SAVE}"));
    let copies = ["keep", "01798203600000000-1000 (copy)"]
        .map(|name| home.write(&format!("data/{SAVES}/{name}.rec"), &save));
    let mut rig = Rig::in_home(&home, "");
    rig.keys("Enter Left p Esc c").is("Squares - Paused - Score 0");
    rig.keys("Esc o Down").shows("(a copy)").keys("Enter").is("Squares - Paused - Score 400");
    rig.start().keys(&"Up ".repeat(12)).is("Squares - Game over");
    assert!(copies.iter().all(|copy| fs::read_to_string(copy).unwrap() == save));
}

#[test]
fn a_save_shows_its_date_and_board_and_is_deleted_only_on_a_yes() {
    let mut rig = Rig::new("30 1");
    score_400(rig.keys("Enter")).keys("p Esc o").shows("2027-01-1").shows("score 400");
    rig.keys("Delete").shows("Delete this game?").keys("Esc");
    assert_eq!(rig.home.stored(SAVES).len(), 1);
    rig.keys("Delete Enter").shows("No unfinished game");
    assert_eq!(rig.home.stored(SAVES).len(), 0);
}

#[test]
fn a_restart_that_was_never_played_does_not_replace_the_record() {
    let mut rig = Rig::new("30 50");
    rig.keys("Enter").keys(&"Up ".repeat(8)).is("Squares - Game over");
    rig.keys("r").wait(5000).is("Squares - Game over").keys("r").wait(100);
    let game = rig.finish();
    assert_eq!(
        (game.state["state"].as_str(), game.actions().matches('+').count()),
        (Some("over"), 8)
    );
}

#[test]
fn drafts_that_a_kill_left_beside_bests_settings_and_the_history_are_removed() {
    let home = Home::new();
    let drafts = ["data/bests/a.rec", "config/settings.toml", "data/history/squares-classic/a.rec"]
        .map(|name| {
            let path = home.write(&format!("{name}.squares-draft"), "");
            fs::File::options()
                .write(true)
                .open(&path)
                .unwrap()
                .set_modified(SystemTime::UNIX_EPOCH)
                .unwrap();
            path
        });
    Rig::in_home(&home, "").keys("h").shows("0 games");
    assert!(!drafts.iter().any(|draft| draft.exists()));
}

#[test]
fn quitting_from_the_pause_saves_again() {
    let home = Home::new();
    let mut rig = Rig::in_home(&home, "30 1");
    score_400(rig.keys("Enter")).wait(3000).keys("p");
    fs::remove_dir_all(home.path("data")).unwrap();
    assert_eq!(rig.quit(), "");
    assert_eq!(Recorded::at(&home.stored(SAVES)[0]).state["score"], 400);
}

/// A Snake campaign whose level has just been won, and its score.
fn won_snake_level() -> (Rig, u64) {
    let home = Home::new();
    // The stored win of the last level, passed off as the one before and stopped just short.
    let won = fixture("stored/records/snake-levels.rec");
    let mut record = Record::parse(&won.replace("level 14", "level 13")).unwrap();
    let score = record.outcome.unwrap().score;
    record.end -= 1;
    record.inputs.retain(|(time, _)| *time <= record.end);
    home.write(
        "data/saves/snake/1.rec",
        Playthrough::replay(&record).unwrap().record().to_string(),
    );
    let mut rig = Rig::in_home(&home, "--game snake");
    rig.keys("c").start().wait(1).is("Snake - Won");
    (rig, score)
}

#[test]
fn going_on_to_the_next_level_leaves_one_save() {
    let (mut rig, _) = won_snake_level();
    rig.keys("Enter").shows("LEVEL 14").keys("p Esc");
    assert_eq!(rig.home.stored("saves/snake").len(), 1);
}

#[test]
fn a_won_level_leaves_the_next_with_what_it_inherits() {
    let (mut rig, score) = won_snake_level();
    let home = rig.home.clone();
    rig.keys("Esc c").is(&format!("Snake - Paused - Score {score}"));
    rig.keys("Esc").keys(&"Enter Left p Esc ".repeat(14)).keys("o Up Enter");
    rig.is(&format!("Snake - Paused - Score {score}")).keys("r r r").shows("LEVEL 14");
    rig.quit();
    let [.., save] = &home.stored("saves/snake")[..] else { panic!("not one save") };
    assert_eq!(home.stored("saves/snake").len(), 15);
    let setup = Recorded::at(save).record.setup;
    assert_eq!((setup.level, setup.option("score")), (Some(14), Some(&*score.to_string())));
}

#[test]
fn every_second_the_save_is_the_whole_game_so_far_and_no_draft_outlives_the_game() {
    let mut rig = Rig::new("--game sudoku");
    rig.keys("Enter Right").wait(1000);
    let home = rig.home.clone();
    let save = home.stored("saves/sudoku").remove(0);
    for second in 2..=8 {
        rig.keys("Right").wait(1000);
        let record = Recorded::at(&save).record;
        assert_eq!((record.inputs.len(), record.end), (2 * second, 1000 * second as u64));
    }
    assert_eq!(home.stored("saves/sudoku").len(), 2, "the save and its draft");
    rig.quit();
    assert_eq!(home.stored("saves/sudoku"), [save]);
}

#[test]
fn drafts_that_a_kill_left_are_removed_and_the_save_is_not() {
    let home = Home::new();
    let long_ago = SystemTime::now() - Duration::from_secs(120);
    let [save, ..] = ["", ".squares-draft", ".old.squares-draft"].map(|end| {
        let path =
            home.write(&format!("{STORED_SAVE}{end}"), fixture(&format!("stored/{STORED_SAVE}")));
        fs::File::options().write(true).open(&path).unwrap().set_modified(long_ago).unwrap();
        path
    });
    assert_eq!(Rig::in_home(&home, "").quit(), "");
    assert_eq!(home.stored(SAVES), [save]);
}

#[test]
fn a_finished_game_leaves_no_save() {
    let mut rig = Rig::new("30 50");
    rig.keys("Enter").wait(2719).is("Squares - Playing").wait(1).is("Squares - Game over");
    assert_eq!(rig.home.stored(SAVES).len(), 0);
}

#[test]
fn a_damaged_or_newer_save_is_set_aside_unchanged_and_play_goes_on() {
    let whole = fixture(&format!("stored/{STORED_SAVE}"));
    for (text, cause) in [
        (whole[..whole.find("result").unwrap()].into(), "cut short"),
        (whole.replace("replay 1", "replay 2"), "1.rec:1: record format 2 needs a newer version"),
        (whole.replace("rules 1", "rules 99"), "1.rec:4: squares rules 99 need another version"),
        (whole.replace("column 2", "column 3"), "does not replay to its own result"),
        (String::from("\0\0\0"), "binary file"),
    ] {
        let home = Home::new();
        let aside = home.write("data/saves/squares/1.rec", &text).with_extension("rec.aside1");
        let mut rig = Rig::in_home(&home, "");
        rig.keys("c").shows(cause).keys("Enter").is("Squares - Playing");
        let printed = rig.quit();
        assert!(printed.contains(cause) && printed.contains(aside.to_str().unwrap()), "{printed}");
        assert_eq!(fs::read_to_string(aside).unwrap(), text);
    }
}

#[test]
fn with_nowhere_to_save_one_warning_shows_over_the_game() {
    let home = Home::new();
    home.write("data", "a file in place of the folder");
    let mut rig = Rig::in_home(&home, "30 1");
    rig.keys("Enter").shows("Cannot save, but you can play on.");
    score_400(&mut rig).wait(5000);
    assert_eq!(rig.quit().lines().count(), 1);
}

/// The files in tests/stored were written by a released version, and must never be changed.
#[test]
fn the_stored_save_best_and_settings_open_whole() {
    let home = Home::new();
    for name in [STORED_SAVE, "data/bests/squares-classic-speed1.rec"] {
        home.write(name, fixture(&format!("stored/{name}")));
    }
    home.write("config/settings.toml", fixture("stored/settings.toml"));
    let mut rig = Rig::in_home(&home, "30 1");
    assert_eq!(rig.frame().label("How to play").1, THEMES[1].text);
    rig.keys("b Right Right").is("Squares - Paused - Score 400");
    rig.keys("Esc h").shows("Top ten speed 1 1 400");
    rig.keys("Esc c").is("Squares - Paused - Score 400");
    rig.keys("Esc Enter j");
    let game = rig.finish();
    assert!(game.record.to_string().contains("repeat 120 0\n"));
    assert_eq!(game.actions(), "+left -left");
}
