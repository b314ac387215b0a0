//! Generated levels, and the modes that play them.

use squares_core::games::squares::generate::{PARS, daily_level_file, level_file};
use squares_core::games::squares::{Level, Verdict, landing_row};
use squares_core::{Input, Playthrough, Setup, Status};

use super::trials::{Who, newest, played};
use super::{board, drop_at, squares, start_level, tap};

#[test]
fn a_new_level_takes_exactly_par_and_is_lost_by_filling_the_lowest_place() {
    for (par, seed) in PARS.flat_map(|par| (0..3).map(move |seed| (par, seed))) {
        let text = level_file(seed, par);
        let level = Level::parse(&text).unwrap();
        let Verdict::Solved(moves) = level.solve(u64::MAX) else { panic!("{text}") };
        assert_eq!((moves.len(), level.par), (par, Some(par)), "{text}");
        let mut game = start_level(&text);
        for _ in 0..level.squares {
            let well = *board(&game).stack().well();
            let lowest = (0..9).min_by_key(|at| landing_row(&well, *at).unwrap_or(usize::MAX));
            drop_at(&mut game, &[lowest.unwrap()]);
        }
        assert_ne!(game.status(), Status::Won, "{text}");
    }
}

/// Everyone has the same level on a day, whichever version they run.
#[test]
fn a_dates_level_is_pinned() {
    let text = daily_level_file("2027-01-01".parse().unwrap());
    assert_eq!(text, include_str!("daily-2027-01-01.txt"));
    for seed in [0, 1] {
        let setup = newest("daily", seed).with("date", "2027-01-01").prepare().unwrap();
        assert_eq!(setup.text.as_ref(), Some(&text));
    }
}

#[test]
fn an_option_is_refused_if_it_is_wrong_or_for_another_mode() {
    let refusal = |setup: Setup| setup.prepare().unwrap_err().to_string();
    assert!(refusal(newest("daily", 0).with("date", "2027-02-29")).starts_with("date must be"));
    assert_eq!(
        refusal(newest("quarry", 0).with("difficulty", "hard")),
        "squares quarry has no difficulty; that is for mode puzzle"
    );
}

#[test]
fn each_difficulty_has_its_own_pars() {
    for (difficulty, pars) in [("easy", 2..=3), ("medium", 4..=5), ("hard", 6..=8)] {
        let game = Playthrough::new(newest("puzzle", 1).with("difficulty", difficulty)).unwrap();
        assert!(pars.contains(&squares(&game).puzzle().unwrap().par()), "{difficulty}");
    }
}

#[test]
fn a_puzzle_comes_again_until_it_is_solved() {
    let next = |game: &Playthrough| game.again(2).prepare().unwrap().text;
    let begun = Playthrough::new(newest("puzzle", 1)).unwrap();
    assert_eq!(next(&begun), begun.setup().text);
    assert_ne!(next(&played(newest("puzzle", 1), &[Who::Computer(3)])), begun.setup().text);
}

#[test]
fn a_win_is_unaided_only_if_the_record_shows_no_hint() {
    let unaided = |rules, first: &[&str]| {
        let mut game = Playthrough::new(Setup { rules, ..newest("levels", 0) }).unwrap();
        tap(&mut game, first);
        assert!(!game.merit().unaided);
        drop_at(&mut game, &[1, 7]);
        assert_eq!(game.merit().stars, Some(3));
        Playthrough::replay(&game.record()).unwrap().merit().unaided
    };
    assert!(unaided(2, &[]));
    assert!(!unaided(2, &["column 0", "hint", "undo"]) && !unaided(1, &[]));
}

#[test]
fn only_a_level_under_rules_2_takes_a_hint() {
    let takes = |mode, rules| {
        Playthrough::new(Setup { rules, ..newest(mode, 0) }).unwrap().input(Input::tap("hint"))
    };
    assert!(takes("levels", 2) && takes("puzzle", 2));
    assert!(!takes("levels", 1) && !takes("rising", 2) && !takes("drops", 1));
}

#[test]
fn the_stars_to_be_had_fall_with_the_move_that_loses_them() {
    let mut game = start_level("goal rows 2\nsquares 3\n..OOOOOOOO\n..OOOOOOOO\n");
    let mut stars = vec![squares(&game).puzzle().unwrap().stars_job()()];
    for column in [4, 1] {
        drop_at(&mut game, &[column]);
        stars.push(squares(&game).puzzle().unwrap().stars_job()());
    }
    assert_eq!(stars, [3, 2, 0]);
}
