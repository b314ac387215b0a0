//! Every row of the scoring table, each played from a position.

use super::*;

/// A position, and the move that puts its piece in place.
type Play = (&'static str, Action);

const NOTHING: Play = ("IIII......", Action::Down);
const SINGLE: Play = (".........# IIII######", Action::Down);
const DOUBLE: Play = (".........# OO######## OO########", Action::Down);
const TRIPLE: Play = ("I......... I######### I######### I#########", Action::Down);
const FOUR: Play = (".........# I######### I######### I######### I#########", Action::Down);

const MINI: Play = (".T........ TTT....... .########.", Action::Turn);
const MINI_SINGLE: Play = (".T........ TTT....... .#########", Action::Turn);
const MINI_DOUBLE: Play = (
    ".#........
     TTT.......
     #T........
     #..#######
     #.########",
    Action::Counterclockwise,
);
const SPIN: Play = ("#T........ .TT######. #T#######.", Action::Turn);
const SPIN_SINGLE: Play = ("#T........ .TT####### #T#######.", Action::Turn);
const SPIN_DOUBLE: Play = ("#T........ .TT####### #T########", Action::Turn);
const SPIN_TRIPLE: Play = (
    "##T.......
     #TTT......
     #.########
     #..#######
     #.########",
    Action::Turn,
);

const PERFECT_SINGLE: Play = ("IIII######", Action::Down);
const PERFECT_DOUBLE: Play = ("OO######## OO########", Action::Down);
const PERFECT_TRIPLE: Play = ("LL######## #L######## #L########", Action::Down);
const PERFECT_FOUR: Play = ("I######### I######### I######### I#########", Action::Down);

/// Makes the play and locks the piece. Returns the points for it.
fn make(game: &mut Tetris, (rows, action): Play) -> u64 {
    let before = game.board().score();
    set_position(game, rows);
    assert!(game.key(0, action));
    game.key(0, Action::Drop);
    assert_eq!(game.board().field().last_landing().unwrap().dropped, 0);
    game.board().score() - before
}

/// The points for each of these plays, one after another.
fn points<const N: usize>(plays: [Play; N]) -> [u64; N] {
    let mut game = position(NOTHING.0);
    plays.map(|play| make(&mut game, play))
}

fn each_alone<const N: usize>(plays: [Play; N]) -> [u64; N] {
    plays.map(|play| points([play])[0])
}

#[test]
fn plain_clears() {
    assert_eq!(each_alone([NOTHING, SINGLE, DOUBLE, TRIPLE, FOUR]), [0, 100, 300, 500, 800]);
}

#[test]
fn mini_t_spins() {
    assert_eq!(each_alone([MINI, MINI_SINGLE, MINI_DOUBLE]), [100, 200, 400]);
}

#[test]
fn t_spins() {
    assert_eq!(each_alone([SPIN, SPIN_SINGLE, SPIN_DOUBLE, SPIN_TRIPLE]), [400, 800, 1200, 1600]);
}

#[test]
fn perfect_clears_are_added() {
    let plays = [PERFECT_SINGLE, PERFECT_DOUBLE, PERFECT_TRIPLE, PERFECT_FOUR];
    assert_eq!(each_alone(plays), [100 + 800, 300 + 1200, 500 + 1800, 800 + 2000]);
    assert_eq!(points([FOUR, NOTHING, PERFECT_FOUR]), [800, 0, 1200 + 3200]);
}

#[test]
fn the_last_kick_makes_a_mini_a_full_t_spin() {
    // The triple's slot with one front corner open.
    let rows = "
        ##T.......
        #TTT......
        #.########
        #..#######
        #..#######";
    assert_eq!(points([(rows, Action::Turn)]), [1200]);
}

#[test]
fn only_a_t_whose_last_move_was_a_turn_has_spun() {
    let slid_in = ("#.T....... .TTT...... #.#######.", Action::Left);
    let two_corners = (".T.......# .TT####### #T########", Action::Turn);
    let not_a_t = ("#.L....... LLL....... #..######.", Action::Turn);
    assert_eq!(each_alone([slid_in, two_corners, not_a_t]), [0, 300, 0]);

    // Turned above the slot of a mini, and dropped into it.
    let mut game = position(".#........ TTT....... .T........ .......... .########.");
    assert!(game.key(0, Action::Counterclockwise));
    game.key(0, Action::Drop);
    assert!(game.board().field().stack().well().is_filled(0, 0));
    let dropped = game.board().field().last_landing().unwrap().dropped;
    assert_eq!(game.board().score(), 2 * dropped as u64, "only the drop earns points");
}

#[test]
fn a_spin_counts_when_the_delay_locks_it_too() {
    let mut game = position(SPIN_DOUBLE.0);
    game.key(100, Action::Turn);
    assert!(!game.key(200, Action::Left));
    advance(&mut game, 600);
    assert_eq!(game.board().score(), 1200);
}

#[test]
fn back_to_back_is_half_as_much_again() {
    let plays = [FOUR, NOTHING, SPIN_DOUBLE, NOTHING, MINI_SINGLE, NOTHING, FOUR];
    assert_eq!(points(plays), [800, 0, 1800, 0, 300, 0, 1200]);
}

#[test]
fn only_a_plain_clear_breaks_back_to_back() {
    for plain in [SINGLE, DOUBLE, TRIPLE] {
        assert_eq!(points([FOUR, plain, NOTHING, FOUR])[3], 800);
    }
    assert_eq!(points([FOUR, SPIN, FOUR]), [800, 400, 1200]);
    assert_eq!(points([SPIN, FOUR]), [400, 800], "a spin that clears nothing starts none");
}

#[test]
fn a_combo_counts_from_the_second_clear_until_a_piece_clears_nothing() {
    let plays = [SINGLE, SINGLE, DOUBLE, FOUR, FOUR, NOTHING, SINGLE];
    assert_eq!(points(plays), [100, 150, 400, 950, 1400, 0, 100]);
}

#[test]
fn the_level_multiplies_all_but_the_drops() {
    let mut scorer = Scorer::default();
    scorer.lock(0, 7, 4, Spin::None, false);
    scorer.lock(0, 7, 4, Spin::None, true);
    scorer.soft_drop();
    scorer.hard_drop(10);
    assert_eq!(scorer.score, 7 * 800 + 7 * (1200 + 3200 + 50) + 21);
}
