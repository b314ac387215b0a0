//! The techniques by the names that players know.

use std::fmt;
use std::str::FromStr;

use super::Level;
use crate::text::quoted;

/// The least that Sudoku Explainer gives a puzzle for which dynamic forcing chains are not enough.
pub const GUESS_RATING: u8 = 95;

/// Declares the techniques, each with its name, its flag if it can be practised, its least rating,
/// any level that it decides, and what it is.
macro_rules! techniques {
    ($($technique:ident $name:literal $([$flag:literal])? $rating:literal $($level:ident)?: $gist:literal,)*) => {
        /// A way to reason, in the order in which they are tried.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Technique {
            $(#[doc = $gist] $technique,)*
        }

        const FACTS: &[(&str, u8, &str)] = &[$(($name, $rating, $gist),)*];

        /// The techniques that can be practised, as flags and records spell them: all but a killer's.
        pub const TECHNIQUES: &[&str] = &[$($($flag,)?)*];

        impl Technique {
            /// Every technique, from the easiest.
            pub const ALL: [Self; FACTS.len()] = [$(Self::$technique,)*];

            /// The level of a puzzle that needs it, if it is among those that decide levels.
            pub(super) fn level(self) -> Option<Level> {
                match self {
                    $($(Self::$technique => Some(Level::$level),)?)*
                    _ => None,
                }
            }
        }
    };
}

techniques! {
    HiddenSingle "hidden single" ["hidden-single"] 10 Easy: "A digit has only one place left in a row, column or box.",
    CageSum "cage sum" 15 Easy: "A cage has one empty cell, which must make up its sum.",
    NakedSingle "naked single" ["naked-single"] 23 Easy: "A cell has only one candidate left.",
    CageCombination "cage combination" 24 Easy: "Only some sets of digits make a cage's sum.",
    Clue "clue" 24 Easy: "Only some candidates fit a clue.",
    RuleOf45 "rule of 45" 25 Easy: "Every row, column and box has the same total, and the cages account for all but one cell.",
    Pointing "pointing" ["pointing"] 26 Medium: "A digit's places in a box lie on one line.",
    Claiming "claiming" ["claiming"] 28 Medium: "A digit's places on a line lie in one box.",
    LockedInCage "locked in a cage" 29 Medium: "A cage cannot make its sum without a certain digit.",
    LockedInClue "locked in a clue" 29 Medium: "A clue cannot be met without a certain digit.",
    NakedPair "naked pair" ["naked-pair"] 30 Medium: "Two cells of a row, column or box have only two candidates between them.",
    InniesAndOuties "innies and outies" 30 Hard: "The rule of 45 gives the total of two cells.",
    XWing "X-Wing" ["x-wing"] 32 Hard: "A digit's places on two lines lie on two crossing lines.",
    HiddenPair "hidden pair" ["hidden-pair"] 34 Hard: "Two digits fit in only two cells of a row, column or box.",
    NakedTriple "naked triple" ["naked-triple"] 36 Hard: "Three cells of a row, column or box have only three candidates between them.",
    Swordfish "Swordfish" ["swordfish"] 38 Hard: "A digit's places on three lines lie on three crossing lines.",
    HiddenTriple "hidden triple" ["hidden-triple"] 40 Hard: "Three digits fit in only three cells of a row, column or box.",
    Skyscraper "Skyscraper" ["skyscraper"] 40: "A digit has two places on each of two parallel lines, and two of the four line up.",
    Kite "kite" ["kite"] 41: "A digit has two places in a row and two in a column, and one of each share a box.",
    TurbotFish "turbot fish" ["turbot-fish"] 42: "A digit has two places in each of two lines or boxes, and one of each see each other.",
    XyWing "XY-Wing" ["xy-wing"] 42 Hard: "A cell with XY sees one with XZ and one with YZ.",
    EmptyRectangle "empty rectangle" ["empty-rectangle"] 43: "A digit lies on one row and one column of a box, and has two places on a line outside.",
    FinnedXWing "finned X-Wing" ["finned-x-wing"] 43: "An X-Wing, but for some further places that lie close together: its fins.",
    XyzWing "XYZ-Wing" ["xyz-wing"] 44 Hard: "A cell with XYZ sees one with XZ and one with YZ.",
    UniqueRectangle "unique rectangle" ["unique-rectangle"] 45: "Four cells in two boxes are nearly down to the same two digits.",
    UniqueLoop "unique loop" ["unique-loop"] 46: "A ring of six or more cells is nearly down to the same two digits.",
    LargeInniesAndOuties "large innies and outies" 50 Expert: "The rule of 45 gives the total of three or four cells.",
    NakedQuad "naked quad" ["naked-quad"] 50 Expert: "Four cells of a row, column or box have only four candidates between them.",
    Jellyfish "Jellyfish" ["jellyfish"] 52 Expert: "A digit's places on four lines lie on four crossing lines.",
    HiddenQuad "hidden quad" ["hidden-quad"] 54 Expert: "Four digits fit in only four cells of a row, column or box.",
    Colouring "colouring" ["colouring"] 54: "Wherever a digit has just two places in a row, column or box, give them opposite colours.",
    XChain "X-chain" ["x-chain"] 54: "A chain on one digit, whose marks are false and true by turns.",
    WxyzWing "WXYZ-Wing" ["wxyz-wing"] 55: "A cell with two candidates is linked to three cells of a line or box that have four between them.",
    Bug "BUG" ["bug"] 56: "Nearly every empty cell has two candidates: a bivalue universal grave.",
    FinnedSwordfish "finned Swordfish" ["finned-swordfish"] 57: "A Swordfish, but for some further places that lie close together: its fins.",
    FinnedJellyfish "finned Jellyfish" ["finned-jellyfish"] 61: "A Jellyfish, but for some further places that lie close together: its fins.",
    VwxyzWing "VWXYZ-Wing" ["vwxyz-wing"] 62: "A cell with two candidates is linked to four cells of a line or box that have five between them.",
    XyChain "XY-chain" ["xy-chain"] 66: "A chain through cells that have two candidates each.",
    WWing "W-Wing" ["w-wing"] 70: "Two cells have the same two candidates, and each sees one of the two places that one digit has in a line or box.",
    Chain "AIC" ["aic"] 70 Expert: "An alternating inference chain: its marks, of any digits, are false and true by turns.",
    Nishio "Nishio" ["nishio"] 76: "Suppose that a candidate is true, and follow that digit alone to a contradiction.",
    AlsXz "ALS-XZ" ["als-xz"] 82: "Two almost locked sets, each with one digit more than cells, share a digit that only one can have.",
    CellForcing "cell forcing chain" ["cell-forcing-chain"] 82: "Every candidate of a cell leads to the same result.",
    RegionForcing "region forcing chain" ["region-forcing-chain"] 82: "Every place of a digit in a row, column or box leads to the same result.",
    DynamicForcing "dynamic forcing chain" ["dynamic-forcing-chain"] 86: "A forcing chain whose links build on what it has ruled out on the way.",
    Trial "trial and error" 95: "No technique leads to a digit, so each candidate of one cell has to be tried.",
}

