//! The settings screen. Every change takes effect and is saved at once.

mod draw;
mod keys;

use squares_core::{Millis, Player, RepeatTiming};

use super::page::{self, BACK, QUIT, step};
use super::screen::{Next, Screen, World};
use crate::command::Command;
use crate::event::Press;
use crate::games;
use crate::key::Key;
use crate::paint::{Scene, THEMES};
use crate::store::{Change, MAX_NAME};
use keys::KeyTable;

/// A line that can be selected.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Name,
    Theme,
    ReducedMotion,
    RepeatDelay,
    RepeatInterval,
    /// Whose keys are listed.
    Game,
    Control(usize),
}

const FIXED_ROWS: [Row; 6] =
    [Row::Name, Row::Theme, Row::ReducedMotion, Row::RepeatDelay, Row::RepeatInterval, Row::Game];

/// What the next key is taken for.
enum Editing {
    Nothing,
    Name(String),
    Key,
}

pub struct SettingsPage {
    row: usize,
    /// The column, in a row of keys.
    player: Player,
    editing: Editing,
    game: usize,
    table: KeyTable,
}

impl SettingsPage {
    pub fn new(world: &World) -> Self {
        let game = world.selection.game_index();
        Self {
            row: 0,
            player: Player::One,
            editing: Editing::Nothing,
            game,
            table: KeyTable::new(games::all()[game]),
        }
    }

    fn rows(&self) -> Vec<Row> {
        FIXED_ROWS.into_iter().chain((0..self.table.controls.len()).map(Row::Control)).collect()
    }

    fn selected(&self) -> Row {
        self.rows()[self.row]
    }

    fn adjust(&mut self, by: i32, world: &mut World) {
        let settings = world.store.settings();
        // To the next round figure, so that the default's odd numbers do not linger.
        let nudge = |time: Millis, unit: Millis| {
            let nudged = if by < 0 {
                time.saturating_sub(1) / unit * unit
            } else {
                (time / unit + 1) * unit
            };
            nudged.min(RepeatTiming::MAX)
        };
        let change = match self.selected() {
            Row::Theme => {
                let index = THEMES.iter().position(|theme| theme == settings.theme).unwrap_or(0);
                Change::Theme(&THEMES[step(index, by, THEMES.len())])
            }
            Row::ReducedMotion => Change::ReducedMotion(!settings.reduced_motion),
            Row::RepeatDelay => Change::RepeatDelay(nudge(settings.repeat.delay, 10)),
            Row::RepeatInterval => Change::RepeatInterval(nudge(settings.repeat.interval, 5)),
            Row::Game => {
                (self.game, self.player) = (step(self.game, by, games::all().len()), Player::One);
                return self.table = KeyTable::new(games::all()[self.game]);
            }
            Row::Control(_) => {
                return self.player =
                    Player::BOTH[usize::from(by > 0 && self.table.headings().len() == 2)];
            }
            Row::Name => return,
        };
        world.store.change(change);
    }

    fn activate(&mut self, world: &mut World) {
        match self.selected() {
            Row::Name => self.editing = Editing::Name(world.store.settings().name.clone()),
            Row::Control(_) => self.editing = Editing::Key,
            _ => self.adjust(1, world),
        }
    }

    fn reset(&mut self, world: &mut World) {
        let usual = RepeatTiming::default();
        match self.selected() {
            Row::RepeatDelay => world.store.change(Change::RepeatDelay(usual.delay)),
            Row::RepeatInterval => world.store.change(Change::RepeatInterval(usual.interval)),
            Row::Control(index) => {
                let keys = self.table.controls[index].default_keys(self.player);
                self.table.bind(index, self.player, keys, &mut world.store);
            }
            _ => {}
        }
    }

    fn finish_editing(&mut self, world: &mut World) {
        if let Editing::Name(name) = std::mem::replace(&mut self.editing, Editing::Nothing) {
            world.store.change(Change::Name(name.trim().into()));
        }
    }
}

impl Screen for SettingsPage {
    fn title(&self, world: &World) -> String {
        format!("{} - Settings", world.selection.front().title)
    }

    fn press(&mut self, press: Press, world: &mut World) -> Next {
        let (selected, rows) = (self.selected(), self.rows().len());
        match (&mut self.editing, press.key) {
            (Editing::Name(_) | Editing::Key, Key::Escape) => self.editing = Editing::Nothing,
            (Editing::Name(_), Key::Enter) => self.finish_editing(world),
            (Editing::Name(name), Key::Backspace) => _ = name.pop(),
            (Editing::Name(name), _) => {
                name.extend(press.text.filter(|_| name.chars().count() < MAX_NAME))
            }
            (Editing::Key, key) if self.table.is_taken(key) => {
                world.notify(format!("{key} has a use that cannot be changed."))
            }
            (Editing::Key, key) => {
                self.editing = Editing::Nothing;
                if let Row::Control(index) = selected {
                    self.table.bind(index, self.player, &[key], &mut world.store);
                }
            }
            (Editing::Nothing, Key::Up) => self.row = step(self.row, -1, rows),
            (Editing::Nothing, Key::Down) => self.row = step(self.row, 1, rows),
            (Editing::Nothing, Key::Left) => self.adjust(-1, world),
            (Editing::Nothing, Key::Right) => self.adjust(1, world),
            (Editing::Nothing, Key::Enter | Key::Space) => self.activate(world),
            (Editing::Nothing, Key::Delete | Key::Backspace) => self.reset(world),
            (Editing::Nothing, key) => return page::pressed(&[BACK, QUIT], key).into(),
        }
        Next::Stay
    }

    fn run(&mut self, command: Command, world: &mut World) -> Next {
        self.finish_editing(world);
        match command {
            Command::Pick(row) => self.row = row,
            Command::Adjust { row, by } => {
                self.row = row;
                self.adjust(by, world);
                if let Row::Name | Row::Control(_) = self.selected() {
                    self.activate(world);
                }
            }
            _ => {}
        }
        Next::Stay
    }

    fn leave(&mut self, world: &mut World) {
        self.finish_editing(world);
    }

    fn draw(&self, scene: &mut Scene, world: &World) {
        draw::page(self, scene, world);
    }
}
