//! The link, against rooms and relays of the tests' own on loopback.

use std::io::{Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use squares_core::games::tetris;
use squares_core::room::{Profile, RoomEvent, Rules};
use squares_core::{Mode, Setup};

use super::channel::{self, Secret};
use super::door::{Door, MOST_WAITING, MOST_WRONG_CODES};
use super::hosting::Hosting;
use super::{Code, Reach, Room};
use crate::platform::Waker;

const PATIENCE: Duration = Duration::from_secs(60);

fn rules() -> Rules {
    Rules::new(Setup::new(&tetris::KIND).in_mode(Mode::VERSUS).unwrap(), 1).unwrap()
}

fn profile() -> Profile {
    Profile { name: "Student One".into(), ..Profile::default() }
}

fn host() -> (Room, Code) {
    let room = Room::host(rules(), Reach::ThisMachine, profile(), Waker::new(|| {})).unwrap();
    let code = room.invitation().unwrap().0;
    (room, code)
}

fn join(host: &str, code: Code) -> Room {
    Room::join(host, code, profile(), Waker::new(|| {})).unwrap()
}

fn connect(port: u16) -> TcpStream {
    TcpStream::connect((Ipv4Addr::LOCALHOST, port)).unwrap()
}

/// Keeps the rooms going until `look` finds something in the last.
fn until<T>(rooms: &mut [&mut Room], look: impl Fn(&mut Room) -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        for room in rooms.iter_mut() {
            room.advance(Instant::now());
            room.flush();
        }
        if let Some(found) = look(rooms.last_mut().unwrap()) {
            return found;
        }
        assert!(start.elapsed() < PATIENCE);
        thread::sleep(Duration::from_millis(5));
    }
}

fn has_members(count: usize) -> impl Fn(&mut Room) -> Option<()> {
    move |room| (room.client.lobby()?.0.members.len() == count).then_some(())
}

fn why_closed(room: &mut Room) -> Option<String> {
    if let RoomEvent::Closed(reason) = room.client.take_event()? { Some(reason) } else { None }
}

/// The same port with another secret.
fn mistyped(code: Code) -> Code {
    let mut text = code.to_string();
    let last = if text.pop() == Some('0') { '1' } else { '0' };
    format!("{text}{last}").parse().unwrap()
}

#[test]
fn a_code_is_read_however_it_is_spaced_and_names_its_port() {
    for text in ["00080-00000-00001", " 00080 00000 00001\r\n", "000800000000001"] {
        let code: Code = text.parse().unwrap();
        assert_eq!((code.port, code.to_string().as_str()), (80, "00080-00000-00001"));
    }
    for text in [
        "",
        "00080-00000-0000",
        "00000-00000-00001",
        "65536-00000-00001",
        "+0080-00000-00001",
        "éééééééx",
    ] {
        assert!(text.parse::<Code>().is_err(), "{text}");
    }
}

#[test]
fn every_digit_of_the_secret_takes_every_value() {
    let codes =
        Vec::from_iter((0..400).map(|_| Code::new(1).to_string().replace('-', "").into_bytes()));
    assert!(
        (5..Code::DIGITS)
            .all(|at| (b'0'..=b'9').all(|digit| codes.iter().any(|code| code[at] == digit)))
    );
}

#[test]
fn a_room_listens_on_loopback_unless_it_is_for_the_network() {
    for (reach, interface) in
        [(Reach::ThisMachine, Ipv4Addr::LOCALHOST), (Reach::Network, Ipv4Addr::UNSPECIFIED)]
    {
        let hosting = Hosting::open("host".into(), rules(), reach).unwrap();
        assert_eq!(hosting.address.ip(), interface);
        until(&mut [&mut join("", hosting.entrance.code)], has_members(1));
    }
}

#[test]
fn a_wrong_code_is_refused_and_guests_are_told_when_the_room_closes() {
    let (mut host, code) = host();
    let refusal = until(&mut [&mut host, &mut join("", mistyped(code))], why_closed);
    assert_eq!(refusal, "The code is wrong, or the room lets nobody new in.");
    let mut guest = join("127.0.0.1", code);
    until(&mut [&mut host, &mut guest], has_members(2));
    drop(host);
    assert_eq!(until(&mut [&mut guest], why_closed), "The host has closed the room.");
}

#[test]
fn without_the_code_nothing_comes_back_but_the_key_agreement() {
    let (_host, code) = host();
    let mut stranger = connect(code.port);
    stranger.write_all(b"GET / HTTP/1.0\r\n\r\n").unwrap();
    assert_eq!(stranger.read(&mut [0]).unwrap_or(0), 0);
    for secret in [Secret::Code(mistyped(code)), Secret::Pass([0; 16])] {
        let stream = Arc::new(connect(code.port));
        let _halves = channel::call(stream.clone(), secret).unwrap();
        assert_eq!((&*stream).read(&mut [0]).unwrap_or(0), 0);
    }
}

