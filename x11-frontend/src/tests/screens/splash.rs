//! What can be set on the splash, and what it remembers.

use crate::tests::home::Home;
use crate::tests::rig::Rig;

#[test]
fn speed_and_frame_rate_change_for_one_run() {
    let home = Home::new();
    let mut rig = Rig::in_home(&home, "");
    assert_eq!(rig.keys("+ = Right ]").click("-").click("]").shows("Speed 6").fps(), 60);
    rig.keys("Enter");
    assert_eq!(rig.finish().record.setup.speed, 6);
    Rig::in_home(&home, "").shows("Speed 5").shows("FPS 30");
}

#[test]
fn only_a_card_that_is_chosen_by_hand_remembers_its_mode_and_options() {
    let home = Home::new();
    let started = |arguments, keys| {
        let mut rig = Rig::in_home(&home, arguments);
        rig.keys(keys).start();
        let setup = rig.finish().record.setup;
        format!(
            "{} {} {}",
            setup.kind.name,
            setup.mode.name,
            setup.choices().next().map_or("-", |(_, value)| value)
        )
    };
    assert_eq!(started("--size 4", ""), "sudoku easy 4");
    assert_eq!(started("--mode rising", ""), "squares rising -");
    assert_eq!(started("", "Right Right Right"), "sudoku easy 4");
    assert_eq!(started("", "Right Left"), "squares rising -");
    assert_eq!(started("--level 2", "Right Left"), "squares levels -");
    assert_eq!(started("", ""), "squares classic -");
    assert_eq!(started("--game sudoku", ""), "sudoku easy 9");
}

#[test]
fn it_is_headed_by_the_name_that_it_was_started_as() {
    for (line, heading) in
        [("./snake", "Snake"), ("--game snake", "Squares"), ("./a.out", "Squares")]
    {
        assert_eq!(Rig::new(line).frame().labels[0].0, heading);
    }
}

#[test]
fn the_selected_level_does_not_read_as_progress() {
    assert!(!Rig::new("--level 13").shows("Levels level 13").frame().text().contains("13 of"));
}
