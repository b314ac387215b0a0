//! The thread that plays sounds, so that no sound server can ever make a frame late.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::time::{Duration, Instant};

use super::mixer::Mixer;
use super::score::Sound;
use crate::platform::Waker;
use crate::platform::audio::{self, Output};

/// A sound that has waited this long for the server would only confuse.
const TOO_LATE: Duration = Duration::from_millis(250);
/// How long a server that could not be had is left alone.
const RETRY_AFTER: Duration = Duration::from_secs(1);
const MOST_WAITING: usize = 64;

/// Where the shell sends sounds. No call waits for anything.
pub trait Speaker {
    /// Gets ready, so that the first sound is not late. Only the first call does anything.
    fn start(&mut self);

    /// Plays a sound at a volume from 0 to 100, if the speaker has been started.
    fn play(&self, sound: Sound, volume: u8);

    /// Ends whatever is sounding.
    fn hush(&self);

    /// Why nothing can be heard at any volume, if that is known to be so.
    fn why_silent(&self) -> Option<&'static str>;
}

#[derive(Clone, Copy)]
enum Order {
    Play { sound: Sound, volume: u8, given: Instant },
    Hush,
}

/// The speaker of this machine.
pub struct SystemSpeaker {
    orders: Option<SyncSender<Order>>,
    no_server: Arc<AtomicBool>,
    waker: Waker,
}

impl SystemSpeaker {
    /// The waker is called when the server comes or goes, which the settings show.
    pub fn new(waker: Waker) -> Self {
        Self { orders: None, no_server: Arc::default(), waker }
    }

    fn order(&self, order: Order) {
        if let Some(orders) = &self.orders {
            // A full queue means that the server is not listening.
            let _ = orders.try_send(order);
        }
    }
}

impl Speaker for SystemSpeaker {
    fn start(&mut self) {
        if self.orders.is_none() && audio::reaches_the_player() {
            let (orders, queue) = sync_channel(MOST_WAITING);
            let (no_server, waker) = (self.no_server.clone(), self.waker.clone());
            let report = move |missing| {
                if no_server.swap(missing, Ordering::Relaxed) != missing {
                    waker.wake();
                }
            };
            std::thread::spawn(move || serve(&queue, report));
            self.orders = Some(orders);
        }
    }

    fn play(&self, sound: Sound, volume: u8) {
        self.order(Order::Play { sound, volume, given: Instant::now() });
    }

    fn hush(&self) {
        self.order(Order::Hush);
    }

    fn why_silent(&self) -> Option<&'static str> {
        if !audio::reaches_the_player() {
            return Some("No sound: remote display, no PULSE_SERVER.");
        }
        self.no_server.load(Ordering::Relaxed).then_some("No sound: no sound server answers.")
    }
}

/// Plays until the speaker is dropped. Between sounds it sleeps, with or without a server.
fn serve(queue: &Receiver<Order>, report_missing: impl Fn(bool)) {
    let (mut output, mut tried) = (Output::open().ok(), Instant::now());
    loop {
        report_missing(output.is_none());
        let Ok(first) = queue.recv() else { return };
        let played = |mut output: Output| {
            report_missing(false);
            play(&mut output, first, queue).ok().map(|()| output)
        };
        output = output.and_then(played);
        // A server that was replaced in a silence is found out only now.
        if output.is_none() && tried.elapsed() >= RETRY_AFTER {
            output = Output::open().ok().and_then(played);
            tried = Instant::now();
        }
    }
}

/// Obeys an order, and all that come before there is silence again.
fn play(output: &mut Output, first: Order, queue: &Receiver<Order>) -> audio::Result<()> {
    let (mut mixer, mut first) = (Mixer::default(), Some(first));
    output.play(&mut |samples| {
        for order in first.take().into_iter().chain(queue.try_iter()) {
            match order {
                Order::Play { given, .. } if given.elapsed() > TOO_LATE => {}
                Order::Play { sound, volume, .. } => mixer.add(sound, volume),
                Order::Hush => mixer.hush(),
            }
        }
        mixer.fill(samples)
    })
}
