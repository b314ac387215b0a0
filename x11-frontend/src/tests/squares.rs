//! The modes of Squares.

use serde_json::json;
use squares_core::Date;
use squares_core::games::squares::generate::daily_level_file;
use squares_core::games::squares::{Level, Move, Verdict};

use super::home::Home;
use super::rig::Rig;
use crate::input::Command;
use crate::shell::Clock;

/// Clicks columns 0 2 4 6 8, and waits until the two rows have gone.
pub fn lay_two_rows(rig: &mut Rig) -> &mut Rig {
    for column in [0, 2, 4, 6, 8] {
        rig.click_command(Command::game(format!("column {column}")));
    }
    rig.wait(300)
}

#[track_caller]
pub fn score_400(rig: &mut Rig) -> &mut Rig {
    lay_two_rows(rig).is("Squares - Playing - Score 400")
}

#[test]
fn the_tutorial_is_played_with_arrows_and_enter() {
    let mut rig = Rig::new("--mode levels --level 1");
    for (keys, score) in [
        ("Left Left Left Up Right Right Right Up", 1400),
        ("Right Right Right Up", 2600),
        ("Right Right Up Left Left Left Up", 2600),
    ] {
        rig.keys("Enter").is("Squares - Playing - Score 0");
        rig.keys(keys).wait(3000).is(&format!("Squares - Won - Score {score}"));
        assert_eq!(rig.home.stored("saves/squares").len(), 0, "nothing is carried over");
    }
}

#[test]
fn a_lost_level_is_undone_and_the_hint_shows_the_way() {
    let home = Home::new();
    home.write("mine.txt", "goal rows 2\nsquares 1\n..OOOOOOOO\n..OOOOOOOO\n");
    let mut rig = Rig::in_home(&home, "--level ~/mine.txt");
    rig.keys("Enter Up").is("Squares - Game over").keys("u").is("Squares - Playing");
    rig.jobs.held.set(true);
    rig.keys("h").shows("Thinking…").run_jobs().shows("Par is still within reach").keys("h");
    // The badge is on the line between the gap's two columns.
    let middle = rig.frame().label("Here").0.center();
    rig.click_at(middle).wait(3000).is("Squares - Won - Score 400");
}

#[test]
fn a_teaching_level_names_a_dead_end_until_it_is_undone_and_its_hint_is_the_move() {
    let mut rig = Rig::new("--level 3");
    rig.keys("Enter");
    for column in [1, 0, 0] {
        rig.click_command(Command::game(format!("column {column}"))).wait(1000);
    }
    rig.shows("Dead end");
    assert!(!rig.keys("u u u").wait(100).frame().text().contains("Dead end"));
    rig.keys("h").frame().label("Here");
}

#[test]
fn elsewhere_how_the_level_stands_is_the_first_stage_of_a_hint() {
    for (squares, outlook, more) in
        [(2, "Dead end", "Undo 1 move"), (9, "Par is out of reach", "Here")]
    {
        let home = Home::new();
        home.write(
            "mine.txt",
            format!("goal rows 2\nsquares {squares}\npar 2\n..OOOOOOOO\n..OOOOOOOO\n"),
        );
        let mut rig = Rig::in_home(&home, "--level ~/mine.txt");
        rig.keys("Enter").jobs.held.set(true);
        let unsolved = rig.keys("Left Left Left Up").wait(100).frame();
        assert!(rig.run_jobs().run_jobs().frame() == unsolved, "a search shows in the meter");
        assert!(!rig.keys("h").run_jobs().shows(outlook).frame().text().contains(more));
        rig.keys("h").shows(more);
        assert_eq!(rig.finish().state["hinted"], true);
    }
}

#[test]
fn in_versus_each_player_has_keys_and_space_drops_for_neither() {
    let mut rig = Rig::new("30 1 --mode versus");
    rig.start().keys("Space Left Up d").keys(&"w ".repeat(16)).is("Squares - Won");
    let end = rig.finish().state;
    assert_eq!((&end["drops"], &end["winner"]), (&json!([3]), &json!(1)));
    assert_eq!(end["opponent"]["drops"][0], 5);
}

