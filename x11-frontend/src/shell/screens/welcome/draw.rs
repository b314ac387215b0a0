//! How the splash looks.

use squares_core::text::printable;
use squares_core::{Mode, Ranking, Setup};

use crate::input::Command;
use crate::paint::{Hue, Rect, Scene, Text};
use crate::shell::bindings::{Bindings, Detail};
use crate::shell::context::ShellContext;
use crate::shell::ui::page::{self, Button};
use crate::shell::ui::{choices, pace, wording};
use crate::widgets::figures::{counted, date};
use crate::widgets::{self, Logo};

/// The list of modes has room for so many, so that each game's rows are in the same places.
const MODE_ROWS: usize = 9;
/// A button in a panel, with the gap over it.
const BUTTON: f32 = 38.0;

/// One of the two panels, and the room in it.
fn column(scene: &mut Scene, x: f32, width: f32) -> Rect {
    let area = scene.area(x, 136.0, width, 466.0);
    widgets::panel(scene, area);
    area.inset(scene.px(8.0), scene.px(8.0))
}

/// The place of a button, cut off the bottom of `room`.
fn button_place(scene: &Scene, room: &mut Rect) -> Rect {
    room.cut_bottom(scene.px(BUTTON)).cut_bottom(scene.px(BUTTON - 6.0))
}

pub fn footer(scene: &mut Scene, buttons: &[Button], shell: &ShellContext) {
    page::buttons(scene, scene.area(40.0, 610.0, 800.0, 42.0), buttons);
    let entry = shell.selection.entry();
    if let Some((save, summary)) = shell.store.newest_save(entry.kind.name) {
        let (game, date) =
            (wording::unfinished(entry, summary).join(" · "), date(save.stamp.date()));
        let style = Text::label(scene.theme.quiet).centered();
        scene.text(
            scene.area(40.0, 654.0, 800.0, 24.0),
            &format!("Continue opens {game} · {date}"),
            style,
        );
    }
}

pub fn header(scene: &mut Scene, shell: &ShellContext) {
    let (theme, mark) = (scene.theme, scene.area(16.0, 14.0, 44.0, 44.0));
    Logo { size: mark.height, color: theme.hue(Hue::Orange), backdrop: theme.ground }
        .draw(scene, (mark.x, mark.y));
    scene.text(
        scene.area(74.0, 12.0, 260.0, 44.0),
        shell.heading,
        Text::new(36.0, theme.text).bold(),
    );
    let authors = env!("CARGO_PKG_AUTHORS").replace(':', ", ");
    let lines = [
        printable(&format!("Player: {} ({})", shell.player_name(), shell.user.login)),
        format!("Version {} · {authors}", env!("CARGO_PKG_VERSION")),
    ];
    for (place, line) in scene.area(364.0, 14.0, 500.0, 44.0).grid(1, 2, 0).zip(lines) {
        scene.text(place, &line, Text::body(theme.quiet).right());
    }
}

pub fn games(scene: &mut Scene, shell: &ShellContext) {
    let (entries, area) = (shell.games.0, scene.area(16.0, 68.0, 848.0, 60.0));
    for (index, card) in area.grid(entries.len(), 1, scene.px(8.0)).enumerate() {
        let selected = index == shell.selection.game_index();
        page::game_card(scene, card, entries[index], selected, Command::PickGame(index));
    }
}

pub fn modes(scene: &mut Scene, tutorial: &[Button], rooms: &[Button], shell: &ShellContext) {
    let (mut inside, modes) = (column(scene, 16.0, 206.0), shell.selection.modes());
    page::buttons(scene, button_place(scene, &mut inside), rooms);
    let place = button_place(scene, &mut inside);
    if !tutorial.is_empty() && !has_won_a_level(shell) {
        let edge = -scene.px(1.5).max(1);
        widgets::rounded(scene, place.inset(edge, edge), 11.5, scene.theme.accent);
    }
    tutorial.iter().for_each(|button| widgets::button(scene, place, button));
    let height = inside.height / modes.len().max(MODE_ROWS) as i32;
    for (index, mode) in modes.into_iter().enumerate() {
        let selected = index == shell.selection.mode_index();
        let (row, color) =
            page::list_row(scene, inside.cut_top(height), selected, Command::Pick(index));
        let mut row = row.inset(-scene.px(6.0), 0);
        let (title, style) = (shell.selection.entry().mode(mode).title, Text::body(color).bold());
        let width = scene.text_width(title, style) + scene.px(8.0);
        scene.text(row.cut_left(width), title, style);
        let style = match shell.selection.entry().featured_mode == Some(mode.name) {
            true => Text::label(scene.theme.accent).bold(),
            false => Text::label(scene.theme.quiet),
        };
        scene.text(row, &note(mode, shell), style.right());
    }
}

