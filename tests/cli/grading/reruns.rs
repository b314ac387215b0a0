//! A marker's week in one output folder: what is run again, what is kept, and what has moved.

use std::fs;

use serde_json::json;

use super::class::{Class, RIGHT};
use super::layouts::BROKEN;

const SHELL: &str = "languages.shell = { extensions = ['sh'], run = ['sh', '{source}'] }\n";

/// A program that says in `ran` when it runs, and prints the transcript through a filter.
fn logging(name: &str, filter: &str) -> String {
    format!("echo {name} >> \"$CLASS/ran\"; \"$RIGHT\" | {filter}")
}

impl Class {
    /// Who has run since the last call.
    fn ran(&self) -> Vec<String> {
        let mut names = self.lines("ran");
        names.sort();
        names.dedup();
        self.write("ran", "");
        names
    }

    fn gradebook_marks(&self) -> Vec<String> {
        let lines = self.lines("out/gradebook.csv");
        lines[1..].iter().map(|line| line.split(',').nth(2).unwrap().into()).collect()
    }
}

#[test]
fn a_week_runs_each_program_once_and_lists_what_moved() {
    let (class, spaced) = (Class::unconfined(), "sed 's/$/ /'");
    let mut worksheet = "Identifier,Full name,Status,Grade,Maximum grade\n".to_string();
    for (id, name, filter, status) in [
        (1, "One", "cat", " - 2 days late"),
        (2, "Two", "true", ""),
        (3, "Three", "true", " - 1 hour late"),
        (4, "Four", spaced, ""),
    ] {
        let folder = format!("class/Student {name}_{id}_assignsubmission_file");
        class.write(&format!("{folder}/squares.sh"), logging(name, filter));
        worksheet += &format!("Participant {id},Student {name},Submitted{status},,20\n");
    }
    class.write("r.csv", &worksheet).write("r.toml", format!("{SHELL}late.per_day = 10"));
    let moved = |work: &[&str]| {
        let run =
            class.grade(&[work, &["--out", "out", "--rubric", "r.toml", "--cases", "1"]].concat());
        assert!(run.code < 2, "{run:?}");
        let moves = run.out.lines().filter(|line| line.contains(" -> "));
        moves.map(str::trim).collect::<Vec<_>>().join("; ")
    };
    let download = ["class", "--roster", "r.csv"];
    assert_eq!((&*moved(&download), class.ran().len()), ("", 4));

    class.decide("1,,,,0,\n");
    assert_eq!(moved(&download), "Student One (1): 80 -> 100");
    class.decide("1,,,,0,\n2,,35,,,\n");
    assert_eq!((&*moved(&download), class.ran()), ("Student Two (2): 0 -> 35", vec![]));

    class.write("mail/Student Three/squares.sh", logging("Again", "cat"));
    assert_eq!(moved(&["mail/Student Three/squares.sh"]), "Student Three (3): 0 -> 90");
    assert_eq!(class.ran(), ["Again"]);
    assert!(class.text("out/r.csv").contains("1 hour late,18,20"));

    fs::remove_dir_all(class.path("mail")).unwrap();
    class.write("r.toml", format!("{SHELL}late.per_day = 10\nweights.format = 95"));
    assert_eq!((&*moved(&download), class.ran()), ("Student Four (4): 95 -> 50", vec![]));
    let filled = class.lines("out/r.csv");
    let marks: Vec<_> = filled[1..].iter().map(|line| line.split(',').nth(3).unwrap()).collect();
    assert_eq!(marks, ["20", "7", "18", "10"]);
    assert!(class.text("out/sources/Student-Three_3/squares.sh").contains("Again"));
}

#[test]
fn all_that_can_change_a_result_runs_it_again() {
    let class = Class::unconfined();
    class.write("class/a/squares.sh", logging("a", "cat")).write("r.toml", SHELL);
    class.write("cases/a.txt", "4\n");
    let runs = |flags: &[&str]| {
        class.download(&[&["class", "--rubric", "r.toml", "--cases", "cases"], flags].concat());
        !class.ran().is_empty()
    };
    assert!(runs(&[]) && !runs(&[]) && !runs(&["--jobs", "1"]));
    for flags in [&["--timeout", "50"][..], &["--lenient"], &[]] {
        assert!(runs(flags) && !runs(flags), "{flags:?}");
    }
    for (name, text) in [
        ("cases/a.txt", "2\n".into()),
        ("class/a/squares.sh", logging("b", "cat")),
        ("r.toml", SHELL.replace("'sh', ", "'sh', '-e', ")),
        ("out/.results.json", "{".into()),
    ] {
        class.write(name, text);
        assert!(runs(&[]) && !runs(&[]), "{name}");
    }
}

#[test]
fn work_that_our_set_up_left_unmarked_is_tried_again() {
    let class = Class::unconfined();
    let rubric = SHELL.replace("'sh', '{", &format!("'{}', '{{", class.path("tool").display()));
    class.write("class/a/squares.sh", "").write("r.toml", rubric);
    assert_eq!(class.each("mark", &["--rubric", "r.toml"]), json!([null]));
    class.script("tool", r#"exec "$RIGHT""#);
    assert_eq!(class.each("mark", &["--rubric", "r.toml"]), json!([100.0]));
}

#[test]
fn a_resubmission_replaces_one_students_work_until_the_old_is_named_alone() {
    let class = Class::canvas();
    let mark = |name: &str| class.download(&[name, "--cases", "1"]);
    mark("class");
    class.write("more/twostudent_2_11_squares.c", RIGHT).write("more/twostudent_7_12_a.pdf", "");
    assert_eq!(mark("more").0.len(), 2);
    mark("class");
    assert_eq!(class.gradebook_marks(), ["100", "100", "0"]);
    mark("class/twostudent_2_9_squares.c");
    assert_eq!(class.gradebook_marks(), ["100", "0", "0"]);

    class.write("mail/2/main.c", RIGHT);
    mark("mail/2/main.c");
    assert_eq!(class.gradebook_marks(), ["100", "100", "0"]);

    class.decide("1,,90,,,\n").write("onestudent_1_13_squares.c", BROKEN);
    assert!(mark("onestudent_1_13_squares.c").1.contains("decision on the old still holds"));
}

#[test]
fn a_folder_that_was_renamed_or_edited_leaves_nothing_behind() {
    let class = Class::of_two(["a/", "b/"]);
    class.each("mark", &[]);
    fs::rename(class.path("class/b"), class.path("class/c")).unwrap();
    for (text, mark) in [(BROKEN, 0.0), (RIGHT, 100.0)] {
        assert_eq!(class.write("class/a/squares.c", text).each("mark", &[]), json!([mark, 0.0]));
    }
    assert_eq!(class.gradebook_marks(), ["100", "0"]);
    assert!(!class.path("out/sources/b").exists());
}
