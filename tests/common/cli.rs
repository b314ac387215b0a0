//! Running the real `squares-cli`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc::channel;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;

/// A run that takes this long has hung, and is ended so that its test can fail.
const HANG: Duration = Duration::from_secs(180);

/// How a run ended.
#[derive(Debug, PartialEq)]
pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

pub fn command() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_squares-cli"));
    command.env_remove("DISPLAY");
    command
}

/// Runs `command` to its end with this standard input.
pub fn finish(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // The program may rightly stop reading early.
    std::thread::spawn(move || stdin.write_all(&input));
    let (pid, (done, watch)) = (Pid::from_child(&child), channel());
    std::thread::spawn(move || {
        watch.recv_timeout(HANG).map_err(|_| kill_process(pid, Signal::KILL))
    });
    let output = child.wait_with_output().unwrap();
    let _ = done.send(());
    let text = |bytes| String::from_utf8(bytes).unwrap();
    let code = output.status.code().expect("it neither hangs nor dies of a signal");
    Run { code, out: text(output.stdout), err: text(output.stderr) }
}

/// Runs `squares-cli ARGUMENTS` with this standard input.
pub fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    finish(command().args(arguments), input)
}

/// What `replay --json` prints for a record, which must replay to its own result.
#[track_caller]
pub fn replay_json(record: &str) -> Value {
    let run = run(&["replay", "-", "--json"], record);
    assert_eq!((run.code, run.err.as_str()), (0, ""), "{record}");
    serde_json::from_str(&run.out).unwrap()
}

/// A file under `tests/`.
pub fn fixture(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(path)
}
