//! All that rules 1 do otherwise than today's, for the records that were played under them.
//!
//! Steering during a cascade does nothing, hints are not noted, and Rising takes its first rows as
//! they come. Versus has whole squares and higher attacks, and its computer has no seat: the rules
//! themselves press its keys.

use super::computer::{Skill, Steering};
use super::modes::{Attack, COMPUTER, Play, RISING, Rising, VERSUS, Variant, Versus};
use super::rules::{Action, CueSink};
use crate::basics::Millis;
use crate::blocks::Well;
use crate::engine::{Fields, Setup, SetupError};
use crate::seats::Seat;

/// Heaps as high as the cascade, which may fall on one another.
pub(crate) const PILED: Attack = Attack {
    most_cells: usize::MAX,
    highest_heap: usize::MAX,
    heap_columns: |heaps, rng| (0..heaps).map(|_| rng.below(Well::COLUMNS)).collect(),
};
const RIVAL: Seat = Seat::SECOND;

/// What goes round a mode to make it play by rules 1.
#[derive(Clone, Debug)]
pub(crate) struct Rules1 {
    computer: Option<Steering>,
}

impl Rules1 {
    pub fn start(setup: &Setup) -> Result<(Play, Self), SetupError> {
        let play = match *setup.mode {
            RISING => Play::Rising(Rising::starting_when(setup, |_| true)),
            VERSUS | COMPUTER => Play::Versus(Box::new(Versus::with(setup, None, PILED))),
            _ => Play::new(setup)?,
        };
        let skill = setup.unseated_strength().and_then(Skill::of);
        let mut rules =
            Self { computer: skill.map(|skill| Steering::new(skill, setup.seed, RIVAL)) };
        rules.watch(0, play.variant());
        Ok((play, rules))
    }

    pub fn lacks(&self, action: Action) -> bool {
        action == Action::Hint
    }

    pub fn ignores(&self, mode: &dyn Variant, seat: Seat, action: Action) -> bool {
        matches!(action, Action::Left | Action::Right) && mode.board_of(seat).square().is_none()
    }

    /// When the computer presses its next key.
    pub fn due(&self, mode: &dyn Variant) -> Option<Millis> {
        self.computer.as_ref()?.due().filter(|_| mode.board_of(RIVAL).square().is_some())
    }

    /// The mode's tick, with the computer's key unless its square is just then falling a row.
    pub fn tick(&mut self, now: Millis, mode: &mut dyn Variant, cues: &mut CueSink) {
        let is_due = |time: Option<Millis>| time.is_some_and(|time| time <= now);
        let presses = is_due(self.due(mode)) && !is_due(mode.board_of(RIVAL).next_change());
        mode.tick(now, cues);
        if let Some(computer) = self.computer.as_mut().filter(|_| presses) {
            let key = computer.press(now, mode.board_of(RIVAL));
            mode.act(now, RIVAL, key, &mut cues.about(RIVAL));
        }
        self.watch(now, mode);
    }

    pub fn trim_report(&self, fields: &mut Fields) {
        fields.retain(|(name, _)| *name != "hinted");
    }

    fn watch(&mut self, now: Millis, mode: &dyn Variant) {
        let Some(computer) = &mut self.computer else { return };
        // Between squares it does not look, and so draws nothing from its chance.
        if mode.board_of(RIVAL).square().is_some() {
            computer.watch(now, mode.board_of(RIVAL));
        }
    }
}
