//! What a confined program and its compiler cannot read, or have the grader read for them.

use super::machine::{Machine, Marker, for_each_marker, programs};
use crate::cli::grading::class::{Class, RIGHT, starting_with};

fn a_confined_program_reads_nothing_of_the_markers(marker: Marker) {
    let class = Class::new();
    class.write("home/secret.h", "#error the secret").write("class/other/squares.c", RIGHT);
    class.write("out/earlier.txt", "");
    let open = |name: &str| format!("fopen({:?}, \"r\")", class.path(name));
    let attempts = [
        open("home/secret.h"),
        open("class/other/squares.c"),
        open("out/earlier.txt"),
        open(&format!("/proc/{}/cmdline", std::process::id())),
        r#"getenv("SECRET")"#.into(),
    ];
    // It has a bit of its exit status for each attempt that works, and a scratch file must.
    let bits = attempts.iter().zip(0..).map(|(attempt, bit)| format!("!!{attempt} << {bit} | "));
    let tries = starting_with(&format!(
        r#"int got = {}!fopen("own", "w") << 6; if (got) return got;"#,
        bits.collect::<String>()
    ));
    class.write("class/tries/squares.c", tries);
    class.write("class/includes/squares.c", format!("#include {:?}", class.path("home/secret.h")));
    // Not even a rubric that opens the folder around them gives these away.
    class.write("rubric.toml", format!("confinement.readable = [{:?}]", class.path("")));

    let details = |machine: Machine, arguments: &[&str]| -> Vec<String> {
        let mut command =
            machine.command(&class, &[arguments, &["--json", "--cases", "1"]].concat());
        let all = programs(&class.finish(command.env("SECRET", "1")));
        all.iter().map(|it| it["details"].as_str().unwrap().into()).collect()
    };
    let named = ["class/includes/squares.c", "class/other/squares.c", "class/tries/squares.c"];
    let machine = Machine::of(marker, "1");
    for confined in [&["class", "--out", "out", "--rubric", "rubric.toml"][..], &named] {
        let details = details(machine, confined);
        assert!(details[0].contains("Permission denied") && !details[0].contains("the secret"));
        assert_eq!(details[1..], ["", ""]);
    }
    let details = details(Machine::of(Marker::Ordinary, "real"), &["class", "--no-confine"]);
    assert!(details[0].contains("the secret") && details[2].contains("status 31"), "{details:?}");
}

/// Frames are looked for in the files of a program that prints none.
fn a_link_does_not_have_the_markers_files_taken_for_output(marker: Marker) {
    let machine = Machine::of(marker, "real");
    let class = Class::new();
    class.write("home/answer", include_str!("../../../samples/squares1.expected"));
    let home = class.path("home");
    class.script("file", &format!("ln -s {home:?}/answer ."));
    class.script("folder", &format!("cd .. && mv case gone && ln -s {home:?} case"));
    for marks in programs(&machine.grade(&class, &["--json", "--cases", "1", "file", "folder"])) {
        assert_eq!(marks["diagnosis"], "prints nothing");
    }
}

for_each_marker!(
    a_confined_program_reads_nothing_of_the_markers,
    a_link_does_not_have_the_markers_files_taken_for_output,
);
