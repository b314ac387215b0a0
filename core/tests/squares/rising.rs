//! Rising. How it is tuned is tested beside its code.

use std::collections::BTreeSet;

use squares_core::games::squares::{Power, landing_row};
use squares_core::{Playthrough, Setup, Status};

use super::trials::newest;
use super::{board, drop_at, setup, squares, well};

fn start(seed: u64) -> Playthrough {
    Playthrough::new(Setup { seed, ..setup("rising") }).unwrap()
}

fn wait(game: &Playthrough) -> usize {
    squares(game).rising().unwrap().squares_to_rise()
}

#[test]
fn the_seed_decides_the_rows() {
    assert_eq!(start(1).picture(), start(1).picture());
    assert_eq!((0..20).map(|seed| start(seed).picture()).collect::<BTreeSet<_>>().len(), 20);
}

#[test]
fn filling_the_lowest_place_clears_a_row_within_four_squares() {
    for seed in 0..100 {
        let mut game = Playthrough::new(newest("rising", seed)).unwrap();
        for _ in 0..4 {
            let cells = *board(&game).stack().well();
            drop_at(&mut game, &[(0..9).min_by_key(|at| landing_row(&cells, *at)).unwrap()]);
        }
        assert!(board(&game).rows() > 0, "seed {seed}");
    }
}

#[test]
fn the_row_that_is_shown_comes_when_it_says() {
    let mut game = start(1);
    let shown = game.report()["next_row"].as_str().unwrap().to_owned();
    drop_at(&mut game, &[0, 0, 0, 0, 0, 8, 8, 8, 8]);
    let floor = well(&game).rsplit('/').next().unwrap().to_owned();
    assert_eq!(wait(&game), 1);
    drop_at(&mut game, &[8]);
    assert!(well(&game).ends_with(&format!("{floor}/{shown}")), "{}", well(&game));
    assert_eq!(wait(&game), 5);
}

#[test]
fn a_cell_pushed_over_the_top_ends_the_game() {
    let mut game = start(1);
    while board(&game).stack().well().height(0).max(board(&game).stack().well().height(1)) < 15 {
        drop_at(&mut game, &[0]);
    }
    for column in [8, 8, 8, 8, 8, 6, 6, 6, 6, 6] {
        drop_at(&mut game, &[column]);
    }
    assert_eq!(game.status(), Status::Over);
    assert!(landing_row(board(&game).stack().well(), 4).is_some());
}

#[test]
fn rows_come_sooner_and_bring_power_ups_and_cascades_hold_them_back() {
    let (mut waits, mut won, mut held_back) = (BTreeSet::new(), [false; 2], false);
    for seed in 0..10 {
        let mut game = start(seed);
        for _ in 0..400 {
            let (cells, before, rows) =
                (*board(&game).stack().well(), wait(&game), board(&game).rows());
            let lowest = (0..9).min_by_key(|at| landing_row(&cells, *at).unwrap_or(99)).unwrap();
            let laid = board(&game).drops().len();
            drop_at(&mut game, &[lowest]);
            if game.status() == Status::Over || board(&game).drops().len() == laid {
                break;
            }
            match board(&game).rows() - rows {
                0 if before == 1 => waits.extend([(board(&game).level(), wait(&game))]),
                rows @ 3.. => {
                    assert!(wait(&game) >= before - 1 + 3 * (rows - 2));
                    held_back = true;
                }
                _ => {}
            }
            for (won, power) in won.iter_mut().zip([Power::Quake, Power::Bomb]) {
                *won |= board(&game).hand().count(power) > 0;
            }
        }
    }
    assert!([(1, 5), (3, 4), (6, 3), (9, 2)].iter().all(|wait| waits.contains(wait)), "{waits:?}");
    assert!(won == [true; 2] && held_back);
}

#[test]
fn left_alone_every_endless_mode_ends() {
    for mode in ["rising", "versus", "computer"] {
        let mut game = Playthrough::new(setup(mode)).unwrap();
        game.advance_to(Playthrough::MAX_TIME);
        assert!(game.status() == Status::Over && game.now() < 60_000, "{mode}");
    }
}
