//! One person's place in a room.

use std::collections::VecDeque;

use super::clock::RoomClock;
use super::limits::{GRACE, LEAD_IN, MOST_AHEAD, SILENCE};
use super::lobby::{Lobby, MemberId, Profile};
use super::message::{Order, Reply, Request, VERSION};
use super::session::Session;
use super::wire::Wire;
use crate::basics::Millis;
use crate::engine::{Cues, Playthrough};
use crate::seats::{Input, Match, Seat};
use crate::text::printable;

const PING_EVERY: Millis = 500;
/// How often a player who presses nothing says so.
const PROMISE_EVERY: Millis = 50;

const GARBLED: &str = "The host sent something that this program cannot understand.";

/// What the player should be shown.
pub enum RoomEvent {
    /// There is a new [`Client::session`].
    Began,
    /// A round has ended.
    Ended {
        /// The whole game, which is the same for everyone.
        played: Playthrough,
        /// The player's seat, unless they watched.
        seat: Option<Seat>,
        /// How the match now stands.
        tally: Match,
    },
    /// The player is out of the room, for this reason. It is the last event.
    Closed(String),
}

/// A client of a [`Server`](super::Server). Its clock is its own, and starts at 0.
#[derive(Default)]
pub struct Client {
    token: String,
    profile: Profile,
    now: Millis,
    clock: RoomClock,
    room_time: Millis,
    heard: Millis,
    next_ping: Millis,
    next_promise: Millis,
    /// With the member that we are.
    lobby: Option<(Lobby, MemberId)>,
    delays: Vec<(MemberId, Millis)>,
    session: Option<Session>,
    /// How many entries of the journal have come, and how many keys have gone.
    entries: u64,
    keys: u64,
    /// The earliest that a host who keeps the rules could have begun the rounds so far.
    rounds_take_until: Millis,
    outbox: Vec<u8>,
    events: VecDeque<RoomEvent>,
    is_closed: bool,
}

impl Client {
    /// The token is a secret that is this client's alone.
    pub fn new(token: String, profile: Profile) -> Self {
        Self { token, profile, ..Self::default() }
    }

    /// A new connection takes the place of any other, from which no packet may come after this.
    pub fn connected(&mut self) {
        let keys = Vec::from_iter(self.session.iter().flat_map(Session::unanswered));
        self.outbox.clear();
        self.send(Request::Version { version: VERSION.into() });
        self.send(Request::Hello {
            token: self.token.clone(),
            profile: self.profile.clone(),
            entries: self.lobby.as_ref().map(|_| self.entries),
            first_key: self.keys - keys.len() as u64,
        });
        keys.into_iter().for_each(|(time, input)| self.send(Request::Key { time, input }));
        self.next_ping = self.now;
    }

    /// Takes a packet that came at `time`.
    pub fn receive(&mut self, mut packet: &[u8], time: Millis) {
        self.heard = time;
        while !packet.is_empty() && !self.is_closed {
            let reply = Reply::read(&mut packet).ok_or_else(|| GARBLED.into());
            if let Err(reason) = reply.and_then(|reply| self.take(reply)) {
                self.close(reason);
            }
        }
    }

    /// Lets time go on, after the packets that have come by then.
    pub fn advance(&mut self, now: Millis) {
        if self.heard + GRACE < now {
            self.close(match self.now + SILENCE < now {
                true => "This program was stopped for too long to stay in the room.".into(),
                false => format!("The host has not answered for {} seconds.", GRACE / 1000),
            });
        }
        self.now = now.max(self.now);
        let in_play = self.session.as_ref().is_some_and(|session| !session.confirmed().has_ended());
        self.room_time = self.clock.read(self.now, in_play);
        self.session.iter_mut().for_each(|session| session.advance_to(self.room_time));
        if self.now >= self.next_promise
            && let Some(time) = self.key_time()
        {
            self.send(Request::Until { time });
            self.next_promise = self.now + PROMISE_EVERY;
        }
        if self.now >= self.next_ping {
            self.send(Request::Ping { stamp: self.now, delay: self.clock.delay() });
            self.next_ping = self.now + PING_EVERY;
        }
    }

    /// When [`advance`](Self::advance) is next needed.
    pub fn deadline(&self) -> Millis {
        self.key_time().map_or(self.next_ping, |_| self.next_ping.min(self.next_promise))
    }

