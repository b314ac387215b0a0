//! `--task`: a marker's own exercise.

use std::fs;
use std::os::unix::fs::symlink;

use serde_json::{Value, json};

use super::class::{Class, outcome};

const EXAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/primes");
const PRIMES: &str = include_str!("../../../examples/primes/solution.c");
const DOUBLES: &str = "print(2 * int(input()))";
const SECRET: &str = "31337";

/// A class with the task `twice`, which has two parts.
fn class() -> Class {
    let class = Class::new();
    class.write("twice/solution.py", DOUBLES).write("twice/cases/large/a.in", SECRET);
    class.write("twice/cases/small/a.in", "\u{feff}10\r\n").write("twice/cases/small/b.in", "2\n");
    class
}

fn marks(class: &Class, more: &[&str]) -> Vec<Value> {
    class.marks(&[&["class", "--task", "twice"], more].concat())
}

fn each(all: &[Value], field: &str) -> Value {
    all.iter().map(|marks| marks[field].clone()).collect()
}

fn in_c(statements: &str) -> String {
    format!("#include <stdio.h>\nint main(void) {{\nint n; scanf(\"%d\", &n);\n{statements}\n}}\n")
}

#[test]
fn the_example_marks_a_download_into_a_roster() {
    let class = Class::new();
    class.write("class/one_11_1_primes.c", PRIMES);
    class.write("class/two_12_2_prime.c", PRIMES.replace("n >= 2", "n >= 1"));
    class.write("grades.csv", "Student,ID,Primes (7)\nPoints Possible,,20\nOne,11,\nTwo,12,\n");
    let run = class.grade(&["class", "--task", EXAMPLE, "--out", "out", "--roster", "grades.csv"]);
    assert_eq!(run.code, 1, "{run:?}");
    assert_eq!(class.lines("out/grades.csv")[2..], ["One,11,20", "Two,12,16"]);
    let feedback = class.lines("out/feedback/Two_12.txt").join("\n");
    for words in [
        "Case small/lowest has this on standard input:\n  | 0\n  | 1\n  | 2\n",
        "* 2  1 is not prime                         1 is prime\n",
        "called prime.c, not primes",
    ] {
        assert!(feedback.contains(words), "{feedback}");
    }
}

