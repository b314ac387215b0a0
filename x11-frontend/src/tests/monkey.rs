//! Seeded random keys, clicks and resizes. `make bench` runs the whole 100,000.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use squares_core::Rng;

use super::home::{Home, Recorded};
use super::rig::Rig;
use crate::input::{Event, Gesture};
use crate::paint::Rect;

const KEYS: &str = "Left Right Up Up Up Down Down Enter Enter Enter Esc Esc Space Space Tab Delete Backspace \
    Shift a c d h l m n o p q r s u v w x y z b 1 2 3 4 ? , . + - [ ] Ctrl+r Ctrl+c Ctrl+v Shift+Left Shift+2 F3 F11";
const STARTS: [&str; 10] = [
    "",
    "--size 4",
    "--mode typed --size 4",
    "--level 1",
    "--mode versus",
    "--mode daily",
    "--game tetris --mode sprint",
    "--game snake",
    "--game snake --level 2",
    "--game snake --mode computer",
];
const SIZES: [(i32, i32); 6] =
    [(880, 680), (640, 480), (1920, 1080), (1, 1), (3000, 40), (200, 900)];
const SCREENS: [&str; 13] = [
    "Calendar",
    "Game over",
    "History",
    "Join",
    "Levels",
    "Paused",
    "Playing",
    "Preparing",
    "Ready",
    "Saved games",
    "Settings",
    "Welcome",
    "Won",
];
/// After so many events the program is started afresh.
const RUN: usize = 150;

fn do_something(rig: &mut Rig, rng: &mut Rng, keys: &[&str]) {
    let key = *rng.pick(keys).unwrap();
    let point =
        (rng.below(rig.window.width as usize) as i32, rng.below(rig.window.height as usize) as i32);
    match rng.below(100) {
        0..60 => _ = rig.keys(key),
        60..64 => _ = rig.down(key).repeat(key),
        64..68 => _ = rig.up(key),
        68..80 => {
            let target = rng.pick(&rig.targets()).map(|target| target.area.center());
            rig.send(Event::Click { at: target.unwrap_or(point) });
        }
        // By the last frame, which may be long out of date.
        80..84 => _ = rig.send(Event::Click { at: point }),
        84..86 => {
            let gestures = [Gesture::ShiftClick, Gesture::RightClick, Gesture::Drag];
            rig.send(Event::Gesture { gesture: *rng.pick(&gestures).unwrap(), at: point });
        }
        86..89 => _ = rig.point_at(point),
        89..91 => {
            let (width, height) = *rng.pick(&SIZES).unwrap();
            rig.window = Rect::new(0, 0, width, height);
            rig.send(Event::Resized).frame();
        }
        91 => _ = rig.send(Event::FocusLost),
        92 => _ = rig.keys(&format!("{key} ").repeat(30)),
        // Hints fill a small Sudoku and W player two's well, which chance alone never does.
        93..95 => _ = rig.wait(1200).keys(&"? ? w ".repeat(30)),
        _ => _ = rig.wait(rng.below(1500) as u64),
    }
    // Now and then a new puzzle is slow to come.
    rig.jobs.held.set(rig.title().starts_with("Sudoku - Welcome") && rng.below(4) == 0);
}

fn count_records(folder: &Path) -> usize {
    let count = |path: &Path| match path.extension().and_then(|end| end.to_str()) {
        None if path.is_dir() => count_records(path),
        Some("rec") => usize::from(Recorded::at(path).record.outcome.is_some()),
        None | Some("txt" | "toml" | "hinted" | "tried" | "retried") => 0,
        Some(_) => panic!("{} is left", path.display()),
    };
    fs::read_dir(folder).unwrap().map(|entry| count(&entry.unwrap().path())).sum()
}

/// Returns the screens that were reached.
fn run(events: usize) -> BTreeSet<String> {
    let (mut rng, mut screens, mut records) = (Rng::new(16), BTreeSet::new(), 0);
    let (keys, mut done) = (Vec::from_iter(KEYS.split_whitespace()), 0);
    while done < events {
        // A new home now and then, or in time every key would be bound to something else.
        let (home, until) = (Home::new(), events.min(done + 10 * RUN));
        while done < until {
            let mut rig =
                Rig::in_home(&home, &format!("--seed {} {}", done, rng.pick(&STARTS).unwrap()));
            let end = until.min(done + RUN);
            while done < end && !rig.has_quit() {
                do_something(&mut rig, &mut rng, &keys);
                screens.extend(rig.title().split(" - ").nth(1).map(String::from));
                done += 1;
            }
            assert_eq!(rig.quit(), "", "after event {done}");
        }
        records += count_records(&home.path(""));
    }
    println!(
        "{done} random events reached {} screens and left {records} records, all of which replay",
        screens.len()
    );
    assert!(records > 0);
    screens
}

#[test]
fn a_short_random_run_leaves_only_records_that_replay() {
    assert!(run(1000).len() >= 6);
}

#[test]
#[ignore = "takes minutes; make bench runs it"]
fn a_long_random_run_reaches_every_screen() {
    assert_eq!(Vec::from_iter(run(100_000)), SCREENS);
}
