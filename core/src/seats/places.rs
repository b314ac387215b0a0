//! How the seats of a game finished.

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

    /// Each seat's place, in order.
    pub fn list(&self) -> &[usize] {
        &self.0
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
}
