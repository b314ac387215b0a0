//! Whose each file of a download is, which files make a program, and what gets no mark.

use std::fs::{self, File};
use std::process::Command;
use std::time::{Duration, UNIX_EPOCH};

use serde_json::{Value, json};

use super::class::{Class, RIGHT, edited};

/// It does not compile, and so earns 0.
pub const BROKEN: &str = "int main(void) { nothing }";

impl Class {
    /// Some fields of each student's row, after marking `class` on one case.
    #[track_caller]
    pub fn fields(&self, names: &[&str], flags: &[&str]) -> Value {
        let (rows, _) = self.download(&[&["class", "--cases", "1"], flags].concat());
        rows.iter()
            .map(|row| names.iter().map(|name| row[name].clone()).collect::<Value>())
            .collect()
    }

    fn dated(&self, name: &str, contents: &str, days: u64) -> &Self {
        let file = File::options().write(true).open(self.write(name, contents).path(name));
        file.unwrap().set_modified(UNIX_EPOCH + Duration::from_secs(days * 86_400)).unwrap();
        self
    }

    fn python(&self, script: &str) {
        let mut python = Command::new("python3");
        assert!(python.args(["-c", script]).current_dir(self.path("")).status().unwrap().success());
    }
}

#[test]
fn a_quiz_download_has_a_student_for_each_id() {
    let class = Class::new();
    class.write("class/one_student40117_question_5512_880000_squares.c", RIGHT);
    class.write("class/one_student40117_question_5513_880003_essay.pdf", "");
    class.write("class/two_student40233_question_5512_880001_squares.c", BROKEN);
    // A name with no ASCII letter, and a file of an assignment that only has the word.
    class.write("class/_40391_question_5512_880002_squares.c", RIGHT);
    class.write("class/four_7_8_question_1_2_a.c", RIGHT);
    let expected = json!([["40391", 100.0], ["7", 100.0], ["40117", 100.0], ["40233", 0.0]]);
    assert_eq!(class.fields(&["id", "mark"], &[]), expected);
}

#[test]
fn an_anonymous_download_has_a_student_for_each_code_and_fits_no_roster() {
    let class = Class::new();
    class.write("class/anon_k3Fq9_1_squares.c", format!("#include \"well.h\"\n{RIGHT}"));
    class.write("class/anon_k3Fq9_2_well.h", "").write("class/anon_40117_4_squares.c", RIGHT);
    class.write("class/LATE_anon_Zt7xB_3_squares.c", BROKEN);
    assert_eq!(
        class.fields(&["id", "late", "mark"], &[]),
        json!([["40117", false, 100.0], ["k3Fq9", false, 100.0], ["Zt7xB", true, 0.0]])
    );
    class.write("r.csv", "Student,ID,A (1)\nPoints Possible,,20\nStudent One,40117,\n");
    let run = class.grade(&["class", "--out", "out", "--roster", "r.csv"]);
    assert!(run.code == 2 && run.err.contains("leave out --roster"), "{run:?}");
}

#[test]
fn tars_are_marked_and_what_is_not_opened_gets_no_mark() {
    let class = Class::new();
    class.write("exam/squares.c", RIGHT).write("class/e_5_5_exam.7z", "7z");
    class.write("class/f_6_6_exam.rar", "Rar!").write("class/g_7_7_exam.zip", "PK");
    class.python(
        "import tarfile, zipfile\n\
         for name, mode in [('a_1_1_x.tar', 'w'), ('b_2_2_x.tar-1.gz', 'w:gz'), ('c_3_3_x.tar.xz', 'w:xz')]:\n \
         with tarfile.open('class/' + name, mode) as tar: tar.add('exam')\n\
         with zipfile.ZipFile('class/d_4_4_x.zip', 'w', zipfile.ZIP_BZIP2) as z: z.write('exam/squares.c')\n\
         open('class/h_8_8_x.tgz', 'wb').write(open('class/b_2_2_x.tar-1.gz', 'rb').read()[:-9])\n\
         with tarfile.open('class.tgz', 'w:gz') as tar: tar.add('class')",
    );
    let marks = json!([[100.0], [100.0], [null], [null], [null], [null], [null], [null]]);
    assert_eq!(class.fields(&["mark"], &[]), marks);
    let (rows, _) = class.download(&["class.tgz", "--cases", "1"]);
    assert_eq!(rows.iter().map(|row| json!([row["mark"]])).collect::<Value>(), marks);
}

