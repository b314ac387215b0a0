//! Two wells: attacks, cancelling, garbage and the end of a round.

use serde_json::{Value, json};
use squares_core::games::tetris::{Cue, Tetris};
use squares_core::{Input, LiveGame, Playthrough, Seat, Status};

use super::{bot, play, stack, taps, tetris};

/// Five Os side by side: a perfect clear, which sends ten lines.
const TEN_LINES: &str = "left left left left drop left left drop drop right right drop \
                         right right right right drop";

fn second(time: u64, actions: &str) -> String {
    actions.split_whitespace().map(|action| format!("{time} 2:{action};")).collect()
}

fn round(lines: &str) -> Playthrough {
    play("versus", &format!("pieces O; {lines}"))
}

fn pending(played: &Playthrough) -> [Value; 2] {
    let report = played.report();
    [report["pending"].clone(), report["opponent"]["pending"].clone()]
}

fn garbage(played: &Playthrough) -> Vec<String> {
    stack(played).into_iter().filter(|row| row.contains('G')).collect()
}

#[test]
fn both_get_the_same_pieces_whatever_the_other_does() {
    let report = play("versus", "seed 9; 0 hold; 1 drop; 5 2:drop; 6 2:drop").report();
    assert_eq!(report["next"], report["opponent"]["next"]);
    assert_eq!(report["piece"], report["opponent"]["piece"]);
}

#[test]
fn an_attack_is_announced_to_the_other_player() {
    let mut played = round("").listening();
    TEN_LINES.split_whitespace().for_each(|action| _ = played.input(Input::tap(action)));
    assert_eq!((pending(&played), &played.report()["attack"]), ([json!(0), json!(10)], &json!(10)));
    let last = *played.take_cues().of::<Tetris>().last().unwrap();
    assert_eq!((last.seat, last.cue), (Seat::SECOND, Cue::Attacked(10)));
}

#[test]
fn lines_wait_half_a_second_and_then_rise_eight_at_a_lock_with_one_hole() {
    let attacked = |lines: &str| round(&format!("{} {lines}", second(100, TEN_LINES)));
    assert_eq!(garbage(&attacked("599 drop")).len(), 0);
    assert_eq!(garbage(&attacked("5000 end")).len(), 0);
    let once = attacked("600 drop");
    assert_eq!((garbage(&once).len(), &pending(&once)[0]), (8, &json!(2)));
    assert_eq!(stack(&once)[..2], ["....OO...."; 2], "the stack is lifted");
    let rows = garbage(&attacked("600 drop; 601 drop"));
    assert_eq!(rows, vec![rows[0].clone(); 10]);
    assert_eq!(rows[0].matches('.').count(), 1);
}

#[test]
fn nothing_rises_at_a_lock_that_clears() {
    let (four, last) = TEN_LINES.split_at(TEN_LINES.find("right right right").unwrap());
    let lines = [taps(0, &format!("drop {four}")), second(1, TEN_LINES), taps(900, last)];
    let played = round(&lines.concat());
    assert_eq!((garbage(&played).len(), pending(&played)), (0, [json!(9), json!(0)]));
}

#[test]
fn an_attack_first_cancels_what_is_pending_and_sends_the_rest() {
    let even = round(&[second(0, TEN_LINES), taps(1, TEN_LINES)].concat());
    assert_eq!((pending(&even), &even.report()["attack"]), ([json!(0), json!(0)], &json!(10)));
    let double = format!("drop {TEN_LINES}");
    let ahead = round(&[second(0, &double), taps(1, TEN_LINES)].concat());
    assert_eq!(pending(&ahead), [json!(0), json!(9)]);
}

#[test]
fn the_last_one_standing_wins() {
    let ending = |lines: &str| {
        let played = round(lines);
        let report = played.report();
        assert_eq!([&report["piece"], &report["opponent"]["piece"]], [&json!([]); 2]);
        (played.status(), report["winner"].clone())
    };
    assert_eq!(ending(&taps(0, &"drop ".repeat(11))), (Status::Over, json!(2)));
    assert_eq!(ending(&second(0, &"drop ".repeat(11))), (Status::Won, json!(1)));
    assert_eq!(ending("5 2:forfeit"), (Status::Won, json!(1)));
    assert_eq!(ending("speed 100; 600000 end"), (Status::Over, Value::Null), "a draw");
}

#[test]
fn garbage_can_push_a_stack_out_of_the_well() {
    let lines = [taps(0, &"drop ".repeat(6)), second(0, TEN_LINES), taps(500, "drop")];
    assert_eq!(round(&lines.concat()).report()["winner"], 2);
}

#[test]
fn overtime_sends_both_a_line_more_every_five_seconds() {
    let by = |time: u64| pending(&round(&format!("speed 1; {time} end")));
    for (time, lines) in [(119_999, 0), (120_000, 1), (125_000, 3), (130_000, 6)] {
        assert_eq!(by(time), [json!(lines), json!(lines)]);
    }
}

#[test]
fn overtime_ends_a_round_between_two_who_never_would_lose() {
    let mut played = play("versus", "seed 3; speed 1");
    while played.status() == Status::Playing {
        // Player two makes player one's moves, so every attack is cancelled.
        let first = played.input_count();
        bot::play(&mut played, 1, 1500);
        let moves = Vec::from_iter(played.inputs_from(first).map(|(_, input)| input.clone()));
        moves.into_iter().for_each(|input| _ = played.input(Input { seat: Seat::SECOND, ..input }));
    }
    assert!((120_000..200_000).contains(&played.now()), "{}", played.now());
}

#[test]
fn the_computer_plays_the_same_whatever_the_person_s_handling() {
    let other_well = |handling: &str| {
        let mut game = {
            let played = play("computer", &format!("strength 2; {handling}"));
            let computer = played.setup().computer(Seat::SECOND, 2);
            LiveGame::new(played, [None, computer])
        };
        game.advance_to(8000);
        game.played().report()["opponent"].take()
    };
    let usual = other_well("");
    assert!(usual["placed"].as_u64() > Some(3));
    assert_eq!(other_well("softdrop instant; repeat 0 0")["board"], usual["board"]);
}

#[test]
fn the_oldest_lines_are_the_first_to_be_cancelled() {
    let twice = [second(0, TEN_LINES), second(400, TEN_LINES)].concat();
    let played = round(&[twice, taps(401, TEN_LINES)].concat());
    let board = tetris(&played).board_of(Seat::FIRST);
    assert_eq!([899, 900].map(|time| board.pending_by(time)), [0, 10]);
}
