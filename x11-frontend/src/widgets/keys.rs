//! Keys drawn as keys: caps, help rows and buttons.

use std::cmp::Reverse;

use super::figures::capitalized;
use super::icons::{Arrow, CapEnds};
use super::{panel, rounded};
use crate::input::{Cap, Command, HelpRow, Key, Player};
use crate::paint::{Rect, Scene, Text};

const CAP: f32 = 24.0;
const GAP: f32 = 3.0;
const ROW: f32 = 34.0;

fn cap_style(scene: &Scene) -> Text {
    Text::label(scene.theme.text).bold().centered()
}

fn cap_width(scene: &mut Scene, label: &str) -> i32 {
    let words = if Arrow::direction(label).is_some() {
        0
    } else {
        scene.text_width(label, cap_style(scene))
    };
    scene.px(CAP).max(words + scene.px(12.0))
}

/// Draws a key at the left of `row`, cuts it off `row`, and returns where it is.
pub fn keycap(scene: &mut Scene, row: &mut Rect, label: &str) -> Rect {
    lit_keycap(scene, row, label, false)
}

/// The same for a key that gives a command when it is clicked.
pub fn key_button(scene: &mut Scene, row: &mut Rect, key: Key, command: Command) {
    let place = keycap(scene, row, &key.to_string());
    scene.on_click(place, command);
}

/// The same for the keys of a row of help.
pub fn keycaps(scene: &mut Scene, row: &mut Rect, caps: &[Cap]) {
    for cap in caps {
        let place = keycap(scene, row, &cap.label);
        cap.command.iter().for_each(|command| scene.on_click(place, command.clone()));
    }
}

/// A [`keycap`] that may be down.
pub fn lit_keycap(scene: &mut Scene, row: &mut Rect, label: &str, is_down: bool) -> Rect {
    let width = cap_width(scene, label);
    let area = row.cut_left(width).centered(width, scene.px(CAP));
    row.cut_left(scene.px(GAP));
    let (theme, depth) = (scene.theme, scene.px(2.0));
    let face = Rect { height: area.height - depth, ..area };
    let (fill, ink) =
        if is_down { (theme.accent, theme.on_accent) } else { (theme.key, theme.text) };
    let (radius, height, backdrop) = (scene.px(5.0), area.height, scene.backdrop_at(area.center()));
    let ends = CapEnds { radius, height, depth, color: fill, backdrop };
    let mut middle = area;
    for (end, shift) in [(middle.cut_left(radius), 0), (middle.cut_right(radius), radius)] {
        scene.clipped(end, |scene| scene.sprite((end.x - shift, end.y), &ends));
    }
    scene.fill(middle.cut_bottom(depth), ends.shadow());
    scene.fill(middle, fill);
    if let Some(direction) = Arrow::direction(label) {
        let size = scene.px(14.0);
        let Rect { x, y, .. } = face.centered(size, size);
        scene.sprite((x, y), &Arrow { size, direction, color: ink, backdrop: fill });
    } else {
        scene.text(face, label, Text::label(ink).bold().centered());
    }
    area
}

fn caps_width(scene: &mut Scene, caps: &[Cap]) -> i32 {
    caps.iter().map(|cap| cap_width(scene, &cap.label) + scene.px(GAP)).sum()
}

/// The width of the widest row, with a gap after it.
fn column_width(scene: &mut Scene, rows: &[&HelpRow], size: f32) -> i32 {
    let style = Text::new(size, scene.theme.quiet);
    let widths =
        rows.iter().map(|row| caps_width(scene, &row.caps) + scene.text_width(row.help, style));
    widths.max().unwrap_or(0) + scene.px(16.0)
}

