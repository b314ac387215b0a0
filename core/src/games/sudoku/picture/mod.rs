//! What a puzzle's rules look like, for the window and for print alike.
//!
//! A [`Diagram`] is a list of lines, patches and words in the grid's own units, so its painters
//! know no rule.

mod clues;
mod diagram;
mod drawings;
mod element;
mod legend;

pub use diagram::Diagram;
pub use element::{CELL, Element, Form, Ink, Layer, Palette, Patch, Point, Rgb};
pub use legend::Legend;

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::sudoku::model::Board;

    const SAMPLE: &str = include_str!("../../../../../tests/samples/sudoku/every-picture.json");

    fn sample() -> Board {
        Board::from_fpuzzles(serde_json::from_str(SAMPLE).unwrap()).unwrap()
    }

    #[test]
    fn every_clue_has_a_picture_and_a_rule_without_one_has_words() {
        let board = sample();
        let clues = board.geometry().clues().iter();
        let unseen = clues.filter(|clue| clues::picture(clue, board.shape()).is_empty());
        assert_eq!(Vec::from_iter(unseen.map(|clue| clue.rule.key)), ["antiknight"]);
        assert!(Legend::of(board.geometry()).unwrap().rules.contains("knight's move apart"));
        let [before, after] = Diagram::of(&board).margins;
        assert!(before.iter().all(|margin| *margin > CELL / 2) && after == [0, 0]);
    }

    #[test]
    fn a_clue_s_long_value_is_cut_short_and_named() {
        let mut json: serde_json::Value = serde_json::from_str(SAMPLE).unwrap();
        json["sandwichsum"][0]["value"] = "\x1bw".repeat(5000).into();
        let board = Board::from_fpuzzles(json).unwrap();
        let is_cut =
            |it: &Element| matches!(&it.form, Form::Text(_, text, _) if *text == "w".repeat(60));
        assert!(Diagram::of(&board).elements.iter().any(is_cut));
        assert!(Legend::of(board.geometry()).unwrap().rules.contains("cannot check"));
    }

    #[test]
    fn a_broken_clue_is_in_alarm_with_the_cells_that_break_it() {
        let mut board = sample();
        let alarms = |board: &Board| {
            let all = Diagram::of(board).elements.into_iter();
            Vec::from_iter(all.filter(|it| it.ink == Ink::Alarm).map(|it| it.form))
        };
        assert_eq!(alarms(&board), []);
        [(1, 5), (2, 4)].into_iter().for_each(|(cell, digit)| board.set(cell, digit));
        let alarms = alarms(&board);
        assert_eq!(alarms[..2], [Form::Cell(1), Form::Cell(2)]);
        assert!(alarms.len() == 5 && alarms.contains(&Form::Line([[50, 50]; 2], 78)));
    }
}
