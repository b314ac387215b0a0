//! Dig: its rows, how they come up, and its end.

use squares_core::{Playthrough, Ranking, Record, Status};

use super::{bot, field, play, stack};

fn garbage_rows(played: &Playthrough) -> usize {
    field(played).garbage_rows().count()
}

#[test]
fn it_starts_with_nine_rows_whose_holes_never_line_up() {
    for seed in 0..50 {
        let rows = stack(&play("dig", &format!("seed {seed}")));
        assert_eq!(rows.len(), 9);
        assert!(rows.iter().all(|row| row.replace('.', "") == "GGGGGGGGG"));
        assert!(rows.windows(2).all(|pair| pair[0] != pair[1]), "{rows:?}");
    }
}

#[test]
fn the_well_is_refilled_to_nine_or_in_a_combo_to_four_until_the_goal() {
    for goal in [10, 18] {
        let mut played = play("dig", &format!("seed 2; lines {goal}"));
        while played.status() == Status::Playing {
            let left = |played: &Playthrough| played.report()["garbage_left"].as_u64().unwrap();
            let before = (garbage_rows(&played), left(&played));
            bot::play(&mut played, 1, 10);
            let kept = before.0 - (before.1 - left(&played)) as usize;
            let cleared = field(&played).last_landing().unwrap().cleared;
            let depth = if cleared.is_empty() { 9 } else { kept.max(4) };
            assert_eq!(garbage_rows(&played), depth.min(left(&played) as usize));
        }
        assert_eq!((played.status(), garbage_rows(&played)), (Status::Won, 0));
        assert_eq!(
            (played.setup().mode.ranking, &played.report()["level"]),
            (Ranking::Time, &1.into())
        );
    }
}

#[test]
fn only_its_three_depths_are_taken() {
    assert_eq!(play("dig", "lines 100").report()["garbage_left"], 100);
    let error = Record::parse(&super::record("dig", "lines 40")).unwrap_err();
    assert_eq!(error.cause, "lines in dig must be one of 10, 18, 100, not \"40\"");
}