#[test]
fn wrong_codes_are_tried_one_at_a_time_and_only_so_often() {
    let (listener, penalty) =
        (TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap(), Duration::from_millis(10));
    let (door, start, tried) = (Door::new(penalty), Instant::now(), Mutex::new(0));
    door.arrive(0, Arc::new(connect(listener.local_addr().unwrap().port())));
    assert!(door.try_code(0, || true) && !door.try_code(1, || true));
    let guess = || {
        *tried.lock().unwrap() += 1;
        false
    };
    thread::scope(|scope| (0..30).for_each(|_| _ = scope.spawn(|| door.try_code(0, guess))));
    assert!(start.elapsed() >= penalty * (MOST_WRONG_CODES - 1));
    assert_eq!(*tried.lock().unwrap(), MOST_WRONG_CODES);
    assert!(door.is_locked() && !door.try_code(0, || true));
}

#[test]
fn idle_connections_make_way() {
    let (mut host, code) = host();
    until(&mut [&mut host], has_members(1));
    let mut idle = Vec::from_iter((0..MOST_WAITING + 8).map(|_| connect(code.port)));
    until(&mut [&mut host, &mut join("", code)], has_members(2));
    idle[0].set_read_timeout(Some(Duration::from_secs(5))).unwrap();
    assert_eq!(idle[0].read(&mut [0]).unwrap(), 0);
}

#[test]
fn idle_connections_do_not_push_out_a_guest_who_is_halfway_in() {
    let (_host, code) = host();
    let (mut sender, mut receiver) =
        channel::call(Arc::new(connect(code.port)), Secret::Code(code)).unwrap();
    let mut idle = Vec::from_iter((0..2 * MOST_WAITING).map(|_| connect(code.port)));
    assert_eq!(idle[MOST_WAITING - 1].read(&mut [0]).unwrap(), 0);
    let _pass = receiver.receive().unwrap();
    sender.send(b"\x00\x039.9");
    assert!(receiver.receive().unwrap().ends_with(b"you have \"9.9\"."));
}

#[test]
fn a_peer_that_reads_nothing_is_dropped_and_blocks_nobody() {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let (stream, secret) =
        (Arc::new(connect(listener.local_addr().unwrap().port())), Secret::Pass([1; 16]));
    let guest = thread::spawn(move || channel::call(stream, secret).unwrap());
    let (_, mut sender, mut receiver) =
        channel::answer(Arc::new(listener.accept().unwrap().0), [secret; 2]).unwrap();
    let _deaf = guest.join().unwrap();
    assert!(receiver.receive().unwrap().is_empty());
    (0..600).for_each(|_| sender.send(&[0; 20_000]));
    assert!(receiver.receive().is_err());
}

/// Carries connections to a port, and notes their bytes. Once it spoils one bit of the guest's.
fn spoiling_relay(port: u16) -> (String, Arc<Mutex<Vec<u8>>>) {
    let (listener, seen) =
        (TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap(), Arc::<Mutex<Vec<u8>>>::default());
    let (address, notes) = (listener.local_addr().unwrap().to_string(), seen.clone());
    let carry = move |mut from: TcpStream, mut to: TcpStream, spoiled: Option<usize>| {
        let notes = notes.clone();
        thread::spawn(move || {
            let (mut bytes, mut reads) = ([0; 4096], 0);
            while let Ok(length @ 1..) = from.read(&mut bytes) {
                reads += 1;
                bytes[length - 1] ^= u8::from(spoiled == Some(reads));
                notes.lock().unwrap().extend(&bytes[..length]);
                let _ = to.write_all(&bytes[..length]);
            }
            let _ = to.shutdown(std::net::Shutdown::Both);
        });
    };
    thread::spawn(move || {
        // On a busy machine a guest may need several attempts to come back.
        let spoiled = [Some(4)].into_iter().chain(std::iter::repeat(None));
        for (guest, spoiled) in listener.incoming().flatten().zip(spoiled) {
            let Ok(host) = TcpStream::connect((Ipv4Addr::LOCALHOST, port)) else { return };
            carry(guest.try_clone().unwrap(), host.try_clone().unwrap(), spoiled);
            carry(host, guest, None);
        }
    });
    (address, seen)
}

#[test]
fn a_relay_on_another_port_reads_nothing_and_what_it_changes_only_costs_a_new_connection() {
    let (mut host, code) = host();
    let (address, seen) = spoiling_relay(code.port);
    let mut guest = join(&address, code);
    let has_seen = |text: &[u8]| seen.lock().unwrap().windows(text.len()).any(|it| it == text);
    until(&mut [&mut host, &mut guest], |_| has_seen(b"squares pass").then_some(()));
    guest.client.set_profile(Profile { name: "Student Two".into(), ..profile() });
    let name = |room: &mut Room| Some(room.client.lobby()?.0.members.last()?.profile.name.clone());
    until(&mut [&mut host, &mut guest], |room| name(room).filter(|name| name == "Student Two"));
    assert_eq!(guest.client.lobby().unwrap().0.members.len(), 2);
    assert!(
        !has_seen(b"Student")
            && !has_seen(b"tetris")
            && !has_seen(&code.to_string().as_bytes()[6..])
    );
}
