//! The search for any size: exact cover, with a clause learnt from each dead end.
//!
//! A solution chooses one candidate from every group: each cell's, and each digit's in each unit.
//! Plain backtracking can spend hours under one early wrong guess on a large grid. Learning, and
//! starting afresh now and then, gets out of that.

use super::clauses::{Clauses, Literal};
use super::{ShouldStop, Stopped, Tally};
use crate::games::sudoku::Grid;
use crate::games::sudoku::candidates::{Candidate, Candidates};

/// The dead ends in the shortest run between two restarts.
const RUN: u64 = 100;
/// How many clauses may be learnt before the first pruning, and how many more after each.
const ROOM: usize = 2000;
const MORE_ROOM: usize = 300;

pub(super) fn search(puzzle: &Grid, tally: &mut Tally, stop: ShouldStop) -> Result<(), Stopped> {
    let Some(mut search) = Search::new(puzzle) else { return Ok(()) };
    let mut room = search.clauses.len() + ROOM;
    let (mut runs, mut dead_ends) = (1, 0);
    while !tally.is_enough() {
        if let Err(conflict) = search.propagate() {
            if search.guesses.is_empty() {
                break;
            }
            search.learn(conflict);
            dead_ends += 1;
        } else if stop() {
            return Err(Stopped);
        } else if dead_ends >= RUN * luby(runs) {
            (runs, dead_ends) = (runs + 1, 0);
            search.back_to(0);
            if search.clauses.len() > room {
                search.clauses.prune();
                room = search.clauses.len().max(room) + MORE_ROOM;
            }
        } else if !search.guess() {
            tally.add(|| search.solution(puzzle));
            if search.guesses.is_empty() {
                break;
            }
            search.forbid_guesses();
        }
    }
    Ok(())
}

/// 1, 1, 2, 1, 1, 2, 4, ...: run lengths that waste little, whichever length would be best.
fn luby(index: u64) -> u64 {
    let power = 1 << index.ilog2();
    if index == 2 * power - 1 { power } else { luby(index - power + 1) }
}

/// Why a literal holds.
#[derive(Clone, Copy)]
enum Reason {
    /// It was guessed, or holds whatever is guessed.
    None,
    /// This literal chose another candidate of one of its groups.
    Rival(Literal),
    /// All else in this clause is false.
    Clause(usize),
}

/// A literal that is false, with the reason why it must hold.
type Conflict = (Literal, Reason);

struct Search {
    candidates: Vec<Candidate>,
    /// For each candidate, the others in its four groups.
    rivals: Vec<Vec<Literal>>,
    clauses: Clauses,
    /// By literal. A candidate is open while neither of its literals holds.
    holds: Vec<bool>,
    /// By candidate: how many guesses stood when it was settled, and why it was.
    causes: Vec<(usize, Reason)>,
    /// The literals that hold, oldest first, and how many of them have been followed up.
    trail: Vec<Literal>,
    followed: usize,
    /// Where each guess is on the trail.
    guesses: Vec<usize>,
    /// By candidate: its part in recent dead ends. `bump` grows, so that old ones count less.
    activity: Vec<u64>,
    bump: u64,
    /// By candidate: whether it was chosen when last settled.
    was_chosen: Vec<bool>,
}

impl Search {
    /// `None` if some cell or digit has nowhere to go.
    fn new(puzzle: &Grid) -> Option<Self> {
        let (board, size) = (Candidates::new(puzzle), puzzle.size());
        let candidates: Vec<_> = board.all().collect();
        let count = candidates.len();
        let mut groups = vec![Vec::new(); 4 * size.cells()];
        for (number, &Candidate { cell, digit }) in candidates.iter().enumerate() {
            let in_unit = |(unit, _)| size.cells() + unit * size.side() + usize::from(digit - 1);
            for group in board.homes(cell).map(in_unit).into_iter().chain([cell]) {
                groups[group].push(Literal::chosen(number));
            }
        }
        groups.retain(|group| !group.is_empty());
        if groups.len() < 4 * (size.cells() - puzzle.filled().count()) {
            return None;
        }
        let mut search = Self {
            candidates,
            rivals: vec![Vec::new(); count],
            clauses: Clauses::new(count),
            holds: vec![false; 2 * count],
            causes: vec![(0, Reason::None); count],
            trail: Vec::new(),
            followed: 0,
            guesses: Vec::new(),
            activity: vec![0; count],
            bump: 1 << 10,
            was_chosen: vec![true; count],
        };
        for group in groups {
            for &member in &group {
                let others = group.iter().filter(|other| **other != member);
                search.rivals[member.candidate()].extend(others);
            }
            match group[..] {
                [only] => search.assert(only, Reason::None).ok()?,
                _ => _ = search.clauses.add(group, 0),
            }
        }
        Some(search)
    }

    fn assert(&mut self, literal: Literal, reason: Reason) -> Result<(), Conflict> {
        if self.holds[(!literal).index()] {
            return Err((literal, reason));
        }
        if !std::mem::replace(&mut self.holds[literal.index()], true) {
            self.causes[literal.candidate()] = (self.guesses.len(), reason);
            self.trail.push(literal);
        }
        Ok(())
    }

