//! Squares in the window.

mod controls;
mod highlights;
mod modes;
mod next;
mod panels;
mod sounds;
mod well;

use squares_core::Date;
use squares_core::games::squares::{KIND, Squares, show_drop_file};

use super::flags::{SEATS, STRENGTH};
use crate::paint::{Rect, Scene};
use crate::view::{self, Flag, GameEntry, Gives, ModeEntry};
use crate::widgets::{Cell, Pattern};
use modes::levels::{self, LevelsView};
use modes::solo::SoloView;
use modes::versus::VersusView;
use well::art;

pub static ENTRY: GameEntry = GameEntry {
    sounds: |cues| view::sounds::<Squares>(cues, sounds::of),
    level_name: Some(levels::name),
    // Today's game is not to be seen before its clock starts.
    pictured: |setup| setup.on(Date::default()),
    has_tutorial: true,
    handling_preview: Some("classic"),
    featured_mode: Some("quarry"),
    flags: &[STRENGTH, SEATS, DIFFICULTY, DROPS],
    ..GameEntry::new(&KIND, "Squares", MODES, emblem)
};

const DIFFICULTY: Flag =
    Flag::choice("difficulty", "NAME", "The difficulty of a Squares puzzle: easy, medium or hard");

const DROPS: Flag = Flag {
    name: "drops",
    value_name: "FILE",
    help: "Watch a Squares drop file, by the transcript's rules",
    conflicts: &["replay"],
    gives: Gives::Replay(|file, speed| {
        let (show, notes) = show_drop_file(file, speed)?;
        Ok((show.record(), notes))
    }),
};

const MODES: &[ModeEntry] = &[
    ModeEntry {
        name: "classic",
        title: "Classic",
        note: "endless",
        how: "Drop squares to fill a row. When a row goes, every cell comes loose and falls. \
              Build overhangs, then bring them all down at once.",
        controls: controls::solo,
        view: view::boxed::<SoloView>,
    },
    ModeEntry {
        name: "levels",
        title: "Levels",
        note: "start here",
        how: "Puzzles with no clock: reach the goal with the squares that you are given, in \
              par for three stars. The first three teach the game.",
        controls: controls::levels,
        view: view::boxed::<LevelsView>,
    },
    ModeEntry {
        name: "rising",
        title: "Rising",
        note: "survive",
        how: "Ragged rows push up from below, ever sooner, and bring power-ups. A cascade of \
              more than two rows holds them back.",
        controls: controls::with_powers,
        view: view::boxed::<SoloView>,
    },
    ModeEntry {
        name: "versus",
        title: "Versus",
        note: "two people",
        how: "Two at this keyboard, and computers in any further seats. A cascade of more than two rows \
              sends loose cells to a rival, or wards off yours. The last one standing wins.",
        controls: controls::shared,
        view: view::boxed::<VersusView>,
    },
    ModeEntry {
        name: "computer",
        title: "Computer",
        note: "three strengths",
        how: "Outlast up to five computers, on the same squares. A cascade of more than two rows sends \
              loose cells to a rival, or wards off those on their way to you.",
        controls: controls::solo,
        view: view::boxed::<VersusView>,
    },
    ModeEntry {
        name: "quarry",
        title: "Quarry",
        note: "play for score",
        how: "The game to play for score: 100 squares, half of them chipped, and you see the \
              next three. Keep a row open and stack over it, since points go by rows times rows.",
        controls: controls::solo,
        view: view::boxed::<SoloView>,
    },
    ModeEntry {
        name: "puzzle",
        title: "Puzzle",
        note: "always new",
        how: "A new level every time, with no clock. Filling the lowest place never solves \
              it. Par is 2 or 3 squares when easy, 4 or 5 when medium, and 6 to 8 when hard.",
        controls: controls::new_levels,
        view: view::boxed::<LevelsView>,
    },
    ModeEntry {
        name: "daily",
        title: "Daily",
        note: "one a day",
        how: "Today's level, the same for everyone. It changes at midnight UTC, and grows \
              harder from Monday to Sunday. Only your first try counts, so undo and do not restart.",
        controls: controls::new_levels,
        view: view::boxed::<LevelsView>,
    },
    ModeEntry {
        name: "daily-quarry",
        title: "Daily Quarry",
        note: "one a day",
        how: "Today's deal of Quarry, the same for everyone. It changes at midnight UTC, and only \
              your first try counts. Lay all 100 squares every day to keep your streak.",
        controls: controls::solo,
        view: view::boxed::<SoloView>,
    },
    ModeEntry {
        name: "drops",
        title: "Drop file",
        note: "",
        how: "Click a column to drop a square there.",
        controls: controls::solo,
        view: view::boxed::<SoloView>,
    },
];

fn emblem(scene: &mut Scene, area: Rect) {
    let size = area.height / 4;
    let Rect { x, y, .. } = area.centered(5 * size, 4 * size);
    let backdrop = scene.backdrop_at(area.center());
    for (square, (left, top)) in [(0, 2), (3, 2), (2, 0)].into_iter().enumerate() {
        let cell = Cell {
            size,
            color: art::color(scene.theme, square),
            pattern: Pattern::Plain,
            backdrop,
        };
        scene.tile(Rect::new(x + left * size, y + top * size, 2 * size, 2 * size), &cell);
    }
}
