//! How the seats of a game finished.

use serde_json::Value;

use super::seat::Seat;

/// Each seat's finishing place, from 1. Seats that tie share the better place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Places(Vec<usize>);

impl Places {
    /// From a result for each seat in order, of which the greater is the better.
    pub fn by<T: Ord>(results: impl IntoIterator<Item = T>) -> Self {
        let results = Vec::from_iter(results);
        let place = |own| 1 + results.iter().filter(|other| *other > own).count();
        Self(results.iter().map(place).collect())
    }

    /// From when each seat went out, if it has: the later the better. There are no places while
    /// two are still in. A game that ends when the first goes out needs no times, and gives `()`.
    pub(crate) fn by_survival<T: Ord>(
        out: impl Iterator<Item = Option<T>> + Clone,
    ) -> Option<Self> {
        let still_in = out.clone().filter(Option::is_none).count();
        (still_in < 2).then(|| Self::by(out.map(|time| (time.is_none(), time))))
    }

    /// The place of a seat.
    pub fn of(&self, seat: Seat) -> usize {
        self.0[seat.index()]
    }

    /// The seat that is first alone. There is none in a draw.
    pub fn winner(&self) -> Option<Seat> {
        let mut firsts = Seat::all(self.0.len()).filter(|seat| self.of(*seat) == 1);
        firsts.next().filter(|_| firsts.next().is_none())
    }

    /// The `winner` of `replay --json`: a seat's number, or null.
    pub(crate) fn winner_field(places: Option<Self>) -> (&'static str, Value) {
        ("winner", places.and_then(|places| places.winner()).map(Seat::number).into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seats_that_tie_share_the_better_place() {
        let places = Places::by([5, 9, 5, 1]);
        assert_eq!((places.winner(), places.0), (Some(Seat::SECOND), vec![2, 1, 2, 4]));
        assert_eq!(Places::by([9, 1, 9]).winner(), None);
    }

    #[test]
    fn a_round_goes_to_the_survivor_and_is_drawn_if_the_last_fall_together() {
        let places = |out: &[Option<u32>]| Some(Places::by_survival(out.iter().copied())?.0);
        assert_eq!(places(&[None, None]), None);
        assert_eq!(places(&[None, Some(1), None]), None);
        assert_eq!(places(&[None, Some(1)]), Some(vec![1, 2]));
        assert_eq!(places(&[Some(1), Some(1)]), Some(vec![1, 1]));
        assert_eq!(places(&[Some(7), Some(1), None]), Some(vec![2, 3, 1]));
    }
}
