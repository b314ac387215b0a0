//! `squares-cli sudoku print`.

use std::process::Command;

use crate::common::cli::{self, Run};
use crate::common::sudoku::sample;

/// The run, and the PDF as text if one was written. Its streams are not compressed.
fn print(flags: &str, input: &str) -> (Run, Option<String>) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("puzzles.pdf");
    let arguments = ["sudoku", "print", "--output", path.to_str().unwrap()];
    let run =
        cli::run(&Vec::from_iter(arguments.into_iter().chain(flags.split_whitespace())), input);
    (run, std::fs::read(path).ok().map(|pdf| String::from_utf8_lossy(&pdf).into_owned()))
}

/// The texts of each page, in the order drawn.
fn pages(pdf: &str) -> Vec<Vec<&str>> {
    let text = |line| str::strip_suffix(line, ") Tj")?.strip_prefix('(');
    pdf.split("\nstream\n").skip(1).map(|page| page.lines().filter_map(text).collect()).collect()
}

#[test]
fn puzzles_fill_the_pages_and_their_solutions_follow() {
    let (puzzle, solution) = (sample("forms/nine-line.txt"), sample("forms/nine.expected"));
    for (flags, count) in [("", 2), ("--per-page 1", 7), ("--per-page 3 --paper letter", 3)] {
        let (run, pdf) = print(flags, &puzzle.repeat(7));
        assert_eq!((run.code, pages(&pdf.unwrap()).len()), (0, count), "{flags}");
    }
    let pdf = print("--solutions", &puzzle).1.unwrap();
    let givens = puzzle.trim().replace('.', "");
    let texts = Vec::from_iter(pages(&pdf).iter().map(|page| page.concat()));
    assert!(pdf.starts_with("%PDF-"));
    assert_eq!(texts, [format!("Puzzle 1{givens}1"), format!("Solution 1{}2", solution.trim())]);
}

#[test]
fn a_killer_has_its_sums() {
    let id = "2x3k:zj,_aa__aa_aa__aa___b_ba__aa___a____a___b_a_,3_9a8a9a7_7c9a8a7b13_7_7a7c8_11a6e";
    let pdf = print("", id).1.unwrap();
    assert_eq!(
        pages(&pdf)[0].join(" "),
        "Puzzle 1   6x6 killer 3 9 8 9 7 7 9 8 7 13 7 7 7 8 11 6 1"
    );
}

#[test]
fn a_faulty_puzzle_stops_the_printing_and_an_improper_one_is_named() {
    let puzzle = sample("forms/nine-line.txt");
    let (run, pdf) = print("", &format!("{puzzle}{}", &puzzle[1..]));
    assert!(run.code == 2 && run.err.starts_with("<stdin>:2: ") && pdf.is_none(), "{run:?}");
    assert_eq!(print("--per-page 7", &puzzle).0.code, 2);

    let (run, pdf) = print("--solutions", &".".repeat(81));
    assert_eq!((run.code, &*run.err), (1, "puzzle 1: several solutions\n"));
    assert_eq!(pages(&pdf.unwrap())[1][0], "Puzzle 1: several solutions");
}

/// Runs a shell script in a folder that holds the puzzles a.txt and b.txt. `print` is the command.
fn script(text: &str) -> (Run, impl Fn(&str) -> String + use<>) {
    let folder = tempfile::tempdir().unwrap();
    for name in ["a.txt", "b.txt"] {
        std::fs::write(folder.path().join(name), sample("forms/nine-line.txt")).unwrap();
    }
    let text = format!("print() {{ \"$0\" sudoku print \"$@\"; }}; {text}");
    let mut shell = Command::new("sh");
    shell.args(["-c", &text]).arg(cli::command().get_program()).current_dir(&folder);
    let read = move |name: &str| {
        String::from_utf8_lossy(&std::fs::read(folder.path().join(name)).unwrap()).into_owned()
    };
    (cli::finish(&mut shell, ""), read)
}

