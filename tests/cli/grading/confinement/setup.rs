//! Confinement costs a right program nothing, and where it cannot be had nobody gets a 0.

use std::collections::BTreeSet;
use std::fs::{self, File, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use serde_json::json;

use super::machine::{Machine, Marker, for_each_marker, programs};
use crate::cli::grading::class::{Class, RIGHT, outcome, starting_with};

const PYTHON: &str = include_str!("../right.py");

fn set_mode(class: &Class, name: &str, mode: u32) {
    fs::set_permissions(class.path(name), Permissions::from_mode(mode)).unwrap();
}

fn what_ordinary_programs_do_still_works(marker: Marker) {
    let class = Class::new();
    class.write(
        "reopens.c",
        starting_with(r#"if (!freopen("/dev/stdout", "w", stdout)) return 1;"#),
    );
    class.write(
        "shell.c",
        starting_with(r#"if (system("touch a && cp -p a b && rm a")) return 1;"#),
    );
    class.write("aborts.c", starting_with("abort();"));
    let habits = r#"system("clear"); system("cls"); system("pause"); fputc(0, tmpfile());"#;
    class.write("habits.c", starting_with(habits)).write("habits.cpp", starting_with(habits));
    let temp = r#"File.createTempFile("well", null); int[] well"#;
    class.write("Right.java", include_str!("../Right.java").replace("int[] well", temp));
    let threads = "import asyncio, getpass, shutil, threading\nshutil.copy2('squares1.txt', 'copy')\n\
                   threading.Thread().start()\nasyncio.run(asyncio.sleep(0))\ngetpass.getuser()\n";
    class.write("threads.py", [threads, PYTHON].concat());
    let machine = Machine::of(marker, "1");
    let right = ["reopens.c", "shell.c", "habits.c", "habits.cpp", "Right.java", "threads.py"];
    let arguments = [&["--json", "--cases", "1", "aborts.c"], &right[..]].concat();
    let all = programs(&machine.grade(&class, &arguments));
    assert_eq!(outcome(&all[0]), ("crash", "crashed with SIGABRT"));
    assert_eq!(all[1..].iter().map(outcome).collect::<Vec<_>>(), [("pass", ""); 6]);
}

fn a_private_home_and_a_private_folder_for_temporary_files_do_no_harm(marker: Marker) {
    let machine = Machine::of(marker, "real");
    let class = Class::new();
    let expected = include_str!("../../../samples/squares1.expected");
    class.write("a.c", RIGHT).write("a.py", PYTHON).script("a", &format!("printf '{expected}'"));
    set_mode(&class, "a", 0o700);
    set_mode(&class, "", 0o700);
    let run = machine.grade(&class, &["--json", "--cases", "1", "a.c", "a.py", "a"]);
    assert!(programs(&run).iter().all(|marks| marks["result"] == "pass"), "{run:?}");
}

#[test]
#[ignore = "make test-root"]
fn roots_programs_that_run_at_once_are_different_users() {
    let root = Machine::of(Marker::Root, "real");
    let class = Class::new();
    // It lasts until the other has been handed to the second job.
    class.script("says", "echo user $(id -u) $(id -G) >&2; sleep 90");
    let arguments = ["--json", "--cases", "1", "--timeout", "5", "--jobs", "2", "says", "says"];
    let user = |marks: &serde_json::Value| {
        let details = marks["details"].as_str().unwrap();
        details.lines().find_map(|line| line.strip_prefix("  | user ")).expect(details).to_owned()
    };
    let users: BTreeSet<_> = programs(&root.grade(&class, &arguments)).iter().map(user).collect();
    assert!(users.len() == 2 && users.iter().all(|ids| ids.split(' ').all(|id| id != "0")));
}

fn an_interpreter_in_the_markers_home_gives_no_mark_until_the_rubric_lists_it(marker: Marker) {
    let machine = Machine::of(marker, "real");
    let class = Class::new();
    class.write("home/bin/notes", "").script("home/bin/snake", r#"exec python3 "$@""#);
    class.write("class/one/squares.py", PYTHON).write("class/two/squares.c", RIGHT);
    let grade = |readable: &str| {
        let rubric = "languages.python.run = ['snake', '{source}']";
        class.write("rubric.toml", format!("{rubric}\nconfinement.readable = [{readable}]"));
        let arguments = ["class", "--json", "--cases", "1", "--rubric", "rubric.toml"];
        let path = format!("{}:/usr/bin:/bin", class.path("home/bin").display());
        class.finish(machine.command(&class, &arguments).env("PATH", path))
    };
    let marks = |run| json!(programs(run).iter().map(|it| &it["mark"]).collect::<Vec<_>>());
    let (unlisted, listed) = (grade(""), grade("'home/bin'"));
    assert_eq!([marks(&unlisted), marks(&listed)], [json!([null, 100.0]), json!([100.0, 100.0])]);
    assert!(format!("{unlisted:?}").contains("snake is out of reach"), "{unlisted:?}");

    set_mode(&class, "home", 0o700);
    let closed = grade("'home/bin'");
    let is_refused = closed.code == 2 && closed.err.contains("chmod o+x");
    assert_eq!(is_refused, machine.user == 0, "{closed:?}");
}

#[test]
fn a_compiler_that_fails_only_when_confined_gives_nobody_a_zero() {
    let class = Class::new();
    class.write("home/needed.h", "").write("class/one/squares.cpp", RIGHT).write("a.c", RIGHT);
    class.write("class/two/squares.py", PYTHON);
    let grade = |variable: &str, compiler: &str, program: &str| {
        let line = format!("{compiler} -include {:?}", class.path("home/needed.h"));
        class.finish(class.command(&["--json", "--cases", "1", program]).env(variable, line))
    };
    let of_c = grade("CC", "cc", "a.c");
    assert!(of_c.code == 2 && of_c.out.is_empty(), "{of_c:?}");
    assert!(of_c.err.contains("needed.h") && of_c.err.contains("readable"), "{of_c:?}");
    let all = programs(&grade("CXX", "c++", "class"));
    assert_eq!(json!([all[0]["mark"], all[1]["mark"]]), json!([null, 100.0]));
}

#[test]
#[ignore = "make test-root"]
fn with_no_landlock_results_that_another_user_could_change_are_refused() {
    let root = Machine::of(Marker::Root, "none");
    for (file, folder, is_safe) in
        [(0o644, 0o755, true), (0o666, 0o755, false), (0o644, 0o777, false)]
    {
        let class = Class::new();
        class.write("squares.c", RIGHT).write("results/results.json", "");
        set_mode(&class, "results/results.json", file);
        set_mode(&class, "results", folder);
        let results = File::create(class.path("results/results.json")).unwrap();
        let mut command = root.command(&class, &["--gradescope", "--cases", "1", "squares.c"]);
        let ended = command.stdout(results).output().unwrap();
        let is_refused = String::from_utf8_lossy(&ended.stderr).contains("chmod o-w");
        let is_marked = !class.lines("results/results.json").is_empty();
        assert_eq!((ended.status.success(), is_marked, is_refused), (is_safe, is_safe, !is_safe));
    }
}

#[test]
#[ignore = "make test-root"]
fn with_no_landlock_a_task_that_another_user_could_read_is_refused() {
    let class = Class::new();
    class
        .write("task/solution.py", "print(1)")
        .write("task/cases/all/a.in", "")
        .write("a.py", "print(1)");
    set_mode(&class, "", 0o755);
    for (mode, code) in [(0o755, 2), (0o750, 0)] {
        let arguments = ["--gradescope", "--task", "task", "a.py"];
        let mut command = Machine::of(Marker::Root, "none").command(&class, &arguments);
        set_mode(&class, "task", mode);
        let run = class.finish(&mut command);
        assert_eq!((run.code, run.err.contains("chmod o= task")), (code, code == 2), "{run:?}");
    }
}

fn the_system_itself_limits_files_time_and_processes(marker: Marker) {
    let class = Class::new();
    class.script("fills", "exec head -c 70000000 /dev/zero > log");
    let limits = r#"char line[999]; FILE *all = fopen("/proc/self/limits", "r");
        while (fgets(line, 999, all))
            if (strstr(line, "unlimited") && (strstr(line, "cpu") || strstr(line, "file size") || strstr(line, "processes"))) return 1;"#;
    class.write("limited.c", starting_with(limits));
    let machine = Machine::of(marker, "real");
    let all = programs(&machine.grade(&class, &["--json", "--cases", "1", "fills", "limited.c"]));
    assert_eq!(outcome(&all[0]), ("over limit", "wrote more than 64 MiB of files"));
    assert_eq!(outcome(&all[1]), ("pass", ""));
}

#[test]
fn a_32_bit_executable_is_refused_and_not_failed() {
    let run = Class::new().write("old", b"\x7fELF\x01").grade(&["old"]);
    assert!(run.code == 2 && run.err.contains("old: a 32-bit program cannot be"), "{run:?}");
}

#[test]
fn a_program_that_confinement_stops_gets_no_zero() {
    let class = Class::new();
    let pool = "import multiprocessing\nmultiprocessing.Pool(1).close()\n";
    class.write("pool.py", [pool, PYTHON].concat());
    // Such a folder is nowhere, so the program touches nothing even if it is let.
    class.write("temp.c", starting_with(r#"if (!fopen("/tmp/no such/folder", "w")) return 1;"#));
    let complains = r#"fputs("log: Permission denied", stderr);"#;
    class.write("goes-on.c", starting_with(complains).replace("rows cleared", "Rows cleared"));
    class.write("gives-up.c", starting_with("return 1;"));
    let names = ["--json", "--cases", "3", "pool.py", "temp.c", "goes-on.c", "gives-up.c"];
    let run = class.grade(&names);
    let marks: Vec<_> = programs(&run).iter().map(|it| it["mark"].as_f64()).collect();
    assert_eq!(marks, [None, None, Some(95.0), Some(0.0)]);
    assert!(run.err.contains("PermissionError") && run.err.contains("it uses /tmp"), "{run:?}");
}

#[test]
fn a_runtime_that_adds_to_the_output_gives_nobody_a_low_mark() {
    let class = Class::new();
    let noisy = "['sh', '-c', 'echo no room for statistics; python3 $0', '{source}']";
    class.write("rubric.toml", format!("languages.python.run = {noisy}")).write("a.py", PYTHON);
    let run = class.grade(&["--json", "--cases", "1", "--rubric", "rubric.toml", "a.py"]);
    assert!(programs(&run)[0]["mark"].is_null() && run.err.contains("no room"), "{run:?}");
}

#[test]
fn a_program_cannot_speak_for_the_launcher() {
    let class = Class::new();
    // It repeats all that it can find of how it was started.
    let found = r"$(tr '\0' '\n' < /proc/$$/cmdline; env)";
    let repeats = format!(r#"for word in {found}; do echo "$word not started: x"; done >&2"#);
    class.script("repeats", &format!("{repeats}; exit 127"));
    class.script("null", r"printf '\0not started: x' >&2; exit 127");
    for marks in class.marks(&["--cases", "1", "repeats", "null"]) {
        assert_eq!(json!([marks["result"], marks["mark"]]), json!(["wrong", 0.0]));
    }
}

#[test]
fn a_source_cannot_have_squares_cli_answer_for_it() {
    let class = Class::new();
    class.write("rubric.toml", "confinement.readable = ['bin']").write("bin/notes", "");
    let installed = class.path("bin/squares-cli");
    let mut install = Command::new("install");
    assert!(
        install.arg(env!("CARGO_BIN_EXE_squares-cli")).arg(&installed).status().unwrap().success()
    );
    class.write("a.c", starting_with(r#"return execlp("squares-cli", "a", NULL);"#));
    class.write("a.py", "import os\nos.system('squares-cli')");
    let arguments = ["--json", "--cases", "1", "--rubric", "rubric.toml", "a.c", "a.py"];
    let path = format!("{}:/usr/bin:/bin", class.path("bin").display());
    for marks in programs(&class.finish(class.command(&arguments).env("PATH", path))) {
        assert_eq!(marks["mark"], 0.0);
        assert!(marks["details"].as_str().unwrap().contains("cannot use squares-cli"), "{marks}");
    }
    assert_eq!(class.grade(&["--cases", "1", "bin/squares-cli"]).code, 0);
}

for_each_marker!(
    what_ordinary_programs_do_still_works,
    a_private_home_and_a_private_folder_for_temporary_files_do_no_harm,
    an_interpreter_in_the_markers_home_gives_no_mark_until_the_rubric_lists_it,
    the_system_itself_limits_files_time_and_processes,
);
