//! The lock delay and its limit.

use super::*;

/// Moves left and right in turn, `moves` times, 100 ms apart after `from`. Returns the last time.
fn wiggle(game: &mut Tetris, from: Millis, moves: u64) -> Millis {
    for step in 1..=moves {
        advance(game, from + 100 * step);
        assert!(game.key(from + 100 * step, [Action::Right, Action::Left][step as usize % 2]));
    }
    from + 100 * moves
}

fn lock_time(mut game: Tetris) -> Millis {
    while game.board().field().placed() == 0 {
        game.step();
    }
    game.board().field().last_landing().unwrap().time
}

const ON_THE_FLOOR: &str = "
    ....T.....
    ...TTT....";

#[test]
fn a_piece_locks_half_a_second_after_it_touches_down() {
    assert_eq!(lock_time(position(ON_THE_FLOOR)), 500);
    assert_eq!(lock_time(position("...IIII... ..........")), 1500);
}

#[test]
fn fifteen_moves_restart_the_delay_and_no_more() {
    for (moves, locks) in [(1, 600), (14, 1900), (15, 2000), (16, 2000), (19, 2000)] {
        let mut game = position(ON_THE_FLOOR);
        wiggle(&mut game, 0, moves);
        assert_eq!(lock_time(game), locks, "{moves} moves");
    }
}

#[test]
fn turns_count_towards_the_same_fifteen() {
    let mut game = position("....OO.... ....OO....");
    wiggle(&mut game, 0, 10);
    for time in (1100..2000).step_by(100) {
        assert!(game.key(time, Action::Turn));
    }
    assert_eq!(lock_time(game), 2000);
}

#[test]
fn a_blocked_move_or_down_restarts_nothing() {
    let mut game = position("IIII......");
    assert!(!game.key(300, Action::Left));
    game.key(400, Action::Down);
    assert_eq!(lock_time(game), 500);
}

#[test]
fn a_new_lowest_row_restores_the_count() {
    let mut game = position(
        "...OO.....
         ...OO.....
         ..###.....",
    );
    let spent = wiggle(&mut game, 0, 16);
    game.key(spent, Action::Right);
    game.key(spent, Action::Right);
    let landed = spent + 1000;
    advance(&mut game, landed);
    game.key(landed, Action::Right);
    let last = wiggle(&mut game, landed, 14);
    assert_eq!(lock_time(game), last + 500);
}

#[test]
fn a_piece_whose_delay_runs_out_in_the_air_locks_as_it_lands() {
    let mut game = position(
        "....T.....
         ....TT....
         ....T.....",
    );
    let spent = wiggle(&mut game, 0, 15);
    game.key(spent, Action::Counterclockwise);
    assert_eq!(game.board().piece().unwrap().bottom(), 1);
    assert_eq!(lock_time(game), spent + 1000);
}

#[test]
fn spinning_on_the_floor_cannot_go_on_for_ever() {
    for shape in Shape::ALL {
        for pause in [1, 30, 200, 499] {
            let setup = Setup::new(&KIND).with("pieces", shape.letter());
            let mut game = Tetris::new(&setup.in_mode("marathon").unwrap()).unwrap();
            game.key(0, Action::Down);
            for time in (0..30_000).step_by(pause) {
                advance(&mut game, time);
                game.key(time, Action::Turn);
            }
            assert!(game.board().field().placed() > 0, "{shape:?}, turned every {pause} ms");
        }
    }
}
