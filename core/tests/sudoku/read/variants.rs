//! Jigsaws, killers and diagonal puzzles as setters share them.

use serde_json::json;
use squares_core::games::sudoku::{Board, ReadOptions, read_puzzle};

use super::{in_rows, nine, read, read_with};
use crate::sudoku::{givens, sample, solution, start};

const DIAGONAL: ReadOptions = ReadOptions {
    format: None,
    side: None,
    symbols: None,
    is_diagonal: true,
    allows_unknown: false,
    is_typed: false,
};

#[track_caller]
fn assert_solves_as(puzzle: &Board, name: &str) {
    assert_eq!(solution(puzzle).digit_line(), sample(format!("{name}.expected")).trim());
    assert_eq!(&Board::from_id(&puzzle.id()).unwrap(), puzzle, "a record keeps it");
}

#[test]
fn a_jigsaw_s_regions_follow_its_cells() {
    let line = sample("kinds/jigsaw-strings.txt");
    let (cells, regions) = line.trim().split_at(81);
    let renamed =
        |first: u8| String::from_iter(regions.bytes().map(|c| char::from(c - b'1' + first)));
    let solved = sample("kinds/jigsaw-strings.expected");
    for regions in [renamed(b'1'), renamed(b'0'), renamed(b'A')] {
        for text in [
            format!("{cells}{regions}"),
            format!("{} {regions}", cells.replace('.', "0")),
            format!("7,{cells},{regions},{solved}"),
            format!("{regions}\t{cells}"),
            format!("{{\"puzzle\": \"{cells}\", \"regions\": \"{regions}\"}}"),
            format!("<game data=\"{cells}\" regions=\"{regions}\"/>"),
            format!("https://example.org/jigsaw?bd={cells}&map={regions}"),
        ] {
            assert_solves_as(&givens(&text), "kinds/jigsaw-strings");
        }
    }
    for (text, cause) in [
        (format!("{cells} {}", &regions[..70]), "the regions must have 81 cells, not 70"),
        (
            format!("{cells},1111{}", &regions[4..]),
            "the region at [0, 0] must have 9 cells, not 10",
        ),
        (format!("{cells} 9{}", &regions[1..]), "is not in one piece"),
        (format!("https://example.org/jigsaw.htm?shape=3&bd={}", nine()), "are not read"),
        (format!("https://example.org/sudokux.aspx?bd={}", nine()), "give --variant x"),
        (regions.into(), "put them after the cells on one line"),
    ] {
        assert!(matches!(&read(&text)[..], [only] if only.ends_with(cause)), "{:?}", read(&text));
    }
}

#[test]
fn a_killer_is_a_string_or_two_grids() {
    let string = sample("kinds/killer-strings.txt");
    let killer = givens(&string);
    assert_solves_as(&killer, "kinds/killer-strings");
    assert!(givens(&string.replace("::k", ":d:k")).shape().is_diagonal());

    let cages = killer.geometry().cages();
    let grid = |number: &dyn Fn(usize, usize) -> u32| {
        let cell = |cell| format!("{:2} ", number(cell, killer.geometry().cage_of(cell).unwrap()));
        String::from_iter(
            (0..9).map(|row| String::from_iter((9 * row..9 * row + 9).map(cell)) + "\n"),
        )
    };
    let sums = grid(&|_, cage| cages[cage].sum());
    let corners = grid(&|cell, cage| cages[cage].sum() * u32::from(cages[cage].cells()[0] == cell));
    let numbers = grid(&|_, cage| cage as u32 + 1);
    for text in [
        format!("{sums}\n{numbers}"),
        format!("Cages\n{numbers}Sums\n{sums}"),
        format!("{corners}{}", grid(&|_, cage| cage as u32)),
    ] {
        assert_eq!(read(&format!("{text}\n{text}")), [killer.id(), killer.id()], "{text}");
    }
    for (text, cause) in [
        (sums, "its other grid does not follow"),
        (string[..200].into(), "the cages must have 81 cells, not 39"),
        (string.replacen("3072", "3328", 1), "the cage at [0, 0] must have one sum, not 2"),
        (string.replace("3072", "0"), "must have one sum, not 0"),
    ] {
        assert!(matches!(&read(&text)[..], [only] if only.ends_with(cause)), "{:?}", read(&text));
    }
}

#[test]
fn a_sudokuwiki_board_has_givens_placed_digits_and_candidates() {
    assert_solves_as(&givens(&sample("kinds/sudokuwiki-link.txt")), "kinds/sudokuwiki-link");
    let report = start(&format!("S9B070b0r{}", "00".repeat(78))).report();
    assert_eq!(
        [&report["givens"][0][0], &report["givens"][0][1], &report["board"][0][1]],
        [7, 0, 2]
    );
    assert_eq!(report["marks"][0][2], json!([1, 4]));
    assert_eq!(
        read("https://example.org/?bd=S9B0102"),
        ["line 1: S9B has 162 characters after it, not 4"]
    );
}

#[test]
fn the_diagonal_rule_is_added_to_a_puzzle_of_any_form() {
    let line = sample("diagonal-line.txt");
    for text in [in_rows(line.trim(), " "), givens(&line).id(), line.clone()] {
        assert_solves_as(&read_puzzle(&text, DIAGONAL).unwrap().givens, "diagonal-line");
    }
    let clash = "line 1: 1 is twice in a diagonal, at [0, 0] and [3, 3]";
    assert_eq!(read_with(DIAGONAL, "1..............1"), [clash]);
}
