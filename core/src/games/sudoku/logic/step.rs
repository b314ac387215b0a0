//! One use of a technique.

use super::Technique;
use crate::games::sudoku::model::bits::sorted_set;
use crate::games::sudoku::model::{Candidate, Candidates, Group, Rule};

/// A pattern on the board, and what follows from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The technique that it is a use of.
    pub technique: Technique,
    /// In tenths, on Sudoku Explainer's scale.
    pub rating: u8,
    /// The units or the cage that it lies in, if it has such.
    pub groups: Vec<Group>,
    /// The units that cross those: where pointing, claiming or a fish removes candidates.
    pub(super) crossing: Vec<Group>,
    /// Its candidates. A wing's start with the pivot's, and a chain's are in order.
    pub parts: Vec<Candidate>,
    /// Those parts that have another role: fins, a second set or colour, a deadly pattern's extra
    /// candidates, or what a chain makes false.
    pub contrast: Vec<Candidate>,
    /// A chain of claims for each case that it supposes.
    pub chains: Vec<Vec<Claim>>,
    /// What the cells of its parts add up to, in a killer.
    pub(super) sum: Option<Sum>,
    /// The setter's clue that it is about, or those that its links pass through.
    pub(super) clues: Vec<ClueUse>,
    /// The names of the setter's sets, such as a knight's move, that it sees through.
    pub(super) sets: Vec<&'static str>,
    /// The digits that only one of two almost locked sets can have.
    pub(super) restricted: u32,
    /// The digit that it proves.
    pub places: Option<Candidate>,
    /// The candidates that it disproves.
    pub removes: Vec<Candidate>,
}

/// That a digit is in one of some cells, or in none. A claim that holds follows from its causes
/// by a strong link, and one that does not by a weak link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claim {
    /// One cell, or a few where two units cross.
    pub cells: Vec<usize>,
    /// The digit.
    pub digit: u8,
    /// Whether the digit is there.
    pub holds: bool,
    /// The earlier claims of the chain that it follows from. The first has none.
    pub causes: Vec<usize>,
}

impl Claim {
    /// The digit in each of the cells.
    pub fn candidates(&self) -> impl Iterator<Item = Candidate> {
        self.cells.iter().map(|&cell| Candidate { cell, digit: self.digit })
    }
}

/// A setter's clue, or the part of a rule for the whole grid that holds at one place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClueUse {
    pub(super) rule: &'static Rule,
    /// The first and the last cell of its picture.
    pub(super) ends: [usize; 2],
    /// All that it bears on.
    pub(super) cells: Vec<usize>,
}

/// The total of some empty cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sum {
    pub(super) total: u32,
    /// What the cage or the units make as a whole.
    pub(super) whole: u32,
    /// Whether the cells stick out of the units.
    pub(super) is_outside: bool,
    /// The sets of digits that can make the total.
    pub(super) ways: Vec<u32>,
}

impl Step {
    /// A pattern with nothing drawn from it yet.
    pub(super) fn of(technique: Technique, parts: impl IntoIterator<Item = Candidate>) -> Self {
        Self {
            technique,
            rating: technique.least_rating(),
            groups: Vec::new(),
            crossing: Vec::new(),
            parts: Vec::from_iter(parts),
            contrast: Vec::new(),
            chains: Vec::new(),
            sum: None,
            clues: Vec::new(),
            sets: Vec::new(),
            restricted: 0,
            places: None,
            removes: Vec::new(),
        }
    }

    pub(super) fn of_chains(technique: Technique, chains: Vec<Vec<Claim>>) -> Self {
        let claims = || chains.iter().flatten();
        let denied = claims().filter(|claim| !claim.holds).flat_map(Claim::candidates);
        let step = Self::of(technique, claims().flat_map(Claim::candidates)).contrasting(denied);
        Self { chains, ..step }
    }

    pub(super) fn placing(technique: Technique, found: Candidate) -> Self {
        Self { places: Some(found), ..Self::of(technique, [found]) }
    }

