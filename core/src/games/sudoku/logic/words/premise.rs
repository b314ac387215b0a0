//! What a pattern shows.

use super::{Pointer, chain, digit_list, list, number_word, set_list};
use crate::games::sudoku::logic::step::Sum;
use crate::games::sudoku::logic::{Claim, Step, Technique};
use crate::games::sudoku::model::bits::digits;
use crate::games::sudoku::model::{Candidate, Group, symbol};

/// The most sets of digits that are spelt out.
const MOST_WAYS: usize = 4;
const ARROWS: &str = "Solid arrows make a mark true, and dashed ones false.";

impl Step {
    /// What the pattern shows, for a player who sees it marked: its contrast in purple.
    pub fn premise(&self) -> String {
        self.premise_by(Pointer::Marks)
    }

    pub(super) fn premise_by(&self, pointer: Pointer) -> String {
        use Technique::*;
        let (all, units) = (digit_list(&self.parts, "and"), pointer.groups(&self.groups));
        let (plain, contrast) = (&self.plain_parts(), &self.contrast);
        let cells = pointer.cells(&self.parts, "the marked cells");
        let cell = pointer.cells(&self.parts, "this cell");
        let (green, purple) =
            (pointer.cells(plain, "the green cells"), pointer.cells(contrast, "the purple cells"));
        let crossing = |marked: String| match pointer {
            Pointer::Marks => marked,
            Pointer::Names(_) => pointer.groups(&self.crossing),
        };
        let across = self.crossing_noun();
        if let Some(sum) = &self.sum {
            let cells = if self.places.is_some() { &cell } else { &cells };
            return capitalized(self.sum_premise(sum, &units, cells));
        }
        let clue = self.own_clue().map(|clue| pointer.clue(clue)).unwrap_or_default();
        capitalized(match self.technique {
            Clue => match pointer {
                Pointer::Marks => format!("only the green marks fit {clue}."),
                Pointer::Names(_) => format!("{} Not all candidates fit {clue}.", self.gist()),
            },
            LockedInClue => {
                format!("whichever way {clue} is met, there is {all} among {cells}.")
            }
            HiddenSingle => format!("in {units}, {all} fits in only one cell."),
            NakedSingle => format!("every digit but {all} is ruled out for {cell}."),
            Pointing | Claiming => {
                format!("in {units}, {all} fits only within {}.", crossing(format!("one {across}")))
            }
            NakedPair | NakedTriple | NakedQuad => {
                let place = match pointer {
                    Pointer::Marks => String::new(),
                    Pointer::Names(_) => format!("in {units}, "),
                };
                format!("{place}{cells} can hold only {all}, and so use them up.")
            }
            HiddenPair | HiddenTriple | HiddenQuad => {
                format!("in {units}, {all} fit only in {cells}, and so fill them.")
            }
            XWing | Swordfish | Jellyfish | FinnedXWing | FinnedSwordfish | FinnedJellyfish => {
                let lines = format!("the same {} {across}s", number_word(self.groups.len()));
                let fins = match contrast.is_empty() {
                    true => String::new(),
                    false => format!(", or in a fin ({})", pointer.cells(contrast, "purple")),
                };
                format!("in {units}, {all} fits only in {}{fins}.", crossing(lines))
            }
            XyWing | XyzWing => {
                let pivot = self.parts.iter().copied().filter(|c| c.cell == self.parts[0].cell);
                let pivot: Vec<_> = pivot.collect();
                format!(
                    "whether {} is {}, {} is {}.",
                    pointer.cells(&pivot, "the cell that links the other two"),
                    digit_list(&pivot, "or"),
                    match pointer {
                        Pointer::Marks => "a marked cell".into(),
                        Pointer::Names(_) => format!("one of {cells}"),
                    },
                    digit_list(&self.removes, "or")
                )
            }
            WxyzWing | VwxyzWing | AlsXz => format!(
                "{green} are a set with one digit more than cells, and {} another. \
                 The two sets cannot both have {}, as those marks all see each other.",
                pointer.cells(contrast, "the purple"),
                set_list(self.restricted, "or both have")
            ),
            UniqueRectangle | UniqueLoop => format!(
                "if {green} had only {}, they could be swapped for a second solution. \
                 Hence {} is true.",
                digit_list(plain, "and"),
                pointer.candidates(&self.extras(plain), "a purple mark in them")
            ),
            Bug => format!(
                "with just two candidates in every cell, there would be two solutions or none. \
                 Hence {} is true.",
                pointer.candidates(&self.extras(plain), "a purple mark in a green cell")
            ),
            Trial => format!(
                "{cell} is {}, and no technique tells which.",
                digit_list(&self.parts, "or")
            ),
            Colouring => format!("{all} is in all of {green}, or else in all of {purple}."),
            _ => self.chain_premise(pointer),
        })
    }

