//! What goes back to a course system, and on to a similarity checker.

use std::fs;
use std::process::Command;

use serde_json::Value;

use super::class::{Class, NEVER_LOOSENS, RIGHT, edited};

const WORKSHEET: &str = "Identifier,Full name,Grade,Maximum grade,Feedback comments\n";

impl Class {
    /// The name of each file in `feedback.zip`, and its line with the mark.
    fn zipped(&self) -> Vec<String> {
        let script = "import sys, zipfile\nz = zipfile.ZipFile(sys.argv[1])\n\
                      for name in z.namelist(): print(name, z.read(name).decode().splitlines()[2])";
        let mut python = Command::new("python3");
        python.args(["-X", "utf8", "-c", script]).arg(self.path("out/feedback.zip"));
        String::from_utf8(python.output().unwrap().stdout)
            .unwrap()
            .lines()
            .map(Into::into)
            .collect()
    }
}

#[test]
fn the_zip_has_the_names_that_each_system_takes_back() {
    let class = Class::new();
    for name in [
        "a_LATE_1_8_essay.pdf",
        "anon_Zt7xB_9_essay.pdf",
        "b_2_10_exam.7z",
        "c_d3_question_5_11_essay.pdf",
        "Student É_4_assignsubmission_file/essay.pdf",
        "Student F_5_assignsubmission_file_essay.pdf",
        "Team_6_assignsubmission_file_/essay.pdf",
        "z_7_12_essay.pdf",
    ] {
        class.write(&format!("class/{name}"), "");
    }
    class.write("class/z_7_13_squares.c", RIGHT).each("mark", &[]);
    let expected = [
        "a_LATE_1_8_feedback.txt Your mark: 0",
        "anon_Zt7xB_9_feedback.txt Your mark: 0",
        "Student F_5_assignsubmission_file_feedback.txt Your mark: 0",
        "Student É_4_assignsubmission_file/feedback.txt Your mark: 0",
        "Team_6_assignsubmission_file_/feedback.txt Your mark: 0",
        "z_7_13_feedback.txt Your mark: 100",
    ];
    assert_eq!(class.zipped(), expected.map(|it| format!("{it} out of 100")));
}

#[test]
fn moodles_comments_are_filled_as_text_and_only_ours_are_replaced() {
    let class = Class::moodle();
    let fill = |rows: &str| {
        class.write("r.csv", format!("{WORKSHEET}{rows}"));
        let (_, remarks) = class.download(&["class", "--cases", "1", "--roster", "r.csv"]);
        (class.lines("out/r.csv").split_off(1), remarks)
    };
    class.decide("1,,,,,\"<b>Très \"\"bien\"\"\"\n");
    let (rows, _) = fill("Participant 1,Student One,,10\nParticipant 2,Student Two,,10,See me\n");
    assert!(
        rows[0].starts_with("Participant 1,Student One,10,10,\"<pre>Squares: feedback"),
        "{rows:?}"
    );
    assert!(
        rows[0].contains("&lt;b&gt;Très &quot;bien&quot;<br>") && rows[0].ends_with("</pre>\"")
    );
    assert_eq!(rows[1], "Participant 2,Student Two,0,10,See me");

    class.decide("1,,90,,,\n");
    let stripped =
        ["<pre>", "</pre>", "<br>"].iter().fold(rows[0].clone(), |it, tag| it.replace(tag, ""));
    for exported in [&rows[0], &stripped] {
        assert!(fill(exported).0[0].contains("Your mark: 90"));
    }
    let (kept, remarks) = fill(&stripped.replace("Well done.", "Well done. And more."));
    assert!(kept[0].contains("And more") && remarks.contains("the comment for Student One"));

    // Feedback must not give another mark than the gradebook.
    let (rows, _) = fill("Participant 1,Student One,7,10,\nParticipant 2,Student Two,,10,\n");
    assert_eq!((&*rows[0], class.zipped().len()), ("Participant 1,Student One,7,10,", 1));
}

#[test]
fn comments_go_into_a_worksheet_of_any_language_and_encoding() {
    let class = Class::moodle();
    let worksheet =
        b"ID;Name;Status;Bewertung;Bestwertung;\xc4nderbar;Abgabe;Zeit;Feedback als Kommentar\n\
                      T1;Student One;Abgegeben;;20;Ja;-;-;\n";
    class.write("r.csv", worksheet).decide("1,,,,,Schön\n").each("mark", &["--roster", "r.csv"]);
    let filled = String::from_utf8_lossy(&fs::read(class.path("out/r.csv")).unwrap()).into_owned();
    assert!(filled.contains(";20;20;Ja;-;-;\"<pre>") && filled.contains("Sch&#246;n"), "{filled}");
}

#[test]
fn sources_has_a_folder_for_each_student_with_only_the_latest_program() {
    let class = Class::new();
    class.write("class/a/src/squares.c.txt", RIGHT).write("class/a/notes.pdf", "");
    class.write("class/a/x/-w $.h", "x").write("class/a/y/W.h", "y").write("class/a/old.h", "");
    class.write("class/b/essay.pdf", "").each("mark", &[]);
    fs::remove_file(class.path("class/a/old.h")).unwrap();
    class.write("out/sources/a/mine.txt", "").each("mark", &[]);
    let files = fs::read_dir(class.path("out/sources/a")).unwrap();
    let mut names: Vec<_> = files.map(|it| it.unwrap().file_name().to_ascii_lowercase()).collect();
    names.sort();
    assert_eq!(names, ["mine.txt", "squares.c", "w.h", "w_2.h"]);
    assert_eq!(class.text("out/sources/a/squares.c"), RIGHT);
}

#[test]
fn gradescope_can_hide_the_results_and_the_failing_case() {
    let class = Class::new();
    class.write("submission/squares.c", edited(NEVER_LOOSENS));
    class.write("r.toml", "gradescope.visibility = 'after_published'");
    let run = class.grade(&["submission", "--gradescope", "--cases", "9", "--rubric", "r.toml"]);
    let results: Value = serde_json::from_str(&run.out).unwrap();
    let tests = results["tests"].as_array().unwrap();
    assert!(tests.iter().all(|test| test["visibility"] == "after_published"));
    assert!(tests[5]["output"].as_str().unwrap().contains("in squares1.txt"));
    assert!(results["output"].as_str().unwrap().ends_with("not shown yet."));
}

#[test]
fn gradescope_shows_hidden_cases_to_staff_alone() {
    let class = Class::new();
    class
        .write("echo/solution.py", "print(input())")
        .write("echo/rubric.toml", "task.hidden = ['b']");
    class.write("echo/cases/a/1.in", "open\n").write("echo/cases/b/1.in", "secret\n");
    class.write("submission/echo.py", "print(input()[:4])");
    let run = class.grade(&["submission", "--gradescope", "--task", "echo"]);
    let mut results: Value = serde_json::from_str(&run.out).unwrap();
    let last = results["tests"].as_array_mut().unwrap().pop().unwrap();
    assert!(last["visibility"] == "hidden" && last.to_string().contains("secret"), "{last}");
    assert!(!results.to_string().contains("secr"), "{results}");
}
