//! What a second run into one folder replaces, and what it keeps.

use super::class::Class;

const ROSTER: &str = "Student,ID,Exam (7)\nPoints Possible,,20\n";

#[test]
fn a_mark_that_an_earlier_run_wrote_is_replaced_and_a_regrade_is_not() {
    let class = Class::canvas();
    class.fills(&format!("{ROSTER}Student One,1,[>20]\nStudent Two,2,[>0]\n"), &[]);
    class.write(
        "class/onestudent_LATE_1_10_squares.c",
        class.text("class/onestudent_1_8_squares.c"),
    );
    class.write("late.toml", "deductions.late = 50");
    // Student Two's 20 equals only another's mark.
    let exported = format!("{ROSTER}Student One,1,[20.00>10]\nStudent Two,2,20.00\n");
    for _ in 0..2 {
        let remarks = class.fills(&exported, &["--rubric", "late.toml"]);
        assert!(remarks.lines().count() == 1 && remarks.contains("Student Two"), "{remarks}");
    }
    let other = "Student,ID,Quiz (8)\nPoints Possible,,20\nStudent One,1,10\n";
    assert!(class.fills(other, &[]).contains("Kept"));
}

#[test]
fn a_typed_mark_does_not_become_ours_by_being_equal_once() {
    let (class, roster) =
        (Class::canvas(), format!("{ROSTER}Student One,1,20.0\nStudent Two,2,0\n"));
    assert_eq!(class.fills(&roster, &[]), "");
    assert!(class.write("class/onestudent_1_8_squares.c", "").fills(&roster, &[]).contains("Kept"));
}

#[test]
fn a_file_that_is_not_as_grade_left_it_is_renamed_aside() {
    let (class, roster) =
        (Class::canvas(), format!("{ROSTER}Student One,1,[>20]\nStudent Two,2,[>0]\n"));
    let names =
        ["gradebook.csv", "report.html", "r.csv", "feedback/Student-One_1.txt", ".written.json"];
    for (round, names) in [(1, &names[..]), (2, &names[..4])] {
        names
            .iter()
            .for_each(|name| _ = class.write(&format!("out/{name}"), format!("mine {round}")));
        let remarks = class.fills(&roster, &[]);
        assert_eq!(remarks.matches("not as grade left it").count(), names.len(), "{remarks}");
    }
    for (name, rounds) in names.iter().zip([2, 2, 2, 2, 1]) {
        for round in 1..=rounds {
            let (stem, extension) = name.rsplit_once('.').unwrap();
            assert_eq!(
                class.text(&format!("out/{stem}.kept-{round}.{extension}")),
                format!("mine {round}")
            );
        }
    }
}

#[test]
fn the_filled_roster_can_be_the_next_runs_roster_and_its_edits_outlive_a_fresh_export() {
    let (class, blank) =
        (Class::canvas(), format!("{ROSTER}Student One,1,[>20]\nStudent Two,2,[>0]\n"));
    class.fills(&blank, &[]);
    let regraded = format!("{ROSTER}Student One,1,20\nStudent Two,2,12\n");
    class.write("out/r.csv", &regraded);
    let (_, remarks) = class.download(&["class", "--cases", "1", "--roster", "out/r.csv"]);
    assert!(remarks.starts_with("Kept") && class.text("out/r.csv") == regraded, "{remarks}");
    class.fills(&blank, &[]);
    assert_eq!(class.text("out/r.kept-1.csv"), regraded);
}

#[test]
fn a_roster_in_the_output_folder_is_renamed_aside_for_its_filled_copy() {
    let (class, blank) = (Class::canvas(), format!("{ROSTER}Student One,1,\n"));
    class.write("out/r.csv", &blank).download(&["class", "--cases", "1", "--roster", "out/r.csv"]);
    assert_eq!(class.text("out/r.kept-1.csv"), blank);
    assert_eq!(class.text("out/r.csv"), format!("{ROSTER}Student One,1,20\n"));
}

#[test]
fn nothing_is_written_through_a_link() {
    let class = Class::canvas();
    class.write("mine.csv", "mine").write("out/notes", "");
    std::os::unix::fs::symlink(class.path("mine.csv"), class.path("out/gradebook.csv")).unwrap();
    class.download(&["class", "--cases", "1"]);
    assert_eq!(
        (class.text("mine.csv").as_str(), class.lines("out/gradebook.csv").len()),
        ("mine", 3)
    );
}
