//! From a course system's download to the gradebook, the feedback and the roster.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde_json::{Value, json};

use super::class::{Class, NEVER_LOOSENS, RIGHT, edited};
use super::students::{Standing, Student, pairs, students};

/// The fixed cases, and games of 60 and 300 drops.
const CASES: [&str; 2] = ["--cases", "23"];

impl Class {
    /// Moves what is in a folder into a zip.
    fn zip(&self, folder: &str, zip: &str) {
        let files = fs::read_dir(self.path(folder)).unwrap().map(|entry| entry.unwrap().path());
        self.zip_in_order(zip, files);
        fs::remove_dir_all(self.path(folder)).unwrap();
    }

    pub fn zip_in_order(&self, zip: &str, files: impl IntoIterator<Item = PathBuf>) {
        let mut python = Command::new("python3");
        python.args(["-m", "zipfile", "-c"]).arg(self.write(zip, "").path(zip)).args(files);
        assert!(python.status().unwrap().success());
    }

    pub fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Marks a download into `out`: each student's part of `--json`, and standard error.
    #[track_caller]
    pub fn download(&self, arguments: &[&str]) -> (Vec<Value>, String) {
        let run = self.grade(&[arguments, &["--out", "out", "--json"]].concat());
        assert!(run.code < 2, "{run:?}");
        let all: Value = serde_json::from_str(&run.out).unwrap();
        (all["programs"].as_array().unwrap().clone(), run.err)
    }
}

/// Checks the causes and the order of students with ids from 1000 up, and gives their marks.
#[track_caller]
fn assert_fair(students: &[Student], rows: &[Value]) -> Vec<f64> {
    assert!(students.len() >= 30);
    let (mut marks, mut missed) = (Vec::new(), Vec::new());
    for (student, id) in students.iter().zip(1000..) {
        let row = rows.iter().find(|row| row["id"] == id.to_string().as_str()).unwrap();
        let said = format!("{} {}", row["diagnosis"].as_str().unwrap(), row["notes"]);
        let (mark, parts) = (row["mark"].as_f64().unwrap(), &row["parts"]);
        let rules =
            ["falling", "clearing", "loosening", "count"].map(|it| parts[it].as_f64().unwrap());
        let is_marked = match student.standing {
            Standing::Perfect => mark == 100.0,
            Standing::RightRules => rules == [25.0, 20.0, 30.0, 20.0],
            Standing::Nothing => mark == 0.0,
            _ => true,
        };
        if !is_marked || !student.causes.iter().all(|cause| said.contains(cause)) {
            missed.push(format!("{id} {:?}: {mark} {parts} {said}", student.causes));
        }
        marks.push(mark);
    }
    assert!(missed.is_empty(), "{missed:#?}");
    for (better, high) in students.iter().zip(&marks) {
        for (worse, low) in students.iter().zip(&marks).filter(|it| it.0.standing > better.standing)
        {
            assert!(high > low, "{:?} has {high}, and {:?} {low}", better.causes, worse.causes);
        }
    }
    marks
}

