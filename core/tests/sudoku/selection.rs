//! Several cells at once, colours, typing over a digit, and typing a puzzle in.

use squares_core::games::sudoku::{Candidate, KIND, Refusal, Sudoku};
use squares_core::{Edge, Input, Playthrough, Rng, Seat, Setup, Status};

use super::{act, start};

fn four() -> Playthrough {
    start("1.....2..3.....4")
}

fn typed() -> Playthrough {
    Playthrough::new(Setup::new(&KIND).in_mode("typed").unwrap().with("size", 4)).unwrap()
}

fn marked(game: &Sudoku, digit: u8) -> Vec<usize> {
    (0..16).filter(|&cell| game.marks(cell).any(|mark| mark == digit)).collect()
}

#[test]
fn the_selection_grows_and_shrinks_and_the_cursor_is_its_last_cell() {
    let mut played = four();
    for (actions, cells) in [
        ("extend right, extend down", &[0, 1, 5][..]),
        ("add 0 0", &[1, 5, 0]),
        ("remove 0 0, remove 3 3", &[1, 5]),
        ("remove 0 1, remove 1 1", &[5]),
        ("extend left, extend left", &[5, 4, 7]),
        ("down", &[11]),
    ] {
        let game = act(&mut played, actions);
        assert_eq!((game.selection(), Some(&game.cursor())), (cells, cells.last()), "{actions}");
    }
}

#[test]
fn a_held_key_goes_on_selecting() {
    let mut played = four();
    played.input(Input::new(Seat::FIRST, Edge::Press, "extend right"));
    played.advance_to(420);
    assert_eq!(act(&mut played, "").selection(), [0, 1, 2, 3]);
}

#[test]
fn a_mark_goes_in_one_move_into_the_selected_cells_that_can_have_it() {
    let mut played = four();
    act(&mut played, "select 0 1, mark 2, add 0 0, add 0 2, add 2 0");
    assert_eq!(
        marked(act(&mut played, "mark 2"), 2),
        [1, 8],
        "a given and a clash are passed over"
    );
    assert!(marked(act(&mut played, "mark 2"), 2).is_empty());
    assert_eq!(marked(act(&mut played, "undo 2"), 2), [1]);
    let refusal = act(&mut played, "select 0 1, extend right, mark 1").refusal();
    assert_eq!(refusal, Some(&Refusal::Clash { digit: 1, cells: vec![0] }));
}

#[test]
fn clearing_takes_the_digits_then_the_marks_then_the_colours() {
    let mut played = four();
    act(&mut played, "select 0 1, digit 2, right, mark 4, add 0 1, add 0 0, color 3");
    for left in [(0, 1, 3), (0, 0, 3), (0, 0, 0)] {
        let game = act(&mut played, "clear");
        assert_eq!((game.board()[1], game.marks(2).count(), game.color(0)), left);
    }
    let game = act(&mut played, "clear");
    assert_eq!((game.board()[0], game.refusal()), (1, Some(&Refusal::Given)));
}

#[test]
fn a_colour_stays_under_a_digit_and_goes_when_it_is_given_again() {
    let mut played = four();
    for (actions, colors) in [
        ("right, color 1, digit 2", [0, 1]),
        ("extend left, color 1", [1, 1]),
        ("color 1", [0, 0]),
        ("undo, color 0", [0, 1]),
    ] {
        let game = act(&mut played, actions);
        assert_eq!([game.color(0), game.color(1)], colors, "{actions}");
    }
    assert!(played.knows("color 4") && !played.knows("color 5"));
}

#[test]
fn replacing_is_one_move_and_keeps_every_other_rule() {
    let mut played = four();
    assert_eq!(act(&mut played, "right, digit 2, replace 4").board()[1], 4);
    assert_eq!(act(&mut played, "replace 4").refusal(), None);
    assert!(matches!(act(&mut played, "replace 3").refusal(), Some(Refusal::Clash { .. })));
    assert_eq!(act(&mut played, "left, replace 2").refusal(), Some(&Refusal::Given));
    assert_eq!(act(&mut played, "undo").board().cells()[..2], [1, 2]);
}