/// Clicks each column of a shortest solution of the level that is being played.
pub fn solve<'a>(rig: &'a mut Rig, text: &str) -> &'a mut Rig {
    let Verdict::Solved(moves) = Level::parse(text).unwrap().solve(u64::MAX) else { panic!() };
    for action in moves.into_iter().flat_map(Move::actions) {
        rig.click_command(Command::game(action)).wait(1000);
    }
    rig.is("Squares - Won")
}

#[test]
fn a_first_launch_offers_the_tutorial_and_enter_still_starts_classic() {
    let home = Home::new();
    Rig::in_home(&home, "").click("Learn to play").shows("LEVEL 1");
    let home = Home::new();
    let mut rig = Rig::in_home(&home, "");
    score_400(rig.keys("Enter"));
    assert_eq!(rig.finish().state["mode"], "classic");
    Rig::in_home(&home, "").keys("Down Down").click("Learn to play").shows("LEVEL 1");
}

#[test]
fn this_drop_follows_the_pointer_and_a_click_anywhere_in_a_gap_fills_it() {
    let home = Home::new();
    home.write("mine.txt", "goal rows 2\nsquares 1\nOO..OOOOOO\nOO..OOOOOO\n");
    for x in [333, 403] {
        let mut rig = Rig::in_home(&home, "--level ~/mine.txt");
        rig.keys("Enter").shows("no rows").point_at((x, 300));
        assert!(!rig.frame().text().contains("no rows"));
        rig.click_at((x, 300)).wait(1000).is("Squares - Won");
    }
}

#[test]
fn quarry_counts_its_squares_down() {
    let mut rig = Rig::new("--mode quarry --seed 1");
    rig.shows("play for score").keys("Enter Space Space").shows("98");
    assert_eq!(rig.finish().state["squares_left"], 98);
}

#[test]
fn a_solved_puzzle_is_followed_by_a_new_one_that_is_made_off_the_loop() {
    let mut rig = Rig::new("--mode puzzle --difficulty medium --seed 1");
    rig.jobs.held.set(true);
    rig.keys("Enter").wait(1000).shows("Getting ready").run_jobs().shows("MEDIUM PUZZLE");
    rig.jobs.held.set(false);
    let text = rig.finish().record.setup.text.unwrap();
    let mut rig = Rig::new("--mode puzzle --difficulty medium --seed 1");
    solve(rig.keys("Enter"), &text)
        .shows("No hints")
        .wait(1000)
        .click("New puzzle")
        .is("Squares - Playing");
}

#[test]
fn the_streak_counts_days_in_a_row_and_outlasts_a_day_not_yet_played() {
    let home = Home::new();
    for streak in ["1 day", "2 days"] {
        let mut rig = Rig::in_home(&home, "--mode daily");
        let text = daily_level_file(Date::of(home.clock.date()));
        solve(rig.keys("Enter"), &text).shows(&format!("A streak of {streak}"));
        rig.keys("Esc").shows("solved, streak");
        home.clock.pass_a_day();
    }
    let mut rig = Rig::in_home(&home, "");
    rig.shows("streak 2").home.clock.pass_a_day();
    rig.wait(1).shows("one a day");
}

#[test]
fn a_lost_level_is_no_best_and_only_a_win_without_hints_is_marked() {
    let (home, first) = (Home::new(), Level::built_in_text(1).unwrap());
    let mut rig = Rig::in_home(&home, "--level 3");
    rig.keys("Enter");
    // The first clears too few rows, which scores.
    for column in [1, 0, 0, 0] {
        rig.click_command(Command::game(format!("column {column}"))).wait(1000);
    }
    rig.is("Squares - Game over").shows("No best yet");
    assert_eq!(rig.finish().state["stars"], 0);
    for (keys, marked) in [("Enter h", false), ("Enter", true)] {
        let mut rig = Rig::new("--level 1");
        assert_eq!(solve(rig.keys(keys), first).frame().text().contains("No hints"), marked);
        assert_eq!(rig.keys("Esc l").frame().text().contains("HINTS"), marked);
    }
}

#[test]
fn the_last_level_is_an_ending() {
    let mut rig = Rig::new(&format!("--level {}", Level::COUNT));
    solve(rig.keys("Enter"), Level::built_in_text(Level::COUNT).unwrap());
    rig.shows("Thank you for playing!").shows("1 of 26 won, with 3 stars");
}

