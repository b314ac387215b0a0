//! The front end's side of the Tetris Bot Protocol, against bots that are functions.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use serde_json::{Value, json};
use squares_core::{BotEvent, Input, Link, LiveGame, Millis, Playthrough, Seat};
use squares_core::{Setup, Status, Timing};

use super::computer::{board, setup};

/// What a bot has been sent, and at last `"ended"` if it was.
type Heard = Rc<RefCell<Vec<Value>>>;

/// Greets, agrees to the rules, and answers each `suggest` with the lines of its script.
struct Mock {
    script: Box<dyn FnMut() -> Vec<String>>,
    unread: VecDeque<String>,
    heard: Heard,
}

impl Link for Mock {
    fn send(&mut self, line: String) {
        let message: Value = serde_json::from_str(&line).unwrap();
        match message["type"].as_str().unwrap() {
            "rules" => self.unread.push_back(json!({"type": "ready"}).to_string()),
            "suggest" => self.unread.extend((self.script)()),
            _ => {}
        }
        self.heard.borrow_mut().push(message);
    }

    fn receive(&mut self, _: Millis) -> Result<Option<String>, String> {
        Ok(self.unread.pop_front().filter(|line| line != SILENCE))
    }

    fn sleep(&mut self, _: Millis) {}

    fn end(&mut self) {
        self.heard.borrow_mut().push(json!({"type": "ended"}));
    }
}

/// In a script, one look for an answer that finds none.
const SILENCE: &str = "...";
const INFO: &str = r#"{"type":"info","name":"Mock"}"#;
const TIMINGS: [Timing; 2] = [Timing::Live, Timing::Waiting { think: 0 }];

/// A round in which the bot is player two, with O after O unless it holds for the I.
fn round(
    speed: u32,
    timing: Timing,
    greeting: &[&str],
    script: impl FnMut() -> Vec<String> + 'static,
) -> (LiveGame, Heard) {
    let setup = Setup { speed, ..setup("versus").with("pieces", "OIOOOOOOOOOO") };
    seated(Playthrough::new(setup).unwrap(), timing, greeting, script)
}

fn seated(
    played: Playthrough,
    timing: Timing,
    greeting: &[&str],
    script: impl FnMut() -> Vec<String> + 'static,
) -> (LiveGame, Heard) {
    let (setup, heard) = (played.setup(), Heard::default());
    let unread = greeting.iter().map(|line| line.to_string()).collect();
    let mock = Mock { script: Box::new(script), unread, heard: heard.clone() };
    let seat = setup.external_bot().unwrap()(setup, Seat::SECOND, Box::new(mock), timing);
    (LiveGame::new(played, [None, Some(seat)]), heard)
}

fn suggestion(moves: &[(&str, &str, i64, i64)]) -> Vec<String> {
    let moves = moves.iter().map(|(shape, orientation, x, y)| {
        json!({"location": {"type": shape, "orientation": orientation, "x": x, "y": y}, "spin": "none"})
    });
    vec![json!({"type": "suggestion", "moves": Value::from_iter(moves)}).to_string()]
}

fn types(heard: &Heard) -> String {
    let heard = heard.take();
    Vec::from_iter(heard.iter().map(|message| message["type"].as_str().unwrap())).join(" ")
}