    /// A deadly pattern's extra candidates, without the cells that make a subset with them.
    fn extras(&self, plain: &[Candidate]) -> Vec<Candidate> {
        let is_in_pattern = |extra: &Candidate| plain.iter().any(|part| part.cell == extra.cell);
        self.contrast.iter().copied().filter(is_in_pattern).collect()
    }

    fn sum_premise(&self, sum: &Sum, units: &str, cells: &str) -> String {
        let Sum { total, whole, is_outside, ways } = sum;
        let spelt = |way: &u32| digits(*way).map(|d| d.to_string()).collect::<Vec<_>>().join("+");
        let ways = match ways.len() {
            0 => String::new(),
            1..=MOST_WAYS => format!(": {}", list(ways.iter().map(spelt).collect(), "or")),
            many => format!(", in one of {many} ways"),
        };
        let area =
            format!("{units} {} {whole}", if self.groups.len() == 1 { "makes" } else { "make" });
        let cause = match self.groups[0] {
            Group::Cage(_) if total == whole => return format!("{area}{ways}."),
            Group::Cage(_) => format!("{area} and has {} so far", whole - total),
            _ if *is_outside => {
                format!("{area}, or {} with the cages' cells that stick out", whole + total)
            }
            _ => format!("{area}, of which whole cages and digits give {}", whole - total),
        };
        match self.places {
            Some(_) => format!("{cause}. The difference is in {cells}."),
            None => format!("{cause}. Hence {cells} must make {total}{ways}."),
        }
    }

    /// What one case of a forcing chain shows, for a player who sees [that case](Self::case) alone.
    pub fn case_premise(&self, case: usize) -> String {
        let (chain, cases) = (&self.chains[case], self.chains.len());
        let fact = |claim: &Claim, place: &str| {
            format!("{}{place} is {}", symbol(claim.digit), claim.holds)
        };
        let subject = match &self.groups[..] {
            [unit] => format!("the {}s of this {}", symbol(chain[0].digit), unit.noun()),
            _ if self.chains.iter().all(|chain| chain[0].holds) => "this cell".into(),
            _ => "this mark".into(),
        };
        let (head, start) = (format!("Case {} of {cases} for {subject}", case + 1), &chain[0]);
        match &chain[1..] {
            [] => format!("{head}: the ringed {}.", fact(start, "")),
            [.., end] => format!(
                "{head}: if the ringed {}, the {}. {ARROWS}",
                fact(start, ""),
                fact(end, " at the end")
            ),
        }
    }

    fn chain_premise(&self, pointer: Pointer) -> String {
        use Technique::*;
        if let Pointer::Names(geometry) = pointer {
            return chain::cases(geometry, &self.chains);
        }
        let ends = [self.parts.first(), self.parts.last()];
        let [first, last] = ends.map(|end| end.map_or('?', |end| symbol(end.digit)));
        match self.technique {
            Nishio | DynamicForcing if self.chains.len() == 1 => {
                let supposed = if self.chains[0][0].holds { "true" } else { "false" };
                format!(
                    "if the ringed {first} is {supposed}, the {last} in the red ring is both true and false. {ARROWS}"
                )
            }
            _ if self.chains.len() > 1 => {
                format!(
                    "there are {} cases, each from a ringed mark.",
                    number_word(self.chains.len())
                )
            }
            _ => format!("if the ringed {first} is false, the {last} at the end is true. {ARROWS}"),
        }
    }
}

/// A cell's name stays as it is.
fn capitalized(mut text: String) -> String {
    if !text[1..].starts_with(|next: char| next.is_ascii_digit()) {
        text[..1].make_ascii_uppercase();
    }
    text
}
