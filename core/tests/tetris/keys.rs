//! Faults that players report in other games. Those that need a window are in tests/window/tetris.

use squares_core::{Edge, Input, Rng, Seat};

use super::{corner, field, play, stack};

const MODES: [&str; 4] = ["classic", "marathon", "sprint", "ultra"];

/// The left column of an O, which starts in column 4, at each of these times.
fn columns<const N: usize>(mode: &str, keys: &[(u64, &str)], times: [u64; N]) -> [i64; N] {
    times.map(|time| {
        let keys = keys.iter().filter(|(at, _)| *at <= time);
        let lines: String = keys.map(|(at, key)| format!("{at} {key};")).collect();
        corner(&play(mode, &format!("pieces O; {lines} {time} end"))).1
    })
}

#[test]
fn a_held_key_moves_at_once_then_after_167_ms_then_every_33() {
    for mode in MODES {
        assert_eq!(columns(mode, &[(0, "+left")], [0, 166, 167, 199, 200]), [3, 3, 2, 2, 1]);
    }
}

#[test]
fn with_no_repeat_interval_a_held_key_goes_to_the_wall_and_takes_the_next_piece_there() {
    let played = play("sprint", "pieces O; repeat 80 0; 0 +right; 80 drop");
    assert_eq!((stack(&played)[0].as_str(), corner(&played).1), ("........OO", 8));
    assert_eq!(corner(&play("sprint", "pieces O; repeat 0 0; 0 right; 50 end")).1, 5);
}

#[test]
fn a_tap_of_left_while_right_is_held_is_one_step_and_then_right_resumes() {
    let keys = [(0, "+right"), (400, "+left"), (450, "-left")];
    for mode in MODES {
        assert_eq!(columns(mode, &keys, [399, 400, 500, 700]), [8, 7, 7, 8]);
    }
}

#[test]
fn the_last_direction_pressed_wins() {
    for mode in MODES {
        assert_eq!(columns(mode, &[(0, "+right"), (100, "+left")], [99, 900]), [5, 0]);
    }
}

#[test]
fn left_a_millisecond_after_a_drop_moves_the_next_piece() {
    for mode in MODES {
        let played = play(mode, "pieces O; 100 +drop; 101 +left");
        assert_eq!((stack(&played)[0].as_str(), corner(&played).1), ("....OO....", 3));
    }
}

#[test]
fn a_held_drop_turn_or_hold_acts_once() {
    for mode in MODES {
        assert_eq!(play(mode, "0 +drop; 3000 end").report()["placed"], 1);
        for key in ["up", "ccw", "hold"] {
            let [held, tapped] = ["+", ""].map(|edge| format!("pieces TJ; 0 {edge}{key}; 900 end"));
            assert_eq!(play(mode, &held).report(), play(mode, &tapped).report());
        }
    }
}

#[test]
fn a_soft_drop_and_a_held_direction_work_together() {
    let played = play("marathon", "pieces I; 0 +left; 0 +down; 200 end");
    assert_eq!(corner(&played), (5, 0));
}

#[test]
fn a_piece_moved_off_a_ledge_during_a_soft_drop_falls_on() {
    let played = play("marathon", "pieces O; 0 drop; 0 +down; 1299 right; 1299 right; 1899 end");
    assert_eq!(stack(&played), ["....OOOO..", "....OOOO.."]);
}

#[test]
fn no_piece_ever_locks_in_mid_air() {
    for seed in 0..60 {
        let mut rng = Rng::new(seed);
        let speed = [1, 5, 40][seed as usize % 3];
        let mode = MODES[seed as usize % 2];
        let mut played = play(mode, &format!("seed {seed}; speed {speed}; 0 +down"));
        let mut key_time = 0;
        while let Some(due) = played.next_change() {
            played.advance_to(due.min(key_time));
            // With no hard drop, a piece that was not resting would have been dropped into place.
            let landing = field(&played).last_landing();
            assert_eq!(landing.map_or(0, |landing| landing.dropped), 0, "seed {seed}");
            if played.now() == key_time {
                let edge = *rng.pick(&[Edge::Tap, Edge::Press, Edge::Release]).unwrap();
                let action = rng.pick(&["left", "right", "up", "ccw"]).unwrap();
                played.input(Input::new(Seat::FIRST, edge, action));
                key_time += 1 + rng.below(300) as u64;
            }
        }
        assert!(field(&played).placed() > 5);
    }
}

#[test]
fn keys_released_by_a_pause_are_not_held_afterwards() {
    for mode in MODES {
        let mut played = play(mode, "pieces O; 0 +down; 0 +left");
        let before = corner(&played);
        played.releases().into_iter().for_each(|release| _ = played.input(release));
        played.advance_to(399);
        assert_eq!(corner(&played), before);
    }
}
