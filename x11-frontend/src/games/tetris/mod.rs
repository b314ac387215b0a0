//! Tetris in the window.

mod callout;
mod controls;
mod effects;
mod figures;
mod modes;
mod palette;
mod panels;
mod sounds;
mod well;

use squares_core::games::tetris::{KIND, Shape, Tetris};

use super::flags::{SEATS, STRENGTH};
use crate::paint::{Rect, Scene};
use crate::view::{self, Flag, GameEntry, ModeEntry};
use modes::classic::ClassicView;
use modes::practice::PracticeView;
use modes::round::RoundView;
use modes::solo::SoloView;
use palette::Palette;

pub static ENTRY: GameEntry = GameEntry {
    sounds: |cues| view::sounds::<Tetris>(cues, sounds::of),
    flags: &[STRENGTH, SEATS, LINES, START],
    races: &["ultra"],
    races_best: true,
    handling_preview: Some("practice"),
    presets: controls::PRESETS,
    pictured: |it| if it.mode.name == "classic" { it.with("pieces", "JIOTLSZJT") } else { it },
    opening: "left left left left drop drop right right right drop left left left drop drop \
              left left left left drop right right drop left drop down down down",
    ..GameEntry::new(&KIND, "Tetris", MODES, emblem)
};

const LINES: Flag = Flag::choice(
    "lines",
    "N",
    "The lines of a Tetris sprint (20, 40, 100), dig (10, 18, 100) or marathon (150, endless)",
);
const START: Flag =
    Flag::choice("start", "N", "The first level of a Tetris marathon, from 1 to 20");

const MODES: &[ModeEntry] = &[
    ModeEntry {
        name: "classic",
        title: "Classic",
        note: "plain rules",
        how: "Turn and place the pieces to fill rows, with no preview and no wall kicks. \
              Rows that go together score their square: 1, 4, 9 or 16.",
        controls: controls::classic,
        view: view::boxed::<ClassicView>,
    },
    ModeEntry {
        name: "marathon",
        title: "Marathon",
        note: "150 or endless",
        how: "Start on any level, and go faster with every ten lines. Fours, T-spins and combos \
              score the most.",
        controls: controls::modern,
        view: view::boxed::<SoloView>,
    },
    ModeEntry {
        name: "sprint",
        title: "Sprint",
        note: "20 to 100 lines",
        how: "Clear the lines as fast as you can. After the count, only your \
              time counts. Hold a piece to keep it for later.",
        controls: controls::modern,
        view: view::boxed::<SoloView>,
    },
    ModeEntry {
        name: "ultra",
        title: "Ultra",
        note: "2 minutes",
        how: "Score all you can in two minutes. Fours and T-spins are worth half as much \
              again back to back, with no plain clear between them.",
        controls: controls::modern,
        view: view::boxed::<SoloView>,
    },
    ModeEntry {
        name: "dig",
        title: "Dig",
        note: "against time",
        how: "Clear the grey rows as fast as you can. Each has one hole, and more come up \
              until you reach the bottom. Few pieces make a quick dig.",
        controls: controls::modern,
        view: view::boxed::<SoloView>,
    },
    ModeEntry {
        name: "practice",
        title: "Practice",
        note: "with a coach",
        how: "Undo, ask the computer, or paste a shared position (a fumen). With retry on, a piece \
              comes again if it took more keys than it needed.",
        controls: controls::practice,
        view: view::boxed::<PracticeView>,
    },
    ModeEntry {
        name: "versus",
        title: "Versus",
        note: "two people",
        how: "Two at this keyboard, and computers in any further seats. Fours, T-spins and combos \
              send grey rows to a rival, and first cancel yours.",
        controls: controls::shared,
        view: view::boxed::<RoundView>,
    },
    ModeEntry {
        name: "computer",
        title: "Computer",
        note: "5 strengths",
        how: "Outlast up to five computers. Fours, T-spins and combos send grey rows, and first \
              cancel those on their way to you. You get the same pieces.",
        controls: controls::modern,
        view: view::boxed::<RoundView>,
    },
];

fn emblem(scene: &mut Scene, area: Rect) {
    const ROWS: [&str; 4] = ["..TTT.I", "...T..I", "J...OOI", "JJJ.OOI"];
    let size = area.height / ROWS.len() as i32;
    let area = area.centered(ROWS[0].len() as i32 * size, ROWS.len() as i32 * size);
    let palette = Palette::modern(scene.theme, size, scene.backdrop_at(area.center()));
    for (place, letter) in area.grid(ROWS[0].len(), ROWS.len(), 0).zip(ROWS.concat().chars()) {
        if let Some(shape) = Shape::ALL.into_iter().find(|shape| shape.letter() == letter) {
            scene.sprite((place.x, place.y), &palette.plain(shape));
        }
    }
}
