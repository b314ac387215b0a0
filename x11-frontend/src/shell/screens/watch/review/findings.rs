//! What a review has found so far, and the job that finds more.

use std::time::Duration;

use squares_core::{Grade, Millis, Playthrough, Remark, Review, Seat};

use crate::view::{Job, Runner, View};
use crate::widgets::figures::counted;
use crate::widgets::timeline::Curve;

/// One job weighs this many moves, so that the first marks come at once.
const BATCH: usize = 5;

/// A remark, and where its turn began.
pub struct Mark {
    pub number: usize,
    /// The inputs taken by then, and the game time.
    pub position: (usize, Millis),
    pub remark: Remark,
}

#[derive(Default)]
pub struct Found {
    pub moves: usize,
    pub marks: Vec<Mark>,
    /// What the seat plays for, as each turn began.
    pub curve: Curve,
}

type NewView = fn() -> Box<dyn View>;

pub struct Findings {
    pub found: Found,
    seat: Seat,
    new_view: NewView,
    /// It hands the review back with what it found, unless that has come to its end.
    job: Option<Job<(Found, Option<Review>)>>,
}

impl Findings {
    pub fn start(review: Review, seat: Seat, new_view: NewView, runner: &dyn Runner) -> Self {
        let mut findings = Self { found: Found::default(), seat, new_view, job: None };
        findings.go_on(review, runner);
        findings
    }

    pub fn is_done(&self) -> bool {
        self.job.is_none()
    }

    /// Takes what has been found since the last call, and starts on the next moves.
    pub fn update(&mut self, runner: &dyn Runner) {
        while let Some((more, rest)) = self.job.as_ref().and_then(Job::take) {
            self.found.moves += more.moves;
            self.found.marks.extend(more.marks);
            self.found.curve.extend(more.curve);
            self.job = None;
            rest.into_iter().for_each(|review| self.go_on(review, runner));
        }
    }

    fn go_on(&mut self, mut review: Review, runner: &dyn Runner) {
        let Self { seat, new_view, .. } = *self;
        self.job = Some(Job::start(runner, Duration::ZERO, move |should_stop| {
            let (mut found, view) = (Found::default(), new_view());
            for turn in review.by_ref().take(BATCH).take_while(|_| !should_stop()) {
                let (number, position) = (turn.number, position(&turn.before));
                let marks = turn.remarks().into_iter();
                found.marks.extend(marks.map(|remark| Mark { number, position, remark }));
                found.curve.push((position.1, view.progress(&turn.before, seat).1));
                found.moves += 1;
            }
            let rest = (found.moves == BATCH).then_some(review);
            (found, rest)
        }));
    }

    /// Such as `100 moves: 1 blunder, 3 inaccuracies`.
    pub fn tally(&self) -> String {
        let grades = Vec::from_iter(self.found.marks.iter().map(|it| it.remark.grade));
        let given = Grade::tally(&grades).into_iter().filter(|(count, _)| *count > 0);
        let counts = Vec::from_iter(given.map(|(_, words)| words));
        let marks = if counts.is_empty() { "no marks".into() } else { counts.join(", ") };
        let so_far = if self.is_done() { "" } else { " so far" };
        format!("{}{so_far}: {marks}", counted(self.found.moves, "move"))
    }
}

pub fn position(played: &Playthrough) -> (usize, Millis) {
    (played.input_count(), played.now())
}
