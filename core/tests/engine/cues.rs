//! What each game tells of what just happened.

use squares_core::games::{snake, squares, sudoku, tetris};
use squares_core::{Game, Millis, Playback, Record, Seat};

fn playback(lines: &str) -> Playback {
    Playback::new(Record::parse(&format!("squares-replay 1\n{lines}")).unwrap()).unwrap()
}

fn cues<G: Game>(lines: &str) -> Vec<(Millis, Seat, G::Cue)> {
    let cues = playback(lines).play_to(Millis::MAX);
    cues.of::<G>().iter().map(|cued| (cued.time, cued.seat, cued.cue)).collect()
}

fn only_cues<G: Game>(lines: &str) -> Vec<G::Cue> {
    cues::<G>(lines).into_iter().map(|(.., cue)| cue).collect()
}

#[test]
fn squares_tells_of_every_landing_in_a_millisecond_and_then_the_clear() {
    use squares::Cue::{Cleared, Landed, Moved};
    let drops = [0, 2, 4, 6, 8].map(|column| format!("9 column {column}\n")).concat();
    let payout = squares::Payout { time: 9, rows: 2, points: 400 };
    assert_eq!(
        only_cues::<squares::Squares>(&format!("game squares\n5 left\n{drops}")),
        [Moved, Landed, Landed, Landed, Landed, Landed, Cleared(payout)]
    );
}

#[test]
fn an_attack_is_told_to_the_player_who_gets_it() {
    use squares::Cue::{Attacked, Cleared, Landed, Showered};
    let columns = [8, 4, 6, 1, 0, 3, 6, 8, 2, 0, 5, 8, 2, 4, 0, 6, 2, 4, 6, 0, 8];
    let drops = columns.map(|column| format!("1 2:column {column}\n")).concat();
    let mut told =
        cues::<squares::Squares>(&format!("game squares\nmode versus\n{drops}4000 drop"));
    told.retain(|(.., cue)| *cue != Landed);
    let [(_, Seat::SECOND, Cleared(payout)), (_, Seat::FIRST, Attacked(cells)), shower] = told[..]
    else {
        panic!("{told:?}")
    };
    assert_eq!((payout.rows, cells), (8, 24));
    assert_eq!(shower, (4000, Seat::FIRST, Showered));
}

#[test]
fn snake_tells_of_a_meal_a_turn_and_a_crash() {
    use snake::Cue::{Ate, Crashed, Turned};
    let meal = snake::Meal { power: None, cell: snake::Cell { row: 10, column: 22 }, time: 933 };
    let told = only_cues::<snake::Snake>("game snake\n1000 up\n1001 up\n9000 end");
    assert_eq!(told, [Ate(meal), Turned, Crashed]);
}

#[test]
fn a_crash_is_told_of_the_snake_that_crashed() {
    let told = cues::<snake::Snake>("game snake\nmode versus\n0 2:up\n9000 end");
    let told: Vec<_> = told.into_iter().map(|(_, player, cue)| (player, cue)).collect();
    let countdown =
        [snake::Cue::Counted, snake::Cue::Counted, snake::Cue::Counted, snake::Cue::Started];
    assert_eq!(told[0], (Seat::SECOND, snake::Cue::Turned));
    assert_eq!(told[1..5], countdown.map(|cue| (Seat::FIRST, cue)));
    assert_eq!(told.last(), Some(&(Seat::SECOND, snake::Cue::Crashed)));
}

#[test]
fn tetris_tells_of_moves_landings_and_awards() {
    use tetris::Cue::{Awarded, Held, Landed, Moved, Turned};
    let told = only_cues::<tetris::Tetris>(
        "game tetris\nmode sprint\n1 left\n2 up\n3 hold\n4 hold\n5 drop",
    );
    assert!(matches!(told[..], [Moved, Turned, Held, Landed(_)]), "{told:?}");

    let record = Record::parse(include_str!("../tetris/t-spin-triple.rec")).unwrap();
    let told = Playback::new(record).unwrap().play_to(Millis::MAX);
    let [.., landing, award] = told.of::<tetris::Tetris>() else { panic!("too few cues") };
    assert!(matches!(landing.cue, Landed(landing) if landing.cleared.count() == 3));
    assert!(matches!(award.cue, Awarded(award) if award.spin == tetris::Spin::Full));
}

#[test]
fn sudoku_tells_of_digits_and_refusals() {
    use sudoku::Cue::{Did, Refused};
    let board = format!("game sudoku\nboard 0 1{}", " 0".repeat(14));
    let told = only_cues::<sudoku::Sudoku>(&format!("{board}\n1 digit 1\n2 digit 2\n3 redo"));
    assert_eq!(told, [Refused, Did(sudoku::Action::Digit(2))]);
}

#[test]
fn seeking_makes_no_cues() {
    let mut playback = playback("game squares\n100 drop\n200 drop\n300 drop");
    playback.seek(250);
    let times =
        |cues: &[_]| Vec::from_iter(cues.iter().map(|cued: &squares_core::Cued<_>| cued.time));
    assert_eq!(times(playback.play_to(300).of::<squares::Squares>()), [300]);
    playback.seek(150);
    assert_eq!(times(playback.play_to(300).of::<squares::Squares>()), [200, 300]);
}
