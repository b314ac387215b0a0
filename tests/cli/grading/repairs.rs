//! Programs that are right but for one slip.

use serde_json::{Value, json};

use super::class::{Class, NEVER_LOOSENS, edited};

const C: &str = "#include <stdio.h>
int main(void) {
\tint n, sum = 0, seen[1];
\tchar sign[2];
\tscanf(\"%1s %d\", sign, &n); /* it\u{2019}s \u{201c}n\u{201d} */
\tfor (int i = 1; i <= n; i++) {
\t\tsum = sum + i;
\t}
\tseen[0] = sum;
\tprintf(\"\u{201c}%s\u{201d} %d\\n\", sign, seen[0]);
\treturn 0;
}
";
const PYTHON: &str = "import sys
sign, n = sys.stdin.read().split()
if len(sign) > 0:  # it's (always
    print('\u{201c}' + sign + '\u{201d}', sum(range(int(n) + 1)))
";
const JAVA: &str = r#"import java.util.Scanner;
public class Sums {
    public static void main(String[] args) throws Exception {
        Scanner in = new Scanner(System.in);
        String sign = in.next();
        int n = in.nextInt();
        System.out.write(("\u201c" + sign + "\u201d " + n * (n + 1) / 2).getBytes("UTF-8"));
        System.out.flush();
    }
}
"#;

/// The results of programs that each have one piece of a right one replaced.
fn marked(slips: &[(&str, &str, &str)]) -> Vec<Value> {
    let class = Class::new();
    class
        .write("sums/solution.c", C)
        .write("sums/cases/all/a.in", "+ 3")
        .write("sums/cases/all/b.in", "= 4");
    for (at, (extension, old, new)) in slips.iter().enumerate() {
        let right = match *extension {
            "py" => PYTHON,
            "java" => JAVA,
            _ => C,
        };
        assert_eq!(right.matches(old).count(), 1, "{old}");
        class.write(&format!("class/s{at:02}/sums.{extension}"), right.replace(old, new));
    }
    class.marks(&["class", "--task", "sums"])
}

#[track_caller]
fn assert_repaired(slips: &[(&str, &str, &str)]) {
    for (marks, slip) in marked(slips).iter().zip(slips) {
        let both = json!([marks["mark"], marks["repair"]["mark"]]);
        assert_eq!(both, json!([0.0, 100.0]), "{slip:?}: {marks:#}");
    }
}

#[test]
fn missing_punctuation_is_put_in() {
    assert_repaired(&[
        ("c", "sum + i;", "sum + i"),
        ("c", "seen[1];", "seen[1]"),
        ("c", "<= n;", "<= n"),
        ("c", "i++)", "i++"),
        ("c", "0;\n}", "0;"),
        ("c", "int main", "struct pair { int a, b; }\nstatic int unused;\nint main"),
        ("cpp", "sign[2];", "sign[2]"),
        ("py", "> 0:", "> 0"),
        ("py", "split()", "split("),
        ("java", "in.next();", "in.next()"),
    ]);
}

#[test]
fn a_missing_include_or_address_is_put_in() {
    assert_repaired(&[
        ("c", "char sign", "bool unused; char sign"),
        ("cpp", "#include <stdio.h>", ""),
        ("cpp", "return 0", "return std::min(0, 1)"),
        ("py", "import sys", ""),
        ("java", "import java.util.Scanner;", "package sums;"),
        ("c", "&n", "n"),
    ]);
}

#[test]
fn windows_c_and_pasted_characters_are_replaced_but_not_in_quoted_text() {
    assert_repaired(&[
        ("c", "<stdio.h>", "<stdio.h>\n#include <conio.h>\nvoid wait(void) { getch(); }"),
        ("c", "<stdio.h>", "<stdio.h>\n#include <conio.h"),
        ("c", "int main(void) {", "#include <Windows.h>\nint main() { SetConsoleCP(CP_UTF8);"),
        ("c", "scanf(\"%1s %d\", sign,", "scanf_s(\"%1s %d\", sign, (int)sizeof(sign),"),
        ("c", "\"%1s %d\"", "\u{201c}%1s %d\u{201d}"),
        ("c", "\"%1s %d\"", "\"%1s %d\u{201d}"),
        ("py", "    print", "\u{a0}\u{a0}print"),
    ]);
}

#[test]
fn a_sign_that_could_change_the_logic_is_not_put_in() {
    let slips = [
        ("c", "sum + i;", "sum i;"),
        ("c", "sum + i;", "sum\n i;"),
        ("c", "sum = sum + i;", "if (i < 0) sum--; else (i > 0) { sum += i; }"),
        ("c", "sum + i;", "sum\n\t\t\tabs(i);"),
        ("c", "sum + i;", "i > 0 i != 4;"),
        ("c", "sum + i;", "(sum + i * 1;"),
        ("c", "seen[0] = sum", "seen[0 = sum"),
        ("c", "\t}\n", ""),
        ("c", "sum + i", "total + i"),
        ("py", "len(sign)", "len(sign"),
    ];
    for (marks, slip) in marked(&slips).iter().zip(slips) {
        assert_eq!(
            json!([marks["result"], marks["repair"]]),
            json!(["compile error", null]),
            "{slip:?}"
        );
    }
}

#[test]
fn a_repair_counts_only_if_the_rubric_says_so() {
    let class = Class::new();
    let slip = ("int row = 1;", "int row = 1");
    class.write("class/one/squares.c", edited(&[slip]));
    class.write("class/two/squares.c", edited(&[&[("&col", "col")], NEVER_LOOSENS].concat()));
    class.write("rubric.toml", "[deductions]\nrepaired = 25");
    let marks = |more: &[&str]| {
        let all = class.marks(&[&["class", "--cases", "5"], more].concat());
        let diff = all[0]["repair"]["diff"].as_str().unwrap();
        assert!(diff.starts_with("--- squares.c\n+++ squares.c\n@@ -"), "{diff}");
        assert!(diff.ends_with("\n-    int row = 1\n+    int row = 1;\n"), "{diff}");
        all.iter().map(|it| json!([it["mark"], it["repair"]["mark"]])).collect::<Value>()
    };
    assert_eq!(marks(&[]), json!([[0.0, 100.0], [0.0, 70.0]]));
    assert_eq!(marks(&["--rubric", "rubric.toml"]), json!([[75.0, 75.0], [45.0, 45.0]]));
}

#[test]
fn the_markers_language_reaches_neither_compilers_nor_programs() {
    for class in [Class::new(), Class::unconfined()] {
        let says = "import os\nprint(os.getenv('LC_ALL'), os.getenv('LANGUAGE'))";
        class.write("task/solution.py", "print('C.UTF-8 None')").write("task/cases/all/a.in", "");
        class.write("a.py", says);
        let mut command = class.command(&["a.py", "--task", "task"]);
        let run = class.finish(command.env("LC_ALL", "de_DE.UTF-8").env("LANGUAGE", "de"));
        assert_eq!(run.code, 0, "{run:?}");
    }
}

#[test]
fn squares_in_python_gets_its_import() {
    let class = Class::new();
    class.write("class/one/squares.py", ["math.floor(0)\n", include_str!("right.py")].concat());
    assert_eq!(class.marks(&["class", "--cases", "2"])[0]["repair"]["mark"], 100.0);
}

#[test]
fn a_header_is_repaired_too() {
    let class = Class::new();
    class.write("class/one/squares.c", edited(&[("int main", "#include \"cell.h\"\nint main")]));
    class.write("class/one/cell.h", "struct cell {\r\n    int row\r\n    int column;\r\n};\r\n");
    let repair = &class.marks(&["class", "--cases", "1"])[0]["repair"];
    assert_eq!(
        repair["diff"],
        "--- cell.h\n+++ cell.h\n@@ -2 +2 @@\n-    int row\n+    int row;\n"
    );
}