/// Draws rows down `area`, their words in line where the keys leave room for that.
fn key_column(scene: &mut Scene, mut area: Rect, step: i32, rows: &[&HelpRow], size: f32) {
    let style = Text::new(size, scene.theme.quiet);
    // One long row of keys must not push all the other words away from theirs.
    let limit = scene.px(5.2 * CAP);
    let widths = rows.iter().map(|row| caps_width(scene, &row.caps));
    let widest = widths.filter(|width| *width <= limit).max().unwrap_or(0);
    let longest = rows.iter().map(|row| scene.text_width(row.help, style)).max().unwrap_or(0);
    let words_x = area.x + widest.min(area.width - longest - scene.px(6.0));
    for row in rows {
        let mut line = area.cut_top(step);
        let first = row.caps.first().and_then(|cap| cap.command.clone());
        let whole = line.inset(-scene.px(5.0), 0);
        if first.is_some_and(|command| scene.hover(whole, command)) {
            rounded(scene, whole, 6.0, scene.theme.hovered(scene.theme.panel, true));
        }
        keycaps(scene, &mut line, &row.caps);
        line.cut_left((words_x - line.x).max(0) + scene.px(6.0));
        scene.text(line, row.help, style);
    }
}

/// A panel of help from the top of `area`, as high as it needs and `area` allows.
pub fn key_panel(scene: &mut Scene, area: Rect, help: &[HelpRow]) {
    let rows: Vec<_> = help.iter().collect();
    if rows.is_empty() {
        return;
    }
    let margin = scene.px(10.0);
    let step = scene.px(ROW).min((area.height - 2 * margin) / rows.len() as i32);
    let area = Rect { height: step * rows.len() as i32 + 2 * margin, ..area };
    panel(scene, area);
    key_column(scene, area.inset(scene.px(14.0), margin), step, &rows, Text::BODY);
}

/// The help in a line along the bottom of `room`, or a line for each of two people, cut off it.
pub fn key_strip(scene: &mut Scene, room: &mut Rect, help: &[HelpRow]) {
    let of = |player| Vec::from_iter(help.iter().filter(|row| row.player == player));
    let (step, lines) = (scene.px(28.0), if of(None).len() < help.len() { 2 } else { 1 });
    let area = room.cut_bottom(lines * step + scene.px(8.0));
    panel(scene, area);
    let mut inside = area.inset(scene.px(14.0), scene.px(4.0));
    if lines == 1 {
        return key_line(scene, inside, &of(None));
    }
    let width = column_width(scene, &of(None), Text::LABEL) - scene.px(8.0);
    key_column(scene, inside.cut_right(width), step, &of(None), Text::LABEL);
    for (mut line, player) in inside.grid(1, 2, 0).zip(Player::BOTH) {
        let style = Text::label(scene.theme.quiet).bold();
        scene.text(line.cut_left(scene.px(76.0)), &format!("PLAYER {}", player.index() + 1), style);
        key_line(scene, line, &of(Some(player)));
    }
}

/// Draws rows side by side, with what is left of the width shared between them.
fn key_line(scene: &mut Scene, mut line: Rect, rows: &[&HelpRow]) {
    let need = |row: &&HelpRow| column_width(scene, &[row], Text::LABEL) - scene.px(10.0);
    let needs = Vec::from_iter(rows.iter().map(need));
    let spare = (line.width - needs.iter().sum::<i32>()) / rows.len().max(1) as i32;
    for (row, need) in rows.iter().zip(needs) {
        let place = line.cut_left(need + spare);
        key_column(
            scene,
            Rect { width: need + spare.min(0), ..place },
            line.height,
            &[row],
            Text::LABEL,
        );
    }
}

/// The height, in stage units, that [`key_grid`] needs not to be squeezed.
pub fn key_grid_height(help: &[HelpRow]) -> f32 {
    let longest = help.chunk_by(|a, b| a.player == b.player).map(<[_]>::len).max().unwrap_or(0);
    let two_players = help.iter().any(|row| row.player.is_some());
    ROW * if two_players { longest + 1 } else { longest.div_ceil(2) } as f32
}