#[test]
fn neither_an_input_nor_a_file_that_is_no_pdf_is_overwritten() {
    for (text, message) in [
        ("print -o *.txt", "a.txt: it is not a PDF, so it will not be overwritten"),
        ("cat a.txt | print -o a.txt", "a.txt: it is not a PDF"),
        ("ln -s a.txt a.pdf; print -o a.pdf b.txt", "a.pdf: it is not a PDF"),
        ("print -o a.txt < a.txt", "a.txt: it is also an input"),
        ("print -o ./a.txt a.txt", "./a.txt: it is also an input"),
        ("ln a.txt a.pdf; print -o a.pdf a.txt", "a.pdf: it is also an input"),
        ("print -o /dev/stdout a.txt >> a.txt", "/dev/stdout: it is also an input"),
        ("ln -s ring ring; print -o ring a.txt", "ring: Too many levels of symbolic links"),
        ("print -o no/a.pdf a.txt", "no/a.pdf: No such file or directory\n"),
    ] {
        let (run, read) = script(text);
        assert!(run.code == 2 && run.err.starts_with(message), "{text}: {run:?}");
        assert_eq!(read("a.txt"), sample("forms/nine-line.txt"), "{text}");
    }
}

#[test]
fn a_pdf_stays_whole_when_the_disk_fills() {
    let (run, read) = script(
        "print -o good.pdf a.txt; cp good.pdf before.pdf; trap '' XFSZ; ulimit -f 1
         print -o good.pdf --solutions a.txt; echo $?; ls -A",
    );
    assert_eq!(run.out, "2\na.txt\nb.txt\nbefore.pdf\ngood.pdf\n");
    assert_eq!((&*run.err, read("good.pdf")), ("good.pdf: File too large\n", read("before.pdf")));
}

#[test]
fn a_pdf_replaces_a_pdf_or_an_empty_file_and_goes_down_a_pipe() {
    for text in [
        "print -o out --solutions b.txt; print -o out a.txt",
        ": > out; print -o out a.txt",
        "ln -s out link; print -o link a.txt; print -o link a.txt; test -L link",
        "ln -s out near; ln -s near far; print -o far a.txt; test -L far; test -L near",
        "mkdir sub; ln -s ../out sub/link; print -o sub/link a.txt; test -L sub/link",
        // Root can give the file to anybody, and others to their last group.
        ": > out; chown 1:1 out 2> /dev/null || chgrp $(id -G | sed 's/.* //') out
         owner() { ls -ln out | awk '{ print $3, $4 }'; }
         before=$(owner); print -o out a.txt; test \"$(owner)\" = \"$before\"",
        "print -o out a.txt; yes \"$(cat a.txt)\" | head -n 200 | print -o /dev/stdout | true",
        "print -o out a.txt; chmod 640 out; print -o out a.txt; ls -l out | grep -q ^-rw-r-----",
        "umask 022; print -o out a.txt; ls -l out | grep -q ^-rw-r--r--",
        "print -o /dev/stdout a.txt > out",
        "print -o /dev/stdout a.txt | cat > out",
        "print -o /dev/fd/3 a.txt 3> out",
        "mkfifo pipe; (sleep 1; cat pipe > out) & print -o pipe a.txt; wait",
    ] {
        let (run, read) = script(&format!("set -e; print a.txt > wanted; {text}"));
        assert_eq!((run.code, &*run.err), (0, ""), "{text}");
        assert!(read("out").starts_with("%PDF-") && read("out") == read("wanted"), "{text}");
    }
}

#[test]
fn a_setters_puzzle_has_its_title_its_clues_and_its_rules() {
    let (run, pdf) = print("", &sample("every-picture.json"));
    let text = pages(&pdf.unwrap())[0].join(" ");
    assert_eq!((run.code, &*run.err), (0, ""));
    for words in ["Puzzle 1   Every picture by Setter One", "knight's move apart", " 17 ", " 23 "] {
        assert!(text.contains(words), "{words}: {text}");
    }
}

#[test]
fn a_puzzle_with_an_unknown_rule_is_printed_and_never_solved() {
    let puzzle = sample("every-picture.json").replace("antiknight", "fog").replace("Every", "Ω");
    let (run, pdf) = print("--solutions", &puzzle);
    assert_eq!((run.code, pages(&pdf.unwrap()).len()), (1, 2));
    for words in ["has the rule \"fog\"", "such as Ω", "no solution from its setter"] {
        assert!(run.err.contains(words), "{words}: {run:?}");
    }
    let drawn = r#""text": [{"cells": ["R1C1"], "value": "▲"}], "antiknight""#;
    let (run, pdf) = print("", &sample("every-picture.json").replace("\"antiknight\"", drawn));
    assert_eq!((run.code, pages(&pdf.unwrap()).len()), (1, 1));
    assert!(run.err.contains("1: invalid: it has a drawing") && run.err.contains('▲'), "{run:?}");
}
