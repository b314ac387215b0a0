//! What a keen solver uses: corner marks, the filter, ratings, copying, and the next puzzle.

use serde_json::json;

use super::{Home, Rig, Table, grid, key, sample};
use crate::input::Event;
use crate::paint::{Rect, THEMES};

impl Table {
    fn win(&mut self) -> &mut Rig {
        for (cell, digit) in self.solution().filled() {
            if self.puzzle[cell] == 0 {
                self.click_cell(cell).keys(&key(digit));
            }
        }
        self.rig.is("Sudoku - Won")
    }
}

#[test]
fn corner_marks_stand_in_the_corners_and_centre_marks_between_them() {
    let mut table = Table::nine();
    table.rig.window = Rect::new(0, 0, 640, 480);
    table.rig.keys("Shift+2 w Shift+9 Space 1 Space w Shift+6");
    let (cell, labels) = (table.place(0), table.rig.frame().labels);
    let third =
        |(x, y): (i32, i32)| [3 * (x - cell.x) / cell.width, 3 * (y - cell.y) / cell.height];
    let own = labels.iter().filter(|label| cell.covers(label.1));
    let found = Vec::from_iter(own.map(|(text, area, _)| (&**text, third(area.center()))));
    assert_eq!(found, [("1", [0, 0]), ("9", [2, 0]), ("2", [1, 1]), ("6", [1, 1])]);
}

#[test]
fn ctrl_makes_centre_marks_while_shift_makes_corner_marks() {
    let mut rig = Table::nine().rig;
    rig.click("corner").keys("Shift+1 Ctrl+2");
    let state = rig.finish().state;
    assert_eq!([&state["corner_marks"][0][0], &state["marks"][0][0]], [&json!([1]), &json!([2])]);
}

#[test]
fn a_stored_binding_keeps_a_key_that_is_now_a_default_and_a_click_stands_in() {
    let home = Home::new();
    home.write("config/settings.toml", "[keys.sudoku.player1]\nfill = \"W\"\nhint = \"V\"\n");
    let mut rig = Rig::in_home(&home, "--game sudoku --size 4 --seed 1");
    rig.keys("Enter .").shows("Filter: 1").click("filter").shows("cells to go");
    rig.click("corner").keys("Space").shows("make corner marks");
    rig.keys("w v").shows("Hint again");
    assert!(rig.finish().state["marks"].to_string().contains(char::is_numeric));
}

#[test]
fn the_filter_shades_a_digit_s_candidates_or_the_cells_with_two() {
    let mut table = Table::open("1.....2..3.....4");
    for (keys, name, cells) in [
        ("v", "1", &[7, 10, 11, 13, 14][..]),
        (". Right Shift+4", "2", &[8, 11, 12, 13]),
        (", ,", "pairs", &[2, 4, 7, 8, 11, 13, 14]),
    ] {
        table.rig.keys(keys).shows(&format!("Filter: {name}"));
        let (plain, givens) = (THEMES[0].panel, table.puzzle.clone());
        let shaded = (0..16).filter(|&cell| givens[cell] == 0 && table.backdrop(cell) != plain);
        assert_eq!(Vec::from_iter(shaded), cells, "{keys}");
    }
    table.rig.click("filter").shows("cells to go");
}

#[test]
fn any_puzzle_shows_its_rating_and_at_the_end_its_technique() {
    let mut table = Table::open(sample("seed-7.txt").lines().nth(2).unwrap());
    table.rig.shows("Rated 4.0 · hard");
    table.win().shows("Rated 4.0 · Skyscraper");
}

#[test]
fn a_copied_position_is_pasted_with_its_digits_and_marks() {
    let mut rig = Table::nine().rig;
    rig.keys("6 Right Right Shift+2 Ctrl+p Ctrl+v Left");
    let state = rig.finish().state;
    assert_eq!([&state["board"][0][0], &state["marks"][0][2]], [&json!(6), &json!([2])]);
    assert_eq!(state["cursor"], json!([0, 8]), "it is a new game");
}

#[test]
fn a_good_paste_takes_away_the_error_of_a_bad_one() {
    let mut rig = Table::nine().rig;
    rig.send(Event::Pasted(Ok("https://example.org/?bd=0700".into()))).shows("The clipboard");
    rig.send(Event::Pasted(Ok("1.....2..3.....4".into()))).shows("12 cells to go");
    assert!(!rig.frame().text().contains("The clipboard"));
}

#[test]
fn after_a_win_esc_and_enter_start_another_puzzle_like_it() {
    let mut table = Table::open("1.....2..3.....4");
    table.win().shows("Esc, then Enter").keys("Enter").is("Sudoku - Won");
    table.rig.keys("Esc Enter").shows("Easy 4x4").keys("Right");
    assert_ne!(grid(table.rig), table.puzzle);

    let puzzle = |wins: usize| {
        let mut rig = Rig::new("--size 4 --variant x --seed 1");
        rig.keys("Enter").keys(&format!("{}Esc Enter ", "? ".repeat(100)).repeat(wins));
        rig.shows("Easy 4x4 diagonal").keys("Right");
        grid(rig)
    };
    assert_ne!(puzzle(0), puzzle(1));
}