/// All the help, in as many columns as `area` needs. Two players get a column each, on the side
/// of the keyboard where their keys are.
pub fn key_grid(scene: &mut Scene, mut area: Rect, help: &[HelpRow]) {
    let mut rows: Vec<_> = help.iter().collect();
    rows.sort_by_key(|row| Reverse(row.player.map(|player| player.index())));
    let two_players = rows.iter().any(|row| row.player.is_some());
    let columns: Vec<_> = if two_players {
        rows.chunk_by(|a, b| a.player == b.player).collect()
    } else {
        let most = (area.height / scene.px(CAP).max(1)).max(1) as usize;
        let fewest = if area.width < scene.px(360.0) { 1 } else { 2 };
        rows.chunks(rows.len().div_ceil(rows.len().div_ceil(most).max(fewest)).max(1)).collect()
    };
    // Each column gets the share of the width that its contents need.
    let needs: Vec<_> =
        columns.iter().map(|column| column_width(scene, column, Text::BODY)).collect();
    let (width, total) = (area.width, needs.iter().sum::<i32>().max(1));
    if let [first, second, common] = columns[..]
        && two_players
        && total > width
    {
        // Where three columns are too wide, the keys that both have go under the players'.
        let (own, heading) = (first.len().max(second.len()), scene.px(22.0));
        let step = scene
            .px(ROW)
            .min((area.height - 2 * heading) / (own + common.len().div_ceil(2)) as i32);
        let (of_players, of_both) = help.split_at(help.len() - common.len());
        key_grid(scene, area.cut_top(heading + step * own as i32), of_players);
        scene.text(area.cut_top(heading), "BOTH", Text::label(scene.theme.quiet).bold());
        return key_grid(scene, area, of_both);
    }
    let headings = two_players.then(|| area.cut_top(scene.px(22.0)));
    let longest = columns.iter().map(|column| column.len()).max().unwrap_or(1) as i32;
    let step = scene.px(ROW).min(area.height / longest);
    for (column, need) in columns.into_iter().zip(needs) {
        let place = area.cut_left(width * need / total);
        let place = Rect { width: place.width - scene.px(8.0), ..place };
        if let (Some(line), Some(player)) = (headings, column[0].player) {
            let style = Text::label(scene.theme.quiet).bold();
            scene.text(
                Rect { x: place.x, ..line },
                &format!("PLAYER {}", player.index() + 1),
                style,
            );
        }
        key_column(scene, place, step, column, Text::BODY);
    }
}

/// A button: its key, its words and what it does.
pub type Button = (Key, &'static str, Command);

/// How much a button stands out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Emphasis {
    /// The one thing that Enter does.
    Primary,
    Normal,
    /// Its key is Enter, which now presses another.
    Keyless,
}

/// Draws a button with its key. It stands out while it is the scene's lit one.
pub fn button(scene: &mut Scene, area: Rect, button: &Button) {
    let emphasis = match button {
        (.., command) if scene.lit.as_ref() == Some(command) => Emphasis::Primary,
        (Key::Enter, ..) => Emphasis::Keyless,
        _ => Emphasis::Normal,
    };
    button_with(scene, area, button, emphasis);
}

/// The same with a given emphasis.
pub fn button_with(scene: &mut Scene, area: Rect, button: &Button, emphasis: Emphasis) {
    let (key, words, command) = button;
    let (theme, label, words) = (scene.theme, key.to_string(), &capitalized(words));
    let (color, style) = match emphasis {
        Emphasis::Primary => (theme.accent, Text::heading(theme.on_accent)),
        _ if scene.backdrop_at(area.center()) == theme.panel => {
            (theme.raised, Text::body(theme.text))
        }
        _ => (theme.panel, Text::body(theme.text)),
    };
    let hovered = scene.hover(area, command.clone());
    rounded(scene, area, 10.0, theme.hovered(color, hovered));
    if emphasis == Emphasis::Keyless {
        return scene.text(area.inset(scene.px(6.0), 0), words, style.centered());
    }
    let width =
        cap_width(scene, &label) + scene.px(GAP) + scene.px(6.0) + scene.text_width(words, style);
    let mut line = area.centered(width.min(area.width - scene.px(12.0)), area.height);
    keycap(scene, &mut line, &label);
    line.cut_left(scene.px(6.0));
    scene.text(line, words, style);
}
