//! Playing a level, and what the built-in ones promise.

use serde_json::json;
use squares_core::games::squares::{Cell, Goal, Hint, Level, Move, Power, Verdict, landing_row};
use squares_core::{Edge, Input, Playthrough, Rng, Seat, Status};

use super::{board, drop_at, squares, start_level, tap, well};

const TWO_GAPS: &str = "goal rows 2\nsquares 4\nO..OOOO..O\nO..OOOO..O\n";

fn built_in() -> impl Iterator<Item = (u32, &'static str)> {
    (1..=Level::COUNT).map(|number| (number, Level::built_in_text(number).unwrap()))
}

fn hint(game: &Playthrough) -> Hint {
    squares(game).puzzle().unwrap().hint_job()()
}

/// The columns that the square can be steered to, found with the keys.
fn reachable(game: &mut Playthrough) -> Vec<usize> {
    let mut far = |key| {
        tap(game, &[key; 8]);
        board(game).square().map(|square| square.column)
    };
    far("left").zip(far("right")).into_iter().flat_map(|(left, right)| left..=right).collect()
}

#[test]
fn dropping_at_the_lowest_place_fails_from_the_fourth_level_on() {
    for (number, text) in built_in().skip(3) {
        let mut game = start_level(text);
        while game.status() == Status::Playing {
            let cells = *board(&game).stack().well();
            match reachable(&mut game).into_iter().min_by_key(|at| landing_row(&cells, *at)) {
                Some(column) => drop_at(&mut game, &[column]),
                None => tap(&mut game, &["quake"]),
            }
        }
        assert_eq!(game.status(), Status::Over, "level {number}");
    }
}

#[test]
fn random_play_wins_under_one_try_in_twenty_at_each_level_of_the_second_half() {
    const TRIES: usize = 1000;
    let drops = (0..9).map(Move::Drop);
    let moves: Vec<_> = drops.chain((0..9).map(Move::Bomb)).chain([Move::Quake]).collect();
    let mut rng = Rng::new(1);
    for (number, text) in built_in().skip(Level::COUNT as usize / 2) {
        let won = |_: &usize| {
            let mut game = start_level(text);
            while game.status() == Status::Playing {
                // A move that is not possible does nothing, or is a plain drop.
                tap(&mut game, &rng.pick(&moves).unwrap().actions());
            }
            game.status() == Status::Won
        };
        let wins = (0..TRIES).filter(won).count();
        println!("level {number}: {wins} of {TRIES}");
        assert!(wins < TRIES / 20, "level {number}");
    }
}

#[test]
fn the_levels_have_names_and_advice_and_end_with_twelve_rows() {
    let levels: Vec<_> = built_in().map(|(_, text)| Level::parse(text).unwrap()).collect();
    assert!(levels.len() >= 24);
    assert!(levels.iter().all(|level| !level.name.is_empty() && !level.advice.is_empty()));
    assert_eq!(levels.last().unwrap().goal, Goal::Rows(12));
}

#[test]
fn each_power_up_comes_in_by_a_level_that_has_no_other_and_needs_it() {
    for power in Power::ALL {
        let mut levels = built_in().map(|(_, text)| Level::parse(text).unwrap());
        let holds = |level: &Level| level.stack.cells().any(|at| at.2 == Cell::Power(power));
        let mut level = levels.find(holds).unwrap();
        let powers: Vec<_> =
            level.stack.cells().filter(|at| matches!(at.2, Cell::Power(_))).collect();
        let [(row, column, _)] = powers[..] else { panic!("{}: {powers:?}", level.name) };
        level.stack.put(row, column, Cell::Stone);
        level.squares = level.squares.min(level.par.unwrap());
        assert_eq!(level.solve(u64::MAX), Verdict::Impossible, "{}", level.name);
    }
}

#[test]
fn following_the_hints_wins_every_level_with_three_stars() {
    for (number, text) in built_in() {
        let mut game = start_level(text);
        while game.status() == Status::Playing {
            let Hint::Play(step, _) = hint(&game) else { panic!("level {number}") };
            tap(&mut game, &step.actions());
        }
        assert_eq!(game.merit().stars, Some(3), "level {number}");
    }
}

