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
        ("out/.class.json", "{".into()),
    ] {
        class.write(name, text);
        assert!(runs(&[]) && !runs(&[]), "{name}");
    }
    assert!(runs(&["--again"]) && !runs(&[]));
}

#[test]
fn work_that_our_set_up_left_unmarked_is_tried_again() {
    let class = Class::unconfined();
    let rubric = SHELL.replace("'sh', '{", &format!("'{}', '{{", class.path("tool").display()));
    class.write("class/a/squares.sh", "").write("r.toml", rubric);
    assert_eq!(class.each("mark", &["--rubric", "r.toml"]), json!([null]));
    class.script("tool", r#"exec "$RIGHT""#);
    assert_eq!(class.each("mark", &["--rubric", "r.toml"]), json!([100.0]));

    // An upgrade of the tool, which the system then kills once.
    class.script("tool", r#"[ -e "$CLASS/busy" ] && kill -9 $$; exec "$RIGHT""#).write("busy", "");
    assert_eq!(class.each("mark", &["--rubric", "r.toml"]), json!([null]));
    fs::remove_file(class.path("busy")).unwrap();
    assert_eq!(class.each("mark", &["--rubric", "r.toml"]), json!([100.0]));
}

#[test]
fn a_resubmission_replaces_one_students_work_until_the_old_is_named_alone() {
    let class = Class::canvas();
    let mark = |name: &str| class.download(&[name, "--cases", "1"]);
    mark("class");
    class.write("twostudent_2_11_squares.c", RIGHT).write("more/twostudent_7_12_a.pdf", "");
    assert_eq!([mark("twostudent_2_11_squares.c").0.len(), mark("more").0.len()], [1, 1]);
    assert!(mark("class").1.contains("The later work is marked"));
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

#[test]
fn another_assignment_is_given_no_old_work_and_no_old_decision() {
    let class = Class::canvas();
    let roster = |name: &str| {
        format!("Student,ID,{name}\nPoints Possible,,10\nStudent One,1,\nStudent Two,2,\n")
    };
    class.write("r.csv", roster("Exam (7)")).each("mark", &["--roster", "r.csv"]);
    class.write("resit/twostudent_2_20_squares.c", RIGHT).write("r.csv", roster("Resit (8)"));
    class.download(&["resit", "--cases", "1", "--roster", "r.csv"]);
    assert_eq!(class.lines("out/r.csv")[2..], ["Student One,1,", "Student Two,2,10"]);
    assert_eq!(
        [class.lines("out/gradebook.csv").len(), class.lines("out/decisions.csv").len()],
        [2, 2]
    );

    // With no roster, only the work can tell.
    let filled = class.text("out/r.csv");
    class.write("next/twostudent_2_30_a.pdf", "").write("next/threestudent_3_31_a.pdf", "");
    class.download(&["next", "--cases", "1"]);
    assert_eq!((class.gradebook_marks(), class.text("out/r.csv")), (vec!["0".into(); 2], filled));
    class.each("mark", &[]);
    assert_eq!(class.gradebook_marks(), ["100", "0"]);

    class.decide("2,,40,,,\n").write("echo/solution.py", "").write("echo/cases/a/1.in", "");
    for other in [&["next"][..], &["class", "--task", "echo"]] {
        let run = class.grade(&[other, &["--out", "out"]].concat());
        assert!(run.code == 2 && run.err.contains("for another class"), "{run:?}");
    }
    assert_eq!(class.each("mark", &[]), json!([100.0, 40.0]));
}

#[test]
fn a_few_resubmissions_keep_the_rest() {
    let class = Class::new();
    (1..=5).for_each(|id| _ = class.write(&format!("class/s_{id}_{id}_a.pdf"), ""));
    class.each("mark", &[]);
    class.write("more/s_2_8_squares.c", RIGHT).write("more/s_6_9_a.pdf", "");
    class.download(&["more", "--cases", "1"]);
    assert_eq!(class.gradebook_marks(), ["0", "100", "0", "0", "0", "0"]);
}

#[test]
fn a_resubmission_is_refused_if_it_is_nobodys_or_lacks_the_rubric() {
    let class = Class::canvas();
    class.write("r.toml", "total = 20").each("mark", &["--rubric", "r.toml"]);
    for (name, words) in
        [("mail/squares.c", "no student \"mail\""), ("2/squares.c", "with --rubric")]
    {
        let run = class.write(name, RIGHT).grade(&[name, "--out", "out", "--cases", "1"]);
        assert!(run.code == 2 && run.err.contains(words), "{run:?}");
    }
    assert_eq!(class.gradebook_marks(), ["20", "0"]);
}

#[test]
fn a_mark_is_taken_back_with_its_comment_but_not_for_another_section() {
    let class = Class::moodle();
    let rows = "Participant 1,Student One,,10,\nParticipant 2,Student Two,,10,\n";
    let others = "Participant 3,Student Three,,10,\nParticipant 4,Student Four,,10,\n";
    class.write(
        "r.csv",
        format!("Identifier,Full name,Grade,Maximum grade,Feedback comments\n{rows}{others}"),
    );
    class.each("mark", &["--roster", "r.csv"]);
    class.write("class/Student Two_2_assignsubmission_file/exam.7z", "").each("mark", &[]);
    assert_eq!(class.lines("out/r.csv")[2].replace('"', ""), "Participant 2,Student Two,,10,");

    for name in ["Three_3", "Four_4"] {
        class.write(&format!("section/Student {name}_assignsubmission_file/a.pdf"), "");
    }
    class.download(&["section", "--cases", "1", "--roster", "out/r.csv"]);
    assert!(class.text("out/r.csv").contains("Student One,10,10,\"<pre>"));
}
