//! The room itself: it lets people in, takes the host's orders and relays the rounds.

use super::journal::Journal;
use super::limits::{GRACE, LEAD_IN, MAX_PACKET, TICK};
use super::lobby::{Lobby, MemberId, Profile, Rules};
use super::message::{Order, Reply, Request, VERSION};
use super::referee::Referee;
use super::wire::Wire;
use crate::basics::Millis;
use crate::text::quoted;

/// A guest may send a message in this time, which is twice what the quickest fingers need.
const MESSAGE_COST: Millis = 8;
/// How far it may be ahead of that rate: enough for all that it held back during a cut.
const BURST: Millis = 8000;
/// No packet is larger, unless it holds a map. One a tick fits in any system's buffers.
const USUAL_PACKET: usize = 8000;

const GARBLED: &str = "The host could not understand this program.";

/// Names a connection. No two ever have the same.
pub type ConnectionId = u64;

/// What the server wants done.
pub enum Output {
    /// Sends a packet. It does no harm if the connection has gone.
    Send(ConnectionId, Vec<u8>),
    /// Ends a connection, after what has been sent.
    Close(ConnectionId),
}

/// A person in the room, whether or not their connection still works.
struct Guest {
    id: MemberId,
    /// The secret by which they claim their place again.
    token: String,
    connection: ConnectionId,
    heard: Millis,
    /// The time until which their messages so far have used up their rate.
    spent_until: Millis,
    delay: Millis,
    /// The lobby as they were last told of it.
    told: Option<Lobby>,
    /// The numbers of the journal's first entry for them, and of the next to send.
    first_entry: u64,
    next_entry: u64,
    /// How many of their keys have been taken, and the number of the next to come.
    keys_taken: u64,
    next_key: u64,
}

/// The authority of a room. Its clock is the room's, and may start anywhere.
pub struct Server {
    /// The token of the person who may give orders, and without whom there is no room.
    host: String,
    lobby: Lobby,
    guests: Vec<Guest>,
    last_id: MemberId,
    referee: Option<Referee>,
    journal: Journal,
    next_tick: Millis,
    outputs: Vec<Output>,
    is_closed: bool,
}

impl Server {
    /// An empty room, whose host is the client with this token.
    pub fn new(host: String, rules: Rules) -> Self {
        Self {
            host,
            lobby: Lobby { rules, members: Vec::new(), rounds: 0 },
            guests: Vec::new(),
            last_id: 0,
            referee: None,
            journal: Journal::default(),
            next_tick: 0,
            outputs: Vec::new(),
            is_closed: false,
        }
    }

    /// When [`advance`](Self::advance) is next needed. A room that has closed needs nothing more.
    pub fn deadline(&self) -> Option<Millis> {
        (!self.is_closed).then_some(self.next_tick)
    }

    /// What is to be done, in order.
    pub fn take_outputs(&mut self) -> Vec<Output> {
        std::mem::take(&mut self.outputs)
    }

    /// Takes a packet from anyone who knows the code. Whoever breaks a rule is sent away.
    pub fn receive(&mut self, from: ConnectionId, mut packet: &[u8], now: Millis) {
        let is_host =
            self.guest_on(from).is_some_and(|guest| self.guests[guest].token == self.host);
        let mut result = match packet.len() {
            1..=USUAL_PACKET => Ok(()),
            1..=MAX_PACKET if is_host => Ok(()),
            _ => Err(GARBLED.into()),
        };
        if self.guest_on(from).is_none() {
            result = result.and_then(|()| self.greet(from, &mut packet, now));
        }
        while let Some(guest) = self.guest_on(from).filter(|_| result.is_ok() && !packet.is_empty())
        {
            let request = Request::read(&mut packet).ok_or_else(|| GARBLED.into());
            result = request.and_then(|request| self.take(guest, request, now));
        }
        match (result, self.guest_on(from)) {
            (Ok(()), _) => {}
            (Err(reason), Some(guest)) => self.remove(self.guests[guest].id, &reason),
            (Err(reason), None) => self.close(from, &reason),
        }
    }

