//! Sound, through a real PulseAudio server. Each sound is known by the pitches of its notes.

use crate::common::desktop::{Desktop, SQUARES};
use crate::common::sound::SoundServer;
use crate::common::window::Window;
use crate::common::{sleep, wait_for};

const MOVE: &[u32] = &[392];
/// Its one note falls, and is longest near this.
const LAND: &[u32] = &[185];
const TWO_ROWS: &[u32] = &[330, 392, 440];
const LOSS: &[u32] = &[440, 330, 294];
const REFUSAL: &[u32] = &[294, 220];
const DIGIT: &[u32] = &[659];
const WIN: &[u32] = &[523, 659, 784];
const TURN: &[u32] = &[440, 587];
const ATTACK: &[u32] = &[220];
const EAT: &[u32] = &[523, 784];
const POWER_UP: &[u32] = &[659, 784, 1047, 1319];
const CRASH: &[u32] = &[147];
const COUNT: &[u32] = &[587];

#[test]
fn each_sound_of_two_games_is_recorded_in_order() {
    let desktop = Desktop::new();
    let server = SoundServer::start(&desktop);
    let mut heard = Vec::new();
    let mut hear = |sounds: &[&[u32]]| {
        heard.extend(sounds.concat());
        server.wait_to_hear(&heard);
    };

    let window = desktop.open(&["30", "1"]);
    super::start(&window);
    assert_eq!(server.pitches(), [0; 0], "the menus are silent");
    window.keys("Left");
    hear(&[MOVE]);
    super::click_column(&window, 0);
    hear(&[LAND]);
    (1..5).for_each(|square| super::click_column(&window, 2 * square));
    hear(&[TWO_ROWS]);
    let drop_one = || {
        window.keys("Up");
        window.title()
    };
    wait_for("a full well", drop_one, |title| title.contains("Game over"));
    hear(&[LAND, LOSS]);
    assert_eq!(window.quit(), "");

    desktop.write("board.txt", ".234\n3412\n2143\n4321\n");
    let window = desktop.open(&["--board", "board.txt"]);
    window.keys("Return");
    window.wait_for_title("Sudoku - Playing");
    window.keys("2");
    hear(&[REFUSAL]);
    window.keys("1");
    hear(&[DIGIT, WIN]);
}

#[test]
fn the_other_sounds_are_recorded_from_replays() {
    let columns = [8, 4, 6, 1, 0, 3, 6, 8, 2, 0, 5, 8, 2, 4, 0, 6, 2, 4, 6, 0, 8];
    let attack = columns.map(|column| format!("300 2:column {column}\n")).concat();
    let bomb = "|goal empty\n|squares 9\n|BOOOOOOO..\n300 column 8\n1200 bomb\n1500 column 0";
    for (lines, sounds) in [
        (format!("game squares\nmode versus\n{attack}2000 end"), [ATTACK].concat()),
        (format!("game squares\n{bomb}"), [POWER_UP].concat()),
        ("game snake\n2500 end".into(), [EAT, CRASH].concat()),
        ("game snake\nmode versus\n3000 end".into(), [COUNT, TURN].concat()),
    ] {
        let desktop = Desktop::new();
        let server = SoundServer::start(&desktop);
        desktop.write("game.rec", format!("squares-replay 1\n{lines}"));
        let _window = desktop.open(&["--replay", "game.rec"]);
        server.wait_to_hear(&sounds);
    }
}

#[test]
fn a_server_that_is_missing_or_killed_is_silence_and_one_that_comes_is_heard() {
    let desktop = Desktop::new();
    let window = desktop.open(&["--mode", "levels"]);
    window.keys("Return");
    window.wait_for_title("Squares - Playing");
    for _ in 0..2 {
        window.keys("Left Right");
        let server = SoundServer::start(&desktop);
        let moved = || {
            window.keys("Left Right");
            sleep(100);
            server.pitches()
        };
        wait_for("a move's sound", moved, |heard| heard.contains(&MOVE[0]));
        window.keys("Left Right");
    }
    window.keys("p");
    window.wait_for_title("Squares - Paused");
    assert_eq!(window.quit(), "");
}

#[test]
fn the_server_that_a_drop_in_of_client_conf_names_is_heard() {
    let desktop = Desktop::new();
    let server = SoundServer::start(&desktop);
    desktop.write(".config/pulse/client.conf", "autospawn = no\n");
    let line = format!("default-server = unix:{}\n", desktop.sound_socket().display());
    desktop.write(".config/pulse/client.conf.d/server.conf", line);
    let mut command = desktop.command(SQUARES);
    let window = Window::open(&desktop, command.args(["30", "1"]).env_remove("PULSE_SERVER"));
    super::start(&window);
    window.keys("Left");
    server.wait_to_hear(MOVE);
}
