//! The settings screen and its file.

mod keys;

use crate::paint::{Color, THEMES};
use crate::tests::home::Home;
use crate::tests::rig::Rig;

const FILE: &str = "config/settings.toml";

#[test]
fn the_screen_changes_the_file_and_keeps_what_the_player_wrote() {
    let home = Home::new();
    home.write(FILE, "# mine\nversion = 1\ntheme = \"dark\" # for now\nspeed = 1\n");
    let mut rig = Rig::in_home(&home, "");
    rig.keys("s Enter A d a x Backspace Enter Down Left Down Enter");
    rig.click("Repeat delay (DAS)").keys("Left Down Right");
    assert_eq!(rig.frame().label("High contrast").1, THEMES[2].text);
    rig.keys("Esc").shows("Player: Ada (player)");
    assert_eq!(
        home.read(FILE),
        "# mine\nversion = 1\ntheme = \"high-contrast\" # for now\nspeed = 1\nname = \"Ada\"\n\
         reduced_motion = true\n\n[handling.squares.solo]\ndelay = 160\ninterval = 35\n"
    );
}

#[test]
fn a_rebound_key_plays_and_shows_in_the_help() {
    let mut rig = Rig::new("30 1");
    rig.keys("s").click("Steer (left)").keys("j Esc").shows("J D steer").keys("Enter Left j");
    assert_eq!(rig.finish().actions(), "+left -left");
}

#[test]
fn taking_another_control_s_key_gives_it_yours() {
    let mut rig = Rig::new("30 1");
    rig.keys("s")
        .click("Steer (right)")
        .keys("Right")
        .click("Steer (left)")
        .keys("Right Esc Enter Left");
    assert_eq!(rig.finish().actions(), "+right -right");
}

#[test]
fn a_view_s_own_controls_are_rebound_by_their_names() {
    let home = Home::new();
    home.write(FILE, "[keys.sudoku.player1]\nback = 'x'\n[keys.squares.player1]\nhint = 'x'\n");
    Rig::in_home(&home, "--size 4").keys("Enter x").shows("No mistakes");
    Rig::in_home(&home, "--level 1").keys("Enter x").shows("Here");
}

#[test]
fn settings_open_from_the_pause_and_hold_in_that_game() {
    let mut rig = Rig::new("30 1");
    rig.keys("Enter p s").is("Squares - Settings").click("Steer (left)");
    rig.keys("j Esc").is("Squares - Paused").keys("p j s");
    rig.keys("p s");
    assert!(rig.finish().actions().starts_with("+left -left"));
}

#[test]
fn pause_restart_and_full_screen_are_rebound_and_what_is_displaced_is_told() {
    let mut rig = Rig::new("30 1");
    rig.keys("s Up Up Enter Space").shows("Space is taken from drop, which gets P, Q.");
    rig.keys("Down Enter n").click("F11").keys("f Esc Enter");
    assert_eq!(["F11", "f"].map(|key| rig.full_screens(key)), [0, 1]);
    rig.keys("p").is("Squares - Playing").keys("Space").is("Squares - Paused").keys("Space");
    rig.keys("Left r").wait(50).keys("n Right");
    let home = rig.home.clone();
    assert_eq!(rig.finish().actions(), "+right -right");
    let mut rig = Rig::in_home(&home, "");
    assert_eq!(rig.keys("Enter Space").is("Squares - Paused").full_screens("f"), 1);
    assert_eq!(rig.quit(), "");
}

#[test]
fn a_game_s_control_keeps_a_key_that_a_file_took_from_the_shell() {
    let home = Home::new();
    home.write(FILE, "[keys.squares.player1]\nleft = 'P'\nright = 'R'\n");
    let mut rig = Rig::in_home(&home, "");
    rig.keys("Enter p r q").is("Squares - Paused").keys("p").is("Squares - Playing");
    assert_eq!(rig.finish().actions(), "+left -left +right -right");
}

#[test]
fn the_light_well_stands_out_from_its_ground() {
    let grey = |color: Color| color.0.map(i32::from).iter().sum::<i32>() / 3;
    assert!(grey(THEMES[1].well) - grey(THEMES[1].ground) >= 25);
}
