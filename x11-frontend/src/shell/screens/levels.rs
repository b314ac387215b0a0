//! Choosing a level.

use squares_core::{Playthrough, Setup};

use crate::input::{Command, Key, Press};
use crate::paint::{Hue, Rect, Scene, Text};
use crate::shell::context::ShellContext;
use crate::shell::screen::{Next, Screen, Title};
use crate::shell::ui::page::{self, BACK, Buttons, QUIT, step};
use crate::shell::ui::{thumbnail, wording};
use crate::widgets;

pub struct Levels {
    /// Each level at its start.
    boards: Vec<Option<Playthrough>>,
}

impl Levels {
    pub fn new(shell: &ShellContext) -> Self {
        let Setup { kind, mode, .. } = shell.selected();
        let start = |level| Setup { level: Some(level), ..Setup::of(kind, mode) }.prepare();
        Self {
            boards: (1..=mode.levels).map(|it| start(it).and_then(Playthrough::new).ok()).collect(),
        }
    }
}

/// The selected level's index, the number of levels, and how many go in a row.
fn grid(setup: &Setup) -> (usize, usize, usize) {
    let count = setup.mode.levels as usize;
    (setup.level.unwrap_or(1) as usize - 1, count, if count > 16 { 7 } else { 4 })
}

impl Screen for Levels {
    fn title(&self, shell: &ShellContext) -> Title {
        Title::new(shell.selection.entry(), "Levels")
    }

    fn buttons(&self, shell: &ShellContext) -> Buttons {
        let best = shell.store.best(&shell.selected());
        let watch = best.map(|_| (Key::Char('b'), "Watch the best", Command::WatchBest));
        let buttons = [Some(BACK), Some((Key::Enter, "Play", Command::Play)), watch, Some(QUIT)];
        Buttons::under_list(buttons.into_iter().flatten().collect())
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
            key => return self.buttons(shell).pressed(key).into(),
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
        let rows = count.div_ceil(columns);
        let cards = room.grid(columns, rows, scene.px(8.0));
        // Cards differ by a pixel, which could make one board's cells a third smaller.
        let width = room.width / columns as i32 - scene.px(50.0);
        let height = room.height / rows as i32 - scene.px(32.0);
        for (index, (card, stars)) in cards.zip(progress).enumerate() {
            page::card(scene, card, index == selected, Command::Pick(index));
            let mut inside = card.inset(scene.px(4.0), scene.px(4.0));
            let name = entry.level_name.map(|name| name(index as u32 + 1)).unwrap_or_default();
            let style = Text::label(theme.quiet).centered();
            scene.text(inside.cut_bottom(scene.px(18.0)), &name, style);
            let mut side = inside.cut_right(scene.px(38.0));
            if let Some(played) = &self.boards[index] {
                thumbnail::board(scene, Rect { width, height, ..inside }, played, shell);
            }
            let color = if index == selected { theme.accent } else { theme.text };
            let style = Text::heading(color).centered();
            scene.text(side.cut_top(scene.px(34.0)), &(index + 1).to_string(), style);
            let inside = side.cut_top(scene.px(11.0));
            if shell.store.wins(&setup, index as u32 + 1).any(|win| win.unaided) {
                let style = Text::new(9.0, theme.hue(Hue::Green)).bold().centered();
                let lines = side.centered(side.width, scene.px(22.0)).grid(1, 2, 0);
                lines.zip(["NO", "HINTS"]).for_each(|(line, word)| scene.text(line, word, style));
            }
            match stars {
                Some(0) => {
                    scene.text(inside, "WON", Text::label(theme.hue(Hue::Green)).bold().centered())
                }
                Some(earned) => widgets::stars(scene, inside, earned),
                None => {}
            }
        }
    }
}
