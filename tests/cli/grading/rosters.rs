//! Which cell of a roster gets which mark, and what is refused.

use std::fs;

use squares_core::Rng;

use super::class::{Class, RIGHT};
use super::layouts::BROKEN;

const CANVAS: &str = "Student,ID,Exam (7)\n    Points Possible,,20.00\n";
const MOODLE: &str = "Identifier,Full name,Status,Grade,Maximum grade,Grade can be changed\n";

impl Class {
    /// Student One is right, and Student Two earns 0.
    pub fn of_two(names: [&str; 2]) -> Self {
        let class = Self::new();
        class.write(&format!("class/{}squares.c", names[0]), RIGHT);
        class.write(&format!("class/{}squares.c", names[1]), BROKEN);
        class
    }

    pub fn canvas() -> Self {
        Self::of_two(["onestudent_1_8_", "twostudent_2_9_"])
    }

    pub fn moodle() -> Self {
        Self::of_two([
            "Student One_1_assignsubmission_file/",
            "Student Two_2_assignsubmission_file/",
        ])
    }

    /// Checks that each `[before>after]` in a roster changes so, and nothing else. Gives the remarks.
    #[track_caller]
    pub fn fills(&self, roster: &str, flags: &[&str]) -> String {
        let version = |side: usize| -> String {
            let pieces = roster.split(['[', ']']);
            pieces.map(|it| it.split('>').nth(side).unwrap_or(it)).collect()
        };
        self.write("r.csv", version(0));
        let (_, remarks) =
            self.download(&[&["class", "--cases", "1", "--roster", "r.csv"], flags].concat());
        assert_eq!(self.text("out/r.csv"), version(1), "{remarks}");
        remarks
    }

    #[track_caller]
    fn refuses(&self, roster: &str, flags: &[&str], words: &str) {
        self.write("r.csv", roster);
        let run = self.grade(&[&["class", "--out", "unused", "--roster", "r.csv"], flags].concat());
        assert!(
            run.code == 2 && run.err.contains(words) && !self.path("unused").exists(),
            "{run:?}"
        );
    }
}

#[test]
fn canvas_exports_of_every_shape_are_filled() {
    let class = Class::canvas();
    for roster in [
        "LastName,FirstName,ID,Exam (7)\n,,,Manual Posting\nPoints Possible,,,20\nOne,Student,1,[>20]\nTwo,Student,2,[>0]\n",
        "Student,ID,Exam (7)\nStudent One,1,[>20]\nPoints Possible,,20.00\nStudent Two,2,[>0]\n",
        "Student,ID,Exam (7)\r\nStudent One,1,[>20]\r\n\r\nStudent Two,2.0,[>0]\r\nPoints Possible,,20 pts",
        "Student,ID,Exam (7),Current Score (2026),Labs Final Points (2026)\nPoints Possible,,20,(read only),\nStudent One,1,[>20],,\n",
        "Student,ID,Final Score (7)\nPoints\u{a0}Possible,,20\nStudent One,1,[>20]",
        "Exam (7)\tID\tStudent\r\n12,5\t\tPoints Possible\r\n[>12,5]\t1\tStudent One\r\n",
    ] {
        class.fills(roster, &[]);
    }
}

#[test]
fn a_maximum_that_is_not_found_is_asked_for() {
    let class = Class::canvas();
    for row in
        ["", "Points Possible,,\n", "Points Possible,,0.00\n", "Points Possible,,\"1,000\"\n"]
    {
        class.refuses(&format!("Student,ID,Exam (7)\n{row}Student One,1,\n"), &[], "--maximum N");
    }
    class.fills("Student,ID,Exam (7)\nStudent One,1,[>15]\n", &["--maximum", "15"]);
    class.refuses(&format!("{CANVAS}Student One,1,\n"), &["--maximum", "15"], "is 20 here");
    Class::moodle().refuses("Identifier,Grade\nParticipant 1,\n", &[], "--maximum N");
}

#[test]
fn a_row_whose_cells_have_slipped_is_refused_with_its_line() {
    let class = Class::canvas();
    class.refuses(&format!("{CANVAS}\nOne, Student,1,\n"), &[], "r.csv:4: the ID \"Student\"");
    class.refuses(&format!("{CANVAS}Student One,1,12,5\n"), &[], "r.csv:3: this row has more");
    let unclosed = format!("{CANVAS}\"One, Student,1,\n\"Two, Student\",2,\n");
    class.refuses(&unclosed, &[], "r.csv:3: a quote is never closed");
}

