//! Opening the connection, or saying in one line what to do about it.

use std::io::ErrorKind;
use std::net::TcpStream;
use std::sync::mpsc::channel;
use std::time::Duration;

use squares_core::text::{cause_of, quoted};
use x11rb::errors::ConnectError;
use x11rb::rust_connection::DefaultStream;
use x11rb_protocol::xauth::{Family, get_auth};

use super::address::{Address, Route};
use super::link::{Link, Socket};
use crate::platform::{self, START_A_SERVER};

const TO_REACH: Duration = Duration::from_secs(8);
/// XQuartz is started by the first connection, and may spend half a minute on its fonts.
const TO_ANSWER: Duration = Duration::from_secs(60);
const SAY_WAITING_AFTER: Duration = Duration::from_secs(2);

/// An open socket, and the address that its cookie is filed under.
type Reached = (DefaultStream, (Family, Vec<u8>));

/// Connects to DISPLAY, and returns the connection and the screen's number. `say` tells of a wait.
pub fn connect(say: impl Fn(&str)) -> Result<(Link, usize), String> {
    let name = platform::display_name();
    if name.is_empty() {
        return Err(format!("DISPLAY is not set: {START_A_SERVER}; squares-cli needs no display"));
    }
    let Some(address) = Address::parse(&name) else {
        return Err(format!(
            "DISPLAY is {}: set it to a display such as :0 or HOST:0",
            quoted(&name)
        ));
    };
    // On a thread, since neither a name lookup nor a silent server has a time limit of its own.
    let ((report_reached, reached), (report_opened, opened)) = (channel(), channel());
    std::thread::spawn(move || {
        let stream = reach(&address);
        let _ = report_reached.send(());
        let _ = report_opened.send(stream.and_then(|stream| greet(stream, &address)));
    });
    let opened = reached.recv_timeout(TO_REACH).and_then(|()| {
        opened.recv_timeout(SAY_WAITING_AFTER).or_else(|_| {
            say(&format!("waiting up to a minute for the X server at {name} to answer"));
            opened.recv_timeout(TO_ANSWER)
        })
    });
    let silent = |_| Err(format!("it does not answer; check DISPLAY, or {START_A_SERVER}"));
    opened.unwrap_or_else(silent).map_err(|cause| format!("cannot open DISPLAY {name}: {cause}"))
}

fn reach(address: &Address) -> Result<Reached, String> {
    let mut first_error = None;
    let reached = address.routes.iter().find_map(|route| {
        let stream = match route {
            Route::Socket(path) => platform::connect_socket(path),
            Route::Tcp(host, port) => {
                TcpStream::connect((host.as_str(), *port)).and_then(|stream| {
                    // A frame is one small write, which must not wait for the next.
                    stream.set_nodelay(true)?;
                    DefaultStream::from_tcp_stream(stream)
                })
            }
        };
        let note = |error: std::io::Error| {
            // A way that this system lacks says nothing about the server.
            if first_error.as_ref().is_none_or(|(kind, _)| *kind == ErrorKind::Unsupported) {
                first_error = Some((error.kind(), cause_of(&error)));
            }
        };
        stream.map_err(note).ok()
    });
    let cause = first_error.map(|(_, cause)| cause).unwrap_or_default();
    reached.ok_or_else(|| format!("{cause}; check DISPLAY, or {START_A_SERVER}"))
}

fn greet((stream, (family, peer)): Reached, address: &Address) -> Result<(Link, usize), String> {
    let (method, cookie) =
        get_auth(family, &peer, address.display).ok().flatten().unwrap_or_default();
    match Link::connect_to_stream_with_auth_info(
        Socket::new(stream),
        address.screen,
        method,
        cookie,
    ) {
        Ok(connection) => Ok((connection, address.screen)),
        Err(ConnectError::SetupFailed(refusal)) => Err(format!(
            "the server refused us ({}); check XAUTHORITY, or log in again with ssh -X",
            String::from_utf8_lossy(&refusal.reason).trim()
        )),
        // This is all that ssh does after ForwardX11Timeout, or on a wrong cookie.
        Err(ConnectError::IoError(_)) => Err("it hung up without an answer; over ssh, X11 \
            forwarding has expired or was refused: log in again, or use ssh -Y"
            .into()),
        Err(error) => Err(format!("{error}; check DISPLAY, or {START_A_SERVER}")),
    }
}
