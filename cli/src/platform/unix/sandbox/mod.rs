//! Starting a program in a sandbox.
//!
//! A process can confine only itself, and running code between `fork` and `exec` is unsafe. So this
//! program is started again as a launcher, which confines itself and then becomes the other one.

mod launcher;
mod policy;
#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
#[path = "linux/mod.rs"]
mod system;
#[cfg(target_os = "macos")]
#[path = "macos.rs"]
mod system;
#[cfg(not(any(
    all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")),
    target_os = "macos"
)))]
#[path = "unsupported.rs"]
mod system;

pub use launcher::{LaunchError, launch_if_asked};
pub use policy::Sandbox;
pub use system::{SYSTEM_FOLDERS, check_file_rules, is_barred};