    fn propagate(&mut self) -> Result<(), Conflict> {
        let mut forced = Vec::new();
        while let Some(&literal) = self.trail.get(self.followed) {
            self.followed += 1;
            if literal.is_chosen() {
                for index in 0..self.rivals[literal.candidate()].len() {
                    self.assert(!self.rivals[literal.candidate()][index], Reason::Rival(literal))?;
                }
            }
            self.clauses.visit(!literal, &self.holds, &mut forced);
            for (literal, clause) in forced.drain(..) {
                self.assert(literal, Reason::Clause(clause))?;
            }
        }
        Ok(())
    }

    /// Settles the most active open candidate, and says whether there was one.
    fn guess(&mut self) -> bool {
        let open = self.holds.chunks(2).enumerate().filter(|(_, holds)| !(holds[0] | holds[1]));
        let Some((best, _)) = open.max_by_key(|(candidate, _)| self.activity[*candidate]) else {
            return false;
        };
        self.guesses.push(self.trail.len());
        let chosen = Literal::chosen(best);
        self.assert(if self.was_chosen[best] { chosen } else { !chosen }, Reason::None).is_ok()
    }

    /// Takes back all but the first `depth` guesses.
    fn back_to(&mut self, depth: usize) {
        let Some(&kept) = self.guesses.get(depth) else { return };
        for literal in self.trail.drain(kept..) {
            self.holds[literal.index()] = false;
            self.was_chosen[literal.candidate()] = literal.is_chosen();
        }
        self.guesses.truncate(depth);
        self.followed = kept;
    }

    fn depth(&self, literal: Literal) -> usize {
        self.causes[literal.candidate()].0
    }

    /// The false literals that forced `literal`.
    fn grounds(&self, literal: Literal, reason: Reason) -> impl Iterator<Item = Literal> {
        let (rival, clause) = match reason {
            Reason::None => (None, &[][..]),
            Reason::Rival(rival) => (Some(!rival), &[][..]),
            Reason::Clause(clause) => (None, self.clauses.literals(clause)),
        };
        rival.into_iter().chain(clause.iter().copied().filter(move |other| *other != literal))
    }

    /// Traces a conflict back to the one literal of the latest guess that leads to it, and adds
    /// the clause that this literal and the older ones involved cannot all hold.
    fn learn(&mut self, (literal, reason): Conflict) {
        let mut involved = vec![false; self.candidates.len()];
        let mut grounds: Vec<_> = self.grounds(literal, reason).chain([literal]).collect();
        let (mut clause, mut untraced, mut position) = (Vec::new(), 0, self.trail.len());
        let culprit = loop {
            for ground in grounds.drain(..) {
                let depth = self.depth(ground);
                if depth > 0 && !std::mem::replace(&mut involved[ground.candidate()], true) {
                    self.activity[ground.candidate()] += self.bump;
                    if depth == self.guesses.len() { untraced += 1 } else { clause.push(ground) }
                }
            }
            let latest = self.trail[..position].iter().rposition(|l| involved[l.candidate()]);
            position = latest.expect("a conflict involves the latest guess");
            let literal = self.trail[position];
            untraced -= 1;
            if untraced == 0 {
                break literal;
            }
            grounds.extend(self.grounds(literal, self.causes[literal.candidate()].1));
        };
        clause.retain(|literal| !self.is_implied(!*literal, &involved));
        clause.push(!culprit);
        clause.sort_by_key(|literal| std::cmp::Reverse(self.depth(*literal)));
        let glue = clause.chunk_by(|a, b| self.depth(*a) == self.depth(*b)).count();
        self.jump_back(clause, glue);
        self.age();
    }

    /// Whether a literal follows from others of the conflict, so that a clause can do without it.
    fn is_implied(&self, literal: Literal, involved: &[bool]) -> bool {
        let reason = self.causes[literal.candidate()].1;
        let known = |ground: Literal| involved[ground.candidate()] || self.depth(ground) == 0;
        !matches!(reason, Reason::None) && self.grounds(literal, reason).all(known)
    }

    fn age(&mut self) {
        self.bump += self.bump / 32;
        if self.bump > 1 << 50 {
            self.bump >>= 30;
            self.activity.iter_mut().for_each(|activity| *activity >>= 30);
        }
    }

    /// Adds a clause of false literals, deepest first, and goes back to where it forces that one.
    fn jump_back(&mut self, clause: Vec<Literal>, glue: usize) {
        let (forced, next) = (clause[0], clause.get(1).copied());
        self.back_to(next.map_or(0, |next| self.depth(next)));
        let reason = next.map_or(Reason::None, |_| Reason::Clause(self.clauses.add(clause, glue)));
        let asserted = self.assert(forced, reason);
        debug_assert!(asserted.is_ok(), "the literal was just taken back");
    }

    /// Rules out the solution at hand, which is the only one under its guesses.
    fn forbid_guesses(&mut self) {
        self.jump_back(self.guesses.iter().rev().map(|&at| !self.trail[at]).collect(), 0);
    }

    fn solution(&self, puzzle: &Grid) -> Grid {
        let mut grid = puzzle.clone();
        for literal in self.trail.iter().filter(|literal| literal.is_chosen()) {
            let Candidate { cell, digit } = self.candidates[literal.candidate()];
            grid.set(cell, digit);
        }
        grid
    }
}
