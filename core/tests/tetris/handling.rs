//! The half turn, the soft drop's speed, and a marathon's start and length.

use squares_core::{Record, Status};

use super::{bot, corner, field, piece, play, record};

#[test]
fn a_half_turn_is_two_quarters_where_there_is_room_and_classic_has_none() {
    for shape in "IJLOSTZ".chars() {
        let after = |lines| piece(&play("sprint", &format!("pieces {shape}; {lines}")));
        assert_eq!(after("3000 half"), after("3000 up; 3000 up"), "{shape}");
    }
    assert!(Record::parse(&record("classic", "1 half")).unwrap_err().cause.contains("no action"));
}

#[test]
fn a_soft_drop_is_as_fast_as_it_is_set() {
    let row = |speed| corner(&play("sprint", &format!("pieces I; {speed}; 0 +down; 400 end"))).0;
    assert_eq!(["softdrop 5", "", "softdrop 40", "softdrop instant"].map(row), [3, 9, 17, 19]);
}

#[test]
fn an_instant_soft_drop_keeps_a_piece_on_the_ground_without_locking_it() {
    let start = "pieces O; softdrop instant; 0 drop; 10 +down";
    let after = |lines| play("sprint", &format!("{start}; {lines}"));
    assert_eq!(corner(&after("10 end")), (16, 4));
    assert_eq!(corner(&after("20 right; 20 right")), (18, 6), "off the edge");
    assert_eq!(corner(&after("15 -down; 20 right; 20 right")), (16, 6));
    assert_eq!(corner(&after("510 end")), (14, 4), "the next piece");
}

#[test]
fn a_bad_soft_drop_is_refused_with_its_line() {
    for speed in ["0", "101", "fast"] {
        let error = Record::parse(&record("ultra", &format!("softdrop {speed}"))).unwrap_err();
        let cause = format!("softdrop must be from 1 to 100 or instant, not \"{speed}\"");
        assert_eq!((error.line, error.cause), (Some(4), cause));
    }
}

#[test]
fn a_marathon_stays_on_its_first_level_until_the_lines_earn_a_higher() {
    let mut played = play("marathon", "seed 1; start 3");
    assert_eq!(played.next_change(), Some(618));
    while field(&played).lines() < 45 {
        let earned = field(&played).lines() / 10 + 1;
        assert_eq!(played.report()["level"], earned.max(3));
        bot::play(&mut played, 1, 0);
    }
    assert_eq!(play("marathon", "start 20").report()["level"], 20);
}

#[test]
fn an_endless_marathon_goes_on_past_150_lines_and_level_15() {
    let mut played = play("marathon", "seed 1; lines endless");
    bot::play(&mut played, 420, 0);
    assert_eq!((played.status(), &played.report()["level"]), (Status::Playing, &17.into()));
}
