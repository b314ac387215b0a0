//! Who is still in a round, and whom each of them attacks.

use std::iter::successors;

use super::places::Places;
use super::seat::Seat;
use crate::basics::Millis;

/// The action with which a seat gives up, in any round.
pub const FORFEIT: &str = "forfeit";

/// For each seat of a round that the last one standing wins, when it went out.
#[derive(Clone, Debug)]
pub struct Survivors(Vec<Option<Millis>>);

impl Survivors {
    /// For how long a seat keeps its target.
    const TURN: Millis = 4000;

    pub(crate) fn new(seats: usize) -> Self {
        Self(vec![None; seats])
    }

    /// Puts a seat out, unless it is out already.
    pub(crate) fn knock_out(&mut self, seat: Seat, now: Millis) {
        self.0[seat.index()].get_or_insert(now);
    }

    /// When a seat went out, if it has.
    pub fn out_since(&self, seat: Seat) -> Option<Millis> {
        self.0[seat.index()]
    }

    /// Whether a seat is still in.
    pub fn has(&self, seat: Seat) -> bool {
        self.out_since(seat).is_none()
    }

    /// Whom a seat attacks. Each aims equally far round the table, and one seat further every
    /// few seconds, so each has exactly one attacker. A seat counts until the end of the
    /// millisecond in which it goes out, so the order of that millisecond's inputs moves no target.
    pub fn target(&self, seat: Seat, now: Millis) -> Option<Seat> {
        let counts = |seat: &Seat| self.out_since(*seat).is_none_or(|time| time >= now);
        let table = successors(Some(seat), |seat| Some(seat.next(self.0.len())));
        let rivals = table.take(self.0.len()).skip(1).filter(counts);
        let turn = (now / Self::TURN).checked_rem(rivals.clone().count() as u64)?;
        rivals.clone().nth(turn as usize).filter(|_| counts(&seat))
    }

    /// The places so far. Those who are still in share the first.
    pub fn places(&self) -> Places {
        self.places_by(|_| 0)
    }

    /// The places, with those who are still in ranked by their points.
    pub(crate) fn places_by(&self, points: impl Fn(Seat) -> u64) -> Places {
        let result = |seat| (self.has(seat), self.out_since(seat).unwrap_or_else(|| points(seat)));
        Places::by(Seat::all(self.0.len()).map(result))
    }

    /// The final places, once fewer than two are in.
    pub(crate) fn result(&self) -> Option<Places> {
        (self.0.iter().filter(|out| out.is_none()).count() < 2).then(|| self.places())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn numbers(seats: impl Iterator<Item = Option<Seat>>) -> Vec<usize> {
        seats.map(|seat| seat.map_or(0, Seat::number)).collect()
    }

    #[test]
    fn a_round_goes_to_the_survivor_and_is_drawn_if_the_last_fall_together() {
        let places = |out: &[Option<Millis>]| Some(Survivors(out.into()).result()?.list().to_vec());
        assert_eq!(places(&[None, None]), None);
        assert_eq!(places(&[None, Some(1), None]), None);
        assert_eq!(places(&[None, Some(1)]), Some(vec![1, 2]));
        assert_eq!(places(&[Some(1), Some(1)]), Some(vec![1, 1]));
        assert_eq!(places(&[Some(7), Some(1), None, Some(7)]), Some(vec![2, 4, 1, 2]));
    }

    #[test]
    fn targets_go_round_those_who_are_in_and_each_has_one_attacker() {
        let round = Survivors(vec![None, Some(9000), None, None]);
        let targets = |now| numbers(Seat::all(4).map(|seat| round.target(seat, now)));
        assert_eq!([0, 3999, 4000].map(targets), [[2, 3, 4, 1], [2, 3, 4, 1], [3, 4, 1, 2]]);
        assert_eq!([9000, 9001, 12_000].map(targets), [[4, 1, 2, 3], [3, 0, 4, 1], [4, 0, 1, 3]]);
        assert_eq!(Survivors::new(1).target(Seat::FIRST, 0), None);
    }
}