    /// Lets time go on: settles the round, and sends each guest what is new.
    pub fn advance(&mut self, now: Millis) {
        if now < self.next_tick {
            return;
        }
        self.next_tick = now + TICK;
        while let Some(guest) = self.guests.iter().find(|guest| guest.heard + GRACE < now) {
            self.remove(guest.id, "You were cut off for too long.");
        }
        if let Some(step) = self.referee.as_mut().and_then(|referee| referee.step(now)) {
            self.journal.push(&Reply::Step { step }, now);
        }
        if let Some(referee) = self.referee.take_if(|referee| referee.played().has_ended()) {
            self.lobby.count_round(referee.winner());
        }
        for guest in &mut self.guests {
            let packet = guest.next_packet(&self.lobby, &self.journal);
            if !packet.is_empty() {
                self.outputs.push(Output::Send(guest.connection, packet));
            }
        }
    }

    /// Sends everybody away.
    pub fn close_room(&mut self) {
        (self.is_closed, self.referee) = (true, None);
        for guest in std::mem::take(&mut self.guests) {
            self.close(guest.connection, "The host has closed the room.");
        }
    }

    fn guest_on(&self, connection: ConnectionId) -> Option<usize> {
        self.guests.iter().position(|guest| guest.connection == connection)
    }

    /// Reads the first messages of a connection, and lets its sender in or back in.
    fn greet(&mut self, from: ConnectionId, packet: &mut &[u8], now: Millis) -> Result<(), String> {
        let Some(Request::Version { version }) = Request::read(packet) else { Err(GARBLED)? };
        if version != VERSION {
            let version = quoted(&version);
            return Err(format!(
                "The host has version \"{VERSION}\" of Squares, and you have {version}."
            ));
        }
        let Some(Request::Hello { token, profile, entries, first_key }) = Request::read(packet)
        else {
            Err(GARBLED)?
        };
        let index = match self.guests.iter().position(|guest| guest.token == token) {
            Some(known) => known,
            None if entries.is_some() || self.is_closed => Err("You are no longer in the room.")?,
            None => self.admit(from, token, now)?,
        };
        let guest = &mut self.guests[index];
        if guest.connection != from {
            self.outputs.push(Output::Close(std::mem::replace(&mut guest.connection, from)));
        }
        (guest.told, guest.next_key) = (None, first_key);
        guest.next_entry = guest.first_entry + entries.unwrap_or(0);
        if self.journal.from(guest.next_entry).is_none() {
            return Err("You have fallen too far behind.".into());
        }
        self.take(index, Request::Profile { profile }, now)?;
        // The host comes first, even if a guest was quicker.
        let host = self.guests.iter().find(|guest| guest.token == self.host).map(|host| host.id);
        self.lobby.members.sort_by_key(|member| Some(member.id) != host);
        Ok(())
    }

    fn admit(
        &mut self,
        connection: ConnectionId,
        token: String,
        now: Millis,
    ) -> Result<usize, String> {
        if self.lobby.is_full() {
            // A person comes before a computer player.
            let computer = self.lobby.members.iter().rposition(|member| member.is_computer);
            self.lobby.members.remove(computer.ok_or("The room is full.")?);
        }
        let first_entry =
            if self.referee.is_some() { self.journal.round_start } else { self.journal.end() };
        self.last_id += 1;
        self.guests.push(Guest {
            id: self.last_id,
            token,
            connection,
            heard: now,
            spent_until: now,
            delay: 0,
            told: None,
            first_entry,
            next_entry: first_entry,
            keys_taken: 0,
            next_key: 0,
        });
        Ok(self.guests.len() - 1)
    }

