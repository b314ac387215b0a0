//! SPEED and FPS on the splash. A change lasts for the run.

use crate::input::{Command, Key};
use crate::paint::{Rect, Scene, Text};
use crate::shell::context::ShellContext;
use crate::widgets;

struct Dial {
    name: &'static str,
    /// For less and for more.
    keys: [char; 2],
    stops: &'static [u32],
}

const SPEED: usize = 0;
pub const FPS: usize = 1;
const DIALS: [Dial; 2] = [
    Dial {
        name: "Speed",
        keys: ['-', '+'],
        stops: &[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 15, 20, 30, 50, 100],
    },
    Dial { name: "FPS", keys: ['[', ']'], stops: &[1, 5, 10, 15, 20, 25, 30, 45, 60, 75, 100] },
];

/// The dials that matter to the selected game.
fn rows(shell: &ShellContext) -> std::ops::Range<usize> {
    usize::from(!shell.selection.entry().has_speed)..DIALS.len()
}

pub fn pressed(key: Key, shell: &ShellContext) -> Option<Command> {
    // On many keyboards + is the shifted =.
    let key = if key == Key::Char('=') { Key::Char('+') } else { key };
    rows(shell).find_map(|row| {
        let side = DIALS[row].keys.iter().position(|symbol| Key::Char(*symbol) == key)?;
        Some(Command::Adjust { row, by: [-1, 1][side] })
    })
}

pub fn adjust(row: usize, by: i32, shell: &mut ShellContext) {
    let value = if row == SPEED { &mut shell.selection.speed } else { &mut shell.fps };
    let mut stops = DIALS[row].stops.iter().copied();
    let next =
        if by < 0 { stops.rfind(|stop| stop < value) } else { stops.find(|stop| stop > value) };
    *value = next.unwrap_or(*value);
}

/// Draws the dials at the right of `line`.
pub fn draw(scene: &mut Scene, mut line: Rect, shell: &ShellContext) {
    for row in rows(shell).rev() {
        let (dial, value) =
            (&DIALS[row], if row == SPEED { shell.selection.speed } else { shell.fps });
        let mut place = line.cut_right(scene.px(128.0));
        line.cut_right(scene.px(16.0));
        let ends = [place.cut_left(scene.px(24.0)), place.cut_right(scene.px(24.0))];
        for ((mut end, key), by) in ends.into_iter().zip(dial.keys).zip([-1, 1]) {
            widgets::key_button(scene, &mut end, Key::Char(key), Command::Adjust { row, by });
        }
        scene.text(
            place,
            &format!("{} {value}", dial.name),
            Text::body(scene.theme.text).centered(),
        );
    }
}
