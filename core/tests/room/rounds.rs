//! Whole rounds, on lines with every kind of fault.

use squares_core::games::{snake, squares, tetris};
use squares_core::room::{Order, Profile};
use squares_core::{Kind, Millis, Playthrough, Record, RepeatTiming, Rng, Seat, SoftDrop};

use super::network::{Line, Network};
use super::player::{Player, cues_about, well};

/// The room's time by which six have come in and the round has begun.
const UNDER_WAY: Millis = 5000;

fn up_to(rng: &mut Rng, most: Millis) -> Millis {
    rng.below(most as usize + 1) as Millis
}

fn random_line(rng: &mut Rng) -> Line {
    let trip = [149, 300][rng.below(2)] - up_to(rng, 100) * up_to(rng, 1);
    let jitter = up_to(rng, trip / 2);
    let up = up_to(rng, trip - 2 * jitter);
    let (start, drift) = (UNDER_WAY + up_to(rng, 5000), up_to(rng, 2000) as i64 - 1000);
    let line = Line { delays: [up, trip - 2 * jitter - up], jitter, drift, ..Line::default() };
    match rng.below(8) {
        0 | 1 => Line { stall: start..start + 1 + up_to(rng, 3000), ..line },
        2 => Line { cut: start..start + 1 + up_to(rng, 3000), ..line },
        3 => Line { cut: start..start + 10_000, ..line },
        _ => line,
    }
}

/// Plays a round, checks it, and says how often garbage came into a well that had to be right.
fn play(kind: &'static Kind, seed: u64) -> usize {
    let mut rng = Rng::new(seed);
    let seats = 2 + seed as usize % 5;
    let (people, is_skilled) =
        (seats - [0, 0, 0, 1, 1, 1, 1, 2][rng.below(8)].min(seats - 2), seed.is_multiple_of(3));
    let lines = (1..people).map(|_| random_line(&mut rng));
    let mut network = Network::new(kind, [Line::default()].into_iter().chain(lines), seed);
    (people..seats).for_each(|_| network.order(Order::AddComputer));
    for peer in &mut network.peers {
        let repeat = RepeatTiming { delay: up_to(&mut rng, 200), interval: up_to(&mut rng, 40) };
        let soft_drop =
            *rng.pick(&[SoftDrop::Instant, SoftDrop::Times(5), SoftDrop::default()]).unwrap();
        peer.client.set_profile(Profile { name: "Student".into(), repeat, soft_drop });
    }
    network.wait(300);
    network.start();
    let setup = network.peers[0].client.session().unwrap().confirmed().setup().clone();
    let mut players = Vec::from_iter(Seat::all(people).map(|seat| {
        let skill = (1..=4).rev().find_map(|strength| setup.computer(seat, strength));
        let patience = if is_skilled { 20_000 } else { 4000 } + up_to(&mut rng, 6000);
        Player::new(rng.bits(), skill.filter(|_| is_skilled), patience)
    }));
    while network.peers.iter().any(|peer| peer.rounds.is_empty()) {
        network.pass_a_millisecond(|index, client| players[index].look(client));
        assert_eq!(network.peers.iter().find_map(|peer| peer.closed.as_ref()), None, "seed {seed}");
        assert!(network.now < 120_000, "seed {seed} does not end");
    }

    let text = network.peers[0].rounds[0].record().to_string();
    let record = Record::parse(&text).unwrap();
    assert_eq!(Some(Playthrough::replay(&record).unwrap().outcome()), record.outcome);
    let mut garbage = 0;
    for ((seat, peer), player) in Seat::all(people).zip(&network.peers).zip(&players) {
        assert!(peer.rounds[0].record().to_string() == text, "seed {seed}, {seat:?}");
        if peer.line.longest_trip() < 150 && peer.line.stall.is_empty() && peer.line.cut.is_empty()
        {
            garbage += check_own_well(&record, seat, player, seed);
        }
    }
    garbage
}

/// All that the player saw and heard of their well must be what the record says, each thing once.
fn check_own_well(record: &Record, seat: Seat, player: &Player, seed: u64) -> usize {
    let mut played = Playthrough::new(record.setup.clone()).unwrap().listening();
    let mut inputs = record.inputs.iter().peekable();
    let seen = player.seen.iter().filter(|(time, _)| *time < record.end);
    for (time, well_then) in
        seen.map(|(time, well)| (*time, Some(well))).chain([(record.end, None)])
    {
        while let Some((at, input)) = inputs.next_if(|(at, _)| *at < time) {
            played.advance_to(*at);
            played.input(input.clone());
        }
        played.advance_to(time);
        if well_then.is_some() {
            assert_eq!(well(&played, seat).as_ref(), well_then, "seed {seed}, {seat:?} at {time}");
        }
    }
    let [happened, heard] =
        [cues_about(seat, &played.take_cues()), player.heard.clone()].map(|mut cues| {
            cues.retain(|cue| {
                cue.split(' ').next().unwrap().parse::<Millis>().unwrap() < record.end
            });
            cues.sort();
            cues
        });
    assert_eq!(heard, happened, "seed {seed}, {seat:?}");
    heard.iter().filter(|cue| cue.contains("Rose") || cue.contains("Showered")).count()
}

fn play_rounds(kind: &'static Kind, count: u64) {
    let garbage: usize = (0..count).map(|seed| play(kind, seed)).sum();
    println!("{}: all peers agree on {count} rounds", kind.name);
    assert!(garbage > 0 || *kind == snake::KIND);
}

#[test]
fn rounds_of_tetris_agree() {
    play_rounds(&tetris::KIND, 15);
}

#[test]
fn rounds_of_squares_agree() {
    play_rounds(&squares::KIND, 15);
}

#[test]
fn rounds_of_snake_agree() {
    play_rounds(&snake::KIND, 15);
}

#[test]
#[ignore = "takes minutes; make bench runs it"]
fn a_thousand_rounds_of_each_game_agree() {
    std::thread::scope(|scope| {
        for kind in [&tetris::KIND, &squares::KIND, &snake::KIND] {
            scope.spawn(move || play_rounds(kind, 1000));
        }
    });
}
