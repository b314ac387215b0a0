//! The homework's rules that are about pixels, and a game to its end.

use squares_core::games::sudoku::{Board, ReadOptions, read_puzzle};

use super::table::{ACCENT, GIVEN, Table};
use crate::common::desktop::Desktop;
use crate::common::sleep;
use crate::common::sudoku::sample;

const BOARDS: [&str; 2] = ["forms/nine-list.py", "forms/sixteen-numbers.txt"];

#[test]
fn rule_2_the_whole_grid_shows_at_every_size() {
    let desktop = Desktop::new();
    for text in
        ["1.....2..3.....4".into(), sample(BOARDS[0]), sample(BOARDS[1]), sample("unique-25.txt")]
    {
        let table = Table::open(&desktop, &text);
        table.window.wait_for_picture("ink in every given and no other cell", |picture| {
            let has_ink = |cell| table.inside(picture, cell).count_near(GIVEN, 60) > 8;
            (0..table.side.pow(2)).all(|cell| has_ink(cell) == (table.puzzle[cell] != 0))
        });
        let across = table.window.picture().crop(16, 590 - 100 / table.side, 592, 1);
        let box_lines = across.pixels.chunk_by(|a, b| a == b).filter(|run| run[0] == 0x737b91);
        assert_eq!(box_lines.count(), table.puzzle.shape().side().isqrt() + 1);
    }
}

#[test]
fn rule_7_a_full_board_wins_and_then_nothing_changes() {
    let sixteen = read_puzzle(&sample(BOARDS[1]), ReadOptions::default()).unwrap().givens;
    let full = sixteen.solutions(1, &|| false).unwrap().first.unwrap();
    let mut almost = full.cells().to_vec();
    (almost[16 + 1], almost[5 * 16 + 6]) = (0, 0);
    let desktop = Desktop::new();
    for text in [sample("almost-done.py"), Board::classic(almost).unwrap().lines()] {
        let table = Table::open(&desktop, &text);
        for cell in [table.side + 1, 5 * table.side + 6] {
            table.click_cell(cell);
            table.window.keys(&table.right_key(cell));
        }
        assert_eq!(table.window.wait_for_title("Sudoku - Won"), "Sudoku - Won");
        table.window.wait_for_picture("congratulations", |picture| {
            picture.crop(630, 200, 224, 130).count(ACCENT) > 1000
        });
        table.wait_for_remark(ACCENT);
        let won = table.window.picture();
        table.window.keys("u r Ctrl+r Delete Left 1 Space Tab ? Return p");
        // All down the side, but for the two buttons that are the ways out.
        (0..11).chain(13..17).for_each(|row| table.window.click(740, 20 + 40 * row));
        table.click_cell(0);
        sleep(200);
        assert_eq!(table.window.picture(), won);
        table.window.keys("Escape");
        table.window.wait_for_title("Sudoku - Welcome");
        let solution = table.solution();
        assert_eq!(table.end().grid(), solution);
    }
}
