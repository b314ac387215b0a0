//! Versus. How the computer plays it is tested in `computer.rs`.

use squares_core::games::squares::{Board, Versus};
use squares_core::{Edge, Input, Playthrough, Seat, Setup, Status};

use super::trials::newest;
use super::{board, drop_at, setup, squares};

/// From an empty well, the last of these clears four rows.
const FOUR_ROWS: [usize; 11] = [1, 0, 0, 2, 2, 4, 4, 6, 6, 8, 8];

/// A round under rules 1, whose squares are all whole.
fn start() -> Playthrough {
    Playthrough::new(Setup { rules: 1, ..setup("versus") }).unwrap()
}

fn versus(game: &Playthrough) -> &Versus {
    squares(game).versus().unwrap()
}

fn second(game: &Playthrough) -> &Board {
    squares(game).board_of(Seat::SECOND)
}

fn second_drops(game: &mut Playthrough, columns: &[usize]) {
    for column in columns {
        game.input(Input::new(Seat::SECOND, Edge::Tap, &format!("column {column}")));
    }
}

fn incoming(game: &Playthrough) -> [usize; 2] {
    [Seat::FIRST, Seat::SECOND].map(|player| versus(game).incoming(player).iter().sum())
}

#[test]
fn only_cascades_of_more_than_two_rows_send_cells() {
    let mut game = start();
    let cells = [1, 2, 3, 4, 5, 6, 8, 12].map(|rows| versus(&game).attack_of(rows));
    assert_eq!(cells, [0, 0, 3, 4, 10, 12, 24, 60]);
    drop_at(&mut game, &[0, 2, 4, 6, 8]);
    assert_eq!((board(&game).rows(), incoming(&game)), (2, [0, 0]));
}

#[test]
fn loose_cells_are_announced_and_then_fall_where_that_said() {
    let mut game = start();
    drop_at(&mut game, &FOUR_ROWS);
    let announced = versus(&game).incoming(Seat::SECOND);
    assert_eq!((board(&game).rows(), incoming(&game)), (4, [0, 4]));
    game.advance_to(game.now() + 1999);
    second_drops(&mut game, &[4]);
    assert_eq!(second(&game).stack().cells().count(), 4);
    game.advance_to(game.now() + 1);
    second_drops(&mut game, &[4]);
    for (column, cells) in announced.into_iter().enumerate() {
        let own = if (4..6).contains(&column) { 4 } else { 0 };
        assert_eq!(second(&game).stack().well().column(column).count(), own + cells);
    }
    assert_eq!(incoming(&game), [0, 0]);
}

#[test]
fn from_rules_2_an_attack_has_a_limit() {
    let cells = |game| [2, 4, 8, 9, 12].map(|rows| versus(&game).attack_of(rows));
    assert_eq!(cells(Playthrough::new(newest("versus", 0)).unwrap()), [0, 4, 24, 36, 36]);
    assert_eq!(cells(start()), [0, 4, 24, 36, 60]);
}

#[test]
fn a_cascade_wards_off_what_is_on_its_way() {
    let mut game = start();
    drop_at(&mut game, &FOUR_ROWS);
    second_drops(&mut game, &FOUR_ROWS);
    game.advance_to(game.now() + 1000);
    assert_eq!((second(&game).rows(), incoming(&game)), (4, [0, 0]));
    assert_eq!(game.report()["opponent"]["score"], 1600);
}

#[test]
fn the_last_one_standing_wins() {
    let (mut won, mut lost, mut drawn) = (start(), start(), start());
    second_drops(&mut won, &[4; 8]);
    drop_at(&mut lost, &[4; 8]);
    drawn.advance_to(60_000);
    let end = |game: &Playthrough| (game.status(), game.places().unwrap().winner());
    assert_eq!(end(&won), (Status::Won, Some(Seat::FIRST)));
    assert_eq!(end(&lost), (Status::Over, Some(Seat::SECOND)));
    assert_eq!(end(&drawn), (Status::Over, None));
}

#[test]
fn under_rules_1_no_one_can_steer_for_the_computer() {
    let old = Setup { rules: 1, ..setup("computer") };
    let mut game = Playthrough::new(old.with("strength", 3)).unwrap();
    assert!(!game.input(Input::new(Seat::SECOND, Edge::Tap, "drop")));
    game.advance_to(5000);
    assert!(second(&game).drops().len() >= 4 && board(&game).drops().is_empty());
}
