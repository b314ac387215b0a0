//! Real windows in a room, each on a desktop of its own, and the guests 150 ms away.

use std::fs::File;

use rustix::process::Signal;

use super::{actions, stored};
use crate::common::desktop::{Desktop, SQUARES};
use crate::common::relay::RoomRelay;
use crate::common::window::Window;
use crate::common::{cli, sleep, wait_for};

const RECORD: &str = "game.rec";

/// Opens a room for a match to two wins. It gives the code as printed, and a way to the room.
pub fn host<'a>(desktop: &'a Desktop, game: &str) -> (Window<'a>, String, RoomRelay) {
    let mut command = desktop.command(SQUARES);
    command.args(["--game", game, "--host", "--record", RECORD]);
    let window =
        Window::open(desktop, command.stdout(File::create(desktop.home().join("out")).unwrap()));
    let code = wait_for("the code", || desktop.read("out"), |out| out.ends_with('\n'));
    let relay = RoomRelay::new(code[..5].parse().unwrap(), 150);
    // Its keys do nothing until the host's own window is in the room.
    window.wait_for_picture("the code", |picture| picture.count(super::PANEL) > 100_000);
    window.keys("1 1 1 1");
    (window, code.trim_end().into(), relay)
}

pub fn joining(relay: &RoomRelay) -> [&str; 4] {
    ["--join", &relay.address, "--record", RECORD]
}

fn join<'a>(desktop: &'a Desktop, code: &str, relay: &RoomRelay, title: &str) -> Window<'a> {
    let window = Window::open(
        desktop,
        desktop.command(SQUARES).env("SQUARES_CODE", code).args(joining(relay)),
    );
    window.wait_for_title(title);
    window
}

/// Starts a round. The results ignore keys at first.
fn start_round(host: &Window) {
    let start = || {
        host.keys("Return");
        sleep(400);
        host.title()
    };
    wait_for("a round", start, |title| title.contains("Playing"));
}

/// The guests press a key until the round is over, and then all must have the same record of it.
fn finish_round(host: &Window, guests: &[&Window], key: &str) -> String {
    let before = host.desktop.read(RECORD);
    let press = || {
        guests.iter().for_each(|guest| guest.keys(key));
        sleep(100);
        host.desktop.read(RECORD)
    };
    let record = wait_for("the end of the round", press, |record| *record != before);
    for guest in guests {
        wait_for("the same record", || guest.desktop.read(RECORD), |own| *own == record);
    }
    record
}

/// Plays until someone has won twice, and gives the rounds.
pub fn play_match(host: &Window, guests: &[&Window], key: &str) -> Vec<String> {
    let (mut rounds, mut winners) = (Vec::new(), Vec::new());
    while winners.iter().all(|seat| winners.iter().filter(|it| *it == seat).count() < 2) {
        assert!(rounds.len() < 8, "{winners:?}");
        start_round(host);
        let record = finish_round(host, guests, key);
        let result = cli::replay_json(&record);
        assert_eq!(result["places"].as_array().unwrap().len(), 1 + guests.len());
        winners.extend(result["winner"].as_u64());
        rounds.push(record);
    }
    rounds
}

/// Everybody's history must have the rounds, with no more than a line that sums each up.
fn check_history(desktop: &Desktop, game: &str, rounds: &[String]) {
    let files = stored(desktop, &format!("history/{game}-versus"));
    assert_eq!(files.len(), rounds.len());
    for (file, round) in files.iter().zip(rounds) {
        let text = std::fs::read_to_string(file).unwrap();
        let summary = text.strip_prefix(round).unwrap();
        assert!(summary.starts_with('#') && summary.contains(" match 2:"), "{summary}");
    }
}

fn a_match_of_three(game: &str, title: &str, key: &str) {
    let desktops = [(); 3].map(|()| Desktop::new());
    let (host, code, relay) = host(&desktops[0], game);
    let guests = [1, 2].map(|index| join(&desktops[index], &code, &relay, title));
    let rounds = play_match(&host, &guests.each_ref(), key);
    for seat in ["2:+", "3:+"] {
        assert!(
            rounds.iter().any(|round| actions(round).iter().any(|action| action.starts_with(seat)))
        );
    }
    assert_eq!(host.quit(), "");
    for guest in guests {
        wait_for("the end of the room", || guest.title(), |title| title.ends_with("Join"));
        assert_eq!(guest.quit(), "squares: The host has closed the room.\n");
    }
    desktops.iter().for_each(|desktop| check_history(desktop, game, &rounds));
    assert_eq!(desktops[0].read("out"), code + "\n");
}

#[test]
fn three_play_a_match_of_tetris() {
    a_match_of_three("tetris", "Tetris - Room", "Space");
}

#[test]
fn three_play_a_match_of_squares() {
    a_match_of_three("squares", "Squares - Room", "Space");
}

#[test]
fn three_play_a_match_of_snake() {
    a_match_of_three("snake", "Snake - Room", "Up");
}

#[test]
fn a_guest_comes_back_after_a_cut_and_is_told_when_the_host_is_lost() {
    let desktops = [(); 2].map(|()| Desktop::new());
    let (host, code, relay) = host(&desktops[0], "tetris");
    let guest = join(&desktops[1], &code, &relay, "Tetris - Room");
    start_round(&host);
    guest.wait_for_title("Tetris - Playing");
    host.set_focus(false);
    relay.cut();
    sleep(4000);
    relay.mend();
    assert!(host.title().starts_with("Tetris - Playing"));
    let round = finish_round(&host, &[&guest], "Space");
    assert!(!round.contains("forfeit") && cli::replay_json(&round)["winner"] == 1, "{round}");

    // Stopped and not ended, so that its port stays its own.
    host.signal(Signal::STOP);
    guest.wait_for_title("Tetris - Join");
    assert_eq!(guest.quit(), "squares: The host has not answered for 13 seconds.\n");
    check_history(&desktops[1], "tetris", &[round]);
}
