//! What every mode of every game must do, checked with seeded random play.

use std::fmt::Debug;

use squares_core::games::{self, snake, squares, sudoku, tetris};
use squares_core::{CueSink, Edge, Game, Input, Kind, Millis, Playback, Playthrough, Record};
use squares_core::{RepeatTiming, Rng, Setup, Status};

const SEEDS: u64 = 6;
const INPUTS: usize = 120;

type Script = Vec<(Millis, Input)>;

/// Calls `check` with a prepared setup and a script, for several seeds of every mode.
fn for_every_mode(check: impl Fn(&Setup, &Script, &mut Rng)) {
    games::all().for_each(|kind| for_every_mode_of(kind, &check));
}

fn for_every_mode_of(kind: &'static Kind, check: impl Fn(&Setup, &Script, &mut Rng)) {
    for mode in kind.modes {
        for seed in 0..SEEDS {
            let mut rng = Rng::new(seed);
            let setup = Setup {
                mode,
                rules: 1 + seed as u32 % mode.rules,
                seed,
                speed: [5, 1, 3, 7, 33, 100][seed as usize],
                repeat: RepeatTiming { delay: 80 * (seed % 3), interval: 25 * (seed % 2) },
                level: (mode.levels > 0).then(|| 1 + rng.below(mode.levels as usize) as u32),
                ..Setup::new(kind)
            };
            // A large or rare Sudoku takes long to make, and plays as any other does.
            let setup = mode.choices.iter().fold(setup, |setup, choice| {
                let values = match choice.option {
                    "size" => &choice.values[..1],
                    "technique" => &choice.values[..4],
                    // Rules 1 have one computer, which needs no seat.
                    "seats" if mode.people == 1 && setup.rules < mode.rules => &choice.values[..1],
                    _ => choice.values,
                };
                setup.with(choice.option, rng.pick(values).unwrap())
            });
            println!("{} {}, seed {seed}, {:?}", kind.name, mode.name, setup.options);
            let setup = setup.prepare().unwrap();
            check(&setup, &script(&setup, &mut rng), &mut rng);
        }
    }
}

/// Calls a check that needs the game's own type, for every mode of every game.
macro_rules! for_every_typed_mode {
    ($check:ident) => {
        for_every_mode(|setup, script, rng| {
            let check = match setup.kind.name {
                "squares" => $check::<squares::Squares>,
                "tetris" if setup.mode.name == "classic" => $check::<tetris::Classic>,
                "tetris" => $check::<tetris::Tetris>,
                "snake" => $check::<snake::Snake>,
                "sudoku" => $check::<sudoku::Sudoku>,
                other => panic!("add the type of {other} here"),
            };
            check(setup, script, rng);
        })
    };
}

fn script(setup: &Setup, rng: &mut Rng) -> Script {
    let game = start(setup);
    let actions: Vec<_> = setup.kind.actions.iter().filter(|action| game.knows(action)).collect();
    let seats = Vec::from_iter(setup.seats().filter(|seat| setup.has_seat(*seat)));
    let mut time = 0;
    let mut input = || {
        time += [0, 1, rng.below(60), rng.below(700)][rng.below(4)] as Millis;
        let seat = *rng.pick(&seats).unwrap();
        let edge = *rng.pick(&[Edge::Tap, Edge::Press, Edge::Release, Edge::Release]).unwrap();
        (time, Input::new(seat, edge, rng.pick(&actions).expect("every mode has an action")))
    };
    (0..INPUTS).map(|_| input()).collect()
}

fn start(setup: &Setup) -> Playthrough {
    Playthrough::new(setup.clone()).unwrap()
}

fn play(mut game: Playthrough, script: &[(Millis, Input)]) -> Playthrough {
    for (time, input) in script {
        game.advance_to(*time);
        game.input(input.clone());
    }
    game
}

fn reopen(game: &Playthrough) -> Playthrough {
    Playthrough::replay(&Record::parse(&game.record().to_string()).unwrap()).unwrap()
}

#[track_caller]
fn assert_same(a: &Playthrough, b: &Playthrough) {
    assert_eq!(a.report(), b.report());
    assert_eq!(a.next_change(), b.next_change());
    assert_eq!(a.record(), b.record());
}

#[test]
fn a_replay_equals_live_play() {
    for_every_mode(|setup, script, _| {
        let live = play(start(setup), script);
        assert_same(&live, &reopen(&live));
    });
}

