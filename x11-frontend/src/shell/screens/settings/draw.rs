//! How the settings screen looks.

use squares_core::SoftDrop;
use squares_core::text::printable;

use super::state::{Editing, GENERAL_ROWS, Row, SettingsPage};
use crate::input::{Command, Key};
use crate::paint::{Rect, Scene, Text};
use crate::shell::context::ShellContext;
use crate::shell::ui::page;
use crate::store::Settings;
use crate::widgets::figures::capitalized;
use crate::widgets::{self, Emphasis};

/// The height of a row with a value, in stage units.
const ROW: f32 = 32.0;
/// The least height of a row of keys.
const LEAST_ROW: f32 = 26.0;

pub fn page(page: &SettingsPage, scene: &mut Scene, mut room: Rect, shell: &ShellContext) {
    let (mut left, margin) = (room.cut_left(scene.px(390.0)), scene.px(6.0));
    let general = left.cut_top(scene.px(ROW) * GENERAL_ROWS.len() as i32 + 2 * margin);
    left.cut_top(scene.px(10.0));
    let [mut general, mut of_game, mut keys] = [general, left, room.cut_right(scene.px(400.0))]
        .map(|area| {
            widgets::panel(scene, area);
            area.inset(margin, margin)
        });
    // A preset that is being looked at shows as if it were taken.
    let preset = page.preset.map(|index| &page.table.entry.presets[index]);
    let tried = preset.map(|preset| page.table.with_preset(preset, shell.store.settings()));
    let (settings, mut controls) = (tried.as_ref().unwrap_or(shell.store.settings()), Vec::new());
    for (index, row) in page.rows().into_iter().enumerate() {
        let room = if index < GENERAL_ROWS.len() { &mut general } else { &mut of_game };
        match row {
            Row::Control(control) => controls.push((index, control)),
            _ => {
                draw_value(page, scene, room.cut_top(scene.px(ROW)), (index, row), settings, shell)
            }
        }
    }
    let mut advice = keys.cut_bottom(scene.px(66.0)).inset(scene.px(14.0), 0);
    advice.cut_top(scene.px(6.0));
    let button = match (&page.editing, page.selected()) {
        (Editing::Preview(_), _) => Some((Key::Escape, "Stop", Command::Pick(page.row))),
        (_, row) if row.is_handling() => Some((Key::Enter, "Try it here", Command::Confirm)),
        _ => preset.map(|_| (Key::Enter, "Use these", Command::Confirm)),
    };
    if let Some(button) = button {
        let place = advice.cut_right(scene.px(140.0)).inset(0, scene.px(12.0));
        let emphasis = if preset.is_some() { Emphasis::Primary } else { Emphasis::Normal };
        widgets::button_with(scene, place.shifted(scene.px(8.0), 0), &button, emphasis);
    }
    let silence = shell.audio.why_silent().filter(|_| page.selected() == Row::Volume);
    let words = silence.unwrap_or_else(|| advice_for(page));
    scene.paragraph(advice, words, Text::label(scene.theme.quiet));
    match &page.editing {
        Editing::Preview(preview) => preview.draw(scene, keys, shell),
        _ if page.selected().is_handling() => {
            page.preview(shell).into_iter().for_each(|preview| preview.draw(scene, keys, shell))
        }
        _ => draw_controls(page, scene, keys, &controls, settings),
    }
}

fn advice_for(page: &SettingsPage) -> &'static str {
    match (&page.editing, page.selected()) {
        (Editing::Name(_), _) => "Type your name. Enter keeps it, and Esc does not.",
        (Editing::Key { .. }, _) => "Press the new key, or Esc to leave it as it is.",
        (Editing::Preview(_), _) => {
            "Play with your usual keys. Stop, or click an arrow, to change a value."
        }
        (_, Row::Name) => "Up and Down choose a setting. Enter changes the name on the splash.",
        (_, Row::Theme) => "Left and Right change the colours.",
        (_, Row::ReducedMotion) => "Leaves out shaking, flashing and flying decoration.",
        (_, Row::Volume) => "Left and Right change it. M mutes until you quit, on any screen.",
        (_, Row::Countdown) => "A short count before a race, a round or a resumed game moves.",
        (_, Row::Legend) => "Shows the keys beside the board. The pause screen always has them.",
        (_, Row::Fps) => {
            "Frames a second while something moves, unless an argument gives another rate."
        }
        (_, Row::FullScreen) => "Enter takes a new key, and Delete resets it.",
        (_, Row::Game) => {
            "Each game has its own keys, and its own handling, which holds from its next start."
        }
        (_, Row::Player) => {
            "Solo is for playing alone, against the computer and in rooms. Players 1 and 2 share this keyboard."
        }
        _ if page.preset.is_some() => {
            "Not taken yet: these would replace your own keys and handling."
        }
        (_, Row::Preset) => "Left and Right choose a whole set of keys and handling.",
        (_, Row::RepeatDelay) => {
            "How long a key is held before it repeats. With Shift a step is 1 ms; Delete resets it."
        }
        (_, Row::RepeatInterval) => {
            "The time between repeats; 0 slides at once. With Shift a step is 1 ms; Delete resets it."
        }
        (_, Row::SoftDrop) => "How many times as fast as gravity a soft drop is. Delete resets it.",
        (_, Row::Switch(switch)) => switch.advice,
        (_, Row::Control(_)) => "Enter takes a new key, + adds another, and Delete resets them.",
    }
}

