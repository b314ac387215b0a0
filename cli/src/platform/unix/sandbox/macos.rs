//! macOS: `sandbox-exec`, with a profile that denies what it does not name.

use std::ffi::{OsStr, OsString};
use std::io;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use rustix::process::Resource;

use super::policy::{Sandbox, limit};

const SANDBOX_EXEC: &str = "/usr/bin/sandbox-exec";

/// What a compiler or an interpreter needs to read. Those that a system lacks are passed over.
#[rustfmt::skip]
pub const SYSTEM_FOLDERS: &[&str] = &[
    "/Applications/Xcode.app", "/Library/Apple", "/Library/Developer", "/Library/Frameworks",
    "/Library/Java", "/System/Cryptexes", "/System/Library", "/System/Volumes/Preboot", "/bin",
    "/etc", "/nix", "/opt", "/sbin", "/usr", "/var/db/dyld", "/var/db/timezone", "/var/select",
];

const PROFILE: &str = r#"(version 1)
(deny default)
(allow process-exec process-fork sysctl-read file-read-metadata)
(allow signal process-info* (target same-sandbox))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
(deny syscall-unix (syscall-number SYS_setsid SYS_setpgid))
(allow file-read* (literal "/") (literal "/dev/random") (literal "/dev/urandom"))
(allow file-read* file-write-data (literal "/dev/null") (literal "/dev/zero") (subpath "/dev/fd"))
(allow file-read* file-map-executable file-write* (subpath (param "WRITABLE")))
"#;

/// Says why not, if this system cannot keep a program to its own files.
pub fn check_file_rules() -> io::Result<()> {
    let is_there = Path::new(SANDBOX_EXEC).exists().then_some(());
    is_there.ok_or_else(|| io::Error::other(format!("{SANDBOX_EXEC} is missing")))
}

/// Here a sandbox that bars this program does not let it start.
pub fn is_barred() -> bool {
    false
}

/// The command that this process is to become, which confines itself and runs `program`.
pub fn enter(sandbox: &Sandbox, program: &OsStr) -> io::Result<Command> {
    let (mut command, mut profile) = (Command::new(SANDBOX_EXEC), String::from(PROFILE));
    // As parameters, paths need no quoting.
    let mut define = |name: &str, path: &Path| {
        let mut definition = OsString::from(format!("{name}="));
        definition.push(path);
        command.arg("-D").arg(definition);
    };
    define("WRITABLE", &sandbox.writable);
    for (index, path) in sandbox.readable.iter().enumerate() {
        let name = format!("READABLE_{index}");
        define(&name, path);
        profile += &format!("(allow file-read* file-map-executable (subpath (param {name:?})))\n");
    }
    if sandbox.bars_us {
        define("US", &std::env::current_exe()?.canonicalize()?);
        profile += "(deny process-exec file-read-data (literal (param \"US\")))\n";
    }
    if let Some(user) = sandbox.user {
        // This limit counts all of a user's processes, so it suits only one who has no others.
        limit(Resource::Nproc, sandbox.tasks)?;
        command.uid(user).gid(user);
    }
    command.arg("-p").arg(profile).arg(program);
    Ok(command)
}
