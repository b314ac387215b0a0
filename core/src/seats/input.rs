//! A key going down or up, as records spell it.

use std::fmt;
use std::sync::Arc;

use super::seat::Seat;

/// Follows the action of a key that was held through a count: `+left charged`.
pub(crate) const CHARGED: &str = " charged";

/// What happens to a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    /// It goes down and up at once: `left`.
    Tap,
    /// It goes down: `+left`.
    Press,
    /// It comes up: `-left`.
    Release,
}

/// One thing that a player does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    /// Whose key it is.
    pub seat: Seat,
    /// What happens to the key.
    pub edge: Edge,
    /// The action, in the game's own words. Shared, so that a long log is cheap to copy.
    pub action: Arc<str>,
}

impl Input {
    /// An input of any seat.
    pub fn new(seat: Seat, edge: Edge, action: &str) -> Self {
        Self { seat, edge, action: action.into() }
    }

    /// A tap in the first seat.
    pub fn tap(action: &str) -> Self {
        Self::new(Seat::FIRST, Edge::Tap, action)
    }

    /// The same for a key that has been down so long already that it repeats with no delay.
    pub fn charged(self) -> Self {
        Self { action: format!("{}{CHARGED}", self.action).into(), ..self }
    }

    /// The action, charged or not.
    pub fn plain_action(&self) -> &str {
        self.action.strip_suffix(CHARGED).unwrap_or(&self.action)
    }

    /// Splits `2:+left` into its parts. People also type `+2:left`, which means the same.
    pub(crate) fn parse(text: &str) -> Self {
        let (outer, text) = split_edge(text);
        let (seat, text) = split_seat(text).unwrap_or((Seat::FIRST, text));
        let (edge, action) = if outer == Edge::Tap { split_edge(text) } else { (outer, text) };
        Self::new(seat, edge, action.trim())
    }
}

fn split_seat(text: &str) -> Option<(Seat, &str)> {
    let (number, rest) = text.split_once(':').filter(|(number, _)| number.len() == 1)?;
    Some((Seat::numbered(number.parse().ok()?)?, rest))
}

fn split_edge(text: &str) -> (Edge, &str) {
    match text.split_at_checked(1) {
        Some(("+", rest)) => (Edge::Press, rest),
        Some(("-", rest)) => (Edge::Release, rest),
        _ => (Edge::Tap, text),
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.seat != Seat::FIRST {
            write!(f, "{}:", self.seat.number())?;
        }
        let edge = match self.edge {
            Edge::Tap => "",
            Edge::Press => "+",
            Edge::Release => "-",
        };
        write!(f, "{edge}{}", self.action)
    }
}
