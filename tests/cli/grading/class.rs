//! A folder of students' programs, and the marker's commands in it.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::common::cli::{self, Run};

pub const RIGHT: &str = include_str!("right.c");

/// Pieces of the right program, each with what a student wrote instead.
pub type Edits<'a> = &'a [(&'a str, &'a str)];

pub const NEVER_LOOSENS: Edits = &[("        loosen();\n", "")];

#[track_caller]
pub fn edited(edits: Edits) -> String {
    edits.iter().fold(RIGHT.into(), |source, (old, new)| {
        assert_eq!(source.matches(old).count(), 1, "{old}");
        source.replace(old, new)
    })
}

/// The right program, which does this first.
pub fn starting_with(statements: &str) -> String {
    edited(&[("    FILE *in", &format!("    {statements}\n    FILE *in"))])
}

pub struct Class {
    folder: TempDir,
    is_confined: bool,
}

impl Class {
    pub fn new() -> Self {
        let class =
            Self { folder: TempDir::new().unwrap(), is_confined: cfg!(target_os = "linux") };
        fs::create_dir(class.path("scratch")).unwrap();
        class
    }

    /// One whose programs find its folder in `$CLASS`, and `squares-cli` in `$RIGHT`.
    pub fn unconfined() -> Self {
        Self { is_confined: false, ..Self::new() }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self
    }

    /// An executable shell script.
    pub fn script(&self, name: &str, body: &str) -> &Self {
        // A file written here could stay open, and so "busy", in a process that another test forks.
        self.write("draft", format!("#!/bin/sh\n{body}\n"));
        let paths = [self.path("draft"), self.path(name)];
        assert!(Command::new("install").args(paths).status().unwrap().success());
        self
    }

    /// The lines of a file that a program has written, if it has.
    pub fn lines(&self, name: &str) -> Vec<String> {
        fs::read_to_string(self.path(name)).unwrap_or_default().lines().map(Into::into).collect()
    }

    /// `squares-cli grade`.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = cli::command();
        command.arg("grade").args((!self.is_confined).then_some("--no-confine"));
        // A busy machine must not time out a right program, or cut the shrinking short.
        if !arguments.iter().any(|word| word.starts_with("--timeout")) {
            command.args(["--timeout", "60"]);
        }
        command.args(arguments).current_dir(self.folder.path()).env_remove("CC");
        command.env("TMPDIR", self.path("scratch")).env("CLASS", self.folder.path());
        command.env("RIGHT", env!("CARGO_BIN_EXE_squares-cli"));
        command
    }

    /// Runs the command, which must leave no scratch folder behind.
    #[track_caller]
    pub fn finish(&self, command: &mut Command) -> Run {
        let run = cli::finish(command, "");
        self.assert_tidy();
        run
    }

    #[track_caller]
    pub fn grade(&self, arguments: &[&str]) -> Run {
        self.finish(&mut self.command(arguments))
    }

    /// Each program's part of `--json`.
    #[track_caller]
    pub fn marks(&self, arguments: &[&str]) -> Vec<Value> {
        let run = self.grade(&[&["--json"], arguments].concat());
        assert_eq!(run.err, "");
        let all: Value = serde_json::from_str(&run.out).unwrap();
        assert_eq!(run.code, i32::from(all["all_passed"] == false));
        all["programs"].as_array().unwrap().clone()
    }

    #[track_caller]
    pub fn assert_tidy(&self) {
        assert_eq!(fs::read_dir(self.path("scratch")).unwrap().count(), 0);
    }
}

/// A program's result and diagnosis.
pub fn outcome(marks: &Value) -> (&str, &str) {
    (marks["result"].as_str().unwrap(), marks["diagnosis"].as_str().unwrap())
}

/// The drops of the case that shows a program's failure.
pub fn shown_drops(marks: &Value) -> Vec<u64> {
    serde_json::from_value(marks["failure"]["drops"].clone()).unwrap()
}
