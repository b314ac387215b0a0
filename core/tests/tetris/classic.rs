//! The classic rules, line by line.

use squares_core::games::tetris::{Classic, Shape};
use squares_core::{Input, Status};

use super::{corner, piece, stack, taps};

fn play(lines: &str) -> squares_core::Playthrough {
    super::play("classic", lines)
}

#[test]
fn pieces_appear_in_the_top_row_at_the_middle() {
    let expected = [
        ('I', [(0, 3), (0, 4), (0, 5), (0, 6)]),
        ('J', [(0, 4), (1, 4), (1, 5), (1, 6)]),
        ('L', [(0, 6), (1, 4), (1, 5), (1, 6)]),
        ('O', [(0, 4), (0, 5), (1, 4), (1, 5)]),
        ('S', [(0, 5), (0, 6), (1, 4), (1, 5)]),
        ('T', [(0, 5), (1, 4), (1, 5), (1, 6)]),
        ('Z', [(0, 4), (0, 5), (1, 5), (1, 6)]),
    ];
    for (letter, cells) in expected {
        let played = play(&format!("pieces {letter}"));
        assert_eq!(piece(&played), cells, "{letter}");
        assert_eq!(played.report()["board"].as_array().unwrap().len(), 15);
    }
}

#[test]
fn pieces_are_uniform_and_independent() {
    let mut pairs = [[0; 7]; 7];
    for seed in 0..4900 {
        let mut played = play(&format!("seed {seed}"));
        let first = played.game::<Classic>().unwrap().piece().unwrap().shape;
        played.input(Input::tap("drop"));
        pairs[first as usize][played.game::<Classic>().unwrap().piece().unwrap().shape as usize] +=
            1;
    }
    assert!(pairs.as_flattened().iter().all(|count| (60..140).contains(count)), "{pairs:?}");
}

#[test]
fn it_falls_half_the_speed_in_rows_a_second() {
    for (speed, time, row) in [(5, 399, 0), (5, 400, 1), (1, 4000, 2), (3, 1999, 2), (3, 2000, 3)] {
        assert_eq!(corner(&play(&format!("speed {speed}; {time} end"))).0, row);
    }
}

#[test]
fn a_piece_is_placed_when_a_timer_step_fails_and_not_by_a_blocked_down() {
    let pushed = format!("pieces OI; {}", taps(10, &"down ".repeat(20)));
    let before = play(&format!("{pushed} 399 end"));
    assert_eq!((corner(&before), stack(&before).len()), ((13, 4), 0));
    let after = play(&format!("{pushed} 400 end"));
    assert_eq!(stack(&after), ["....OO....", "....OO...."]);
    assert_eq!(corner(&after), (0, 3));
}

#[test]
fn a_drop_brings_the_next_piece_at_once_and_leaves_the_timer_alone() {
    let played = play("pieces IO; 390 drop");
    assert_eq!((stack(&played), corner(&played)), (vec!["...IIII...".into()], (0, 4)));
    assert_eq!((played.score(), played.next_change()), (Some(0), Some(400)));
}

#[test]
fn up_turns_counterclockwise_about_the_middle() {
    let turned = |letter, times| {
        let actions = format!("down down down {}", "up ".repeat(times));
        piece(&play(&format!("pieces {letter}; {}", taps(0, &actions))))
    };
    assert_eq!(turned('J', 1), [(3, 5), (4, 5), (5, 4), (5, 5)]);
    assert_eq!(turned('J', 2), [(3, 4), (3, 5), (3, 6), (4, 6)]);
    assert_eq!(turned('J', 3), [(3, 4), (3, 5), (4, 4), (5, 4)]);
    assert_eq!(turned('I', 1), [(1, 5), (2, 5), (3, 5), (4, 5)]);
    for letter in Shape::ALL.map(Shape::letter) {
        assert_eq!(turned(letter, 4), turned(letter, 0), "{letter} does not wander");
    }
}

#[test]
fn an_i_cannot_turn_until_row_two() {
    assert_eq!(corner(&play("pieces I; 0 up")), (0, 3));
    assert_eq!(corner(&play("pieces I; 400 up")), (1, 3));
    assert_eq!(corner(&play("pieces I; 800 up")), (0, 5));
}

#[test]
fn nothing_kicks_and_nothing_is_held() {
    let at_the_wall = format!("pieces TI; {}", taps(0, "up right right right right"));
    let before = piece(&play(&at_the_wall));
    assert_eq!(before, [(0, 9), (1, 8), (1, 9), (2, 9)]);
    for action in ["up", "ccw", "hold"] {
        assert_eq!(piece(&play(&format!("{at_the_wall} 0 {action}"))), before, "{action}");
    }
}

#[test]
fn a_placement_scores_its_rows_squared() {
    let sideways = |by: isize| if by < 0 { "left " } else { "right " }.repeat(by.unsigned_abs());
    let upright = |column: isize| format!("down down up {} drop ", sideways(column - 5));
    let flat = "left left left drop right drop ";
    for rows in 1..=4 {
        let actions = flat.repeat(rows) + &upright(8) + &upright(9);
        let played = play(&format!("pieces I; {}", taps(0, &actions)));
        assert_eq!(played.report()["lines"], rows);
        assert_eq!(played.score(), Some((rows * rows) as u64));
    }
}

#[test]
fn what_is_left_moves_down_with_no_cascade() {
    // The second row goes, and the I above it stays over the gaps in the first.
    let actions = "drop  left left left drop  right right right drop  left left left drop  drop";
    let played = play(&format!("pieces IIIIO; {}", taps(0, actions)));
    assert_eq!(stack(&played), ["IIIIOO....", "...IIII..."]);
}

#[test]
fn the_game_is_over_when_a_new_piece_is_illegal() {
    let six = play(&format!("pieces O; {}", taps(5, &"drop ".repeat(6))));
    assert_eq!(six.status(), Status::Playing);
    let seven = play(&format!("pieces O; {} 900 end", taps(5, &"drop ".repeat(7))));
    assert_eq!((seven.status(), seven.now(), piece(&seven)), (Status::Over, 5, vec![]));
}

#[test]
fn rows_are_cleared_before_the_new_piece_is_tested() {
    // On a tower of 13 rows, two I pieces and an O fill the 14th. The O's top half is in the way
    // of the next I until that row goes.
    let tower = "drop ".repeat(7);
    let bridge = "left left left drop  right right right drop  drop";
    let played = play(&format!("pieces OOOOOOIIIOI; {}", taps(0, &(tower + bridge))));
    assert_eq!((played.status(), played.score()), (Status::Playing, Some(1)));
    assert_eq!(stack(&played)[..2], ["....OO....", "...IIII..."]);
}
