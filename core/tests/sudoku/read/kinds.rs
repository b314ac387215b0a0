//! Kinds of file that only the whole file makes plain, and what a file says of a player's progress.

use serde_json::json;
use squares_core::games::sudoku::{ReadOptions, read_puzzle};
use squares_core::{Playthrough, Record};

use super::{in_format, in_rows, nine, of_side, read};
use crate::sudoku::{act, sample, samples, start};

#[test]
fn any_one_mark_may_stand_for_every_blank() {
    for blank in ["#", "o", "O", "@", "+", "=", "~", "/", "$", "□", "•", "–", "n"] {
        let line = nine().replace('.', blank);
        for text in [in_rows(&line, ""), in_rows(&line, " "), in_rows(&line, ","), line] {
            assert_eq!(read(&format!("# A comment\n{text}")), [nine()], "{text}");
        }
    }
}

#[test]
fn spaces_are_blanks_in_rows_of_nine_characters() {
    assert_eq!(read(&in_rows(&nine().replace('.', " "), "")), [nine()]);
}

#[test]
fn small_puzzles_may_be_in_letters() {
    let six = sample("kinds/six.txt").replace('\n', "");
    for puzzle in ["1234.3..2.4..1.2".into(), six, nine()] {
        let letter = |c: char| c.to_digit(10).map_or(c, |digit| char::from(b'a' + digit as u8 - 1));
        let lower = String::from_iter(puzzle.chars().map(letter));
        for line in [lower.to_uppercase(), lower] {
            for text in [in_rows(&line, ""), in_rows(&line, " "), in_rows(&line, ","), line] {
                assert_eq!(read(&text), [&*puzzle], "{text}");
            }
        }
    }
}

#[test]
fn one_puzzle_shows_the_symbols_of_those_after_it() {
    let line = |start: &str| format!("{start:.<256}\n");
    let starts =
        |text: String| Vec::from_iter(read(&text).iter().map(|found| found[..4].to_string()));
    assert_eq!(starts(line("G1") + &line("2A")), ["16 1", "2 10"]);
    assert_eq!(starts(line("01A") + &line("1A")), ["1 2 ", "2 11"]);
    assert!(read(&(line("1A") + &line("G1")))[0].contains("--symbols"));
    assert!(read(&(line("G1") + &line("01A") + &line("1A")))[2].contains("--symbols"));
}

#[test]
fn a_sheet_may_leave_off_empty_fields_even_of_a_whole_row_or_column() {
    let blanked = |is_gone: fn(usize) -> bool| -> String {
        nine().chars().enumerate().map(|(at, c)| if is_gone(at) { '.' } else { c }).collect()
    };
    for puzzle in [
        nine(),
        blanked(|at| at / 9 == 4),
        blanked(|at| at % 9 == 8),
        blanked(|at| (19..27).contains(&at)),
    ] {
        for separator in [",", ";", "\t"] {
            let full = in_rows(&puzzle, separator).replace('.', "");
            let text = String::from_iter(
                full.lines().map(|row| row.trim_end_matches(separator).to_string() + "\n"),
            );
            assert_eq!(read(&text), [&*puzzle], "{text}");
            assert_eq!(read(&format!("{text}\n{text}")), [&*puzzle; 2], "{text}");
        }
    }
}

#[test]
fn oblong_boxes_lie_the_way_that_gives_one_solution() {
    let wide = sample("kinds/six.txt").replace('\n', "");
    let tall = String::from_iter((0..36).map(|at| &wide[at % 6 * 6 + at / 6..][..1]));
    for (line, boxes) in [(wide, [2, 3]), (tall, [3, 2])] {
        let entry = read_puzzle(&in_rows(&line, " "), ReadOptions::default()).unwrap();
        assert_eq!(entry.givens.shape().boxes(), Some(boxes));
    }
}

#[test]
fn a_refusal_names_the_flag_that_settles_it() {
    let fourteen = in_rows(&format!("{:.<196}", 1), " ");
    let slip = in_rows(&nine(), " ").replacen('.', "12", 1);
    for (text, flag, options) in
        [(&fourteen, "--size 14", of_side(Some(14))), (&slip, "--format marks", in_format("marks"))]
    {
        assert!(matches!(&read(text)[..], [only] if only.contains(flag)), "{:?}", read(text));
        assert_eq!(read_puzzle(text, options).map(|entry| entry.line), Ok(1));
    }
    let as_solo = read_puzzle(&nine(), in_format("solo"));
    assert_eq!(
        as_solo.unwrap_err().cause,
        "this is not in the format solo: use --format line, or none"
    );
}

#[test]
fn the_first_puzzle_of_each_kind_opens_as_a_game() {
    for file in samples().join("kinds").read_dir().unwrap() {
        let path = file.unwrap().path();
        if path.extension().unwrap() != "expected" {
            let mut played = start(&sample(&path));
            let found = act(&mut played, "").givens().solutions(2, &|| false).unwrap();
            let expected = sample(path.with_extension("expected"));
            assert_eq!(
                expected.lines().next(),
                found.first.map(|board| board.digit_line()).as_deref()
            );
        }
    }
}

#[test]
fn candidates_become_marks_and_placed_digits_become_moves() {
    let mut played = start(&sample("kinds/marks.sdx"));
    let game = act(&mut played, "");
    assert_eq!((game.givens()[1], game.board()[1], game.cursor()), (0, 7, 0));
    assert_eq!(Vec::from_iter(game.marks(4)), [1, 2, 5]);
    assert_eq!(Vec::from_iter(game.marks(6)), [5, 9], "the placed 7 takes its marks away");
    assert_eq!(act(&mut played, "undo").board()[1], 0);
    let record = Record::parse(&played.record().to_string()).unwrap();
    assert_eq!(
        Playthrough::new(record.setup).unwrap().report(),
        start(&sample("kinds/marks.sdx")).report()
    );

    let clash = sample("kinds/marks.sdx").replace("u7", "u8");
    assert_eq!(start(&clash).report()["board"][0][1], json!(0));
}

/// A record that was typed may have a puzzle's file in place of its `board`.
#[test]
fn a_record_that_carries_a_file_replays_as_that_file_opens() {
    let record = |header: &str, text: &str| {
        let text = String::from_iter(text.lines().map(|line| format!("|{line}\n")));
        let record = format!("squares-replay 1\ngame sudoku\n{header}{text}5 down\n");
        Playthrough::replay(&Record::parse(&record).unwrap()).unwrap()
    };
    for folder in ["forms", "kinds"] {
        for path in samples().join(folder).read_dir().unwrap().map(|file| file.unwrap().path()) {
            if path.extension().unwrap() == "expected" {
                continue;
            }
            let mut opened = start(&sample(&path));
            act(&mut opened, "down");
            let replayed = record("", &sample(&path)).report();
            for part in ["givens", "board", "marks", "cursor"] {
                assert_eq!(replayed[part], opened.report()[part], "{path:?}");
            }
        }
    }
    let mut replayed = record("x on\n", &nine());
    assert_eq!(act(&mut replayed, "").givens().to_string(), nine(), "x is for a new puzzle");
}
