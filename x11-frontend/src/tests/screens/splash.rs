//! What can be set on the splash, and what it remembers.

use squares_core::Setup;

use crate::games;
use crate::input::Command;
use crate::paint::{Ink, Item, Rect, THEMES};
use crate::tests::home::Home;
use crate::tests::rig::Rig;

#[test]
fn speed_and_frame_rate_change_for_one_run() {
    let home = Home::new();
    let mut rig = Rig::in_home(&home, "");
    assert_eq!(rig.keys("+ = Right ]").click("-").click("]").shows("Speed 6").fps(), 60);
    rig.keys("Enter");
    assert_eq!(rig.finish().record.setup.speed, 6);
    Rig::in_home(&home, "").shows("Speed 5").shows("FPS 30");
}

#[test]
fn only_a_card_that_is_chosen_by_hand_remembers_its_mode_and_options() {
    let home = Home::new();
    let started = |arguments, keys| {
        let mut rig = Rig::in_home(&home, arguments);
        rig.keys(keys).start();
        let setup = rig.finish().record.setup;
        format!(
            "{} {} {}",
            setup.kind.name,
            setup.mode.name,
            setup.choices().next().map_or("-", |(_, value)| value)
        )
    };
    assert_eq!(started("--size 4", ""), "sudoku easy 4");
    assert_eq!(started("--mode rising", ""), "squares rising -");
    assert_eq!(started("", "Right Right Right"), "sudoku easy 4");
    assert_eq!(started("", "Right Left"), "squares rising -");
    assert_eq!(started("--level 2", "Right Left"), "squares levels -");
    assert_eq!(started("", ""), "squares classic -");
    assert_eq!(started("--game sudoku", ""), "sudoku easy 9");
}

#[test]
fn it_is_headed_by_the_name_that_it_was_started_as() {
    for (line, heading) in
        [("./snake", "Snake"), ("--game snake", "Squares"), ("./a.out", "Squares")]
    {
        assert_eq!(Rig::new(line).frame().labels[0].0, heading);
    }
}

#[test]
fn the_selected_level_does_not_read_as_progress() {
    assert!(!Rig::new("--level 13").shows("Levels level 13").frame().text().contains("13 of"));
}

/// What is drawn within `area`.
fn within(rig: &mut Rig, area: Rect) -> Vec<Item> {
    rig.frame().items.into_iter().filter(|item| area.covers(item.area)).collect()
}

fn picture(rig: &mut Rig) -> Vec<Item> {
    let beside_the_keys = within(rig, Rect::new(590, 178, 266, 330)).into_iter();
    beside_the_keys.filter(|item| item.area.right() > 660).collect()
}

#[test]
fn every_mode_has_a_picture_that_follows_the_first_frame_and_then_rests() {
    for entry in games::ALL.iter() {
        let mut rig = Rig::new(&format!("--game {}", entry.kind.name));
        assert_eq!(picture(&mut rig), []);
        let mut rig = rig.after_a_frame();
        for mode in entry.kind.modes.iter().filter(|mode| mode.listed) {
            assert!(picture(&mut rig).len() > 5 && rig.is_asleep(), "{}", mode.name);
            rig.keys("Down");
        }
    }
}

#[test]
fn the_picture_shows_the_chosen_level_or_shape_and_is_never_waited_for() {
    let of = |arguments| picture(&mut Rig::new(arguments).after_a_frame());
    assert!(of("--level 2") != of("--level 3") && of("--size 4") != of("--size 6"));
    let mut rig = Rig::new("--game sudoku").after_a_frame();
    rig.jobs.held.set(true);
    assert_eq!(picture(rig.keys("Down").shows("You will need pairs")), []);
    assert!(!picture(rig.run_jobs()).is_empty());
}

#[test]
fn with_no_computer_the_picture_is_still_of_a_game_and_not_a_heap_in_the_middle() {
    let parts = picture(&mut Rig::new("--game tetris").after_a_frame());
    let mut columns = Vec::from_iter(parts.iter().map(|part| part.area.x));
    columns.sort_unstable();
    columns.dedup();
    assert!(columns.len() >= 8, "{columns:?}");
}

/// Wins the first level of Squares.
fn learn(rig: &mut Rig) -> &mut Rig {
    rig.keys("t");
    for column in ["column 1", "column 7"] {
        rig.click_command(Command::game(column)).wait(1000);
    }
    rig.is("Squares - Won").keys("Esc")
}

#[test]
fn it_shows_the_record_in_the_selected_mode() {
    let mut rig = Rig::new("");
    rig.shows("No best yet").click("Versus").shows("Not ranked");
    learn(&mut rig).shows("level 2 · 1 of 26 won").keys("l Left Esc").shows("Best 1,400");
}

