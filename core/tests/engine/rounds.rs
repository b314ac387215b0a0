//! Rounds of two to six seats, in every game that has them.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};
use squares_core::games::squares::Squares;
use squares_core::games::tetris::{Cue, Tetris};
use squares_core::{Edge, Input, LiveGame, Millis, Playthrough, Record, Recorded, Seat};
use squares_core::{RepeatTiming, Rng, Setup, SoftDrop, games};

const GAMES: [&str; 3] = ["squares", "tetris", "snake"];

fn versus(game: &str, seats: usize, seed: u64) -> Setup {
    let plain = Setup { seed, ..Setup::new(games::find(game).unwrap()) };
    plain.in_mode("versus").unwrap().with("seats", seats)
}

fn replay(game: &str, lines: &str) -> Playthrough {
    let text = format!("squares-replay 1\ngame {game}\nmode versus\n{lines}");
    Playthrough::replay(&Record::parse(&text).unwrap()).unwrap()
}

#[test]
fn the_last_one_standing_wins_and_those_who_go_out_together_share_a_place() {
    for game in GAMES {
        let early = "seats 5\n10 forfeit\n20 3:forfeit\n20 5:forfeit\n30 forfeit\n30 left";
        let standing = |lines: &str| {
            let report = replay(game, lines).report();
            json!([report["state"], report["winner"], report["places"]])
        };
        assert_eq!(standing(early), json!(["playing", null, [5, 1, 3, 1, 3]]), "{game}");
        let whole = format!("{early}\n40 2:forfeit\n50 4:forfeit");
        assert_eq!(standing(&whole), json!(["over", 4, [5, 2, 3, 1, 3]]), "{game}");
        assert_eq!(standing("5 2:forfeit"), json!(["won", 1, [1, 2]]), "{game}");
    }
}

#[test]
fn seats_that_the_rules_cannot_fill_are_refused() {
    let refusal = |lines| Record::parse(&format!("squares-replay 1\n{lines}")).unwrap_err().cause;
    assert!(refusal("game tetris\nmode versus\nseats 7").contains("one of 2, 3, 4, 5, 6"));
    assert!(refusal("game snake\nmode computer\nseats 3").contains("two seats under rules 1"));
    assert!(refusal("game snake\n5 forfeit").contains("has no action"));
    assert!(refusal("game squares\n5 forfeit").contains("has no action"));
}

#[test]
fn a_strength_between_two_people_is_ignored_whatever_it_is() {
    for game in GAMES {
        assert!(replay(game, "strength 9").setup().ignored_options().eq(["strength"]), "{game}");
    }
}

#[test]
fn each_seat_has_its_own_soft_drop_in_the_record() {
    let speeds = [SoftDrop::Instant, SoftDrop::default(), SoftDrop::Times(3), SoftDrop::default()];
    let played = Playthrough::new(versus("tetris", 4, 0).with_soft_drops(&speeds)).unwrap();
    let text = played.record().to_string();
    assert!(text.contains("\nsoftdrop instant\nsoftdrop2 20\nsoftdrop3 3\n0 end"), "{text}");
    let again = Playthrough::replay(&Record::parse(&text).unwrap()).unwrap();
    let game: &Tetris = again.game().unwrap();
    assert!(Seat::all(4).map(|seat| game.board_of(seat).soft_drop()).eq(speeds));
    assert_eq!(versus("snake", 4, 0).with_soft_drops(&speeds), versus("snake", 4, 0));
}

#[test]
fn several_computers_of_one_strength_each_play_their_own_game() {
    for (game, seed) in (0..6).map(|seed| ("tetris", seed)).chain([("squares", 1)]) {
        let report = Playthrough::replay(&fought(&versus(game, 6, seed), 2500)).unwrap().report();
        let rivals = report["opponents"].as_array().unwrap();
        let wells = BTreeSet::from_iter(rivals.iter().map(|rival| rival["board"].to_string()));
        // Two whole squares can be laid in either order.
        let least = if game == "squares" { 4 } else { 5 };
        assert!(wells.len() >= least, "{game} {seed}: {wells:?}");
    }
}