    fn take(&mut self, index: usize, request: Request, now: Millis) -> Result<(), String> {
        let guest = &mut self.guests[index];
        (guest.heard, guest.spent_until) = (now, guest.spent_until.max(now) + MESSAGE_COST);
        if guest.spent_until > now + BURST {
            return Err("This program sent the host too much.".into());
        }
        match request {
            Request::Profile { profile } => self.lobby.enrol(guest.id, profile, false),
            Request::Ping { stamp, delay } => {
                guest.delay = delay.min(GRACE);
                let connection = guest.connection;
                let delays = self.guests.iter().map(|guest| (guest.id, guest.delay)).collect();
                let pong = Reply::Pong { stamp, time: now, delays };
                self.outputs.push(Output::Send(connection, pong.to_bytes()));
            }
            Request::Key { time, input } => {
                // A long key costs more, so that all that a tick can bring fits in a packet.
                guest.spent_until += input.action.len() as Millis;
                guest.next_key += 1;
                if let Some(referee) =
                    self.referee.as_mut().filter(|_| guest.next_key > guest.keys_taken)
                {
                    referee.key(guest.id, time, input, now);
                }
                guest.keys_taken = guest.keys_taken.max(guest.next_key);
            }
            Request::Until { time } => {
                self.referee.as_mut().and_then(|referee| referee.promise(guest.id, time, now));
            }
            Request::Order { order } if guest.token == self.host => self.obey(order, now),
            Request::Leave => return Err("You have left the room.".into()),
            Request::Version { .. } | Request::Hello { .. } | Request::Order { .. } => {
                Err(GARBLED)?
            }
        }
        Ok(())
    }

    fn obey(&mut self, order: Order, now: Millis) {
        match order {
            Order::Remove { member } => {
                self.remove(member, "The host has removed you from the room.")
            }
            Order::AddComputer if !self.lobby.is_full() => {
                self.last_id += 1;
                let profile = Profile { name: "Computer".into(), ..Profile::default() };
                self.lobby.enrol(self.last_id, profile, true);
            }
            Order::Choose { rules } if self.referee.is_none() => {
                self.lobby.rules = rules;
                self.lobby.begin_match();
            }
            Order::Start { seed } if self.referee.is_none() => {
                let Ok(played) = self.lobby.next_round(seed.parse().unwrap_or(0)) else { return };
                if self.lobby.tally().winner().is_some() {
                    self.lobby.begin_match();
                }
                let (mut round, start) = (self.lobby.clone(), now + LEAD_IN);
                round.rules.setup = played.setup().clone();
                self.journal.push(&Reply::Begin { round, start }, now);
                self.referee = Some(Referee::new(self.lobby.clone(), played, start));
            }
            Order::AddComputer | Order::Choose { .. } | Order::Start { .. } => {}
        }
    }

    fn remove(&mut self, id: MemberId, reason: &str) {
        self.lobby.members.retain(|member| member.id != id);
        self.referee.iter_mut().for_each(|referee| referee.forfeit(id));
        let Some(guest) = self.guests.extract_if(.., |guest| guest.id == id).next() else { return };
        self.close(guest.connection, reason);
        if guest.token == self.host {
            self.close_room();
        }
    }

    fn close(&mut self, connection: ConnectionId, reason: &str) {
        let packet = Reply::Closed { reason: reason.into() }.to_bytes();
        self.outputs.extend([Output::Send(connection, packet), Output::Close(connection)]);
    }
}

impl Guest {
    /// What they have yet to be sent, as far as it fits.
    fn next_packet(&mut self, lobby: &Lobby, journal: &Journal) -> Vec<u8> {
        let mut packet = Vec::new();
        if self.told.as_ref() != Some(lobby) {
            self.told = Some(lobby.clone());
            Reply::Lobby { lobby: lobby.clone(), you: self.id }.write(&mut packet);
        }
        for entry in journal.from(self.next_entry).into_iter().flatten() {
            if packet.len() + entry.len() > USUAL_PACKET && !packet.is_empty() {
                break;
            }
            packet.extend(entry);
            self.next_entry += 1;
        }
        packet
    }
}
