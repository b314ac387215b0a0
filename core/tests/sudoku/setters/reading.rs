//! What is read of an f-puzzle, what is refused, and what a record keeps.

use serde_json::{Value, json};
use squares_core::Status;
use squares_core::games::sudoku::{Board, Breach, Figure, ReadOptions, Reader, read_puzzle};

use super::fpuzzle;
use crate::sudoku::{act, count, givens, solution, start};

const SOLVED: [u8; 16] = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1];

fn warm() -> Value {
    let mut cells = [0; 16];
    (cells[6], cells[9], cells[15]) = (1, 1, 1);
    let keys = json!({
        "title": "Wärm #6", "author": "Setter One", "ruleset": "Digits rise.\nA V is 5.",
        "thermometer": [{ "lines": [["R1C1", "R1C2", "R1C3", "R1C4"]] }],
        "xv": [{ "cells": ["R2C1", "R3C1"], "value": "V" }],
    });
    fpuzzle(&cells, keys)
}

fn with(key: &str, value: Value) -> Value {
    let mut json = warm();
    json[key] = value;
    json
}

fn fault(text: &str) -> String {
    read_puzzle(text, ReadOptions::default()).unwrap_err().cause
}

fn data(text: &str) -> String {
    lz_str::compress_to_base64(text)
}

#[test]
fn json_and_every_link_give_the_same_puzzle() {
    let (plain, puzzle) = (warm().to_string(), givens(&warm().to_string()));
    assert_eq!(solution(&puzzle).cells(), SOLVED);
    let setting = puzzle.geometry().setting().unwrap();
    assert_eq!(
        [&setting.title, &setting.author, &setting.text],
        ["Wärm #6", "Setter One", "Digits rise.\nA V is 5."]
    );
    let data = data(&plain);
    assert!(data.contains('+') && data.contains('/'), "{data}");
    let forms = [
        format!("{:#}", warm()).replace('\n', "\r\n"),
        format!("{:#}", warm()).replace("  ", ""),
        format!("https://www.f-puzzles.com/?load={data}"),
        format!("Try https://sudokupad.app/fpuzzles{data}?setting-nogrid=1 today"),
        format!("sudokupad.app/fpuzzles{}", data.replace('+', "%2B").replace('/', "%2F")),
        format!("7,https://f-puzzles.com/?load={},easy", data.replace('+', " ")),
        data.trim_end_matches('=').into(),
        puzzle.to_string(),
    ];
    let text = forms.join("\n") + &format!("\n# {data}\n[{plain},{plain}]\n");
    let read = Reader::new(text.as_bytes(), ReadOptions::default()).flatten();
    assert_eq!(Vec::from_iter(read.map(|it| it.unwrap().givens)), vec![puzzle; forms.len() + 2]);
}

#[test]
fn only_a_given_is_a_clue() {
    let mut json = fpuzzle(&[0; 16], json!({ "solution": SOLVED }));
    json["grid"][0][0] = json!({ "value": 1, "c": "#FF0000", "centerPencilMarks": [2] });
    let puzzle = givens(&json.to_string());
    assert_eq!(count(&puzzle, 1000), 288);
    assert!(puzzle.leads_to(&puzzle.solutions(1, &|| false).unwrap().first.unwrap()));
    json["grid"][0][1] = json!({ "givenPencilMarks": [1, 2] });
    assert_eq!(count(&givens(&json.to_string()), 1000), 144);
}

#[test]
fn a_cell_can_move_to_another_region_or_to_none() {
    let with_regions = |map: &str| {
        let mut json = fpuzzle(&[0; 16], json!({}));
        for (at, region) in map.chars().enumerate().filter(|(_, region)| *region != '.') {
            json["grid"][at / 4][at % 4]["region"] = json!(region.to_digit(10));
        }
        json.to_string()
    };
    assert_eq!(count(&givens(&with_regions("----------------")), 1000), 576);
    assert_eq!(count(&givens(&with_regions("..--..----------")), 1000), 288);
    let jigsaw = givens(&with_regions("..0..1.........."));
    assert_eq!(count(&jigsaw, 1000), count(&givens("................ 0001011122332233"), 1000));
    assert_eq!(
        fault(&with_regions("..0.............")),
        "the region at [0, 0] must have 4 cells, not 5"
    );
    assert_eq!(count(&givens(&fpuzzle(&[0; 9], json!({})).to_string()), 1000), 12);
}

