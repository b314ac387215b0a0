//! What stands round the board.

use squares_core::Game;
use squares_core::games::sudoku::Sudoku;

use super::hints::remark::{Remark, Tone};
use crate::input::{Command, Key, Page};
use crate::paint::{Hue, Rect, Scene, Text};
use crate::view::Hud;
use crate::widgets;
use crate::widgets::figures::{clock, counted};

pub fn times(scene: &mut Scene, area: Rect, game: &Sudoku, hud: &Hud) {
    let (theme, time) = (scene.theme, clock(game.time_played(hud.now)));
    let stats = [("Time", &time, theme.accent), ("Best", &hud.best, theme.text)];
    for (place, (label, figure, color)) in area.grid(2, 1, scene.px(10.0)).zip(stats) {
        widgets::stat(scene, place, label, figure, color);
    }
}

pub fn remark(scene: &mut Scene, area: Rect, remark: &Remark) {
    let theme = scene.theme;
    let (heading, text) = match remark.tone {
        Tone::Quiet => (theme.text, theme.quiet),
        Tone::Helpful => (theme.accent, theme.text),
        Tone::Warning => (theme.hue(Hue::Red), theme.text),
    };
    let (heading, text) = (Text::heading(heading), Text::body(text));
    widgets::panel(scene, area);
    let mut line = area.inset(scene.px(16.0), 0);
    let small = Text::label(theme.quiet);
    let width =
        scene.text_width(&remark.heading, heading).max(scene.text_width(&remark.caption, small));
    let mut head = line.cut_left(width + scene.px(16.0)).inset(0, scene.px(5.0));
    if !remark.caption.is_empty() {
        scene.text(head.cut_bottom(scene.px(18.0)), &remark.caption, small);
    }
    scene.text(head, &remark.heading, heading);
    let height = scene.paragraph_height(line.width, &remark.text, text);
    scene.paragraph(line.centered(line.width, height), &remark.text, text);
}

/// Stands in place of the pad and the keys, so that the finished board stays in view.
pub fn congratulations(scene: &mut Scene, area: Rect, game: &Sudoku, hud: &Hud) {
    let theme = scene.theme;
    widgets::framed(scene, area, theme.accent);
    let mut inside = area.centered(area.width - scene.px(28.0), scene.px(340.0));
    widgets::stars(scene, inside.cut_top(scene.px(48.0)), game.merit().stars.unwrap_or(0));
    let hints = match game.hints() {
        0 => "with no hints".into(),
        hints => format!("with {}", counted(hints as usize, "hint")),
    };
    let setting = game.board().geometry().setting();
    let is_unchecked = setting.is_some_and(|it| !it.unknown.is_empty() && it.solution.is_none());
    let verb = if is_unchecked { "Filled" } else { "Solved" };
    for (height, words, style) in [
        (72.0, "Congratulations!".into(), Text::figure(theme.accent)),
        (
            28.0,
            format!("{verb} in {}", clock(game.time_played(hud.now))),
            Text::new(Text::HEADING, theme.text),
        ),
        (28.0, hints, Text::body(theme.quiet)),
        (28.0, hud.verdict.clone(), Text::body(theme.text)),
    ] {
        scene.text(inside.cut_top(scene.px(height)), &words, style.centered());
    }
    let next = Text::label(theme.quiet).centered();
    let below = Rect { y: inside.bottom(), height: scene.px(24.0), ..inside };
    scene.text(below, "Esc, then Enter: another puzzle", next);
    let menu = (Key::Escape, "Menu", Command::Open(Page::Welcome));
    for button in [(Key::Char('q'), "Quit", Command::Quit), menu] {
        widgets::button(scene, inside.cut_bottom(scene.px(50.0)).inset(0, scene.px(4.0)), &button);
    }
}