    /// `None` if there is nothing to remove, and then `step` is never built.
    pub(super) fn removing(
        removes: impl IntoIterator<Item = Candidate>,
        step: impl FnOnce() -> Self,
    ) -> Option<Self> {
        let removes = sorted_set(removes);
        (!removes.is_empty()).then(|| Self { removes, ..step() })
    }

    pub(super) fn within(self, groups: impl IntoIterator<Item = Group>) -> Self {
        Self { groups: Vec::from_iter(groups), ..self }
    }

    pub(super) fn across(self, crossing: impl IntoIterator<Item = Group>) -> Self {
        Self { crossing: Vec::from_iter(crossing), ..self }
    }

    pub(super) fn contrasting(self, contrast: impl IntoIterator<Item = Candidate>) -> Self {
        Self { contrast: Vec::from_iter(contrast), ..self }
    }

    pub(super) fn rated(self, rating: u8) -> Self {
        Self { rating, ..self }
    }

    /// One case of a step that has several, to be drawn alone. Nothing follows from it yet.
    pub fn case(&self, case: usize) -> Option<Self> {
        let chain = self.chains.get(case).filter(|_| self.chains.len() > 1)?;
        // As a plain chain, it is not taken for a refutation.
        Some(Self::of_chains(Technique::Chain, vec![chain.clone()]).within(self.groups.clone()))
    }

    /// The candidate that a refuted supposition makes both true and false.
    pub fn contradiction(&self) -> Option<Candidate> {
        let is_refutation = self.technique >= Technique::Nishio && self.chains.len() == 1;
        self.parts.last().copied().filter(|_| is_refutation)
    }

    pub(crate) fn apply(&self, board: &mut Candidates) {
        self.places.into_iter().for_each(|candidate| board.place(candidate));
        self.removes.iter().for_each(|candidate| board.remove(*candidate));
    }

    /// Whether the pattern might not be one if this candidate were still there.
    pub(super) fn depends_on(&self, gone: Candidate, board: &Candidates) -> bool {
        use Technique::*;
        let in_cell = || self.parts.iter().any(|part| part.cell == gone.cell);
        let in_group = || {
            self.parts.iter().any(|part| part.digit == gone.digit)
                && board.geometry().groups_of(gone.cell).any(|group| self.groups.contains(&group))
        };
        match self.technique {
            _ if self.clues.iter().any(|clue| clue.cells.contains(&gone.cell)) => true,
            _ if !self.chains.is_empty() => self.has_link_through(gone, board),
            NakedSingle | NakedPair | NakedTriple | NakedQuad | XyWing | XyzWing => in_cell(),
            WxyzWing | VwxyzWing | AlsXz | Trial => in_cell(),
            CageCombination | LockedInCage | InniesAndOuties | LargeInniesAndOuties => in_cell(),
            CageSum | RuleOf45 | Clue | LockedInClue => false,
            UniqueRectangle | UniqueLoop => in_cell() || in_group(),
            Colouring => self.parts[0].digit == gone.digit,
            Bug => true,
            _ => in_group(),
        }
    }

    /// Whether this candidate would be a further option in a strong link, or a further case.
    fn has_link_through(&self, gone: Candidate, board: &Candidates) -> bool {
        let excludes = |claim: &Claim| claim.candidates().all(|own| excludes(board, own, gone));
        let is_link = |chain: &[Claim], claim: &Claim| {
            let mut causes = claim.causes.iter().map(|&cause| &chain[cause]);
            claim.holds && causes.len() > 0 && excludes(claim) && causes.all(excludes)
        };
        self.chains.iter().any(|chain| chain.iter().any(|claim| is_link(chain, claim)))
            || self.chains.len() > 1 && self.chains.iter().all(|chain| excludes(&chain[0]))
    }
}

/// Whether two candidates cannot both be true.
pub(super) fn excludes(board: &Candidates, a: Candidate, b: Candidate) -> bool {
    if a.digit == b.digit { board.sees(a.cell, b.cell) } else { a.cell == b.cell }
}
