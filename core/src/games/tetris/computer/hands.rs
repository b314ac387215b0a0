//! Pressing the keys of one move, while gravity goes on.

use std::collections::VecDeque;

use crate::basics::Millis;
use crate::games::tetris::modern::Board;
use crate::games::tetris::moves::{Grid, Key, Move, Placement, Space, Spot, Step, any_route};

/// The most time between two keys.
const LONGEST_GAP: Millis = 120;
/// The rows under a flat piece that turning it can take up.
const TURNING_ROOM: usize = 2;

/// For how long a new piece falls clear of the stack.
pub fn leeway(board: &Board) -> Millis {
    let highest = board.field().stack().well().highest();
    let rows =
        board.piece().map_or(0, |piece| piece.bottom()).saturating_sub(highest + TURNING_ROOM);
    board.row_time().saturating_mul(rows as Millis + 1).saturating_sub(1)
}

pub struct Hands {
    target: Option<Placement>,
    must_hold: bool,
    steer_until: Millis,
    drop_at: Millis,
    plan: Option<Plan>,
}

struct Plan {
    made: Millis,
    /// Where the keys so far should have left the piece.
    expected: Spot,
    steps: VecDeque<Step>,
    gap: Millis,
}

impl Hands {
    pub fn new(target: Option<Move>, steer_until: Millis, drop_at: Millis) -> Self {
        let must_hold = target.is_some_and(|target| target.hold);
        let target = target.and_then(Move::placement);
        Self { target, must_hold, steer_until, drop_at, plan: None }
    }

    /// The action to tap now, if there is one, and when to ask again.
    pub fn press(&mut self, board: &Board, now: Millis) -> (Option<&'static str>, Millis) {
        if std::mem::take(&mut self.must_hold) {
            return (Some("hold"), now);
        }
        let Some(spot) = board.pose().map(Spot::of_pose) else { return (None, now + 1) };
        let plan = match self.plan.take() {
            Some(plan) if plan.expected == spot => plan,
            // One plan a millisecond, or a key that the game does not take would be tried for ever.
            Some(plan) if plan.made == now => return (None, now + 1),
            _ => self.make_plan(board, spot, now),
        };
        let plan = self.plan.insert(plan);
        let Some(&(key, to)) = plan.steps.front() else {
            return if now < self.drop_at { (None, self.drop_at) } else { (Some("drop"), now + 1) };
        };
        let due = self.steer_until.saturating_sub(plan.gap * plan.steps.len() as Millis);
        if now < due {
            return (None, due);
        }
        // A held soft drop would be too slow for the pace, so it is tapped for each row.
        plan.expected = if key == Key::FarDown { Spot { row: spot.row - 1, ..spot } } else { to };
        if plan.expected == to {
            plan.steps.pop_front();
        }
        (Some(key.action()), now)
    }

    /// If gravity has taken the piece past its way, it is dropped where it is.
    fn make_plan(&self, board: &Board, spot: Spot, now: Millis) -> Plan {
        let grid = Grid::of(board.field().stack().well());
        let space = Space::new(&grid, spot.shape);
        let steps =
            self.target.and_then(|target| any_route(&space, spot, target)).unwrap_or_default();
        let gap = self.steer_until.saturating_sub(now) / steps.len().max(1) as Millis;
        Plan { made: now, expected: spot, steps, gap: gap.min(LONGEST_GAP) }
    }
}
