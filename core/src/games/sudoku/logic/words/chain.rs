//! A chain with its cells named: a short one in words, and a long one in Eureka notation.

use super::{cell_name, cell_names, list};
use crate::games::sudoku::logic::Claim;
use crate::games::sudoku::model::{Geometry, symbol};

/// The most claims of a step that are spelt out.
const MOST_IN_WORDS: usize = 6;

/// A sentence for each case.
pub fn cases(geometry: &Geometry, chains: &[Vec<Claim>]) -> String {
    let is_long = chains.iter().map(Vec::len).sum::<usize>() > MOST_IN_WORDS;
    let case = |chain: &Vec<Claim>| {
        let is_line = (1..chain.len()).all(|at| chain[at].causes == [at - 1]);
        let facts = Vec::from_iter(chain.iter().map(|claim| fact(geometry, claim)));
        match &facts[..] {
            [first, .., last] if !is_line => {
                let between = chain[1..chain.len() - 1].iter().filter(|claim| claim.holds);
                let singles = between.map(|claim| eureka(geometry, std::slice::from_ref(claim)));
                let singles = String::from_iter(singles.map(|single| single + ", "));
                match singles.is_empty() {
                    true => format!("If {first}, then {last}."),
                    false => format!("If {first}, singles follow: {singles}and then {last}."),
                }
            }
            _ if is_long => format!("{}.", eureka(geometry, chain)),
            [first, rest @ ..] if !rest.is_empty() => {
                format!("If {first}, then {}.", rest.join(", so "))
            }
            only => format!("In one case {}.", only.concat()),
        }
    };
    Vec::from_iter(chains.iter().map(case)).join(" ")
}

fn fact(geometry: &Geometry, claim: &Claim) -> String {
    let cells = cell_names(geometry, &Vec::from_iter(claim.candidates()));
    let digit = symbol(claim.digit);
    match (claim.holds, cells.len()) {
        (true, _) => format!("{} is {digit}", list(cells, "or")),
        (false, 1) => format!("{} is not {digit}", cells[0]),
        (false, _) => format!("none of {} is {digit}", list(cells, "and")),
    }
}

/// As in `(7)r4c5 = (7-3)r4c6 = (3)r9c6`, with `=` for a strong link and `-` for a weak one.
fn eureka(geometry: &Geometry, chain: &[Claim]) -> String {
    let link = |claim: &Claim| if claim.holds { '=' } else { '-' };
    let node = |claims: &[Claim]| {
        let digits = String::from_iter(claims.iter().flat_map(|c| [link(c), symbol(c.digit)]));
        let cells = Vec::from_iter(claims[0].cells.iter().map(|&cell| cell_name(geometry, cell)));
        format!(" {} ({}){}", link(&claims[0]), &digits[1..], cells.join(","))
    };
    // No link leads to the first node.
    String::from_iter(chain.chunk_by(|a, b| a.cells == b.cells).map(node)).split_off(3)
}
