//! Windows, where the X server is a program of its own that is reached by TCP.

use std::io;
use std::net::{Ipv4Addr, UdpSocket};
use std::path::Path;
use std::sync::atomic::Ordering;

use etcetera::BaseStrategy;
use x11rb::rust_connection::DefaultStream;
use x11rb_protocol::xauth::Family;

use super::{Folders, Signals};

/// Why [`folders`] can find none.
pub const NO_FOLDERS: &str = "USERPROFILE is not set";
pub const START_A_SERVER: &str = "start an X server, such as Xming or VcXsrv";

/// How a process ends after Ctrl+C: STATUS_CONTROL_C_EXIT.
const INTERRUPTED: u32 = 0xc000_013a;

/// One end of the line that wakes the sleeper. Windows can poll nothing but sockets.
pub type WakeSocket = UdpSocket;

/// Connected to itself, the socket hears nobody else.
pub fn wake_socket_pair() -> io::Result<(WakeSocket, WakeSocket)> {
    let wake_socket = UdpSocket::bind((Ipv4Addr::LOCALHOST, 0))?;
    wake_socket.connect(wake_socket.local_addr()?)?;
    Ok((wake_socket.try_clone()?, wake_socket))
}

/// Has Ctrl+C in the console noted in `signals`, and a byte sent to `wake_socket`.
pub fn catch_signals(signals: &Signals, wake_socket: &WakeSocket) -> io::Result<()> {
    let (signals, wake_socket) = (signals.clone(), wake_socket.try_clone()?);
    let note = move || {
        signals.fatal.store(INTERRUPTED as usize, Ordering::Relaxed);
        let _ = wake_socket.send(&[0]);
    };
    ctrlc::set_handler(note).map_err(io::Error::other)
}

pub fn die_of(signal: i32) {
    std::process::exit(signal);
}

/// The display to open. Xming and VcXsrv set no DISPLAY, and start as display 0.
pub fn display_name() -> String {
    let named = std::env::var_os("DISPLAY").filter(|name| !name.is_empty());
    named.map_or_else(|| "127.0.0.1:0".into(), |name| name.to_string_lossy().into_owned())
}

pub fn connect_socket(_path: &str) -> io::Result<(DefaultStream, (Family, Vec<u8>))> {
    Err(io::Error::new(io::ErrorKind::Unsupported, "an X server on Windows has no socket file"))
}

/// `%APPDATA%\squares`, for everything.
pub fn folders() -> Folders {
    let base = etcetera::base_strategy::Windows::new().ok();
    Folders {
        settings: base.as_ref().map(|base| base.config_dir().join("squares")),
        data: base.as_ref().map(|base| base.data_dir().join("squares")),
    }
}

/// Makes a folder and those above it. They inherit their rights from the user's profile.
pub fn create_private_folders(folder: &Path) -> io::Result<()> {
    std::fs::create_dir_all(folder)
}

/// Windows has no such call for a folder; NTFS writes changes of names in order, to its journal.
pub fn sync_folder_of(_path: &Path) -> io::Result<()> {
    Ok(())
}
