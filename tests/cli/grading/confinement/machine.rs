//! A marker's machine, made from outside: who the marker is, and which Landlock the kernel has.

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

/// Who runs `grade`.
#[derive(Clone, Copy)]
pub enum Marker {
    Ordinary,
    Root,
}

/// Makes two tests of each function that takes a [`Marker`].
macro_rules! for_each_marker {
    ($($name:ident),+ $(,)?) => {$(
        mod $name {
            use super::Marker;

            #[test]
            fn ordinary() {
                super::$name(Marker::Ordinary);
            }

            #[test]
            #[ignore = "make test-root"]
            fn root() {
                super::$name(Marker::Root);
            }
        }
    )+};
}
pub(super) use for_each_marker;

impl Machine {
    pub fn of(marker: Marker, landlock: &'static str) -> Self {
        let user = match (marker, geteuid().as_raw()) {
            (Marker::Ordinary, 0) => ORDINARY,
            (Marker::Ordinary, user) | (Marker::Root, user @ 0) => user,
            (Marker::Root, _) => panic!("only root can run this test"),
        };
        Self { landlock, user }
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
