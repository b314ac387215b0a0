//! Coming and going, and what a peer cannot do.

use squares_core::games::{snake, squares, tetris};
use squares_core::room::{GRACE, Order, Rules};
use squares_core::{Edge, FORFEIT, Input, Kind, Record, Rng, Seat, Setup};

use super::network::{DOWN, Line, Network, UP};
use super::player::Player;

fn room(kind: &'static Kind, people: usize) -> Network {
    Network::new(kind, (0..people).map(|index| Line::with_round_trip(100 * index.min(1) as u64)), 1)
}

fn playing(people: usize) -> Network {
    let mut network = room(&tetris::KIND, people);
    network.start();
    network.wait(200);
    network
}

fn tap(network: &mut Network, peer: usize, action: &str) {
    assert!(network.peers[peer].client.input(Input::tap(action)));
    network.wait(400);
}

/// The inputs that the host has confirmed.
fn log(network: &Network) -> Vec<String> {
    let confirmed = network.peers[0].client.session().unwrap().confirmed();
    confirmed.inputs_from(0).map(|(_, input)| input.to_string()).collect()
}

fn why_closed(network: &Network, peer: usize) -> &str {
    network.peers[peer].closed.as_deref().unwrap_or("still in")
}

#[test]
fn a_latecomer_watches_the_whole_round_and_plays_the_next() {
    let mut network = playing(2);
    tap(&mut network, 1, "drop");
    network.join("Late", Line::with_round_trip(40));
    network.wait(500);
    assert_eq!(network.peers[2].client.session().unwrap().seat(), None);
    assert!(!network.peers[2].client.input(Input::tap("drop")));
    tap(&mut network, 1, FORFEIT);
    assert_eq!(network.peers[2].rounds[0].record(), network.peers[0].rounds[0].record());
    network.start();
    let session = network.peers[2].client.session().unwrap();
    assert_eq!((session.seat(), session.tally().wins(Seat::FIRST)), (Seat::numbered(3), 1));
}

#[test]
fn a_match_is_won_and_the_next_starts_from_nothing() {
    let (mut network, mut tallies) = (room(&snake::KIND, 2), Vec::new());
    for loser in [0, 1, 0, 1] {
        network.start();
        network.wait(100);
        tap(&mut network, loser, FORFEIT);
        let tally = network.peers[1].client.session().unwrap().tally();
        tallies.push((tally.wins(Seat::FIRST), tally.wins(Seat::SECOND), tally.winner()));
    }
    assert_eq!(tallies, [(0, 1, None), (1, 1, None), (1, 2, Some(Seat::SECOND)), (1, 0, None)]);
}

#[test]
fn a_key_is_for_the_senders_seat_whichever_it_names() {
    let mut network = playing(3);
    network.peers[1].client.input(Input::new(Seat::FIRST, Edge::Tap, "left"));
    network.peers[1].client.input(Input::new(Seat::numbered(3).unwrap(), Edge::Tap, "drop"));
    network.wait(400);
    assert_eq!(log(&network), ["2:left", "2:drop"]);
}

#[test]
fn only_the_host_gives_orders() {
    let mut network = room(&tetris::KIND, 3);
    network.peers[1].client.order(Order::Remove { member: 3 });
    network.wait(200);
    assert_eq!(
        [1, 2].map(|peer| why_closed(&network, peer)),
        ["The host could not understand this program.", "still in"]
    );
    network.order(Order::Remove { member: 3 });
    network.wait(100);
    assert_eq!(why_closed(&network, 2), "The host has removed you from the room.");
}

#[test]
fn a_setup_of_another_mode_is_refused_before_it_is_made() {
    let mut network = room(&tetris::KIND, 1);
    let setup = Setup::new(&squares::KIND).in_mode("puzzle").unwrap();
    network.order(Order::Choose { rules: Rules { setup, first_to: 1 } });
    assert_eq!(why_closed(&network, 0), "The host could not understand this program.");
}

#[test]
fn too_many_or_too_large_messages_end_only_their_sender() {
    let mut network = playing(4);
    (0..1100).for_each(|_| _ = network.peers[1].client.input(Input::tap("up")));
    network.peers[2].in_flight[UP].push_back((0, vec![5; 9000]));
    network.wait(600);
    assert_eq!(
        [1, 2, 3].map(|peer| why_closed(&network, peer)),
        [
            "This program sent the host too much.",
            "The host could not understand this program.",
            "still in"
        ]
    );
}

#[test]
fn names_are_short_printable_and_apart() {
    let mut network = room(&tetris::KIND, 2);
    for name in ["\u{1b}[2J\n", " ", &"x".repeat(9000)] {
        network.join(name, Line::default());
    }
    assert_eq!(
        network.names(),
        ["Student", "Student 2", "\\u{1b}[2J\\n", "Player", &"x".repeat(24)]
    );
}

#[test]
fn the_record_has_the_names_as_text() {
    let mut network = room(&tetris::KIND, 1);
    network.join("#1\n0  forfeit", Line::default());
    network.start();
    let record = network.peers[0].client.session().unwrap().confirmed().record();
    assert_eq!(record.setup.players().unwrap(), ["Student", "1\\n0 forfeit"]);
    assert_eq!(Record::parse_with_notes(&record.to_string()), Ok((record, Vec::new())));
}

