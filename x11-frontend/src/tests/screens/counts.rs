//! Time to look before a game moves.

use crate::tests::home::Home;
use crate::tests::rig::Rig;

#[test]
fn a_resumed_game_shows_for_a_count_that_is_not_game_time() {
    let mut rig = Rig::new("--game snake");
    assert!(!rig.keys("Enter").wait(1700).is_counting());
    rig.keys("p p").is("Snake - Playing").shows("LENGTH");
    assert!(rig.wait(1199).is_counting() && !rig.wait(101).is_counting());
    assert_eq!(rig.finish().record.end, 1800);
}

#[test]
fn a_move_cuts_short_the_count_of_a_resumed_game() {
    let mut rig = Rig::new("--game snake");
    rig.keys("Enter").wait(500).keys("p p").wait(100).keys("Up").wait(50);
    let game = rig.finish();
    assert_eq!((game.actions().as_str(), game.record.end), ("+up -up", 550));
}

#[test]
fn a_key_held_through_a_race_s_count_is_charged_and_a_tap_is_not_taken() {
    for (pressed_at, actions, column) in
        [(0, "+left charged -left charged", 0), (1100, "+left -left", 3)]
    {
        let mut rig = Rig::new("30 1 --game tetris --mode sprint --seed 67");
        rig.keys("Enter Space").wait(pressed_at).down("Left").wait(1300 - pressed_at).up("Left");
        let game = rig.finish();
        assert_eq!((game.actions().as_str(), game.record.end), (actions, 100));
        assert_eq!(game.state["piece"][0][1], column);
    }
}

#[test]
fn there_is_no_count_in_a_game_that_waits_or_counts_itself_or_when_it_is_off() {
    for (arguments, keys, counts) in [
        ("--game tetris --mode ultra", "Enter", true),
        ("--mode computer", "Enter Enter", true),
        ("--game tetris", "Enter", false),
        // With this seed the fruit leaves Snake's own count in the middle, apart from the shell's.
        ("--game snake --mode versus --seed 1", "Enter Enter", false),
        ("--level 1", "Enter p p", false),
        ("--size 4", "Enter Esc Enter", false),
    ] {
        assert_eq!(Rig::new(arguments).keys(keys).is_counting(), counts, "{arguments}");
        let home = Home::new();
        home.write("config/settings.toml", "countdown = false");
        assert!(!Rig::in_home(&home, arguments).keys(keys).is_counting());
    }
}

#[test]
fn a_restart_costs_a_life_only_once_the_snake_moves() {
    for (wait, lives) in [(2999, 3), (3000, 2)] {
        let mut rig = Rig::new("--game snake --level 1");
        rig.keys("Enter").wait(wait).keys("r Up");
        assert_eq!(rig.finish().state["lives"][0], lives);
    }
}
