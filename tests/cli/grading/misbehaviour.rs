//! A program or compiler that misbehaves costs only its own marks, and leaves nothing behind.
//!
//! Each one here stops by itself, should the grader fail to stop it.

use std::os::unix::process::ExitStatusExt;
use std::process::Stdio;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process, test_kill_process};

use super::class::{Class, RIGHT, outcome, shown_drops, starting_with};

/// Starts a child that outlasts any test's patience, and notes its number.
const LEAVE_CHILD: &str = r#"sleep 90 & echo $! >> "$CLASS/pids""#;

#[track_caller]
fn eventually(what: &str, holds: impl Fn() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < Duration::from_secs(30), "never came true: {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

#[track_caller]
fn assert_children_gone(class: &Class, count: usize) {
    assert_eq!(class.lines("pids").len(), count);
    for pid in class.lines("pids") {
        eventually("the child has gone", || {
            // In a container nothing may be there to reap it.
            let stat = std::fs::read_to_string(format!("/proc/{pid}/stat")).unwrap_or_default();
            let pid = Pid::from_raw(pid.parse().unwrap()).unwrap();
            stat.contains(") Z ") || test_kill_process(pid).is_err()
        });
    }
}

#[test]
fn after_two_timeouts_the_rest_is_skipped_and_nothing_is_shrunk() {
    let class = Class::unconfined();
    class.script("hangs", &format!("trap '' TERM; {LEAVE_CHILD}; wait"));
    class.script("silent", "exec >&- 2>&-; sleep 90").script("right", r#"exec "$RIGHT""#);
    let marks = class.marks(&["--timeout", "1", "--cases", "5", "hangs", "silent", "right"]);
    for marks in &marks[..2] {
        assert_eq!(outcome(marks), ("timeout", "did not end within 1 s"));
        assert_eq!((&marks["skipped"], shown_drops(marks).len()), (&3.into(), 19));
    }
    assert_eq!(outcome(&marks[2]), ("pass", ""));
    assert_children_gone(&class, 2);
}

#[test]
fn a_child_that_holds_the_pipe_is_ended_and_not_waited_for() {
    let class = Class::unconfined();
    class.script("parent", &format!(r#"{LEAVE_CHILD}; exec "$RIGHT""#));
    assert_eq!(outcome(&class.marks(&["--cases", "3", "parent"])[0]), ("pass", ""));
    assert_children_gone(&class, 3);
}

#[test]
fn waiting_for_a_key_chatter_and_litter_do_no_harm() {
    let class = Class::unconfined();
    class.write("waits.c", starting_with("getchar();"));
    class.script("chatters", r#"head -c 3000000 /dev/zero >&2; exec "$RIGHT""#);
    // It passes only if no case sees what another has left.
    let litter = "mkdir -p a/b ../c && touch a/b/c \"$TMPDIR/d\" && chmod 0 a/b a";
    class.script("litters", &format!(r#"[ "$(ls)" = squares1.txt ] && {litter} && "$RIGHT""#));
    assert_eq!(class.grade(&["--cases", "3", "waits.c", "chatters", "litters"]).code, 0);
}

#[test]
fn floods_and_crashes_are_results() {
    let class = Class::new();
    class.script("floods", "yes | head -c 200000000");
    class.script("crashes", "kill -SEGV $$").write("notes", "text");
    let marks = class.marks(&["--cases", "2", "floods", "crashes"]);
    let expected =
        [("flood", "printed far more than it should"), ("crash", "crashed with SIGSEGV")];
    assert_eq!(marks.iter().map(outcome).collect::<Vec<_>>(), expected);
    let unmarked = class.grade(&["notes"]).err;
    assert_eq!(unmarked, "notes: not marked: did not start as an executable: Permission denied\n");
}

#[test]
fn a_program_that_is_killed_gets_no_mark_and_the_class_goes_on() {
    let class = Class::new();
    class.script("killed", "kill -KILL 0").write("right.c", starting_with(""));
    let run = class.grade(&["--cases", "2", "--json", "killed", "right.c"]);
    assert!(run.err.contains("killed: not marked: the system killed a program"), "{run:?}");
    let marks = serde_json::from_str::<serde_json::Value>(&run.out).unwrap()["programs"].take();
    assert_eq!((&marks[0]["mark"], outcome(&marks[1]).0), (&serde_json::Value::Null, "pass"));
}

#[test]
fn a_program_that_fills_its_folder_is_stopped() {
    let class = Class::new();
    class.script("fills", "head -c 70000000 /dev/zero > log; sleep 90");
    let marks = class.marks(&["--timeout", "60", "--cases", "3", "fills"]);
    assert_eq!(outcome(&marks[0]), ("over limit", "wrote more than 64 MiB of files"));
    assert_eq!(marks[0]["skipped"], 1);
}

#[test]
#[cfg(target_os = "linux")]
fn a_program_that_takes_too_much_memory_or_too_many_processes_is_stopped() {
    let class = Class::new();
    let eat = "for (int i = 0; i < 600; i++) memset(malloc(1 << 20), 1, 1 << 20); sleep(90);";
    class.write("eats.c", starting_with(eat));
    class.script("spawns", "for i in $(seq 70); do sleep 90 & done; wait");
    let marks = class.marks(&["--timeout", "60", "--cases", "1", "eats.c", "spawns"]);
    assert_eq!(outcome(&marks[0]), ("over limit", "used more than 512 MiB of memory"));
    assert_eq!(outcome(&marks[1]), ("over limit", "started more than 64 processes"));
}

#[test]
fn a_compiler_that_hangs_gives_no_zero() {
    let class = Class::unconfined();
    class.write("a.c", RIGHT).script("slow-cc", &format!("{LEAVE_CHILD}; wait"));
    let run = class.finish(class.command(&["--timeout", "0.5", "a.c"]).env("CC", "./slow-cc"));
    assert_ne!(run.code, 0);
    assert!(run.err.contains("not marked: its compiler did not end within 10.5 s"), "{run:?}");
    assert_children_gone(&class, 1);
}

#[test]
fn an_interrupt_leaves_no_process_and_no_folder() {
    for signal in [Signal::INT, Signal::TERM] {
        let class = Class::unconfined();
        class.write("a.c", RIGHT).script("hangs", &format!("{LEAVE_CHILD}; wait"));
        let mut command = class.command(&["--timeout", "60", "--jobs", "2", "hangs", "a.c", "a.c"]);
        let grader = command.env("CC", "./hangs").stdout(Stdio::piped()).spawn().unwrap();
        eventually("a program and a compiler run", || class.lines("pids").len() == 2);
        kill_process(Pid::from_child(&grader), signal).unwrap();
        let ended = grader.wait_with_output().unwrap();
        assert_eq!((ended.status.signal(), ended.stdout.len()), (Some(signal.as_raw()), 0));
        assert_children_gone(&class, 2);
        class.assert_tidy();
    }
}
