//! What strangers can do to a room: how many may wait, and how often they may guess.

use std::collections::VecDeque;
use std::net::{Shutdown, TcpStream};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use squares_core::room::ConnectionId;

pub const MOST_WAITING: usize = 32;
/// All of them together find the code once in 500 million rooms.
pub const MOST_WRONG_CODES: u32 = 20;

pub struct Door {
    /// How long it is after a wrong code until the next is tried.
    penalty: Duration,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// The connections that are not yet in the room, the oldest first.
    waiting: VecDeque<Caller>,
    wrong_codes: u32,
    last_wrong: Option<Instant>,
}

struct Caller {
    id: ConnectionId,
    stream: Arc<TcpStream>,
    has_spoken: bool,
}

impl Door {
    pub fn new(penalty: Duration) -> Self {
        Self { penalty, state: Mutex::default() }
    }

    /// A new connection ends the oldest silent one if it must, so idle ones can keep nobody out.
    /// If none is silent it ends the oldest, and says so.
    pub fn arrive(&self, id: ConnectionId, stream: Arc<TcpStream>) -> bool {
        let waiting = &mut self.state().waiting;
        let oldest = waiting.iter().position(|caller| !caller.has_spoken).unwrap_or(0);
        let ended = (waiting.len() == MOST_WAITING).then(|| waiting.remove(oldest)).flatten();
        waiting.push_back(Caller { id, stream, has_spoken: false });
        ended.is_some_and(|caller| {
            let _ = caller.stream.shutdown(Shutdown::Both);
            caller.has_spoken
        })
    }

    pub fn hear(&self, id: ConnectionId) {
        self.state().waiting.iter_mut().for_each(|caller| caller.has_spoken |= caller.id == id);
    }

    /// The connection is in the room, or has ended.
    pub fn depart(&self, id: ConnectionId) {
        self.state().waiting.retain(|caller| caller.id != id);
    }

    /// Tries a connection's code when its turn comes, if it ever does, and says whether it is right.
    pub fn try_code(&self, id: ConnectionId, is_right: impl FnOnce() -> bool) -> bool {
        loop {
            let mut state = self.state();
            if state.wrong_codes >= MOST_WRONG_CODES || state.waiting.iter().all(|it| it.id != id) {
                return false;
            }
            let Some(wait) =
                state.last_wrong.and_then(|last| self.penalty.checked_sub(last.elapsed()))
            else {
                if is_right() {
                    return true;
                }
                (state.wrong_codes, state.last_wrong) =
                    (state.wrong_codes + 1, Some(Instant::now()));
                return false;
            };
            drop(state);
            thread::sleep(wait);
        }
    }

    /// Whether there have been so many wrong codes that nobody new is let in.
    pub fn is_locked(&self) -> bool {
        self.state().wrong_codes >= MOST_WRONG_CODES
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