#[test]
fn a_worksheet_is_filled_in_any_language() {
    let class = Class::moodle();
    let german = "\u{feff}ID,Vollständiger Name,Abteilung,Institut,Status,Bewertung,Bestwertung,Änderbar,Geändert\n\
        Teilnehmer/in1,Student One,,3,Abgegeben - 2 Stunden zu spät,[>\"7,75\"],\"15,50\",Ja,-\n\
        Teilnehmer/in2,Student Two,,3,Entwurf (nicht abgegeben) - Verlängert bis: 5. Mai 2026,,\"15,50\",Nein,-\n";
    let flags = ["--rubric", "late.toml"];
    let remarks = class.write("late.toml", "deductions.late = 50").fills(german, &flags);
    assert!(remarks.contains("draft: Student Two") && remarks.contains("locked"), "{remarks}");
    assert!(class.lines("out/gradebook.csv")[2].contains("\"no\""));

    let blind =
        "識別子,ステータス,評点,最大評点,変更可,最終更新\n参加者1,提出済み,[>10],10.00,Yes,-\n";
    class.fills(blind, &flags);
    let unknown = "Aitheantas,Ainm,Stádas,Grád,Uasghrád,Athraigh\nRann 1,Student One,Curtha,[>10],10.00,Is féidir\n";
    class.fills(unknown, &[]);
    class.refuses(&unknown.replace("[>10]", ""), &flags, "rename the column of statuses");
}

