//! A setter's title, name and rules, which take turns with the keys.

use squares_core::games::sudoku::picture::Legend;

use super::actions::SudokuCommand;
use crate::input::{Command, HelpRow};
use crate::paint::{Rect, Scene, Text};
use crate::widgets;

/// Draws the page that so many `turns` lead to. After the last come the keys, and then it says no.
pub fn draw(
    scene: &mut Scene,
    area: Rect,
    legend: &Legend,
    turns: usize,
    help: &[HelpRow],
) -> bool {
    let theme = scene.theme;
    let [quiet, plain] = [theme.quiet, theme.text].map(Text::label);
    let mut inside = area.inset(scene.px(12.0), scene.px(8.0));
    let title = if legend.title.is_empty() { "Rules" } else { &legend.title };
    let head = inside.cut_top(scene.px(22.0));
    let byline = inside.cut_top(scene.px(if legend.byline.is_empty() { 4.0 } else { 22.0 }));
    inside.cut_top(scene.px(2.0));
    let mut foot = inside.cut_bottom(scene.px(26.0));
    let (lines, step) = (scene.wrap(inside.width, &legend.rules, plain), scene.line_height(plain));
    let pages = Vec::from_iter(lines.chunks((inside.height / step.max(1)).max(1) as usize));
    let page = turns % (pages.len() + 1);
    let Some(lines) = pages.get(page) else { return false };

    widgets::panel(scene, area);
    scene.text(head, title, Text::body(theme.accent).bold());
    scene.text(byline, &legend.byline, quiet);
    lines.iter().for_each(|line| scene.text(inside.cut_top(step), line, plain));
    let turn = Command::view(SudokuCommand::NextPage);
    scene.on_click(foot, turn.clone());
    for cap in help.iter().filter(|row| row.gives(&turn)).flat_map(|row| &row.caps) {
        widgets::keycap(scene, &mut foot, &cap.label);
    }
    foot.cut_left(scene.px(4.0));
    scene.text(foot, if page + 1 < pages.len() { "more rules" } else { "keys" }, quiet);
    if pages.len() > 1 {
        scene.text(foot, &format!("{} of {}", page + 1, pages.len()), quiet.right());
    }
    true
}
