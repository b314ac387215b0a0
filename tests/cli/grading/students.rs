//! A class of varied programs, each with the standing and the causes that it should get.

use super::class::{Edits, NEVER_LOOSENS, RIGHT, edited};

/// From the best down. A lower standing must earn less than every higher one.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Standing {
    Perfect,
    RightRules,
    WrongRule,
    NeverClears,
    Nothing,
}
use Standing::*;

pub struct Student {
    pub standing: Standing,
    /// Words that the diagnosis or the notes must have.
    pub causes: Vec<&'static str>,
    pub file: &'static str,
    pub bytes: Vec<u8>,
}

const START: &str = "done = 0;";
const READ: &str = r#"while (fscanf(in, "%d", &col) == 1) {"#;
const FALL: &str = "while (row + 1 < H && is_free(row + 1, col)) row++;";
const SHOW: &str = "show(col, drop(col));";
const BANNER: (&str, &str) = (START, r#"done = 0; puts("Welcome <b>all</b>");"#);
const ONE_CLEAR: (&str, &str) = ("cleared += clear_rows();", "");
const ZERO: (&str, &str) = ("'O'", "'0'");
const BLANK: (&str, &str) = (r#"if (done++ > 0) printf("\n");"#, "");

#[rustfmt::skip]
const IN_C: &[(Standing, &[&str], Edits)] = &[
    (Perfect, &[], &[]),
    (RightRules, &["extra line", "Welcome"], &[BANNER]),
    (RightRules, &["extra line", "debug"], &[(SHOW, r#"printf("debug %d %d\n", done, col); show(col, drop(col));"#)]),
    (RightRules, &["Press any key"], &[("    return 0;\n}", r#"printf("Press any key"); }"#)]),
    (RightRules, &["caption worded"], &[("rows cleared", "Rows cleared")]),
    (RightRules, &["frames are missing"], &[BLANK, (SHOW, "done = drop(col);"), ("    return 0;\n}", "show(col, done); }")]),
    (RightRules, &["wrong file (squares2.txt)"], &[("squares1", "squares2"), ("if (!in) return 1;", "")]),
    (RightRules, &[r"C:\Users\me\squares1.txt"], &[("squares1", r"C:\\Users\\me\\squares1")]),
    (RightRules, &["asks for the file's name"],
        &[(r#"FILE *in = fopen("squares1.txt""#, r#"char name[99] = ""; printf("File: "); scanf("%s", name); FILE *in = fopen(name"#)]),
    (RightRules, &["to a file (output.txt)"], &[(START, r#"done = 0; freopen("output.txt", "w", stdout);"#)]),
    (RightRules, &["upside down"], &[("int y = 0; y < H; y++", "int y = H - 1; y >= 0; y--")]),
    (RightRules, &["array overflow (line 63", "cols[n++]"], &[(READ, r#"int cols[100], n = 0; while (fscanf(in, "%d", &col) == 1) cols[n++] = col;
        for (int i = 0; i < n; i++) { col = cols[i];"#)]),
    (WrongRule, &["Welcome", "no second clear"], &[BANNER, ONE_CLEAR]),
    (WrongRule, &["capital O", "no second clear"], &[ZERO, ONE_CLEAR]),
    (WrongRule, &["array overflow (line 14"], &[("row + 1 < H &&", "row < H &&")]),
    (WrongRule, &["number of cells"], &[(FALL, "int a = 0, b = 0; for (int y = 0; y < H; y++) a += grid[y][col], b += grid[y][col + 1];
        row = H - 1 - (a > b ? a : b);")]),
    (WrongRule, &["never loosens"], NEVER_LOOSENS),
    (WrongRule, &["running total"], &[("return cleared;", "static int all; return all += cleared;")]),
    (WrongRule, &["ceiling"], &[("return cleared;", "return cleared > 10 ? 10 : cleared;")]),
    (WrongRule, &["left cell", "last drop twice"],
        &[(" && !grid[row][col + 1]", ""), (READ, r#"while (!feof(in)) { fscanf(in, "%d", &col);"#)]),
    (WrongRule, &["column 0 hanging"], &[("int c = 0;", "int c = 1;")]),
    (WrongRule, &["skips the row"], &[("        row++;\n", "")]),
    (WrongRule, &["cascade not counted"], &[("cleared += clear_rows();", "clear_rows();")]),
    (NeverClears, &["never clears"], &[("int cleared = clear_rows();", "int cleared = 0;")]),
    (Nothing, &["expected"], &[("int row = 1;", "int row = 1")]),
];

pub fn students() -> Vec<Student> {
    let student = |standing, causes: &[&'static str], file, bytes: &[u8]| Student {
        standing,
        causes: causes.into(),
        file,
        bytes: bytes.into(),
    };
    let utf16: Vec<_> =
        format!("\u{feff}{RIGHT}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let python = include_str!("right.py");
    let others = [
        student(Perfect, &["called Squares.C"], "Squares.C", RIGHT.as_bytes()),
        student(Perfect, &["called squares.c.txt"], "squares.c.txt", RIGHT.as_bytes()),
        student(Perfect, &[], "squares.cpp", RIGHT.as_bytes()),
        student(Perfect, &[], "squares.py", python.as_bytes()),
        student(RightRules, &["UTF-16"], "squares.c", &utf16),
        student(
            Nothing,
            &["line 16", "IndexError"],
            "squares.py",
            python.replace("[col + 1]", "[col + 10]").as_bytes(),
        ),
        student(Nothing, &["empty"], "squares.c", b""),
        student(Nothing, &["no program", "essay.pdf"], "essay.pdf", b"%PDF"),
    ];
    let in_c = IN_C.iter().map(|(standing, causes, edits)| {
        student(*standing, causes, "squares.c", edited(edits).as_bytes())
    });
    in_c.chain(others).collect()
}

/// Every pair of a way to print and a way to play. A few short cases tell them apart.
pub fn pairs() -> Vec<Student> {
    let formats: [(&str, Edits); 6] = [
        ("", &[]),
        ("Welcome", &[BANNER]),
        ("capital O", &[ZERO]),
        ("caption worded", &[("rows cleared", "lines removed")]),
        ("trailing spaces", &[(r#": "\n");"#, r#": " \n");"#)]),
        ("spac", &[(r#"? " " :"#, r#"? "" :"#)]),
    ];
    let rules: [(Standing, &str, Edits); 5] = [
        (RightRules, "", &[]),
        (WrongRule, "off by one", &[("return cleared;", "return cleared + 1;")]),
        (WrongRule, "counts rows twice", &[("return cleared;", "return cleared * 2;")]),
        (WrongRule, "after every drop", &[("if (cleared > 0) {", "{")]),
        (NeverClears, "never clears", &[("int cleared = clear_rows();", "int cleared = 0;")]),
    ];
    let pair =
        |(standing, rule, edits): (Standing, _, Edits), (format, more): (_, Edits)| Student {
            standing: if edits.is_empty() && more.is_empty() { Perfect } else { standing },
            causes: vec![rule, format],
            file: "squares.c",
            bytes: edited(&[edits, more].concat()).into(),
        };
    rules.into_iter().flat_map(|rule| formats.map(|format| pair(rule, format))).collect()
}