/// All that a player sees of their own well, but for the garbage that waits.
fn own_well(played: &Playthrough, seat: Seat) -> String {
    if let Some(board) = played.game::<Tetris>().map(|game| game.board_of(seat)) {
        let (piece, stack) = (board.pose(), board.field().stack().well());
        return format!("{:?}", (piece, stack, board.previews(), board.held(), board.score()));
    }
    let board = played.game::<Squares>().unwrap().board_of(seat);
    format!("{:?}", (board.square(), board.stack().well(), board.shape(), board.score()))
}

/// The record of computers that attack each other for a while.
fn fought(setup: &Setup, length: Millis) -> Record {
    let strength = if setup.kind.name == "tetris" { 3 } else { 2 };
    let computers = setup.seats().map(|seat| setup.computer(seat, strength));
    let mut game = LiveGame::new(Playthrough::new(setup.clone()).unwrap(), computers);
    game.advance_to(length);
    game.played().record()
}

fn play(game: &mut Playthrough, inputs: &[(Millis, Input)], until: Millis) {
    for (time, input) in inputs.iter().filter(|(time, _)| *time <= until) {
        game.advance_to(*time);
        game.input(input.clone());
    }
    game.advance_to(until);
}

/// From some moment on, the rivals do other things: nothing, or they give up. A room predicts a
/// player's well without them, and must be right until their garbage could have come.
#[test]
fn nothing_that_a_rival_does_changes_a_well_before_garbage_could() {
    for (game, wait) in [("tetris", 500), ("squares", 2000)] {
        let mut changed_later = 0;
        for seats in [2, 3, 6] {
            let (setup, mut rng) = (versus(game, seats, seats as u64), Rng::new(seats as u64));
            let record = fought(&setup, 60_000);
            let mut shared = Playthrough::new(setup).unwrap();
            let mut rest = &record.inputs[..];
            for fork in (0..record.end).step_by(700) {
                let (before, after) = rest.split_at(rest.partition_point(|(time, _)| *time < fork));
                play(&mut shared, before, fork);
                rest = after;
                let seat = Seat::numbered(1 + rng.below(seats)).unwrap();
                let quitters = Seat::all(seats).filter(|other| *other != seat).skip(1);
                let forfeits = quitters
                    .filter(|_| rng.below(3) == 0)
                    .map(|other| (fork, Input::new(other, Edge::Tap, "forfeit")));
                let own = after.iter().filter(|(_, input)| input.seat == seat).cloned();
                let guess = Vec::from_iter(forfeits.chain(own));
                let differs = |time| {
                    let [real, guessed] = [after, &guess].map(|inputs| {
                        let mut game = shared.clone();
                        play(&mut game, inputs, time);
                        (!game.has_ended()).then(|| own_well(&game, seat))
                    });
                    real.zip(guessed).is_some_and(|(real, guessed)| real != guessed)
                };
                assert!(!differs(fork + wait - 1), "{game}, {seats} seats, from {fork}");
                changed_later += usize::from(differs(fork + wait + 4000));
            }
        }
        assert!(changed_later > 5, "{game}: rivals do matter in the end, {changed_later} times");
    }
}

/// Keys held against a wall are tried again whenever anything happens, a rival's key included.
#[test]
fn a_rivals_keys_never_shift_the_repeat_of_a_held_key() {
    for (game, seed) in
        ["tetris", "squares"].into_iter().flat_map(|it| (0..40).map(move |n| (it, n)))
    {
        let timing = RepeatTiming { delay: 4, interval: 3 };
        let setup = versus(game, 3, seed).with_repeats(&[timing]);
        let (mut busy, mut rng) = (Playthrough::new(setup).unwrap(), Rng::new(seed));
        let mut quiet = busy.clone();
        for time in (0..1500).step_by(25) {
            let action = *rng.pick(&["left", "left", "right", "up", "down"]).unwrap();
            let edge = if action == "left" { Edge::Press } else { Edge::Tap };
            let own = (time, Input::new(Seat::SECOND, edge, action));
            play(&mut busy, &[(time, Input::tap("left")), own.clone()], time);
            play(&mut quiet, &[own], time);
            assert_eq!(
                own_well(&busy, Seat::SECOND),
                own_well(&quiet, Seat::SECOND),
                "{game} {seed}"
            );
        }
    }
}

