//! The keys, and the settings that change what they do.

use squares_core::Setup;
use squares_core::games::sudoku::{has_setting, shape_of, symbol};

use super::actions::SudokuCommand;
use crate::input::Key;
use crate::view::{Control, Switch};

pub const TYPE_OVER: Switch = Switch {
    name: "type_over",
    label: "Type over digits",
    advice: "A digit takes the place of one of your own, with no need to clear the cell first.",
    default: false,
};

pub const LIGHT_EQUAL: Switch = Switch {
    name: "light_equal_digits",
    label: "Light equal digits",
    advice: "Lights up the digits and marks that are the same as the highlighted cell's digit.",
    default: true,
};

/// The letters up to P are digits on large boards, so no control has one.
pub fn controls() -> Vec<Control> {
    vec![
        Control::new("left", "move", &[Key::Left]).with_shift("extend left"),
        Control::new("right", "move", &[Key::Right]).with_shift("extend right"),
        Control::new("up", "move", &[Key::Up]).with_shift("extend up"),
        Control::new("down", "move", &[Key::Down]).with_shift("extend down"),
        Control::legend("1-9", "digit").narrowed(|setup| digit_keys(setup, 1, 9)).minor(),
        Control::legend("A-P", "digit").narrowed(|setup| digit_keys(setup, 10, 25)).minor(),
        Control::legend("Shift", "mark, select").minor(),
        Control::new("clear", "clear", &[Key::Char('0'), Key::Backspace, Key::Delete]),
        Control::new("undo", "undo", &[Key::Char('u')]),
        Control::new("redo", "redo", &[Key::Char('r')]),
        Control::new("pencil", "pencil", &[Key::Space]),
        Control::new("fill", "fill marks", &[Key::Tab]),
        Control::new("color", "colour", &[Key::Char('x')]).for_view(SudokuCommand::NextColor),
        Control::new("corners", "corner", &[Key::Char('w')]),
        Control::new("filter", "filter", &[Key::Char('v')]).for_view(SudokuCommand::Filter),
        Control::new("lower", "filter", &[Key::Char(',')]).for_view(SudokuCommand::StepFilter(-1)),
        Control::new("higher", "filter", &[Key::Char('.')]).for_view(SudokuCommand::StepFilter(1)),
        Control::new("rules", "rules", &[Key::Char('t')])
            .for_view(SudokuCommand::NextPage)
            .only_if(has_setting),
        Control::new("hint", "hint", &[Key::Char('?')]).for_view(SudokuCommand::Hint),
        Control::new("back", "undo errors", &[Key::Char('z')]).for_view(SudokuCommand::UndoErrors),
        Control::new("copy", "copy", &[Key::Ctrl('c')]).for_view(SudokuCommand::Copy),
        Control::new("position", "copy", &[Key::Ctrl('p')]).for_view(SudokuCommand::CopyPosition),
        Control::new("paste", "paste", &[Key::Ctrl('v')]).for_view(SudokuCommand::Paste),
    ]
}

/// The same for a puzzle that is first typed in.
pub fn typed_controls() -> Vec<Control> {
    let begin = Control::new("begin", "play it", &[Key::Enter]).for_view(SudokuCommand::Begin);
    [begin].into_iter().chain(controls()).collect()
}

/// The keys of those digits from `first` to `last` that this game has.
fn digit_keys(setup: &Setup, first: u8, last: u8) -> Option<String> {
    let last = shape_of(setup).map_or(9, |shape| shape.side() as u8).min(last);
    let range = if first == last { String::new() } else { format!("-{}", symbol(last)) };
    (first <= last).then(|| format!("{}{range}", symbol(first)))
}
