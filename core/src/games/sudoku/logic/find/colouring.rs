//! Simple colouring. A digit's strong links part its candidates into two colours, of which one is
//! all true and the other all false.

use super::graph::Graph;
use crate::games::sudoku::logic::{Step, Technique};
use crate::games::sudoku::model::{Candidate, Candidates};

pub fn find(board: &Candidates) -> Vec<Step> {
    let mut steps = Vec::new();
    for digit in board.shape().digits() {
        let graph = Graph::of_digit(board, digit, false);
        let mut is_coloured = vec![false; graph.nodes.len()];
        for start in (0..graph.nodes.len()).filter(|&node| !graph.strong_links[node].is_empty()) {
            let (mut colours, mut waiting) = ([Vec::new(), Vec::new()], vec![(start, 0)]);
            while let Some((node, colour)) = waiting.pop() {
                if !std::mem::replace(&mut is_coloured[node], true) {
                    colours[colour].push(Candidate { cell: graph.nodes[node].0[0], digit });
                    waiting.extend(graph.strong_links[node].iter().map(|&next| (next, 1 - colour)));
                }
            }
            steps.extend(step(board, &colours));
        }
    }
    steps
}

/// A colour that sees itself is false. So is any other candidate that sees both colours.
fn step(board: &Candidates, colours: &[Vec<Candidate>; 2]) -> Option<Step> {
    let sees = |colour: &[Candidate], one: &Candidate| {
        colour.iter().any(|other| board.sees(one.cell, other.cell))
    };
    let removes = match colours.iter().find(|colour| colour.iter().any(|one| sees(colour, one))) {
        Some(wrapped) => wrapped.clone(),
        None => {
            let peers = colours[0].iter().flat_map(|&one| board.peers(one));
            peers.filter(|peer| sees(&colours[1], peer)).collect()
        }
    };
    let step = || Step::of(Technique::Colouring, colours.concat());
    Step::removing(removes, || step().contrasting(colours[1].iter().copied()))
}
