//! Imitated links on loopback: to a desktop, as `ssh -X` makes, and to a room, as `ssh -L` does.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::os::unix::net::UnixStream;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use x11rb::protocol::xproto::SEND_EVENT_REQUEST;

use super::desktop::Desktop;

/// Carries one connection.
pub struct Relay {
    pub display: String,
    up: Arc<Lane>,
    down: Arc<Lane>,
}

struct Lane {
    delay: Duration,
    bytes_a_second: AtomicUsize,
    carried: Mutex<Vec<u8>>,
}

impl Relay {
    pub fn new(desktop: &Desktop, round_trip_ms: u64, bytes_a_second: usize) -> Self {
        Self::on_port(desktop, 0, round_trip_ms, bytes_a_second)
    }

    pub fn on_port(
        desktop: &Desktop,
        port: u16,
        round_trip_ms: u64,
        bytes_a_second: usize,
    ) -> Self {
        let listener = TcpListener::bind(("127.0.0.1", port)).expect("the port is free");
        let display = format!("127.0.0.1:{}", listener.local_addr().unwrap().port() - 6000);
        let delay = Duration::from_millis(round_trip_ms / 2);
        let lane = || {
            Arc::new(Lane {
                delay,
                bytes_a_second: bytes_a_second.into(),
                carried: Mutex::default(),
            })
        };
        let (up, down, socket) = (lane(), lane(), desktop.socket());
        let relay = Self { display, up: up.clone(), down: down.clone() };
        thread::spawn(move || {
            let (client, server) =
                (listener.accept().unwrap().0, UnixStream::connect(socket).unwrap());
            client.set_nodelay(true).unwrap();
            let (from_client, to_server) =
                (client.try_clone().unwrap(), server.try_clone().unwrap());
            thread::spawn(move || {
                up.carry(from_client, &to_server);
                // Or the window of a program that has ended would stay.
                to_server.shutdown(Shutdown::Both)
            });
            down.carry(server, client);
        });
        relay
    }

    /// The bytes from the program so far.
    pub fn sent(&self) -> usize {
        self.up.carried.lock().unwrap().len()
    }

    /// The bytes up to the end of the first frame, which is the first request to send an event.
    pub fn first_frame(&self) -> usize {
        let find = || {
            // The greeting of a client with no cookie comes first.
            let (bytes, mut at) = (self.up.carried.lock().unwrap(), 12);
            loop {
                let &[code, _, low, high] = bytes.get(at..)?.first_chunk()?;
                at += 4 * usize::from(u16::from_ne_bytes([low, high]));
                if code == SEND_EVENT_REQUEST {
                    return Some(at);
                }
            }
        };
        super::wait_for("a frame", find, Option::is_some).unwrap()
    }

    /// The events to the program so far. With no input, each is the receipt for a frame.
    pub fn events(&self) -> usize {
        self.down.carried.lock().unwrap().len() / 32
    }

    pub fn throttle(&self, bytes_a_second: usize) {
        self.up.bytes_a_second.store(bytes_a_second, Ordering::Relaxed);
    }
}

/// Carries any number of connections to a room's port.
pub struct RoomRelay {
    /// For `--join`.
    pub address: String,
    /// The guests' ends of its connections, or none while it is cut.
    open: Arc<Mutex<Option<Vec<TcpStream>>>>,
}

impl RoomRelay {
    pub fn new(port: u16, round_trip_ms: u64) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let open = Arc::new(Mutex::new(Some(Vec::new())));
        let relay =
            Self { address: listener.local_addr().unwrap().to_string(), open: open.clone() };
        let carry = move |from: &TcpStream, to: &TcpStream| {
            let (from, to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
            let delay = Duration::from_millis(round_trip_ms / 2);
            let lane = Lane { delay, bytes_a_second: usize::MAX.into(), carried: Mutex::default() };
            thread::spawn(move || {
                to.set_nodelay(true)?;
                lane.carry(from, &to);
                to.shutdown(Shutdown::Both)
            });
        };
        thread::spawn(move || {
            for guest in listener.incoming().flatten() {
                if let Some(open) = &mut *open.lock().unwrap()
                    && let Ok(host) = TcpStream::connect(("127.0.0.1", port))
                {
                    carry(&guest, &host);
                    carry(&host, &guest);
                    open.push(guest);
                }
            }
        });
        relay
    }

    /// Ends its connections, and takes no more until it is mended.
    pub fn cut(&self) {
        let open = self.open.lock().unwrap().take();
        open.iter().flatten().for_each(|guest| _ = guest.shutdown(Shutdown::Both));
    }

    pub fn mend(&self) {
        self.open.lock().unwrap().get_or_insert_default();
    }
}

impl Drop for RoomRelay {
    /// The room's port may soon be another test's.
    fn drop(&mut self) {
        self.cut();
    }
}

impl Lane {
    /// Returns when the source has ended and all of it has arrived.
    fn carry(&self, source: impl Read, mut sink: impl Write + Send) {
        let (sender, on_the_way) = channel::<(Instant, Vec<u8>)>();
        thread::scope(|scope| {
            scope.spawn(move || {
                on_the_way.into_iter().try_for_each(|(due, bytes)| {
                    thread::sleep(due - Instant::now());
                    sink.write_all(&bytes)
                })
            });
            self.send_off(source, sender);
        });
    }

    /// Gives each piece of the source the time at which it arrives.
    fn send_off(&self, mut source: impl Read, sender: Sender<(Instant, Vec<u8>)>) {
        let (mut buffer, mut free_at) = ([0; 1500], Instant::now());
        while let Ok(count @ 1..) = source.read(&mut buffer) {
            self.carried.lock().unwrap().extend(&buffer[..count]);
            let rate = self.bytes_a_second.load(Ordering::Relaxed);
            free_at =
                free_at.max(Instant::now()) + Duration::from_secs_f64(count as f64 / rate as f64);
            if sender.send((free_at + self.delay, buffer[..count].to_vec())).is_err() {
                return;
            }
        }
    }
}
