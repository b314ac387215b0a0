//! Linux, macOS and the BSDs.

use std::fs::{DirBuilder, File};
use std::io;
use std::os::unix::fs::DirBuilderExt;
use std::os::unix::net::{UnixDatagram, UnixStream};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGTERM, SIGXFSZ};
use signal_hook::{flag, low_level};
use x11rb::rust_connection::DefaultStream;
use x11rb_protocol::xauth::Family;

use super::{Folders, Signals};

/// Why [`folders`] can find none.
pub const NO_FOLDERS: &str = "HOME is not set";
pub const START_A_SERVER: &str = "start an X server (XQuartz, Xming) or log in with ssh -X";

/// One of the pair of sockets that wakes the sleeper.
pub type WakeSocket = UnixDatagram;

pub fn wake_socket_pair() -> io::Result<(WakeSocket, WakeSocket)> {
    UnixDatagram::pair()
}

/// From now on a signal is noted in `signals` and sends a byte to `wake_socket`. One that is
/// ignored, as under nohup, stays ignored.
pub fn catch_signals(signals: &Signals, wake_socket: &WakeSocket) -> io::Result<()> {
    let ignored = ignored_signals().unwrap_or(0);
    for signal in [SIGTERM, SIGINT, SIGHUP] {
        if ignored >> (signal - 1) & 1 == 0 {
            flag::register_usize(signal, Arc::clone(&signals.fatal), signal as usize)?;
            low_level::pipe::register(signal, wake_socket.try_clone()?)?;
        }
    }
    flag::register(SIGCONT, Arc::clone(&signals.continued))?;
    low_level::pipe::register(SIGCONT, wake_socket.try_clone()?)?;
    // Once caught, a limit on file size is a failed write like a full disk, not death.
    flag::register(SIGXFSZ, Arc::default()).map(drop)
}

/// A bit for each signal. Only /proc tells this to safe code, so macOS and the BSDs give none.
fn ignored_signals() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    u64::from_str_radix(mask.trim(), 16).ok()
}

pub fn die_of(signal: i32) {
    let _ = low_level::emulate_default_handler(signal);
}

/// The display to open; empty if none is named.
pub fn display_name() -> String {
    std::env::var_os("DISPLAY").unwrap_or_default().to_string_lossy().into_owned()
}

/// Connects to a server's socket, and gives the address that its cookie is filed under.
/// On Linux, a sandbox with its own /tmp has only the socket's abstract twin.
pub fn connect_socket(path: &str) -> io::Result<(DefaultStream, (Family, Vec<u8>))> {
    let by_path = UnixStream::connect(path);
    #[cfg(target_os = "linux")]
    let by_path = by_path.or_else(|error| {
        use std::os::linux::net::SocketAddrExt;
        let twin = std::os::unix::net::SocketAddr::from_abstract_name(path);
        twin.and_then(|twin| UnixStream::connect_addr(&twin)).map_err(|_| error)
    });
    DefaultStream::from_unix_stream(by_path?)
}

/// The XDG base directories: `$VARIABLE/squares`, or else the usual place under HOME.
pub fn folders() -> Folders {
    let absolute =
        |name| std::env::var_os(name).map(PathBuf::from).filter(|path| path.is_absolute());
    let folder = |variable, usual| {
        let base = absolute(variable).or_else(|| Some(absolute("HOME")?.join(usual)))?;
        Some(base.join("squares"))
    };
    Folders {
        settings: folder("XDG_CONFIG_HOME", ".config"),
        data: folder("XDG_DATA_HOME", ".local/share"),
    }
}

/// Makes a folder and those above it, for the user alone, as XDG asks.
pub fn create_private_folders(folder: &Path) -> io::Result<()> {
    DirBuilder::new().recursive(true).mode(0o700).create(folder)
}

/// Waits until the names in the folder of `path` are on disk.
pub fn sync_folder_of(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), |folder| File::open(folder)?.sync_all())
}