#[test]
fn the_most_that_all_may_send_at_once_still_reaches_everybody() {
    let mut network = room(&squares::KIND, 6);
    network.start();
    let longest = Input::tap(&format!("column {:09}", 1));
    for _ in 0..3 {
        for peer in &mut network.peers {
            (0..100).for_each(|_| assert!(peer.client.input(longest.clone())));
        }
        network.wait(1);
    }
    network.wait(500);
    assert!(network.peers.iter().all(|peer| peer.closed.is_none() && peer.traffic[DOWN] > 30_000));
}

/// Starts a round, and takes what the guest is about to be told of it.
fn news_of_a_round(network: &mut Network) -> Vec<u8> {
    network.order(Order::Start { seed: "1".into() });
    network.peers[1].in_flight[DOWN].drain(..).flat_map(|(_, packet)| packet).collect()
}

#[test]
fn a_host_cannot_put_control_codes_in_a_guests_record() {
    let mut network = room(&tetris::KIND, 2);
    let mut news = news_of_a_round(&mut network);
    let name = news.windows(15).position(|it| it == b"player1 Student").unwrap() + 8;
    news[name..name + 7].copy_from_slice(b"A\x1b[2J\rB");
    network.peers[1].in_flight[DOWN].push_back((0, news));
    network.wait(1);
    let record = network.peers[1].client.session().unwrap().confirmed().record().to_string();
    assert!(record.contains("\nplayer1 A [2J B\n"), "{record:?}");
}

#[test]
fn a_host_cannot_fill_a_guests_disk_with_rounds() {
    let mut network = room(&tetris::KIND, 2);
    let news = news_of_a_round(&mut network);
    network.peers[1].in_flight[DOWN].push_back((0, news.repeat(20)));
    network.wait(1);
    assert_eq!(why_closed(&network, 1), "The host sent more rounds than can have been played.");
}

#[test]
fn a_step_to_a_far_off_time_ends_with_the_round() {
    for kind in [&tetris::KIND, &squares::KIND, &snake::KIND] {
        let mut network = room(kind, 2);
        let step = b"\x04\0\0\xff\xff\xff\xff\xff\xff\x7f\0";
        let news = [&news_of_a_round(&mut network)[..], step].concat();
        network.peers[1].in_flight[DOWN].push_back((0, news));
        network.wait(1);
        assert_eq!(why_closed(&network, 1), "Your game and the host's have come to differ.");
        assert!(network.peers[1].client.session().unwrap().confirmed().now() < 600_000);
    }
}

#[test]
fn a_program_that_was_stopped_does_not_blame_the_host() {
    let mut network = playing(2);
    network.peers[1].client.advance(network.now + 15_000);
    network.wait(1);
    assert!(why_closed(&network, 1).starts_with("This program was stopped"));
}

#[test]
fn the_host_has_the_first_seat_even_if_a_guest_is_quicker() {
    let mut network = Network::new(&tetris::KIND, [], 1);
    network.arrive("Host", Line::with_round_trip(200));
    network.join("Guest", Line::default());
    network.wait(300);
    assert_eq!(network.names(), ["Host", "Guest"]);
}

#[test]
fn a_person_takes_a_computers_place_and_a_seventh_is_refused() {
    let mut network = room(&tetris::KIND, 5);
    (0..2).for_each(|_| network.order(Order::AddComputer));
    assert_eq!(network.names()[5..], ["Computer"]);
    network.join("Sixth", Line::default());
    network.join("Seventh", Line::default());
    assert_eq!(
        (&network.names()[5..], why_closed(&network, 6)),
        (&["Sixth"][..], "The room is full.")
    );
}

#[test]
fn another_version_is_named() {
    let mut network = room(&tetris::KIND, 1);
    network.server.receive(99, b"\x00\x039.9 and whatever it sends next", network.now);
    let squares_core::room::Output::Send(99, packet) = &network.server.take_outputs()[0] else {
        panic!()
    };
    network.peers[0].in_flight[DOWN].push_back((0, packet.clone()));
    network.wait(1);
    assert!(why_closed(&network, 0).ends_with("of Squares, and you have \"9.9\"."));
}

#[test]
fn a_divergence_ends_in_a_message_within_a_second_or_so() {
    let mut network = playing(3);
    network.peers[0].client.input(Input::tap("left"));
    network.wait(45);
    network.peers[1].in_flight[DOWN].clear();
    network.wait(1300);
    assert_eq!(
        [1, 2].map(|peer| why_closed(&network, peer)),
        ["Your game and the host's have come to differ.", "still in"]
    );
    assert_eq!(log(&network), ["left", "2:forfeit"]);
}

