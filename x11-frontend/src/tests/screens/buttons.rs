//! The arrows move between buttons, and Enter presses the lit one.

use crate::paint::THEMES;
use crate::tests::rig::Rig;

#[test]
fn on_every_screen_the_arrows_light_a_button_and_enter_presses_it() {
    let lose = "Up ".repeat(8);
    for (arguments, before, arrows, lit, title) in [
        ("", "", "Up Down Right", "Settings", "Settings"),
        ("", "", "Up Down Left", "Join", "Join"),
        ("", "", "Up Down Left Left Left Left", "History", "History"),
        ("", "Enter p", "Right Down", "Settings", "Settings"),
        ("", &format!("Enter {lose}"), "Up Up", "Menu", "Welcome"),
        ("", &format!("Enter {lose} v Space"), "Tab Left", "Back", "Game over"),
        ("", "Enter Left p Esc o", "Down Left", "Back", "Welcome"),
        ("", "h", "Down", "Back", "Welcome"),
        ("", "s", "Up Down", "Back", "Welcome"),
        ("--level 26", "l", "Down Left", "Back", "Welcome"),
        ("--mode versus", "Enter", "Left", "Back", "Welcome"),
    ] {
        let mut rig = Rig::new(arguments);
        let frame = rig.keys(before).wait(600).keys(arrows).frame();
        assert_eq!(frame.label(lit).1, THEMES[0].on_accent, "{before} {arrows}");
        assert!(rig.is_asleep(), "{before}");
        rig.keys("Enter").is(&format!("Squares - {title}"));
    }
}

#[test]
fn arrows_that_were_meant_for_the_game_do_not_move_the_light() {
    let mut rig = Rig::new("");
    rig.keys("Enter").keys(&"Up ".repeat(9)).keys("Enter").is("Squares - Playing");
}

#[test]
fn after_a_sudoku_win_only_the_ways_out_can_be_clicked() {
    let mut rig = Rig::new("--size 4");
    rig.keys("Enter").keys(&"? ".repeat(50)).wait(600).keys("Down Enter r").is("Sudoku - Won");
    assert_eq!(rig.targets().len(), 2);
    rig.click("Menu").is("Sudoku - Welcome");
}
