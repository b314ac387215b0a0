//! Reading records: what people type, and what goes wrong.

use squares_core::{Edge, Input, Playthrough, Record, Rng, Seat, Setup, games};

const HEAD: &str = "squares-replay 1\ngame squares\n";

#[test]
fn a_typed_record_has_defaults_and_may_be_untidy() {
    let record =
        Record::parse("# mine\n\n squares-replay  1\ngame\tsquares # it\n5  +left\n9 column   3")
            .unwrap();
    assert_eq!(record.setup, Setup { rules: 1, ..Setup::new(games::find("squares").unwrap()) });
    let inputs = [(5, Input::new(Seat::FIRST, Edge::Press, "left")), (9, Input::tap("column 3"))];
    assert_eq!((record.inputs, record.end, record.outcome), (inputs.into(), 9, None));
}

#[test]
fn the_player_and_the_edge_come_in_either_order() {
    let parse = |input| {
        Record::parse(&format!("squares-replay 1\ngame snake\nmode versus\n1 {input}")).unwrap()
    };
    assert_eq!(parse("2:+up").inputs, [(1, Input::new(Seat::SECOND, Edge::Press, "up"))]);
    assert_eq!(parse("+2:up"), parse("2:+up"));
}

#[test]
fn player_two_does_nothing_in_a_game_for_one() {
    let played = Playthrough::replay(&Record::parse(&format!("{HEAD}5 2:drop")).unwrap()).unwrap();
    assert_eq!((played.now(), played.record().inputs), (5, vec![]));
}

#[test]
fn a_malformed_record_gets_its_line_and_cause() {
    let whole = [
        ("", "line 1: a record starts with"),
        ("0\n2\n", "line 1: a record starts with"),
        ("squares-replay 2\n", "line 1: record format 2 needs a newer version"),
        ("squares-replay 1\n5 left", "a line such as \"game squares\" is missing"),
        ("squares-replay 1\ngame chess", "line 2: there is no game \"chess\""),
    ];
    let after_head = [
        ("mode hard", "line 3: squares has no mode \"hard\""),
        ("speed 0", "line 3: speed must be a whole number from 1 to 100"),
        ("seed -1", "line 3: seed must be a whole number"),
        ("rules 9", "line 3: squares rules 9 need another version"),
        ("mode classic\nlevel 2", "line 4: squares classic has no levels"),
        ("repeat 167", "line 3: the repeat interval must be"),
        ("seed 1\nseed 2", "line 4: \"seed\" was already given on line 3"),
        ("left", "line 3: \"left\" is no option of squares; an action needs a time"),
        ("5", "line 3: an action must follow the time"),
        ("-5 left", "line 3: a time in ms must be"),
        ("86400001 end", "line 3: a time in ms must be a whole number from 0 to 86400000"),
        ("9 left\n5 left", "line 4: time goes back from 9 to 5"),
        ("5 end\n9 left", "line 4: no action can follow \"end\""),
        ("5 column 10", "line 3: squares classic has no action \"column 10\""),
        ("result fine", "line 3: a result reads like"),
    ];
    let cases = whole.map(|(text, message)| (text.to_string(), message));
    for (text, message) in cases
        .into_iter()
        .chain(after_head.map(|(text, message)| (format!("{HEAD}{text}"), message)))
    {
        let error = Record::parse(&text).unwrap_err().to_string();
        assert!(error.starts_with(message), "{text:?}: {error}");
    }
}

#[test]
fn a_short_record_that_names_the_longest_time_comes_to_an_end() {
    for kind in games::all() {
        for mode in kind.modes {
            let mut game = Playthrough::new(Setup { speed: 100, ..Setup::of(kind, mode) }).unwrap();
            game.input(Input::new(Seat::FIRST, Edge::Press, "left"));
            game.advance_to(u64::MAX);
            assert!(game.now() <= Playthrough::MAX_TIME && game.next_change().is_none());
        }
    }
}

/// `text` cut short, or with a few bytes changed, or with a piece of it repeated.
fn mutated(text: &str, rng: &mut Rng) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..1 + rng.below(3) {
        let (at, other) = (rng.below(bytes.len()), rng.below(bytes.len()));
        match rng.below(6) {
            0 => bytes.truncate(at + 1),
            1 => drop(bytes.splice(at..at, bytes[other..bytes.len().min(other + 20)].to_vec())),
            2 => drop(bytes.splice(at..at, *b"99999999999")),
            _ => bytes[at] = *rng.pick(b"\n\r #|+-:.,\"0129a\xc2\xa0\xff").unwrap(),
        }
    }
    bytes
}

#[test]
fn a_mutated_record_is_refused_or_replays_and_round_trips() {
    let (mut rng, mut accepted) = (Rng::new(0), 0);
    for (kind, mode) in
        games::all().flat_map(|kind| kind.modes.iter().map(move |mode| (kind, mode)))
    {
        let mut game = Playthrough::new(Setup::of(kind, mode)).unwrap();
        for action in kind.actions {
            game.advance_to(game.now() + 150);
            game.input(Input::tap(action));
        }
        let text = game.record().to_string();
        for _ in 0..600 {
            let text =
                squares_core::text::read(&mutated(&text, &mut rng)[..], Record::MAX_BYTES).unwrap();
            let Ok(record) = Record::parse(&text) else { continue };
            let written = Playthrough::replay(&record).unwrap().record();
            let again = Playthrough::replay(&Record::parse(&written.to_string()).unwrap()).unwrap();
            assert_eq!(Some(again.outcome()), written.outcome, "{text}");
            accepted += 1;
        }
    }
    assert!(accepted > 100);
}

#[test]
fn stepping_back_through_many_inputs_of_one_moment_takes_each_back() {
    let inputs = "5 right\n".repeat(2000);
    let record = Record::parse(&format!("squares-replay 1\ngame sudoku\nmode starter\n{inputs}"));
    let mut playback = squares_core::Playback::new(record.unwrap()).unwrap();
    playback.seek(5);
    for taken in (1400..2000).rev() {
        playback.step_back();
        assert_eq!(playback.played().report()["cursor"][1], taken % 9);
    }
}

#[test]
fn a_records_text_can_be_written_in_parts() {
    let record = Record::parse(&format!("{HEAD}5 left\n6 +right\n9 end")).unwrap();
    let played = Playthrough::replay(&record).unwrap();
    let text = played.record_text_from(1);
    assert_eq!(text.inputs, "6 +right\n");
    assert_eq!(text.head + "5 left\n" + &text.inputs + &text.tail, played.record().to_string());
}
