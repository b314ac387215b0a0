//! Where the pointer puts the player's square.

use squares_core::Well;
use squares_core::games::squares::{Board, LAST_COLUMN, landing_row};

use crate::input::Command;
use crate::paint::{Rect, Scene};
use crate::widgets::WellLayout;

/// Makes a click on the well drop the square, and returns the column that one would drop it at now.
pub fn take_clicks(scene: &mut Scene, well: &WellLayout, board: &Board) -> Option<usize> {
    let mut aimed = None;
    for (half, place) in halves(well).enumerate() {
        let column = column_for(board.stack().well(), half);
        if scene.hover(place, Command::game(format!("column {column}"))) {
            aimed = Some(column);
        }
    }
    aimed
}

/// The left and the right half of each column.
fn halves(well: &WellLayout) -> impl Iterator<Item = Rect> {
    let lanes = well.inside.grid(Well::COLUMNS, 1, 0);
    lanes.flat_map(|mut lane| [lane.cut_left(well.cell / 2), lane])
}

/// Of the two squares that cover a column, the one that goes deeper, so that all of a gap fills
/// it; or else the one on the side of this half. Chips are left out of it, since with them some
/// places could not be pointed at.
fn column_for(well: &Well, half: usize) -> usize {
    let (left, right) = ((half / 2).saturating_sub(1), (half / 2).min(LAST_COLUMN));
    let nearer_first = [[left, right], [right, left]][half % 2];
    let row = |column: &usize| landing_row(well, *column).unwrap_or(usize::MAX);
    std::cmp::min_by_key(nearer_first[0], nearer_first[1], row)
}

#[cfg(test)]
mod tests {
    use squares_core::{Rng, Rows};

    use super::*;

    fn well(heights: [usize; Well::COLUMNS]) -> Well {
        Well::from_columns(heights.map(|height| Rows((1 << height) - 1)))
    }

    #[test]
    fn every_part_of_a_gap_fills_it() {
        let well = well([2, 2, 2, 0, 0, 2, 2, 2, 2, 2]);
        assert_eq!([5, 6, 7, 8, 9, 10].map(|half| column_for(&well, half)), [2, 3, 3, 3, 3, 4]);
    }

    #[test]
    fn every_column_can_be_pointed_at() {
        let mut rng = Rng::new(0);
        for _ in 0..200 {
            let well = well(std::array::from_fn(|_| rng.below(6)));
            let aimed: Vec<_> = (0..2 * Well::COLUMNS).map(|at| column_for(&well, at)).collect();
            assert!((0..=LAST_COLUMN).all(|column| aimed.contains(&column)), "{well:?}");
        }
    }
}
