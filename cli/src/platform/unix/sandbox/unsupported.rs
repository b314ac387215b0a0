//! Systems for which there is no sandbox.

use std::ffi::OsStr;
use std::io;
use std::process::Command;

use super::policy::Sandbox;

pub const SYSTEM_FOLDERS: &[&str] = &[];

pub fn check_file_rules() -> io::Result<()> {
    Err(unsupported())
}

pub fn is_barred() -> bool {
    false
}

pub fn enter(_: &Sandbox, _: &OsStr) -> io::Result<Command> {
    Err(unsupported())
}

fn unsupported() -> io::Error {
    io::Error::other("it takes macOS, or Linux on x86-64 or ARM64")
}
