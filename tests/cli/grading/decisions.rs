//! The marker's own marks and comments, in `decisions.csv`.

use serde_json::{Value, json};

use super::class::{Class, RIGHT};

const HEADER: &str = "id,name,mark,adjust,days_late,comment\n";

impl Class {
    /// One field of each student, after a run of `class` on one case.
    #[track_caller]
    pub fn each(&self, field: &str, flags: &[&str]) -> Value {
        let (rows, _) = self.download(&[&["class", "--cases", "1"], flags].concat());
        rows.iter().map(|row| row[field].clone()).collect()
    }

    pub fn decide(&self, rows: &str) -> &Self {
        self.write("out/decisions.csv", format!("{HEADER}{rows}"))
    }
}

#[test]
fn the_file_is_made_once_and_reaches_every_output() {
    let class = Class::canvas();
    class.write("class/threestudent_3_10_exam.7z", "");
    assert_eq!(class.each("mark", &[]), json!([100.0, null, 0.0]));
    let rows = "1,\"onestudent\",,,,\n3,\"threestudent\",,,,\n2,\"twostudent\",,,,\n";
    assert_eq!(class.text("out/decisions.csv"), format!("{HEADER}{rows}"));

    let rows = "1,,,-12.5,,\"No comments,\nat all\"\n2,,40,5,9,\n3,,75,,,\n4,,50,,,On paper\n";
    class.decide(rows).fills(
        "Student,ID,Exam (7)\nPoints Possible,,20\nStudent One,1,[>17.5]\nStudent Two,2,[>8]\n\
         Student Three,3,[>15]\nStudent Four,4,[>10]\nStudent Five,5,\n",
        &[],
    );
    assert_eq!(class.text("out/decisions.csv"), format!("{HEADER}{rows}"));
    assert_eq!(class.each("mark", &[]), json!([87.5, 75.0, 40.0, 50.0]));
    assert_eq!(class.each("review", &[]), json!([[], [], [], []]));
    let (letter, line) =
        (class.text("out/feedback/Student-One_1.txt"), &class.lines("out/gradebook.csv")[1]);
    for text in [&letter, line, &class.text("out/report.html")] {
        assert!(
            ["87.5", "-12.5", "No comments, at all"].iter().all(|it| text.contains(it)),
            "{text}"
        );
    }
    let by_hand = class.text("out/feedback/Student-Three_3.txt");
    assert!(by_hand.contains("75 out of 100") && !by_hand.contains("not marked"), "{by_hand}");
    let (_, remarks) = class.decide("").download(&["class", "--cases", "1"]);
    assert!(remarks.contains("the earlier 15 is taken out: Student Three (3)"), "{remarks}");
    let cells = ["Student One,1,20", "Student Two,2,0", "Student Three,3,", "Student Four,4,"];
    assert_eq!(class.lines("out/r.csv")[2..6], cells);
}

#[test]
fn an_adjustment_stays_within_the_total_and_makes_no_mark() {
    let class = Class::canvas();
    class.write("class/zstudent_3_10_exam.7z", "").decide("1,,,+5,,\n2,,,-5,,\n3,,,5,,\n");
    assert_eq!(class.each("mark", &[]), json!([100.0, 0.0, null]));
    assert_eq!(class.each("review", &[]), json!([[], [], ["no mark"]]));
}

#[test]
fn it_is_read_as_spreadsheets_save_it() {
    let class = Class::new();
    for name in ["a 0042", "b 1234", "c 202612345678", "d 202612345679", "=e"] {
        class.write(&format!("class/{name}/essay.pdf"), "");
    }
    let utf16 = "\u{feff}id\tmark\r\n0042\t7.5\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    let forms: [(Vec<u8>, usize); 10] = [
        ("\u{feff}ID;Name;Mark;Adjust;Days late;Comment\r\n42;;7,5;;;\r\n;;;;;\r\n".into(), 1),
        ("sep=,\nMy marks\nmark,id\n\"7,5\",42.00\n".into(), 1),
        (utf16.collect(), 1),
        (b"id;name;mark\n1.234;Sch\xfcler;7,50\n".into(), 2),
        ("id,mark\n\"1,234\",7.5,,\n".into(), 2),
        ("id;name;mark\n2,02612E+11;d 202612345679;7,5\n".into(), 4),
        ("id,mark\n202612345678,7.5\n".into(), 3),
        ("id,mark\n'=e,7.5\n".into(), 0),
        ("id,name,mark\n1234,a 0042,7.5\ngone,,\n".into(), 2),
        (format!("{},why\n1234,,7.5,,,,asked\n", HEADER.trim()).into(), 2),
    ];
    for (bytes, student) in forms {
        let mut marks = [0.0; 5];
        marks[student] = 7.5;
        assert_eq!(class.write("out/decisions.csv", bytes).each("mark", &[]), json!(marks));
    }
    let run = class.decide("2.02612E+11,,7,,,").grade(&["class", "--out", "out"]);
    assert!(run.code == 2 && run.err.contains(":2: \"2.02612E+11\" could be several"), "{run:?}");
}

