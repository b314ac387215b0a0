//! All that differs between systems. `unix.rs` and `windows.rs` have the same public items.

mod account;
pub mod audio;
pub mod calendar;
mod sleeper;
mod types;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

pub use account::{host_name, user};
pub use sleeper::{Sleeper, wait_for_socket};
pub use types::{Folders, Signals, User, Waker};
#[cfg(unix)]
pub use unix::{
    NO_FOLDERS, START_A_SERVER, connect_socket, create_private_folders, display_name, folders,
    sync_folder_of,
};
#[cfg(windows)]
pub use windows::{
    NO_FOLDERS, START_A_SERVER, connect_socket, create_private_folders, display_name, folders,
    sync_folder_of,
};

/// macOS keeps some keys for itself.
pub const IS_MAC: bool = cfg!(target_os = "macos");

pub const CODE_VARIABLE: &str = "SQUARES_CODE";

/// What the environment has for the code of a room to join.
pub fn room_code() -> Option<String> {
    let code = std::env::var_os(CODE_VARIABLE).filter(|code| !code.is_empty())?;
    Some(code.to_string_lossy().into())
}

/// The path of a local display's socket, on a system that has such sockets.
pub fn server_socket(display: u16) -> String {
    format!("/tmp/.X11-unix/X{display}")
}
