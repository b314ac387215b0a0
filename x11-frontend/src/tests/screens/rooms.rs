//! A room's screens. Its threads and sockets are real, so here the clock keeps real time.

use std::time::{Duration, Instant};

use squares_core::{Edge, Seat};

use crate::input::Event;
use crate::sound::Sound;
use crate::tests::home::Home;
use crate::tests::rig::{self, Rig};

fn start(name: &str, settings: &str, arguments: &str) -> Rig {
    let home = Home::new();
    home.has_rooms.set(true);
    home.write("config/settings.toml", format!("name = {name:?}\n{settings}"));
    Rig::in_home(&home, arguments)
}

/// Keeps the programs going until each shows these words or has them in its title.
#[track_caller]
fn until(rigs: &mut [&mut Rig], words: &str) {
    until_first(rigs.len(), rigs, words);
}

#[track_caller]
fn until_first(count: usize, rigs: &mut [&mut Rig], words: &str) {
    let start = Instant::now();
    loop {
        for rig in rigs.iter_mut() {
            rig.home.clock.now.set(Instant::now());
            rig.send(Event::CaughtUp);
        }
        let mut seen =
            rigs[..count].iter_mut().map(|rig| format!("{} {}", rig.title(), rig.frame().text()));
        let Some(other) = seen.find(|seen| !seen.contains(words)) else { return };
        assert!(start.elapsed() < Duration::from_secs(40), "no {words:?} in: {other}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

fn code(host: &mut Rig) -> String {
    until(&mut [host], "(you)");
    host.keys("Ctrl+c").home.clipboard.borrow().clone()
}

/// Someone who types the code on the splash's Join screen.
fn guest(name: &str, settings: &str, code: &str) -> Rig {
    let mut guest = start(name, settings, "");
    guest.keys("j").is("Squares - Join").keys(&code.replace("", " ")).shows(code).keys("Enter");
    guest
}

fn history(rig: &Rig, game: &str) -> Vec<String> {
    let folder = std::fs::read_dir(rig.home.path(&format!("data/history/{game}-versus")));
    folder
        .into_iter()
        .flatten()
        .map(|file| file.unwrap().file_name().display().to_string())
        .collect()
}

#[test]
fn a_round_is_played_with_each_players_own_keys_and_handling_and_all_keep_one_record() {
    let mut host = start("Student One", "", "--game tetris --host --seed 1");
    let code = code(&mut host);
    host.is("Tetris - Room").keys("Enter").shows("A round takes two");
    let own = "soft_drop = \"instant\"\n[repeat]\ndelay = 50\n[handling.tetris.solo]\ndelay = 90";
    let mut guest = guest("Student Two", own, &code);
    until(&mut [&mut host, &mut guest], "Student Two");
    guest.is("Tetris - Room").shows(" ms").keys("Enter c Delete");
    host.keys("Enter");
    until(&mut [&mut host, &mut guest], "Round 1");
    until(&mut [&mut host, &mut guest], "0:01");
    guest.heard();
    guest.keys("Space").down("Left").send(Event::FocusLost).keys("r p").is("Tetris - Playing");
    guest.shows("Nothing pauses a room");

    let mut late = self::guest("Student Three", "", &code);
    until_first(1, &mut [&mut late, &mut host, &mut guest], "Tetris - Watching");
    late.shows("You watch this round");
    // If the first press has lapsed, these two do it.
    guest.keys("Esc Esc");
    until(&mut [&mut host, &mut guest, &mut late], "round 1");
    host.is("Tetris - Won").shows("You won").shows("Next round");
    guest.is("Tetris - Game over").shows("Student One wins").shows("Waiting for the host");
    assert_eq!(guest.heard().iter().filter(|sound| **sound == Sound::Land).count(), 1);
    assert!(
        history(&host, "tetris")[0].contains("_won_")
            && history(&guest, "tetris")[0].contains("_over_")
    );
    assert_eq!(history(&late, "tetris"), [""; 0]);
    late.wait(600).keys("v").shows("Student One").shows("Student Two");
    assert!(!guest.home.path("data/saves").exists());

    let [late, guest, host] = [late, guest, host].map(|rig| rig.finish().record);
    assert!(host == guest && host == late);
    let keys = Vec::from_iter(host.inputs.iter().map(|(_, it)| (it.seat, it.edge, &*it.action)));
    assert_eq!(keys[2..4], [Edge::Press, Edge::Release].map(|edge| (Seat::SECOND, edge, "left")));
    assert_eq!((host.setup.seed, host.setup.repeat_of(Seat::SECOND).delay), (1, 90));
    assert_eq!(host.setup.option("softdrop2"), Some("instant"));
}

#[test]
fn the_host_picks_for_everybody_and_removes_someone() {
    let mut host = start("Student One", "", "--game sudoku");
    let code = code(host.click("Host").is("Squares - Room"));
    let mut guest = start("Student Two", "", "--join");
    guest.home.clipboard.replace(format!("{code}\n"));
    guest.keys("Enter").shows("a code is 15 digits").keys("1 Ctrl+v Enter");
    until(&mut [&mut host, &mut guest], "Student Two");
    host.keys("Left + 1 c").is("Snake - Room");
    until(&mut [&mut host, &mut guest], "Speed 6");
    until(&mut [&mut host, &mut guest], "Computer");
    guest.is("Snake - Room");
    host.keys("Esc").shows("Close the room?").keys("Esc Down Delete");
    until_first(1, &mut [&mut guest, &mut host], "The host has removed you from the room.");
    host.keys("Enter");
    until(&mut [&mut host], "Snake - Playing");
    until(&mut [&mut host], "First to 5");
    host.wait(600).keys("Esc").is("Snake - Room").keys("Esc").is("Snake - Welcome");
    assert_eq!(guest.quit(), "The host has removed you from the room.\n");
}

#[test]
fn a_host_that_was_stopped_for_long_is_told_so_on_the_splash() {
    let mut host = start("Student One", "", "--game tetris --host");
    code(&mut host);
    until(&mut [host.keys("c c")], "Computer 2");
    host.keys("Enter");
    until(&mut [&mut host], "Tetris - Playing");
    assert!(!host.keys("Esc Esc").frame().text().contains("Press it again"));
    host.home.clock.now.set(Instant::now() + Duration::from_secs(15));
    host.send(Event::CaughtUp).is("Tetris - Welcome").shows("This program was stopped");
}

#[test]
fn a_code_on_the_command_line_is_refused_and_not_repeated() {
    for (arguments, message) in [
        (
            "--join 40123-58210-93746",
            "--join takes a machine's name; type the code in the window, or set SQUARES_CODE",
        ),
        ("--lan", "--lan is for --host; see --help"),
        ("--host --mode sprint", "a room plays versus, so --host takes no other --mode"),
        ("--host --game sudoku", "sudoku has no mode \"versus\""),
    ] {
        let refusal = rig::launch(&Home::new(), arguments).err().unwrap();
        assert!(refusal.starts_with(message), "{refusal}");
    }
}