#[test]
fn how_time_is_sliced_never_matters() {
    for_every_mode(|setup, script, rng| {
        let mut sliced = start(setup);
        let mut now = 0;
        for (time, input) in script {
            while now < *time {
                now = (*time).min(now + rng.below(40) as Millis);
                sliced.advance_to(now);
            }
            // A game that has just been revived is behind, since its clock stood still.
            sliced.advance_to(*time);
            sliced.input(input.clone());
        }
        assert_same(&sliced, &play(start(setup), script));
    });
}

#[test]
fn saving_and_going_on_equals_unbroken_play() {
    for_every_mode(|setup, script, rng| {
        let (before, after) = script.split_at(rng.below(script.len()));
        let resumed = play(reopen(&play(start(setup), before)), after);
        assert_same(&resumed, &play(start(setup), script));
    });
}

#[test]
fn records_round_trip() {
    for_every_mode(|setup, script, _| {
        let record = play(start(setup), script).record();
        assert_eq!(Record::parse(&record.to_string()).unwrap(), record);
        assert_eq!(&setup.clone().prepare().unwrap(), setup, "preparing twice changes nothing");
    });
}

/// Drives the game by hand, because the engine would hide a time that is past or a tick for nothing.
#[test]
fn a_game_names_a_time_to_come_and_then_does_change() {
    fn check<G: Game + Debug>(setup: &Setup, script: &Script, _: &mut Rng) {
        let (mut game, mut now) = (G::new(setup).unwrap(), 0);
        let playing = |game: &G| game.status() == Status::Playing;
        for (time, input) in &script[..INPUTS / 4] {
            while let Some(due) = game.next_change().filter(|due| due <= time && playing(&game)) {
                assert!(due >= now, "at {now} it names {due}");
                // Printing a game is slow, and a later next change is change enough.
                let before = game.clone();
                game.tick(due, &mut CueSink::unheard());
                assert!(
                    game.next_change() != Some(due) || format!("{game:?}") != format!("{before:?}")
                );
                now = due;
            }
            if let Some(action) = game.parse_action(&input.action).filter(|_| playing(&game)) {
                game.act(*time, input.seat, action, &mut CueSink::unheard());
                game.release(*time, input.seat, action);
                now = *time;
            }
        }
    }
    for_every_typed_mode!(check);
}

/// State that a snapshot does not hold, or shares with its original, shows here.
#[test]
fn rolling_back_and_playing_again_gives_the_same_game_and_cues() {
    fn check<G: Game>(setup: &Setup, script: &Script, rng: &mut Rng) {
        let (mut game, mut rest) = (start(setup).listening(), &script[..]);
        while !rest.is_empty() {
            let (stretch, later) = rest.split_at(1 + rng.below(rest.len().min(15)));
            let (snapshot, wrong_guess) = (game.clone(), game.clone());
            play(wrong_guess, &script[rng.below(INPUTS)..]);
            let mut first = play(game, stretch);
            game = play(snapshot.listening(), stretch);
            assert_same(&game, &first);
            assert_eq!(game.take_cues().of::<G>(), first.take_cues().of::<G>());
            rest = later;
        }
        assert_same(&game, &play(start(setup), script));
    }
    for_every_typed_mode!(check);
}

#[test]
fn the_clock_stops_when_the_game_does() {
    for_every_mode(|setup, script, _| {
        let mut game = play(start(setup), script);
        game.advance_to(game.now() + 60_000);
        let (status, ended) = (game.status(), game.now());
        game.advance_to(ended + 1);
        assert_eq!(game.now(), ended + Millis::from(status == Status::Playing));
    });
}

#[test]
fn seeking_arrives_where_playing_from_the_start_does() {
    for_every_mode(|setup, script, rng| {
        let live = play(start(setup), script);
        let mut playback = Playback::new(live.record()).unwrap();
        for _ in 0..4 {
            let (mut record, end) = (live.record(), rng.below(live.now() as usize + 1) as Millis);
            record.inputs.retain(|(time, _)| *time <= end);
            playback.seek(end);
            assert_same(
                playback.played(),
                &Playthrough::replay(&Record { end, ..record }).unwrap(),
            );
        }
        playback.seek(Millis::MAX);
        assert!(playback.finished());
        assert_same(playback.played(), &live);
    });
}
