//! How the settings screen looks.

use squares_core::SoftDrop;
use squares_core::text::printable;

use super::handling_preview::HandlingPreview;
use super::state::{Editing, Row, SettingsPage};
use crate::input::{Command, Key, Player};
use crate::paint::{Rect, Scene, Text};
use crate::shell::context::ShellContext;
use crate::shell::ui::page;
use crate::widgets::figures::capitalized;
use crate::widgets::{self, Emphasis};

/// The least height of a row of keys, in stage units.
const LEAST_ROW: f32 = 26.0;

pub fn page(settings: &SettingsPage, scene: &mut Scene, mut room: Rect, shell: &ShellContext) {
    let (general, keys) = (room.cut_left(scene.px(370.0)), room.cut_right(scene.px(416.0)));
    widgets::panel(scene, general);
    widgets::panel(scene, keys);
    let margin = scene.px(10.0);
    let (mut general, mut keys) = (general.inset(margin, margin), keys.inset(margin, margin));
    let (mut controls, shows_preview) = (Vec::new(), settings.selected().is_handling());
    for (index, row) in settings.rows().into_iter().enumerate() {
        let place = match row {
            Row::Game | Row::Switch(_) | Row::Control(_) if shows_preview => continue,
            Row::Control(control) => {
                controls.push((index, control));
                continue;
            }
            Row::Game => keys.cut_top(scene.px(52.0)),
            Row::Switch(_) => keys.cut_top(scene.px(40.0)),
            _ => general.cut_top(scene.px(40.0)),
        };
        draw_value(settings, scene, place, (index, row), shell);
    }
    match shows_preview {
        true => draw_preview(settings, scene, keys, shell),
        false => draw_controls(settings, scene, keys, &controls, shell),
    }
    if let Some(reason) = shell.audio.why_silent() {
        let line = general.cut_top(scene.px(24.0)).inset(scene.px(14.0), 0);
        scene.text(line, reason, Text::new(Text::LABEL, scene.theme.quiet));
    }
    let advice = general.cut_bottom(scene.px(72.0)).inset(scene.px(14.0), 0);
    scene.paragraph(advice, advice_for(settings), Text::new(Text::BODY, scene.theme.quiet));
}

/// The game in which the handling is tried, or until it begins its first picture.
fn draw_preview(settings: &SettingsPage, scene: &mut Scene, mut room: Rect, shell: &ShellContext) {
    let place = room.cut_bottom(scene.px(40.0)).centered(scene.px(200.0), scene.px(36.0));
    let (key, words, command) = match &settings.editing {
        Editing::Preview(preview) => {
            preview.draw(scene, room);
            (Key::Escape, "Stop", Command::Pick(settings.row))
        }
        _ => {
            HandlingPreview::new(shell).into_iter().for_each(|preview| preview.draw(scene, room));
            (Key::Enter, "Try it here", Command::Confirm)
        }
    };
    widgets::button(scene, place, key, words, Emphasis::Normal, command);
}

fn advice_for(settings: &SettingsPage) -> &'static str {
    match (&settings.editing, settings.selected()) {
        (Editing::Name(_), _) => "Type your name. Enter keeps it, and Esc does not.",
        (Editing::Key, _) => "Press the new key, or Esc to leave it as it is.",
        (Editing::Preview(_), _) => {
            "Steer, turn and drop with your usual keys. Stop, or click an arrow, to change a value."
        }
        (_, Row::Name) => "Up and Down choose a setting. Enter changes the name on the splash.",
        (_, Row::Theme) => "Left and Right change the colours.",
        (_, Row::ReducedMotion) => "Leaves out shaking, flashing and flying decoration.",
        (_, Row::RepeatDelay) => {
            "DAS: how long a key is held before it repeats, from the next new game. With Shift a step is 1 ms; Delete resets it."
        }
        (_, Row::RepeatInterval) => {
            "ARR: the time between repeats, from the next new game; 0 slides at once. With Shift a step is 1 ms; Delete resets it."
        }
        (_, Row::SoftDrop) => {
            "How many times as fast as gravity a soft drop is in Tetris, from the next new game. Delete resets it."
        }
        (_, Row::Volume) => "Left and Right change it. M mutes until you quit, on any screen.",
        (_, Row::Countdown) => "A short count before a race, a round or a resumed game moves.",
        (_, Row::FullScreen) => "Enter takes a new key, and Delete resets it.",
        (_, Row::Game) => {
            "Left and Right choose the game. Playing alone, you have both players' keys."
        }
        (_, Row::Switch(switch)) => switch.advice,
        (_, Row::Control(_)) => {
            "Left and Right choose the player. Enter takes a new key, and Delete resets it."
        }
    }
}