    /// Takes a key of the player's at the time of the last advance, and says whether it did.
    pub fn input(&mut self, input: Input) -> bool {
        let time = self.session.as_mut().and_then(|session| session.input(&input));
        let Some(time) = time else { return false };
        self.send(Request::Key { time, input });
        (self.keys, self.next_promise) = (self.keys + 1, self.now + PROMISE_EVERY);
        true
    }

    /// Takes effect with the next round.
    pub fn set_profile(&mut self, profile: Profile) {
        if std::mem::replace(&mut self.profile, profile.clone()) != profile {
            self.send(Request::Profile { profile });
        }
    }

    /// Only for the host.
    pub fn order(&mut self, order: Order) {
        self.send(Request::Order { order });
    }

    /// Gives up the place in the room at once. If the host does, the room closes.
    pub fn leave(&mut self) {
        self.send(Request::Leave);
    }

    /// Leaves, for a reason that the player is to be told.
    pub fn close(&mut self, reason: String) {
        if !std::mem::replace(&mut self.is_closed, true) {
            self.leave();
            self.events.push_back(RoomEvent::Closed(reason));
        }
    }

    /// What is to be sent now. It does no harm if there is no connection to send it on.
    pub fn take_packet(&mut self) -> Option<Vec<u8>> {
        Some(std::mem::take(&mut self.outbox)).filter(|packet| !packet.is_empty())
    }

    /// The oldest event that has not been taken.
    pub fn take_event(&mut self) -> Option<RoomEvent> {
        self.events.pop_front()
    }

    /// Whether the host has been silent for so long that the player should be told.
    pub fn is_cut_off(&self) -> bool {
        self.heard + MOST_AHEAD < self.now
    }

    /// The room and the member that the player is, once they are in.
    pub fn lobby(&self) -> Option<(&Lobby, MemberId)> {
        self.lobby.as_ref().map(|(lobby, you)| (lobby, *you))
    }

    /// A person's round trip to the host.
    pub fn delay_of(&self, id: MemberId) -> Option<Millis> {
        self.delays.iter().find(|(member, _)| *member == id).map(|(_, delay)| *delay)
    }

    /// The round that is under way, or else the last.
    pub fn session(&self) -> Option<&Session> {
        self.session.as_ref()
    }

    /// What has happened in it since the last call. No cue comes twice, whatever is rolled back.
    pub fn take_cues(&mut self) -> Vec<Cues> {
        self.session.as_mut().map(Session::take_cues).unwrap_or_default()
    }

    /// How long it is until the round's game time begins.
    pub fn time_to_start(&self) -> Millis {
        self.session.as_ref().map_or(0, |session| session.start().saturating_sub(self.room_time))
    }

    fn key_time(&self) -> Option<Millis> {
        self.session.as_ref()?.key_time()
    }

    fn take(&mut self, reply: Reply) -> Result<(), String> {
        match reply {
            Reply::Closed { reason } => return Err(printable(&reason).chars().take(200).collect()),
            Reply::Pong { stamp, time, delays } => {
                self.clock.sample(stamp, time, self.heard);
                self.delays = delays;
            }
            Reply::Lobby { lobby, .. } | Reply::Begin { round: lobby, .. } if !lobby.is_sound() => {
                Err(GARBLED)?
            }
            Reply::Lobby { lobby, you } => self.lobby = Some((lobby, you)),
            Reply::Begin { round, start } => {
                // Each goes to disk. Several may come at once only after a cut.
                self.rounds_take_until = self.rounds_take_until.max(self.heard) + LEAD_IN;
                if self.rounds_take_until > self.heard + 2 * GRACE {
                    return Err("The host sent more rounds than can have been played.".into());
                }
                let seat = round.seat_of(self.lobby().ok_or(GARBLED)?.1);
                self.session = Some(Session::new(round, seat, start).ok_or(GARBLED)?);
                self.entries += 1;
                self.events.push_back(RoomEvent::Began);
            }
            Reply::Step { step } => {
                let session =
                    self.session.as_mut().filter(|session| !session.confirmed().has_ended());
                let session = session.ok_or(GARBLED)?;
                if !session.step(step) {
                    return Err("Your game and the host's have come to differ.".into());
                }
                self.entries += 1;
                if session.confirmed().has_ended() {
                    let (played, seat) = (session.confirmed().clone(), session.seat());
                    self.events.push_back(RoomEvent::Ended {
                        played,
                        seat,
                        tally: session.tally(),
                    });
                }
            }
        }
        Ok(())
    }

    fn send(&mut self, request: Request) {
        request.write(&mut self.outbox);
    }
}
