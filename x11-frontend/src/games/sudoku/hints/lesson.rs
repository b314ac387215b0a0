//! A hint being shown, a stage at a time, so that a player can stop as soon as it is enough.

use squares_core::games::sudoku::{Board, Candidate, Group, Lesson, Step, Technique};

use super::remark::{Remark, Tone};
use crate::widgets::figures::capitalized;

/// How much of a step has been told.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    #[default]
    Whereabouts,
    Technique,
    Pattern,
    Result,
}

/// What a hint shows on the board.
#[derive(Clone, Copy, Default)]
pub struct Shown<'a> {
    pub step: Option<&'a Step>,
    pub stage: Stage,
    /// Where to look for the step.
    pub surroundings: &'a [Group],
    /// Every candidate, in order, if the step cannot be seen without them.
    pub candidates: &'a [Candidate],
    /// The digit that the hint comes to, once it has.
    pub found: Option<Candidate>,
    /// A wrong digit, or a mark that should not have gone.
    pub mistake: Option<Candidate>,
}

impl Shown<'_> {
    /// Whether there is a hint on the board, so that nothing else may use its colours.
    pub fn is_showing(&self) -> bool {
        self.step.is_some() || self.mistake.is_some()
    }

    /// Whether it draws marks of its own, which need their spots in the cells.
    pub fn has_marks(&self) -> bool {
        self.stage >= Stage::Pattern || !self.candidates.is_empty() || self.mistake.is_some()
    }
}

/// The reasoning to one digit, and how far it has been shown. It holds until a digit changes.
pub struct Showing {
    pub board: Board,
    lesson: Lesson,
    pub found: Candidate,
    at: usize,
    stage: Stage,
    /// The case on show, and its number. A forcing chain's cases would hide each other.
    case: Option<(usize, Step)>,
    surroundings: Vec<Group>,
}

impl Showing {
    /// `builds_on_earlier` says that earlier hints have removed candidates, which the digits on
    /// the board do not show.
    pub fn new(board: &Board, mut lesson: Lesson, builds_on_earlier: bool) -> Option<Self> {
        let (first, found) = (lesson.steps.first()?, lesson.steps.last()?.places?);
        let is_plain = first.places.is_some() && first.technique <= Technique::RuleOf45;
        if is_plain && !builds_on_earlier {
            lesson.candidates.clear();
        }
        let surroundings = first.surroundings(board.geometry());
        let (board, stage) = (board.clone(), Stage::Whereabouts);
        Some(Self { board, lesson, found, at: 0, stage, case: None, surroundings })
    }

    /// Whether the digit has been shown, and so all that is left is to enter it.
    pub fn is_at_end(&self) -> bool {
        self.stage == Stage::Result && self.at + 1 >= self.lesson.steps.len()
    }

    /// Goes on to the next stage. On leaving a step, it gives what that removed.
    pub fn advance(&mut self) -> &[Candidate] {
        let next_case = match self.stage {
            Stage::Technique => Some(0),
            _ => self.case.as_ref().map(|(number, _)| number + 1),
        };
        self.case = next_case.and_then(|next| Some((next, self.lesson.steps[self.at].case(next)?)));
        self.stage = match self.stage {
            _ if self.case.is_some() => Stage::Pattern,
            Stage::Whereabouts => Stage::Technique,
            Stage::Technique => Stage::Pattern,
            Stage::Pattern => Stage::Result,
            Stage::Result => Stage::Whereabouts,
        };
        if self.stage != Stage::Whereabouts {
            return &[];
        }
        self.at += 1;
        self.surroundings = self.lesson.steps[self.at].surroundings(self.board.geometry());
        let removed = &self.lesson.steps[self.at - 1].removes;
        self.lesson.candidates.retain(|candidate| !removed.contains(candidate));
        removed
    }

    pub fn shown(&self) -> Shown<'_> {
        Shown {
            step: self.case.as_ref().map(|(_, case)| case).or(self.lesson.steps.get(self.at)),
            stage: self.stage,
            surroundings: &self.surroundings,
            candidates: &self.lesson.candidates,
            found: self.is_at_end().then_some(self.found),
            mistake: None,
        }
    }

    pub fn remark(&self) -> Remark {
        let next = if self.is_at_end() { "Hint again enters it" } else { "Hint again for more" };
        let step = &self.lesson.steps[self.at];
        let name = capitalized(step.name());
        let (heading, text) = match (self.stage, &self.case) {
            (Stage::Whereabouts, _) => ("Hint".into(), step.where_to_look(self.board.geometry())),
            (Stage::Technique, _) => (name, step.gist().into()),
            (Stage::Pattern, None) => (name, step.premise()),
            (Stage::Pattern, Some((number, _))) => (name, step.case_premise(*number)),
            (Stage::Result, _) => (name, step.conclusion()),
        };
        Tone::Helpful.says(heading, text).with_caption(match self.lesson.steps.len() {
            1 => next.into(),
            steps => format!("{} of {steps} · {next}", self.at + 1),
        })
    }
}
