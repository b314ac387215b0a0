//! Seats: computer players and records that play through logged inputs alone.

use squares_core::{Edge, Input, LiveGame, Millis, Playthrough, Record, Recorded, Seat};
use squares_core::{RepeatTiming, Rng, Setup, Status, games};

use super::steps;

const LENGTH: Millis = 20_000;

fn setup(game: &str, mode: &str) -> Setup {
    Setup::new(games::find(game).unwrap()).in_mode(mode).unwrap()
}

/// Every mode that has a computer player, with it in every seat.
fn for_every_computer_game(check: impl Fn(&dyn Fn() -> LiveGame)) {
    let mut modes = 0;
    for kind in games::all() {
        for mode in kind.modes {
            let setup = Setup { seed: 7, ..setup(kind.name, mode.name) };
            let computer = |seat| setup.computer(seat, 2);
            if computer(Seat::FIRST).is_some() {
                println!("{} {}", kind.name, mode.name);
                let start = || Playthrough::new(setup.clone()).unwrap();
                check(&|| LiveGame::new(start(), setup.seats().map(computer)));
                modes += 1;
            }
        }
    }
    assert!(modes >= 9, "Squares and Snake have a computer player in every listed mode");
}

fn against_the_computer(setup: Setup) -> LiveGame {
    let computer = setup.opponent().and_then(|strength| setup.computer(Seat::SECOND, strength));
    LiveGame::new(Playthrough::new(setup).unwrap(), [None, computer])
}

fn finished(mut game: LiveGame) -> Playthrough {
    game.advance_to(LENGTH);
    game.played().clone()
}

fn players_in_order(record: &Record) -> bool {
    record.inputs.is_sorted_by_key(|(time, input)| (*time, input.seat.index()))
}

#[test]
fn a_computers_game_replays_from_its_inputs_alone() {
    for_every_computer_game(|start| {
        let played = finished(start());
        let record = Record::parse(&played.record().to_string()).unwrap();
        for player in record.setup.seats() {
            assert!(record.inputs.iter().any(|(_, input)| input.seat == player));
        }
        assert!(players_in_order(&record));
        assert_eq!(Playthrough::replay(&record).unwrap().report(), played.report());
    });
}

#[test]
fn how_time_is_sliced_never_changes_the_computers_play() {
    for_every_computer_game(|start| {
        let (mut sliced, mut rng, mut now) = (start(), Rng::new(0), 0);
        while now < LENGTH {
            now = LENGTH.min(now + rng.below(40) as Millis);
            sliced.advance_to(now);
        }
        assert_eq!(sliced.played().record(), finished(start()).record());
    });
}

#[test]
fn nothing_happens_before_the_time_that_a_live_game_names() {
    for_every_computer_game(|start| {
        let mut game = start();
        while let Some(due) = game.next_change().filter(|due| *due < LENGTH) {
            let before = (game.played().input_count(), game.played().picture());
            assert!(due > game.played().now());
            game.advance_to(due - 1);
            assert_eq!((game.played().input_count(), game.played().picture()), before);
            game.advance_to(due);
        }
    });
}

#[test]
fn the_computer_has_a_seat_from_rules_2_and_is_in_the_rules_before() {
    for game in ["squares", "snake"] {
        let seated = setup(game, "computer");
        let old = Setup { rules: 1, ..seated.clone() };
        let live = |setup: &Setup| finished(against_the_computer(setup.clone()));
        assert_eq!((seated.rules, live(&old).input_count()), (2, 0));
        assert!(live(&seated).input_count() > 0);

        let mut unseated = Playthrough::new(seated.clone()).unwrap();
        unseated.advance_to(LENGTH);
        assert_ne!(unseated.picture(), live(&seated).picture(), "the rules press no keys");
    }
}

#[test]
fn a_person_cannot_play_the_computers_seat() {
    let mut game = against_the_computer(setup("squares", "computer"));
    assert!(!game.input(Input::new(Seat::SECOND, Edge::Tap, "drop")));
    assert!(game.input(Input::tap("drop")));
}

