//! A private Xvfb and a scratch HOME.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{ConnectionExt as _, KEY_PRESS_EVENT, KEY_RELEASE_EVENT};
use x11rb::protocol::xtest::ConnectionExt as _;
use x11rb::rust_connection::RustConnection;

use super::wait_for;
use super::window::Window;

pub const SQUARES: &str = env!("CARGO_BIN_EXE_squares");
const INSTALL: &str = "`make test` installs what the window tests need, or on Debian and Ubuntu: \
                       sudo apt-get install xvfb xauth x11-xkb-utils";

pub struct Desktop {
    server: Child,
    home: TempDir,
    pub number: u16,
    pub connection: RustConnection,
    pub root: u32,
}

impl Desktop {
    /// A 1280x1024 screen of depth 24 on a free display, with no window manager.
    pub fn new() -> Self {
        Self::with_screen("1280x1024x24", &[])
    }

    /// The same with another screen and more options for Xvfb.
    pub fn with_screen(screen: &str, options: &[&str]) -> Self {
        Self::serve(Command::new("Xvfb").args(["-screen", "0", screen]).args(options))
    }

    /// The same with any X server.
    pub fn serve(command: &mut Command) -> Self {
        command.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset"]);
        let server = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut server =
            server.unwrap_or_else(|error| panic!("cannot run {command:?} ({error}); {INSTALL}"));
        let mut line = String::new();
        BufReader::new(server.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let number = line.trim().parse().expect("the server starts and names its display");
        let (connection, _) = x11rb::connect(Some(&format!(":{number}"))).unwrap();
        let root = connection.setup().roots[0].root;
        Self { server, home: TempDir::new().unwrap(), number, connection, root }
    }

    /// The scratch HOME, which is also where programs run.
    pub fn home(&self) -> &Path {
        self.home.path()
    }

    pub fn socket(&self) -> PathBuf {
        format!("/tmp/.X11-unix/X{}", self.number).into()
    }

    /// Where its programs send their sound. Nothing listens there unless a test starts a server.
    pub fn sound_socket(&self) -> PathBuf {
        self.home().join("pulse.socket")
    }

    /// Writes a file under HOME, and returns its path.
    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.home().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, contents).unwrap();
        path
    }

    /// A file under HOME; empty if there is none yet.
    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.home().join(name)).unwrap_or_default()
    }

    /// A command that sees this desktop and nothing of the user's own.
    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command.env_clear().envs(std::env::var_os("PATH").map(|path| ("PATH", path)));
        command.env("HOME", self.home()).env("DISPLAY", format!(":{}", self.number));
        command.env("PULSE_SERVER", self.sound_socket()).current_dir(self.home());
        command
    }

    /// Runs one of X's own tools to its end.
    pub fn tool(&self, name: &str, arguments: &[&str]) {
        let output = self.command(name).args(arguments).output();
        let output =
            output.unwrap_or_else(|error| panic!("cannot run {name} ({error}); {INSTALL}"));
        assert!(output.status.success(), "{name}: {}", String::from_utf8_lossy(&output.stderr));
    }

    /// Starts `squares ARGUMENTS` and waits for its first picture.
    pub fn open(&self, arguments: &[&str]) -> Window<'_> {
        Window::open(self, self.command(SQUARES).args(arguments))
    }

    pub fn atom(&self, name: &str) -> u32 {
        self.connection.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom
    }

    /// Passes over events until `pick` takes one.
    #[track_caller]
    pub fn wait_for_event<T: std::fmt::Debug>(&self, pick: impl Fn(Event) -> Option<T>) -> T {
        self.connection.flush().unwrap();
        let look =
            || std::iter::from_fn(|| self.connection.poll_for_event().unwrap()).find_map(&pick);
        wait_for("an event", look, Option::is_some).unwrap()
    }

    /// The first key that has this keysym, and whether it needs Shift.
    pub fn keycode(&self, keysym: u32) -> (u8, bool) {
        let map = self.connection.get_keyboard_mapping(8, 248).unwrap().reply().unwrap();
        let find = |level: usize| {
            map.keysyms.chunks(map.keysyms_per_keycode.into()).position(|row| row[level] == keysym)
        };
        let found = find(0).map(|row| (row, false)).or(find(1).map(|row| (row, true)));
        let (row, shifted) = found.unwrap_or_else(|| panic!("no key has keysym {keysym:#x}"));
        (row as u8 + 8, shifted)
    }

    /// Presses or releases a physical key.
    pub fn set_key(&self, code: u8, down: bool) {
        self.fake(if down { KEY_PRESS_EVENT } else { KEY_RELEASE_EVENT }, code, (0, 0));
    }

    /// Makes an XTEST event, and waits until the server has it.
    pub fn fake(&self, kind: u8, detail: u8, (x, y): (i16, i16)) {
        self.connection
            .xtest_fake_input(kind, detail, 0, self.root, x, y, 0)
            .unwrap()
            .check()
            .unwrap();
    }

    /// Ends the server, as a dropped ssh link does.
    pub fn stop_server(&self) {
        kill_process(Pid::from_child(&self.server), Signal::TERM).unwrap();
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        // Asked, not killed, so that it removes its socket and lock.
        self.stop_server();
        self.server.wait().unwrap();
    }
}
