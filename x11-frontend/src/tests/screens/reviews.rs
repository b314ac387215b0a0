//! Reviewing a game.

use crate::input::Command;
use crate::tests::home::Home;
use crate::tests::rig::Rig;

/// The O roofs the S, with two presses that cancel out, and the L goes on top.
const SPRINT: &str = "squares-replay 1\ngame tetris\nmode sprint\npieces ISOLJZT\n\
    1000 drop\n2000 drop\n2200 left\n2250 right\n3000 drop\n4000 drop\n9000 end\n";

fn replay(record: &str) -> Rig {
    let home = Home::new();
    home.write("old.rec", record);
    Rig::in_home(&home, "--replay ~/old.rec")
}

fn shows(rig: &mut Rig, words: &str) -> bool {
    rig.frame().text().contains(words)
}

#[test]
fn the_results_lead_to_the_first_mark_and_back() {
    let mut rig = Rig::new("30 1");
    rig.keys("Enter").keys(&"Up ".repeat(8)).wait(1000).keys("i").is("Squares - Review");
    rig.shows("8 MOVES: ").shows("a drop in columns").shows("× played").shows("1 better");
    assert!(rig.frame().text().matches('×').count() > 1, "the well has no cross");
    rig.keys(&"Right ".repeat(8)).shows("Blunder").shows("Move 8").shows("no room");
    assert!(rig.is_asleep());
    rig.keys("Esc").is("Squares - Game over").click("Review").is("Squares - Review");
}

#[test]
fn keys_clicks_and_play_go_from_mark_to_mark() {
    let mut rig = replay(SPRINT);
    rig.keys("i").is("Tetris - Review").click_command(Command::Seek(100)).shows("Move 4");
    rig.keys("Left").shows("Finesse fault").shows("This O piece took 2 presses");
    rig.keys("Left").shows("Move 3").shows("hole");
    assert!(!shows(rig.keys("Space").wait(500), "Move 3") && !shows(&mut rig, "×"));
    assert!(rig.wait(5000).shows("Move 4").is_asleep());
    rig.keys("Space").wait(9000).shows("no more marks").keys("Left").shows("Move 4");
}

#[test]
fn a_lesser_mark_never_hides_a_blunder_on_the_timeline() {
    let drops = String::from_iter((1..=8).map(|n| format!("{n}0 drop\n")));
    let mut rig = replay(&format!(
        "squares-replay 1\ngame tetris\nmode sprint\n1 left\n2 right\n{drops}9000 end\n"
    ));
    rig.keys("i").shows("Finesse fault").shows("??");
}

#[test]
fn trying_again_starts_where_the_marked_turn_began_and_is_not_ranked() {
    let mut rig = replay(SPRINT);
    rig.keys("i").click_command(Command::Seek(100)).keys("Left h").shows("not ranked");
    assert_eq!(rig.finish().actions(), "drop drop");
}

#[test]
fn it_fills_in_while_the_screen_takes_keys() {
    let drops = String::from_iter((1..=7).map(|second| format!("{second}000 column 0\n")));
    let mut rig = replay(&format!("squares-replay 1\ngame squares\nspeed 1\n{drops}"));
    rig.jobs.held.set(true);
    rig.keys("i Right").shows("Weighing the moves").run_jobs().shows("5 MOVES SO FAR");
    rig.run_jobs().shows("7 MOVES: ").keys("Esc").is("Squares - P");
}

#[test]
fn a_mark_in_a_level_counts_as_a_hint_in_the_next_try() {
    let home = Home::new();
    home.write("old.rec", "squares-replay 1\ngame squares\nmode levels\nlevel 4\n100 column 4\n200 column 4\n300 column 4\n");
    let mut rig = Rig::in_home(&home, "--replay ~/old.rec");
    rig.keys("i").shows("began a win");
    rig.quit();
    let mut rig = Rig::in_home(&home, "--level 4");
    rig.keys("Enter Left");
    assert_eq!(rig.finish().state["hinted"], true);
}

#[test]
fn it_counts_too_when_an_undo_revives_the_lost_level() {
    let mut rig = Rig::new("--level 5");
    rig.keys("Enter Up Up Up Up Up").wait(1000).keys("i").shows("began a win").keys("Esc u");
    assert_eq!(rig.finish().state["hinted"], true);
}

#[test]
fn a_game_with_no_review_says_so() {
    let mut rig = replay("squares-replay 1\ngame snake\n900 end\n");
    assert!(!shows(&mut rig, "Review"));
    rig.keys("i").is("Snake - Playing").shows("Snake classic has no review");
}