#[test]
fn a_solution_and_inputs_are_enough() {
    let class = class();
    class.write("class/a/any.c", in_c(r#"printf("%d  \r\n\n", n + n);"#));
    class.write("class/b/main.py", "print(int(input()) % 100 * 2)");
    class.write("class/c/twice.py", "print(int(input()) ** 2)");
    class.write("class/d/twice.py", "print(4)");
    class.write("class/e/twice.c", in_c(r#"printf("%d", n + n); return 3;"#));
    class.write("class/f/twice.py", "print(4)\nexit(1)");
    let all = marks(&class, &[]);
    assert_eq!(each(&all, "mark"), json!([100.0, 50.0, 25.0, 0.0, 92.0, 0.0]));
    assert_eq!(each(&all, "notes"), json!([[], [], [], [], [], []]));
    assert_eq!(all[1]["parts"], json!({"large": 0.0, "small": 50.0}));
    assert_eq!(outcome(&all[3]), ("wrong", "ignores its input"));
    assert_eq!(outcome(&all[4]).0, "exit status");
}

#[test]
fn the_rubric_sets_weights_a_name_an_input_file_and_a_tolerance() {
    let class = class();
    let reading = |factor: &str| format!("print(int(open('n.txt').read()) * {factor})");
    let settings = "program = 'twice.py'\ninput = 'n.txt'\ntolerance = 0.5";
    class.write("twice/rubric.toml", format!("total = 10\nweights.small = 4\n[task]\n{settings}"));
    class.write("twice/solution.py", reading("2")).write("class/a/twice.py", reading("2.01"));
    class.write("class/b/other.py", reading("2")).write("class/c/twice.py", DOUBLES);
    class.write("strict.toml", "deductions.file_name = 10");
    assert_eq!(each(&marks(&class, &["--rubric", "strict.toml"]), "mark"), json!([8.0, 9.0, 0.0]));
}

#[test]
fn a_rerun_sees_each_change_to_the_task() {
    let class = class();
    class.write("class/a/twice.py", "print(int(input()) % 100 * 2)");
    for (name, text, mark) in [
        ("rubric.toml", "", 50.0),
        ("cases/large/b.in", "1", 75.0),
        ("rubric.toml", "task.tolerance = 1e5", 100.0),
        ("solution.py", "print('none')", 0.0),
    ] {
        class.write(&format!("twice/{name}"), text);
        let run = class.grade(&["class", "--task", "twice", "--out", "out", "--json"]);
        assert_eq!(run.out.parse::<Value>().unwrap()["programs"][0]["mark"], mark, "{name}");
    }
}

#[test]
fn a_crash_is_traced_to_its_line() {
    let class = class();
    class.write("class/a/twice.c", in_c("int all[11];\nall[n] = 2 * n;\nprintf(\"%d\", all[n]);"));
    let all = marks(&class, &[]);
    assert!(outcome(&all[0]).1.starts_with("array overflow (line 5, index 31337"), "{all:#?}");
}

#[test]
fn a_program_that_then_waits_is_marked_on_what_it_printed() {
    let class = Class::new();
    class
        .write("twice/cases/all/a.in", "2")
        .write("twice/solution.c", in_c("printf(\"%d\\n\", 2 * n);"));
    class.write("class/a/twice.c", in_c("printf(\"%d\\n\", 2 * n); while (getchar() != 'q');"));
    let all = marks(&class, &["--timeout", "5"]);
    assert_eq!(json!([all[0]["result"], all[0]["mark"]]), json!(["timeout", 92.0]));
}

#[test]
fn nothing_of_a_hidden_case_reaches_a_student() {
    let class = class();
    class.write("twice/rubric.toml", "task.hidden = ['large']");
    let if_large = |code: &str| format!("n = int(input())\nif n > 99: {code}\nprint(2 * n)");
    let blank = "\n".repeat(40_000);
    let students = [
        ("twice.py", if_large("print(n)")),
        ("twice.py", if_large("raise ValueError(n)")),
        ("twice.py", if_large("exit(n % 100)")),
        ("twice.py", if_large("__import__(f'm{n}')")),
        (
            "twice.py",
            if_large("exec(compile('\\n' * (n - 1) + '1 / 0', __file__, 'exec'))") + &blank,
        ),
        ("twice.c", in_c("int all[11];\nall[n] = 2 * n;\nprintf(\"%d\", all[n]);")),
    ];
    for (at, (name, text)) in students.iter().enumerate() {
        class.write(&format!("class/s{at}/{name}"), text);
    }
    let run = class.grade(&["class", "--task", "twice", "--out", "out"]);
    assert!(run.out.contains("array overflow"), "{run:?}");
    let mut texts = vec![run.out, run.err, class.lines("out/gradebook.csv").concat()];
    let run = class.grade(&["class/s1", "--task", "twice", "--gradescope"]);
    let mut results: Value = run.out.parse().unwrap();
    results["tests"].as_array_mut().unwrap().retain(|test| test["visibility"] != "hidden");
    texts.push(results.to_string());
    texts.extend(
        (0..6)
            .map(|at| fs::read_to_string(class.path(&format!("out/feedback/s{at}.txt"))).unwrap()),
    );
    for text in texts {
        assert!([SECRET, "62674", "status 37"].iter().all(|it| !text.contains(it)), "{text}");
    }
    assert!(class.lines("out/feedback/s0.txt").concat().contains("fails only in hidden cases"));
}

#[test]
fn a_repaired_program_cannot_show_a_hidden_case_that_it_kept() {
    // Unconfined, it has a place that outlasts a run, as /tmp does with no Landlock.
    let class = Class::unconfined();
    let keeps = format!(
        "n = input()\nif len(n) > 2: open({0:?}, 'w').write(n)\nmath.pi\n\
         print(n if len(n) > 2 else [open({0:?}).read()])",
        class.path("kept")
    );
    class.write("twice/rubric.toml", "task.hidden = ['large']\ndeductions.repaired = 0");
    class.write("twice/solution.py", "print(input())").write("class/a/twice.py", keeps);
    class.write("twice/cases/large/a.in", SECRET).write("twice/cases/small/a.in", "2");
    class.grade(&["class", "--task", "twice", "--out", "out"]);
    let feedback = class.lines("out/feedback/a.txt").join("\n");
    assert!(feedback.contains("+import math\n\nThere is then more"), "{feedback}");
    assert!(!feedback.contains(SECRET), "{feedback}");
}

#[test]
fn neither_programs_nor_compilers_can_read_the_task() {
    let class = class();
    let [solution, input] =
        ["twice/solution.py", "twice/cases/large/a.in"].map(|it| class.path(it));
    class.write("class/a/twice.py", format!("exec(open({solution:?}).read())"));
    class.write("class/b/twice.c", format!("int n =\n#include {input:?}\n;"));
    // Not even a rubric that opens the folder around it gives it away.
    class.write("twice/rubric.toml", format!("confinement.readable = [{:?}]", class.path("")));
    let run = class.grade(&["class", "--task", "twice"]);
    assert!(run.out.matches("Permission denied").count() >= 2, "{run:?}");
    assert!(run.out.contains("0 of 2 programs passed") && !run.out.contains(SECRET), "{run:?}");

    class.write("open/c.in", "3");
    symlink(class.path("open/c.in"), class.path("twice/cases/small/c.in")).unwrap();
    let run = class.grade(&["class", "--task", "twice"]);
    assert!(run.code == 2 && run.err.contains("c.in: programs could read this"), "{run:?}");
}

#[test]
fn a_bad_task_is_refused_with_its_file_and_cause() {
    for (name, text, message) in [
        ("solution.c", "", "twice: it needs exactly one of solution.c, "),
        ("cases/a.in", "1", "twice/cases/a.in: it is in no part"),
        ("cases/more/a.txt", "1", "twice/cases/more: this part has no cases"),
        ("cases/small/deep/a.in", "1", "twice/cases/small/deep: a part cannot hold a folder"),
        ("rubric.toml", "\ntask.hiden = []", "twice/rubric.toml:2: \"task.hiden\" is none of"),
        ("rubric.toml", "task.hidden = ['big']", "the rubric hides \"big\""),
        ("rubric.toml", "task.input = '../a'", "must be a file's name"),
        ("rubric.toml", "weights.falling = 1", "is none of large, small"),
        ("solution.py", "\nif", "twice/solution.py:2: it does not compile: SyntaxError"),
        ("solution.py", "1 / 0", "on twice/cases/large/a.in it ended with exit status 1: Zero"),
        ("solution.py", "", "it prints nothing for any case"),
        ("solution.py", "import random\nprint(random.random())", "something else each time"),
    ] {
        let class = class();
        class.write(&format!("twice/{name}"), text).write("a.py", DOUBLES);
        let run = class.grade(&["a.py", "--task", "twice"]);
        assert!(run.code == 2 && run.out.is_empty() && run.err.contains(message), "{run:?}");
    }
    let class = class();
    class.write("a.py", "").write("own.toml", "task.input = 'a'");
    for (arguments, message) in [
        (&["--task", "missing"][..], "missing: No such file"),
        (&["--task", "scratch"], "scratch: it has no cases"),
        (&["--task", "twice", "--cases", "1"], "cannot be used with"),
        (&["--rubric", "own.toml"], "only for a task that --task names"),
    ] {
        let run = class.grade(&[&["a.py"], arguments].concat());
        assert!(run.code == 2 && run.err.contains(message), "{run:?}");
    }
}
