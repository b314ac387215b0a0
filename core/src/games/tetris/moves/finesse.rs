//! Finesse: placing a piece with the fewest presses of left, right and the turns.
//!
//! A held key is one press, a half turn two, and drops are free.

use super::forms::Spot;
use super::grid::Grid;
use super::placement::Placement;
pub use super::route::Key;
use super::route::route;
use super::space::Space;
use crate::blocks::Well;
use crate::games::tetris::modern::Spin;
use crate::games::tetris::pieces::Piece;

const SPARE_FOR_A_SPIN: usize = 2;
const KEYS: &[Key] =
    &[Key::Left, Key::Right, Key::FarLeft, Key::FarRight, Key::Clockwise, Key::Counterclockwise];

/// The fewest presses that bring a new piece over this one's columns, facing as it does, in an
/// empty well. There is no answer for cells that are not those of the shape.
pub fn fewest_keys(piece: Piece) -> Option<Vec<Key>> {
    fewest(piece, KEYS)
}

/// The same with no key held.
pub(crate) fn fewest_taps(piece: Piece) -> Option<Vec<Key>> {
    fewest(piece, Key::PLAIN)
}

fn fewest(piece: Piece, keys: &[Key]) -> Option<Vec<Key>> {
    let empty = Grid::default();
    let space = Space::new(&empty, piece.shape);
    let target = Placement { spot: Spot { row: 0, ..Spot::of_piece(piece)? }, spin: Spin::None };
    Some(route(&space, space.entry()?, target, keys)?.into_iter().map(|(key, _)| key).collect())
}

/// How many of `presses` were too many for a piece that locks in `well`. One that lies under a
/// roof has none, since the way there can be long.
pub fn faults(well: &Well, piece: Piece, spin: Spin, presses: usize) -> usize {
    if piece.cells.iter().any(|(row, column)| well.height(*column) > *row) {
        return 0;
    }
    let spare = if spin == Spin::None { 0 } else { SPARE_FOR_A_SPIN };
    fewest_keys(piece).map_or(0, |keys| presses.saturating_sub(keys.len() + spare))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::tetris::Facing::{self, Down, Left, Right, Up};
    use crate::games::tetris::Shape;

    fn piece(shape: Shape, facing: Facing, column: u8) -> Piece {
        Spot { shape, facing, column, row: 2 }.piece()
    }

    #[test]
    fn the_least_presses_are_those_of_the_known_table() {
        let table: [(&str, &[Facing], &str); 9] = [
            ("O", &Facing::ALL, "122101221"),
            ("I", &[Up, Down], "1210121"),
            ("I", &[Right, Left], "2222112222"),
            ("SZ", &[Up, Down], "12101221"),
            ("SZ", &[Right, Left], "222112322"),
            ("JLT", &[Up], "12101221"),
            ("JLT", &[Right], "223212332"),
            ("JLT", &[Down], "34323443"),
            ("JLT", &[Left], "232123322"),
        ];
        for (letters, facings, presses) in table {
            for shape in letters.chars().filter_map(Shape::from_letter) {
                for facing in facings {
                    let least = |column| fewest_keys(piece(shape, *facing, column));
                    let row = (0..10).filter_map(least).map(|keys| keys.len().to_string());
                    assert_eq!(String::from_iter(row), presses, "{shape:?} {facing:?}");
                }
            }
        }
    }

    #[test]
    fn a_fault_is_a_press_beyond_the_least_but_for_spins_and_roofs() {
        let (mut well, t) = (Well::default(), piece(Shape::T, Down, 0));
        assert_eq!([0, 3, 4, 6].map(|presses| faults(&well, t, Spin::None, presses)), [0, 0, 1, 3]);
        assert_eq!([5, 6].map(|presses| faults(&well, t, Spin::Full, presses)), [0, 1]);
        well.fill(2, 0);
        assert_eq!(faults(&well, t, Spin::None, 9), 6, "a cell under it is no roof");
        well.fill(9, 2);
        assert_eq!(faults(&well, t, Spin::None, 9), 0);
    }
}
