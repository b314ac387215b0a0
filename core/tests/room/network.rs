//! A server and its clients, with lines between them that delay, stall and break.

use std::collections::VecDeque;
use std::ops::Range;

use squares_core::room::{Client, MAX_PACKET, Order, Output, Profile, RoomEvent, Rules, Server};
use squares_core::{Kind, Millis, Mode, Playthrough, Rng, Setup};

/// What is wrong with the way to the server, and with the clock at its end.
#[derive(Clone, Default)]
pub struct Line {
    /// The least time to the server, and back.
    pub delays: [Millis; 2],
    /// The most that is added to either.
    pub jitter: Millis,
    /// Packets wait until its end.
    pub stall: Range<Millis>,
    /// The connection is lost with all that is on it, and another is made after its end.
    pub cut: Range<Millis>,
    /// How many millionths the clock gains.
    pub drift: i64,
}

impl Line {
    pub fn with_round_trip(millis: Millis) -> Self {
        Self { delays: [millis / 2; 2], ..Self::default() }
    }

    pub fn longest_trip(&self) -> Millis {
        self.delays[0] + self.delays[1] + 2 * self.jitter
    }
}

pub const UP: usize = 0;
pub const DOWN: usize = 1;

pub struct Peer {
    pub client: Client,
    pub line: Line,
    /// The rounds that it has seen end.
    pub rounds: Vec<Playthrough>,
    pub closed: Option<String>,
    /// The bytes that it has sent, and been sent.
    pub traffic: [usize; 2],
    pub connection: Option<u64>,
    /// Each way, the packets with the times at which they arrive.
    pub in_flight: [VecDeque<(Millis, Vec<u8>)>; 2],
    born: Millis,
}

impl Peer {
    fn clock(&self, now: Millis) -> Millis {
        let age = now - self.born;
        age.saturating_add_signed(age as i64 * self.line.drift / 1_000_000)
    }

    fn post(&mut self, way: usize, packet: Vec<u8>, now: Millis, rng: &mut Rng) {
        let Line { delays, jitter, stall, .. } = &self.line;
        let sent = if stall.contains(&now) { stall.end } else { now };
        let due = sent + delays[way] + rng.below(*jitter as usize + 1) as Millis;
        assert!(packet.len() <= MAX_PACKET);
        self.traffic[way] += packet.len();
        // One that is due early still waits for those before it, as on TCP.
        self.in_flight[way].push_back((due, packet));
    }

    fn arrived(&mut self, way: usize, now: Millis) -> Option<Vec<u8>> {
        self.in_flight[way].front().filter(|(due, _)| *due <= now)?;
        self.in_flight[way].pop_front().map(|(_, packet)| packet)
    }
}

/// The first peer is the host.
pub struct Network {
    pub now: Millis,
    pub server: Server,
    pub peers: Vec<Peer>,
    pub rng: Rng,
    connections: u64,
}

impl Network {
    /// A room that these people have been in for a second or two.
    pub fn new(kind: &'static Kind, lines: impl IntoIterator<Item = Line>, seed: u64) -> Self {
        let rules = Rules { setup: Setup::new(kind).in_mode(Mode::VERSUS).unwrap(), first_to: 2 };
        let server = Server::new("0".into(), rules);
        let mut network =
            Self { now: 0, server, peers: Vec::new(), rng: Rng::new(seed), connections: 0 };
        for line in lines {
            network.join("Student", line);
        }
        network.wait(600);
        network
    }

    pub fn arrive(&mut self, name: &str, line: Line) {
        let profile = Profile { name: name.into(), ..Profile::default() };
        let client = Client::new(self.peers.len().to_string(), profile);
        let (rounds, closed, traffic, connection, in_flight) = Default::default();
        self.peers.push(Peer {
            client,
            line,
            rounds,
            closed,
            traffic,
            connection,
            in_flight,
            born: self.now,
        });
    }

    /// Someone arrives, and has their seat before anyone else can.
    pub fn join(&mut self, name: &str, line: Line) {
        let wait = line.longest_trip() + 50;
        self.arrive(name, line);
        self.wait(wait);
    }

    pub fn order(&mut self, order: Order) {
        self.peers[0].client.order(order);
        self.wait(50);
    }

    /// Starts a round, and waits until its game time is about to begin.
    pub fn start(&mut self) {
        let seed = self.rng.bits().to_string();
        self.order(Order::Start { seed });
        self.wait(self.peers[0].client.time_to_start());
    }

    pub fn wait(&mut self, millis: Millis) {
        (0..millis).for_each(|_| self.pass_a_millisecond(|_, _| {}));
    }

    /// `look` is called for each client that has woken, to press its keys.
    pub fn pass_a_millisecond(&mut self, mut look: impl FnMut(usize, &mut Client)) {
        self.now += 1;
        let now = self.now;
        for (index, peer) in self.peers.iter_mut().enumerate() {
            // A connection takes three round trips to make.
            if (peer.line.cut.start..peer.line.cut.end + 3 * peer.line.longest_trip())
                .contains(&now)
                && !peer.line.cut.is_empty()
            {
                (peer.connection, peer.in_flight) = Default::default();
            } else if peer.connection.is_none() && peer.closed.is_none() {
                self.connections += 1;
                peer.connection = Some(self.connections);
                peer.client.connected();
            }
            let time = peer.clock(now);
            let mut is_awake = time >= peer.client.deadline() || now % 16 == index as Millis;
            while let Some(packet) = peer.arrived(DOWN, now) {
                peer.client.receive(&packet, time);
                is_awake = true;
            }
            if is_awake && peer.closed.is_none() {
                peer.client.advance(time);
                look(index, &mut peer.client);
            }
            while let Some(event) = peer.client.take_event() {
                match event {
                    RoomEvent::Began => {}
                    RoomEvent::Ended { played, .. } => peer.rounds.push(played),
                    RoomEvent::Closed(reason) => peer.closed = Some(reason),
                }
            }
            if let Some(packet) = peer.client.take_packet().filter(|_| peer.connection.is_some()) {
                peer.post(UP, packet, now, &mut self.rng);
            }
            while let Some((packet, connection)) = peer.arrived(UP, now).zip(peer.connection) {
                self.server.receive(connection, &packet, now);
            }
        }
        self.server.advance(now);
        for output in self.server.take_outputs() {
            if let Output::Send(to, packet) = output
                && let Some(peer) = self.peers.iter_mut().find(|peer| peer.connection == Some(to))
            {
                peer.post(DOWN, packet, now, &mut self.rng);
            }
        }
    }

    /// The members' names, as the host sees them.
    pub fn names(&self) -> Vec<&str> {
        let (lobby, _) = self.peers[0].client.lobby().unwrap();
        lobby.members.iter().map(|member| member.profile.name.as_str()).collect()
    }
}
