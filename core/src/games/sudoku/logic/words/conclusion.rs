//! What follows from a pattern.

use super::{Pointer, digit_list};
use crate::games::sudoku::logic::{Step, Technique};
use crate::games::sudoku::model::bits::bit;
use crate::games::sudoku::model::{Candidate, symbol};

impl Step {
    /// What follows, for a player who sees the removed candidates in red.
    pub fn conclusion(&self) -> String {
        self.credits() + &self.argument(Pointer::Marks) + &self.result()
    }

    /// What leads from the premise to the result, with a space after it; or nothing if that is plain.
    pub(super) fn argument(&self, pointer: Pointer) -> String {
        use Technique::*;
        let gone = digit_list(&self.removes, "or");
        match self.technique {
            FinnedXWing | FinnedSwordfish | FinnedJellyfish => {
                format!("If no fin is true, it uses up those {}s. ", self.crossing_noun())
            }
            WxyzWing | VwxyzWing | AlsXz if self.restricted.count_ones() > 1 => {
                "Each set then lacks one of those, and has all its other digits. ".into()
            }
            WxyzWing | VwxyzWing | AlsXz => {
                format!(
                    "The set that lacks it has all its other digits, {} among them. ",
                    self.all_gone()
                )
            }
            CageCombination | InniesAndOuties | LargeInniesAndOuties
                if self.removes_from_a_way() =>
            {
                "A digit needs its partners in the other cells. ".into()
            }
            LockedInCage => format!("Every combination has {}. ", self.all_gone()),
            Colouring if self.removes_a_part() => {
                let is_second = self.contrast.contains(&self.removes[0]);
                let which = match pointer {
                    Pointer::Marks => ["green cells", "purple cells"],
                    Pointer::Names(_) => ["former", "latter"],
                };
                format!("Two of the {} see each other. ", which[usize::from(is_second)])
            }
            UniqueRectangle | UniqueLoop | Bug if !self.groups.is_empty() => {
                self.deadly_argument(pointer, &gone)
            }
            Trial => {
                let digit = digit_list(self.places.as_slice(), "or");
                format!("Trying {digit} leads to a solution. ")
            }
            _ if self.contradiction().is_some() => {
                let both = pointer.candidates(self.contradiction().as_slice(), "a mark");
                format!("That makes {both} both true and false. ")
            }
            _ if self.chains.len() > 1 => "One of these cases holds. ".into(),
            _ if self.chains.len() == 1 => "Either the start or the end is true. ".into(),
            _ => String::new(),
        }
    }

    /// Of a deadly pattern whose cells with extra digits share a unit.
    fn deadly_argument(&self, pointer: Pointer, gone: &str) -> String {
        let plain = self.plain_parts();
        if self.removes_a_part() {
            let is_kept =
                |one: &Candidate| one.cell == self.removes[0].cell && !self.removes.contains(one);
            return format!(
                "In {}, {} is in one of {}, and {gone} in the other would leave no extra digit. ",
                pointer.groups(&self.groups),
                digit_list(&Vec::from_iter(plain.into_iter().filter(is_kept)), "or"),
                pointer.cells(&self.contrast, "the two cells with purple"),
            );
        }
        let is_outside = |one: &Candidate| plain.iter().all(|part| part.cell != one.cell);
        let helpers = Vec::from_iter(self.contrast.iter().copied().filter(is_outside));
        format!(
            "The extra digits act as one cell, which makes a naked subset with {}. ",
            pointer.cells(&helpers, "the purple cells")
        )
    }

    fn result(&self) -> String {
        use Technique::*;
        if let Some(found) = self.places {
            return format!("So this cell is {}.", symbol(found.digit));
        }
        let (gone, unit, across) =
            (digit_list(&self.removes, "or"), self.noun(), self.crossing_noun());
        let is_one_digit = self.removes.iter().all(|one| one.digit == self.removes[0].digit);
        match self.technique {
            Pointing | Claiming => format!("So the rest of that {across} cannot have {gone}."),
            NakedPair | NakedTriple | NakedQuad => {
                format!("The rest of the {unit} cannot have {gone}.")
            }
            HiddenPair | HiddenTriple | HiddenQuad => format!("These cells cannot have {gone}."),
            XWing | Swordfish | Jellyfish => {
                format!("So the rest of those {across}s cannot have {gone}.")
            }
            FinnedXWing | FinnedSwordfish | FinnedJellyfish => {
                format!("So a cell there that also sees every fin cannot have {gone}.")
            }
            XyWing | XyzWing | WxyzWing | VwxyzWing | AlsXz | LockedInCage | LockedInClue
                if is_one_digit =>
            {
                format!("So a cell that sees each marked {gone} cannot have it.")
            }
            CageCombination | InniesAndOuties | LargeInniesAndOuties => {
                "The red marks cannot make that sum, so they go.".into()
            }
            Clue => "The red marks do not fit it, so they go.".into(),
            Colouring if self.removes_a_part() => format!("So no cell of that colour is {gone}."),
            Colouring => format!("So a cell that sees both colours cannot have {gone}."),
            UniqueRectangle | UniqueLoop | Bug => {
                match (self.groups.is_empty(), self.removes_a_part()) {
                    (true, true) => format!("So the cell with the purple cannot have {gone}."),
                    (true, false) => {
                        format!("So a cell that sees each purple {gone} cannot have it.")
                    }
                    (false, true) => format!("So neither has {gone}."),
                    (false, false) => format!("So the rest of the {unit} cannot have {gone}."),
                }
            }
            _ if self.contradiction().is_some() => format!("So the {gone} at the start is false."),
            _ if self.chains.len() > 1 => format!("In each of them the red {gone} is false."),
            _ if self.chains.len() == 1 => format!("Each of them rules out the red {gone}."),
            _ => "That rules out the red marks.".into(),
        }
    }

    fn removes_a_part(&self) -> bool {
        self.parts.contains(&self.removes[0])
    }

    /// Whether it removes a digit that helps to make its sum, but only in another cell.
    fn removes_from_a_way(&self) -> bool {
        let mut ways = self.sum.iter().flat_map(|sum| &sum.ways);
        ways.any(|way| self.removes.iter().any(|gone| way & bit(gone.digit) != 0))
    }

    fn all_gone(&self) -> String {
        digit_list(&self.removes, "and")
    }
}