#[test]
fn the_first_legal_move_is_played_by_any_of_its_names_and_a_hold_is_implied() {
    for timing in TIMINGS {
        let mut answers = VecDeque::from([
            suggestion(&[]),
            suggestion(&[("T", "north", 4, 0), ("I", "south", 2, 0), ("O", "north", 8, 0)]),
            [vec![String::new(), r#"{"type":"chat"}"#.into()], suggestion(&[("O", "west", 9, 0)])]
                .concat(),
        ]);
        let (mut game, heard) =
            round(5, timing, &[INFO], move || answers.pop_front().unwrap_or_default());
        game.advance_to(801);
        assert_eq!(game.played().report()["opponent"]["board"][19], "IIII....OO");
        assert_eq!(game.take_event(Seat::SECOND), Some(BotEvent::Joined("\"Mock\"".into())));
        assert_eq!(heard.borrow()[1]["queue"], json!(["O", "I", "O", "O", "O", "O"]));
        let talk = "rules start suggest suggest play new_piece new_piece suggest play new_piece";
        assert!(types(&heard).starts_with(talk));
        drop(game);
        assert_eq!(types(&heard), "stop quit");
    }
}

#[test]
fn a_pause_stops_the_bot_and_it_is_started_afresh() {
    let script = || suggestion(&[("O", "north", 0, 0)]);
    let (mut game, heard) = round(5, Timing::Live, &[INFO], script);
    game.advance_to(100);
    game.release_all();
    assert_eq!(types(&heard), "rules start stop");
    game.advance_to(401);
    assert!(types(&heard).starts_with("start suggest play"));
    assert_eq!(board(&game, Seat::SECOND).field().placed(), 1);
}

#[test]
fn a_bot_that_takes_over_after_a_hold_is_offered_only_the_piece_in_play() {
    let setup = setup("versus").with("pieces", "OIOOOOOOOOOO");
    let mut played = Playthrough::new(setup).unwrap();
    played.input(Input { seat: Seat::SECOND, ..Input::tap("hold") });
    let script = || suggestion(&[("O", "north", 8, 0), ("I", "north", 1, 0)]);
    let (mut game, heard) = seated(played, Timing::Live, &[INFO], script);
    game.advance_to(402);
    assert_eq!(game.played().report()["opponent"]["board"][19], "IIII......");
    let starts = heard.take().into_iter().filter(|message| message["type"] == "start");
    assert_eq!(Vec::from_iter(starts.map(|start| start["hold"].clone())), ["I", "O"]);
}

#[test]
fn a_flood_of_talk_is_heard_over_game_time_and_not_all_in_one_frame() {
    let long = json!({"type": "chat", "text": "x".repeat(100_000)}).to_string();
    for (line, count) in [(INFO.to_string(), 1000), (long, 10)] {
        let answer = [vec![line; count], suggestion(&[("O", "north", 0, 0)])].concat();
        let (mut game, heard) = round(5, Timing::Live, &[INFO], move || answer.clone());
        game.advance_to(1000);
        assert_eq!(types(&heard), "rules start suggest");
        game.advance_to(1300);
        assert!(types(&heard).starts_with("play"));
    }
}

#[test]
fn an_answer_that_comes_after_its_piece_has_locked_is_not_played() {
    let late = [vec![SILENCE.into(); 300], suggestion(&[("O", "north", 0, 0)])].concat();
    let mut answers = VecDeque::from([late, suggestion(&[("I", "north", 7, 0)])]);
    let (mut game, heard) =
        round(100, Timing::Live, &[INFO], move || answers.pop_front().unwrap_or_default());
    game.advance_to(3000);
    assert!(types(&heard).starts_with("rules start suggest stop start suggest play"));
    assert_eq!(game.played().report()["opponent"]["board"][19], "....OOIIII");
}

#[test]
fn each_way_to_misbehave_forfeits_with_its_reason() {
    let line = |text: &str| vec![text.to_string()];
    let refusal = r#"{"type":"error","reason":"unsupported_rules"}"#;
    let cases: [(&[&str], Vec<String>, &str); 12] = [
        (&[], vec![], "not ready within 20 seconds"),
        (&[INFO, refusal], vec![], "gave up, with the error \"unsupported_rules\""),
        (&[INFO], vec![], "no move within 5 seconds"),
        (&[INFO], vec![INFO.into(); 6000], "no move within 5 seconds"),
        (&[INFO], suggestion(&[]), "it has no move"),
        (&[INFO], line("thinking\u{1b}[2J"), "is not a JSON object with a type"),
        (&[INFO], line(r#"{"type":"suggestion"}"#), "no list of moves"),
        (&[INFO], suggestion(&[("O", "up", 4, 0)]), "illegal: orientation must be north"),
        (&[INFO], suggestion(&[("O", "north", 9, 0)]), "illegal: O at x 9, y 0 is outside"),
        (&[INFO], suggestion(&[("O", "north", 4, i64::MAX)]), "is outside the board"),
        (&[INFO], suggestion(&[("O", "north", 4, 38)]), "illegal: no keys lock O at x 4, y 38"),
        (&[INFO], suggestion(&[("T", "north", 4, 0)]), "illegal: it has no T to play"),
    ];
    for (timing, (greeting, answer, wanted)) in
        TIMINGS.iter().flat_map(|at| cases.clone().map(|case| (*at, case)))
    {
        let (mut game, heard) = round(5, timing, greeting, move || answer.clone());
        game.advance_to(30_000);
        let last = std::iter::from_fn(|| game.take_event(Seat::SECOND)).last();
        let Some(BotEvent::Forfeited(reason)) = last else { panic!("{wanted}: {last:?}") };
        assert!(reason.contains(wanted) && !reason.contains('\u{1b}'), "{reason}");
        assert!(types(&heard).ends_with("ended"));
        let replayed = Playthrough::replay(&game.played().record()).unwrap();
        assert_eq!(replayed.status(), Status::Won);
    }
}
