//! Faults that can be counted in a well, and the choice of the one that says most.

use super::remark::Reason;
use crate::blocks::Well;
use crate::text::counted;

/// Something that a well is better with less of.
pub struct Fact {
    pub measure: &'static str,
    pub count: fn(&Well) -> usize,
    /// What it is a count of; empty if it is a row's number.
    pub unit: &'static str,
    /// What the move did, and what the better one did. `#` stands for each one's figure.
    pub words: [&'static str; 2],
}

pub const HEIGHT: Fact = Fact {
    measure: "height",
    count: Well::highest,
    unit: "row",
    words: ["left the stack # high", "kept it to #"],
};

/// A stack of more rows than this is near the top in either game, and that says more than its shape.
const PERIL: usize = 12;

pub const STEPS: Fact = Fact {
    measure: "steps",
    count: |well| well.heights().windows(2).map(|pair| pair[0].abs_diff(pair[1])).sum(),
    unit: "row",
    words: ["left a rough top, whose steps add up to #", "kept them to #"],
};

/// A reason, and how much of the loss it may explain.
pub type Weighted = (usize, Reason);

/// The weightiest of `best` and those facts in which the second of the `wells` is the better.
/// Each fact comes with the weight of one of its units. `instead` names the better move.
pub fn weightiest(
    mut best: Option<Weighted>,
    facts: &[(usize, Fact)],
    wells: [Well; 2],
    instead: &str,
) -> Option<Reason> {
    for (weight, Fact { measure, count, unit, words }) in facts {
        let (played, better) = (count(&wells[0]), count(&wells[1]));
        let urgency = if *measure == HEIGHT.measure && played > PERIL { 5 } else { 1 };
        let weight = urgency * weight * played.saturating_sub(better);
        if weight > best.as_ref().map_or(0, |(most, _)| *most) {
            let figure = |n: usize| if unit.is_empty() { n.to_string() } else { counted(n, unit) };
            let this = words[0].replace('#', &figure(played));
            let that = words[1].replace('#', &figure(better));
            let that = if better == 0 { "left none" } else { &that };
            let sentence = format!("This {this}; {instead} {that}.");
            best = Some((weight, Reason { measure, played, better, sentence }));
        }
    }
    best.map(|(_, reason)| reason)
}

/// The reason against a move that may leave no room for the next. `this` tells what it did.
pub fn no_room(this: &str, instead: &str) -> Reason {
    let sentence = format!("{this}; {instead} kept the way in clear.");
    Reason { measure: "room", played: 0, better: 1, sentence }
}

/// The words for the moves of a line after its first, such as ` and two more squares`.
pub fn and_more(length: usize, thing: &str) -> String {
    match ["one", "two", "three", "four", "five"].get(length.wrapping_sub(2)) {
        Some(&"one") => format!(" and one more {thing}"),
        Some(number) => format!(" and {number} more {thing}s"),
        None => String::new(),
    }
}
