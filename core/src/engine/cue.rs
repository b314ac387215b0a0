//! How a game says what just happened.

use std::any::Any;

use crate::basics::Millis;
use crate::seats::Seat;

/// One of a game's cues, with when it came and whom it is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cued<C> {
    /// The game time.
    pub time: Millis,
    /// Whose well, snake or board it is about.
    pub seat: Seat,
    /// What happened.
    pub cue: C,
}

/// The cues of a game of any type, in order.
pub struct Cues(pub(super) Option<Box<dyn Any>>);

impl Cues {
    pub(crate) fn new<C: 'static>(cues: Vec<Cued<C>>) -> Self {
        Self((!cues.is_empty()).then(|| Box::new(cues) as _))
    }

    /// Whether nothing happened.
    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }
}

/// Which of a room's two games a player's cue is taken from, so that none comes twice.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Heard {
    Predicted,
    Confirmed,
}

/// Where one step of a game puts its cues. The game keeps none, so they cannot affect its result.
pub struct CueSink<'a, C> {
    time: Millis,
    seat: Seat,
    heard: Option<&'a mut Vec<Cued<C>>>,
}

impl<'a, C> CueSink<'a, C> {
    pub(crate) fn new(time: Millis, seat: Seat, heard: Option<&'a mut Vec<Cued<C>>>) -> Self {
        Self { time, seat, heard }
    }

    /// A sink for a step that nobody listens to.
    pub fn unheard() -> Self {
        Self::new(0, Seat::FIRST, None)
    }

    /// The same sink, for cues about this seat.
    pub fn about(&mut self, seat: Seat) -> CueSink<'_, C> {
        CueSink::new(self.time, seat, self.heard.as_deref_mut())
    }

    /// Notes that something has happened.
    pub fn tell(&mut self, cue: C) {
        if let Some(heard) = &mut self.heard {
            heard.push(Cued { time: self.time, seat: self.seat, cue });
        }
    }
}