#[test]
fn what_is_not_understood_is_named() {
    let line = |tag: bool, end: &str| json!([{ "lines": [["R1C1", end]], "isNewConstraint": tag }]);
    let odd = |key: &str| format!("a clue under \"{key}\" that is not understood");
    let drawing = |key: &str| format!("a drawing (\"{key}\") that may be a rule");
    let astray = json!({ "cell": "R0C1", "direction": "DR", "cells": ["R1C1"], "value": "4" });
    let crowded = json!({ "cells": ["R2C2", "R2C3", "R3C2", "R3C3"], "values": [1, 1, 1, 1, 1] });
    let cases = [
        ("zipperline", line(false, "R1C2"), "the rule \"zipperline\"".into()),
        ("fog\x1b", json!(true), format!("the rule {}", squares_core::text::quoted("fog\x1b"))),
        ("negative", json!(["sums"]), "the rule \"negative sums\"".into()),
        ("line", line(false, "R1C2"), drawing("line")),
        ("line", line(true, "R2C2"), drawing("line")),
        ("text", json!([{ "cells": ["R0C1"], "value": "<" }]), drawing("text")),
        ("circle", json!([{ "cells": ["R99C1"] }]), drawing("circle")),
        ("killercage", json!([{ "cells": ["R1C1"], "value": "?" }]), odd("killercage")),
        ("killercage", json!([{ "cells": ["R1C1"], "repeats": true }]), odd("killercage")),
        ("renban", json!([{ "lines": [["R1C1", "R5C1"]] }]), odd("renban")),
        ("palindrome", json!([{ "cells": ["R1C1", "R2C3"] }]), odd("palindrome")),
        ("ratio", json!([{ "cells": ["R1C1"] }]), odd("ratio")),
        ("sandwichsum", json!([{ "cell": "R0C0", "value": "2" }]), odd("sandwichsum")),
        ("sandwichsum", json!([{ "cell": "R2C2", "value": "2" }]), odd("sandwichsum")),
        ("littlekillersum", json!([{ "cell": "R0C1", "value": "2" }]), odd("littlekillersum")),
        ("littlekillersum", json!([astray]), odd("littlekillersum")),
        ("quadruple", json!([crowded]), odd("quadruple")),
        ("arrow", json!(true), odd("arrow")),
        ("odd", json!([7, null, []]), odd("odd")),
        ("antiking", json!({ "cells": [] }), odd("antiking")),
    ];
    for (key, value, named) in cases {
        assert_eq!(
            fault(&with(key, value).to_string()),
            format!("cannot solve a puzzle with {named}")
        );
    }
    for (key, value) in
        [("line", line(true, "R1C2")), ("fogofwar", json!([])), ("xsum", json!(false))]
    {
        assert_eq!(solution(&givens(&with(key, value).to_string())).cells(), SOLVED);
    }
}

