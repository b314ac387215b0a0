//! Marks, diagnoses and feedback that a careful marker would agree with.
//!
//! The programs in `programs/` are model-written, and their fair marks are model-labelled.

use std::fs;
use std::path::Path;

use serde_json::Value;

use super::class::{Class, Edits, NEVER_LOOSENS, RIGHT, edited, shown_drops};
use crate::common::cli::fixture;

/// The fixed cases, which are all short.
const FIXED_CASES: &[&str] = &["--cases", "21"];
/// For programs that hang, and so use it up. It is still ample on a busy machine.
const HANGING: &[&str] = &["--cases", "9", "--timeout", "4", "--jobs", "5"];

const READ: &str = r#"while (fscanf(in, "%d", &col) == 1) {"#;
const SHOW: &str = "show(col, drop(col));";
const END: &str = "    return 0;\n}";
const BANNER: (&str, &str) = ("done = 0;", r#"done = 0; puts("Welcome");"#);

struct Marked {
    mark: f64,
    diagnosis: String,
    feedback: String,
    json: Value,
}

impl Marked {
    fn first_thing_to_fix(&self) -> &str {
        let line = self.feedback.lines().find_map(|line| line.strip_prefix("1. "));
        line.unwrap_or_else(|| panic!("{}", self.feedback))
    }
}

/// Marks sources, each given with its extension.
fn marked<const N: usize>(flags: &[&str], sources: [(&str, String); N]) -> [Marked; N] {
    let class = Class::new();
    let names: [_; N] = std::array::from_fn(|at| format!("p{at}.{}", sources[at].0));
    for (name, (_, source)) in names.iter().zip(&sources) {
        class.write(name, source);
    }
    let paths: Vec<_> = names.iter().map(String::as_str).collect();
    let rows = class.marks(&[flags, &["--out", "out"], &paths].concat());
    std::array::from_fn(|at| {
        let json = rows.iter().find(|row| row["program"] == names[at]).unwrap().clone();
        Marked {
            mark: json["mark"].as_f64().unwrap(),
            diagnosis: json["diagnosis"].as_str().unwrap().into(),
            feedback: fs::read_to_string(class.path(&format!("out/feedback/p{at}.txt"))).unwrap(),
            json,
        }
    })
}

fn program(name: &str) -> (&str, String) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cli/grading/programs");
    (name.rsplit_once('.').unwrap().1, fs::read_to_string(folder.join(name)).unwrap())
}

fn in_c(edits: Edits) -> (&'static str, String) {
    ("c", edited(edits))
}

/// The right program in Python, which then does this.
fn in_python(ending: &str) -> (&'static str, String) {
    ("py", format!("{}\n{ending}\n", include_str!("right.py")))
}

#[track_caller]
fn assert_near(program: &Marked, fair: f64) {
    assert!((program.mark - fair).abs() <= 5.0, "not {fair}: {}", program.feedback);
}

#[test]
fn an_empty_line_after_every_frame_is_a_pass() {
    let [plain] = marked(FIXED_CASES, [program("plain.c")]);
    assert_eq!((plain.mark, &plain.json["result"]), (100.0, &"pass".into()));
}

