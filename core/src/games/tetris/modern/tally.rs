//! The figures that a player trains by.

use super::scoring::{Award, Spin};
use crate::basics::Millis;
use crate::games::tetris::pieces::Piece;
use crate::games::tetris::rules::Action;

/// A kind of clear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Clear {
    Single,
    Double,
    Triple,
    Tetris,
    MiniTSpin,
    TSpinSingle,
    TSpinDouble,
    TSpinTriple,
    /// Counted as well as the clear that made it.
    Perfect,
}

impl Clear {
    /// Each kind, with its name in `replay --json`.
    pub const ALL: [(Self, &str); 9] = [
        (Self::Single, "single"),
        (Self::Double, "double"),
        (Self::Triple, "triple"),
        (Self::Tetris, "tetris"),
        (Self::MiniTSpin, "mini_t_spin"),
        (Self::TSpinSingle, "t_spin_single"),
        (Self::TSpinDouble, "t_spin_double"),
        (Self::TSpinTriple, "t_spin_triple"),
        (Self::Perfect, "perfect"),
    ];

    fn of(award: &Award) -> Option<Self> {
        let by_lines: &[Self] = match award.spin {
            Spin::None => &[Self::Single, Self::Double, Self::Triple, Self::Tetris],
            Spin::Mini => &[Self::MiniTSpin; 2],
            Spin::Full => &[Self::TSpinSingle, Self::TSpinDouble, Self::TSpinTriple],
        };
        by_lines.get(award.lines.checked_sub(1)?).copied()
    }
}

/// A piece that was placed with more presses than it needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fault {
    /// Where it was placed.
    pub piece: Piece,
    /// How many it took.
    pub presses: usize,
    /// How many would have done.
    pub enough: usize,
}

/// What one player has done so far.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    /// The presses of any key, up to the last lock. A held key is one.
    pub keys: usize,
    /// The presses of left, right and the turns that were more than a piece needed.
    pub faults: usize,
    /// That of the last piece to be placed or refused, if it had one.
    pub last_fault: Option<Fault>,
    /// The lines sent or spent on cancelling. They are counted in a game for one too.
    pub attack: usize,
    /// The lines from one split to the next: a quarter of a sprint, and otherwise ten.
    pub split: usize,
    /// When each split was reached, as far as they have been.
    pub splits: Vec<Millis>,
    clears: [usize; Clear::ALL.len()],
}

impl Tally {
    /// How many splits are kept: a sprint's.
    pub const SPLITS: usize = 4;

    pub(crate) fn new(sprint: Option<usize>) -> Self {
        Self { split: sprint.map_or(10, |lines| lines / Self::SPLITS), ..Self::default() }
    }

    /// How many clears of a kind there were.
    pub fn clears(&self, kind: Clear) -> usize {
        self.clears[kind as usize]
    }

    /// Counts a lock, after which `lines` have gone in all.
    pub(crate) fn count(&mut self, award: &Award, lines: usize) {
        self.attack += award.attack();
        for kind in Clear::of(award).into_iter().chain(award.perfect.then_some(Clear::Perfect)) {
            self.clears[kind as usize] += 1;
        }
        self.splits.resize((lines / self.split).min(Self::SPLITS), award.time);
    }
}

/// Which keys are down, and the presses for the piece in play.
#[derive(Clone, Copy, Debug, Default)]
pub struct Fingers {
    /// Left and right, whose repeats are no presses.
    down: [bool; 2],
    /// Whether each of those is in `steering` yet. One that is held over from the last piece
    /// counts when it moves this one.
    counted: [bool; 2],
    pub soft_dropping: bool,
    /// Every press since the last lock.
    pub keys: usize,
    /// The presses that finesse counts.
    pub steering: usize,
}

impl Fingers {
    /// Counts a press or a repeat, which moved the piece or did not.
    pub fn press(&mut self, action: Action, moved: bool) {
        if let Some(side) = side(action) {
            let is_press = !std::mem::replace(&mut self.down[side], true);
            let counts = is_press || moved && !self.counted[side];
            self.counted[side] |= counts;
            self.keys += usize::from(is_press);
            self.steering += usize::from(counts);
            return;
        }
        self.keys += 1;
        self.steering += match action {
            Action::Turn | Action::Counterclockwise => 1,
            Action::Half => 2,
            _ => 0,
        };
    }

    pub fn release(&mut self, action: Action) {
        if let Some(side) = side(action) {
            self.down[side] = false;
        }
    }

    /// Starts the count of finesse again.
    pub fn take_new_piece(&mut self) {
        (self.steering, self.counted) = Default::default();
    }
}

fn side(action: Action) -> Option<usize> {
    [Action::Left, Action::Right].iter().position(|side| *side == action)
}
