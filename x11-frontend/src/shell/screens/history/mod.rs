//! A mode's finished games: the top ten, the recent ones and a chart. Any of them can be watched.

mod draw;
mod rows;
mod state;

use crate::input::{Command, Key, Press};
use crate::paint::Scene;
use crate::shell::context::ShellContext;
use crate::shell::screen::{Next, Screen, Title};
use crate::shell::ui::page::{self, BACK, Button, Buttons, QUIT, RACE, SHARE, step};
use crate::shell::ui::share::share;
pub use state::History;
use state::{List, ROWS};

const NEXT_SETUP: Button = (Key::Tab, "Setup", Command::Adjust { row: 0, by: 1 });

impl Screen for History {
    fn title(&self, _: &ShellContext) -> Title {
        Title::new(self.entry, "History")
    }

    fn buttons(&self, _: &ShellContext) -> Buttons {
        let buttons = [
            Some(BACK),
            match self.is_on_a_match() {
                true => Some((Key::Enter, "Rounds", Command::Unfold(self.row))),
                false => self.selected().map(|_| (Key::Enter, "Watch", Command::Watch)),
            },
            self.selected().filter(|_| self.mode.seats == 1).map(|_| RACE),
            self.selected().map(|_| SHARE),
            (self.variants.len() > 1).then_some(NEXT_SETUP),
            (self.recent.len() > ROWS).then_some((Key::Char('n'), "Older", Command::Step(1))),
            Some(QUIT),
        ];
        // Seven would not be legible, and Q quits without its button.
        Buttons::under_list(buttons.into_iter().flatten().take(6).collect())
    }

    fn press(&mut self, press: Press, shell: &mut ShellContext) -> Next {
        let count = self.len(self.list);
        match (press.key, self.list) {
            (Key::Down, _) if self.row + 1 < count => self.row += 1,
            (Key::Down, _) | (Key::Right, List::Recent) => return Next::ToButtons,
            (Key::Up, _) => self.row = step(self.row, -1, count),
            (Key::Left, _) => self.select(List::Top, self.row % ROWS),
            (Key::Right, _) => self.select(List::Recent, self.row),
            (key, _) => {
                return page::pressed(&[self.buttons(shell).all, vec![QUIT]].concat(), key).into();
            }
        }
        Next::Stay
    }

    fn run(&mut self, command: Command, shell: &mut ShellContext) -> Next {
        let mut index = None;
        match command {
            Command::Pick(picked) => index = Some(picked),
            Command::Watch | Command::Race | Command::Share => index = self.selected(),
            Command::Unfold(row) => self.unfold(row),
            Command::Adjust { by, .. } => self.rank(step(self.variant, by, self.variants.len())),
            Command::Step(by) => {
                let page = step(self.first_recent() / ROWS, by, self.recent.len().div_ceil(ROWS));
                self.select(List::Recent, page * ROWS);
            }
            _ => {}
        }
        let Some(game) = index.and_then(|index| self.games.get(index)) else { return Next::Stay };
        let (stored, time) = (shell.store.load(&game.path), game.stamp.date());
        match command {
            Command::Race => Next::race("your earlier game", stored.map(|it| it.0), shell),
            Command::Share => {
                stored.inspect(|(played, seat)| share(played, *seat, time, shell));
                Next::Stay
            }
            _ => Next::watch(stored),
        }
    }

    fn draw(&self, scene: &mut Scene, shell: &ShellContext) {
        let count = crate::widgets::figures::counted(self.games.len(), "game");
        let remark =
            format!("{} · {} · {count}", self.entry.title, self.entry.mode(self.mode).title);
        let room = self.frame(scene, "History", &remark, shell);
        draw::history(self, scene, room);
    }
}