#[test]
fn the_tutorial_stands_out_until_it_has_been_played_and_then_stays() {
    let stands_out = |rig: &mut Rig| {
        let place = rig.place_of(&Command::Tutorial);
        rig.frame().fill_at((place.center().0, place.y - 1)) == Some(THEMES[0].accent)
    };
    let mut rig = Rig::new("");
    assert!(stands_out(rig.keys("Enter Left").wait(5000).keys("p Esc")));
    assert!(!stands_out(learn(&mut rig)));
}

#[test]
fn no_row_or_card_moves_whatever_is_selected() {
    let mut rig = Rig::new("");
    learn(&mut rig).keys("l Left Esc");
    let commands = [Command::Pick(3), Command::PickGame(1), Command::Host { on_network: false }];
    let places = commands.each_ref().map(|command| rig.place_of(command));
    for (game, entry) in games::ALL.iter().enumerate() {
        rig.click_command(Command::PickGame(game));
        for mode in 0..entry.kind.modes.iter().filter(|mode| mode.listed).count() {
            rig.click_command(Command::Pick(mode));
            assert_eq!(commands.each_ref().map(|command| rig.place_of(command)), places);
        }
    }
}

#[test]
fn a_double_click_never_reaches_what_its_first_half_brought_under_the_pointer() {
    let double_click = |rig: &mut Rig, at| _ = rig.click_at(at).wait(150).click_at(at);
    let mut rig = Rig::new("30 1");
    let at = rig.frame().label("Quarry").0.center();
    double_click(&mut rig, at);
    rig.shows("The game to play for score").keys("s");
    let at = rig.frame().label("Back").0.center();
    double_click(&mut rig, at);
    rig.is("Squares - Welcome").wait(400).click_at(at).is("Squares - Settings");

    let mut rig = Rig::new("--mode marathon");
    let at = rig.place_of(&Command::PickChoice { choice: 0, value: 5 }).center();
    double_click(&mut rig, at);
    rig.keys("Enter");
    assert_eq!(rig.finish().record.setup.option("start"), Some("6"));
}

#[test]
fn a_double_click_on_a_stepper_steps_twice() {
    let mut rig = Rig::new("--game sudoku");
    let name = rig.frame().label("Size").0;
    let key = (name.x - 15, name.center().1);
    rig.click_at(key).click_at(key).keys("Enter");
    assert_eq!(rig.finish().record.setup.option("size"), Some("16"));
}

#[test]
fn classic_snake_warns_that_it_moves_at_once() {
    Rig::new("./snake").shows("The snake moves at once");
}

#[test]
fn a_list_of_levels_shows_each_board() {
    for game in ["squares", "snake"] {
        let mut rig = Rig::new(&format!("--game {game} --mode levels"));
        let count = Setup::new(games::ALL.named(game).unwrap().kind).in_mode("levels").unwrap();
        let mut boards = Vec::new();
        for index in 0..count.mode.levels as usize {
            let card = rig.keys(if index == 0 { "l" } else { "" }).place_of(&Command::Pick(index));
            let place = Rect::new(card.x + 6, card.y + 6, card.width - 54, card.height - 30);
            let parts = within(&mut rig, place).into_iter();
            let board = Vec::from_iter(
                parts.map(|it| (it.area.shifted(-card.x, -card.y), it.ink.picture())),
            );
            assert!(board.len() > 3 && !boards.contains(&board), "{game} {index}");
            boards.push(board);
        }
    }
}

#[test]
fn the_boards_in_a_list_of_levels_are_of_one_size() {
    let mut rig = Rig::new("--mode levels");
    rig.keys("l");
    for width in (640..900).step_by(10) {
        rig.window = Rect::new(0, 0, width, 480 + (width - 640) * 3 / 4);
        let is_well =
            |it: &Item| matches!(it.ink, Ink::Tile { backdrop, .. } if backdrop == THEMES[0].well);
        let wells = rig.frame().items.into_iter().filter(is_well);
        let widths = Vec::from_iter(wells.map(|it| it.area.width));
        let widest = widths.iter().max();
        assert_eq!(widths.iter().filter(|it| Some(*it) == widest).count(), 26, "{width}");
    }
}

#[test]
fn every_mode_s_words_and_keys_are_whole_and_inside_its_panel() {
    for (entry, (width, height)) in
        games::ALL.iter().flat_map(|it| [(it, (640, 480)), (it, (880, 680))])
    {
        let mut rig = Rig::new(&format!("--game {}", entry.kind.name));
        rig.window = Rect::new(0, 0, width, height);
        for mode in entry.kind.modes.iter().filter(|mode| mode.listed) {
            let frame = rig.frame();
            let is_cut =
                |text: &str| text.ends_with('…') && (text != "…" || mode.name != "marathon");
            assert!(!frame.labels.iter().any(|(text, ..)| is_cut(text)), "{}", frame.text());
            assert!(frame.label("quit").0.bottom() < frame.label("Play").0.y, "{}", mode.name);
            rig.keys("Down");
        }
    }
}
