//! Programs as students really hand them in: in folders, in other encodings, or for Windows.

use serde_json::{Value, json};

use super::class::{Class, RIGHT, edited, outcome, starting_with};

const PYTHON: &str = include_str!("right.py");
const JAVA: &str = include_str!("Right.java");

/// Marks a class in which each student has these files. The results are in the same order.
fn marked<B: AsRef<[u8]>>(students: &[&[(&str, B)]]) -> Vec<Value> {
    let class = Class::new();
    for (files, student) in students.iter().zip('a'..) {
        for (name, bytes) in *files {
            class.write(&format!("class/{student}/{name}"), bytes);
        }
    }
    class.marks(&["class", "--cases", "3"])
}

#[track_caller]
fn assert_all_pass(all: &[Value]) {
    for marks in all {
        assert_eq!(json!([marks["mark"], marks["result"]]), json!([100.0, "pass"]), "{marks:#}");
    }
}

#[test]
fn c_is_built_from_its_folders() {
    let using = |header: &str| format!("#include {header}\n{}", edited(&[("'O'", "filled()")]));
    let (header, part) = ("int filled(void);", "int filled(void) { return 'O'; }");
    assert_all_pass(&marked(&[
        &[("src/squares.c", &*using("\"../include/cell.h\"")), ("include/cell.h", part)],
        &[
            ("my exam/squares.c", &using("<well/cell.h>")),
            ("include/well/cell.h", header),
            ("include/stdio.h", "#error not the system's"),
            ("-lib/my cell.c", part),
            ("older/copy/my cell.c", part),
        ],
        &[
            ("squares.c", &using("\"cell.h\"")),
            ("cell.h", header),
            ("cell.c", part),
            ("old/x.c", "{"),
        ],
        &[("squares.c", &using("\"lib/cell.c\"")), ("lib/cell.c", part), ("draft.c", "{")],
    ]));
}

#[test]
fn java_is_built_from_its_packages() {
    let main = format!("package app;\n{}", JAVA.replace("new int[10]", "game.model.Well.make()"));
    let well = "package game.model;\npublic class Well { public static int[] make() { return new int[10]; } }";
    assert_all_pass(&marked(&[
        &[
            ("Exam/src/app/Right.java", &*main),
            ("Exam/src/game/model/Well.java", well),
            ("Exam/src/module-info.java", "module exam {}"),
            (
                "Exam/test/app/WellTest.java",
                "package app;\nclass WellTest extends org.junit.Test {}",
            ),
        ],
        &[("Right.java", &main), ("Well.java", well)],
    ]));
}

#[test]
fn python_imports_from_its_packages() {
    let using = |import: &str| format!("{import}\n{}", PYTHON.replace("range(10)", "range(WIDTH)"));
    let (size, absolute) = ("WIDTH = 10", using("from game.size import WIDTH"));
    assert_all_pass(&marked(&[
        &[
            ("squares.py", &*using("from game import WIDTH")),
            ("game/__init__.py", "from .size import WIDTH"),
            ("game/size.py", size),
        ],
        &[("exam/game/squares.py", &absolute), ("exam/game/size.py", size)],
        &[("v1.0/game/squares.py", &using("from .size import WIDTH")), ("v1.0/game/size.py", size)],
    ]));
}

#[test]
fn a_source_named_without_what_it_includes_gets_no_zero() {
    let class = Class::new();
    class
        .write("a/src/squares.c", format!("#include \"../cell.h\"\n{RIGHT}"))
        .write("a/cell.h", "");
    let run = class.grade(&["--cases", "1", "a/src/squares.c"]);
    let said = run.out + &run.err;
    assert!(said.contains("it includes ../cell.h") && !said.contains("compile error"), "{said}");
    assert_eq!(class.grade(&["--cases", "1", "a"]).code, 0);
}

#[test]
fn a_sources_encoding_costs_nothing() {
    let with = |start: &[u8], text: &str| [start, text.as_bytes()].concat();
    let utf16 = "\u{feff}int unused;".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_all_pass(&marked(&[
        &[(
            "Right.java",
            [b"// \xd6vning 3\n", JAVA.as_bytes(), b"class H { int h\xf6jd; }"].concat(),
        )],
        &[("Right.java", with(b"\xef\xbb\xbf", JAVA))],
        &[("squares.py", with(b"# a\xf1o 2026\na\xf1o = 1\n", PYTHON))],
        // GBK, with no word of it and with one.
        &[
            ("squares.py", with(b"import part\n", PYTHON)),
            ("part.py", with(b"# \xb7\xbd\xbf\xe9", "")),
        ],
        &[("squares.py", with(b"# coding: gbk\n\xb7\xbd\xbf\xe9 = 1\n", PYTHON))],
        &[("squares.c", with(b"/* \xb7\xbd */\n#include \"a.h\"\n", RIGHT)), ("a.h", utf16)],
    ]));
}

