//! Whether the strongest Tetris computer can make a frame late, and how long a suggestion takes.
//!
//! The same seed gives the same work, so each step is timed by the quickest of several runs, which
//! leaves out what else the machine was doing.

use std::collections::BTreeMap;
use std::hint::black_box;
use std::time::{Duration, Instant};

use squares_core::games::tetris::{KIND, Position, Tetris, suggest};
use squares_core::{LiveGame, Millis, Playthrough, Seat, Setup};

const RUNS: usize = 5;
const LENGTH: Millis = 60_000;

fn main() {
    for speed in [Setup::DEFAULT_SPEED, 100] {
        let steps = quickest(|| timed_steps(speed));
        let worst = [1, 30, 100].map(|fps| {
            let mut frames = BTreeMap::<Millis, Duration>::new();
            for (time, took) in &steps {
                *frames.entry(time * fps / 1000).or_default() += *took;
            }
            format!("{:.1?} at {fps} FPS", frames.into_values().max().unwrap())
        });
        let longest = steps.iter().map(|(_, took)| took).max().unwrap();
        println!(
            "tetris, strength 5 at speed {speed}: at most {longest:.1?} at once; in one frame {}",
            worst.join(", ")
        );
    }
    let slowest = quickest(timed_suggestions).into_iter().map(|(_, took)| took).max().unwrap();
    println!("tetris, the slowest suggestion: {slowest:.1?}, on a thread of its own");
}

fn alone(speed: u32) -> LiveGame {
    let setup = Setup { seed: 7000, speed, ..Setup::new(&KIND) }.in_mode("ultra").unwrap();
    let computer = setup.computer(Seat::FIRST, 5);
    LiveGame::new(Playthrough::new(setup).unwrap(), [computer, None])
}

/// Each moment at which the window would wake, and the work that it then does.
fn timed_steps(speed: u32) -> Vec<(Millis, Duration)> {
    let (mut game, mut steps) = (alone(speed), Vec::new());
    while let Some(time) = game.next_change().filter(|time| *time < LENGTH) {
        steps.push((time, timed(|| game.advance_to(time))));
    }
    steps
}

fn timed_suggestions() -> Vec<(Millis, Duration)> {
    let mut game = alone(Setup::DEFAULT_SPEED);
    let suggestion = |time| {
        game.advance_to(time);
        let board = game.played().game::<Tetris>().unwrap().board_of(Seat::FIRST);
        (time, timed(|| suggest(&Position::of(board))))
    };
    (0..LENGTH).step_by(2000).map(suggestion).collect()
}

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(work());
    start.elapsed()
}

fn quickest(run: impl Fn() -> Vec<(Millis, Duration)>) -> Vec<(Millis, Duration)> {
    let least =
        |one: Vec<_>, other| one.into_iter().zip(other).map(|(a, b)| Ord::min(a, b)).collect();
    (0..RUNS).map(|_| run()).reduce(least).unwrap()
}