#[test]
fn a_lock_in_an_unknown_language_is_asked_about() {
    let class = Class::moodle();
    let roster = "Aitheantas,Ainm,Stádas,Grád,Uasghrád,Staid,Athraigh,Am\n\
        Rann 1,Student One,Curtha,[>10],10.00,Ullamh,Is féidir,-\n\
        Rann 2,Student Two,Curtha,,10.00,Scaoilte,Ní féidir,-\n";
    class.refuses(&roster.replace("[>10]", ""), &[], r#""Athraigh" has "Is féidir", "Ní féidir""#);
    assert!(class.fills(&roster.replace("Ní féidir", "No"), &[]).contains("locked"));
}

#[test]
fn a_column_that_was_added_or_moved_is_never_taken_for_the_grade_or_the_maximum() {
    let class = Class::moodle();
    class.fills(
        "ID,Name,Status,Bewertung,Bestwertung,Änderbar,Geändert,Notiz,Bonus\n\
         T1,Student One,Abgegeben,[>20],20,Ja,-,,5\nT2,Student Two,Abgegeben,[>0],20,Ja,-,,5\n",
        &[],
    );
    let moved = "ID,Name,Status,Bewertung,Nummer,Änderbar,Notiz,Bestwertung\n\
         T1,Student One,Abgegeben,[>20],7001,Ja,,20\nT2,Student Two,Abgegeben,[>0],7002,Ja,,20\n";
    let blank = moved.replace("[>20]", "").replace("[>0]", "");
    class.refuses(&blank, &[], "back in Moodle's order");
    class.refuses(&blank, &["--column", "Bewertung"], "--maximum N");
    class.fills(moved, &["--column", "Bewertung", "--maximum", "20"]);
}

#[test]
fn a_canvas_groups_mark_goes_to_the_member_who_stands_for_it() {
    let class = Class::of_two(["teamred_1_8_", "teamblue_2_9_"]);
    let roster = format!("{CANVAS}Student One,1,[>20]\nStudent Two,2,[>0]\nStudent Three,3,\n");
    let remarks = class.fills(&roster, &[]);
    assert!(remarks.contains("to the whole group") && !remarks.contains("nothing"), "{remarks}");
}

#[test]
fn a_scale_is_refused_in_any_language() {
    let class = Class::moodle();
    for header in
        ["Identifier,Full name,Status,Grade,Scale,Open", "ID,Name,Status,Bewertung,Skala,Offen"]
    {
        let roster = format!("{header}\nParticipant 1,Student One,,,\"1\n2\n3\",Yes\n");
        class.refuses(&roster, &["--maximum", "3"], "graded on a scale");
    }
}

#[test]
fn a_groups_mark_goes_to_its_members_and_its_number_to_nobody() {
    let class = Class::of_two([
        "Team Red_41_assignsubmission_file/",
        "Team Blue 1_42_assignsubmission_file/",
    ]);
    class.write("class/Default group_assignsubmission_file/squares.c", RIGHT);
    let rows = "P 41,Student One,Submitted,Team Blue_1,[>0],20,Yes\nP 42,Student Two,Submitted,Team Red,[>20],20,Yes\n\
        P 43,Student Three,Submitted,Team Red,[>20],20,Yes\nP 44,Student Four,None,Team Green,,20,Yes\n\
        P 45,Student Five,Submitted,Default group,[>20],20,Yes\n";
    for header in [
        "Identifier,Full name,Status,Group,Grade,Maximum grade,Open",
        "Identifiant,Nom,Statut,Groupe,Note,Max,Ouvert",
    ] {
        let remarks = class.fills(&format!("{header}\n{rows}"), &[]);
        assert_eq!(remarks, "On the roster, but handed in nothing: Student Four (44)\n");
    }
    let lost = format!("{MOODLE}P 41,Student One,,,20,Yes\nP 42,Student Two,,,20,Yes\n");
    class.refuses(&lost, &[], "with its Group column");
}

#[test]
fn groups_are_never_taken_for_the_people_of_their_numbers_when_the_column_is_lost() {
    let named = format!("{MOODLE}P 41,Student One,,,20,Yes\nP 42,Student Two,,,20,Yes\n");
    let blind = "Identifier,Grade,Maximum grade\nP 41,,20\nP 42,,20\nP 43,,20\n";
    let downloads: [(&[&str], &str); 8] = [
        (&["Team Red"], &named),
        (&["Student Group"], &named),
        (&["Student Office"], &named),
        (&["One"], &named),
        (&["Student Group", "Team Blue"], &named),
        (&["Group One", "Group Two"], &named),
        (&["Team Red"], blind),
        (&["Team Red", "Team Blue"], blind),
    ];
    for (groups, roster) in downloads {
        let class = Class::new();
        for (group, id) in groups.iter().zip(41..) {
            class.write(&format!("class/{group}_{id}_assignsubmission_file/squares.c"), RIGHT);
        }
        class.refuses(roster, &[], "with its Group column");
    }
}

#[test]
fn a_student_whose_name_has_changed_is_known_by_id_beside_others_who_fit() {
    let roster = format!("{MOODLE}P 1,Student One,,[>20],20,Yes\nP 2,New Name,,[>0],20,Yes\n");
    assert_eq!(Class::moodle().fills(&roster, &[]), "");
}

#[test]
fn a_blind_download_is_matched_by_id_however_few_hand_in() {
    let class = Class::of_two([
        "Participant_1_assignsubmission_file/",
        "Participant_2_assignsubmission_file/",
    ]);
    class.fills(
        "Identifier,Grade,Maximum grade\nP 1,[>20],20\nP 2,[>0],20\nP 3,,20\nP 4,,20\n",
        &[],
    );
}

#[test]
fn a_lone_blind_submission_is_known_by_the_worksheet_s_own_word() {
    for (alias, roster) in [
        (
            "Participant",
            "Identifier,Grade,Maximum grade\nParticipant 1,[>20],20\nParticipant 2,,20\n",
        ),
        (
            "Participant",
            "Identifier,Full name,Grade,Maximum grade\nParticipant 1,Student One,[>20],20\n",
        ),
        (
            "Teilnehmerin",
            "ID,Name,Status,Bewertung,Bestwertung,Offen\nTeilnehmer/in1,Student One,,[>20],20,Ja\n",
        ),
    ] {
        let class = Class::new();
        class.write(&format!("class/{alias}_1_assignsubmission_file/squares.c"), RIGHT);
        class.fills(roster, &[]);
    }
}

#[test]
fn a_name_is_the_same_with_its_accents_apart() {
    let roster =
        "Identifier,Full name,Group,Grade,Maximum grade\nP 1,Student Première,Équipe,[>20],20\n";
    for folder in ["Student Premie\u{300}re", "E\u{301}quipe_7_assignsubmission_file"] {
        Class::new().write(&format!("class/{folder}/squares.c"), RIGHT).fills(roster, &[]);
    }
}

#[test]
fn a_lone_student_is_known_without_an_accent_or_a_middle_name() {
    for name in ["Student Deuxieme", "Student Deuxie\u{300}me", "Student Middle Deuxième"] {
        let class = Class::new();
        class.write(&format!("class/{name}_41_assignsubmission_file/squares.c"), RIGHT);
        let roster =
            "Identifier,Full name,Group,Grade,Maximum grade\nP 41,Student Deuxième,A,[>20],20\n";
        assert_eq!(class.fills(roster, &[]), "", "{name}");
    }
}

#[test]
fn a_profile_field_called_group_does_not_hide_the_students() {
    let roster = "Identifier,Full name,Group,Grade,Maximum grade\nP 1,Student One,A,[>20],20\nP 2,Student Two,A,[>0],20\n";
    assert_eq!(Class::moodle().fills(roster, &[]), "");
}

#[test]
fn an_id_or_a_name_will_do_unless_they_disagree() {
    let class = Class::canvas();
    let remarks = class.fills(&format!("{CANVAS}Student Two,1,\nStudent One,2,\n"), &[]);
    assert!(
        remarks.contains("the id is that of Student Two, but the name that of Student One (2)")
    );
    let class = Class::canvas();
    let remarks = class.fills(&format!("{CANVAS}New Name,1,[>20]\nStudent Two,5,[>0]\n"), &[]);
    assert_eq!(remarks, "Matched by name alone: twostudent (2) is taken for Student Two (5)\n");
    class.fills(
        &format!("{CANVAS}Student One,3,\nStudent One,1,[>20]\nStudent Two,5,\nStudent Two,6,\n"),
        &[],
    );
}

#[test]
fn a_row_that_two_submissions_fit_goes_to_neither_but_a_namesake_takes_nothing() {
    let class = Class::of_two(["onestudent_1_8_", "onestudent_2_9_"]);
    class.fills(&format!("{CANVAS}Student One,1,[>20]\n"), &[]);
    let remarks = Class::of_two(["onestudent_1_8_", "Student One/"])
        .fills(&format!("{CANVAS}Student One,1,\n"), &[]);
    assert!(remarks.contains("fits the same row"), "{remarks}");
}

#[test]
fn a_quiz_name_may_end_in_a_digit() {
    let class = Class::of_two(["student_17_question_5_8_", "student_28_question_5_9_"]);
    class.fills(&format!("{CANVAS}Student 1,7,[>20]\nStudent 2,8,[>0]\nStudent 3,17,\n"), &[]);
}

#[test]
fn a_typed_mark_is_kept_unless_overwritten_and_a_locked_row_always() {
    let class = Class::moodle();
    let roster = |cell| {
        format!(
            "{MOODLE}P 1,Student One,,{cell},20,Yes\nP 2,Student Two,Draft (not submitted),,20,No\n"
        )
    };
    assert_eq!(
        class.fills(&roster("17"), &[]),
        "Marked, but only a draft: Student Two (2): Draft (not submitted)\n\
         Kept, as grade did not write it: Student One (1) has \"17\", not 20; --overwrite replaces it\n\
         Kept, as the row is locked or excused: Student Two (2) has \"\", not 0\n"
    );
    assert!(class.text("out/report.html").contains("Student One (1) has \"17\""));
    class.fills(&roster("[17>20]"), &["--overwrite"]);
    Class::canvas()
        .fills(&format!("{CANVAS}Student One,1,EX\nStudent Two,2,N/A\n"), &["--overwrite"]);
}

#[test]
fn every_student_keeps_their_mark_in_any_order_of_rows_and_files() {
    let class = Class::new();
    let mut files = [
        ("onestudent_1_10_squares.c", BROKEN),
        ("onestudent_1_11_squares-1.c", RIGHT),
        ("onestudent_LATE_1_12_notes.txt", ""),
        ("onestudent_LATE_2_13_squares.c", RIGHT),
        ("onestudent_99_14_squares.c", BROKEN),
        ("threestudent_3_15_main.c", RIGHT),
        ("fourstudent_4_16_exam.7z", ""),
        ("fivestudent_5_17_essay.pdf", ""),
        ("sixstudent_7_18_essay.pdf", ""),
        ("eightstudent_8_19_essay.pdf", ""),
    ];
    let mut rows = [
        "    Points Possible,,20.00",
        ",,Manual Posting",
        "\"One, Student\",1,[>20]",
        "\"One, Student\",2,[>10]",
        "\"Three, Student\",3,[>18]",
        "\"Four, Student\",4,",
        "\"Five, Student\",5,[>0]",
        "\"Six, Student\",6,",
        "\"Seven, Student\",7,",
        "\"Eight, Student\",8,11",
    ];
    class.write("rubric.toml", "[deductions]\nlate = 50\nfile_name = 10");
    files.iter().for_each(|(name, text)| _ = class.write(&format!("files/{name}"), text));
    for seed in 0..8 {
        let mut rng = Rng::new(seed);
        rng.shuffle(&mut files);
        rng.shuffle(&mut rows);
        class.zip_in_order("class/all.zip", files.map(|(name, _)| class.path("files").join(name)));
        class.fills(
            &format!("Student,ID,Exam (7)\n{}", rows.join("\n")),
            &["--rubric", "rubric.toml"],
        );
        fs::remove_dir_all(class.path("out")).unwrap();
    }
}
