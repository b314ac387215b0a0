//! Each game's sets of keys and handling, the keys that can be bound, and the presets.

use std::rc::Rc;

use squares_core::{Seat, SoftDrop};

use crate::games;
use crate::input::{Command, Event};
use crate::paint::Rect;
use crate::tests::home::Home;
use crate::tests::rig::Rig;

const FILE: &str = "config/settings.toml";

fn home_with(settings: &str) -> Rc<Home> {
    let home = Home::new();
    home.write(FILE, settings);
    home
}

fn settings(home: &Rc<Home>) -> Rig {
    let mut rig = Rig::in_home(home, "--game tetris");
    rig.keys("s");
    rig
}

/// The actions that these keys begin in a mode of Tetris. Player 2's follow a `2:`.
#[track_caller]
fn played(home: &Rc<Home>, mode: &str, keys: &str) -> String {
    let mut rig = Rig::in_home(home, &format!("--game tetris --mode {mode}"));
    rig.start().keys(keys);
    let inputs = rig.finish().record.inputs.into_iter().map(|(_, input)| input);
    let presses = inputs.filter(|input| input.edge == squares_core::Edge::Press);
    let spell = |input: squares_core::Input| {
        format!("{}{}", if input.seat == Seat::FIRST { "" } else { "2:" }, input.action)
    };
    Vec::from_iter(presses.map(spell)).join(" ")
}

#[test]
fn a_solo_key_is_not_taken_from_player_two() {
    let home = Home::new();
    settings(&home)
        .click("Half turn")
        .keys("a")
        .shows("A is taken from move (left), which keeps Left.");
    assert_eq!(played(&home, "sprint", "a v Left"), "half left");
    assert_eq!(played(&home, "computer", "a"), "half");
    assert_eq!(played(&home, "versus", "i a"), "half 2:left");
}

#[test]
fn a_player_s_key_leaves_solo_play_as_it_was() {
    let home = Home::new();
    let mut rig = settings(&home);
    rig.click("Player").keys("Left").shows("PLAYER 2 KEYS").click("Move (left)").keys("z");
    rig.click("Hold").keys("l").shows("L is taken from the other player's hold, which gets E.");
    assert_eq!(played(&home, "versus", "e z a l"), "hold 2:left 2:hold");
    assert_eq!(played(&home, "sprint", "z a x Shift"), "ccw left up hold");
}

#[test]
fn the_players_keys_of_an_older_file_hold_alone_too_until_solo_play_has_its_own() {
    let home = home_with(
        "[keys.tetris.player1]\nhalf = 'A'\nhint = 'Y'\n[keys.tetris.player2]\nright = 'N'",
    );
    assert_eq!(played(&home, "sprint", "a d n Right t"), "half right right half");
    assert_eq!(played(&home, "versus", "a d n"), "half 2:right");
    let mut rig = settings(&home);
    rig.click("Move (right)").keys("o").click("Player").keys("Right").click("Hold").keys("y");
    assert_eq!(played(&home, "sprint", "a n o y"), "half right");
    assert_eq!(played(&home, "versus", "o y n"), "hold 2:right");
}

#[test]
fn any_key_that_is_not_reserved_is_bound_and_plays() {
    for key in ["Ctrl", "Alt", "CapsLock", "Shift", "AltGr", "Home", "F13", "0xfe51", "Ctrl+y", "m"]
    {
        let home = Home::new();
        settings(&home).click("Hold").keys(key);
        assert_eq!(played(&home, "sprint", &format!("c {key}")), "hold", "{key}");
    }
}

#[test]
fn a_modifier_that_makes_a_chord_is_not_bound_itself_and_plus_adds_a_key() {
    let home = Home::new();
    settings(&home).click("Hold").down("Ctrl").keys("Ctrl+y").up("Ctrl").keys("+ n");
    assert!(home.read(FILE).contains("hold = [\"Ctrl+Y\", \"N\"]"));
    let mut rig = settings(&home);
    rig.click("Hold").down("Alt").send(Event::FocusLost).up("Alt").shows("Hold Ctrl+Y N");
}

#[test]
fn a_reserved_key_says_what_it_is_for_and_does_not_do_it() {
    for (key, words) in [
        ("F3", "F3 is reserved for the frame rate."),
        ("F11", "F11 is reserved for full screen."),
        ("Ctrl+q", "Ctrl+Q is reserved for quitting."),
        ("Ctrl+r", "Ctrl+R is reserved for restarting."),
        ("Super", "Super is reserved for the desktop."),
        ("Alt+x", "A key with Alt is reserved for the desktop."),
    ] {
        let mut rig = settings(&Home::new());
        assert!(!rig.click("Hold").keys(key).shows(words).shows("Hold C Shift L E").has_quit());
        assert!(rig.keys("Ctrl+q").has_quit());
    }
    Rig::new("--game sudoku").keys("s").click("Undo").keys("5").shows("5 is reserved for typing.");
}

#[test]
fn while_a_modifier_that_plays_is_held_the_game_s_other_keys_play_on() {
    let home = home_with("[keys.tetris.solo]\nccw = 'Ctrl'\nhalf = 'Alt'");
    assert_eq!(played(&home, "practice", "Ctrl Ctrl+c Alt Alt+Left Alt+r"), "ccw hold half left");
    assert_eq!(played(&Home::new(), "practice", "Ctrl Ctrl+c Alt Alt+Left"), "");
}

