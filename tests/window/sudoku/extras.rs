//! The clipboard, the solver's thread, the timer and keyboards.

use serde_json::json;
use squares_core::games::sudoku::Board;
use xkeysym::key;

use super::table::{ACCENT, GIVEN, PLAYER, Table, WARNING};
use crate::common::desktop::Desktop;
use crate::common::sudoku::sample;
use crate::common::wait_for;

fn nine(desktop: &Desktop) -> Table<'_> {
    Table::open(desktop, &sample("forms/nine-line.txt"))
}

fn empty(desktop: &Desktop, side: usize) -> Table<'_> {
    Table::open(desktop, &Board::classic(vec![0; side * side]).unwrap().lines())
}

#[test]
fn a_copied_puzzle_is_pasted_into_another_window_where_undo_then_does_nothing() {
    let desktop = Desktop::new();
    let source = nine(&desktop);
    source.window.keys("6 Ctrl+c");
    source.wait_for_color(0, PLAYER);
    let table = empty(&desktop, 9);
    table.window.set_focus(true);
    table.window.keys("Up 5 Ctrl+v");
    table.wait_for_color(1, GIVEN);
    table.window.keys("u u r");
    assert_eq!(table.end().grid(), source.puzzle);
}

#[test]
fn the_window_answers_keys_while_the_solver_works_on_an_empty_grid() {
    let desktop = Desktop::new();
    let table = empty(&desktop, 25);
    table.window.keys("? Down 7");
    table.wait_for_color(25, PLAYER);
    table.wait_for_remark(WARNING);
}

#[test]
fn the_timer_runs_on_a_still_board() {
    let desktop = Desktop::new();
    let table = nine(&desktop);
    let clock = || table.window.picture().crop(620, 14, 117, 72);
    let first = clock();
    wait_for("another time", clock, |shown| *shown != first);
    assert!(table.end().0["time_ms"].as_u64().unwrap() > 0);
}

#[test]
fn the_keypad_gives_the_digit_or_the_move_that_it_shows() {
    let desktop = Desktop::new();
    let table = empty(&desktop, 9);
    // KP_Right is the key that also shows 6, and KP_Down the one with 2.
    table.window.keys("KP_Right Shift+KP_Right Num_Lock Shift+KP_Down KP_Down");
    let ended = table.end().grid();
    assert_eq!(Vec::from_iter(ended.filled()), [(1, 6), (10, 2)]);
}

#[test]
fn azertys_number_row_gives_digits_with_or_without_shift() {
    let desktop = Desktop::new();
    desktop.tool("setxkbmap", &["fr"]);
    assert!(desktop.keycode(key::_1).1, "1 needs Shift");
    let table = empty(&desktop, 9);
    table.window.keys("& Right 2 Right - Right Ctrl+( ?");
    table.wait_for_remark(ACCENT);
    let ended = table.end();
    assert_eq!(
        (&ended.grid().cells()[..3], &ended.0["marks"][0][3]),
        (&[1, 2, 6][..], &json!([5]))
    );
}

#[test]
fn dragging_shift_and_the_right_button_select_and_mark() {
    let desktop = Desktop::new();
    let table = empty(&desktop, 9);
    table.window.keys("Shift+1 Shift+Right 2");
    table.window.drag(1, &[9, 11].map(|cell| table.middle(cell)));
    table.window.down("Shift_L");
    table.click_cell(18);
    table.window.up("Shift_L");
    table.window.drag(3, &[table.middle(10)]);
    let marks = table.end().0["marks"].take();
    let corner = json!([0, 1, 2].map(|row| [0, 1, 2].map(|column| &marks[row][column])));
    assert_eq!(corner, json!([[[1, 2], [2], []], [[5], [5], [5]], [[5], [], []]]));
}
