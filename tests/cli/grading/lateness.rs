//! How late a student is, and what that costs.

use serde_json::{Value, json};

use super::class::{Class, RIGHT};

const RUBRIC: [&str; 2] = ["--rubric", "late.toml"];
const POLICY: &str = "[late]\nper_day = 10\ncap = 45\ngrace_minutes = 15\n";

#[test]
fn moodles_status_gives_the_days_in_any_language() {
    let class = Class::new();
    class
        .write("class/Student One_1_assignsubmission_file/squares.c", RIGHT)
        .write("late.toml", POLICY);
    let english = "Identifier,Full name,Status,Grade,Maximum grade,Grade can be changed";
    let other = "ID,Name,Status,Bewertung,Bestwertung,Änderbar";
    for (header, status, mark) in [
        (english, "14 mins 59 secs late", "100"),
        (english, "15 mins 1 sec late - Graded", "90"),
        (english, "1 day late", "90"),
        (english, "2 days 1 hour late", "70"),
        (english, "12 days 3 hours late", "55"),
        (english, "Extension granted until: Monday 5 October 2026 9:00 AM", "100"),
        (english, "2 hours late - Extension granted until: 5 October 2026 9:00 AM", "90"),
        (other, "1 Tag 2 Stunden zu spät - Verlängertes Abgabeende bis: 5. Mai 2026", "80"),
        (other, "En retard de 3 min 20 s", "100"),
        (other, "'2 dias' atrasado", "80"),
        (other, "Срок выполнения закончился 2 дн. 3 час. назад", "70"),
        (other, "迟1 天 5 小时", "80"),
        (other, "2 lá déanach", ""),
    ] {
        let row = format!("Participant 1,Student One,Submitted - {status},[>{mark}],100,Yes");
        class.fills(&format!("{header}\n{row}\n"), &RUBRIC);
    }
}

#[test]
fn canvas_does_not_say_how_late_so_the_marker_must() {
    let class = Class::new();
    class.write("class/a_LATE_1_2_squares.c", RIGHT).write("late.toml", "deductions.late = 5");
    assert_eq!(class.each("mark", &RUBRIC), json!([95.0]));
    class.write("late.toml", format!("deductions.late = 5\n{POLICY}"));
    assert_eq!(class.each("mark", &RUBRIC), json!([null]));
    assert!(class.text("out/report.html").contains("give days_late"));
    for (days, mark) in [("0", 100.0), ("2", 75.0), ("1.5", 75.0), ("9", 55.0)] {
        assert_eq!(class.decide(&format!("1,,,,{days},")).each("mark", &RUBRIC), json!([mark]));
        assert_eq!(class.each("late", &RUBRIC), json!([days != "0"]));
    }
}

#[test]
fn gradescopes_metadata_gives_the_total_the_time_and_extensions() {
    let class = Class::new();
    class.write("submission/squares.c", RIGHT).write("late.toml", POLICY);
    let score = |flags: &[&str]| {
        let run = class.grade(&[flags, &["--gradescope", "--cases", "1"], &RUBRIC].concat());
        let results: Value = serde_json::from_str(&run.out).unwrap();
        let tests = results["tests"].as_array().unwrap().iter();
        assert_eq!(results["score"], tests.map(|it| it["score"].as_f64().unwrap()).sum::<f64>());
        results["score"].clone()
    };
    let metadata = |made: &str, users: Value| {
        let assignment =
            json!({"due_date": "2026-07-31T23:00:00.000000-07:00", "total_points": "20.0"});
        json!({"created_at": made, "assignment": assignment, "users": users}).to_string()
    };
    let (name, late) = ("submission_metadata.json", "2026-08-02T09:00:00.5+02:00");
    class.write(&format!("submission/{name}"), metadata(late, json!([])));
    assert_eq!([score(&["submission"]), score(&["submission/squares.c"])], [100.0; 2]);

    let extended = json!([{"id": 1}, {"assignment": {"due_date": "2026-08-01T23:00:00-07:00"}}]);
    for (made, users, expected) in [
        ("2026-08-01T06:15:00Z", json!([{"id": 1}]), 20.0),
        (late, extended, 18.0),
        (late, json!([]), 16.0),
    ] {
        class.write(name, metadata(made, users));
        assert_eq!(score(&["submission"]), expected);
    }
    assert_eq!(score(&["submission/squares.c", "--maximum", "10"]), 8.0);
    let run =
        class.write(name, metadata("today", json!([]))).grade(&["submission", "--gradescope"]);
    assert!(run.code == 2 && run.err.contains("\"today\" is no time"), "{run:?}");
}