fn has_won_a_level(shell: &ShellContext) -> bool {
    let kind = shell.selection.entry().kind;
    let mut with_levels = kind.modes.iter().filter(|mode| mode.levels > 0);
    with_levels.any(|mode| levels_won(&Setup::of(kind, mode), shell) > 0)
}

fn levels_won(setup: &Setup, shell: &ShellContext) -> usize {
    (1..=setup.mode.levels).filter_map(|level| shell.store.progress(setup, level)).count()
}

/// The few words beside a mode: its file, its progress or its best.
fn note(mode: &'static Mode, shell: &ShellContext) -> String {
    let setup = shell.selection.setup_in(mode, &shell.store);
    if let Some(name) = shell.selection.file_name(mode) {
        return printable(name);
    }
    if let Some(level) = setup.level {
        return format!("level {level}");
    }
    if let streak @ 1.. = shell.store.streak(&setup) {
        let solved =
            if shell.store.won_on(&setup, shell.selection.today) { "solved, " } else { "" };
        return format!("{solved}streak {streak}");
    }
    let best = wording::best(&setup, shell).map(|best| format!("best {best}"));
    best.unwrap_or_else(|| shell.selection.entry().mode(mode).note.into())
}

/// Draws the mode's buttons and the player's record in it, and returns the room for its picture.
pub fn record(
    scene: &mut Scene,
    mut inside: Rect,
    buttons: &[Button],
    shell: &ShellContext,
) -> Rect {
    let (theme, setup) = (scene.theme, shell.selected());
    for button in buttons.iter().rev() {
        widgets::button(scene, button_place(scene, &mut inside), button);
    }
    let terms = match (setup.level, setup.date()) {
        (Some(level), _) => {
            format!("level {level} · {} of {} won", levels_won(&setup, shell), setup.mode.levels)
        }
        (_, Some(_)) => format!("a streak of {}", counted(shell.store.streak(&setup), "day")),
        _ => {
            shell.store.best(&setup).map_or(String::new(), |it| it.variant(shell.selection.entry()))
        }
    };
    let (best, color) = match wording::best(&setup, shell) {
        Some(best) => (format!("Best {best}"), theme.accent),
        None if setup.mode.ranking == Ranking::Unranked || setup.text.is_some() => {
            ("Not ranked".into(), theme.quiet)
        }
        None => ("No best yet".into(), theme.quiet),
    };
    scene.text(inside.cut_bottom(scene.px(18.0)), &terms, Text::label(theme.quiet).centered());
    scene.text(inside.cut_bottom(scene.px(36.0)), &best, Text::heading(color).centered());
    inside
}

/// Draws the mode's panel, and returns the room that its words and keys leave at the right.
pub fn how_to_play(scene: &mut Scene, shell: &ShellContext) -> Rect {
    let (theme, entry, setup) = (scene.theme, shell.selection.entry(), shell.selected());
    let mut room = column(scene, 230.0, 634.0).inset(scene.px(8.0), 0);
    let heading = room.cut_top(scene.px(34.0));
    scene.text(heading, "How to play", Text::heading(theme.text));
    pace::draw(scene, heading, shell);
    let help = Bindings::new(entry, &setup, shell.store.settings()).help(Detail::Full);
    let is_short = setup.mode.people == 1 && help.len() + setup.mode.choices.len() <= 11;
    let mut inside = room.cut_left(scene.px(if is_short { 336.0 } else { 410.0 }));
    room.cut_left(scene.px(12.0));
    choices::draw(scene, &mut inside, &Vec::from_iter(setup.choices()));
    inside.cut_top(scene.px(4.0));
    let how = scene.paragraph(inside, entry.mode(setup.mode).how, Text::body(theme.quiet));
    inside.cut_top(how + scene.px(8.0));
    widgets::key_grid(scene, inside, &help);
    room
}
