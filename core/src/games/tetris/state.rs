//! A game of Tetris, as views and computer players see it.

use super::classic::Classic;
use super::modern::{Board, Modern};
use super::rules::RuleSet;
use crate::seats::Seat;

/// A game of Tetris.
#[derive(Clone, Debug)]
pub enum Tetris {
    /// In classic mode.
    Classic(Box<Classic>),
    /// In any other mode.
    Modern(Box<Modern>),
}

impl Tetris {
    /// The game under the classic rules, if it is classic.
    pub fn classic(&self) -> Option<&Classic> {
        if let Self::Classic(classic) = self { Some(classic) } else { None }
    }

    /// The game under the modern rules, unless it is classic.
    pub fn modern(&self) -> Option<&Modern> {
        if let Self::Modern(modern) = self { Some(modern) } else { None }
    }

    /// A seat's board under the modern rules: all that its player can see.
    pub fn board(&self, seat: Seat) -> Option<&Board> {
        self.modern()?.boards.get(seat.index())
    }

    pub(super) fn rules(&self) -> &dyn RuleSet {
        match self {
            Self::Classic(rules) => rules.as_ref(),
            Self::Modern(rules) => rules.as_ref(),
        }
    }

    pub(super) fn rules_mut(&mut self) -> &mut dyn RuleSet {
        match self {
            Self::Classic(rules) => rules.as_mut(),
            Self::Modern(rules) => rules.as_mut(),
        }
    }
}
