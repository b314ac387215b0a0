//! Sudoku's hints and ratings: how long a hint takes, and a puzzle for practice.
//!
//! An argument names a file with a 9x9 puzzle on each line, and after it a published rating or a
//! measured time. Hints are then timed on those puzzles, and our figures ranked against theirs.

use std::time::{Duration, Instant};

use squares_core::games::sudoku::{
    Board, Hint, KIND, Practice, Rating, ReadOptions, Sudoku, TECHNIQUES, assess, read_puzzle,
};
use squares_core::{Input, Playthrough, Rng, Setup, Status};

const SEEDS: u64 = 5;

/// The puzzles of a file, each with the number that follows it.
fn rated(text: &str) -> Vec<(Board, f64)> {
    let entry = |line: &str| {
        let words = line.split([' ', '\t', ',']).filter(|word| !word.is_empty());
        let mut words = words.skip_while(|word| word.len() != 81);
        Some((
            read_puzzle(words.next()?, ReadOptions::default()).ok()?.givens,
            words.next()?.parse().ok()?,
        ))
    };
    text.lines().filter_map(entry).collect()
}

/// Puzzles for each technique, with a line on how long they took to make.
fn practice_puzzles() -> Vec<Board> {
    let (mut puzzles, mut times) = (Vec::new(), Vec::new());
    for name in TECHNIQUES {
        let (practice, start) = (name.parse::<Practice>().unwrap(), Instant::now());
        let make = |seed| practice.puzzle(&mut Rng::new(seed), &|| false).unwrap();
        puzzles.extend((0..SEEDS).map(make));
        times.push((start.elapsed() / SEEDS as u32, name));
    }
    times.sort_unstable();
    let slowest = times.iter().rev().take(5).map(|(time, name)| format!("{name} {time:.1?}"));
    let (median, slowest) = (times[times.len() / 2].0, Vec::from_iter(slowest).join(", "));
    println!(
        "a practice puzzle, mean of {SEEDS}: {median:.1?} for the median technique; {slowest}"
    );
    puzzles
}

/// Follows hints to the end. Each starts afresh, as in a game that has just been reopened, which
/// is the slowest case. It gives each one's time, and whether it took more than a single.
fn follow_hints(puzzle: &Board) -> Vec<(Duration, bool)> {
    let setup = Setup { text: Some(puzzle.to_string()), ..Setup::new(&KIND) };
    let (mut played, mut times) = (Playthrough::new(setup).unwrap(), Vec::new());
    while played.status() == Status::Playing {
        let start = Instant::now();
        let hint = played.game::<Sudoku>().unwrap().hint(&[], &|| false).unwrap();
        let Hint::Lesson(lesson) = hint else { panic!("{puzzle} has no solution") };
        let (found, is_hard) =
            (lesson.steps.last().unwrap().places.unwrap(), lesson.steps.len() > 1);
        times.push((start.elapsed(), is_hard));
        played.input(Input::tap(&format!("select {} {}", found.cell / 9, found.cell % 9)));
        played.input(Input::tap(&format!("digit {}", found.digit)));
    }
    times
}

fn time_hints(puzzles: &[Board]) {
    let mut all: Vec<_> = puzzles.iter().flat_map(follow_hints).collect();
    all.sort_unstable();
    let hard: Vec<_> = all.iter().filter(|(_, is_hard)| *is_hard).collect();
    let median = hard.get(hard.len() / 2).map_or(Duration::ZERO, |(time, _)| *time);
    println!(
        "{} hints in {} puzzles: median {:.1?}, or {median:.1?} of the {} that take more than a \
         single; slowest {:.1?}",
        all.len(),
        puzzles.len(),
        all[all.len() / 2].0,
        hard.len(),
        all[all.len() - 1].0,
    );
}

/// Spearman's, with ties at their mean rank.
fn rank_correlation(a: &[f64], b: &[f64]) -> f64 {
    let centred_ranks = |values: &[f64]| {
        let rank =
            |own: &f64| values.iter().map(|other| f64::from(own.total_cmp(other) as i8)).sum();
        values.iter().map(rank).collect::<Vec<f64>>()
    };
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let (a, b) = (centred_ranks(a), centred_ranks(b));
    dot(&a, &b) / (dot(&a, &a) * dot(&b, &b)).sqrt()
}

fn compare(puzzles: &[Board], theirs: &[f64]) {
    let start = Instant::now();
    let ours: Vec<_> = puzzles.iter().map(|puzzle| assess(puzzle, &|| false).unwrap()).collect();
    let each = start.elapsed() / puzzles.len() as u32;
    let ratings = Vec::from_iter(ours.iter().map(|own| f64::from(own.rating) / 10.0));
    let efforts =
        Vec::from_iter(ours.iter().zip(puzzles).map(|(own, it)| f64::from(own.effort(it))));
    let guessed = ours
        .iter()
        .zip(theirs)
        .filter(|(own, theirs)| own.hardest == Rating::Guess && **theirs < 9.0);
    println!(
        "rank correlation with the file: rating {:.3}, effort {:.3}; {} of {} ratings equal; \
         {} below 9 end in trial and error; {each:.1?} to rate one",
        rank_correlation(&ratings, theirs),
        rank_correlation(&efforts, theirs),
        ratings.iter().zip(theirs).filter(|(own, theirs)| own == theirs).count(),
        puzzles.len(),
        guessed.count(),
    );
}

fn main() -> Result<(), String> {
    let Some(path) = std::env::args().skip(1).find(|argument| !argument.starts_with("--")) else {
        time_hints(&practice_puzzles());
        return Ok(());
    };
    let text = std::fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))?;
    let (puzzles, theirs): (Vec<_>, Vec<_>) = rated(&text).into_iter().unzip();
    if puzzles.is_empty() {
        return Err(format!("{path}: no line has a 9x9 puzzle and then a number"));
    }
    time_hints(&puzzles);
    compare(&puzzles, &theirs);
    Ok(())
}