fn draw_value(
    page: &SettingsPage,
    scene: &mut Scene,
    area: Rect,
    (index, row): (usize, Row),
    settings: &Settings,
    shell: &ShellContext,
) {
    let (table, handling) = (&page.table, page.handling(settings));
    let switch = |is_on| String::from(if is_on { "On" } else { "Off" });
    let (label, value) = match (row, &page.editing) {
        (Row::Name, Editing::Name(typed)) => ("Name", format!("{typed}|")),
        (Row::Name, _) => ("Name", shell.player_name().into()),
        (Row::Theme, _) => ("Theme", capitalized(&settings.theme.name.replace('-', " "))),
        (Row::ReducedMotion, _) => ("Reduced motion", switch(settings.reduced_motion)),
        (Row::Countdown, _) => ("Countdown", switch(settings.countdown)),
        (Row::Legend, _) => ("Key legend", switch(settings.legend)),
        (Row::Fps, _) => ("Frame rate", format!("{} FPS", shell.fps)),
        (Row::FullScreen, Editing::Key { .. }) if index == page.row => {
            ("Full screen", "Press a key".into())
        }
        (Row::FullScreen, _) => ("Full screen", settings.full_screen.to_string()),
        (Row::RepeatDelay, _) => ("Repeat delay (DAS)", format!("{} ms", handling.repeat.delay)),
        (Row::RepeatInterval, _) => {
            ("Repeat interval (ARR)", format!("{} ms", handling.repeat.interval))
        }
        (Row::SoftDrop, _) => match handling.soft_drop {
            SoftDrop::Times(factor) => ("Soft drop", format!("×{factor}")),
            SoftDrop::Instant => ("Soft drop", "Instant".into()),
        },
        (Row::Volume, _) if shell.audio.is_muted() => ("Volume", "Muted".into()),
        (Row::Volume, _) => ("Volume", format!("{}%", settings.volume)),
        (Row::Switch(own), _) => (own.label, switch(settings.is_on(table.entry.kind.name, own))),
        (Row::Player, _) => ("Player", set_name(page).into()),
        (Row::Preset, _) => {
            let preset = page.preset.or_else(|| table.preset_in(settings));
            ("Preset", preset.map_or("Your own", |index| table.entry.presets[index].name).into())
        }
        (Row::Game | Row::Control(_), _) => ("Game", table.entry.title.into()),
    };
    let (mut line, color) = page::list_row(scene, area, index == page.row, Command::Pick(index));
    let mut field = line.cut_right(scene.px(176.0));
    scene.text(line, label, Text::body(color));
    scene.on_click(field, Command::Adjust { row: index, by: 1 });
    if row != Row::Name && row != Row::FullScreen {
        let mut last = field.cut_right(scene.px(24.0));
        widgets::key_button(scene, &mut field, Key::Left, Command::Adjust { row: index, by: -1 });
        widgets::keycap(scene, &mut last, &Key::Right.to_string());
    }
    scene.text(field, &printable(&value), Text::body(scene.theme.text).centered());
}

fn set_name(page: &SettingsPage) -> &'static str {
    ["Solo", "Player 1", "Player 2"][page.table.set as usize]
}

/// The controls, each with its row's number, or else the page of them that has the selected one.
fn draw_controls(
    page: &SettingsPage,
    scene: &mut Scene,
    mut room: Rect,
    controls: &[(usize, usize)],
    settings: &Settings,
) {
    let (theme, table) = (scene.theme, &page.table);
    let mut heading = room.cut_top(scene.px(LEAST_ROW)).inset(scene.px(14.0), 0);
    let style = Text::label(theme.quiet).bold();
    let most = (room.height / scene.px(LEAST_ROW - 1.0).max(1)).max(1) as usize;
    let each = controls.len().div_ceil(controls.len().div_ceil(most));
    let pages = Vec::from_iter(controls.chunks(each));
    let shown = pages.iter().rposition(|rows| rows[0].0 <= page.row).unwrap_or(0);
    if pages.len() > 1 {
        let place = heading.cut_right(scene.px(100.0));
        scene.on_click(place, Command::Pick(pages[(shown + 1) % pages.len()][0].0));
        scene.text(place, &format!("PAGE {} OF {}", shown + 1, pages.len()), style.centered());
    }
    let whose = format!("{} · {} keys", table.entry.title, set_name(page));
    scene.text(heading, &whose.to_uppercase(), style);
    let step = scene.px(ROW).min(room.height / each as i32);
    for &(row, control) in pages[shown] {
        let (control, selected) = (&table.controls[control], row == page.row);
        let (mut line, color) =
            page::list_row(scene, room.cut_top(step), selected, Command::Adjust { row, by: 1 });
        let label = capitalized(&table.label(control));
        scene.text(line.cut_left(scene.px(140.0)), &label, Text::body(color));
        if selected && matches!(page.editing, Editing::Key { .. }) {
            scene.text(line, "Press a key", Text::body(theme.accent));
            continue;
        }
        let keys = table.keys(control, settings);
        if keys.is_empty() {
            scene.text(line, "no key", Text::body(theme.quiet));
        }
        scene.clipped(line, |scene| {
            for key in keys {
                widgets::keycap(scene, &mut line, &key.to_string());
            }
        });
    }
}
