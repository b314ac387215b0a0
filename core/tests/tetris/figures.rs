//! What is counted of a player: faults, keys, attack, clears and splits.

use serde_json::json;

use super::{bot, field, play, taps, tetris};

/// The faults and the keys of some Os, which start in columns 4 and 5.
fn counts(lines: &str) -> [u64; 2] {
    let report = play("sprint", &format!("pieces O; {lines}")).report();
    ["faults", "keys"].map(|name| report[name].as_u64().unwrap())
}

#[test]
fn a_held_key_is_one_press_and_each_press_beyond_the_least_a_fault() {
    assert_eq!(counts("0 +left; 400 -left; 400 drop"), [0, 2]);
    assert_eq!(counts(&taps(0, "left left left left drop")), [3, 5]);
    assert_eq!(counts(&taps(0, "left right drop")), [2, 3]);
    assert_eq!(counts(&taps(0, "up drop")), [1, 2]);
    assert_eq!(counts(&taps(0, "half drop")), [2, 2]);
}

#[test]
fn a_hold_starts_the_count_again() {
    assert_eq!(counts(&taps(0, "left right up hold left drop")), [0, 6]);
}

#[test]
fn a_tap_of_soft_drop_hides_no_fault() {
    assert_eq!(counts(&taps(0, "left down right drop")), [2, 4]);
}

#[test]
fn a_key_held_over_from_the_last_piece_counts_once_if_it_moves_this_one() {
    let held_over = |rest: &str| counts(&format!("0 +left; 400 drop; {rest}"))[0];
    assert_eq!(held_over("800 drop"), 0);
    assert_eq!(held_over("800 -left; 800 right; 800 drop"), 0);
    assert_eq!(held_over("800 -left; 800 right; 800 left; 800 drop"), 2);
    assert_eq!(held_over("400 -left; 400 drop"), 0);
}

#[test]
fn clears_are_counted_by_kind_and_attack_in_a_game_for_one() {
    let spin = squares_core::Record::parse(include_str!("t-spin-triple.rec")).unwrap();
    let report = squares_core::Playthrough::replay(&spin).unwrap().report();
    assert_eq!([&report["clears"]["t_spin_triple"], &report["attack"]], [1, 6]);

    let row = "left left left left drop left left drop drop right right drop right right right right drop";
    let report = play("sprint", &format!("pieces O; {}", taps(0, row))).report();
    let mut made = report["clears"].as_object().unwrap().clone();
    made.retain(|_, count| count != 0);
    assert_eq!(json!(made), json!({"double": 1, "perfect": 1}));
}

#[test]
fn a_split_is_the_time_of_every_tenth_line() {
    let (mut played, mut splits) = (play("sprint", "seed 1"), Vec::new());
    while splits.len() < 4 {
        bot::play(&mut played, 1, 100);
        splits.resize(field(&played).lines() / 10, played.now());
    }
    assert_eq!(played.report()["splits"], json!(splits));
}

#[test]
fn a_sprint_has_its_lines_from_rules_2_on_with_a_split_at_each_quarter() {
    use squares_core::games::tetris::Objective;
    use squares_core::{Playthrough, Record};
    for (header, goal) in [
        ("rules 2", 40),
        ("rules 2\nlines 20", 20),
        ("rules 2\nlines 100", 100),
        ("lines 100", 40),
        ("lines 18", 40),
    ] {
        let text = format!("squares-replay 1\ngame tetris\nmode sprint\n{header}\n0 end\n");
        let played = Playthrough::replay(&Record::parse(&text).unwrap()).unwrap();
        let game = tetris(&played);
        assert_eq!(
            (game.objective(), game.board().tally().split),
            (Objective::Lines(goal), goal / 4)
        );
    }
}
