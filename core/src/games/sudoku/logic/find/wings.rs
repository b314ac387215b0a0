//! Wings of cells with two candidates: whichever way they go, one of them is Z.

use super::graph::alternating;
use crate::games::sudoku::logic::technique::length_rating;
use crate::games::sudoku::logic::{Step, Technique};
use crate::games::sudoku::model::bits::{bit, digits, is_pair, is_single};
use crate::games::sudoku::model::{Candidate, Candidates};

pub fn bivalue_cells(board: &Candidates) -> Vec<usize> {
    (0..board.shape().cells()).filter(|&cell| is_pair(board.digits(cell))).collect()
}

/// The XY-Wings or XYZ-Wings, whose pivot has `count` candidates.
pub fn find(board: &Candidates, technique: Technique, count: u32) -> Vec<Step> {
    let (pairs, mut steps) = (bivalue_cells(board), Vec::new());
    for pivot in (0..board.shape().cells()).filter(|&c| board.digits(c).count_ones() == count) {
        let own = board.digits(pivot);
        let fits = |&cell: &usize| board.digits(cell) & own != 0 && board.sees(pivot, cell);
        let pincers: Vec<_> = pairs.iter().copied().filter(fits).collect();
        for (index, &a) in pincers.iter().enumerate() {
            for &b in &pincers[..index] {
                let (xz, yz) = (board.digits(a), board.digits(b));
                let z = xz & yz;
                if is_single(z) && own | z == xz | yz && (own & z == 0) == (count == 2) {
                    steps
                        .extend(digits(z).filter_map(|z| wing(board, technique, [pivot, a, b], z)));
                }
            }
        }
    }
    steps
}

fn wing(board: &Candidates, technique: Technique, cells: [usize; 3], z: u8) -> Option<Step> {
    let parts = || cells.into_iter().flat_map(|cell| board.in_cell(cell));
    let ends: Vec<_> = parts().filter(|part| part.digit == z).collect();
    let step = || Step::of(technique, parts()).contrasting(board.in_cell(cells[0]));
    Step::removing(board.seeing_all(&ends), step)
}

/// Two cells with XZ, each of which sees one of a unit's two places for X.
pub fn w_wings(board: &Candidates) -> Vec<Step> {
    let (pairs, mut steps) = (bivalue_cells(board), Vec::new());
    for (index, &b) in pairs.iter().enumerate() {
        let both = board.digits(b);
        for &a in pairs[..index].iter().filter(|&&a| board.digits(a) == both) {
            for (z, x) in digits(both).flat_map(|z| digits(both & !bit(z)).map(move |x| (z, x))) {
                let Some([p, q]) = bridge(board, [a, b], x) else { continue };
                let nodes = [(a, z), (a, x), (p, x), (q, x), (b, x), (b, z)];
                let chain = alternating(nodes.map(|(cell, digit)| (vec![cell], digit)));
                let step = || Step::of_chains(Technique::WWing, vec![chain]);
                let ends = [a, b].map(|cell| Candidate { cell, digit: z });
                let found = Step::removing(board.seeing_all(&ends), step);
                steps.extend(found.map(|step| step.rated(70 + length_rating(nodes.len() + 2))));
            }
        }
    }
    steps
}

/// The two places of a digit in some unit, if the first sees `a` and the second `b`.
fn bridge(board: &Candidates, [a, b]: [usize; 2], digit: u8) -> Option<[usize; 2]> {
    let links = board.units().filter(|&unit| is_pair(board.places(unit, digit)));
    let ends = links.filter_map(|unit| {
        let mut cells = board.in_unit(unit, digit).map(|place| place.cell);
        cells.next().zip(cells.next())
    });
    let fits = |&[p, q]: &[usize; 2]| p != b && q != a && board.sees(a, p) && board.sees(q, b);
    ends.flat_map(|(p, q)| [[p, q], [q, p]]).find(fits)
}
