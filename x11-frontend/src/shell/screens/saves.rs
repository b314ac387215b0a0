//! The selected game's unfinished plays.

use std::path::PathBuf;

use squares_core::{Playthrough, Seat, Setup};

use super::play::Play;
use crate::input::{Command, Key, Press};
use crate::paint::{Rect, Scene, Text};
use crate::shell::context::ShellContext;
use crate::shell::screen::{Next, Screen, Title};
use crate::shell::ui::page::{self, BACK, Button, Buttons, QUIT};
use crate::shell::ui::{thumbnail, wording};
use crate::store::{Fact, Save, Summary, Terms};
use crate::view::Seating;
use crate::widgets;
use crate::widgets::figures::{counted, date};

const ROWS: usize = 8;

#[derive(Default)]
pub struct Saves {
    selected: usize,
    /// The saves on the page that shows. No others are read.
    rows: Vec<Option<Summary>>,
    /// The selected one, for its picture.
    game: Option<(Playthrough, Seat)>,
    /// Those that Delete is for. With none, it is for the selected one.
    marked: Vec<PathBuf>,
    asks_to_delete: bool,
}

fn saves(shell: &ShellContext) -> &[Save] {
    shell.store.saves(shell.selection.entry().kind.name)
}

/// Reopens a save of the selected game, paused. The newest is 0.
pub fn reopen(index: usize, shell: &mut ShellContext) -> Option<Play> {
    let Some(save) = saves(shell).get(index).cloned() else {
        shell.notify(format!("There is no unfinished game of {}.", shell.selection.entry().title));
        return None;
    };
    let (played, _) = shell.store.load(&save.path)?;
    let terms = shell.store.summary(&save.path)?.terms;
    Some(Play::reopen(played, terms, save, shell))
}

/// Reopens the unfinished first try at a daily game, for a player who asks plainly to play that.
pub fn first_try(setup: &Setup, terms: Terms, shell: &mut ShellContext) -> Option<Play> {
    if !setup.mode.is_daily || terms != Terms::default() || shell.store.knows(Fact::Retried, setup)
    {
        return None;
    }
    shell.store.refresh();
    shell.store.saves(setup.kind.name).to_vec().into_iter().find_map(|save| {
        let summary = shell.store.summary(&save.path).filter(|it| it.mode == setup.mode.name)?;
        let (played, _) = shell.store.load(&save.path)?;
        let is_it =
            played.setup().date() == setup.date() && !summary.terms.unranked && !save.is_copy;
        is_it.then(|| Play::reopen(played, summary.terms, save, shell))
    })
}

impl Saves {
    pub fn new(shell: &mut ShellContext) -> Self {
        let mut page = Self::default();
        page.select(0, shell);
        page
    }

    fn select(&mut self, index: usize, shell: &mut ShellContext) {
        let listed = saves(shell).to_vec();
        self.selected = index.min(listed.len().saturating_sub(1));
        self.game = listed.get(self.selected).and_then(|save| shell.store.load(&save.path));
        // One that was damaged has been set aside, and another has taken its place.
        if saves(shell).len() < listed.len() {
            return self.select(index, shell);
        }
        let page = listed.iter().skip(self.first_row()).take(ROWS);
        self.rows = page.map(|save| shell.store.summary(&save.path)).collect();
    }

    fn toggle_mark(&mut self, save: &Save) {
        match self.marked.iter().position(|path| *path == save.path) {
            Some(index) => _ = self.marked.swap_remove(index),
            None => self.marked.push(save.path.clone()),
        }
    }

    /// The buttons at the foot of the list.
    fn marking_buttons(&self, shell: &ShellContext) -> Vec<Button> {
        let all = if self.marked.is_empty() { "Mark all" } else { "Mark none" };
        let buttons = [
            (Key::Space, "Mark", Command::Mark(Some(self.selected))),
            (Key::Char('a'), all, Command::Mark(None)),
        ];
        if saves(shell).len() > 1 { buttons.into() } else { Vec::new() }
    }

    fn first_row(&self) -> usize {
        self.selected / ROWS * ROWS
    }

    fn draw_list(&self, scene: &mut Scene, area: Rect, shell: &ShellContext) {
        widgets::panel(scene, area);
        let (entry, quiet) = (shell.selection.entry(), Text::label(scene.theme.quiet));
        let mut inside = area.inset(scene.px(10.0), scene.px(10.0));
        page::buttons(scene, inside.cut_bottom(scene.px(34.0)), &self.marking_buttons(shell));
        inside.cut_bottom(scene.px(6.0));
        let places = inside.grid(1, ROWS, 0);
        let listed = saves(shell).iter().enumerate().skip(self.first_row());
        for ((place, summary), (index, save)) in places.zip(&self.rows).zip(listed) {
            let (mut row, color) =
                page::list_row(scene, place, index == self.selected, Command::Pick(index));
            let margin = row.cut_left(scene.px(30.0));
            let is_hovered = scene.hover(margin, Command::Mark(Some(index)));
            let size = scene.px(16.0);
            let square = Rect { x: margin.x, ..margin.centered(size, size) };
            let edge = if is_hovered { scene.theme.text } else { scene.theme.quiet };
            widgets::outline(scene, square, scene.px(1.5).max(1), edge);
            if self.marked.contains(&save.path) {
                scene.fill(square.inset(size / 4, size / 4), scene.theme.accent);
            }
            let words = summary
                .as_ref()
                .map_or(vec!["Unreadable".into()], |save| wording::unfinished(entry, save));
            let mut lines = row.inset(0, scene.px(5.0));
            let mut first = lines.cut_top(scene.px(26.0));
            scene.text(first.cut_right(scene.px(120.0)), &date(save.stamp.date()), quiet.right());
            let title =
                if save.is_copy { format!("{} (a copy)", words[0]) } else { words[0].clone() };
            scene.text(first, &title, Text::heading(color));
            scene.text(lines, &words[1..].join(" · "), quiet);
        }
    }
}

