//! The key tables.

use squares_core::{RepeatTiming, SoftDrop};

use super::modes::practice::PracticeCommand;
use crate::input::Key;
use crate::view::{Control, Handling, KeyList, Preset};

pub const PRESETS: &[Preset] = &[
    Preset::OURS,
    Preset {
        name: "Guideline",
        keys: &[&[("half", &[]), ("pause", &[Key::Function(1), Key::Char('p')])], COMMON],
        handling: None,
    },
    // Its soft drop is a row a frame, which is 60 times the gravity of a sprint.
    Preset { name: "Jstris", keys: &[JSTRIS, COMMON], handling: handling(133, 10, 60) },
    // Its DAS is 10 frames, and its ARR 2.
    Preset { name: "TETR.IO", keys: &[COMMON], handling: handling(167, 33, 6) },
];

/// The guideline's keys, with the half turn that the others add.
const COMMON: KeyList = &[
    ("left", &[Key::Left]),
    ("right", &[Key::Right]),
    ("up", &[Key::Up, Key::Char('x')]),
    ("ccw", &[Key::Char('z'), Key::Control]),
    ("half", &[Key::Char('a')]),
    ("down", &[Key::Down]),
    ("drop", &[Key::Space]),
    ("hold", &[Key::Char('c'), Key::Shift]),
    // Ctrl+Z and Ctrl+C would be two moves each.
    ("undo", &[Key::Char('u')]),
    ("copy", &[Key::Char('f')]),
];

const JSTRIS: KeyList = &[
    ("up", &[Key::Up]),
    ("ccw", &[Key::Char('z')]),
    ("hold", &[Key::Char('c')]),
    ("restart", &[Key::Function(4), Key::Char('r')]),
];

const fn handling(delay: u64, interval: u64, soft_drop: u8) -> Option<Handling> {
    Some(Handling {
        repeat: RepeatTiming { delay, interval },
        soft_drop: SoftDrop::Times(soft_drop),
    })
}

fn sideways() -> Vec<Control> {
    vec![
        Control::new("left", "move", &[Key::Left]).second(&[Key::Char('a')]),
        Control::new("right", "move", &[Key::Right]).second(&[Key::Char('d')]),
    ]
}

pub fn classic() -> Vec<Control> {
    let own = vec![
        Control::new("up", "turn", &[Key::Up]).second(&[Key::Char('w')]),
        Control::new("ccw", "turn", &[Key::Char('z')]).minor(),
        Control::new("down", "down", &[Key::Down]).second(&[Key::Char('s')]),
        Control::new("drop", "drop", &[Key::Space]),
    ];
    [sideways(), own].concat()
}

/// The keys of [`shared`] are among these, so that what is learnt there works alone too.
pub fn modern() -> Vec<Control> {
    use Key::{Char, Down, Shift, Space, Up};
    with_first_keys([
        &[Up, Char('x')],
        &[Char('z'), Char('j')],
        &[Char('v'), Char('i')],
        &[Down],
        &[Space, Char('k')],
        &[Char('c'), Shift, Char('l')],
    ])
}

pub fn practice() -> Vec<Control> {
    let aids = [
        Control::new("undo", "undo", &[Key::Char('u'), Key::Ctrl('z')]).after_loss(),
        Control::new("hint", "suggest", &[Key::Char('h')]).for_view(PracticeCommand::Suggest),
        Control::new("copy", "copy fumen", &[Key::Ctrl('c')]).for_view(PracticeCommand::Copy),
        Control::new("paste", "paste fumen", &[Key::Ctrl('v')]).for_view(PracticeCommand::Paste),
    ];
    // The help in play has no room for them all.
    let is_main = |control: &Control| matches!(control.name, Some("half" | "drop" | "hold"));
    let moves = modern().into_iter().map(|it| if is_main(&it) { it } else { it.minor() });
    moves.chain(aids).collect()
}

/// For two people at one keyboard, where player one keeps to its right half.
pub fn shared() -> Vec<Control> {
    use Key::{Char, Down, Up};
    with_first_keys([&[Up], &[Char('j')], &[Char('i')], &[Down], &[Char('k')], &[Char('l')]])
}

/// The modern table, with these keys for player one.
fn with_first_keys([up, ccw, half, down, drop, hold]: [&'static [Key]; 6]) -> Vec<Control> {
    let own = vec![
        Control::new("up", "turn right", up).second(&[Key::Char('w')]),
        Control::new("ccw", "turn left", ccw).second(&[Key::Char('f')]),
        Control::new("half", "half turn", half).second(&[Key::Char('t')]),
        Control::new("down", "soft drop", down).second(&[Key::Char('s')]),
        Control::new("drop", "hard drop", drop).second(&[Key::Char('g')]),
        Control::new("hold", "hold", hold).second(&[Key::Char('e')]),
    ];
    sideways().into_iter().map(Control::held_over).chain(own).collect()
}
