//! Whatever can be clicked shows it under the pointer.

use crate::games;
use crate::input::Event;
use crate::tests::rig::Rig;

/// Points at each target of the screen in turn.
#[track_caller]
fn assert_every_target_shows(rig: &mut Rig) {
    let plain = rig.send(Event::Pointer(None)).frame();
    let targets = rig.targets();
    assert!(!targets.is_empty(), "{}", rig.title());
    for target in targets {
        rig.send(Event::Pointer(Some(target.area.center())));
        assert!(rig.frame() != plain, "{:?} in {}", target.command, rig.title());
    }
}

#[test]
fn every_target_shows_that_it_is_under_the_pointer() {
    for entry in games::ALL.iter() {
        let mut rig = Rig::new(&format!("--seed 1 --game {}", entry.kind.name));
        for keys in ["", "s", "Esc Enter Left", "Esc", "Esc o", "Delete", "Esc Esc h"] {
            assert_every_target_shows(rig.keys(keys));
        }
    }
}

#[test]
fn moving_within_a_target_or_between_none_asks_for_no_frame() {
    let mut rig = Rig::new("");
    let (x, y) = rig.frame().label("Quit").0.center();
    let moves = [(1, 1), (2, 2), (x, y), (x + 1, y), (1, 1)];
    assert_eq!(moves.map(|to| rig.point_at(to)), [false, false, true, false, true]);
}

#[test]
fn a_key_puts_the_pointer_out_of_mind() {
    let mut rig = Rig::new("");
    let plain = rig.frame();
    rig.point_at(plain.label("Quit").0.center());
    assert!(rig.keys("x").frame() == plain);
}
