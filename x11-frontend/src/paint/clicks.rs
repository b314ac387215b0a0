//! Where a frame can be clicked, and what of that is under the pointer.

use std::time::{Duration, Instant};

use super::Rect;
use crate::input::{Command, Gesture};

/// An area that gives a command when it is clicked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Target {
    pub area: Rect,
    pub command: Command,
    /// Whether whoever drew it shows that it is under the pointer. If not, the shell outlines it.
    pub shows_hover: bool,
}

/// Two clicks within this time, and this many pixels, are a double click.
const DOUBLE_CLICK: (Duration, i32) = (Duration::from_millis(400), 4);

/// A click on a target.
pub struct Clicked {
    pub at: (i32, i32),
    pub time: Instant,
    pub target: Target,
}

impl Clicked {
    /// Whether `next` is the second half of a double click, on something that the first half
    /// brought under the pointer. The player has not seen that, and cannot mean it.
    pub fn has_strayed(&self, next: &Self) -> bool {
        let distance = (next.at.0 - self.at.0).abs().max((next.at.1 - self.at.1).abs());
        let is_double = next.time - self.time < DOUBLE_CLICK.0 && distance <= DOUBLE_CLICK.1;
        let is_same = match (&self.target.command, &next.target.command) {
            (Command::Game(..), Command::Game(..)) => true,
            // A key that steps through values stays where it is, and gives the next one.
            (first, second) => first == second || self.target.area == next.target.area,
        };
        is_double && !is_same
    }
}

/// The command that a gesture gives, if any, by where it began and where it has come to.
pub type GestureReader = Box<dyn Fn(Gesture, (i32, i32), (i32, i32)) -> Option<Command>>;

/// The targets of one frame. Later ones lie over earlier ones.
#[derive(Default)]
pub struct Clicks {
    pub targets: Vec<Target>,
    /// The areas that take gestures.
    pub(super) surfaces: Vec<(Rect, GestureReader)>,
    /// Whether the frame depends on the pointer's very place, and not only on its target.
    pub(super) follows_pointer: bool,
}

impl Clicks {
    pub fn at(&self, point: Option<(i32, i32)>) -> Option<&Target> {
        self.targets.iter().rfind(|target| point.is_some_and(|point| target.area.contains(point)))
    }

    /// What a gesture gives that began at `start` and has come to `at`.
    pub fn gesture(&self, gesture: Gesture, start: (i32, i32), at: (i32, i32)) -> Option<Command> {
        let (_, read) = self.surfaces.iter().rfind(|(area, _)| area.contains(start))?;
        read(gesture, start, at)
    }

    /// Whether the frame would look different with the pointer at the one place and at the other.
    pub fn tells_apart(&self, from: Option<(i32, i32)>, to: Option<(i32, i32)>) -> bool {
        self.at(from) != self.at(to) || self.follows_pointer && from != to
    }
}
