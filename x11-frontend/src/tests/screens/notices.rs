//! Where notices stand, and when they go.

use crate::games;
use crate::input::Event;
use crate::paint::{Ink, Rect, THEMES};
use crate::tests::home::Home;
use crate::tests::rig::Rig;

#[test]
fn a_notice_covers_no_board_in_any_mode() {
    let home = Home::new();
    home.write("config/settings.toml", "countdown = false");
    for entry in games::ALL.iter() {
        for mode in entry.kind.modes.iter().filter(|mode| mode.listed) {
            let flags = format!("--seed 1 --game {} --mode {}", entry.kind.name, mode.name);
            let mut rig = Rig::in_home(&home, &flags);
            rig.start();
            for (width, height) in [(640, 480), (880, 680), (1920, 1080)] {
                for text in ["Short", "A long one, as with a path in it. ".repeat(9).leak()] {
                    rig.window = Rect::new(0, 0, width, height);
                    let frame = rig.send(Event::Refused(text)).frame();
                    let line = frame.labels.iter().find(|(line, ..)| line.starts_with(&text[..5]));
                    let top = line.unwrap().1.y;
                    let well = THEMES[0].well;
                    let is_board = |ink| matches!(ink, Ink::Flat(it) | Ink::Tile { backdrop: it, .. } if it == well);
                    let mut boards = frame.items.iter().filter(|item| is_board(item.ink));
                    assert!(boards.all(|item| item.area.bottom() <= top), "{flags} at {width}");
                }
            }
        }
    }
}

#[test]
fn a_notice_of_one_line_moves_nothing() {
    for (width, height) in [(640, 480), (880, 680), (1920, 1080)] {
        let mut rig = Rig::new("");
        rig.window = Rect::new(0, 0, width, height);
        let before = rig.frame().label("Play");
        assert_eq!(rig.keys("m").shows("Sound off").frame().label("Play"), before);
    }
}

#[test]
fn a_notice_goes_with_its_screen_and_a_remark_in_a_menu_with_the_next_key() {
    let shows = |rig: &mut Rig, words| rig.frame().text().contains(words);
    let mut rig = Rig::new("");
    assert!(!shows(rig.keys("c").shows("no unfinished game").keys("Down Up"), "no unfinished"));
    rig.keys("Enter m").shows("Sound off").keys("Left").shows("Sound off");
    assert!(!shows(rig.keys("p"), "Sound off"));

    let home = Home::new();
    home.write("config/settings.toml", "theem = 1");
    let mut rig = Rig::in_home(&home, "");
    assert!(!shows(rig.shows("theem").keys("Down Up").shows("theem").keys("Enter"), "theem"));
}