/// The first seat only drops its pieces, and the rivals' inputs come at other times in each game.
#[test]
fn a_seats_pieces_and_holes_do_not_depend_on_when_its_rivals_act() {
    let seen = |shift: Millis| {
        let setup = Setup { speed: 1, ..versus("tetris", 4, 9) };
        let rival =
            |seat: Seat| setup.computer(seat, 3 + ((seat.index() as u64 + shift) % 2) as u8);
        let drops = (1..=8).map(|n| format!("{} drop\n", n * 4000 + shift));
        let drops = format!("squares-replay 1\ngame tetris\n{}", String::from_iter(drops));
        let own = Box::new(Recorded::new(&Record::parse(&drops).unwrap())) as _;
        let seats = [Some(own)].into_iter().chain(setup.seats().skip(1).map(rival));
        let played = Playthrough::new(setup.clone()).unwrap().listening();
        let mut game = LiveGame::new(played, seats);
        game.advance_to(33_000);
        let cues = game.take_cues();
        let own = cues.of::<Tetris>().iter().filter(|cued| cued.seat == Seat::FIRST);
        let shape =
            |cue| if let Cue::Landed(it) = cue { Some(it.piece.shape as usize) } else { None };
        let report = game.played().report();
        let rows = report["board"].as_array().unwrap().iter().filter_map(Value::as_str);
        let garbage = rows.filter(|row| row.matches('.').count() == 1);
        let mut holes = Vec::from_iter(garbage.filter_map(|row| row.find('.')));
        holes.dedup();
        [holes, own.filter_map(|cued| shape(cued.cue)).collect()]
    };
    for (one, other) in seen(0).into_iter().zip(seen(333)) {
        let shared = one.len().min(other.len());
        assert!(shared >= 2 && one[..shared] == other[..shared], "{one:?} {other:?}");
    }
}

/// Whoever attacks a seat, and whenever, its first attack is laid out by the seed alone.
#[test]
fn a_seats_squares_and_loose_cells_do_not_depend_on_when_its_rivals_act() {
    let (mut shapes, mut first_attacks) = (BTreeMap::new(), Vec::new());
    for strengths in [[2, 2, 2, 2], [2, 3, 1, 3]] {
        let setup = versus("squares", 4, 9);
        let computers = setup.seats().zip(strengths).map(|(seat, it)| setup.computer(seat, it));
        let mut game = LiveGame::new(Playthrough::new(setup.clone()).unwrap(), computers);
        let mut attacked = BTreeMap::new();
        for time in (0..40_000).step_by(50) {
            game.advance_to(time);
            let squares: &Squares = game.played().game().unwrap();
            for seat in setup.seats() {
                let board = squares.board_of(seat);
                if board.square().is_some() {
                    let dealt = shapes.entry(board.drops().len()).or_insert(board.shape());
                    assert_eq!(*dealt, board.shape(), "{seat:?} at {time}");
                }
                let incoming = squares.versus().unwrap().incoming(seat);
                let columns = BTreeSet::from_iter((0..10).filter(|column| incoming[*column] > 0));
                if !columns.is_empty() {
                    attacked.entry(seat).or_insert(columns);
                }
            }
        }
        first_attacks.extend(attacked.into_values());
    }
    first_attacks.sort_by_key(BTreeSet::len);
    assert!(shapes.len() > 10 && first_attacks.len() > 4, "{first_attacks:?}");
    assert!(first_attacks.is_sorted_by(|small, large| small.is_subset(large)), "{first_attacks:?}");
}
