//! Watching a record.

use crate::paint::THEMES;
use crate::tests::home::{Home, fixture};
use crate::tests::rig::Rig;
use crate::tests::squares::score_400;

#[test]
fn a_replay_plays_by_itself_and_can_be_watched_again() {
    let home = Home::new();
    let drops: String =
        (0..5).map(|square| format!("{} column {}\n", 300 + square * 50, square * 2)).collect();
    home.write("old.rec", format!("squares-replay 1\ngame squares\n{drops}600000 end\n"));
    let mut rig = Rig::in_home(&home, "--replay ~/old.rec");
    rig.wait(1000).is("Squares - Playing - Score 400");
    for (keys, title) in [
        ("Space", "Paused - Score 400"),
        ("Left Left", "Paused - Score 0"),
        ("Right", "Paused - Score 400"),
        ("Up Up Up Up Space", "Game over - Score 400"),
    ] {
        rig.keys(keys).wait(5000).is(&format!("Squares - {title}"));
    }
    rig.keys("r").is("Squares - Playing - Score 0");
    rig.quit();
    assert!(!home.path("data").exists() && !home.path("game.rec").exists());
}

#[test]
fn a_drop_file_plays_by_itself_and_steps_back_and_forth() {
    let home = Home::new();
    home.write("drops.txt", fixture("samples/twelve-rows.txt"));
    let mut rig = Rig::in_home(&home, "30 100 --drops ~/drops.txt");
    rig.wait(60_000).is("Squares - Paused - Score 28800");
    rig.keys("Left").is("Squares - Paused - Score 0");
    rig.keys("Left Right Right").is("Squares - Paused - Score 28800");
}

const KEYED: &str = "squares-replay 1\ngame squares\nspeed 1\n\
    100 +left\n150 -left\n300 +right\n350 -right\n500 column 0\n900 end\n";

#[test]
fn a_replay_steps_by_move_both_ways_and_lights_the_keys() {
    let home = Home::new();
    home.write("keys.rec", KEYED);
    let mut rig = Rig::in_home(&home, "--replay ~/keys.rec");
    let is_lit = |rig: &mut Rig| rig.frame().fill_at((102, 586)) == Some(THEMES[0].accent);
    for (key, last) in
        [(".", "left"), (".", "right"), (".", "column 0"), (",", "right"), (",", "left")]
    {
        rig.keys(key).is("Squares - Paused").shows(&format!("Last move: {last}"));
        assert_eq!(is_lit(&mut rig), last == "left");
    }
    assert!(!rig.keys(",").frame().text().contains("Last move"));
}

#[test]
fn a_step_back_before_any_move_goes_to_the_start() {
    let mut rig = Rig::new("--game snake");
    rig.keys("Enter").wait(3000).keys("v").wait(3000).is("Snake - Game over");
    rig.keys(",").is("Snake - Paused - Score 0").keys("h").shows("not ranked");
}

#[test]
fn playing_from_here_goes_on_from_that_move_and_is_not_ranked() {
    let home = Home::new();
    home.write("keys.rec", KEYED);
    let mut rig = Rig::in_home(&home, "--replay ~/keys.rec");
    score_400(rig.keys(". h")).keys(&"Up ".repeat(8)).shows("Not ranked");
    rig.keys("Esc h").shows("not ranked").shows("No ranked game yet");
    assert!(
        rig.finish().actions().starts_with("+left -left column 0")
            && home.stored("bests").is_empty()
    );
}