#[test]
fn a_canvas_zip_goes_through_to_its_gradebook_export() {
    let (class, students) = (Class::new(), students());
    for (Student { file, bytes, .. }, id) in students.iter().zip(1000..) {
        let late = if id == 1001 { "_LATE" } else { "" };
        class.write(&format!("zip/student{id}{late}_{id}_7{id}_{file}"), bytes);
    }
    class.write("zip/student1000_1000_5_squares-1.c", edited(NEVER_LOOSENS));
    class.write("zip/stranger_99_1_essay.pdf", "").write("zip/__MACOSX/._x_1_2_squares.c", "");
    class.zip("zip", "submissions.zip");
    let roster = |marks: &dyn Fn(usize) -> String| {
        let row =
            |n: usize| format!("\"Student, N{n}\",{},s{n},,A,\"3.0\",{},x\r\n", 1000 + n, marks(n));
        "\u{feff}Student,ID,SIS User ID,SIS Login ID,Section,Quiz (76),Squares (77),Current Score\r\n    \
         Points Possible,,,,,5.00,100.00,(read only)\r\n".to_string()
            + &(0..students.len()).map(row).collect::<String>()
            + "\"Absent, An\",5,,,A,,,"
    };
    class.write("export.csv", roster(&|_| String::new()));

    let flags = ["submissions.zip", "--roster", "export.csv", "--column", "squares"];
    let (rows, remarks) = class.download(&[&flags[..], &CASES].concat());
    let marks = assert_fair(&students, &rows);
    assert_eq!(class.text("out/export.csv"), roster(&|n| marks[n].to_string()));
    let one_list = "Handed in, but not on the roster: stranger (99)\n\
                    On the roster, but handed in nothing: Absent, An (5)\n";
    assert_eq!((remarks.as_str(), rows.len()), (one_list, students.len() + 1));
    assert_eq!(
        rows[1]["notes"],
        json!(["several programs (squares.c, squares-1.c): marked squares.c"])
    );
    let late = rows.iter().filter(|row| row["late"] == true).map(|row| &row["student"]);
    assert_eq!(late.collect::<Vec<_>>(), ["Student, N1"]);

    assert_eq!(class.lines("out/gradebook.csv").len(), rows.len() + 1);
    assert_eq!(fs::read_dir(class.path("out/feedback")).unwrap().count(), rows.len());
    let feedback = class.text("out/feedback/Student-N12_1012.txt");
    for words in
        ["out of 100", "No second clear", "Welcome", "11 drops in squares1.txt", "expected"]
    {
        assert!(feedback.contains(words), "{words}: {feedback}");
    }
    let page = class.text("out/report.html");
    assert!(
        page.contains("Welcome &lt;b&gt;") && !page.contains("<b>all") && page.contains("Absent")
    );
}

#[test]
fn a_moodle_folder_goes_through_to_its_worksheet() {
    let (class, students) = (Class::new(), pairs());
    for (Student { file, bytes, .. }, id) in students.iter().zip(1000..) {
        let folder = format!("download/Zoë O'Student {id}_{id}_assignsubmission_file_");
        class.write(&format!("{folder}/.DS_Store"), "");
        if id == 1003 {
            class
                .write(&format!("zip/exam/{file}"), bytes)
                .zip("zip", &format!("{folder}/exam.zip"));
        } else {
            class.write(&format!("{folder}/{file}"), bytes);
        }
    }
    let roster = |marks: &dyn Fn(usize) -> String| {
        let row = |n: usize| {
            let status = if n == 2 {
                "Submitted for grading - 2 hours late"
            } else {
                "Submitted for grading"
            };
            format!(
                "\"Participant {}\",\"Zoë {n}\",,\"{status}\",{},50.00,\"a\n\"\"b\"\"\"\n",
                1000 + n,
                marks(n)
            )
        };
        r#"Identifier,"Full name","Email address",Status,Grade,"Maximum Grade","Feedback comments""#
            .to_string()
            + "\n"
            + &(0..students.len()).map(row).collect::<String>()
    };
    class.write("sheet.csv", roster(&|_| String::new()));

    let (rows, remarks) = class.download(&["download", "--roster", "sheet.csv", "--cases", "2"]);
    let marks = assert_fair(&students, &rows);
    assert_eq!(
        class.text("out/sheet.csv"),
        roster(&|n| ((marks[n] * 50.0).round() / 100.0).to_string())
    );
    assert!(
        remarks.lines().all(|it| it.starts_with("Kept, as grade did not write it: the comment"))
    );
    assert_eq!([&rows[2]["late"], &rows[3]["late"]], [true, false]);
}

