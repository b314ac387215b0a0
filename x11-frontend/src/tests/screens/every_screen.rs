//! The ways between the screens.

use crate::games;
use crate::input::{Command, Event, Player};
use crate::tests::home::Home;
use crate::tests::rig::Rig;
use crate::view::Control;

#[test]
fn keys_lead_through_every_screen() {
    let mut rig = Rig::new("");
    for (keys, title) in [
        ("Enter", "Playing - Score 0"),
        ("p", "Paused - Score 0"),
        ("p", "Playing"),
        ("Esc", "Paused"),
        ("Enter", "Playing"),
        ("q", "Paused"),
        ("r", "Playing"),
        ("Up Up Space w Up Up Up Up", "Game over - Score 0"),
        ("r", "Playing"),
        ("p Esc", "Welcome"),
        ("s", "Settings"),
        ("Esc Down l", "Levels"),
        ("Esc", "Welcome"),
    ] {
        assert!(!rig.keys(keys).is(&format!("Squares - {title}")).has_quit());
    }
    assert!(rig.keys("q").has_quit());
}

#[test]
fn every_listed_mode_is_started_and_continued_with_the_mouse() {
    for entry in games::ALL.iter() {
        for mode in entry.kind.modes.iter().filter(|mode| mode.listed) {
            let (home, game) = (Home::new(), entry.title);
            home.write("config/settings.toml", "countdown = false");
            let mut rig = Rig::in_home(&home, "--seed 1");
            rig.click(game).click(entry.mode(mode).title).click("Play");
            if rig.title().ends_with("Ready") {
                rig.click("Start");
            }
            // A game is saved only once it has a move.
            let controls = (entry.mode(mode).controls)();
            let is_move =
                |it: &&Control| matches!(it.command(Player::One), Some(Command::Game(..)));
            let key = controls.iter().find(is_move).unwrap().default_keys(Player::One)[0];
            rig.keys(&key.to_string()).wait(300).is(&format!("{game} - Playing")).keys("Esc");
            rig.click("Menu").click("Continue").is(&format!("{game} - Paused")).click("Resume");
            let record = rig.finish().record;
            assert_eq!((record.setup.kind, record.setup.mode, record.end), (entry.kind, mode, 300));
        }
    }
}

#[test]
fn a_click_too_many_does_not_press_the_end_dialog_s_button() {
    let mut rig = Rig::new("30 1");
    rig.keys("Enter Up Up Up Up Up Up Up Up").is("Squares - Game over - Score 0");
    assert!(!rig.wait(599).click("Quit").has_quit());
    assert!(rig.wait(1).click("Quit").has_quit());
}

#[test]
fn a_key_held_from_the_screen_before_does_not_repeat() {
    let mut rig = Rig::new("");
    rig.keys("Enter p").down("Right").keys("Esc").repeat("Right").is("Squares - Welcome");
    rig.up("Right").down("Right").repeat("Right").is("Snake - Welcome");
}

#[test]
fn a_choice_is_stepped_or_clicked_and_goes_along_to_a_mode_that_has_it() {
    let size = |keys| {
        let mut rig = Rig::new("--game sudoku --seed 1");
        rig.click_command(Command::PickChoice { choice: 0, value: 5 }).keys(keys).keys("Enter");
        rig.finish().record.setup.choices().next().unwrap().1.to_owned()
    };
    assert_eq!(["Tab", "Tab Down", "Down Tab Up"].map(size), ["4", "9", "6"]);
}

#[test]
fn a_slow_game_shows_its_own_words_and_starts_paused_if_the_player_has_looked_away() {
    let mut rig = Rig::new("--game sudoku");
    rig.jobs.held.set(true);
    rig.keys("Enter").is("Sudoku - Preparing").shows("Making a new puzzle").wait(5000);
    rig.send(Event::FocusLost).run_jobs().is("Sudoku - Paused");
    assert_eq!(rig.finish().record.end, 0);
}

#[test]
fn leaving_the_wait_for_a_game_starts_and_stores_nothing() {
    let mut rig = Rig::new("--mode expert --size 25");
    rig.jobs.held.set(true);
    rig.keys("Enter").is("Sudoku - Preparing").keys("Esc").run_jobs().is("Sudoku - Welcome");
    assert!(!rig.home.path("data/saves").exists());
}
