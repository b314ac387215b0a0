//! The threads of a room's server: one that accepts, one that reads for each connection, and one
//! that runs the room. So neither the host's own window nor any guest can hold the others up.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, SyncSender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use squares_core::room::{ConnectionId, GRACE, Output, Rules, Server};

use super::channel::{self, Pass, Secret, Sender};
use super::code::{Code, random};
use super::door::Door;

const WRONG_CODE_PENALTY: Duration = Duration::from_secs(1);
/// It bounds the work that strangers can cause, since each connection costs a key agreement.
/// It is short, so that a guest never waits long behind idle ones in the system's queue.
const ACCEPT_EVERY: Duration = Duration::from_millis(1);
/// While every new connection ends one that has spoken, this gives each the time to get in.
const CROWDED_PAUSE: Duration = Duration::from_millis(10);

/// Who can connect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    ThisMachine,
    Network,
}

enum Event {
    Opened(ConnectionId, Sender),
    Packet(ConnectionId, Vec<u8>),
    Ended(ConnectionId),
    Stop,
}

/// What the threads share.
pub struct Entrance {
    pub code: Code,
    pub pass: Pass,
    pub door: Door,
    events: SyncSender<Event>,
    has_stopped: AtomicBool,
}

/// Dropping it tells the guests, and stops listening.
pub struct Hosting {
    /// What it listens on.
    pub address: SocketAddr,
    pub entrance: Arc<Entrance>,
    server: Option<JoinHandle<()>>,
}

impl Hosting {
    /// Opens a room whose host is the client with this token.
    pub fn open(host: String, rules: Rules, reach: Reach) -> io::Result<Self> {
        let listener = TcpListener::bind(match reach {
            Reach::ThisMachine => (Ipv4Addr::LOCALHOST, 0),
            Reach::Network => (Ipv4Addr::UNSPECIFIED, 0),
        })?;
        let (address, (events, inbox)) = (listener.local_addr()?, mpsc::sync_channel(16));
        let (code, door) = (Code::new(address.port()), Door::new(WRONG_CODE_PENALTY));
        let entrance =
            Arc::new(Entrance { code, pass: random(), door, events, has_stopped: false.into() });
        let server =
            thread::Builder::new().spawn(move || serve(Server::new(host, rules), &inbox))?;
        let hosting = Self { address, entrance: entrance.clone(), server: Some(server) };
        thread::Builder::new().spawn(move || accept(&listener, &entrance))?;
        Ok(hosting)
    }
}

impl Drop for Hosting {
    fn drop(&mut self) {
        let _ = self.entrance.events.send(Event::Stop);
        self.server.take().map(JoinHandle::join);
        self.entrance.has_stopped.store(true, Ordering::Relaxed);
        // Only a connection wakes the thread that accepts.
        let own = (Ipv4Addr::LOCALHOST, self.address.port()).into();
        let _ = TcpStream::connect_timeout(&own, CROWDED_PAUSE);
    }
}

fn accept(listener: &TcpListener, entrance: &Arc<Entrance>) {
    let is_open = |_: &_| !entrance.has_stopped.load(Ordering::Relaxed);
    for (id, stream) in (0..).zip(listener.incoming().take_while(is_open)) {
        if let Ok(stream) = stream.map(Arc::new) {
            let is_crowded = entrance.door.arrive(id, stream.clone());
            let entrance = entrance.clone();
            let _ = thread::Builder::new().spawn(move || {
                let _ = attend(id, stream, &entrance);
                entrance.door.depart(id);
                let _ = entrance.events.send(Event::Ended(id));
            });
            if is_crowded {
                thread::sleep(CROWDED_PAUSE);
            }
        }
        thread::sleep(ACCEPT_EVERY);
    }
}

/// Lets a connection in if it has a secret, and passes its packets on until it ends.
fn attend(id: ConnectionId, stream: Arc<TcpStream>, entrance: &Entrance) -> io::Result<()> {
    let Entrance { code, pass, door, events, .. } = entrance;
    let tell = |event| events.send(event).map_err(|_| ErrorKind::BrokenPipe);
    stream.set_read_timeout(Some(Duration::from_millis(GRACE)))?;
    stream.peek(&mut [0])?;
    door.hear(id);
    let (secret, mut sender, mut receiver) =
        channel::answer(stream, [Secret::Code(*code), Secret::Pass(*pass)])?;
    let proof = receiver.read(0)?;
    let is_right = || receiver.open(proof).is_ok();
    let is_let_in = match secret {
        Secret::Code(_) => door.try_code(id, is_right),
        Secret::Pass(_) => is_right(),
    };
    if !is_let_in {
        return Ok(());
    }
    sender.send(pass);
    // With its first packet the server gives it one of the room's few places, or ends it.
    let first = receiver.receive()?;
    tell(Event::Opened(id, sender))?;
    tell(Event::Packet(id, first))?;
    door.depart(id);
    loop {
        tell(Event::Packet(id, receiver.receive()?))?;
    }
}

fn serve(mut server: Server, inbox: &mpsc::Receiver<Event>) {
    let (origin, mut senders) = (Instant::now(), BTreeMap::new());
    let now = || origin.elapsed().as_millis() as u64;
    while let Some(deadline) = server.deadline() {
        match inbox.recv_timeout(Duration::from_millis(deadline.saturating_sub(now()))) {
            Ok(Event::Opened(id, sender)) => _ = senders.insert(id, sender),
            Ok(Event::Packet(id, packet)) if senders.contains_key(&id) => {
                server.receive(id, &packet, now())
            }
            Ok(Event::Ended(id)) => _ = senders.remove(&id),
            Ok(Event::Stop) => server.close_room(),
            Ok(Event::Packet(..)) | Err(_) => {}
        }
        server.advance(now());
        for output in server.take_outputs() {
            match output {
                Output::Send(id, packet) => {
                    senders.get_mut(&id).into_iter().for_each(|to| to.send(&packet))
                }
                Output::Close(id) => _ = senders.remove(&id),
            }
        }
    }
}
