//! A search for each technique.

mod als;
pub mod chains;
mod clues;
mod colouring;
mod completions;
mod fillings;
mod fish;
mod forcing;
mod graph;
mod inference;
mod links;
mod singles;
mod subsets;
mod sums;
mod turbots;
mod uniqueness;
mod wings;

pub use singles::is_box;

use links::Links;

use crate::games::sudoku::logic::{Step, Technique};
use crate::games::sudoku::model::Candidates;
use crate::games::sudoku::solve::{ShouldStop, Stopped};

/// A technique's uses on this board that place a digit or remove a candidate. Of chains, only the
/// shortest are found.
pub fn find(
    technique: Technique,
    board: &Candidates,
    should_stop: ShouldStop,
) -> Result<Vec<Step>, Stopped> {
    use Technique::*;
    // Only chains that go from digit to digit can follow a clue.
    let crosses =
        matches!(technique, XyChain | Chain | CellForcing | RegionForcing | DynamicForcing);
    let links = &if crosses { Links::new(board) } else { Links::default() };
    let mut steps = match technique {
        // Two digits that change places may break a setter's clue.
        _ if technique.needs_uniqueness() && board.shape().has_clues() => Vec::new(),
        HiddenSingle => singles::hidden(board),
        NakedSingle => singles::naked(board),
        Pointing | Claiming => singles::locked(board, technique),
        CageSum | CageCombination | LockedInCage => sums::cages(board, technique),
        Clue | LockedInClue => clues::find(board, technique),
        RuleOf45 => sums::leftovers(board, technique, 1..=1),
        InniesAndOuties => sums::leftovers(board, technique, 2..=2),
        LargeInniesAndOuties => sums::leftovers(board, technique, 3..=4),
        NakedPair => subsets::naked(board, technique, 2),
        NakedTriple => subsets::naked(board, technique, 3),
        NakedQuad => subsets::naked(board, technique, 4),
        HiddenPair => subsets::hidden(board, technique, 2),
        HiddenTriple => subsets::hidden(board, technique, 3),
        HiddenQuad => subsets::hidden(board, technique, 4),
        XWing => fish::plain(board, technique, 2),
        Swordfish => fish::plain(board, technique, 3),
        Jellyfish => fish::plain(board, technique, 4),
        FinnedXWing => fish::finned(board, technique, 2),
        FinnedSwordfish => fish::finned(board, technique, 3),
        FinnedJellyfish => fish::finned(board, technique, 4),
        Skyscraper | Kite | TurbotFish | EmptyRectangle => turbots::find(board, technique),
        XyWing => wings::find(board, technique, 2),
        XyzWing => wings::find(board, technique, 3),
        WWing => wings::w_wings(board),
        WxyzWing => als::wings(board, technique, 3),
        VwxyzWing => als::wings(board, technique, 4),
        AlsXz => als::pairs(board, should_stop)?,
        UniqueRectangle => uniqueness::loops(board, technique, 4..=4),
        UniqueLoop => uniqueness::loops(board, technique, 6..=10),
        Bug => uniqueness::grave(board),
        Colouring => colouring::find(board),
        XChain => chains::on_one_digit(board),
        XyChain => chains::through_pairs(board, links),
        Chain => chains::mixed(board, links),
        Nishio | CellForcing | RegionForcing | DynamicForcing => {
            forcing::find(board, links, technique, should_stop)?
        }
        // It is no pattern, and takes the solution.
        Trial => Vec::new(),
    };
    if board.shape().has_clues() {
        steps.iter_mut().for_each(|step| links.credit(step, board));
    }
    Ok(steps)
}
