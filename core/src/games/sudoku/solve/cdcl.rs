//! The search for a grid that has only units: conflict-driven clause learning (CDCL) on its exact cover problem.
//!
//! Exactly one literal of each set holds. "At least one" is a clause; "at most one" is propagated
//! directly.
//! Plain backtracking can spend hours under one early wrong decision on a large grid. Learnt
//! clauses and restarts get out of that.

use super::clauses::{Clauses, Literal};
use super::cover::Cover;
use super::{ShouldStop, Solutions, Stopped};
use crate::games::sudoku::model::{Board, Candidate};

/// The conflicts in the shortest interval between two restarts.
const RESTART_INTERVAL: u64 = 100;
/// How many clauses may be learnt before the first reduction, and how many more after each.
const MAX_LEARNT: usize = 2000;
const MAX_LEARNT_STEP: usize = 300;

pub(super) fn search(
    puzzle: &Board,
    solutions: &mut Solutions,
    stop: ShouldStop,
) -> Result<(), Stopped> {
    let Some(mut search) = Search::new(Cover::new(puzzle)) else { return Ok(()) };
    let mut max_clauses = search.clauses.len() + MAX_LEARNT;
    let (mut restarts, mut conflicts) = (1, 0);
    while !solutions.is_enough() {
        if let Err(conflict) = search.propagate() {
            if search.decisions.is_empty() {
                break;
            }
            search.learn(conflict);
            conflicts += 1;
        } else if stop() {
            return Err(Stopped);
        } else if conflicts >= RESTART_INTERVAL * luby(restarts) {
            (restarts, conflicts) = (restarts + 1, 0);
            search.backtrack(0);
            if search.clauses.len() > max_clauses {
                search.clauses.reduce();
                max_clauses = search.clauses.len().max(max_clauses) + MAX_LEARNT_STEP;
            }
        } else if !search.decide() {
            solutions.add(|| search.solution(puzzle));
            if search.decisions.is_empty() {
                break;
            }
            search.block_solution();
        }
    }
    Ok(())
}

/// The Luby sequence, 1, 1, 2, 1, 1, 2, 4, ...: restart intervals that waste little, whichever
/// would be best.
fn luby(index: u64) -> u64 {
    let power = 1 << index.ilog2();
    if index == 2 * power - 1 { power } else { luby(index - power + 1) }
}

/// Why a literal holds.
#[derive(Clone, Copy)]
enum Reason {
    /// It is a decision, or holds at level 0.
    None,
    /// This literal holds, and shares a set with the opposite one.
    AtMostOne(Literal),
    /// This clause became unit: all its other literals are false.
    Clause(usize),
}

/// A literal that is false, with the reason why it must hold.
type Conflict = (Literal, Reason);

struct Search {
    candidates: Vec<Candidate>,
    sets: Vec<Vec<Literal>>,
    /// By literal: the sets that it is in.
    sets_of: Vec<Vec<usize>>,
    clauses: Clauses,
    /// By literal. A variable is unassigned while neither of its literals holds.
    holds: Vec<bool>,
    /// By variable: the decision level at which it was assigned, and the reason.
    assignments: Vec<(usize, Reason)>,
    /// The literals that hold, oldest first, and how many of them have been propagated.
    trail: Vec<Literal>,
    propagated: usize,
    /// Where each decision is on the trail.
    decisions: Vec<usize>,
    /// By variable: its part in recent conflicts (VSIDS). `bump` grows, so old ones count less.
    activity: Vec<u64>,
    bump: u64,
    /// By variable: whether it was chosen when last assigned (phase saving).
    phase: Vec<bool>,
}

impl Search {
    /// `None` if some set plainly cannot be met.
    fn new(Cover { candidates, sets }: Cover) -> Option<Self> {
        let variables = candidates.len();
        let mut search = Self {
            candidates,
            sets: Vec::new(),
            sets_of: vec![Vec::new(); 2 * variables],
            clauses: Clauses::new(variables),
            holds: vec![false; 2 * variables],
            assignments: vec![(0, Reason::None); variables],
            trail: Vec::new(),
            propagated: 0,
            decisions: Vec::new(),
            activity: vec![0; variables],
            bump: 1 << 10,
            phase: vec![true; variables],
        };
        for (number, set) in sets.iter().enumerate() {
            set.iter().for_each(|member| search.sets_of[member.index()].push(number));
            match set[..] {
                [] => return None,
                [only] => search.assign(only, Reason::None).ok()?,
                _ => _ = search.clauses.add(set.clone(), 0),
            }
        }
        Some(Self { sets, ..search })
    }

    fn assign(&mut self, literal: Literal, reason: Reason) -> Result<(), Conflict> {
        if self.holds[(!literal).index()] {
            return Err((literal, reason));
        }
        if !std::mem::replace(&mut self.holds[literal.index()], true) {
            self.assignments[literal.variable()] = (self.decisions.len(), reason);
            self.trail.push(literal);
        }
        Ok(())
    }

