//! Waiting for a game's pictures.

use super::rig::Rig;

const WAITING: &str = "pictures go first";

fn waiting(arguments: &str) -> Rig {
    let mut rig = Rig::new(arguments).on_a_thin_link();
    rig.keys("Enter").shows(WAITING);
    rig
}

#[test]
fn a_game_starts_when_its_pictures_have_gone_and_waits_for_nothing_if_they_already_have() {
    let mut rig = waiting("--game tetris");
    assert!(rig.preload().title().starts_with("Tetris - Playing"));
    assert!(!rig.frame().text().contains(WAITING));

    let mut rig = Rig::new("--game tetris").on_a_thin_link();
    assert!(rig.preload().keys("Enter").title().starts_with("Tetris - Playing"));
}

#[test]
fn a_second_enter_starts_at_once_and_another_key_calls_the_start_off() {
    assert!(waiting("").keys("Enter").title().starts_with("Squares - Playing"));
    let mut rig = waiting("--game snake");
    assert!(!rig.keys("Right").frame().text().contains(WAITING));
    assert!(!rig.preload().title().contains("Playing"));
}
