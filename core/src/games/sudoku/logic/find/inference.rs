//! What follows from supposing that a candidate is true, or false.

use super::links::Links;
use crate::games::sudoku::logic::Claim;
use crate::games::sudoku::model::bits::{is_pair, is_single};
use crate::games::sudoku::model::{Candidate, Candidates};

/// A candidate, and whether it is true.
pub type Fact = (Candidate, bool);

/// Which inferences may be drawn.
#[derive(Clone, Copy)]
pub struct Rules<'a> {
    /// Whether what is ruled out on the way makes new strong links.
    pub is_dynamic: bool,
    /// Whether a cell links its different digits.
    pub crosses_digits: bool,
    pub links: &'a Links,
}

#[derive(Clone, Copy)]
enum Cause {
    Supposed,
    /// This earlier fact excludes it.
    Excluded(usize),
    LastInCell,
    LastInUnit(usize),
}

/// Facts in the order in which they follow, up to the first contradiction.
pub struct Inference<'a> {
    board: &'a Candidates<'a>,
    facts: Vec<(Fact, Cause)>,
    /// For each fact, its place in `facts` counted from 1, or 0.
    places: Vec<u16>,
    /// The places of two facts that deny each other.
    pub contradiction: Option<[usize; 2]>,
}

impl<'a> Inference<'a> {
    /// Follows a supposition breadth first.
    pub fn new(board: &'a Candidates, rules: Rules, supposed: Fact) -> Self {
        let places = vec![0; 2 * board.shape().cells() * board.shape().side()];
        let mut own = Self { board, facts: Vec::new(), places, contradiction: None };
        own.add(supposed, Cause::Supposed);
        let (mut left, mut next) = (rules.is_dynamic.then(|| board.clone()), 0);
        while next < own.facts.len() && own.contradiction.is_none() {
            match own.facts[next].0 {
                (one, true) => {
                    let rivals =
                        board.in_cell(one.cell).filter(|c| rules.crosses_digits && *c != one);
                    for other in rivals.chain(board.peers(one)).chain(rules.links.rivals(one)) {
                        own.add((other, false), Cause::Excluded(next));
                    }
                }
                (one, false) => {
                    left.iter_mut().for_each(|left| left.remove(one));
                    own.add_last_options(left.as_ref().unwrap_or(board), rules, one);
                }
            }
            next += 1;
        }
        own
    }

    fn add_last_options(&mut self, left: &Candidates, rules: Rules, gone: Candidate) {
        let is_last = if rules.is_dynamic { is_single } else { is_pair };
        if rules.crosses_digits && is_last(left.digits(gone.cell)) {
            for last in left.in_cell(gone.cell).filter(|last| *last != gone) {
                self.add((last, true), Cause::LastInCell);
            }
        }
        for &(unit, _) in left.units_of(gone.cell) {
            if is_last(left.places(unit, gone.digit)) {
                for last in left.in_unit(unit, gone.digit).filter(|last| *last != gone) {
                    self.add((last, true), Cause::LastInUnit(unit));
                }
            }
        }
    }

    fn add(&mut self, fact: Fact, cause: Cause) {
        let slot = self.slot(fact);
        if self.places[slot] == 0 && self.contradiction.is_none() {
            self.facts.push((fact, cause));
            self.places[slot] = self.facts.len() as u16;
            self.contradiction = self.place((fact.0, !fact.1)).map(|at| [at, self.facts.len() - 1]);
        }
    }

    fn slot(&self, (Candidate { cell, digit }, holds): Fact) -> usize {
        2 * (cell * self.board.shape().side() + usize::from(digit - 1)) + usize::from(holds)
    }

    pub fn facts(&self) -> impl Iterator<Item = Fact> {
        self.facts.iter().map(|(fact, _)| *fact)
    }

    /// Where a fact stands, if it follows.
    pub fn place(&self, fact: Fact) -> Option<usize> {
        usize::from(self.places[self.slot(fact)]).checked_sub(1)
    }

    fn causes(&self, at: usize) -> Vec<usize> {
        let ((own, _), cause) = self.facts[at];
        let denial = |other| self.place((other, false)).filter(|_| other != own);
        match cause {
            Cause::Supposed => Vec::new(),
            Cause::Excluded(by) => vec![by],
            Cause::LastInCell => self.board.in_cell(own.cell).filter_map(denial).collect(),
            Cause::LastInUnit(unit) => {
                self.board.in_unit(unit, own.digit).filter_map(denial).collect()
            }
        }
    }

    /// The places of some facts and of all that they rest on, unless those are more than `most`.
    pub fn proof(&self, ends: &[usize], most: usize) -> Option<Vec<usize>> {
        let (mut proof, mut next) = (ends.to_vec(), 0);
        while let Some(&at) = proof.get(next).filter(|_| proof.len() <= most) {
            for cause in self.causes(at) {
                if !proof.contains(&cause) {
                    proof.push(cause);
                }
            }
            next += 1;
        }
        (proof.len() <= most).then_some(proof)
    }

    pub fn chain(&self, mut proof: Vec<usize>) -> Vec<Claim> {
        proof.sort_unstable();
        let claim = |&at: &usize| {
            let (Candidate { cell, digit }, holds) = self.facts[at].0;
            let causes = self.causes(at).into_iter().filter_map(|c| proof.binary_search(&c).ok());
            Claim { cells: vec![cell], digit, holds, causes: causes.collect() }
        };
        proof.iter().map(claim).collect()
    }
}