impl Screen for Saves {
    fn title(&self, shell: &ShellContext) -> Title {
        Title::new(shell.selection.entry(), "Saved games")
    }

    fn buttons(&self, shell: &ShellContext) -> Buttons {
        if self.asks_to_delete {
            let words = if self.marked.len() > 1 { "Keep them" } else { "Keep it" };
            let keep = (Key::Escape, words, Command::Resume);
            return Buttons::alone(vec![(Key::Enter, "Delete", Command::Confirm), keep]);
        }
        let count = saves(shell).len();
        let buttons = [
            Some(BACK),
            (count > 0).then_some((Key::Enter, "Continue", Command::Continue)),
            (count > 0).then_some((Key::Delete, "Delete", Command::Delete)),
            (count > ROWS).then_some((Key::Char('n'), "Next page", Command::Step(1))),
            Some(QUIT),
        ];
        Buttons::under_list(buttons.into_iter().flatten().collect())
    }

    fn press(&mut self, press: Press, shell: &mut ShellContext) -> Next {
        let count = saves(shell).len();
        match press.key {
            Key::Down if self.selected + 1 >= count => return Next::ToButtons,
            Key::Down => self.select(self.selected + 1, shell),
            Key::Up => self.select(page::step(self.selected, -1, count), shell),
            Key::Left => return Next::Run(Command::Step(-1)),
            Key::Right => return Next::Run(Command::Step(1)),
            key if self.asks_to_delete => return self.buttons(shell).pressed(key).into(),
            key => {
                let buttons = [self.buttons(shell).all, self.marking_buttons(shell)].concat();
                return page::pressed(&buttons, key).into();
            }
        }
        Next::Stay
    }

    fn run(&mut self, command: Command, shell: &mut ShellContext) -> Next {
        let was_asking = std::mem::replace(&mut self.asks_to_delete, command == Command::Delete);
        match command {
            Command::Pick(index) if index != self.selected => self.select(index, shell),
            Command::Pick(_) | Command::Continue => match reopen(self.selected, shell) {
                Some(play) => return Next::Show(Box::new(play)),
                None => self.select(self.selected, shell),
            },
            Command::Step(by) => {
                let pages = saves(shell).len().div_ceil(ROWS);
                self.select(page::step(self.selected / ROWS, by, pages) * ROWS, shell);
            }
            Command::Mark(Some(index)) => {
                saves(shell).get(index).into_iter().for_each(|save| self.toggle_mark(save))
            }
            // The player's own copies are deleted only by name.
            Command::Mark(None) if self.marked.is_empty() => {
                let ours = saves(shell).iter().filter(|save| !save.is_copy);
                self.marked = ours.map(|save| save.path.clone()).collect();
            }
            Command::Mark(None) => self.marked.clear(),
            Command::Confirm if was_asking => {
                if self.marked.is_empty() {
                    self.marked
                        .extend(saves(shell).get(self.selected).map(|save| save.path.clone()));
                }
                self.marked.drain(..).for_each(|save| shell.store.delete(save));
                shell.store.refresh();
                self.select(self.selected, shell);
            }
            _ => {}
        }
        Next::Stay
    }

    fn draw(&self, scene: &mut Scene, shell: &ShellContext) {
        let (entry, count) = (shell.selection.entry(), saves(shell).len());
        if self.asks_to_delete {
            let (which, note) = if self.marked.is_empty() {
                let save = self.rows.get(self.selected % ROWS).and_then(Option::as_ref);
                let words = save.map(|save| wording::unfinished(entry, save)).unwrap_or_default();
                ("this game".into(), words.join(" · "))
            } else {
                (counted(self.marked.len(), "marked game"), "This cannot be undone.".into())
            };
            let question = format!("Delete {which}?");
            return page::question(scene, &question, &note, &self.buttons(shell).all);
        }
        let page = self.selected / ROWS + 1;
        let remark = match count.div_ceil(ROWS) {
            _ if !self.marked.is_empty() => format!("{} of {count} marked", self.marked.len()),
            0 => format!("No unfinished game of {}", entry.title),
            1 => format!("{}, the newest first", entry.title),
            pages => format!("{}, the newest first · page {page} of {pages}", entry.title),
        };
        let mut room = self.frame(scene, "Saved games", &remark, shell);
        let picture = room.cut_right(scene.px(376.0));
        room.cut_right(scene.px(10.0));
        self.draw_list(scene, room, shell);
        if let Some((played, seat)) = &self.game {
            let view = shell.view_of(played.setup());
            thumbnail::draw(scene, picture, &*view, played, Seating::new(played.setup(), *seat));
        }
    }
}