#[test]
fn only_what_is_surely_no_program_earns_a_zero() {
    let class = Class::new();
    class.write("class/a_1_1_essay.pdf", "").write("class/b_2_2_squares.rs", "fn main() {}");
    class.write("class/c_3_text.html", RIGHT).write("class/d_4_4_squares.c", vec![b' '; 2 << 20]);
    // The archive may hold a better program than a broken one, but not than a right one.
    class.write("class/e_5_5_squares.c", BROKEN).write("class/e_5_6_final.7z", "");
    class.write("class/f_7_7_squares.c", RIGHT).write("class/f_7_8_pictures.7z", "");
    class.write("class/g_9_9_squares.txt", RIGHT);
    let marks = json!([[0.0], [null], [null], [null], [null], [100.0], [null]]);
    assert_eq!(class.fields(&["mark"], &[]), marks);
}

#[test]
fn work_with_no_mark_is_listed_first_and_has_no_number_anywhere() {
    let class = Class::new();
    class.write("class/early_1_1_squares.c", BROKEN).write("class/last_2_2_exam.7z", "");
    let why = "last (2): not marked: exam.7z was not read";
    for flags in [&[][..], &["--out", "out"]] {
        let run = class.grade(&[&["class", "--cases", "1"], flags].concat());
        assert!(run.code == 1 && run.err.starts_with(why), "{run:?}");
        assert!(run.out.find("last").unwrap() < run.out.find("early").unwrap(), "{run:?}");
    }
    let page = class.text("out/report.html");
    assert!(page.find("not marked: exam.7z").unwrap() < page.find("Spread of marks").unwrap());
    assert!(page.rfind("<span>last").unwrap() < page.find("<span>early").unwrap());
    assert!(class.lines("out/gradebook.csv")[2].starts_with(r#""last",2,"","","","","","","#));
    assert_eq!(class.fields(&["parts"], &[])[1][0]["falling"], Value::Null);
}

#[test]
fn gradescope_gets_no_score_for_work_that_was_not_read() {
    let class = Class::new();
    let run = class.write("submission/exam.7z", "").grade(&["submission", "--gradescope"]);
    assert!(run.code == 2 && run.out.is_empty() && run.err.contains("exam.7z"), "{run:?}");
    let run = Class::canvas().grade(&["class", "--gradescope"]);
    assert!(run.code == 2 && run.out.is_empty() && run.err.contains("several students"), "{run:?}");
}

#[test]
fn a_helper_is_built_whatever_letters_it_has() {
    let class = Class::new();
    let main = edited(&[("'O'", "remaining()"), ("#define H", "int remaining(void);\n#define H")]);
    let helper = "/* For main(). */\n// int main() {}\nint remaining(void) { return 'O'; }";
    class.dated("class/a_1_1_first.c", &main, 1).dated("class/a_1_2_well.c", helper, 2);
    class.dated("class/b/main.py", "import squares", 1);
    class.dated("class/b/squares.py", include_str!("right.py"), 2);
    let expected = json!([["a_1_1_first.c", 100.0], ["b/main.py", 100.0]]);
    assert_eq!(class.fields(&["program", "mark"], &[]), expected);
}

#[test]
fn the_files_of_tools_count_towards_no_limit() {
    let class = Class::new();
    fs::create_dir(class.write("squares.c", RIGHT).path("class")).unwrap();
    class.python(
        "import zipfile\nwith zipfile.ZipFile('class/a_1_1_exam.zip', 'w') as z:\n z.write('squares.c')\n \
         for folder in ['.git', 'venv', 'env/lib/site-packages']:\n  \
         for n in range(5001): z.writestr(f'{folder}/{n}.py', '')",
    );
    assert_eq!(class.fields(&["mark", "notes"], &[]), json!([[100.0, []]]));
}

#[test]
fn the_newer_of_two_copies_is_marked() {
    let class = Class::new();
    class.dated("class/a/squares.c", BROKEN, 1).dated("class/a/squares (1).c", RIGHT, 2);
    class.dated("class/b/squares.c", RIGHT, 2).dated("class/b/squares (1).c", BROKEN, 1);
    // Moodle gives every file the time of the download.
    class.dated("class/c/squares.c", BROKEN, 1).dated("class/c/squares(2).c", RIGHT, 1);
    class.write("class/d_1_1_squares.c", BROKEN).write("class/d_1_2_squares (1).c", RIGHT);
    class.dated("class/e/squares.c", &format!("#include \"well.h\"\n{RIGHT}"), 1);
    class.dated("class/e/well.h", "#error old", 1).dated("class/e/well (1).h", "", 2);
    assert_eq!(class.fields(&["mark"], &[]), json!(vec![[100.0]; 5]));
}

#[test]
fn a_student_is_late_only_if_the_program_is() {
    let (class, with_header) = (Class::new(), format!("#include \"well.h\"\n{RIGHT}"));
    class.write("class/a_1_1_squares.c", RIGHT).write("class/a_LATE_1_2_notes.txt", "");
    class.write("class/b_LATE_3_3_squares.c", RIGHT).write("class/b_3_4_notes.txt", "");
    class.write("class/c_5_5_squares.c", with_header).write("class/c_LATE_5_6_well.h", "");
    class.write("class/d_7_7_squares.c", RIGHT).write("class/d_LATE_7_8_unused.h", "");
    assert_eq!(class.fields(&["late"], &[]), json!([[false], [true], [true], [false]]));
}

#[test]
fn several_students_are_never_taken_for_one() {
    let layouts: [&[&str]; 8] = [
        &["mon/a/squares.c", "mon/b/main.c", "tue/c/squares.c"],
        &["mon/a/squares.c", "mon/b/squares.c", "tue/c/squares.c"],
        &["mon/a.c", "mon/b.c", "tue/c.c", "tue/d.c"],
        &["mon/squares.c", "mon/a_1_1_squares.c", "mon/b_2_2_squares.c", "tue/c_3_3_squares.c"],
        &["squares.c", "handed/a.c", "handed/b.c"],
        &["a_squares.c", "a_well.h", "b_squares.c"],
        &["exam_2026_1001_squares.c", "exam_2026_1002_squares.c", "exam_2026_1003_squares.c"],
        &["mon/A_1_assignsubmission_file/a.c", "mon/B_2_assignsubmission_file/squares.c", "x.c"],
    ];
    for names in layouts {
        let class = Class::new();
        names.iter().for_each(|name| _ = class.write(&format!("class/{name}"), RIGHT));
        let run = class.grade(&["class"]);
        assert!(
            run.code == 2 && run.err.contains("give each student one folder"),
            "{names:?}: {run:?}"
        );
    }
}

#[test]
fn a_program_beside_squares_c_is_a_classmates_unless_its_name_says_otherwise() {
    for (other, students) in [
        ("two.c", json!([["squares"], ["two"]])),
        ("two/main.c", json!([["squares"], ["two"]])),
        ("two.7z", json!([["squares"], ["two"]])),
        ("squares (1).c", json!([["class"]])),
        ("main.c", json!([["class"]])),
        ("tests/all.c", json!([["class"]])),
    ] {
        let class = Class::new();
        class.write("class/squares.c", BROKEN).write(&format!("class/{other}"), BROKEN);
        assert_eq!(class.fields(&["student"], &[]), students, "{other}");
    }
}

#[test]
fn a_module_that_is_not_installed_is_no_fault_of_the_students() {
    let class = Class::new();
    class.write("class/a_1_1_squares.py", format!("import absent\n{}", include_str!("right.py")));
    let note = "not marked: it imports 'absent', which is not installed here";
    let fields = class.fields(&["mark", "notes"], &[]);
    assert_eq!((&fields[0][0], &fields[0][1][0]), (&Value::Null, &json!(note)));
}

#[test]
fn a_folder_with_rival_programs_is_marked_only_if_a_roster_knows_its_student() {
    let class = Class::new();
    class.dated("class/a/v1/squares.c", BROKEN, 1).dated("class/a/v2/squares.c", RIGHT, 2);
    class.dated("class/b/old/squares.c", BROKEN, 1).dated("class/b/squares.c", RIGHT, 2);
    class.write("class/c/src/squares.c", RIGHT).write("class/c/tests/all.c", BROKEN);
    assert_eq!(class.fields(&["mark"], &[]), json!([[null], [100.0], [100.0]]));
    class.write("r.csv", "Student,ID,A (1)\nPoints Possible,,20\nA,1,\n");
    assert_eq!(class.fields(&["mark"], &["--roster", "r.csv"]), json!(vec![[100.0]; 3]));
}

#[test]
fn one_students_project_is_not_taken_for_a_class() {
    let class = Class::new();
    class.write("class/src/squares.c", format!("#include \"../include/well.h\"\n{RIGHT}"));
    class.write("class/include/well.h", "");
    assert_eq!(class.fields(&["student", "program"], &[]), json!([["class", "src/squares.c"]]));
}

#[test]
fn a_number_of_ones_own_is_an_id_and_one_that_others_have_is_not() {
    let class = Class::new();
    class.write("class/squares-1001.c", BROKEN).write("class/squares-1002.c", BROKEN);
    assert_eq!(class.fields(&["id"], &[]), json!([["1001"], ["1002"]]));
    class.write("class/a 2026/essay.pdf", "").write("class/b 2026/essay.pdf", "");
    assert_eq!(class.fields(&["id"], &[]), json!([[""], [""], ["1001"], ["1002"]]));
}
