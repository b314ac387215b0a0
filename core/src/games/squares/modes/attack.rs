//! What a cascade sends to another well, and where it lands.

use crate::basics::Rng;
use crate::blocks::Well;

/// No heap is higher, so a low well has room for the next square under any attack.
const HIGHEST_HEAP: usize = 6;
/// Nor are there more heaps: an even layer would do no harm, being as good as a cleared row.
const MOST_HEAPS: usize = 6;

/// How large an attack is, and how it is laid out.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Attack {
    pub most_cells: usize,
    pub highest_heap: usize,
    /// Draws the columns for at least this many heaps.
    pub heap_columns: fn(usize, &mut Rng) -> Vec<usize>,
}

impl Attack {
    /// Low heaps, each on a column of its own.
    pub const SPREAD: Self = Self {
        most_cells: MOST_HEAPS * HIGHEST_HEAP,
        highest_heap: HIGHEST_HEAP,
        heap_columns: |_, rng| {
            let mut columns = Vec::from_iter(0..Well::COLUMNS);
            rng.shuffle(&mut columns);
            columns
        },
    };

    /// As many cells as the cascade has rows for 3 or 4 rows, twice as many for 5 or 6, and so on.
    pub fn cells(self, rows: usize) -> usize {
        (rows.saturating_sub(1) / 2 * rows).min(self.most_cells)
    }

    /// The column of each of the `cells` that get through from a cascade of `rows`.
    pub fn columns(self, cells: usize, rows: usize, rng: &mut Rng) -> Vec<usize> {
        if cells == 0 {
            return Vec::new();
        }
        let height = rows.min(self.highest_heap);
        let heaps = (self.heap_columns)(cells.div_ceil(height), rng);
        (0..cells).map(|cell| heaps[cell / height]).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::squares::rules::ROWS;
    use crate::games::squares::rules_1::PILED;

    #[test]
    fn no_spread_attack_reaches_the_top_two_rows_of_a_well_of_four_and_one_more_square() {
        let highest = |attack: Attack, rows, seed| {
            let columns = attack.columns(attack.cells(rows), rows, &mut Rng::new(seed));
            let heap = |at| columns.iter().filter(|column| **column == at).count();
            4 + 2 + (0..Well::COLUMNS).map(heap).max().unwrap()
        };
        let attacks = || (0..=ROWS).flat_map(|rows| (0..100).map(move |seed| (rows, seed)));
        assert!(attacks().all(|(rows, seed)| highest(Attack::SPREAD, rows, seed) <= ROWS - 2));
        assert!(attacks().any(|(rows, seed)| highest(PILED, rows, seed) > ROWS));
    }
}
