//! All that rules 1 do otherwise than today's, for the records that were played under them: a fill
//! takes no notice of sums, and in typing a puzzle in, a digit that clashes is refused.

use super::position::Edit;
use crate::games::sudoku::model::possible_digits;

/// What rules 1 do in place of an edit.
pub fn edit(edit: Edit) -> Edit {
    match edit {
        Edit::Fill(_) => Edit::Fill(possible_digits),
        Edit::Type(digit) => Edit::Replace(digit),
        same => same,
    }
}
