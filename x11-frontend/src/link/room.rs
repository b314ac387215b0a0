//! This program's place in a room: a client, its connection, and for the host the server too.

use std::io;
use std::net::Ipv4Addr;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use squares_core::Millis;
use squares_core::room::{Client, Profile, Rules};

use super::channel::{Secret, Sender};
use super::code::{Code, random};
use super::dial::{self, Event};
use super::hosting::{Hosting, Reach};
use crate::platform::Waker;

/// The most packets that wait for the window. Then the host has to wait, or give up.
const MOST_WAITING: usize = 64;
/// After this long on packets the window has its turn, however much work the host sends.
const MOST_WORK: Duration = Duration::from_millis(50);

/// Dropping it leaves the room, and closes it if it is ours.
pub struct Room {
    pub client: Client,
    /// When the client's clock read 0.
    origin: Instant,
    events: Receiver<Event>,
    sender: Option<Sender>,
    hosting: Option<Hosting>,
}

impl Room {
    /// Opens a room, and joins it as anyone else does.
    pub fn host(rules: Rules, reach: Reach, profile: Profile, waker: Waker) -> io::Result<Self> {
        let token = token();
        let hosting = Hosting::open(token.clone(), rules, reach)?;
        let (port, secret) = (hosting.address.port(), Secret::Pass(hosting.entrance.pass));
        let mut room = Self::new(Client::new(token, profile), "", port, secret, waker)?;
        room.hosting = Some(hosting);
        Ok(room)
    }

    /// `host` is `NAME` or `NAME:PORT`, or empty for this machine.
    pub fn join(host: &str, code: Code, profile: Profile, waker: Waker) -> io::Result<Self> {
        Self::new(Client::new(token(), profile), host, code.port, Secret::Code(code), waker)
    }

    fn new(
        client: Client,
        host: &str,
        port: u16,
        secret: Secret,
        waker: Waker,
    ) -> io::Result<Self> {
        let host = if host.is_empty() { Ipv4Addr::LOCALHOST.to_string() } else { host.into() };
        let (inbox, events) = mpsc::sync_channel(MOST_WAITING);
        let tell = move |event| inbox.send(event).inspect(|()| waker.wake()).is_ok();
        thread::Builder::new().spawn(move || dial::run(&host, port, secret, tell))?;
        Ok(Self { client, origin: Instant::now(), events, sender: None, hosting: None })
    }

    /// The code and who can use it, if the room is ours.
    pub fn invitation(&self) -> Option<(Code, Reach)> {
        let Hosting { entrance, address, .. } = self.hosting.as_ref()?;
        Some((
            entrance.code,
            if address.ip().is_loopback() { Reach::ThisMachine } else { Reach::Network },
        ))
    }

    pub fn is_ours(&self) -> bool {
        self.hosting.is_some()
    }

    /// Whether our room has had so many wrong codes that it lets nobody new in.
    pub fn is_locked(&self) -> bool {
        self.hosting.as_ref().is_some_and(|hosting| hosting.entrance.door.is_locked())
    }

    /// Takes what has come, and lets time go on.
    pub fn advance(&mut self, now: Instant) {
        let start = Instant::now();
        while start.elapsed() < MOST_WORK
            && let Ok(event) = self.events.try_recv()
        {
            match event {
                Event::Connected(sender) => {
                    self.sender = Some(sender);
                    self.client.connected();
                }
                Event::Packet(packet, came) => self.client.receive(&packet, self.millis(came)),
                Event::Lost => self.sender = None,
                Event::Failed(reason) => self.client.close(reason),
            }
        }
        self.client.advance(self.millis(now));
    }

    /// Sends what the client has to say.
    pub fn flush(&mut self) {
        if let (Some(packet), Some(sender)) = (self.client.take_packet(), &mut self.sender) {
            sender.send(&packet);
        }
    }

    pub fn deadline(&self) -> Instant {
        self.origin + Duration::from_millis(self.client.deadline())
    }

    fn millis(&self, moment: Instant) -> Millis {
        (moment - self.origin).as_millis() as Millis
    }
}

impl Drop for Room {
    fn drop(&mut self) {
        self.client.leave();
        self.flush();
    }
}

fn token() -> String {
    u128::from_le_bytes(random()).to_string()
}
