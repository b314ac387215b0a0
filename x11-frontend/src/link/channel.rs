//! A connection whose two ends have agreed on a key by SPAKE2, and that carries sealed packets.
//!
//! The guest says which secret it has, and the two swap SPAKE2's messages. Then the guest sends
//! an empty packet. The host seals nothing until it has opened that one, so a guess at the code can
//! be tried only by the host's leave.

use std::io::{self, ErrorKind, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::Arc;
use std::time::Duration;

use chacha20poly1305::{AeadInPlace, ChaCha20Poly1305, Key, KeyInit, Nonce, Tag};
use spake2::{Ed25519Group, Identity, Password, Spake2};
use squares_core::room::MAX_PACKET;

use super::code::Code;

const SPAKE_BYTES: usize = 33;
const TAG_BYTES: usize = 16;
/// The system buffers many seconds of a room's traffic. If even that is full the connection is
/// given up, so that nobody ever waits for a slow peer.
const WRITE_TIME: Duration = Duration::from_millis(1);

/// The secret that a guest is given once it is in. It cannot be guessed, so coming back with it is
/// never slowed or barred by what strangers do.
pub type Pass = [u8; 16];

#[derive(Clone, Copy)]
pub enum Secret {
    Code(Code),
    Pass(Pass),
}

impl Secret {
    fn greeting(self) -> &'static [u8; 12] {
        match self {
            Self::Code(_) => b"squares code",
            Self::Pass(_) => b"squares pass",
        }
    }

    fn password(self) -> Password {
        match self {
            Self::Code(code) => Password::new(code.to_string()),
            Self::Pass(pass) => Password::new(pass),
        }
    }
}

/// The guest's side of the agreement. A wrong secret shows only when the host then hangs up.
pub fn call(stream: Arc<TcpStream>, secret: Secret) -> io::Result<(Sender, Receiver)> {
    prepare(&stream)?;
    let [guest, host] = identities();
    let (spake, ours) = Spake2::start_a(&secret.password(), &guest, &host);
    (&*stream).write_all(&[&secret.greeting()[..], &ours].concat())?;
    let theirs = read_array(&stream)?;
    let (mut sender, receiver) = agree(stream, spake, theirs, [0, 1])?;
    sender.send(&[]);
    Ok((sender, receiver))
}

/// The host's side, up to the guest's empty packet. It gives the secret that the guest claims.
pub fn answer(
    stream: Arc<TcpStream>,
    secrets: [Secret; 2],
) -> io::Result<(Secret, Sender, Receiver)> {
    prepare(&stream)?;
    let greeting = read_array(&stream)?;
    let secret = secrets.into_iter().find(|secret| *secret.greeting() == greeting);
    let (secret, theirs) = (secret.ok_or(ErrorKind::InvalidData)?, read_array(&stream)?);
    let [guest, host] = identities();
    let (spake, ours) = Spake2::start_b(&secret.password(), &guest, &host);
    (&*stream).write_all(&ours)?;
    let (sender, receiver) = agree(stream, spake, theirs, [1, 0])?;
    Ok((secret, sender, receiver))
}

fn prepare(stream: &TcpStream) -> io::Result<()> {
    stream.set_nodelay(true)?;
    stream.set_write_timeout(Some(WRITE_TIME))
}

fn identities() -> [Identity; 2] {
    [Identity::new(b"squares guest"), Identity::new(b"squares host")]
}

fn read_array<const N: usize>(mut stream: &TcpStream) -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    stream.read_exact(&mut bytes).map(|()| bytes)
}

fn agree(
    stream: Arc<TcpStream>,
    spake: Spake2<Ed25519Group>,
    theirs: [u8; SPAKE_BYTES],
    directions: [u8; 2],
) -> io::Result<(Sender, Receiver)> {
    let key = spake.finish(&theirs).map_err(|_| ErrorKind::InvalidData)?;
    let cipher = ChaCha20Poly1305::new(Key::from_slice(&key));
    let [out, back] = directions.map(|direction| Half {
        stream: stream.clone(),
        cipher: cipher.clone(),
        direction,
        count: 0,
    });
    Ok((Sender(out), Receiver(back)))
}

/// One direction of a connection.
struct Half {
    stream: Arc<TcpStream>,
    cipher: ChaCha20Poly1305,
    direction: u8,
    count: u64,
}

impl Half {
    /// Never the same twice under one key, so no packet can be repeated, dropped or reflected.
    fn next_nonce(&mut self) -> Nonce {
        self.count += 1;
        let mut nonce = Nonce::from([self.direction; 12]);
        nonce[4..].copy_from_slice(&self.count.to_le_bytes());
        nonce
    }
}

/// Dropping it ends the connection.
pub struct Sender(Half);

impl Sender {
    /// Sends a packet at once, or ends the connection, which the [`Receiver`] then reports.
    pub fn send(&mut self, packet: &[u8]) {
        let mut frame = [&(packet.len() as u16).to_le_bytes(), packet].concat();
        let nonce = self.0.next_nonce();
        let tag = self.0.cipher.encrypt_in_place_detached(&nonce, &[], &mut frame[2..]);
        frame.extend(tag.expect("a packet is far shorter than the cipher's limit"));
        if (&*self.0.stream).write(&frame).ok() != Some(frame.len()) {
            let _ = self.0.stream.shutdown(Shutdown::Both);
        }
    }
}

impl Drop for Sender {
    fn drop(&mut self) {
        let _ = self.0.stream.shutdown(Shutdown::Both);
    }
}

pub struct Receiver(Half);

/// A packet that has come, and has yet to be opened.
pub struct Sealed(Vec<u8>, [u8; TAG_BYTES]);

impl Receiver {
    pub fn receive(&mut self) -> io::Result<Vec<u8>> {
        let sealed = self.read(MAX_PACKET)?;
        self.open(sealed)
    }

    /// Waits for a packet of at most so many bytes.
    pub fn read(&mut self, most: usize) -> io::Result<Sealed> {
        let length = usize::from(u16::from_le_bytes(read_array(&self.0.stream)?));
        let mut bytes = (length <= most).then(|| vec![0; length]).ok_or(ErrorKind::InvalidData)?;
        (&*self.0.stream).read_exact(&mut bytes)?;
        Ok(Sealed(bytes, read_array(&self.0.stream)?))
    }

    pub fn open(&mut self, Sealed(mut bytes, tag): Sealed) -> io::Result<Vec<u8>> {
        let nonce = self.0.next_nonce();
        let opened =
            self.0.cipher.decrypt_in_place_detached(&nonce, &[], &mut bytes, &Tag::from(tag));
        opened.map(|()| bytes).map_err(|_| ErrorKind::InvalidData.into())
    }
}
