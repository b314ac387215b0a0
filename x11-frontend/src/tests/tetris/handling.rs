//! The soft drop's speed, trying it in the settings, and a key held over a restart.

use super::{column, start};
use crate::tests::home::Home;
use crate::tests::rig::Rig;

const TO_SOFT_DROP: &str = "s Down Down Down Down Down Down Down Down Down Down Down Down Down";

#[test]
fn the_soft_drop_is_set_up_to_instant_and_goes_into_the_records_that_have_one() {
    let home = Home::new();
    let mut rig = Rig::in_home(&home, "--game tetris --mode marathon");
    rig.keys(TO_SOFT_DROP).keys("Right").shows("×40").keys("Right Right Right Right");
    rig.shows("Instant").keys("Esc").start().keys("Down").is("Tetris - Playing - Score 19");
    assert_eq!(rig.finish().record.setup.option("softdrop"), Some("instant"));
    assert!(home.read("config/settings.toml").contains("soft_drop = \"instant\""));
    for game in ["tetris --mode classic", "squares"] {
        let mut rig = Rig::in_home(&home, &format!("--game {game}"));
        rig.start().keys("Left");
        assert_eq!(rig.finish().record.setup.option("softdrop"), None);
    }
}

#[test]
fn a_restart_takes_the_handling_that_was_set_in_the_pause() {
    let mut rig = start("marathon");
    rig.keys("p").keys(TO_SOFT_DROP).keys("Left Up Right Esc r Left");
    let setup = rig.finish().record.setup;
    assert_eq!((setup.option("softdrop"), setup.repeat.interval), (Some("10"), 35));
}

#[test]
fn the_handling_is_tried_in_the_settings_and_nothing_of_that_is_kept() {
    let mut rig = Rig::new("--game tetris");
    let still = rig.keys(TO_SOFT_DROP).shows("Try it here").frame().items;
    let tapped = rig.keys("Enter Left").wait(500).shows("×20").frame().items;
    let held = rig.down("Left").wait(500).up("Left").frame().items;
    let at_the_wall = rig.keys("Left").frame().items;
    assert!(tapped != held && held == at_the_wall);
    assert!(rig.keys("Esc").is("Tetris - Settings").frame().items == still);
    assert!(rig.is_asleep() && rig.home.stored("data/saves/tetris").is_empty());
}

#[test]
fn in_the_preview_a_direction_goes_on_while_either_of_its_keys_is_down() {
    let home = Home::new();
    let after = |other_key| {
        let mut rig = Rig::in_home(&home, "--game tetris");
        rig.keys(TO_SOFT_DROP).keys("Enter").down("Left").keys(other_key).wait(500).frame().items
    };
    assert!(after("a") == after(""));
}

#[test]
fn a_held_direction_carries_over_a_restart_with_or_without_a_count() {
    for mode in ["marathon", "sprint"] {
        let mut rig = start(mode);
        rig.down("Left").down("Down").wait(300).keys("r");
        while rig.is_counting() {
            rig.wait(400);
        }
        rig.wait(100).up("Left").wait(100);
        let game = rig.finish();
        assert_eq!((&*game.actions(), column(&game.state)), ("+left charged -left charged", 0));
    }
}

#[test]
fn a_direction_that_is_let_go_in_the_count_does_not() {
    let mut rig = start("sprint");
    rig.down("Left").keys("r").wait(400).up("Left").wait(1000).keys("Up");
    assert_eq!(rig.finish().actions(), "+up -up");
}

#[test]
fn with_shift_the_timing_goes_by_single_milliseconds() {
    let mut rig = Rig::new("--game tetris");
    rig.keys(TO_SOFT_DROP).keys("Up Up Shift+Left").shows("166 ms").keys("Left").shows("160 ms");
    rig.keys("Down Shift+Right").shows("34 ms").keys(&"Shift+Left ".repeat(40)).shows(" 0 ms");
    rig.keys("Down Shift+Right").shows("×40");
}

#[test]
fn a_click_changes_the_handling_while_it_is_tried() {
    let mut rig = Rig::new("--game tetris");
    rig.keys(TO_SOFT_DROP).keys("Enter").click("×20").shows("×40").shows("Stop");
    rig.click("Stop").shows("Try it here");
}

#[test]
fn the_next_round_takes_the_handling_that_was_set_in_the_last() {
    let mut rig = start("computer");
    rig.keys("p").keys(TO_SOFT_DROP).keys("Right Esc").start().keys(&"Space ".repeat(16));
    rig.shows("Next round").wait(600).start().keys("Left");
    assert_eq!(rig.finish().record.setup.option("softdrop"), Some("40"));
}