/// What Sudoku Explainer adds to the rating of a chain with so many nodes, in tenths.
pub fn length_rating(nodes: usize) -> u8 {
    let limits = (0..16).flat_map(|doublings| [4 << doublings, 6 << doublings]);
    limits.take_while(|limit| nodes > limit + 2).count() as u8
}

/// Other names that players use.
const ALIASES: [(&str, Technique); 12] = [
    ("2-string kite", Technique::Kite),
    ("two-string kite", Technique::Kite),
    ("Y-Wing", Technique::XyWing),
    ("finned fish", Technique::FinnedXWing),
    ("coloring", Technique::Colouring),
    ("simple coloring", Technique::Colouring),
    ("simple colouring", Technique::Colouring),
    ("BUG+1", Technique::Bug),
    ("UR", Technique::UniqueRectangle),
    ("chain", Technique::Chain),
    ("forcing chain", Technique::CellForcing),
    ("45", Technique::RuleOf45),
];

impl Technique {
    /// What players call it.
    pub fn name(self) -> &'static str {
        FACTS[self as usize].0
    }

    /// The rating of its simplest use, in tenths.
    pub(super) fn least_rating(self) -> u8 {
        FACTS[self as usize].1
    }

    /// What it is, in a sentence that gives nothing of a puzzle away.
    pub fn gist(self) -> &'static str {
        FACTS[self as usize].2
    }

    /// Whether it holds only in a puzzle with one solution.
    pub(super) fn needs_uniqueness(self) -> bool {
        matches!(self, Self::UniqueRectangle | Self::UniqueLoop | Self::Bug)
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// Case, spaces and hyphens do not matter.
impl FromStr for Technique {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let letters = |name: &str| name.replace([' ', '-', '_'], "").to_lowercase();
        let mut names =
            Self::ALL.into_iter().map(|technique| (technique.name(), technique)).chain(ALIASES);
        let found = names.find(|(name, _)| letters(name) == letters(text));
        found
            .map(|(_, technique)| technique)
            .ok_or_else(|| format!("{} is no technique", quoted(text)))
    }
}
