//! The real programs for Windows, under Wine. `make test-windows` builds them and says where.

use std::fs;
use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::{Running, score_by_keys};
use crate::common::cli::{self, Run, finish, fixture};
use crate::common::desktop::Desktop;
use crate::common::relay::Relay;
use crate::common::window::Window;
use crate::window::rooms;

/// Once in some hundred starts Wine fails with 66, the low byte of DLL_INIT_FAILED, before the
/// program runs.
const WINE: &str = r#"for _ in 1 2 3 4 5; do wine "$@"; s=$?; [ $s = 66 ] || break; done; exit $s"#;

/// A scratch installation of Windows in a desktop's home.
struct Wine<'a> {
    desktop: &'a Desktop,
    programs: PathBuf,
    _server: Running,
}

impl<'a> Wine<'a> {
    fn new(desktop: &'a Desktop) -> Self {
        let programs = std::env::var_os("SQUARES_EXE_FOLDER").expect("make sets it").into();
        fs::create_dir(desktop.home().join(".wine")).unwrap();
        // One of our own, so that it lasts between programs and ends with the test.
        let server = Running::start(desktop.command("wineserver").args(["--foreground", "-p"]));
        let wine = Self { desktop, programs, _server: server };
        // What it leaves running would hold a pipe open.
        let mut boot = wine.command("wineboot".as_ref());
        assert!(boot.stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap().success());
        let source = fixture("window/slow/bcryptprimitives.c");
        let library = ".wine/drive_c/windows/system32/bcryptprimitives.dll";
        desktop
            .tool("x86_64-w64-mingw32-gcc", &["-shared", "-o", library, source.to_str().unwrap()]);
        wine
    }

    fn command(&self, program: &Path) -> Command {
        let mut command = self.desktop.command("sh");
        command.args(["-c", WINE, "wine"]);
        // Wine itself is to open no display, to offer no downloads, and to start no desktop, which
        // would outlive a program and hold its pipes open.
        let left_out = "mscoree,mshtml,winemenubuilder.exe,winex11.drv,explorer.exe=d";
        command.env("WINEDLLOVERRIDES", left_out);
        command.env("WINEDEBUG", "-all").env("LANG", "C.UTF-8").env_remove("DISPLAY").arg(program);
        command
    }

    fn squares(&self) -> Command {
        self.command(&self.programs.join("squares.exe"))
    }

    fn cli(&self, arguments: &[&str], input: &str) -> Run {
        finish(self.command(&self.programs.join("squares-cli.exe")).args(arguments), input)
    }

    /// Both builds must give the same exit code and the same bytes.
    fn assert_as_on_unix(&self, arguments: &[&str], input: &str) {
        let unix = finish(cli::command().current_dir(self.desktop.home()).args(arguments), input);
        let windows = self.cli(arguments, input);
        assert!(!unix.out.is_empty(), "{unix:?}");
        assert_eq!((windows.code, windows.out), (unix.code, unix.out), "{}{input}", windows.err);
    }
}

impl Drop for Wine<'_> {
    /// Wine's services outlive a server that is merely ended.
    fn drop(&mut self) {
        let _ = self.desktop.command("wineserver").arg("-k").status();
    }
}

/// One test, since making the installation takes most of its time.
#[test]
#[ignore = "make test-windows"]
fn both_programs_work() {
    let desktop = Desktop::new();
    let wine = Wine::new(&desktop);
    a_game_is_played_saved_and_continued(&wine);
    a_match_is_played_in_a_room(&wine);
    a_missing_server_is_named(&wine);
    the_commands_give_the_same_bytes(&wine);
    every_stored_record_replays(&wine);
}

fn a_game_is_played_saved_and_continued(wine: &Wine) {
    let desktop = wine.desktop;
    // With no DISPLAY, it must find the desktop as 127.0.0.1:0.
    let _relay = Relay::on_port(desktop, 6000, 0, usize::MAX);
    let window = Window::open_through(desktop, wine.squares().args(["30", "1"]));
    score_by_keys(&window);
    // A game is saved once a second, and by the third time in each of the ways that there are.
    crate::common::sleep(3500);
    assert!(!window.quit().contains("squares:"));
    let users = fs::read_dir(desktop.home().join(".wine/drive_c/users")).unwrap();
    let mut saves = users.map(|user| user.unwrap().path().join("AppData/Roaming/squares/saves"));
    assert!(saves.any(|folder| folder.is_dir()));

    let relay = Relay::new(desktop, 0, usize::MAX);
    let mut command = wine.squares();
    let window = Window::open_through(desktop, command.env("DISPLAY", &relay.display));
    window.keys("c");
    window.wait_for_title("Squares - Paused - Score 400");
    window.keys("Return");
    window.wait_for_title("Squares - Playing - Score 400");
    assert!(!window.quit().contains("squares:"));
}

fn a_match_is_played_in_a_room(wine: &Wine) {
    let (desktop, display) = (Desktop::new(), Relay::new(wine.desktop, 0, usize::MAX));
    let (host, code, relay) = rooms::host(&desktop, "tetris");
    let mut command = wine.squares();
    command.env("DISPLAY", &display.display).env("SQUARES_CODE", code);
    let guest = Window::open_through(wine.desktop, command.args(rooms::joining(&relay)));
    guest.wait_for_title("Tetris - Room");
    rooms::play_match(&host, &[&guest], "Space");
    assert!(!guest.quit().contains("squares:"));
}

fn a_missing_server_is_named(wine: &Wine) {
    // This port is ours for as long as it is one end of a connection, and nothing listens on it.
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let end = std::net::TcpStream::connect(listener.local_addr().unwrap()).unwrap();
    let display = format!("127.0.0.1:{}", end.local_addr().unwrap().port() - 6000);
    let run = finish(wine.squares().env("DISPLAY", display), "");
    assert!(run.code == 2 && run.err.contains("Xming or VcXsrv"), "{run:?}");
}

fn the_commands_give_the_same_bytes(wine: &Wine) {
    for name in ["squares1", "squares2", "twelve-rows"] {
        let sample = |kind| fs::read_to_string(fixture(&format!("samples/{name}.{kind}"))).unwrap();
        wine.desktop.write("squares1.txt", sample("txt"));
        wine.desktop.write("output.txt", sample("expected"));
        assert_eq!(wine.cli(&[], "").out, sample("expected"));
        wine.assert_as_on_unix(&["check", "squares1.txt", "output.txt"], "");
    }
    wine.assert_as_on_unix(&["generate", "--seed", "1"], "");
    let graded = wine.cli(&["grade", "--jobs", "2", "student.c"], "");
    assert!(graded.code == 2 && graded.err.contains("needs WSL"), "{graded:?}");
}

fn every_stored_record_replays(wine: &Wine) {
    let texts = |folder| {
        let files = fs::read_dir(fixture(folder)).unwrap();
        files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap())
    };
    let mut records = Vec::from_iter(texts("stored/records"));
    for file in texts("stored/rules-1") {
        records.extend(file.split("\n\n").map(String::from));
    }
    assert!(records.len() > 340);
    for record in records {
        wine.assert_as_on_unix(&["replay", "-", "--json"], &record);
    }
}