#[test]
fn a_hint_says_how_far_back_the_last_win_was() {
    let mut game = start_level(&TWO_GAPS.replace("squares 4", "squares 3"));
    drop_at(&mut game, &[4]);
    assert_eq!(hint(&game), Hint::Play(Move::Drop(1), 2));
    drop_at(&mut game, &[4]);
    assert_eq!(hint(&game), Hint::Undo(1));
    assert_eq!(hint(&start_level("goal empty\nsquares 9\nO.........")), Hint::Hopeless);
}

#[test]
fn stars_and_points_fall_with_each_square_over_par() {
    for (columns, stars, score) in
        [(&[1, 7][..], 3, 1400), (&[4, 1, 7], 2, 900), (&[4, 4, 1, 7], 1, 400)]
    {
        let mut game = start_level(TWO_GAPS);
        drop_at(&mut game, columns);
        assert_eq!(
            (game.status(), game.merit().stars, game.score()),
            (Status::Won, Some(stars), Some(score))
        );
    }
}

#[test]
fn undo_takes_back_a_loss_and_then_every_move() {
    let mut game = start_level(TWO_GAPS);
    let opening = game.report();
    drop_at(&mut game, &[4, 4, 4, 1]);
    assert_eq!((game.status(), game.merit().stars), (Status::Over, None));
    tap(&mut game, &["undo"]);
    assert_eq!((game.status(), board(&game).drops()), (Status::Playing, &[4, 4, 4][..]));
    tap(&mut game, &["undo"; 5]);
    assert_eq!(game.report(), opening);
}

#[test]
fn undo_during_a_cascade_takes_back_only_its_move() {
    let mut game = start_level(&TWO_GAPS.replace("rows 2", "rows 3"));
    drop_at(&mut game, &[1]);
    game.input(Input::tap("column 7"));
    tap(&mut game, &["undo"]);
    assert_eq!((well(&game).as_str(), game.score()), ("OOOOOOO..O/OOOOOOO..O", Some(0)));
}

#[test]
fn the_square_waits_and_a_held_key_spends_only_one() {
    let mut game = start_level(TWO_GAPS);
    let top = game.report()["piece"].clone();
    assert_eq!(game.next_change(), None);
    game.input(Input::new(Seat::FIRST, Edge::Press, "down"));
    game.advance_to(100);
    assert_eq!(game.report()["piece"][0], json!([5, 4]));
    game.releases().into_iter().for_each(|release| _ = game.input(release));
    assert_eq!(game.report()["piece"], top);
    game.input(Input::new(Seat::FIRST, Edge::Press, "down"));
    game.advance_to(60_000);
    assert_eq!((board(&game).drops(), &game.report()["piece"]), (&[4][..], &top));
}

#[test]
fn a_quake_needs_no_square_and_is_not_wasted_on_a_settled_well() {
    let mut game = start_level("goal rows 9\nsquares 2\nO.........\nQOOOOOOO..");
    drop_at(&mut game, &[8]);
    tap(&mut game, &["quake"]);
    assert_eq!(game.report()["quakes"], 1);
    drop_at(&mut game, &[0]);
    assert_eq!(well(&game), "OO......../OO......../O.......OO");
    assert!(squares(&game).puzzle().unwrap().only_a_quake_is_left());
    tap(&mut game, &["quake"]);
    assert_eq!(well(&game), "O........./OO......../OO......OO");
    assert_eq!(game.status(), Status::Over);
}

#[test]
fn a_bomb_takes_what_it_touches_and_wins_what_that_held() {
    let text = "goal rows 9\nsquares 3\nOO.O......\nOO.O......\nOO.O......\nOO.O......\n\
                O+OO......\nOOOO......\nBOOOOOOO..";
    let mut game = start_level(text);
    tap(&mut game, &["bomb", "column 8", "bomb", "bomb"]);
    assert!(!board(&game).square().unwrap().bomb);
    tap(&mut game, &["bomb", "column 4"]);
    assert_eq!(well(&game), "OO.O....../OO.O....../OO.O....../OO......../O+O......./OOO.....OO");
    assert_eq!((&game.report()["bombs"], &game.report()["squares_left"]), (&json!(0), &json!(1)));

    let mut game = start_level("goal rows 9\nsquares 2\n+.........\nBOOOOOOO..");
    tap(&mut game, &["column 8", "bomb", "column 1"]);
    assert_eq!((game.status(), &game.report()["squares_left"]), (Status::Playing, &json!(3)));
}
