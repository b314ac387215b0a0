//! Fish: a digit's places on some parallel lines lie on as many crossing lines, and use them up.

use super::subsets::each_subset;
use crate::games::sudoku::logic::{Step, Technique};
use crate::games::sudoku::model::bits::ones;
use crate::games::sudoku::model::{Candidate, Candidates, Group, Shape};

/// One digit, seen along the rows or along the columns.
#[derive(Clone, Copy)]
struct View<'a> {
    board: &'a Candidates<'a>,
    digit: u8,
    /// 0 for rows and 1 for columns.
    axis: usize,
}

impl<'a> View<'a> {
    fn all(board: &'a Candidates) -> impl Iterator<Item = Self> {
        board.shape().digits().flat_map(move |digit| [0, 1].map(|axis| Self { board, digit, axis }))
    }

    fn unit(self, line: usize) -> usize {
        self.axis * self.board.shape().side() + line
    }

    /// A candidate's line and its crossing line.
    fn position(self, candidate: Candidate) -> (usize, usize) {
        let (unit, crossing) = self.board.units_of(candidate.cell)[self.axis];
        (unit - self.unit(0), crossing)
    }

    fn on(self, lines: u32) -> impl Iterator<Item = Candidate> {
        ones(lines).flat_map(move |line| self.board.in_unit(self.unit(line), self.digit))
    }

    fn groups(self, lines: u32) -> impl Iterator<Item = Group> {
        ones(lines).map(move |line| self.board.unit(self.unit(line)))
    }

    /// The places off the crossing lines are fins. One is true or else the fish is, so it removes
    /// only what sees them all.
    fn fish(self, technique: Technique, lines: u32, crossing: u32) -> Option<Step> {
        let fins = || self.on(lines).filter(|part| crossing >> self.position(*part).1 & 1 == 0);
        let across = Self { axis: 1 - self.axis, ..self };
        let removes = across
            .on(crossing)
            .filter(|other| lines >> self.position(*other).0 & 1 == 0)
            .filter(|other| fins().all(|fin| self.board.sees(fin.cell, other.cell)));
        Step::removing(removes, || {
            let step = Step::of(technique, self.on(lines)).contrasting(fins());
            step.within(self.groups(lines)).across(across.groups(crossing))
        })
    }
}

pub fn plain(board: &Candidates, technique: Technique, count: u32) -> Vec<Step> {
    let mut steps = Vec::new();
    for view in View::all(board) {
        let places =
            (0..board.shape().side()).map(|line| board.places(view.unit(line), view.digit));
        each_subset(places, count, count, &mut |lines, crossing| {
            steps.extend(view.fish(technique, lines, crossing));
        });
    }
    steps
}

/// Finned and sashimi fish. It starts from what might be removed: without the places that see that
/// candidate, the other lines must make a fish across it.
pub fn finned(board: &Candidates, technique: Technique, count: u32) -> Vec<Step> {
    let (side, mut steps) = (board.shape().side(), Vec::new());
    for view in View::all(board) {
        for target in view.on((1 << side) - 1) {
            let (own, across) = view.position(target);
            let mut places = [0; Shape::MAX_SIDE];
            for (line, places) in places[..side].iter_mut().enumerate() {
                *places = board.places(view.unit(line), view.digit);
            }
            for (line, crossing) in board.peers(target).map(|peer| view.position(peer)) {
                places[line] &= !(1 << crossing);
            }
            places[own] = 0;
            let options = places[..side].iter().map(|places| places | 1 << across);
            each_subset(options, count, count, &mut |lines, crossing| {
                let is_new = |fish: &Step| fish.removes[0] == target;
                let fish = view.fish(technique, lines, crossing);
                steps.extend(fish.filter(|fish| !fish.contrast.is_empty() && is_new(fish)));
            });
        }
    }
    steps
}