#[test]
fn within_a_millisecond_player_one_comes_first() {
    let mut game = LiveGame::new(Playthrough::new(setup("squares", "versus")).unwrap(), []);
    game.advance_to(10);
    for player in [Seat::SECOND, Seat::FIRST, Seat::SECOND] {
        assert!(game.input(Input::new(player, Edge::Press, "left")));
    }
    game.advance_to(20);
    game.release_all();
    let lines = game.played().record_text_from(0).inputs;
    assert_eq!(lines, "10 2:+left\n11 +left\n11 2:+left\n20 -left\n20 2:-left\n");
}

#[test]
fn each_seat_repeats_with_its_own_timing() {
    let timings = [(100, 100), (10, 0)].map(|(delay, interval)| RepeatTiming { delay, interval });
    let held = Record::parse("squares-replay 1\ngame squares\n0 +left\n150 drop").unwrap();
    let played = Playthrough::new(setup("squares", "versus").with_repeats(&timings)).unwrap();
    let controllers = [(); 2].map(|()| Some(Box::new(Recorded::new(&held)) as _));
    let mut game = LiveGame::new(played, controllers);
    game.advance_to(151);
    let text = game.played().record().to_string();
    assert!(text.contains("\nrepeat 100 100\nrepeat2 10 0\n"), "{text}");
    let report = Playthrough::replay(&Record::parse(&text).unwrap()).unwrap().report();
    assert_eq!([&report["drops"][0], &report["opponent"]["drops"][0]], [2, 0]);
}

#[test]
fn three_seats_act_in_order_repeat_in_their_own_time_and_each_get_a_place() {
    let timings = [100, 100, 400].map(|delay| RepeatTiming { delay, interval: delay });
    let setup = Setup::new(&steps::KIND).with_repeats(&timings);
    let [first, second, third] = [1, 2, 3].map(|number| Seat::numbered(number).unwrap());
    let controllers = [None, setup.computer(second, 1), None];
    let mut game = LiveGame::new(Playthrough::new(setup).unwrap(), controllers);
    game.advance_to(10);
    assert!(game.input(Input::new(third, Edge::Press, "step")));
    assert!(game.input(Input::new(first, Edge::Tap, "step")));
    assert!(!game.input(Input::new(Seat::numbered(4).unwrap(), Edge::Tap, "step")));
    let played = finished(game);

    let text = played.record().to_string();
    let end = "\nrepeat3 400 400\n0 2:step\n0 2:step\n10 3:+step\n11 step\n1000 end\n";
    assert!(text.contains(end), "{text}");
    let places = Playthrough::replay(&played.record()).unwrap().places().unwrap();
    let result = |seat| (played.score_of(seat).unwrap(), places.of(seat), played.status_of(seat));
    assert_eq!(
        [first, second, third].map(result),
        [(1, 3, Status::Over), (2, 2, Status::Over), (3, 1, Status::Won)]
    );
}

/// New games start as copies of it.
#[test]
fn the_game_for_three_has_a_last_step_and_a_highest_strength() {
    let setup = Setup::new(&steps::KIND).with_repeats(&[RepeatTiming { delay: 0, interval: 0 }]);
    assert!(setup.computer(Seat::SECOND, 2).is_none());
    let mut game = LiveGame::new(Playthrough::new(setup).unwrap(), []);
    game.input(Input::new(Seat::FIRST, Edge::Press, "step"));
    assert_eq!(finished(game).score(), Some(100));
}

#[test]
fn a_record_cannot_act_for_a_third_seat_that_its_game_lacks() {
    let error = Record::parse("squares-replay 1\ngame snake\nmode versus\n5 3:up").unwrap_err();
    assert_eq!(error.to_string(), "line 4: snake versus has no player 3");
}

#[test]
fn a_seat_is_one_digit() {
    for action in ["02:up", "++2:up", "0:up"] {
        let text = format!("squares-replay 1\ngame snake\nmode versus\n5 {action}");
        assert!(Record::parse(&text).unwrap_err().cause.contains("has no action"), "{action}");
    }
}

#[test]
fn a_new_game_has_the_newest_rules_and_a_record_that_names_none_has_the_first() {
    let typed = Record::parse("squares-replay 1\ngame snake\nmode computer").unwrap();
    let again = Playthrough::replay(&typed).unwrap().again(0);
    assert_eq!([setup("snake", "computer").rules, typed.setup.rules, again.rules], [2, 1, 2]);
}
