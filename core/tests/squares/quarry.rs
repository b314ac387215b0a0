//! Quarry, its chipped squares, and the deal that versus shares with it.

use serde_json::json;
use squares_core::games::squares::{Deal, QUARRY_SQUARES, Shape};
use squares_core::{Playthrough, Seat, Status, Well};

use super::trials::{Who, mean_quarry_score, newest, played};
use super::{board, drop_at, squares};

#[test]
fn a_chip_hooks_over_a_step_and_roofs_a_cell_on_the_flat() {
    let mut well = Well::default();
    Shape::NoBottomLeft.drop(&mut well, 0);
    assert_eq!([0, 1].map(|column| well.column(column).0), [0b10, 0b11]);
    Shape::NoTopRight.drop(&mut well, 4);
    assert_eq!([4, 5].map(|column| well.column(column).0), [0b11, 0b01]);
    let shapes = [Shape::NoBottomLeft, Shape::NoBottomRight, Shape::NoTopLeft, Shape::Whole];
    assert_eq!(shapes.map(|shape| shape.landing_row(&well, 5).unwrap()), [0, 1, 1, 1]);
}

#[test]
fn every_eight_squares_are_four_whole_ones_and_one_of_each_chip() {
    let bag = |seed, first| (first..first + 8).map(move |n| Deal(seed).shape(n) as usize);
    for (seed, first) in [(0, 0), (1, 8), (u64::MAX, 800)] {
        let mut shapes: Vec<_> = bag(seed, first).collect();
        shapes.sort();
        assert_eq!(shapes, [0, 1, 2, 3, 4, 4, 4, 4]);
    }
    assert!(bag(0, 0).ne(bag(0, 8)) && bag(0, 0).ne(bag(1, 0)));
}

#[test]
fn the_squares_come_as_they_were_shown_and_alike_for_both_players() {
    let mut game = Playthrough::new(newest("versus", 3)).unwrap();
    let second = squares(&game).board_of(Seat::SECOND).clone();
    assert_eq!(board(&game).shape(), second.shape());
    assert_eq!(game.report()["next"].as_array().unwrap().len(), 3);
    for shown in second.next_shapes() {
        drop_at(&mut game, &[0]);
        assert_eq!(board(&game).shape(), shown);
        assert_eq!(game.report()["piece"].as_array().unwrap().len(), shown.cells(0, 0).count());
    }
}

#[test]
fn it_is_won_with_the_last_square_and_lost_with_a_full_well() {
    let won = played(newest("quarry", 0), &[Who::Computer(3)]);
    assert_eq!((won.status(), board(&won).drops().len()), (Status::Won, QUARRY_SQUARES));
    assert_eq!((&won.report()["squares_left"], &won.report()["next"]), (&json!(0), &json!([])));
    assert_eq!(played(newest("quarry", 0), &[]).status(), Status::Over);
}

#[test]
fn looking_further_ahead_scores_more_and_rote_scores_least() {
    let players = [Who::Rote, Who::Computer(1), Who::Computer(2), Who::Computer(3)];
    let scores = players.map(|who| mean_quarry_score(who, 0..3));
    assert!(scores.is_sorted() && scores[3] > 2 * scores[0], "{scores:?}");
}
