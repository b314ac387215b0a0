//! How the splash looks.

use squares_core::Mode;
use squares_core::text::printable;

use crate::input::Command;
use crate::paint::{Hue, Rect, Scene, Text};
use crate::shell::bindings::{Bindings, Detail};
use crate::shell::context::ShellContext;
use crate::shell::ui::page::{self, Button};
use crate::shell::ui::{choices, pace, wording};
use crate::widgets::figures::date;
use crate::widgets::{self, Logo};

/// `of_mode` and `of_rooms` go under the list of modes, and `main` along the bottom.
pub fn splash(
    scene: &mut Scene,
    [of_mode, of_rooms, main]: [&[Button]; 3],
    lit: Option<Command>,
    shell: &ShellContext,
) {
    draw_header(scene, shell);
    draw_games(scene, scene.area(40.0, 88.0, 800.0, 104.0), shell);
    let panel = scene.area(40.0, 204.0, 236.0, 384.0);
    widgets::panel(scene, panel);
    let mut inside = panel.inset(scene.px(9.0), scene.px(9.0));
    let row = inside.cut_bottom(scene.px(34.0));
    page::buttons(scene, row, of_rooms, lit.clone());
    inside.cut_bottom(scene.px(6.0));
    let column = inside.cut_bottom(scene.px(40.0 * of_mode.len() as f32 - 6.0));
    page::column_of_buttons(scene, column, of_mode, lit.clone());
    inside.cut_bottom(scene.px(4.0));
    draw_modes(scene, inside, shell);
    draw_how(scene, scene.area(290.0, 204.0, 550.0, 384.0), shell);
    page::buttons(scene, scene.area(40.0, 600.0, 800.0, 46.0), main, lit);
    let entry = shell.selection.entry();
    if let Some((save, summary)) = shell.store.newest_save(entry.kind.name) {
        let (game, date) =
            (wording::unfinished(entry, summary).join(" · "), date(save.stamp.date()));
        let style = Text::new(Text::LABEL, scene.theme.quiet).centered();
        scene.text(
            scene.area(40.0, 650.0, 800.0, 24.0),
            &format!("Continue opens {game} · {date}"),
            style,
        );
    }
}

fn draw_header(scene: &mut Scene, shell: &ShellContext) {
    let (theme, mark) = (scene.theme, scene.area(40.0, 20.0, 56.0, 56.0));
    Logo { size: mark.height, color: theme.hue(Hue::Orange), backdrop: theme.ground }
        .draw(scene, (mark.x, mark.y));
    scene.text(
        scene.area(112.0, 18.0, 260.0, 56.0),
        shell.heading,
        Text::new(46.0, theme.text).bold(),
    );
    let authors = env!("CARGO_PKG_AUTHORS").replace(':', ", ");
    let lines = [
        printable(&format!("Player: {} ({})", shell.player_name(), shell.user.login)),
        format!("Version {} · {authors}", env!("CARGO_PKG_VERSION")),
    ];
    for (place, line) in scene.area(380.0, 25.0, 460.0, 46.0).grid(1, 2, 0).zip(lines) {
        scene.text(place, &line, Text::new(Text::BODY, theme.quiet).right());
    }
}

fn draw_games(scene: &mut Scene, area: Rect, shell: &ShellContext) {
    let entries = shell.games.0;
    for (index, card) in area.grid(entries.len(), 1, scene.px(14.0)).enumerate() {
        let selected = index == shell.selection.game_index();
        page::game_card(scene, card, entries[index], selected, Command::PickGame(index));
    }
}

fn draw_modes(scene: &mut Scene, mut inside: Rect, shell: &ShellContext) {
    let modes = shell.selection.modes();
    let height = scene.px(50.0).min(inside.height / modes.len() as i32);
    for (index, mode) in modes.into_iter().enumerate() {
        let selected = index == shell.selection.mode_index();
        let (mut row, color) =
            page::list_row(scene, inside.cut_top(height), selected, Command::Pick(index));
        let (title, style) =
            (shell.selection.entry().mode(mode).title, Text::new(Text::HEADING, color).bold());
        let width = scene.text_width(title, style) + scene.px(8.0);
        scene.text(row.cut_left(width), title, style);
        let style = match shell.selection.entry().featured_mode == Some(mode.name) {
            true => Text::new(Text::LABEL, scene.theme.accent).bold(),
            false => Text::new(Text::LABEL, scene.theme.quiet),
        };
        scene.text(row, &note(mode, shell), style.right());
    }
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
        let solved = shell.store.best(&setup).map_or("", |_| "solved, ");
        return format!("{solved}streak {streak}");
    }
    let best = wording::best(&setup, shell).map(|best| format!("best {best}"));
    best.unwrap_or_else(|| shell.selection.entry().mode(mode).note.into())
}

fn draw_how(scene: &mut Scene, area: Rect, shell: &ShellContext) {
    widgets::panel(scene, area);
    let (theme, entry, setup) = (scene.theme, shell.selection.entry(), shell.selected());
    let mut inside = area.inset(scene.px(22.0), scene.px(14.0));
    let heading = inside.cut_top(scene.px(34.0));
    scene.text(heading, "How to play", Text::new(Text::HEADING, theme.text).bold());
    pace::draw(scene, heading, shell);
    choices::draw(scene, &mut inside, &Vec::from_iter(setup.choices()));
    inside.cut_top(scene.px(4.0));
    let how =
        scene.paragraph(inside, entry.mode(setup.mode).how, Text::new(Text::BODY, theme.quiet));
    inside.cut_top(how + scene.px(12.0));
    let bindings = Bindings::new(entry, &setup, shell.store.settings());
    widgets::key_grid(scene, inside, &bindings.help(Detail::Full));
}
