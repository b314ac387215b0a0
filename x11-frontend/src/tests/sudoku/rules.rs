//! The homework's rules, each at 9x9 and at 16x16. Rules 2 and 7 are tried in the real window.

use serde_json::json;
use squares_core::games::sudoku::{Board, starter_board};

use super::{Rig, Table, grid, key};
use crate::paint::{Color, THEMES};

const PLAYER: Color = Color::hex(0x61bff4);
const CLASH: Color = Color::hex(0x834458);

#[test]
fn rule_1_the_board_can_be_swapped() {
    for table in Table::both_sizes() {
        assert_eq!(grid(table.rig), table.puzzle);
    }
    let mut rig = Rig::new("--mode starter");
    rig.keys("Enter").is("Sudoku - Playing");
    assert_eq!(rig.finish().state["board"], json!(starter_board()));
}

#[test]
fn rule_1_any_valid_board_is_played_with_a_word_on_its_solutions() {
    for side in [9, 16] {
        // No digit is left for the last cell of the first row.
        let mut stuck = vec![0; side * side];
        (1..side).for_each(|digit| stuck[digit - 1] = digit as u8);
        stuck[2 * side - 1] = side as u8;
        for (puzzle, word) in [
            (Board::classic(vec![0; side * side]).unwrap(), "Several solutions"),
            (Board::classic(stuck).unwrap(), "No solution"),
        ] {
            let mut table = Table::open(&puzzle.lines());
            table.assert_warns(word);
            table.rig.keys("Up 3");
            assert_eq!(grid(table.rig)[side * side - side], 3);
        }
    }
}

#[test]
fn rule_3_one_cell_is_highlighted_and_arrows_and_clicks_move_it() {
    for mut table in Table::both_sizes() {
        let (side, cells) = (table.puzzle.shape().side(), table.puzzle.shape().cells());
        let mut before = 0;
        for (key, cell) in
            [("Left", side - 1), ("Up", cells - 1), ("Right", cells - side), ("Down", 0)]
        {
            table.rig.keys(key);
            assert_eq!(
                [before, cell].map(|cell| table.corner(cell) == THEMES[0].accent),
                [false, true]
            );
            before = cell;
        }
        table.click_cell(5 * side + 6);
        assert_eq!(table.corner(5 * side + 6), THEMES[0].accent);
        for outside in [(4, 300), (300, 4), (613, 300), (300, 640), (700, 50)] {
            table.rig.click_at(outside);
        }
        assert_eq!(table.rig.finish().state["cursor"], json!([5, 6]));
    }
}

#[test]
fn rule_4_a_digit_goes_only_into_an_empty_cell_where_it_is_valid() {
    for mut table in Table::both_sizes() {
        let (solution, (given, digit)) = (table.solution(), table.puzzle.filled().next().unwrap());
        table.rig.keys(&key(digit));
        let middle = table.place(given).center();
        assert_eq!(table.rig.frame().fill_at(middle), Some(CLASH));
        for clear in ["0", "Backspace", "Delete"] {
            table.rig.keys(&key(solution[0]));
            assert_eq!(table.ink(0), Some(PLAYER));
            table.rig.keys(clear);
            assert_eq!(table.ink(0), None);
        }
        table.rig.keys(&key(solution[0])).keys("2");
        table.click_cell(2);
        table.click_pad(solution[2]);
        let ended = grid(table.rig);
        assert_eq!([ended[0], ended[2]], [solution[0], solution[2]]);
    }
}

#[test]
fn rule_4_letters_are_digits_on_large_boards_and_esc_pauses() {
    let mut table = Table::open(&Board::classic(vec![0; 25 * 25]).unwrap().lines());
    table.rig.keys("a Right d Right p Right s w Esc").is("Sudoku - Paused");
    assert_eq!(grid(table.rig).cells()[..4], [10, 13, 25, 0]);
}

#[test]
fn rule_5_undo_and_redo() {
    for mut table in Table::both_sizes() {
        let [first, second] = [0, 2].map(|cell| key(table.solution()[cell]));
        let clash = key(table.puzzle.filled().next().unwrap().1);
        for (keys, filled) in [
            (format!("{first} Right Right {second}"), [true, true]),
            ("u u u".into(), [false, false]),
            ("r".into(), [true, false]),
            (format!("Right Right {clash} r r"), [true, true]),
            (format!("u u Right Right {second} r r"), [false, true]),
        ] {
            table.rig.keys(&keys);
            assert_eq!([0, 2].map(|cell| table.ink(cell) == Some(PLAYER)), filled, "{keys}");
        }
        assert_eq!(grid(table.rig)[0], 0, "a new move ended what could be redone");
    }
}

#[test]
fn rule_6_givens_have_another_colour_and_cannot_be_changed() {
    for mut table in Table::both_sizes() {
        let (given, right) = (table.puzzle.filled().next().unwrap().0, key(table.solution()[0]));
        table.rig.keys(&right);
        assert_eq!([0, given].map(|cell| table.ink(cell)), [Some(PLAYER), Some(THEMES[0].text)]);
        table.click_cell(given).keys("Delete 1 2 4");
        table.assert_warns("A given");
        assert_eq!(grid(table.rig)[given], table.puzzle[given]);
    }
}
