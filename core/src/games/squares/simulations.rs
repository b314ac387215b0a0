//! Whole games by simulated players, to keep Rising and the computer as they were tuned.

use super::reach::{column_counts, open_columns};
use super::variant::Variant;
use super::versus::planner::{Planner, Temper};
use super::{Action, Board, Power, Rising, Versus, landing_row};
use crate::{Millis, Player, Rng, Setup, Status, Well};

const SPEED: u32 = Setup::DEFAULT_SPEED;
const MATCHES: u64 = 100;
/// A match that lasts longer counts as not won.
const LONGEST_MATCH: Millis = 20 * 60 * 1000;

/// The squares and the points of a game of Rising with no time pressure.
fn rise(seed: u64, mut choose: impl FnMut(&Well) -> usize) -> (usize, u64) {
    let (mut game, mut now) = (Rising::new(SPEED, seed), 0);
    while game.status() == Status::Playing {
        if game.board().square().is_none() {
            now = game.next_change().unwrap();
            game.tick(now);
        } else if !(wants_quake(game.board()) && game.act(now, Player::One, Action::Quake)) {
            let column = choose(game.board().stack().well());
            assert!(game.act(now, Player::One, Action::Column(column)));
        }
    }
    (game.board().drops().len(), game.score())
}

/// Both players of Rising use a quake when the well is nearly full and it would clear a row.
fn wants_quake(board: &Board) -> bool {
    let well = board.stack().well();
    let high = (0..Well::COLUMNS).any(|column| well.height(column) > 12);
    board.hand().has(Power::Quake) && high && !column_counts(well).contains(&0)
}

#[test]
fn in_rising_planning_outlives_and_outscores_filling_the_lowest_place() {
    let (mut planned, mut filled, mut better) = (Vec::new(), Vec::new(), 0);
    for seed in 0..40 {
        let mut rng = Rng::new(seed);
        let plan = rise(seed, |well| {
            let open = open_columns(well);
            Planner { depth: 4, width: 6, temper: Temper::STEADY }.best_column(
                well,
                open.start..=open.end - 1,
                &mut rng,
            )
        });
        let fill =
            rise(seed, |well| open_columns(well).min_by_key(|at| landing_row(well, *at)).unwrap());
        better += usize::from(plan.0 > fill.0 && plan.1 > fill.1);
        planned.push(plan);
        filled.push(fill);
    }
    let medians = |games: Vec<(usize, u64)>| {
        let (mut squares, mut points): (Vec<_>, Vec<_>) = games.into_iter().unzip();
        squares.sort();
        points.sort();
        (squares[squares.len() / 2], points[points.len() / 2])
    };
    let (plan, fill) = (medians(planned), medians(filled));
    println!("squares and points: planning {plan:?}, filling {fill:?}; better in {better} of 40");
    assert!(better >= 36 && 2 * plan.0 >= 3 * fill.0 && plan.1 >= 3 * fill.1);
}

/// How many matches the computer wins as player two. If player one is no computer, it lays
/// 0 2 4 6 8 at one square in `pace` milliseconds.
fn wins(strength: usize, opponent: Option<usize>, pace: Millis) -> usize {
    let (mut time, mut rows, mut clears) = (0, 0, std::collections::BTreeSet::new());
    let won = |seed: &u64| {
        let mut game = Versus::new(SPEED, *seed).with_computer(Player::Two, strength);
        let mut next_drop = pace;
        if let Some(opponent) = opponent {
            (game, next_drop) = (game.with_computer(Player::One, opponent), Millis::MAX);
        }
        let mut now = 0;
        while game.status() == Status::Playing && now < LONGEST_MATCH {
            now = game.next_change().unwrap().min(next_drop);
            if game.next_change() == Some(now) {
                game.tick(now);
            } else {
                game.act(now, Player::One, Action::Column(game.board().drops().len() % 5 * 2));
                next_drop += pace;
            }
            clears.extend(game.board_of(Player::Two).payout().map(|payout| (*seed, payout.time)));
        }
        time += now;
        rows += game.board_of(Player::Two).rows();
        game.winner() == Some(Player::Two)
    };
    let wins = (0..MATCHES).filter(won).count();
    let (seconds, tenths) = (time / MATCHES / 1000, 10 * rows / clears.len().max(1));
    println!("{strength} against {opponent:?}: {wins} wins, {seconds} s, {tenths}/10 rows a clear");
    assert!(tenths > 25, "it builds cascades");
    wins
}

#[test]
fn each_strength_beats_the_one_below() {
    assert!(wins(1, Some(0), 0) >= 70);
    assert!(wins(2, Some(1), 0) >= 70);
}

#[test]
fn the_strongest_beats_0_2_4_6_8() {
    for pace in [250, 1500] {
        assert!(wins(2, None, pace) >= 95);
    }
}

#[test]
fn the_computer_steers_one_column_at_a_time_at_a_human_pace() {
    let mut game =
        Versus::new(SPEED, 1).with_computer(Player::One, 2).with_computer(Player::Two, 2);
    let (mut last_key, mut keys) = (0, 0);
    while game.status() == Status::Playing {
        let (now, before) = (game.next_change().unwrap(), game.board().clone());
        game.tick(now);
        let Some((from, to)) = before.square().zip(game.board().square()) else { continue };
        if before.drops() == game.board().drops() && from.column != to.column {
            assert!(from.column.abs_diff(to.column) == 1 && now - last_key >= 100);
            (last_key, keys) = (now, keys + 1);
        }
    }
    assert!(keys > 20);
}