#[test]
fn ctrl_q_quits_unless_both_of_its_keys_are_moves_in_a_game_under_way() {
    for (keys, before, quits) in [
        ("ccw = 'Ctrl'", "", true),
        ("hold = 'Q'", "", true),
        ("ccw = 'Ctrl'\nhold = 'Q'", "", false),
        ("ccw = 'Ctrl'\nhold = 'Q'", "Esc", true),
    ] {
        let mut rig =
            Rig::in_home(&home_with(&format!("[keys.tetris.solo]\n{keys}")), "--mode sprint");
        assert_eq!(rig.start().keys(before).keys("Ctrl+q").has_quit(), quits, "{keys} {before}");
    }
}

#[test]
fn over_keys_of_your_own_a_preset_is_shown_first_and_taken_only_by_enter() {
    let home = home_with("[keys.tetris.solo]\nhold = 'N'");
    let mut rig = settings(&home);
    rig.shows("Preset Your own").click("Preset").keys("Right Right Right");
    rig.shows("Preset Jstris Repeat delay (DAS) 133 ms").shows("Hold C Undo");
    rig.keys("Up").shows("Preset Your own").shows("Hold N");
    assert_eq!(home.read(FILE), "[keys.tetris.solo]\nhold = 'N'");
    rig.keys("Down Right Right").shows("Not taken yet").click("Use these");
    rig.keys("Enter Up").shows("Preset Guideline").shows("Half turn no key");
}

#[test]
fn each_preset_gives_its_keys_and_handling_and_leaves_two_players_alone() {
    let home = Home::new();
    for (name, actions, handling) in [
        ("Guideline", "ccw up hold", (167, 33, 20)),
        ("Jstris", "half", (133, 10, 60)),
        ("TETR.IO", "half ccw up hold", (167, 33, 6)),
        ("Ours", "left up hold", (167, 33, 20)),
    ] {
        settings(&home).click("Preset").keys("Right Down");
        settings(&home).shows(&format!("Preset {name}"));
        assert_eq!(played(&home, "sprint", "a Ctrl x Shift"), actions, "{name}");
        assert_eq!(played(&home, "versus", "Ctrl a"), "2:left");
        assert_eq!(handlings(&home, "--mode sprint")[0], handling);
    }
}

#[test]
fn a_preset_names_only_controls_that_its_game_has() {
    for entry in games::ALL.iter() {
        for (name, _) in entry.presets.iter().flat_map(|preset| preset.keys.concat()) {
            assert!(entry.all_controls().any(|control| control.name == Some(name)), "{name}");
        }
    }
}

/// The DAS, ARR and soft drop of each seat in a new game.
fn handlings(home: &Rc<Home>, arguments: &str) -> Vec<(u64, u64, u8)> {
    let mut rig = Rig::in_home(home, arguments);
    rig.start().keys("Left");
    let setup = rig.finish().record.setup;
    let of = |seat| match (setup.repeat_of(seat), setup.soft_drop_of(seat)) {
        (repeat, Ok(SoftDrop::Times(factor))) => (repeat.delay, repeat.interval, factor),
        other => panic!("{other:?}"),
    };
    setup.seats().map(of).collect()
}

#[test]
fn each_game_and_player_has_its_own_handling_and_otherwise_the_common_one() {
    let home = home_with("soft_drop = 40\n[repeat]\ndelay = 100");
    let mut rig = settings(&home);
    rig.click("Repeat delay (DAS)").keys("Left").click("Player").keys("Right");
    rig.click("×40").click("Player").keys("Right Down Down Left");
    assert_eq!(handlings(&home, "--mode sprint"), [(90, 33, 40)]);
    assert_eq!(handlings(&home, "--game tetris --mode versus"), [(100, 33, 60), (100, 30, 40)]);
    assert_eq!(handlings(&home, "--game squares"), [(100, 33, 20)]);
}

#[test]
fn the_frame_rate_is_saved_and_an_argument_wins() {
    let home = Home::new();
    assert_eq!(settings(&home).shows("30 FPS").click("Frame rate").keys("Right Right").fps(), 60);
    assert_eq!(["", "30", "25 5"].map(|line| Rig::in_home(&home, line).fps()), [60, 30, 25]);
}

fn has_legend(rig: &mut Rig) -> bool {
    rig.targets().iter().any(|target| target.command == Command::Pause)
}

#[test]
fn in_every_mode_the_legend_can_be_turned_off_and_gives_way_in_a_small_window() {
    for entry in games::ALL.iter() {
        for mode in entry.kind.modes.iter().filter(|mode| mode.listed) {
            let arguments = format!("--seed 1 --game {} --mode {}", entry.kind.name, mode.name);
            let mut rig = Rig::in_home(&home_with("countdown = false"), &arguments);
            assert!(
                has_legend(rig.start().wait(if mode.levels > 0 { 3100 } else { 0 })),
                "{arguments}"
            );
            let usual = std::mem::replace(&mut rig.window, Rect::new(0, 0, 560, 420));
            assert!(!has_legend(&mut rig), "{arguments}");
            rig.window = usual;
            rig.keys("Esc s").click("Key legend").keys("Right Esc").shows("Keys in play");
            assert!(
                !has_legend(rig.keys("Enter").is(&format!("{} - Playing", entry.title))),
                "{arguments}"
            );
        }
    }
}

#[test]
fn a_snake_map_s_hint_shows_without_the_legend() {
    let words = |settings| {
        Rig::in_home(&home_with(settings), "./snake --level 3").keys("Enter").frame().text()
    };
    assert_eq!(words("legend = false"), words(""));
}