#[test]
fn a_link_that_cannot_be_opened_says_why() {
    let whole = data(&warm().to_string());
    let cases = [
        ("https://sudokupad.app/a1b2c3d4e5".into(), "only its site's server"),
        ("https://f-puzzles.com/?id=yabc123".into(), "only its site's server"),
        (format!("https://sudokupad.app/scl{whole}"), "drawings but not its rules"),
        (
            format!("https://app.crackingthecryptic.com/sudoku/ctc{whole}"),
            "drawings but not its rules",
        ),
        (format!("https://f-puzzles.com/?load={}", &whole[..200]), "damaged or cut short"),
        (format!("https://f-puzzles.com/?load={}", &whole[1..]), "damaged or cut short"),
        (format!("https://f-puzzles.com/?load={whole}{}", "A".repeat(16_000)), "too large"),
        (data(&with("title", "a".repeat(250_000).into()).to_string()), "too large"),
        (json!({ "cells": [[{}]], "regions": [] }).to_string(), "drawings but not its rules"),
        (with("negative", json!(vec!["xv"; 800])).to_string(), "over 3000 cells"),
        (with("renban", json!([{ "lines": vec![["R1C1"]; 3001] }])).to_string(), "over 3000 cells"),
        (json!({ "grid": vec![[0; 4]; 4], "xsum": [{ "cell": "R0C1" }] }).to_string(), "4 objects"),
        (with("size", 26.into()).to_string(), "from 2 to 25"),
        (with("size", 9.into()).to_string(), "9 rows of 9 objects"),
        (with("grid", json!([[1, 0], [0, 0]])).to_string(), "4 rows of 4 objects"),
    ];
    for (text, cause) in cases {
        assert!(fault(&text).contains(cause), "{}", fault(&text));
    }
    assert_eq!(givens("https://sudokupad.app/a1b2c3d4e5 12..3..4.......1")[0], 1);
}

#[test]
fn a_breach_has_its_clue_and_cells() {
    let geometry = givens(&warm().to_string()).geometry().clone();
    let breaches = |start: [u8; 5]| {
        Board::new(geometry.clone(), [&start[..], &[0; 11]].concat()).unwrap().breaches()
    };
    assert_eq!(breaches([1, 2, 0, 0, 3]), []);
    assert_eq!(breaches([0, 3, 2, 0, 0]), [Breach { clue: 0, cells: vec![1, 2] }]);
    assert_eq!(geometry.clues()[0].rule.name, "thermometer");
}

#[test]
fn a_game_keeps_the_whole_puzzle_and_is_won_only_by_its_rules() {
    let mut unknown = with("line", json!([{ "lines": [["R0C1", "R2C2"]], "outlineC": "#00FF00" }]));
    unknown.as_object_mut().unwrap().remove("xv");
    unknown["solution"] = json!(SOLVED);
    // This keeps the thermometer, but not the V or the setter's solution.
    let other = [1, 2, 3, 4, 4, 3, 1, 2, 2, 1, 4, 3, 3, 4, 2, 1];
    for json in [warm(), unknown] {
        for (cells, status) in [(SOLVED, Status::Won), (other, Status::Playing)] {
            let mut played = start(&json.to_string());
            let kept = Board::from_id(played.setup().option("board").unwrap()).unwrap();
            let options = ReadOptions { allows_unknown: true, ..ReadOptions::default() };
            assert_eq!(kept, read_puzzle(&json.to_string(), options).unwrap().givens);
            let drawings = &kept.geometry().setting().unwrap().drawings;
            let line = drawings.first().map(|it| (it.figure, &it.spots[..], it.outline));
            assert_eq!(
                line,
                json.get("line").map(|_| (Figure::Line, &[[-1, 0], [1, 1]][..], Some(0xff00)))
            );
            for (at, digit) in cells.into_iter().enumerate() {
                act(&mut played, &format!("select {} {}, digit {digit}", at / 4, at % 4));
            }
            assert_eq!(act(&mut played, "").board().cells(), cells);
            assert_eq!(played.status(), status);
        }
    }
}

#[test]
fn a_copy_of_a_large_puzzle_has_all_of_it_and_the_position() {
    let cage = |at: usize| {
        let cells = [1, 2].map(|step| format!("R{}C{}", at / 12 + 1, at % 12 * 2 + step));
        json!({ "cells": cells, "value": (5 + at * 7 % 40).to_string() })
    };
    let rules = String::from_iter((0..900).map(|n| format!("{} ", n * n)));
    let keys = json!({ "killercage": Value::from_iter((0..300).map(cage)), "ruleset": rules });
    let text = format!("{:#}", fpuzzle(&[0; 625], keys));
    let copy = act(&mut start(&text), "select 0 0, digit 1").position_text();
    let read = read_puzzle(&copy, ReadOptions::default()).unwrap();
    assert!(read.givens.id().len() > 7000, "{}", read.givens.id().len());
    assert!(read.givens == givens(&text) && read.progress.is_some());
}
