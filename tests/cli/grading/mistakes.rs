//! The default cases pass a right program, and catch and name what is wrong with the others.

use super::class::{Class, Edits, NEVER_LOOSENS, RIGHT, edited, outcome, shown_drops};

/// The start of the default cases, which no seed changes. Leaving out the rest saves time.
const FIXED_CASES: &[&str] = &["--cases", "21"];

const READ: &str = r#"while (fscanf(in, "%d", &col) == 1) {"#;
const FALL: &str = "while (row + 1 < H && is_free(row + 1, col)) row++;";
const SECOND_CLEAR: &str = "cleared += clear_rows();";
const SHOW: &str = "show(col, drop(col));";

/// The result, the diagnosis, the most drops that it may take to show it, and the mistake.
type Expected<'a> = (&'a str, &'a str, usize, Edits<'a>);

#[rustfmt::skip]
const IN_THE_RULES: &[Expected] = &[
    ("wrong", "never loosens", 12, NEVER_LOOSENS),
    ("wrong", "loosens after every drop", 2, &[("if (cleared > 0) {", "{")]),
    ("wrong", "loosens only above the cleared rows", 12, &[("r = H - 2;", "r = lowest - 1;")]),
    ("wrong", "no second clear", 12, &[(SECOND_CLEAR, "")]),
    ("wrong", "cascade not counted", 12, &[(SECOND_CLEAR, "clear_rows();")]),
    ("wrong", "first clear not counted", 5, &[("cleared +=", "cleared =")]),
    ("wrong", "loosens in one pass", 12, &[("pass < H", "pass < 1")]),
    ("wrong", "leaves column 9 hanging", 12, &[("c < W;", "c < W - 1;")]),
    ("wrong", "looks only under the left cell", 2, &[(" && !grid[row][col + 1]", "")]),
    ("wrong", "slides under overhangs", 4,
        &[(FALL, "row = H - 1; while (!is_free(row, col) || !is_free(row - 1, col)) row--;")]),
    ("wrong", "skips the row after a cleared one", 12, &[("        row++;\n", "")]),
    ("wrong", "takes nine cells for a full row", 14, &[("x < W; x++)\n", "x < W - 1; x++)\n")]),
    ("wrong", "top row not blanked", 16,
        &[("row = H - 1; row >= 0; row--", "row = 0; row < H; row++"),
            ("memset(grid[0], 0, sizeof grid[0]);\n        row++;", "")]),
    ("wrong", "count cut to one digit", 30, &[(r#"%d\n", col, cleared"#, r#"%c\n", col, '0' + cleared"#)]),
    ("wrong", "a clear leaves out one column", 20, &[("sizeof grid[y]);", "(W - 1) * sizeof(int));")]),
    ("wrong", "moves column 8 to 7", 1, &[("int row = 1;", "int row = 1; if (col >= W - 2) col = W - 3;")]),
    ("wrong", "loose cells stop falling too soon", 30,
        &[("for (int y = row; y > 0; y--) memcpy(grid[y], grid[y - 1], sizeof grid[y]);", ""),
            ("memset(grid[0],", "memset(grid[row],"), ("pass < H", "pass < 2"),
            (SECOND_CLEAR, "cleared += clear_rows(); loosen();")]),
    ("crash", "uses a variable that is not initialised; crashed with SIGSEGV", 1,
        &[("int drop(int col) {\n    int row = 1;", "void soil(void) { volatile char used[999]; memset((char *)used, 64, 999); }
            int drop(int col) { int row[9]; \n#define row row[0]\n row++;"),
            ("void show", "#undef row\nvoid show"), (SHOW, "soil(); show(col, drop(col));")]),
    ("wrong", "cascade not counted, and looks only under the left cell", 2,
        &[(" && !grid[row][col + 1]", ""), (SECOND_CLEAR, "clear_rows();")]),
];

#[rustfmt::skip]
const IN_READING_AND_PRINTING: &[Expected] = &[
    ("wrong", "plays the last drop twice", 1, &[(READ, r#"while (!feof(in)) { fscanf(in, "%d", &col);"#)]),
    ("wrong", "loses the last drop", 1, &[("== 1) {", "== 1 && !feof(in)) {")]),
    ("wrong", "stops at the top row", 8, &[(SHOW, "if (!is_free(2, col)) break; show(col, drop(col));")]),
    ("wrong", "stops at column 8", 1, &[("== 1) {", "== 1 && col < W - 2) {")]),
    ("wrong", "reads standard input", 1, &[(r#"fopen("squares1.txt", "r")"#, "stdin")]),
    ("wrong", "needs the file as an argument", 1, &[(r#""squares1.txt""#, r#"argc > 1 ? argv[1] : """#)]),
    ("wrong", "prints the empty well first", 1, &[("done = 0;", "done = 1; show(0, 0);")]),
    ("wrong", "does not print the top row", 1, &[("int y = 0; y < H", "int y = 1; y < H")]),
    ("wrong", r#"prints an extra line ("Reading...")"#, 1, &[("done = 0;", r#"done = 0; puts("Reading...");"#)]),
    ("wrong", "opens the wrong file (squares.txt)", 1, &[("squares1.txt", "squares.txt")]),
    ("wrong", "opens the file for writing", 1, &[(r#""r""#, r#""w""#)]),
    ("wrong", "skips the first drop", 2, &[("done = 0;", r#"done = 0; fscanf(in, "%d", &col);"#)]),
    ("wrong", "takes a newline for a column", 2,
        &[(READ, "while ((col = fgetc(in)) != EOF) { col = abs(col - '0') % 9;")]),
    ("layout", "trailing spaces", 1, &[(r#": "\n");"#, r#": " \n");"#)]),
    ("format", "cells other than . and capital O", 1, &[("'O'", "'0'")]),
    ("format", "the caption worded differently", 1, &[("rows cleared", "Rows cleared")]),
    ("exit status", "ended with exit status 3", 1, &[("    return 0;\n}", "return 3; }")]),
];

#[rustfmt::skip]
const IN_LONG_GAMES: &[Expected] = &[
    ("wrong", "reads a fixed number of drops", 101, &[("== 1) {", "== 1 && done < 100) {")]),
    ("wrong", "reads a fixed number of drops", 1025, &[("== 1) {", "== 1 && done < 1024) {")]),
];

/// None of these is among the known mistakes, so none may be given the name of one.
#[rustfmt::skip]
const UNKNOWN: &[Expected] = &[
    ("wrong", "the count is wrong", 33, &[("return cleared;", "return cleared == 6 ? 5 : cleared;")]),
    ("wrong", "the well is wrong after a clear", 45, &[("c < W; c++", "c < W; c += 2")]),
    ("crash", "crashed with SIGABRT", 12, &[("return cleared;", "if (cleared == 4) abort(); return cleared;")]),
];

#[track_caller]
fn assert_caught(flags: &[&str], all: &[Expected]) {
    let class = Class::new();
    let names: Vec<_> = (0..all.len()).map(|index| format!("{index}.c")).collect();
    for (name, (.., edits)) in names.iter().zip(all) {
        class.write(name, edited(edits));
    }
    let marks =
        class.marks(&[flags, &names.iter().map(String::as_str).collect::<Vec<_>>()].concat());
    let expected: Vec<_> =
        all.iter().map(|(result, diagnosis, ..)| (*result, *diagnosis)).collect();
    assert_eq!(marks.iter().map(outcome).collect::<Vec<_>>(), expected);
    for (marks, (_, diagnosis, most, _)) in marks.iter().zip(all) {
        let shown = shown_drops(marks).len();
        assert!((1..=*most).contains(&shown), "{diagnosis}: {shown} drops");
    }
}

#[test]
fn a_right_program_passes_every_case() {
    let run = Class::new().write("right.c", RIGHT).grade(&["right.c"]);
    let table = "Program  Passed  Result  Diagnosis\nright.c   50/50  pass\n\n\
                 1 of 1 program passed every case.\n";
    assert_eq!((run.code, run.out.as_str(), run.err.as_str()), (0, table, ""));
}

#[test]
fn mistakes_in_the_rules_are_named() {
    assert_caught(FIXED_CASES, IN_THE_RULES);
}

#[test]
fn mistakes_in_reading_and_printing_are_named() {
    assert_caught(FIXED_CASES, IN_READING_AND_PRINTING);
}

#[test]
fn mistakes_that_only_long_games_show_are_caught() {
    assert_caught(&[], IN_LONG_GAMES);
}

#[test]
fn unknown_mistakes_are_caught_and_not_misnamed() {
    assert_caught(FIXED_CASES, UNKNOWN);
}

#[test]
fn rows_that_are_one_python_list_are_named() {
    let source = "well = [['.'] * 10] * 16
for col in map(int, open('squares1.txt')):
    for row in well[14:]:
        row[col] = row[col + 1] = 'O'
    print(*map(' '.join, well), f'Square at column {col}, rows cleared: 0', sep='\\n')";
    let class = Class::new();
    let marks = class
        .write("a.py", source)
        .write("cases/a.txt", "3\n")
        .marks(&["--cases", "cases", "a.py"]);
    assert_eq!(
        outcome(&marks[0]).1,
        "several rows are the same list (line 1: well = [['.'] * 10] * 16)"
    );
}

#[test]
fn the_shrunk_case_fails_by_itself() {
    let class = Class::new();
    class.write("wrong.c", edited(NEVER_LOOSENS)).write("right.c", RIGHT);
    let drops = shown_drops(&class.marks(&["--cases", "1", "wrong.c"])[0]);
    assert!(drops.len() < 19, "the sample has 19 drops");
    class.write("cases/shrunk.txt", drops.iter().map(|n| format!("{n}\n")).collect::<String>());
    let marks = class.marks(&["--cases", "cases", "wrong.c", "right.c"]);
    assert_eq!([&marks[0]["result"], &marks[1]["result"]], ["wrong", "pass"]);
}

#[test]
fn lenient_forgives_layout_and_exit_status_only() {
    let class = Class::new();
    class
        .write("a.c", edited(&[(r#": "\n");"#, r#": " \r\n");"#), ("return 0;\n}", "return 3;}")]));
    class.write("b.c", edited(&[("'O'", "'o'")])).write("c.c", edited(NEVER_LOOSENS));
    let marks = class.marks(&["--lenient", "--cases", "2", "a.c", "b.c", "c.c"]);
    let results: Vec<_> = marks.iter().map(|marks| outcome(marks).0).collect();
    assert_eq!(results, ["pass", "format", "wrong"]);
}
