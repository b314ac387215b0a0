//! An unfinished game is never lost.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::time::Instant;

use rustix::process::Signal;
use serde_json::json;
use squares_core::Rng;

use super::{click_column, replayed, score_400, start, stored};
use crate::common::desktop::{Desktop, SQUARES};
use crate::common::window::Window;
use crate::common::{sleep, wait_for};

const SAVES: &str = "saves/squares";

#[test]
fn each_signal_to_end_saves_first() {
    // Tests that run in the background, or under nohup, would hand the signal on as ignored.
    let heed = "import os, signal, sys\n\
        signal.signal(int(sys.argv[1]), signal.SIG_DFL)\n\
        os.execv(sys.argv[2], sys.argv[2:])";
    for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
        let (desktop, number) = (Desktop::new(), signal.as_raw().to_string());
        let mut command = desktop.command("python3");
        let mut window =
            Window::open(&desktop, command.args(["-c", heed, &number, SQUARES, "30", "1"]));
        start(&window);
        score_400(&window);
        window.signal(signal);
        assert_eq!(window.wait_for_exit().0.signal(), Some(signal.as_raw()));
        assert_eq!(replayed(&stored(&desktop, SAVES)[0])["score"], 400);
    }
}

#[test]
fn a_server_that_goes_away_costs_one_line_and_no_game() {
    let desktop = Desktop::new();
    let mut window = desktop.open(&["30", "1"]);
    start(&window);
    score_400(&window);
    desktop.stop_server();
    let (status, errors) = window.wait_for_exit();
    assert_eq!((status.code(), errors.lines().count()), (Some(2), 1), "{errors}");
    assert!(errors.contains(&format!("X server at :{};", desktop.number)), "{errors}");
    assert_eq!(replayed(&stored(&desktop, SAVES)[0])["score"], 400);
}

#[test]
fn a_record_s_pipe_with_no_reader_is_a_message_not_a_hang() {
    let desktop = Desktop::new();
    desktop.tool("mkfifo", &["pipe"]);
    let window = desktop.open(&["--record", "pipe"]);
    start(&window);
    assert!(window.quit().starts_with("squares: pipe: "));
}

#[test]
fn a_linked_settings_file_with_a_typo_stays_linked_and_as_it_is() {
    let desktop = Desktop::new();
    let own = desktop.write("dotfiles/squares.toml", "name = 'a'\ntheme = light\n");
    let link = desktop.write(".config/squares/settings.toml", "");
    fs::remove_file(&link).and_then(|()| std::os::unix::fs::symlink(&own, &link)).unwrap();
    let window = desktop.open(&[]);
    window.keys("s Down Right");
    assert!(window.quit().contains("settings.toml:2: "));
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(link).unwrap(), "name = 'a'\ntheme = light\n");
}

#[test]
fn killed_at_fifty_random_moments_the_save_opens_and_is_at_most_two_seconds_old() {
    let kill_ten_times = |seed| {
        let (desktop, mut rng) = (Desktop::new(), Rng::new(seed));
        for _ in 0..10 {
            let mut window = desktop.open(&["10", "1"]);
            let earlier = stored(&desktop, SAVES);
            window.keys("Return");
            window.wait_for_title("Squares - Playing");
            let started = Instant::now();
            window.keys("Left");
            let save = wait_for(
                "the first save",
                || stored(&desktop, SAVES).pop(),
                |save| save.as_ref() != earlier.last(),
            );
            for _ in 0..rng.below(8) {
                window.keys(rng.pick(&["Left", "Right", "Down"]).unwrap());
                sleep(rng.below(900) as u64);
            }
            let played = started.elapsed().as_millis() as u64;
            window.signal(Signal::KILL);
            window.wait_for_exit();
            let saved = replayed(&save.unwrap())["time_ms"].as_u64().unwrap();
            assert!(saved + 2000 >= played, "{saved} ms saved of {played}");
        }
        let window = desktop.open(&[]);
        window.keys("c");
        window.wait_for_title("Squares - Paused");
    };
    std::thread::scope(|scope| {
        (0..5).for_each(|seed| _ = scope.spawn(move || kill_ten_times(seed)))
    });
}

#[test]
fn with_nowhere_to_save_play_goes_on_after_one_warning() {
    let desktop = Desktop::new();
    let (mut homeless, mut blocked, mut full) =
        (desktop.command(SQUARES), desktop.command(SQUARES), desktop.command("sh"));
    homeless.env_remove("HOME");
    // Permissions would not stop root, but a file in place of the folder stops anyone.
    blocked.env("HOME", desktop.write("file", ""));
    full.args(["-c", "ulimit -f 0; exec \"$0\" \"$@\"", SQUARES]);
    for mut command in [homeless, blocked, full] {
        let window = Window::open(&desktop, command.args(["30", "1"]));
        start(&window);
        score_400(&window);
        window.keys("p Escape s Down Right");
        let errors = window.quit();
        assert!(
            errors.starts_with("squares: Cannot save") && errors.lines().count() == 1,
            "{errors}"
        );
    }
}

#[test]
fn files_follow_the_xdg_variables() {
    let desktop = Desktop::new();
    let mut command = desktop.command(SQUARES);
    command
        .env("XDG_DATA_HOME", desktop.home().join("d"))
        .env("XDG_CONFIG_HOME", desktop.home().join("c"));
    let window = Window::open(&desktop, command.args(["30", "1"]));
    start(&window);
    click_column(&window, 0);
    window.keys("p Escape s Down Right");
    window.quit();
    let save =
        fs::read_dir(desktop.home().join("d/squares/saves/squares")).unwrap().next().unwrap();
    assert_eq!(replayed(&save.unwrap().path())["drops"], json!([0]));
    assert!(desktop.read("c/squares/settings.toml").contains("theme = \"light\""));
}

#[test]
fn the_folders_of_saves_are_the_user_s_alone() {
    use std::os::unix::fs::PermissionsExt;
    let desktop = Desktop::new();
    let window = desktop.open(&["30", "1"]);
    start(&window);
    score_400(&window);
    window.quit();
    for folder in [".local", ".local/share/squares", ".local/share/squares/saves"] {
        let mode = desktop.home().join(folder).metadata().unwrap().permissions().mode();
        assert_eq!(mode & 0o777, 0o700, "{folder}");
    }
}
