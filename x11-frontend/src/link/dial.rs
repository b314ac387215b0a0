//! The thread that keeps a client connected to its server, and reads from it.

use std::io::{self, ErrorKind};
use std::net::{SocketAddr, TcpStream, ToSocketAddrs};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use squares_core::room::SILENCE;
use squares_core::text::{cause_of, quoted};

use super::channel::{self, Pass, Receiver, Secret, Sender};

/// How long each step of connecting may take: at first, when wrong codes may be ahead of ours, and
/// after a cut, when the next attempt must come soon.
const FIRST_PATIENCE: Duration = Duration::from_secs(8);
const LATER_PATIENCE: Duration = Duration::from_millis(1200);
const RETRY_AFTER: Duration = Duration::from_millis(100);

pub enum Event {
    Connected(Sender),
    /// With the moment that it came, which the window may learn of much later.
    Packet(Vec<u8>, Instant),
    /// The connection is lost, and another is being tried.
    Lost,
    /// There was never a connection, for this reason.
    Failed(String),
}

/// Connects to `host`, at `port` unless it names its own, until `tell` says that nobody listens.
pub fn run(host: &str, port: u16, mut secret: Secret, tell: impl Fn(Event) -> bool) {
    let (address, mut attempt) = match first_connection(host, port, secret) {
        Ok((address, connection)) => (address, Ok(connection)),
        Err(reason) => {
            tell(Event::Failed(reason));
            return;
        }
    };
    loop {
        if let Ok((pass, sender, mut receiver)) = attempt {
            secret = Secret::Pass(pass);
            let mut is_wanted = tell(Event::Connected(sender));
            while is_wanted && let Ok(packet) = receiver.receive() {
                is_wanted = tell(Event::Packet(packet, Instant::now()));
            }
        }
        thread::sleep(RETRY_AFTER);
        if !tell(Event::Lost) {
            return;
        }
        let stream = TcpStream::connect_timeout(&address, LATER_PATIENCE);
        attempt = stream.and_then(|stream| enter(stream, secret, LATER_PATIENCE));
    }
}

type Connection = (Pass, Sender, Receiver);

fn first_connection(
    host: &str,
    port: u16,
    secret: Secret,
) -> Result<(SocketAddr, Connection), String> {
    let (name, port) = split_port(host).unwrap_or((host, port));
    let unknown = |_| format!("There is no machine called {}.", quoted(name));
    let mut reached = Err(ErrorKind::NotFound.into());
    for address in (name.trim_matches(['[', ']']), port).to_socket_addrs().map_err(unknown)? {
        reached = reached
            .or_else(|_| Ok((address, TcpStream::connect_timeout(&address, FIRST_PATIENCE)?)));
    }
    let (address, stream) = reached.map_err(|error: io::Error| {
        let (name, cause) = (quoted(name), cause_of(&error));
        let advice = "For a room on another machine, name it here. Its host needs --lan.";
        format!("No room answers on {name}, port {port}: {cause}. {advice}")
    })?;
    let connection = enter(stream, secret, FIRST_PATIENCE).map_err(|error| match error.kind() {
        ErrorKind::WouldBlock | ErrorKind::TimedOut => "The host does not answer.",
        _ => "The code is wrong, or the room lets nobody new in.",
    })?;
    Ok((address, connection))
}

/// `lab3:4000` or `[::1]:4000`, but not `::1`.
fn split_port(host: &str) -> Option<(&str, u16)> {
    let (name, port) =
        host.rsplit_once(':').filter(|(name, _)| !name.contains(':') || name.ends_with(']'))?;
    Some((name, port.parse().ok()?))
}

fn enter(stream: TcpStream, secret: Secret, patience: Duration) -> io::Result<Connection> {
    let stream = Arc::new(stream);
    stream.set_read_timeout(Some(patience))?;
    let (sender, mut receiver) = channel::call(stream.clone(), secret)?;
    let pass = receiver.receive()?.try_into().map_err(|_| ErrorKind::InvalidData)?;
    stream.set_read_timeout(Some(Duration::from_millis(SILENCE)))?;
    Ok((pass, sender, receiver))
}
