//! A clear as the three steps that a player watches.

use super::Cell;
use crate::{Millis, Progress, Rows, Stack};

const CLEAR_TIME: Millis = 280;
const FALL_TIME: Millis = 340;

/// One step of a cascade, with the cells as they are when it begins.
#[derive(Clone, Debug)]
pub enum Step {
    /// These rows go, and everything above moves down.
    Clear(Stack<Cell>, Rows),
    /// Every cell comes loose and falls.
    Fall(Stack<Cell>),
}

impl Step {
    fn length(&self) -> Millis {
        match self {
            Self::Clear(..) => CLEAR_TIME,
            Self::Fall(_) => FALL_TIME,
        }
    }
}

/// The steps of one clear. Those in which nothing would happen are left out.
#[derive(Clone, Debug)]
pub struct Cascade {
    start: Millis,
    steps: Vec<Step>,
}

impl Cascade {
    /// Clears `stack`, if it has a full row, and keeps the steps for showing from `start`.
    pub(super) fn run(stack: &mut Stack<Cell>, start: Millis) -> Option<Self> {
        let mut steps = vec![clear(stack)?];
        let before = stack.clone();
        stack.loosen();
        if stack.well() != before.well() {
            steps.push(Step::Fall(before));
        }
        steps.extend(clear(stack));
        Some(Self { start, steps })
    }

    /// How many rows go in all.
    pub fn rows(&self) -> usize {
        let rows = |step: &Step| if let Step::Clear(_, rows) = step { rows.count() } else { 0 };
        self.steps.iter().map(rows).sum()
    }

    /// The step that is under way, and how far it has come.
    pub fn step_at(&self, now: Millis) -> Option<(&Step, Progress)> {
        let mut start = self.start;
        for step in &self.steps {
            if now < start + step.length() {
                return Some((step, Progress::through(start, step.length(), now)));
            }
            start += step.length();
        }
        None
    }

    pub(super) fn end(&self) -> Millis {
        self.start + self.steps.iter().map(Step::length).sum::<Millis>()
    }
}

fn clear(stack: &mut Stack<Cell>) -> Option<Step> {
    let full = stack.well().full_rows();
    let step = (!full.is_empty()).then(|| Step::Clear(stack.clone(), full));
    stack.remove(full);
    step
}
