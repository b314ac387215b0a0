//! The modern rules: how pieces come, fall, are held and top out.

use squares_core::games::tetris::Spin;
use squares_core::{Input, Playthrough, Record, Status};

use super::{bot, corner, field, last_award, piece, stack, taps, tetris};

fn play(lines: &str) -> Playthrough {
    super::play("marathon", lines)
}

fn letter(played: &Playthrough) -> char {
    tetris(played).board().piece().unwrap().shape.letter()
}

#[test]
fn pieces_appear_above_the_well_and_fall_one_row_at_once() {
    assert_eq!(piece(&play("pieces I")), [(0, 3), (0, 4), (0, 5), (0, 6)]);
    assert_eq!(piece(&play("pieces O")), [(-1, 4), (-1, 5), (0, 4), (0, 5)]);
    assert_eq!(piece(&play("pieces T")), [(-1, 4), (0, 3), (0, 4), (0, 5)]);
    assert_eq!(play("").report()["board"].as_array().unwrap().len(), 20);
}

#[test]
fn up_turns_clockwise_and_ccw_the_other_way() {
    assert_eq!(piece(&play("pieces T; 0 up")), [(-1, 4), (0, 4), (0, 5), (1, 4)]);
    assert_eq!(piece(&play("pieces T; 0 ccw")), [(-1, 4), (0, 3), (0, 4), (1, 4)]);
}

#[test]
fn pieces_come_in_bags_of_seven_as_the_five_previews_say() {
    let mut played = play("seed 3");
    let (mut dealt, mut previews) = (String::new(), Vec::new());
    for _ in 0..70 {
        dealt.push(letter(&played));
        previews.push(played.report()["next"].take());
        bot::play(&mut played, 1, 10);
    }
    for bag in dealt.as_bytes().chunks(7) {
        assert!(b"IJLOSTZ".iter().all(|letter| bag.contains(letter)), "{dealt}");
    }
    assert_ne!(dealt[..7], dealt[7..14]);
    (0..65).for_each(|index| assert_eq!(previews[index], dealt[index + 1..index + 6]));
}

#[test]
fn one_hold_for_each_piece_and_it_resets_the_turn() {
    let held = "pieces TIO; 0 up; 0 left; 0 hold;";
    let played = play(&format!("{held} 0 hold"));
    assert_eq!((letter(&played), played.report()["hold"].as_str()), ('I', Some("T")));
    let played = play(&format!("{held} 5 drop; 9 hold"));
    assert_eq!(piece(&played), piece(&play("pieces T")));
    assert_eq!(played.report()["hold"], "O");
    assert_eq!(played.report()["next"], "TIOTI");
}

#[test]
fn gravity_follows_the_level_and_the_speed() {
    for (speed, time, row) in [(5, 999, 0), (5, 1000, 1), (10, 1000, 2), (1, 5000, 1), (3, 5000, 3)]
    {
        assert_eq!(corner(&play(&format!("pieces I; speed {speed}; {time} end"))).0, row);
    }
    let mut played = play("");
    for (level, row_time) in [(5, 355), (10, 64), (15, 7)] {
        while tetris(&played).board().level() < level {
            bot::play(&mut played, 1, 1);
        }
        assert_eq!(field(&played).lines() / 10 + 1, level);
        assert_eq!(played.next_change(), Some(played.now() + row_time));
    }
}

#[test]
fn soft_drop_is_twenty_times_as_fast_and_earns_a_point_a_row() {
    for (keys, row) in [("10 down", 1), ("10 +down; 59 end", 1), ("10 +down; 510 end", 11)] {
        let played = play(&format!("pieces I; {keys}"));
        assert_eq!((corner(&played).0, played.score()), (row, Some(row as u64)), "{keys}");
    }
    let released = play("pieces I; 0 +down; 100 -down; 1100 end");
    assert_eq!((corner(&released).0, released.score()), (4, Some(3)));
}

#[test]
fn a_hard_drop_lands_on_the_ghost_for_two_points_a_row() {
    let mut played = play("pieces IT; 0 drop; 0 up; 0 right");
    let ghost = tetris(&played).board().ghost();
    played.input(Input::tap("drop"));
    assert_eq!(field(&played).last_landing().map(|landing| landing.piece), ghost);
    assert_eq!(played.score(), Some(2 * 19 + 2 * 17));
}

#[test]
fn the_clear_that_ends_a_level_is_paid_at_that_level() {
    let two_rows = "left left left left drop  left left drop  drop  right right drop \
                    right right right right drop ";
    let points = |clears| {
        let played = play(&format!("pieces O; {}", taps(0, &two_rows.repeat(clears))));
        (last_award(&played).unwrap().points, tetris(&played).board().level())
    };
    assert_eq!([points(5), points(6)], [(1500, 2), (3000, 2)]);
}

#[test]
fn a_t_spin_triple_played_from_a_record() {
    let played = Playthrough::replay(&Record::parse(include_str!("t-spin-triple.rec")).unwrap());
    let played = played.unwrap();
    let award = last_award(&played).unwrap();
    assert_eq!((award.spin, award.lines, award.points), (Spin::Full, 3, 1600));
    assert_eq!(stack(&played), ["OO........", "OO........", "I........T"]);
}

#[test]
fn the_game_is_over_when_a_new_piece_overlaps() {
    // The last O locks in rows 20 and 21, so it is partly visible, and in the next one's way.
    let drops = |count| play(&format!("pieces IOOOOOOOOOOO; {}", taps(7, &"drop ".repeat(count))));
    assert_eq!(drops(10).status(), Status::Playing);
    let over = drops(11);
    assert_eq!((over.status(), over.now(), piece(&over)), (Status::Over, 7, vec![]));
    assert_eq!(field(&over).last_landing().unwrap().piece.bottom(), 19);
}

#[test]
fn a_piece_out_of_the_hold_can_overlap_too() {
    // A tower in column 6 reaches row 21, where an I appears and an O does not.
    let tower = "drop ".to_owned() + &"up right drop ".repeat(5);
    let played = play(&format!("pieces IIIIIIOI; {}", taps(0, &tower)));
    assert_eq!((played.status(), letter(&played)), (Status::Playing, 'O'));
    let played = play(&format!("pieces IIIIIIOI; {} 1 hold", taps(0, &tower)));
    assert_eq!(played.status(), Status::Over);
}

#[test]
fn the_game_is_over_when_a_piece_locks_wholly_above_the_visible_rows() {
    // Towers of 20 rows in the middle and at the left; the last O slides over to the left one.
    let towers = "left left drop ".repeat(10) + &"drop ".repeat(10);
    let waiting = play(&format!("pieces O; {}", taps(0, &towers)));
    assert_eq!((waiting.status(), corner(&waiting)), (Status::Playing, (-2, 4)));
    let over = play(&format!("pieces O; {} 900 end", taps(0, &(towers + "left left"))));
    assert_eq!((over.status(), over.now()), (Status::Over, 500));
    assert!(!field(&over).stack().well().is_filled(20, 4), "a new piece would fit");
}