fn draw_value(
    page: &SettingsPage,
    scene: &mut Scene,
    area: Rect,
    (index, row): (usize, Row),
    shell: &ShellContext,
) {
    let settings = shell.store.settings();
    let switch = |is_on| String::from(if is_on { "On" } else { "Off" });
    let (label, value) = match (row, &page.editing) {
        (Row::Name, Editing::Name(typed)) => ("Name", format!("{typed}|")),
        (Row::Name, _) => ("Name", shell.player_name().into()),
        (Row::Theme, _) => ("Theme", capitalized(&settings.theme.name.replace('-', " "))),
        (Row::ReducedMotion, _) => ("Reduced motion", switch(settings.reduced_motion)),
        (Row::Countdown, _) => ("Countdown", switch(settings.countdown)),
        (Row::FullScreen, Editing::Key) if index == page.row => {
            ("Full screen", "Press a key".into())
        }
        (Row::FullScreen, _) => ("Full screen", settings.full_screen.to_string()),
        (Row::RepeatDelay, _) => ("Repeat delay", format!("{} ms", settings.repeat.delay)),
        (Row::RepeatInterval, _) => ("Repeat interval", format!("{} ms", settings.repeat.interval)),
        (Row::SoftDrop, _) => match settings.soft_drop {
            SoftDrop::Times(factor) => ("Soft drop", format!("×{factor}")),
            SoftDrop::Instant => ("Soft drop", "Instant".into()),
        },
        (Row::Volume, _) if shell.audio.is_muted() => ("Volume", "Muted".into()),
        (Row::Volume, _) => ("Volume", format!("{}%", settings.volume)),
        (Row::Switch(own), _) => {
            (own.label, switch(settings.is_on(page.table.entry.kind.name, own)))
        }
        (Row::Game | Row::Control(_), _) => ("Game", page.table.entry.title.into()),
    };
    let (mut line, color) = page::list_row(scene, area, index == page.row, Command::Pick(index));
    let mut field = line.cut_right(scene.px(176.0));
    scene.text(line, label, Text::new(Text::BODY, color));
    scene.on_click(field, Command::Adjust { row: index, by: 1 });
    if row != Row::Name && row != Row::FullScreen {
        let mut last = field.cut_right(scene.px(24.0));
        let back = widgets::keycap(scene, &mut field, &Key::Left.to_string());
        scene.on_click(back, Command::Adjust { row: index, by: -1 });
        widgets::keycap(scene, &mut last, &Key::Right.to_string());
    }
    scene.text(field, &printable(&value), Text::new(Text::BODY, scene.theme.text).centered());
}

/// The controls, each with its row's number, or else the page of them that has the selected one.
fn draw_controls(
    page: &SettingsPage,
    scene: &mut Scene,
    mut room: Rect,
    controls: &[(usize, usize)],
    shell: &ShellContext,
) {
    let (headings, style) =
        (room.cut_top(scene.px(26.0)), Text::new(Text::LABEL, scene.theme.quiet).bold());
    for (place, heading) in columns(page, scene, headings).into_iter().zip(page.table.headings()) {
        scene.text(place.inset(scene.px(8.0), 0), heading, style);
    }
    let most = (room.height / scene.px(LEAST_ROW).max(1)).max(1) as usize;
    let each = controls.len().div_ceil(controls.len().div_ceil(most));
    let pages = Vec::from_iter(controls.chunks(each));
    let shown = pages.iter().rposition(|rows| rows[0].0 <= page.row).unwrap_or(0);
    if pages.len() > 1 {
        let place = Rect { width: scene.px(120.0), ..headings };
        scene.on_click(place, Command::Pick(pages[(shown + 1) % pages.len()][0].0));
        let words = format!("PAGE {} OF {}", shown + 1, pages.len());
        scene.text(place.inset(scene.px(12.0), 0), &words, style);
    }
    let step = scene.px(40.0).min(room.height / each as i32);
    for control in pages[shown] {
        draw_control(page, scene, room.cut_top(step), *control, shell);
    }
}

/// The column of each set of keys in a row.
fn columns(page: &SettingsPage, scene: &Scene, mut row: Rect) -> Vec<Rect> {
    let mut keys = row.cut_right(scene.px(264.0));
    let second = (page.table.headings().len() == 2).then(|| keys.cut_right(scene.px(104.0)));
    [keys].into_iter().chain(second).collect()
}

fn draw_control(
    page: &SettingsPage,
    scene: &mut Scene,
    area: Rect,
    (index, control): (usize, usize),
    shell: &ShellContext,
) {
    let (theme, table) = (scene.theme, &page.table);
    let label = capitalized(&table.label(control));
    let color = if index == page.row { theme.accent } else { theme.text };
    let places = columns(page, scene, area);
    scene.text(
        Rect { width: places[0].x - area.x, ..area }
            .inset(scene.px(4.0), 0)
            .shifted(scene.px(8.0), 0),
        &label,
        Text::new(Text::BODY, color),
    );
    for ((place, player), by) in places.into_iter().zip(Player::BOTH).zip([-1, 1]) {
        let selected = index == page.row && player == page.player;
        page::list_row(scene, place, selected, Command::Adjust { row: index, by });
        let mut line = place.inset(scene.px(8.0), 0);
        if selected && matches!(page.editing, Editing::Key) {
            scene.text(line, "Press a key", Text::new(Text::BODY, theme.accent));
            continue;
        }
        scene.clipped(place, |scene| {
            for key in table.keys(control, player, shell.store.settings()) {
                widgets::keycap(scene, &mut line, &key.to_string());
            }
        });
    }
}