#[test]
fn typing_goes_on_to_the_next_cell_and_erasing_goes_back() {
    let mut played = typed();
    for (actions, row, cursor) in [
        ("type 1, type 0, type 1, erase", [1, 0, 0, 0], 2),
        ("type 2, type 3", [1, 0, 2, 3], 4),
        ("erase, erase", [1, 0, 0, 0], 2),
        ("select 0 0, type 4, fill, mark 2", [4, 0, 0, 0], 1),
        ("select 3 3, type 0, type 0", [4, 0, 0, 0], 15),
    ] {
        let game = act(&mut played, actions);
        assert_eq!((&game.board().cells()[..4], game.cursor()), (&row[..], cursor), "{actions}");
        assert!(marked(game, 2).is_empty());
    }
}

#[test]
fn a_typed_digit_that_clashes_keeps_its_cell_until_either_is_corrected() {
    for (mending, row) in [
        ("select 0 0, type 4", [4, 0, 1, 3]),
        ("select 0 0, clear", [0, 0, 1, 3]),
        ("select 0 2, type 2", [1, 0, 2, 3]),
        ("select 0 2, erase", [1, 0, 0, 3]),
        ("undo 2", [1, 0, 0, 0]),
    ] {
        let mut played = typed();
        let game = act(&mut played, "type 1, type 0, type 1, type 3, begin");
        assert_eq!(game.clashes(), [Candidate { cell: 2, digit: 1 }]);
        assert!(game.is_typing() && game.board().cells()[..4] == [1, 0, 0, 3]);
        let game = act(&mut played, &format!("{mending}, begin"));
        assert_eq!((&game.givens().cells()[..4], game.clashes()), (&row[..], &[][..]), "{mending}");
    }
}

#[test]
fn beginning_makes_the_digits_givens_and_starts_the_clock() {
    let mut played = typed();
    act(&mut played, "type 1, type 2");
    played.advance_to(5000);
    let game = act(&mut played, "begin, undo, type 3, erase, clear");
    assert_eq!((game.refusal(), game.time_played(7000)), (Some(&Refusal::Given), 2000));
    assert_eq!(game.givens().to_string(), "12..............");
    let givens = game.givens().clone();
    let mut again = Playthrough::new(played.again(1)).unwrap();
    assert_eq!(act(&mut again, "").givens(), &givens);
}

#[test]
fn a_grid_that_is_typed_in_full_is_no_win() {
    let mut played = typed();
    "1243342143122134".chars().for_each(|digit| _ = act(&mut played, &format!("type {digit}")));
    assert!(act(&mut played, "begin").is_typing());
    assert_eq!(played.status(), Status::Playing);
}

/// Only a few positions are kept, and the others are found again from the moves.
#[test]
fn undo_and_redo_bring_back_every_position_of_a_long_game() {
    let (mut played, rng) = (start(&".".repeat(81)), &mut Rng::new(1));
    let position = |played: &Playthrough| {
        ["board", "marks", "colors"].map(|part| played.report()[part].clone())
    };
    let mut positions = vec![position(&played)];
    for _ in 0..2000 {
        let [row, column, digit] = [rng.below(9), rng.below(9), 1 + rng.below(9)];
        let action = match rng.below(100) {
            0 => format!("undo {}", rng.below(40)),
            1..15 => ["undo", "redo", "redo"][rng.below(3)].into(),
            15..25 => ["fill", "clear", "color 1", "color 2"][rng.below(4)].into(),
            25..35 => format!("select {row} {column}, replace {digit}"),
            _ => format!("add {row} {column}, mark {digit}"),
        };
        let before = act(&mut played, "").moves();
        let moves = act(&mut played, &action).moves();
        if moves > before && action != "redo" {
            positions.truncate(moves);
            positions.push(position(&played));
        }
        assert_eq!(position(&played), positions[moves], "{action}");
    }
    assert!(positions.len() > 200, "{}", positions.len());
}
