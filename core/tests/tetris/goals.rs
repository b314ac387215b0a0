//! Whole games: each mode ends at its goal, and its record replays to the millisecond.

use squares_core::{Playthrough, Ranking, Record, Status};

use super::{bot, field, play};

/// Plays to the end, checks that the written record replays alike, and returns the game.
fn finish(mode: &str, pause: u64) -> Playthrough {
    let mut played = play(mode, "seed 1");
    bot::play(&mut played, 1000, pause);
    let record = Record::parse(&played.record().to_string()).unwrap();
    assert_eq!(Playthrough::replay(&record).unwrap().report(), played.report());
    played
}

#[test]
fn a_sprint_is_won_at_the_moment_of_its_fortieth_line() {
    let played = finish("sprint", 337);
    let field = field(&played);
    assert_eq!((played.status(), played.setup().mode.ranking), (Status::Won, Ranking::Time));
    assert!(
        field.lines() >= 40 && field.lines() - field.last_landing().unwrap().cleared.count() < 40
    );
    assert_eq!(played.now(), 337 * field.placed() as u64);
}

#[test]
fn a_marathon_is_won_at_150_lines_on_level_15() {
    let played = finish("marathon", 5);
    assert_eq!((played.status(), played.report()["level"].as_u64()), (Status::Won, Some(15)));
    assert!((150..154).contains(&field(&played).lines()));
}

#[test]
fn an_ultra_ends_after_two_minutes_at_any_speed() {
    let played = finish("ultra", 700);
    assert_eq!((played.status(), played.now()), (Status::Won, 120_000));
    assert_eq!(play("ultra", "speed 1; 119999 end").status(), Status::Playing);
    let late = play("ultra", "speed 1; 120000 drop; 500000 end");
    assert_eq!((late.status(), late.now(), late.score()), (Status::Won, 120_000, Some(0)));
}

#[test]
fn an_ultra_goes_on_past_the_end_of_the_gravity_table() {
    let mut played = play("ultra", "seed 1");
    bot::play(&mut played, 520, 0);
    assert_eq!((played.status(), played.report()["level"].as_u64()), (Status::Playing, Some(21)));
    assert_eq!(played.next_change(), Some(1));
}

#[test]
fn classic_has_no_goal() {
    let mut played = play("classic", "pieces IO");
    bot::play(&mut played, 500, 10);
    assert_eq!(played.status(), Status::Playing);
    assert!(field(&played).lines() > 150);
}
