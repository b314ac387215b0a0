//! Solving, rating and generating.

use squares_core::Rng;
use squares_core::games::sudoku::{Board, Level, Rating, Solutions, Stopped, rate};

use super::{CLASSIC_SIDES, count, empty, generated, givens, sample, solution};

#[test]
fn any_generated_puzzle_has_one_solution_and_its_level() {
    for (size, seeds) in CLASSIC_SIDES.into_iter().zip([50, 50, 2, 1]) {
        for (level, seed) in Level::ALL.into_iter().flat_map(|l| (0..seeds).map(move |s| (l, s))) {
            let puzzle = generated(size, level, seed);
            assert_eq!(puzzle.is_some(), level == Level::Easy || size > 4);
            if let Some(puzzle) = puzzle {
                solution(&puzzle);
                let rating = rate(&puzzle, &|| false).unwrap();
                assert!(matches!(rating, Rating::Needs(_)) && rating.level() == level);
            }
        }
    }
}

/// A typed record may give a seed in place of a board.
#[test]
fn seeds_are_pinned() {
    let puzzles = Level::ALL.map(|level| generated(9, level, 7).unwrap());
    assert_eq!(puzzles.map(|puzzle| puzzle.to_string() + "\n").concat(), sample("seed-7.txt"));
}

#[test]
fn large_puzzles_from_another_generator_are_solved() {
    let lines = sample("unique-16.txt") + &sample("unique-25.txt");
    let solved = lines.lines().map(|line| solution(&givens(line)));
    assert_eq!(solved.count(), 23);
}

#[test]
fn a_grid_with_few_givens_or_none_has_several_solutions_after_little_work() {
    for size in CLASSIC_SIDES {
        let full = solution(&generated(size, Level::Easy, 1).unwrap());
        for percent in [0, 2, 5, 10, 15, 20] {
            let mut rng = Rng::new(percent);
            let keep = |digit: &u8| if rng.below(100) < percent as usize { *digit } else { 0 };
            let puzzle = Board::classic(full.cells().iter().map(keep).collect()).unwrap();
            let asked = std::cell::Cell::new(0);
            let found = puzzle.solutions(2, &|| asked.replace(asked.get() + 1) > 50_000);
            let Ok(Solutions { count: 2.., first: Some(one), .. }) = found else {
                panic!("{size} {percent}%: {found:?}")
            };
            assert!(
                puzzle.leads_to(&Board::classic(one.cells().to_vec()).unwrap()) && one.is_full()
            );
        }
    }
}

#[test]
fn a_wrong_digit_that_clashes_with_nothing_leaves_no_solution() {
    for name in ["forms/nine-line.txt", "unique-16.txt", "unique-25.txt"] {
        let puzzle = givens(&sample(name));
        let right = solution(&puzzle);
        let spoil = |(cell, digit): (usize, u8)| {
            let mut cells = puzzle.cells().to_vec();
            cells[cell] = digit % 9 + 1;
            Board::classic(cells).ok().filter(|_| puzzle[cell] == 0)
        };
        let spoilt: Vec<_> =
            right.filled().filter_map(spoil).take(3).map(|board| count(&board, 2)).collect();
        assert_eq!(spoilt, [0; 3]);
    }
}

#[test]
fn there_are_288_grids_of_4x4() {
    assert_eq!(count(&empty(4), 1000), 288);
}

#[test]
fn a_search_can_be_stopped() {
    for size in CLASSIC_SIDES {
        assert_eq!(empty(size).solutions(u64::MAX, &|| true).err(), Some(Stopped));
    }
}

#[test]
fn making_a_puzzle_stops_when_it_is_told_to() {
    let setup = squares_core::Setup::new(&squares_core::games::sudoku::KIND);
    let asked = std::cell::Cell::new(0);
    let after_ten = || asked.replace(asked.get() + 1) >= 10;
    let large = setup.clone().in_mode("expert").unwrap().with("size", 25);
    assert_eq!((large.prepare_until(&after_ten), asked.get()), (Ok(None), 11));
    assert_eq!(setup.clone().prepare_until(&|| false).unwrap(), setup.prepare().ok());
}