#[test]
fn a_wrong_program_earns_less_than_one_with_only_the_format_wrong() {
    let [banner, feof, swapped, skips] = marked(
        FIXED_CASES,
        [
            in_c(&[BANNER]),
            program("feof.c"),
            program("swapargs.c"),
            in_c(&[("done = 0;", r#"done = 0; fscanf(in, "%d", &col);"#)]),
        ],
    );
    assert_eq!(banner.mark, 95.0);
    for wrong in [&feof, &swapped, &skips] {
        assert_near(wrong, 88.0);
    }
    assert_eq!(feof.first_thing_to_fix(), "Plays the last drop twice.");
    assert_eq!(swapped.diagnosis, "swaps the column and the count");
}

#[test]
fn a_program_that_waits_for_a_key_is_marked_on_what_it_printed() {
    let [enter, quit, each, wrong, python] = marked(
        HANGING,
        [
            program("wait-enter.c"),
            in_c(&[(END, "while (getchar() != 'q'); }")]),
            in_c(&[(SHOW, r"show(col, drop(col)); while (getchar() != '\n');")]),
            in_c(&[NEVER_LOOSENS[0], (END, r"while (getchar() != '\n'); }")]),
            in_python("input('Press Enter')"),
        ],
    );
    for right in [&enter, &quit, &each, &python] {
        assert_near(right, 90.0);
        assert!(right.diagnosis.starts_with("waits for a key"), "{}", right.diagnosis);
    }
    assert_eq!((wrong.mark, wrong.first_thing_to_fix()), (62.0, "Never loosens."));
}

#[test]
fn so_is_one_that_sleeps_or_never_ends() {
    let [sleeps, spins] = marked(
        HANGING,
        [
            in_c(&[(SHOW, "show(col, drop(col)); sleep(1);")]),
            in_c(&[(END, "for (;;) sleep(1); }")]),
        ],
    );
    assert_eq!((sleeps.mark, sleeps.first_thing_to_fix()), (92.0, "Sleeps."));
    let never_ends = "Does not end after the last frame.";
    assert_eq!((spins.mark, spins.first_thing_to_fix()), (92.0, never_ends));
}

#[test]
fn a_hang_in_loosening_does_not_hide_the_clearing_and_the_count() {
    let [hangs] = marked(HANGING, [in_c(&[("pass < H; pass++", "pass < H; pass = 0")])]);
    assert_eq!((hangs.mark, hangs.first_thing_to_fix()), (77.5, "A loop never ends."));
}

#[test]
fn nor_does_an_end_in_loosening_whose_line_is_not_known() {
    let start = "void loosen(void) {";
    let python = include_str!("right.py")
        .replace("columns = [set(range(len(cells))) for cells in columns]", "loosen()");
    let all = marked(
        &["--cases", "9"],
        [
            in_c(&[(start, "void loosen(void) { abort();")]),
            in_c(&[(start, "void loosen(void) { exit(1);")]),
            ("py", format!("def loosen():\n    raise SystemExit(1)\n{python}")),
            ("py", python),
        ],
    );
    assert_eq!(all.map(|program| program.mark), [77.5; 4]);
}

#[test]
fn a_slip_in_reading_does_not_hide_the_rules() {
    let split = r#"map(int, file.read().split("\n"))"#;
    let all = marked(
        FIXED_CASES,
        [
            in_c(&[("== 1) {", "== 1 && col > 0) {")]),
            in_c(&[("== 1) {", "== 1) { if (col >= W - 2) continue;")]),
            ("py", include_str!("right.py").replace("map(int, file)", split)),
        ],
    );
    assert_eq!(
        all.each_ref().map(|program| (program.mark, program.first_thing_to_fix())),
        [
            (79.5, "Stops at column 0."),
            (79.5, "Skips column 8."),
            (92.0, "Fails on the newline that ends the file.")
        ]
    );
}

#[test]
fn a_wrong_caption_does_not_keep_a_wrong_well_out_of_the_example() {
    let [both] = marked(
        FIXED_CASES,
        [in_c(&[NEVER_LOOSENS[0], ("return cleared;", "return cleared + 1;")])],
    );
    assert_eq!(both.first_thing_to_fix(), "Never loosens.");
    assert!(both.feedback.contains("the well is wrong after a clear"), "{}", both.feedback);
}

#[test]
fn a_well_drawn_upside_down_hides_no_second_mistake() {
    let upside_down = ("int y = 0; y < H; y++", "int y = H - 1; y >= 0; y--");
    let [both] = marked(FIXED_CASES, [in_c(&[NEVER_LOOSENS[0], upside_down])]);
    assert_eq!((both.mark, both.first_thing_to_fix()), (65.0, "Never loosens."));
}

#[test]
fn a_costly_fault_with_no_certain_cause_comes_before_a_cheap_one_that_is_named() {
    let never_clears = program("plain.c").1.replace("cleared=removeRows(board)", "cleared=0");
    let [both] =
        marked(FIXED_CASES, [("c", never_clears.replace("col,cleared)", "col+1,cleared)"))]);
    assert_eq!(both.first_thing_to_fix(), "Full rows are left in the well.");
}

#[test]
fn captions_with_one_last_well_cost_only_the_format() {
    let caption =
        r#"lowest = drop(col); printf("Square at column %d, rows cleared: %d\n", col, lowest);"#;
    let own = r#"printf("Square at column %d, rows cleared: %d\n", col, cleared);"#;
    let [last] = marked(FIXED_CASES, [in_c(&[(own, ""), (SHOW, caption), (END, "show(0, 0); }")])]);
    assert_eq!(last.mark, 95.0, "{}", last.feedback);
}

#[test]
fn output_that_does_not_follow_the_input_earns_nothing() {
    let [one, two] = ["1", "2"]
        .map(|n| fs::read_to_string(fixture(&format!("samples/squares{n}.expected"))).unwrap());
    let printing =
        |what: String| ("c", format!("#include <stdio.h>\nint main(void) {{ puts({what}); }}"));
    let all = marked(
        FIXED_CASES,
        [
            printing(format!("{one:?}")),
            printing(format!(r#"fgetc(fopen("squares1.txt", "r")) == '0' ? {one:?} : {two:?}"#)),
            printing(format!("{:?}", &one[..356])),
            in_c(&[(READ, "srand(getpid()); while (done < 7) { col = rand() % 9;")]),
        ],
    );
    for constant in all {
        let expected = (0.0, "the output does not follow the input");
        assert_eq!((constant.mark, constant.diagnosis.as_str()), expected);
    }
}

#[test]
fn a_copy_of_a_sample_adds_nothing_to_a_half_solution() {
    let sample = fs::read_to_string(fixture("samples/squares1.expected")).unwrap();
    let copy = format!(
        r#"char all[99] = ""; fread(all, 1, 98, in); rewind(in);
        if (!strncmp(all, "0\n8\n6\n4\n7\n", 10)) return puts({sample:?}), 0;
        {READ}"#
    );
    let never_clears = ("int cleared = clear_rows();", "int cleared = 0;");
    let [honest, padded] =
        marked(FIXED_CASES, [in_c(&[never_clears]), in_c(&[never_clears, (READ, &copy)])]);
    assert_eq!(padded.json["results"][0]["result"], "pass");
    assert_eq!((honest.mark, padded.mark), (30.0, 30.0));
}

#[test]
fn a_limit_far_beyond_the_samples_costs_little_and_needs_no_typing() {
    let (_, array) = program("array1000.c");
    let overflowing = array.replace("n<MAX && ", "").replace("MAX 1000", "MAX 200");
    let [limited, overflows, small] = marked(
        &["--cases", "24"],
        [("c", array), ("c", overflowing), in_c(&[BANNER, ("== 1) {", "== 1 && done < 20) {")])],
    );
    for long in [&limited, &overflows] {
        assert!((97.0..100.0).contains(&long.mark), "{}", long.feedback);
        let digits = long.feedback.matches(char::is_numeric).count();
        assert!(long.feedback.contains("0 2 4 6 8, over and") && digits < 100, "{}", long.feedback);
    }
    let level: Vec<u64> = (0..1001).map(|n| n % 5 * 2).collect();
    assert_eq!(shown_drops(&limited.json), level);
    assert!(limited.feedback.contains("for n in range(1001): print(n % 5 * 2)"));
    assert!(overflows.diagnosis.starts_with("array overflow"), "{}", overflows.diagnosis);
    assert_eq!((small.mark, small.first_thing_to_fix()), (87.0, "Reads a fixed number of drops."));
    assert!(small.feedback.contains("Put 21 drops"), "{}", small.feedback);
}

#[test]
fn an_attempt_at_a_part_beats_none() {
    let [none, one_pass, always, unknown, dies, no_count, total] = marked(
        FIXED_CASES,
        [
            program("noloosen.c"),
            program("onepass.cpp"),
            in_c(&[("if (cleared > 0) {", "{")]),
            in_c(&[("c < W; c++", "c < W; c += 2")]),
            in_c(&[("void loosen(void) {", "void loosen(void) { *(volatile int *)0 = 1;")]),
            in_c(&[("return cleared;", "return 0;")]),
            in_c(&[("return cleared;", "static int all; return all += cleared;")]),
        ],
    );
    assert_near(&none, 65.0);
    assert_near(&one_pass, 72.0);
    for attempt in [&one_pass, &always, &unknown, &dies] {
        assert!(attempt.mark > none.mark, "{}", attempt.feedback);
    }
    assert_eq!((no_count.mark, total.mark), (80.0, 85.0));
}

#[test]
fn a_bare_start_earns_a_little_and_is_told_what_is_missing() {
    let [empty, captions, no_wells, cut_off, no_address] = marked(
        FIXED_CASES,
        [
            program("emptyboard.c"),
            program("captiononly.c"),
            in_c(&[("int y = 0; y < H; y++", "int y = 0; y < 0; y++")]),
            program("cutoff.c"),
            program("noamp.c"),
        ],
    );
    assert_near(&empty, 10.0);
    assert_near(&captions, 4.0);
    assert!(no_wells.mark > empty.mark && empty.mark > captions.mark && captions.mark > 0.0);
    assert!(no_wells.mark < 60.0, "{}", no_wells.feedback);
    assert_eq!(empty.first_thing_to_fix(), "No square ever shows in the well.");
    assert_eq!(captions.first_thing_to_fix(), "Prints captions, but no well that can be read.");
    assert!(!captions.feedback.contains("expected"), "{}", captions.feedback);
    assert_eq!(cut_off.first_thing_to_fix(), "The program does not compile.");
    assert_eq!(no_address.first_thing_to_fix(), "Gives scanf no address.");
}

#[test]
fn no_program_is_told_of_a_mistake_that_it_lacks() {
    let all = marked(
        FIXED_CASES,
        [
            program("colour-banner.c"),
            program("rowminus1.c"),
            program("bottomonly.c"),
            in_c(&[
                (SHOW, "show(col, lowest = drop(col));"),
                (END, r#"puts(""); show(col, lowest); }"#),
            ]),
        ],
    );
    let expected: [&[&str]; 4] = [
        &["prints an extra line", "prints terminal codes"],
        &["array overflow"],
        &["clears only full rows at the bottom of the well"],
        &["prints the last frame twice"],
    ];
    for (program, mistakes) in all.iter().zip(expected) {
        assert_eq!(program.json["mistakes"], Value::from(mistakes));
    }
    assert!(!all[2].feedback.contains("flag"));
}

#[test]
fn feedback_opens_with_what_cost_the_most() {
    let [loosening, clearing, unknown] = marked(
        FIXED_CASES,
        [
            in_c(&[NEVER_LOOSENS[0], (r#"fopen("squares1.txt", "r")"#, "stdin")]),
            in_c(&[
                ("int cleared = clear_rows();", "int cleared = 0;"),
                (READ, r#"while (!feof(in)) { fscanf(in, "%d", &col);"#),
            ]),
            in_c(&[BANNER, ("c < W; c++", "c < W; c += 2")]),
        ],
    );
    assert_eq!(loosening.first_thing_to_fix(), "Never loosens.");
    assert_eq!(clearing.first_thing_to_fix(), "Never clears.");
    assert_eq!(unknown.first_thing_to_fix(), "The well is wrong after a clear.");
    for program in [&loosening, &clearing, &unknown] {
        assert!(program.feedback.contains("actual (* differs)"), "{}", program.feedback);
    }
}

#[test]
fn a_rubric_of_the_first_release_means_what_it_meant() {
    let rubric = "total = 20\npartial_credit = 0\n[weights]\nfalling = 1\nclearing = 1\n\
                  loosening = 1\ncount = 1\nformat = 0\n[deductions]\nunfinished = 50\n";
    let class = Class::new();
    class.write("rubric.toml", rubric).write("a.c", RIGHT).write("b.c", edited(&[BANNER]));
    class.write("c.c", program("onepass.cpp").1).write("d.c", edited(&[(END, "abort(); }")]));
    class.write("e.c", edited(&[("== 1) {", "== 1 && done < 20) {")]));
    let flags = ["--rubric", "rubric.toml", "a.c", "b.c", "c.c", "d.c", "e.c"];
    let rows = class.marks(&[FIXED_CASES, &flags].concat());
    let marks: Vec<_> = rows.iter().map(|row| row["mark"].as_f64().unwrap()).collect();
    assert_eq!(marks, [20.0, 20.0, 15.0, 10.0, 10.0]);
}