    fn propagate(&mut self) -> Result<(), Conflict> {
        let mut units = Vec::new();
        while let Some(&literal) = self.trail.get(self.propagated) {
            self.propagated += 1;
            for index in 0..self.sets_of[literal.index()].len() {
                let set = self.sets_of[literal.index()][index];
                for member in 0..self.sets[set].len() {
                    let other = self.sets[set][member];
                    if other != literal {
                        self.assign(!other, Reason::AtMostOne(literal))?;
                    }
                }
            }
            self.clauses.propagate(!literal, &self.holds, &mut units);
            for (literal, clause) in units.drain(..) {
                self.assign(literal, Reason::Clause(clause))?;
            }
        }
        Ok(())
    }

    /// Assigns the most active unassigned variable, and says whether there was one.
    fn decide(&mut self) -> bool {
        let unassigned =
            self.holds.chunks(2).enumerate().filter(|(_, holds)| !(holds[0] | holds[1]));
        let Some((best, _)) = unassigned.max_by_key(|(variable, _)| self.activity[*variable])
        else {
            return false;
        };
        self.decisions.push(self.trail.len());
        let chosen = Literal::chosen(best);
        self.assign(if self.phase[best] { chosen } else { !chosen }, Reason::None).is_ok()
    }

    /// Undoes every decision above `level`.
    fn backtrack(&mut self, level: usize) {
        let Some(&kept) = self.decisions.get(level) else { return };
        for literal in self.trail.drain(kept..) {
            self.holds[literal.index()] = false;
            self.phase[literal.variable()] = literal.is_chosen();
        }
        self.decisions.truncate(level);
        self.propagated = kept;
    }

    fn level(&self, literal: Literal) -> usize {
        self.assignments[literal.variable()].0
    }

    /// The false literals that implied `literal`.
    fn antecedents(&self, literal: Literal, reason: Reason) -> impl Iterator<Item = Literal> {
        let (excluder, clause) = match reason {
            Reason::None => (None, &[][..]),
            Reason::AtMostOne(excluder) => (Some(!excluder), &[][..]),
            Reason::Clause(clause) => (None, self.clauses.literals(clause)),
        };
        excluder.into_iter().chain(clause.iter().copied().filter(move |other| *other != literal))
    }

    /// Resolves a conflict back to its first unique implication point (UIP), and learns the clause
    /// that the UIP and the literals involved from lower levels cannot all hold.
    fn learn(&mut self, (literal, reason): Conflict) {
        let mut seen = vec![false; self.activity.len()];
        let mut antecedents: Vec<_> = self.antecedents(literal, reason).chain([literal]).collect();
        let (mut clause, mut unresolved, mut position) = (Vec::new(), 0, self.trail.len());
        let uip = loop {
            for antecedent in antecedents.drain(..) {
                let level = self.level(antecedent);
                if level > 0 && !std::mem::replace(&mut seen[antecedent.variable()], true) {
                    self.activity[antecedent.variable()] += self.bump;
                    if level == self.decisions.len() {
                        unresolved += 1
                    } else {
                        clause.push(antecedent)
                    }
                }
            }
            let latest = self.trail[..position].iter().rposition(|l| seen[l.variable()]);
            position = latest.expect("a conflict involves the latest decision");
            let literal = self.trail[position];
            unresolved -= 1;
            if unresolved == 0 {
                break literal;
            }
            antecedents.extend(self.antecedents(literal, self.assignments[literal.variable()].1));
        };
        clause.retain(|literal| !self.is_implied(!*literal, &seen));
        clause.push(!uip);
        clause.sort_by_key(|literal| std::cmp::Reverse(self.level(*literal)));
        let lbd = clause.chunk_by(|a, b| self.level(*a) == self.level(*b)).count();
        self.backjump(clause, lbd);
        self.decay_activity();
    }

    /// Whether a literal follows from others of the conflict, so that minimisation drops it.
    fn is_implied(&self, literal: Literal, seen: &[bool]) -> bool {
        let reason = self.assignments[literal.variable()].1;
        let known =
            |antecedent: Literal| seen[antecedent.variable()] || self.level(antecedent) == 0;
        !matches!(reason, Reason::None) && self.antecedents(literal, reason).all(known)
    }

    fn decay_activity(&mut self) {
        self.bump += self.bump / 32;
        if self.bump > 1 << 50 {
            self.bump >>= 30;
            self.activity.iter_mut().for_each(|activity| *activity >>= 30);
        }
    }

    /// Adds a clause of false literals, highest level first, and backjumps to where it is unit.
    fn backjump(&mut self, clause: Vec<Literal>, lbd: usize) {
        let (implied, next) = (clause[0], clause.get(1).copied());
        self.backtrack(next.map_or(0, |next| self.level(next)));
        let reason = next.map_or(Reason::None, |_| Reason::Clause(self.clauses.add(clause, lbd)));
        let assigned = self.assign(implied, reason);
        debug_assert!(assigned.is_ok(), "the literal was just unassigned");
    }

    /// Rules out the solution at hand, which is the only one under its decisions.
    fn block_solution(&mut self) {
        self.backjump(self.decisions.iter().rev().map(|&at| !self.trail[at]).collect(), 0);
    }

    fn solution(&self, puzzle: &Board) -> Board {
        let mut board = puzzle.clone();
        for (variable, &Candidate { cell, digit }) in self.candidates.iter().enumerate() {
            if self.holds[Literal::chosen(variable).index()] {
                board.set(cell, digit);
            }
        }
        board
    }
}
