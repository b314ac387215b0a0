//! A marker's machine, made from outside: who the marker is, and which Landlock the kernel has.

use std::io::{self, Write};
use std::process::Command;

use rustix::process::geteuid;
use serde_json::Value;

use crate::cli::grading::class::Class;
use crate::common::cli::Run;

/// Who stands in for a marker who is not root, when root runs the tests.
const ORDINARY: u32 = 54_321;

#[derive(Clone, Copy, Debug)]
pub struct Machine {
    /// As machine.c takes it.
    pub landlock: &'static str,
    pub user: u32,
}

impl Machine {
    pub fn ordinary(landlock: &'static str) -> Self {
        Self { landlock, user: if geteuid().is_root() { ORDINARY } else { geteuid().as_raw() } }
    }

    /// Only root can try root's part. For anyone else, this says so past the test's capture.
    pub fn root(landlock: &'static str) -> Option<Self> {
        if !geteuid().is_root() {
            let test = std::thread::current().name().unwrap_or_default().to_owned();
            let _ = writeln!(io::stderr(), "{test}: NOT TRIED as root; run the tests as root too");
        }
        geteuid().is_root().then_some(Self { landlock, user: 0 })
    }

    pub fn both(landlock: &'static str) -> impl Iterator<Item = Self> {
        [Self::ordinary(landlock)].into_iter().chain(Self::root(landlock))
    }

    /// `squares-cli grade` on this machine, where all of the class's folder is the marker's.
    pub fn command(self, class: &Class, arguments: &[&str]) -> Command {
        class.write("machine.c", include_str!("machine.c"));
        let prepare = format!("cc -o machine machine.c && chown -R {} .", self.user);
        let mut shell = Command::new("sh");
        assert!(
            shell.args(["-c", &prepare]).current_dir(class.path("")).status().unwrap().success()
        );

        let grade = class.command(arguments);
        let mut command = Command::new(class.path("machine"));
        command.args([self.landlock, &self.user.to_string()]).arg(grade.get_program());
        command.args(grade.get_args()).current_dir(class.path("")).env_remove("CC");
        command.env("TMPDIR", class.path("scratch")).env("HOME", class.path("home"));
        command
    }

    #[track_caller]
    pub fn grade(self, class: &Class, arguments: &[&str]) -> Run {
        class.finish(&mut self.command(class, arguments))
    }
}

/// Each program's part of what `--json` printed.
#[track_caller]
pub fn programs(run: &Run) -> Vec<Value> {
    let all: Value = serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{run:?}"));
    all["programs"].as_array().unwrap().clone()
}
