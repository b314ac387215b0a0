//! What a marker passes to `grade`, and what comes back.

use super::class::{Class, NEVER_LOOSENS, RIGHT, edited, outcome, shown_drops};

const EXACT: &str = r#"exec "$RIGHT""#;

#[test]
fn files_of_one_name_and_names_like_options_are_told_apart() {
    let class = Class::new();
    class.write("ann/squares.c", RIGHT).write("bo b/squares.c", edited(NEVER_LOOSENS));
    class.write("-o.c", RIGHT).write("@$(a) 'b.c", RIGHT);
    let names = ["ann/squares.c", "bo b/squares.c", "-o.c", "@$(a) 'b.c"];
    let marks = class.marks(&[&["--cases", "1", "--"], &names[..]].concat());
    assert_eq!(marks.iter().map(|marks| &marks["program"]).collect::<Vec<_>>(), names);
    let results: Vec<_> = marks.iter().map(|marks| outcome(marks).0).collect();
    assert_eq!(results, ["pass", "wrong", "pass", "pass"]);
}

#[test]
fn the_csv_has_no_formulas() {
    let class = Class::unconfined();
    class.script("=1+1", EXACT).script("a;\"b\"\n", EXACT).script("-x", "true");
    let run = class.grade(&["--csv", "--cases", "1", "--", "=1+1", "a;\"b\"\n", "-x"]);
    let expected = r#""program","result","passed","cases","diagnosis","case","drops"
"'=1+1","pass",1,1,"","",""
"a;""b""\n","pass",1,1,"","",""
"'-x","wrong",0,1,"prints nothing","sample-1",0
"#;
    assert_eq!((run.code, run.out.as_str()), (1, expected));
}

#[test]
fn no_control_code_reaches_the_terminal() {
    let (class, name) = (Class::new(), "\x1b[2J\u{9b}\u{202e}\x7f");
    class.script(name, r"printf '\033[31m\302\233\n'; printf '\033]0;x\007' >&2");
    class.write("bad.c", "#error \x1b[2J\n").write("cases/\x1b.txt", "4\n");
    for format in [&[][..], &["--csv"], &["--json"]] {
        let run = class.grade(&[format, &["--cases", "cases", name, "bad.c"]].concat());
        let is_code = |c: char| c.is_control() && c != '\n' || c == '\u{202e}';
        assert!(run.code == 1 && !run.out.contains(is_code), "{run:?}");
    }
    assert_eq!(class.marks(&["--cases", "1", name])[0]["program"], name);
}

#[test]
fn a_compile_error_is_a_result_with_the_compilers_words() {
    let class = Class::unconfined();
    class.write("bad.c", "#error unfinished\n").script("right", EXACT);
    let marks = class.marks(&["--cases", "2", "bad.c", "right"]);
    assert_eq!([outcome(&marks[0]).0, outcome(&marks[1]).0], ["compile error", "pass"]);
    assert!(outcome(&marks[0]).1.contains("unfinished"));
    assert!(marks[0]["details"].as_str().unwrap().contains("  | bad.c:1:"));
}

#[test]
fn cc_may_have_arguments_and_a_missing_one_fails_nobody() {
    let class = Class::unconfined();
    class.write("a.c", edited(&[("'O'", "FILLED")])).script("my cc", r#"cc -DFILLED=79 "$@""#);
    let with = |cc: &str| class.finish(class.command(&["--cases", "1", "a.c"]).env("CC", cc));
    assert_eq!(with(r#"cc -O1 "-DFILLED='O' + 0""#).code, 0);
    assert_eq!(with(class.path("my cc").to_str().unwrap()).code, 0);
    let missing = with("./no-such-cc");
    assert_eq!((missing.code, missing.out.as_str()), (2, ""));
    assert!(missing.err.starts_with("cannot run the C compiler; install one or set CC: "));
}

#[test]
fn a_folder_of_cases_is_read_in_any_form_and_handed_over_clean() {
    let class = Class::unconfined();
    class.write("cases/b.txt", "\u{feff}1, 2\r\n").write("cases/a.TXT", "8");
    class.write("cases/a.expected", "no drop file");
    class.script("logs", &format!(r#"cat squares1.txt >> "$CLASS/seen"; {EXACT}"#));
    assert_eq!(class.marks(&["--cases", "cases", "logs"])[0]["passed"], 2);
    assert_eq!(class.lines("seen"), ["8", "1", "2"]);
}

#[test]
fn the_seed_and_the_count_choose_the_cases() {
    let class = Class::unconfined();
    class.script("long", &format!("[ $(wc -l < squares1.txt) != 60 ] && {EXACT}"));
    let failing = |seed| {
        let marks = class.marks(&["--cases", "22", "--seed", seed, "long"]).remove(0);
        assert_eq!(marks["results"].as_array().unwrap().len(), 22);
        shown_drops(&marks)
    };
    let first = failing("1");
    assert_eq!(first, failing("1"));
    assert_ne!(first, failing("2"));
}

#[test]
fn bad_usage_is_refused_before_anything_runs() {
    let class = Class::unconfined();
    class.script("logs", r#"echo ran >> "$CLASS/seen""#).write("bad/a.txt", "1\n9\n");
    let refusals: [(&[&str], &str); 8] = [
        (&["missing.c"], "missing.c: No such file or directory"),
        (&["bad"], "bad: this is a folder"),
        (&["--cases", "bad"], r#"bad/a.txt:2: found "9""#),
        (&["--cases", "scratch"], "scratch: no cases"),
        (&["--cases", "0"], "from 1 to 10000"),
        (&["--timeout", "nan"], "from 0.01 to 3600 seconds"),
        (&["--jobs", "0"], "1..=256"),
        (&["--json", "--csv"], "cannot be used with"),
    ];
    for (arguments, message) in refusals {
        let run = class.grade(&[&["logs"], arguments].concat());
        assert!(run.code == 2 && run.out.is_empty() && run.err.contains(message), "{run:?}");
    }
    assert_eq!(class.lines("seen"), [""; 0]);
}

#[test]
fn the_help_says_that_programs_are_confined() {
    let help = Class::new().grade(&["-h"]).out;
    assert!(help.contains("are confined") && help.contains("your own rights"));
}