#[test]
fn one_who_is_cut_off_holds_nobody_up_and_comes_back_to_their_seat() {
    let mut network = playing(2);
    network.peers[1].client.input(Input::new(Seat::SECOND, Edge::Press, "down"));
    network.wait(200);
    network.peers[1].client.input(Input::tap("left"));
    network.peers[1].line.cut = network.now + 2..network.now + 10_002;
    network.wait(9000);
    let session = network.peers[0].client.session().unwrap();
    assert!(session.predicted().now() > 9300 && session.confirmed().now() > 9000);
    assert!(
        network.peers[1].client.is_cut_off() && !network.peers[1].client.input(Input::tap("drop"))
    );
    network.wait(2000);
    tap(&mut network, 1, "hold");
    assert_eq!(log(&network), ["2:+down", "2:-down", "2:left", "2:hold"]);
}

#[test]
fn a_longer_cut_is_a_forfeit_on_one_side_and_a_lost_host_on_the_other() {
    let mut network = playing(2);
    network.peers[1].line.cut = network.now..network.now + 60_000;
    network.wait(GRACE + 200);
    assert_eq!(network.peers[0].rounds[0].places().unwrap().winner(), Some(Seat::FIRST));
    assert_eq!(
        (network.names().len(), why_closed(&network, 1)),
        (1, "The host has not answered for 13 seconds.")
    );
}

#[test]
fn rounds_that_end_during_a_cut_are_not_lost() {
    let mut network = playing(2);
    network.peers[1].line.cut = network.now..network.now + 9000;
    for _ in 0..3 {
        tap(&mut network, 0, FORFEIT);
        network.start();
        network.wait(50);
    }
    network.wait(4000);
    let [host, guest] =
        [0, 1].map(|peer| Vec::from_iter(network.peers[peer].rounds.iter().map(|it| it.record())));
    assert_eq!((guest.len(), guest), (3, host));
}

#[test]
fn the_room_closes_when_its_host_leaves() {
    let mut network = playing(2);
    network.peers[0].client.leave();
    network.wait(100);
    assert_eq!(
        (why_closed(&network, 1), network.server.deadline()),
        ("The host has closed the room.", None)
    );
}

#[test]
fn a_crash_of_a_snake_is_shown_only_once_it_is_confirmed() {
    let mut network = Network::new(&snake::KIND, [0, 280, 280].map(Line::with_round_trip), 1);
    network.start();
    while network.peers[1].rounds.is_empty() {
        network.pass_a_millisecond(|_, client| {
            let Some(session) = client.session() else { return };
            let [shown, known] = [session.predicted(), session.confirmed()]
                .map(|it| it.survivors().unwrap().places());
            assert_eq!(shown, known);
        });
    }
}

#[test]
fn six_who_press_eight_keys_a_second_each_send_and_get_under_a_kilobyte_and_a_half() {
    let mut network = playing(6);
    let before = network.peers[1].traffic;
    for beat in 0..16 * 6 * 4 {
        let (edge, action) =
            ([Edge::Press, Edge::Release][beat / 6 % 2], ["left", "up", "right"][beat / 12 % 3]);
        assert!(network.peers[beat % 6].client.input(Input::new(Seat::FIRST, edge, action)));
        network.wait(10);
    }
    let bytes: usize =
        [UP, DOWN].map(|way| network.peers[1].traffic[way] - before[way]).iter().sum();
    assert!(bytes < 1500 * 3840 / 1000, "{bytes}");
}

fn mutate(packet: &mut Vec<u8>, rng: &mut Rng) {
    let (at, byte) = (rng.below(packet.len()), rng.bits() as u8);
    match rng.below(6) {
        0 => packet.truncate(at),
        1 => packet.insert(at, byte),
        2 => packet.extend_from_within(at..),
        3 => _ = packet.splice(at..at, [0xff; 6].into_iter().take(rng.below(7))),
        _ => packet.iter_mut().skip(at).take(1).for_each(|old| *old ^= 1 << (byte % 8)),
    }
}

#[test]
fn mutated_messages_cause_no_panic() {
    let mut refusals = 0;
    for seed in 0..600 {
        let kind = [&tetris::KIND, &squares::KIND, &snake::KIND][seed as usize % 3];
        let mut network = Network::new(kind, [Line::with_round_trip(4)], seed);
        let (mut rng, mut players) =
            (Rng::new(seed), [0, 1, 2].map(|index| Player::new(seed + index, None, 900)));
        // Some seeds spoil the first and rarest messages, and the others let a round begin.
        let (from, odds) = [(0, 4), (200, 6), (1900, 10)][seed as usize / 3 % 3];
        for time in 0..3000 {
            match time {
                0 | 1 => network.arrive("Student", Line::with_round_trip(4)),
                100 => network.peers[0].client.order(Order::AddComputer),
                200 => network.peers[0].client.order(Order::Start { seed: seed.to_string() }),
                _ => {}
            }
            network.pass_a_millisecond(|index, client| players[index].look(client));
            let packets =
                network.peers.iter_mut().flat_map(|peer| peer.in_flight.iter_mut().flatten());
            for (_, packet) in packets.filter(|(due, _)| time >= from && *due == network.now + 1) {
                if rng.below(odds) == 0 {
                    mutate(packet, &mut rng);
                }
            }
        }
        refusals += network.peers.iter().filter(|peer| peer.closed.is_some()).count();
    }
    assert!(refusals > 600, "{refusals}");
}
