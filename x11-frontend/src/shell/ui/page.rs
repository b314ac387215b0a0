//! What the menu screens have in common.

use crate::input::{Command, Key, Page};
use crate::paint::{Color, Rect, Scene, Text};
use crate::view::GameEntry;
use crate::widgets;
pub use crate::widgets::Button;

pub const BACK: Button = (Key::Escape, "Back", Command::Back);
pub const SETTINGS: Button = (Key::Char('s'), "Settings", Command::Open(Page::Settings));
pub const RACE: Button = (Key::Char('g'), "Race it", Command::Race);
pub const SHARE: Button = (Key::Char('s'), "Share", Command::Share);
pub const REVIEW: Button = (Key::Char('i'), "Review", Command::Review);
pub const QUIT: Button = (Key::Char('q'), "Quit", Command::Quit);

/// A screen's buttons.
pub struct Buttons {
    pub all: Vec<Button>,
    /// Whether the screen has a use of its own for the arrows until they leave for the buttons.
    pub under_list: bool,
}

impl Buttons {
    pub fn under_list(all: Vec<Button>) -> Self {
        Self { all, under_list: true }
    }

    pub fn alone(all: Vec<Button>) -> Self {
        Self { all, under_list: false }
    }

    pub fn pressed(&self, key: Key) -> Option<Command> {
        pressed(&self.all, key)
    }

    pub(super) fn for_enter(&self) -> Option<usize> {
        self.all.iter().position(|button| button.0 == Key::Enter)
    }
}

/// Whether the server's auto-repeat of this key counts in a menu.
pub fn repeats(key: Key) -> bool {
    matches!(key, Key::Left | Key::Right | Key::Up | Key::Down | Key::Backspace)
}

/// The command of the button that has this key.
pub fn pressed(buttons: &[Button], key: Key) -> Option<Command> {
    buttons.iter().find(|button| button.0 == key).map(|button| button.2.clone())
}

/// Draws buttons side by side in the middle of `area`.
pub fn buttons(scene: &mut Scene, area: Rect, buttons: &[Button]) {
    let area = area.centered(area.width.min(buttons.len() as i32 * scene.px(190.0)), area.height);
    for (place, one) in area.grid(buttons.len(), 1, scene.px(12.0)).zip(buttons) {
        widgets::button(scene, place, one);
    }
}

/// Draws a question in the middle of the stage.
pub fn question(scene: &mut Scene, question: &str, note: &str, row: &[Button]) {
    let (theme, area) = (scene.theme, scene.area(190.0, 230.0, 500.0, 200.0));
    widgets::framed(scene, area, theme.accent);
    let mut inside = area.inset(scene.px(26.0), scene.px(24.0));
    scene.text(inside.cut_top(scene.px(46.0)), question, Text::figure(theme.text).centered());
    buttons(scene, inside.cut_bottom(scene.px(46.0)), row);
    scene.text(inside, note, Text::body(theme.quiet).centered());
}

/// Draws the background of a row in a list, and returns the room and the colour for its words.
pub fn list_row(scene: &mut Scene, area: Rect, selected: bool, click: Command) -> (Rect, Color) {
    let (theme, hovered) = (scene.theme, scene.hover(area, click));
    if selected || hovered {
        let fill = if selected { theme.raised } else { theme.panel };
        widgets::rounded(scene, area, 8.0, theme.hovered(fill, hovered));
    }
    (area.inset(scene.px(14.0), 0), if selected { scene.theme.accent } else { scene.theme.text })
}

/// Draws a card that can be picked.
pub fn card(scene: &mut Scene, area: Rect, selected: bool, click: Command) {
    let theme = scene.theme;
    match (selected, scene.hover(area, click)) {
        (true, hovered) => widgets::framed(scene, area, theme.hovered(theme.accent, hovered)),
        (false, true) => widgets::framed(scene, area, theme.quiet),
        (false, false) => widgets::panel(scene, area),
    }
}

/// The same with a game's emblem and name on it, side by side if it is low.
pub fn game_card(
    scene: &mut Scene,
    mut area: Rect,
    entry: &GameEntry,
    selected: bool,
    click: Command,
) {
    card(scene, area, selected, click);
    let emblem = if area.height < scene.px(80.0) {
        area = area.inset(scene.px(12.0), scene.px(8.0));
        area.cut_left(2 * area.height)
    } else {
        area.cut_top(scene.px(70.0)).cut_bottom(scene.px(60.0)).inset(scene.px(18.0), 0)
    };
    (entry.emblem)(scene, emblem);
    let color = if selected { scene.theme.text } else { scene.theme.quiet };
    scene.text(area, entry.title, Text::heading(color).centered());
}

/// `index` moved by `steps` round a ring of `count`.
pub fn step(index: usize, steps: i32, count: usize) -> usize {
    (index as i32 + steps).rem_euclid(count.max(1) as i32) as usize
}