/// A level that one drop in column 8 wins, with a cascade of five rows.
const FIVE_ROWS: &str = "goal rows 5\nsquares 1\n\
    OOOO......\nOOOOOOOO..\n.OOOOOOOOO\nO.OOOOOOOO\nOO.OOOOOOO\nOOO.OOOOOO\n";

#[test]
fn the_count_climbs_as_a_cascade_s_rows_go() {
    let home = Home::new();
    home.write("level.txt", FIVE_ROWS);
    let mut rig = Rig::in_home(&home, "--level ~/level.txt");
    rig.keys("Enter").click_command(Command::game("column 8"));
    let mut counts = Vec::new();
    for _ in 0..89 {
        let labels = rig.wait(10).frame().labels;
        let on_accent = crate::paint::THEMES[0].on_accent;
        let badge = labels.into_iter().find(|it| it.2 == on_accent && it.0.contains("row"));
        counts.push(badge.map(|(text, ..)| text).unwrap_or_default());
    }
    assert_eq!(counts[50], "1 row", "while the loose cells fall");
    counts.dedup();
    assert_eq!(counts, ["", "1 row", "2 rows", "3 rows", "4 rows", "5 rows"]);
}

#[test]
fn a_level_s_score_and_goal_wait_for_the_rows_too() {
    let home = Home::new();
    home.write("level.txt", FIVE_ROWS.replace("rows 5", "empty"));
    let mut rig = Rig::in_home(&home, "--level ~/level.txt");
    rig.keys("Enter").click_command(Command::game("column 8"));
    rig.wait(20).shows("SCORE 0 ").shows("52 cells");
    rig.wait(480).shows("SCORE 100 ").shows("42 cells");
}

#[test]
fn the_score_climbs_with_the_rows_and_the_numbers_are_explained() {
    let mut rig = Rig::new("");
    rig.keys("Enter").shows("The numbers count");
    // The last clear is by a level's last square, and still scores at that level.
    for before in [0, 400, 800, 1200] {
        for column in [0, 2, 4, 6, 8] {
            rig.click_command(Command::game(format!("column {column}")));
        }
        for (millis, gain) in [(50, 0), (100, 100), (100, 400), (100, 400)] {
            let score = crate::widgets::figures::grouped(before + gain);
            rig.wait(millis).shows(&format!("SCORE {score} "));
        }
    }
}

#[test]
fn classic_points_to_quarry_until_that_has_been_played() {
    let home = Home::new();
    let lose_classic = || {
        let mut rig = Rig::in_home(&home, "");
        rig.keys("Enter Up Up Up Up Up Up Up Up").is("Squares - Game over").frame().text()
    };
    assert!(lose_classic().contains("try Quarry"));
    home.write(
        "data/bests/squares-quarry-speed5.rec",
        super::home::fixture("stored/records/squares-quarry.rec"),
    );
    assert!(!lose_classic().contains("try Quarry"));
}

#[test]
fn a_restart_reloads_an_edited_level_or_map() {
    let map = |name: &str| {
        format!("name: {name}\nfruit: 1\n#########\n#..>....#\n#.......#\n#########\n")
    };
    let level = |name: &str| format!("name {name}\n{FIVE_ROWS}");
    for (game, text) in [("squares", &level as &dyn Fn(&str) -> String), ("snake", &map)] {
        let home = Home::new();
        let edit = |text: String, second| {
            home.write("own.txt", text);
            let file = std::fs::File::options().write(true).open(home.path("own.txt")).unwrap();
            file.set_modified(std::time::UNIX_EPOCH + std::time::Duration::from_secs(second))
                .unwrap();
        };
        edit(text("Draft"), 1);
        let mut rig = Rig::in_home(&home, &format!("--game {game} --level ~/own.txt"));
        rig.keys("Enter").shows("Draft");
        edit(text("Better"), 2);
        rig.keys("r").shows("Better");
        edit(text("Broken") + "?!\n", 3);
        rig.keys("r").shows("own.txt:").shows("Better");
        edit(text("Final"), 4);
        rig.keys("r").shows("Final").keys("Esc Esc Enter").shows("Final");
    }
}
