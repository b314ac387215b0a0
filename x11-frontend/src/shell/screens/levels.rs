//! Choosing a level.

use squares_core::Setup;

use crate::input::{Command, Key, Press};
use crate::paint::{Hue, Scene, Text};
use crate::shell::context::ShellContext;
use crate::shell::screen::{Next, Screen};
use crate::shell::ui::focus::Buttons;
use crate::shell::ui::page::{self, BACK, Button, QUIT, step};
use crate::shell::ui::wording;
use crate::widgets;

pub struct Levels;

fn buttons(shell: &ShellContext) -> Vec<Button> {
    let best = shell.store.best(&shell.selected());
    let watch = best.map(|_| (Key::Char('b'), "Watch the best", Command::WatchBest));
    [Some(BACK), Some((Key::Enter, "Play", Command::Play)), watch, Some(QUIT)]
        .into_iter()
        .flatten()
        .collect()
}

/// The selected level's index, the number of levels, and how many go in a row.
fn grid(setup: &Setup) -> (usize, usize, usize) {
    let count = setup.mode.levels as usize;
    (setup.level.unwrap_or(1) as usize - 1, count, if count > 16 { 6 } else { 4 })
}

impl Screen for Levels {
    fn title(&self, shell: &ShellContext) -> String {
        format!("{} - Levels", shell.selection.entry().title)
    }

    fn buttons(&self, shell: &ShellContext) -> Buttons {
        Buttons::under_list(buttons(shell))
    }

    fn press(&mut self, press: Press, shell: &mut ShellContext) -> Next {
        let (index, count, columns) = grid(&shell.selected());
        let (column, rows) = (index % columns, (count - index % columns).div_ceil(columns));
        let picked = match press.key {
            Key::Left => step(index, -1, count),
            Key::Right => step(index, 1, count),
            Key::Up => step(index / columns, -1, rows) * columns + column,
            Key::Down if index + columns < count => index + columns,
            Key::Down => return Next::ToButtons,
            key => return page::pressed(&buttons(shell), key).into(),
        };
        shell.selection.pick_level(picked as u32 + 1);
        Next::Stay
    }

    fn run(&mut self, command: Command, shell: &mut ShellContext) -> Next {
        let (selected, ..) = grid(&shell.selected());
        match command {
            Command::Pick(index) if index != selected => {
                shell.selection.pick_level(index as u32 + 1);
                Next::Stay
            }
            Command::Pick(_) | Command::Play => {
                shell.selection.pick_level(selected as u32 + 1);
                Next::play_selected(shell)
            }
            Command::WatchBest => Next::watch(shell.store.load_best(&shell.selected())),
            _ => Next::Stay,
        }
    }

    fn draw(&self, scene: &mut Scene, shell: &ShellContext) {
        let (theme, entry, setup) = (scene.theme, shell.selection.entry(), shell.selected());
        let (selected, count, columns) = grid(&setup);
        let progress: Vec<_> =
            (1..=setup.mode.levels).map(|level| shell.store.progress(&setup, level)).collect();
        let best = wording::best(&setup, shell).map(|best| format!("Best in this level {best} · "));
        let remark = format!(
            "{}{} of {count} won",
            best.unwrap_or_default(),
            progress.iter().flatten().count()
        );
        let room = self.frame(scene, &format!("{} levels", entry.title), &remark, shell);
        let cards = room.grid(columns, count.div_ceil(columns), scene.px(12.0));
        for (index, (card, stars)) in cards.zip(progress).enumerate() {
            page::card(scene, card, index == selected, Command::Pick(index));
            if shell.store.wins(&setup, index as u32 + 1).any(|win| win.unaided) {
                let corner = card.inset(scene.px(7.0), scene.px(7.0)).cut_top(scene.px(22.0));
                let style = Text::new(9.0, theme.hue(Hue::Green)).bold().right();
                for (line, word) in corner.grid(1, 2, 0).zip(["NO", "HINTS"]) {
                    scene.text(line, word, style);
                }
            }
            let mut inside = card.centered(card.width - scene.px(12.0), scene.px(76.0));
            let color = if index == selected { theme.accent } else { theme.text };
            scene.text(
                inside.cut_top(scene.px(34.0)),
                &(index + 1).to_string(),
                Text::new(Text::FIGURE, color).bold().centered(),
            );
            let name = entry.level_name.map(|name| name(index as u32 + 1)).unwrap_or_default();
            scene.text(
                inside.cut_top(scene.px(24.0)),
                &name,
                Text::new(Text::LABEL, theme.quiet).centered(),
            );
            match stars {
                Some(0) => scene.text(
                    inside,
                    "WON",
                    Text::new(Text::LABEL, theme.hue(Hue::Green)).bold().centered(),
                ),
                Some(earned) => widgets::stars(scene, inside, earned),
                None => {}
            }
        }
    }
}
