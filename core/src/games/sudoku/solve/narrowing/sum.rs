//! Narrowing a sum, with the help of which of its cells must differ.

use std::collections::BTreeMap;

use super::group;
use super::peers::Peers;

/// A sum whose cells are in groups. Those of a group have one weight, and all see each other.
pub struct Sum {
    groups: Vec<(i32, Vec<usize>)>,
    total: i32,
}

impl Sum {
    pub fn new(terms: &[(usize, i32)], total: i32, peers: &Peers) -> Self {
        let (mut weights, mut groups) = (BTreeMap::new(), Vec::new());
        terms.iter().for_each(|&(cell, weight)| *weights.entry(cell).or_insert(0) += weight);
        let mut terms = Vec::from_iter(weights.into_iter().filter(|(_, weight)| *weight != 0));
        let grown = |terms: &[(usize, i32)], first: usize| {
            let (weight, mut cells) = (terms[first].1, Vec::new());
            for &(cell, own) in terms[first..].iter().chain(&terms[..first]) {
                cells.extend((own == weight && peers.sees_all(cell, &cells)).then_some(cell));
            }
            (weight, cells)
        };
        while let Some(largest) =
            (0..terms.len()).map(|at| grown(&terms, at)).max_by_key(|it| it.1.len())
        {
            terms.retain(|(cell, _)| !largest.1.contains(cell));
            groups.push(largest);
        }
        Self { groups, total }
    }

    /// Each group must make up what the others cannot, at their least and at their most.
    pub fn narrow(&self, sets: &mut [u32], peers: &Peers) -> bool {
        let by_sign = |weight: i32, [a, b]: [i32; 2]| if weight > 0 { [a, b] } else { [b, a] };
        // How far the total is above the least that the cells can make, and below the most.
        let (mut slack, mut widest) = ([self.total, -self.total], 0);
        for (weight, cells) in &self.groups {
            let [low, high] = by_sign(*weight, group::range(cells, sets)).map(|end| end * weight);
            (slack, widest) = ([slack[0] - low, slack[1] + high], widest.max(high - low));
        }
        let least_slack = slack[0].min(slack[1]);
        if least_slack < 0 || least_slack > widest {
            return least_slack >= 0;
        }
        self.groups.iter().all(|(weight, cells)| {
            let [up, down] = by_sign(*weight, slack).map(|slack| slack / weight.abs());
            let [low, high] = group::range(cells, sets);
            let allowed = [low.max(high - down), high.min(low + up)];
            (allowed == [low, high] && low < high) || group::narrow(cells, allowed, sets, peers)
        })
    }
}
