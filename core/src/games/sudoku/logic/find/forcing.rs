//! Forcing chains. A supposition that leads to a contradiction is false, and what follows in each
//! of some cases, of which one must hold, is true.

use super::inference::{Fact, Inference, Rules};
use super::links::Links;
use crate::games::sudoku::logic::technique::length_rating;
use crate::games::sudoku::logic::{Claim, Step, Technique};
use crate::games::sudoku::model::{Candidate, Candidates, Group};
use crate::games::sudoku::solve::{ShouldStop, Stopped};

/// The most claims in a forcing chain. Past that it is trial and error by another name.
const MOST_CLAIMS: usize = 98;

/// The forcing chains of the lowest rating, from the shortest.
pub fn find(
    board: &Candidates,
    links: &Links,
    technique: Technique,
    should_stop: ShouldStop,
) -> Result<Vec<Step>, Stopped> {
    use Technique::*;
    let (base, is_dynamic) = match technique {
        Nishio => (75, true),
        DynamicForcing => (85, true),
        _ => (80, false),
    };
    let rules = Rules { is_dynamic, crosses_digits: technique != Nishio, links };
    let mut search = Search { board, technique, rules, base, most: MOST_CLAIMS, found: Vec::new() };
    for cell in 0..board.shape().cells() {
        if should_stop() {
            return Err(Stopped);
        }
        if matches!(technique, CellForcing | DynamicForcing) {
            search.try_each(board.in_cell(cell), None);
        }
        for one in board.in_cell(cell) {
            if is_dynamic {
                search.try_both_ways(one);
            }
            for &(unit, _) in board.units_of(cell) {
                let is_first = board.in_unit(unit, one.digit).next() == Some(one);
                if is_first && matches!(technique, RegionForcing | DynamicForcing) {
                    search.try_each(board.in_unit(unit, one.digit), Some(board.unit(unit)));
                }
            }
        }
    }
    search.found.sort_by_key(|step| step.parts.len());
    Ok(search.found)
}

struct Search<'a> {
    board: &'a Candidates<'a>,
    technique: Technique,
    rules: Rules<'a>,
    base: u8,
    /// The most claims that rate no higher than those found.
    most: usize,
    found: Vec<Step>,
}

impl Search<'_> {
    fn try_each(&mut self, options: impl Iterator<Item = Candidate>, unit: Option<Group>) {
        let cases = options.map(|one| Inference::new(self.board, self.rules, (one, true)));
        self.compare(&cases.collect::<Vec<_>>(), unit);
    }

    fn try_both_ways(&mut self, one: Candidate) {
        let cases = [true, false].map(|holds| Inference::new(self.board, self.rules, (one, holds)));
        for (case, holds) in cases.iter().zip([true, false]) {
            let Some(ends) = case.contradiction else { continue };
            // The scale counts the way to each side of the contradiction by itself.
            let sides = ends.map(|end| case.proof(&[end], self.most).map(|proof| proof.len()));
            if let ([Some(a), Some(b)], Some(proof)) = (sides, case.proof(&ends, self.most)) {
                self.add((one, !holds), a + b, None, || vec![case.chain(proof)]);
            }
        }
        if self.rules.crosses_digits {
            self.compare(&cases, None);
        }
    }

    /// Adds the fact that follows most quickly in all cases.
    fn compare(&mut self, cases: &[Inference], unit: Option<Group>) {
        let (mut best, mut most) = (None, self.most);
        for fact in cases.iter().take(1).flat_map(Inference::facts) {
            if cases.iter().any(|case| case.place(fact).is_none()) {
                continue;
            }
            let mut left = most;
            let proof = |case: &Inference| {
                case.proof(&[case.place(fact)?], left).inspect(|proof| left -= proof.len())
            };
            if let Some(proofs) = cases.iter().map(proof).collect::<Option<Vec<_>>>() {
                let claims = most - left;
                (best, most) = (Some((fact, claims, proofs)), claims - 1);
            }
        }
        if let Some((fact, claims, proofs)) = best {
            let chains = cases.iter().zip(proofs).map(|(case, proof)| case.chain(proof));
            self.add(fact, claims, unit, || chains.collect());
        }
    }

    fn add(
        &mut self,
        (one, holds): Fact,
        claims: usize,
        unit: Option<Group>,
        chains: impl FnOnce() -> Vec<Vec<Claim>>,
    ) {
        if claims > self.most {
            return;
        }
        while length_rating(self.most) > length_rating(claims) {
            self.most -= 1;
        }
        let rating = (self.base + length_rating(claims)).max(self.technique.least_rating());
        self.found.retain(|step| step.rating <= rating);
        let step = Step::of_chains(self.technique, chains()).within(unit).rated(rating);
        let (places, removes) = (holds.then_some(one), Vec::from_iter((!holds).then_some(one)));
        self.found.push(Step { places, removes, ..step });
    }
}