#[test]
fn a_roster_keeps_its_encoding_separator_and_quotes() {
    let class = Class::new();
    class.write("class/login1/squares.c", RIGHT).write("class/B Student/squares.c", RIGHT);
    let text = |[a, b]: [&str; 2]| {
        format!(
            "Marks\n\nStudent;ID;SIS Login ID;Exam (1)\nPoints Possible;;;12,50\n\
                 É, A;1;login1;\"{a}\"\rStudent, B;2{b}"
        )
    };
    let encodings: [fn(String) -> Vec<u8>; 2] = [
        |text| text.chars().map(|c| c as u8).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for encode in encodings {
        class.write("r.csv", encode(text(["", ""])));
        assert_eq!(class.download(&["class", "--cases", "1", "--roster", "r.csv"]).1, "");
        assert_eq!(fs::read(class.path("out/r.csv")).unwrap(), encode(text(["12,5", ";;12,5"])));
        fs::remove_dir_all(class.path("out")).unwrap();
    }
}

#[test]
fn nobody_vanishes_and_names_stay_text() {
    let class = Class::new();
    class.write("class/=1+1/notes.txt", "").write("class/<img src=x>\x1b[2J/a.zip", "no zip");
    class.write("class/big/squares.c", vec![b' '; 2 << 20]).write("class/Big!/x.doc", "");
    class.write(
        "class/two files/squares.c",
        edited(&[("'O'", "filled()"), ("#define H", "#include \"a.h\"\n#define H")]),
    );
    class
        .write("class/two files/a.h", "int filled(void);")
        .write("class/two files/a.c", "int filled(void) { return 'O'; }");
    class.write("secret.c", RIGHT).write("class/README.md", "");
    fs::create_dir(class.path("class/empty")).unwrap();
    std::os::unix::fs::symlink(class.path("secret.c"), class.path("class/empty/squares.c"))
        .unwrap();

    let run = class.grade(&["class", "--out", "out", "--cases", "1"]);
    assert!(run.code == 1 && run.err.ends_with("Nobody's, and no program: README.md\n"), "{run:?}");
    let gradebook = class.lines("out/gradebook.csv");
    let expected = [
        "cannot be read as a zip",
        "\"'=1+1\"",
        "limit of 1 MiB",
        "x.doc",
        "links are not",
        ",100,",
    ];
    assert_eq!(gradebook.len(), 1 + expected.len());
    for (line, words) in gradebook[1..].iter().zip(expected) {
        assert!(line.contains(words), "{line}");
    }
    let page = class.text("out/report.html");
    assert!(!page.contains("<img") && !(page + &run.out + &gradebook.concat()).contains('\x1b'));
    assert!(
        class.path("out/feedback/Big_2.txt").exists()
            && class.path("out/feedback/1-1.txt").exists()
    );
}

#[test]
fn a_model_answer_hides_nobody_and_a_file_beside_a_program_does_not_break_it() {
    let class = Class::new();
    class.write("class/squares.c", RIGHT).write("class/a/main.py", include_str!("right.py"));
    class.write("class/a/draft.py", "def (").write("class/a/part.c", "int x;");
    class.write("class/b/main.c", format!("#include \"part.c\"\n{RIGHT}"));
    class.write("class/b/part.c", "int x = 1;").write("out/feedback/old.txt", "");
    let draft = fs::File::options().write(true).open(class.path("class/a/draft.py")).unwrap();
    draft.set_modified(std::time::UNIX_EPOCH).unwrap();
    let (rows, remarks) = class.download(&["class", "--cases", "1"]);
    assert_eq!(rows.iter().map(|row| &row["result"]).collect::<Vec<_>>(), ["pass"; 3]);
    assert_eq!(remarks, "Not from this run, so do not hand it out: out/feedback/old.txt\n");
}

#[test]
fn a_name_may_start_with_a_full_stop_and_a_year_takes_no_ones_mark() {
    let class = Class::new();
    class.write("class/. Mono_7_assignsubmission_file_/a.txt", "");
    class.write("class/A Student 2026/a.txt", "");
    let roster = "Identifier,Full name,Grade\nParticipant 1,A Student,\nParticipant 2026,B,\n";
    class.write("r.csv", format!("{roster}Participant 7,. Mono,"));
    let (_, remarks) = class.download(&["class", "--roster", "r.csv", "--maximum", "9"]);
    assert_eq!(class.text("out/r.csv"), format!("{roster}Participant 7,. Mono,0"));
    assert!(remarks.starts_with("Handed in, but not on the roster: A Student 2026"), "{remarks}");
}

#[test]
fn no_name_in_a_zip_is_used_as_a_path() {
    let class = Class::new();
    class.write("right.c", RIGHT);
    let script = "import zipfile\nwith zipfile.ZipFile('a.zip', 'w') as z:\n    \
        for name in ['../a/squares.c', 'b\\\\squares.c', '/c/squares.c']:\n        \
        z.writestr(name, open('right.c').read())";
    assert!(
        Command::new("python3")
            .args(["-c", script])
            .current_dir(class.path(""))
            .status()
            .unwrap()
            .success()
    );
    let (rows, _) = class.download(&["a.zip", "--cases", "1"]);
    assert_eq!(rows.iter().map(|row| &row["result"]).collect::<Vec<_>>(), ["pass"; 3]);
    assert_eq!(fs::read_dir(class.path("")).unwrap().count(), 4);
}

#[test]
fn a_rubric_sets_weights_deductions_and_languages() {
    let class = Class::new();
    class.write("class/a_LATE_1_2_main.c", edited(&[("'O'", "'#'")]));
    class.write("class/b_3_4_squares.sh", "echo").write("class/c_5_6_squares.x", "");
    class.write(
        "rubric.toml",
        "total = 20\nweights.format = 95\n[deductions]\nlate = 10\nfile_name = 5\n\
        [languages]\nshell = { extensions = ['sh'], run = ['sh', '{source}'] }\n\
        x = { extensions = ['x'], compile = ['no-such-compiler'], run = ['{program}'] }",
    );
    let (rows, remarks) = class.download(&["class", "--cases", "5", "--rubric", "rubric.toml"]);
    let marks: Vec<_> = rows.iter().map(|row| json!([row["mark"], row["result"]])).collect();
    assert_eq!(json!(marks), json!([[7.0, "format"], [0.0, "wrong"], [null, "cannot run"]]));
    assert!(remarks.contains("not marked") && remarks.contains("no-such-compiler"), "{remarks}");
}

#[test]
fn java_is_built_under_the_name_of_its_class() {
    let class = Class::new();
    class.write("class/a_1_2_squares.java", include_str!("Right.java"));
    let (rows, _) = class.download(&["class", "--cases", "2", "--timeout", "20"]);
    assert_eq!(rows[0]["mark"], 100.0, "{}", rows[0]["details"]);
}

#[test]
fn the_docs_show_the_default_rubric() {
    let rubric = include_str!("../../../cli/src/grading/rubric.toml");
    assert!(include_str!("../../../docs/grading.md").contains(rubric));
}

#[test]
fn gradescope_gets_a_test_for_each_part() {
    let class = Class::new();
    class.write("submission/squares.c", edited(NEVER_LOOSENS));
    let results: Value =
        serde_json::from_str(&class.grade(&["submission", "--gradescope", "--cases", "9"]).out)
            .unwrap();
    let tests = results["tests"].as_array().unwrap();
    let sum = |field: &str| tests.iter().map(|test| test[field].as_f64().unwrap()).sum::<f64>();
    assert_eq!(
        (tests.len(), sum("max_score"), json!(sum("score"))),
        (5, 100.0, results["score"].clone())
    );
    assert!(
        tests[2]["output"].as_str().unwrap().starts_with("Never loosens") && sum("score") < 85.0
    );
}

#[test]
fn a_fault_in_the_markers_files_is_refused_before_anything_runs() {
    let class = Class::new();
    class.write("class/a/squares.c", RIGHT).write("bad.zip", "PK").write("none/a.txt", "");
    class.write("two.csv", "Student,ID,A (1),B (2)\n").write("other.csv", "a,b\n");
    class.write("gradebook.csv", "Student,ID,A (1)\n");
    class
        .write("a.toml", "\n[weights]\nfaling = 1")
        .write("b.toml", "total = 0")
        .write("c.toml", "\ntotal =");
    let refusals: [(&[&str], &str); 9] = [
        (&["bad.zip"], "bad.zip: cannot be read as a zip"),
        (&["none"], "none: no submissions"),
        (&["class", "--roster", "other.csv"], "other.csv: this is no roster"),
        (
            &["class", "--roster", "two.csv"],
            r#"two.csv:1: there are several assignments; choose with --column from "A (1)", "B (2)""#,
        ),
        (
            &["class", "--roster", "two.csv", "--column", "C"],
            r#"two.csv:1: there is no column "C""#,
        ),
        (
            &["class", "--roster", "gradebook.csv"],
            "gradebook.csv: --out writes a file of this name",
        ),
        (&["class", "--rubric", "a.toml"], r#"a.toml:3: "weights.faling" is none of falling"#),
        (&["class", "--rubric", "b.toml"], r#"b.toml:1: "total" must be a number from 1"#),
        (&["class", "--rubric", "c.toml"], "c.toml:2: "),
    ];
    for (arguments, message) in refusals {
        let run = class.grade(&[arguments, &["--out", "."]].concat());
        assert!(run.code == 2 && run.out.is_empty() && run.err.starts_with(message), "{run:?}");
    }
    assert!(!class.path("feedback").exists());
}
