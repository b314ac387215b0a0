//! Sound through a PulseAudio server, or PipeWire, which speaks the same protocol.

use std::env;
use std::io::{BufReader, Read, Write};
use std::net::TcpStream;
use std::os::unix::net::UnixStream;
use std::time::Duration;

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{self, Command, CommandReply, ProtocolError};

use super::pulse_config::{Address, Config};
use super::shared::{REST_AFTER, Result, SAMPLE_RATE, Source, display_host};

/// What the server holds ahead of the ear: 48 ms. Its default is two seconds.
const BUFFERED_BYTES: u32 = 2 * SAMPLE_RATE * 48 / 1000;
/// The least that it asks for at a time. Waking to answer is most of what sound costs.
const LEAST_REQUEST: u32 = BUFFERED_BYTES / 3;
/// A server that is silent for this long is given up.
const TIMEOUT: Option<Duration> = Some(Duration::from_secs(3));

/// With a remote display, only a player who has named a server has brought the sound along.
pub fn reaches_the_player() -> bool {
    display_host(&env::var("DISPLAY").unwrap_or_default()).is_none()
        || Config::read().may_be_remote()
}

/// A stream on the server, which is corked except in [`play`](Self::play).
pub struct Output {
    server: Connection,
    channel: u32,
    /// The bytes that the server has asked for and not been given.
    wanted: u32,
}

impl Output {
    pub fn open() -> Result<Self> {
        let mut server = Connection::open()?;
        let stream = protocol::PlaybackStreamParams {
            sample_spec: protocol::SampleSpec {
                format: protocol::SampleFormat::S16Le,
                channels: 1,
                sample_rate: SAMPLE_RATE,
            },
            channel_map: protocol::ChannelMap::mono(),
            cvolume: Some(protocol::ChannelVolume::norm(1)),
            buffer_attr: BufferAttr {
                target_length: BUFFERED_BYTES,
                minimum_request_length: LEAST_REQUEST,
                ..BufferAttr::default()
            },
            flags: StreamFlags { start_corked: true, adjust_latency: true, ..Default::default() },
            props: names(),
            ..Default::default()
        };
        let protocol::CreatePlaybackStreamReply { channel, requested_bytes, .. } =
            server.ask(&Command::CreatePlaybackStream(stream))?;
        Ok(Self { server, channel, wanted: requested_bytes })
    }

    pub fn play(&mut self, source: Source) -> Result<()> {
        self.cork(false)?;
        let (mut samples, mut silent) = (Vec::new(), 0);
        while silent < REST_AFTER {
            if self.wanted < 2 {
                self.wanted += self.server.next_request()?;
                continue;
            }
            samples.resize(self.wanted.min(BUFFERED_BYTES) as usize / 2, 0);
            silent = if source(&mut samples) { 0 } else { silent + samples.len() };
            let bytes: Vec<_> = samples.iter().flat_map(|sample| sample.to_le_bytes()).collect();
            // In one write, or the server would wake for the heading and again for the sound.
            let mut message = Vec::new();
            protocol::write_memblock(&mut message, self.channel, &bytes, 0)?;
            self.server.socket.get_mut().write_all(&message)?;
            self.wanted -= bytes.len() as u32;
        }
        self.cork(true)?;
        // The next sound need not wait behind the silence that is left.
        self.server.send(&Command::FlushPlaybackStream(self.channel))
    }

    fn cork(&mut self, cork: bool) -> Result<()> {
        let channel = self.channel;
        self.server.send(&Command::CorkPlaybackStream(protocol::CorkStreamParams { channel, cork }))
    }
}

/// What a volume control shows for us.
fn names() -> protocol::Props {
    let mut names = protocol::Props::new();
    names.set(protocol::Prop::ApplicationName, c"Squares");
    names.set(protocol::Prop::MediaName, c"Effects");
    names.set(protocol::Prop::MediaRole, c"game");
    names
}

trait Socket: Read + Write {}
impl<T: Read + Write> Socket for T {}

struct Connection {
    socket: BufReader<Box<dyn Socket>>,
    version: u16,
}

impl Connection {
    fn open() -> Result<Self> {
        let config = Config::read();
        let socket = config.servers().iter().find_map(|server| connect(server).ok());
        let socket = BufReader::new(socket.ok_or("no sound server")?);
        let mut server = Self { socket, version: protocol::MAX_VERSION };
        let cookie = config.cookies().iter().find_map(|path| std::fs::read(path).ok());
        let accepted: protocol::AuthReply = server.ask(&Command::Auth(protocol::AuthParams {
            version: server.version,
            supports_shm: false,
            supports_memfd: false,
            // Even a server that wants none refuses a cookie of another length.
            cookie: cookie.unwrap_or_else(|| vec![0; 256]),
        }))?;
        server.version = server.version.min(accepted.version);
        server.ask::<protocol::SetClientNameReply>(&Command::SetClientName(names()))?;
        Ok(server)
    }

    /// Answers are awaited one at a time or not at all, so commands need no numbers of their own.
    fn send(&mut self, command: &Command) -> Result<()> {
        Ok(protocol::write_command_message(self.socket.get_mut(), 0, command, self.version)?)
    }

    fn ask<T: CommandReply>(&mut self, command: &Command) -> Result<T> {
        self.send(command)?;
        Ok(protocol::read_reply_message(&mut self.socket, self.version)?.1)
    }

    /// Waits until the server asks for sound, and gives the number of bytes.
    fn next_request(&mut self) -> Result<u32> {
        loop {
            // Read whole, so that a message which the crate knows only in part can be passed over.
            let length = protocol::read_descriptor(&mut self.socket)?.length;
            let mut message = Vec::new();
            self.socket.by_ref().take(length.into()).read_to_end(&mut message)?;
            match Command::read_tag_prefixed(&mut &message[..], self.version) {
                Ok((_, Command::Request(request))) => return Ok(request.length),
                Ok((_, Command::PlaybackStreamKilled(_))) => return Err("stream ended".into()),
                Ok(_) | Err(ProtocolError::Unimplemented(..)) => {}
                Err(error) => return Err(error.into()),
            }
        }
    }
}

fn connect(server: &Address) -> Result<Box<dyn Socket>> {
    match server {
        Address::Path(path) => {
            let socket = UnixStream::connect(path)?;
            socket.set_read_timeout(TIMEOUT)?;
            socket.set_write_timeout(TIMEOUT)?;
            Ok(Box::new(socket))
        }
        Address::Host(host, port) => {
            let socket = TcpStream::connect((host.as_str(), *port))?;
            socket.set_read_timeout(TIMEOUT)?;
            socket.set_write_timeout(TIMEOUT)?;
            socket.set_nodelay(true)?;
            Ok(Box::new(socket))
        }
    }
}
