//! A solver's input: selections, marks, colours and the game's own settings.

use serde_json::json;
use squares_core::games::sudoku::Board;

use super::{Home, Rig, Table, grid};
use crate::input::{Command, Event, Gesture};
use crate::paint::{Rect, THEMES};

impl Table {
    fn gesture(&mut self, gesture: Gesture, at: (i32, i32)) -> &mut Self {
        self.rig.frame();
        self.rig.send(Event::Gesture { gesture, at });
        self
    }

    fn on_cell(&mut self, gesture: Gesture, cell: usize) -> &mut Self {
        let at = self.place(cell).center();
        self.gesture(gesture, at)
    }
}

fn empty(side: usize) -> Table {
    Table::open(&Board::classic(vec![0; side * side]).unwrap().lines())
}

#[test]
fn shift_and_a_digit_marks_and_shift_and_the_arrows_select() {
    let mut table = empty(16);
    table.rig.keys("Shift+3 Shift+b Shift+Right Shift+Down").shows("3 cells").keys("5 Left 7");
    let state = table.rig.finish().state;
    let marks = [(0, 0), (0, 1), (1, 1)].map(|(row, column)| state["marks"][row][column].clone());
    assert_eq!(marks, [json!([3, 5, 11]), json!([5]), json!([5])]);
    assert_eq!((&state["board"][1][0], &state["selection"]), (&json!(7), &json!([[1, 0]])));
}

#[test]
fn a_drag_selects_its_path_and_a_click_with_shift_adds_or_drops_a_cell() {
    let mut table = empty(9);
    table.click_cell(10);
    let Rect { x, y, .. } = table.place(20);
    table.on_cell(Gesture::Drag, 10).gesture(Gesture::Drag, (x + 2, y + 2));
    table.on_cell(Gesture::Drag, 13).on_cell(Gesture::Drag, 23);
    table
        .on_cell(Gesture::ShiftClick, 80)
        .on_cell(Gesture::ShiftClick, 11)
        .on_cell(Gesture::Drag, 11);
    let selection = json!([[1, 1], [1, 3], [1, 4], [2, 5], [8, 8]]);
    assert_eq!(table.rig.finish().state["selection"], selection);
}

#[test]
fn a_drag_that_began_off_the_board_selects_nothing() {
    let mut table = empty(9);
    table.on_cell(Gesture::Drag, 5).rig.click("pencil");
    table.on_cell(Gesture::Drag, 6);
    assert_eq!(table.rig.finish().state["selection"], json!([[0, 0]]));
}

#[test]
fn the_right_button_marks_by_the_spot_in_a_cell_or_by_the_pad() {
    let mut table = empty(9);
    let (place, eight) = (table.place(4), table.rig.frame().label("8").0.center());
    table
        .on_cell(Gesture::RightClick, 4)
        .gesture(Gesture::RightClick, (place.right() - 5, place.y + 5));
    table.gesture(Gesture::RightClick, eight);
    let hint = table.rig.frame().label("hint").0.center();
    table.gesture(Gesture::RightClick, hint);
    let state = table.rig.finish().state;
    assert_eq!((&state["marks"][0][4], &state["hints"]), (&json!([3, 5, 8]), &json!(0)));
}

#[test]
fn the_right_button_takes_the_pencil_where_digits_have_no_spots() {
    let mut table = empty(25);
    table.on_cell(Gesture::RightClick, 2).rig.keys("k");
    assert_eq!(table.rig.finish().state["marks"][0][2], json!([20]));
}

#[test]
fn colours_come_by_key_or_swatch_and_give_way_to_a_hint() {
    let mut table = Table::nine();
    let plain = table.backdrop(80);
    table
        .click_cell(80)
        .keys("x x Left")
        .click_command(Command::game("color 4"))
        .keys("Left Up Up Up");
    let colored = [80, 79].map(|cell| table.backdrop(cell));
    assert!(colored[0] != colored[1] && !colored.contains(&plain));
    table.rig.keys("?");
    assert!([80, 79].iter().all(|cell| !colored.contains(&table.backdrop(*cell))));
    assert_eq!(table.rig.finish().state["colors"][8], json!([0, 0, 0, 0, 0, 0, 0, 4, 2]));
}

#[test]
fn the_settings_screen_turns_on_typing_over_and_turns_off_equal_digits() {
    let mut table = Table::nine();
    let six = table.puzzle.filled().find(|(_, digit)| *digit == 6).unwrap().0;
    table.rig.keys("6 1").shows("Clear this cell first.").keys("Right Left");
    let lit = table.backdrop(six);
    table.rig.keys("Esc s").click("Type over digits").keys("Enter Down Enter Esc Enter");
    assert!(table.backdrop(six) != lit && table.backdrop(six) == THEMES[0].panel);
    let file = table.rig.keys("1").home.read("config/settings.toml");
    assert!(file.ends_with("[sudoku]\ntype_over = true\nlight_equal_digits = false\n"), "{file}");
    assert_eq!(grid(table.rig)[0], 1);
}

#[test]
fn a_game_s_own_settings_are_read_and_a_wrong_one_is_named() {
    let home = Home::new();
    home.write(
        "config/settings.toml",
        "[sudoku]\ntype_over = true\nlight_equal_digits = 0\nlit = 1\n",
    );
    home.write("board", Board::classic(vec![0; 4 * 4]).unwrap().lines());
    let mut rig = Rig::in_home(&home, "--board ~/board");
    rig.keys("Enter 1 2");
    let printed = rig.quit();
    assert!(printed.contains(":3: sudoku.light_equal_digits must be true or false"), "{printed}");
    assert!(printed.contains(":4: \"lit\" means nothing here; use type_over, light"), "{printed}");
    assert!(home.read("game.rec").contains("replace 2"));
}

#[test]
fn a_long_list_of_keys_has_pages() {
    let mut rig = Rig::new("--game sudoku");
    rig.keys("s").click("PAGE 1 OF 2").shows("Restart");
    rig.keys("Up").shows("PAGE 1 OF 2");
}

#[test]
fn no_word_of_the_splash_is_cut_short_in_a_small_window() {
    for mode in ["easy", "medium", "hard", "expert", "typed", "starter"] {
        let mut rig = Rig::new(&format!("--game sudoku --mode {mode}"));
        rig.window = Rect::new(0, 0, 640, 480);
        let text = rig.frame().text();
        assert!(!text.contains('…'), "{text}");
    }
}

#[test]
fn the_help_lists_only_this_size_s_digits() {
    for (size, keys) in
        [(4, "1-4 digit"), (9, "1-9 digit"), (16, "1-9 A-G digit"), (25, "A-P digit")]
    {
        Rig::new(&format!("--game sudoku --size {size}")).shows(keys);
    }
    empty(4).rig.keys("Esc").shows("1-4 digit");
}