#[test]
fn a_wrong_row_is_refused_with_its_line() {
    let class = Class::canvas();
    let refused = |class: &Class, words: &str| {
        let run = class.grade(&["class", "--out", "out"]);
        assert!(
            run.code == 2 && run.err.starts_with(&format!("out/decisions.csv:{words}")),
            "{run:?}"
        );
    };
    for (rows, words) in [
        ("\n1,,101,,,", "3: mark must be a number from 0 to 100, not \"101\""),
        ("1,,5O,,,", "2: mark must be"),
        ("1,,NaN,,,", "2: mark must be"),
        ("1,,,10%,,", "2: adjust must be"),
        ("1,,,,-1,", "2: days_late must be"),
        ("1,,7,5,,,", "2: this row has more cells"),
        ("9,,5,,,", "2: no student has the id \"9\""),
        (",onestudent,5,,,", "2: no student has the id \"\""),
        ("1,,5,,,\n2,,,,,\n1,,6,,,", "4: onestudent (1) has a row above too"),
        ("1,,,,,\"Good\n2,,5,,,", "2: a quote is never closed"),
    ] {
        refused(class.decide(rows), words);
    }
    for (text, words) in [
        (&b"id,marks\n1,5"[..], "1: there is a column \"marks\", but none headed mark"),
        (b"id,mark,mark\n1,5,6", "1: two columns"),
        (b"id,comment\n1,tr\xe8s bien", "2: the comment is not UTF-8"),
        (b"1,,5,,,", "1: the headings must be"),
    ] {
        refused(class.write("out/decisions.csv", text), words);
    }
    assert!(!class.path("out/gradebook.csv").exists());
}

#[test]
fn a_student_with_no_id_is_known_by_name_even_once_a_roster_gives_one() {
    let class = Class::of_two(["Student One/", "Student Two/"]);
    class.decide("Student Two,,30,,,\n");
    assert_eq!(class.each("mark", &[]), json!([100.0, 30.0]));
    class.fills(
        "Student,ID,A (7)\nPoints Possible,,10\nStudent One,1,[>10]\nStudent Two,2,[>3]\n",
        &[],
    );

    let class = Class::new();
    class.write("a/x.c", RIGHT).write("b/x.c", RIGHT).decide("b/x.c,,30,,,\n");
    let (rows, _) = class.download(&["a/x.c", "b/x.c", "--cases", "1"]);
    assert_eq!([&rows[0]["mark"], &rows[1]["mark"]], [100.0, 30.0]);
}

#[test]
fn a_members_id_is_not_taken_for_another_groups() {
    let class = Class::of_two(["Red_1_assignsubmission_file/", "Blue_2_assignsubmission_file/"]);
    let rows = "Participant 1,Student One,Blue,,10\nParticipant 2,Student Two,Red,,10\n";
    class.write("r.csv", format!("Identifier,Full name,Group,Grade,Maximum grade\n{rows}"));
    let run = class
        .decide("1,Student One,50,,,\n")
        .grade(&["class", "--out", "out", "--roster", "r.csv"]);
    assert!(run.code == 2 && run.err.contains(":2: this would go to Red (1)"), "{run:?}");
    assert_eq!(
        class.decide("2,Blue,50,,,\n").each("mark", &["--roster", "r.csv"]),
        json!([50.0, 100.0])
    );
}