#[test]
fn a_program_that_looks_beside_itself_gets_the_rules_marks() {
    let opening =
        |path: &str| format!("import pathlib\n{}", PYTHON.replace("\"squares1.txt\"", path));
    let in_c =
        starting_with(r#"char path[999]; strcpy(strrchr(strcpy(path, argv[0]), '/') + 1, NAME);"#)
            .replace("\"squares1.txt\"", "path")
            .replace("NAME", "\"squares1.txt\"");
    for marks in marked(&[
        &[("squares.py", opening("pathlib.Path(__file__).parent / 'squares1.txt'"))],
        &[("src/squares.py", opening("pathlib.Path(__file__).parents[1] / 'squares1.txt'"))],
        &[("squares.c", in_c)],
    ]) {
        assert_eq!(marks["mark"], 95.0, "{marks:#}");
        assert!(outcome(&marks).1.starts_with("looks for the file beside the program"));
    }
}

#[test]
fn windows_c_and_pasted_characters_are_named() {
    let (windows, pasted) = ("uses what only Windows has", "has characters pasted from a document");
    let students = [
        ("squares.c", format!("#include <conio.h>\n{RIGHT}"), windows, "conio.h"),
        ("squares.cpp", format!("#include <Windows.h>\n{RIGHT}"), windows, "Windows.h"),
        ("squares.c", starting_with(r#"FILE *f; fopen_s(&f, "a", "r");"#), windows, "fopen_s"),
        ("squares.c", format!("char *a = \u{201c}a\u{201d};\n{RIGHT}"), pasted, "line 1: a curly"),
        ("squares.cpp", format!("\nint\u{a0}a;\n{RIGHT}"), pasted, "line 2: a no-break"),
        ("squares.py", format!("a = 1 \u{2013} 1\n{PYTHON}"), pasted, "line 1: a dash"),
        ("Right.java", format!("\u{a0}{JAVA}"), pasted, "line 1: a no-break"),
        // Neither is why these two fail.
        ("squares.c", format!("int a = ; /* it\u{2019}s getch */\n{RIGHT}"), "expected", ""),
        (
            "squares.c",
            "#ifdef _WIN32\n#include <conio.h>\n#endif\nint a = ;".into(),
            "expected",
            "",
        ),
    ];
    let files: Vec<_> = students.iter().map(|(name, text, ..)| [(*name, text)]).collect();
    let all = marked(&files.iter().map(|files| &files[..]).collect::<Vec<_>>());
    for (marks, (.., name, detail)) in all.iter().zip(&students) {
        let (result, diagnosis) = outcome(marks);
        assert_eq!(result, "compile error");
        assert!(diagnosis.starts_with(name) && diagnosis.contains(detail), "{marks:#}");
    }
}

#[test]
fn a_language_whose_commands_cannot_run_gets_no_mark() {
    let class = Class::new();
    class.write("class/one/squares.x", "").write("class/two/squares.c", RIGHT).write("helper", "");
    let helper = format!("run = ['sh', {:?}]", class.path("helper"));
    for (commands, option) in [
        ("run = ['no-such-program', '{source}']", "--confine"),
        ("run = ['no-such-program', '{source}']", "--no-confine"),
        ("run = ['env', 'no-such-program', '{source}']", "--confine"),
        ("compile = ['true']\nrun = ['./no-such-program']", "--confine"),
        (&helper, "--confine"),
    ] {
        class.write("rubric.toml", format!("[languages.x]\nextensions = ['x']\n{commands}"));
        let run =
            class.grade(&["class", "--json", "--cases", "1", "--rubric", "rubric.toml", option]);
        let all = &serde_json::from_str::<Value>(&run.out).expect(&run.err)["programs"];
        assert_eq!(json!([all[0]["mark"], all[1]["mark"]]), json!([null, 100.0]), "{commands}");
        assert!(format!("{run:?}").contains("cannot run x programs"), "{run:?}");
    }
}

#[test]
fn a_compiler_that_the_system_kills_gives_no_zero() {
    let class = Class::unconfined();
    class.script("ld", "kill -9 $$").write("a.x", "int main() {}");
    let (language, pass) = ("[languages.x]\nextensions = ['x']\nrun = ['true']", class.path("ld"));
    let wrapped = format!("'gcc', '-wrapper', '{}', '-xc', '{{source}}'", pass.display());
    let linked = format!("'gcc', '-B', '{}', '-xc', '{{source}}'", class.path("").display());
    for command in ["'sh', '-c', 'kill -9 $$'", &wrapped, &linked] {
        class.write("rubric.toml", format!("{language}\ncompile = [{command}]"));
        let run = class.grade(&["a.x", "--cases", "1", "--rubric", "rubric.toml"]);
        assert!(run.err.contains("not marked: the system killed"), "{run:?}");
    }
}

#[test]
fn a_rubric_with_an_unknown_placeholder_is_refused() {
    let class = Class::new();
    class.write("a.c", RIGHT);
    let grade = |word: &str| {
        class.write("rubric.toml", format!("[languages.python]\nrun = ['python3', '{word}']"));
        class.grade(&["a.c", "--cases", "1", "--rubric", "rubric.toml"])
    };
    for word in ["{sorce}", "{Source}", "./{program}", "{folder}/a.jar"] {
        let run = grade(word);
        assert!(run.code == 2 && run.err.starts_with("rubric.toml:2: "), "{run:?}");
        assert!(run.err.contains(word) && run.err.contains("{source}"), "{run:?}");
    }
    assert_eq!(grade("echo ${HOME} {}").code, 0);
}
