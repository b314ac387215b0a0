//! What is selected on the settings screen, and what can be done to it.

use squares_core::{Millis, RepeatTiming, SoftDrop};

use super::handling_preview::HandlingPreview;
use super::keys::KeyTable;
use crate::input::{Key, Player};
use crate::paint::THEMES;
use crate::shell::context::ShellContext;
use crate::shell::ui::page::step;
use crate::sound::Sound;
use crate::store::Change;
use crate::view::Switch;

/// A line that can be selected.
#[derive(Clone, Copy, PartialEq)]
pub enum Row {
    Name,
    Theme,
    ReducedMotion,
    RepeatDelay,
    RepeatInterval,
    SoftDrop,
    Volume,
    Countdown,
    FullScreen,
    /// Whose keys are listed.
    Game,
    /// One of that game's own settings.
    Switch(&'static Switch),
    Control(usize),
}

impl Row {
    /// Whether it is one of those that can be tried out.
    pub fn is_handling(self) -> bool {
        matches!(self, Self::RepeatDelay | Self::RepeatInterval | Self::SoftDrop)
    }
}

/// The soft drops that Left and Right go through, before the instant one.
const SOFT_DROPS: [u8; 6] = [5, 10, 20, 40, 60, 100];

const FIXED_ROWS: [Row; 10] = [
    Row::Name,
    Row::Theme,
    Row::ReducedMotion,
    Row::RepeatDelay,
    Row::RepeatInterval,
    Row::SoftDrop,
    Row::Volume,
    Row::Countdown,
    Row::FullScreen,
    Row::Game,
];

/// What the next key is taken for.
pub enum Editing {
    Nothing,
    Name(String),
    Key,
    /// The keys play a game, to try the handling.
    Preview(Box<HandlingPreview>),
}

pub struct SettingsPage {
    pub(super) row: usize,
    /// The column, in a row of keys.
    pub(super) player: Player,
    pub(super) editing: Editing,
    game: usize,
    pub(super) table: KeyTable,
}

impl SettingsPage {
    pub fn new(shell: &ShellContext) -> Self {
        let game = shell.selection.game_index();
        Self {
            row: 0,
            player: Player::One,
            editing: Editing::Nothing,
            game,
            table: KeyTable::new(shell.games.0[game]),
        }
    }

    pub(super) fn rows(&self) -> Vec<Row> {
        let switches = self.table.entry.switches.iter().map(Row::Switch);
        let controls = (0..self.table.controls.len()).map(Row::Control);
        FIXED_ROWS.into_iter().chain(switches).chain(controls).collect()
    }

    pub(super) fn is_previewing(&self) -> bool {
        matches!(self.editing, Editing::Preview(_))
    }

    pub(super) fn selected(&self) -> Row {
        self.rows()[self.row]
    }

    /// The same as [`adjust`](Self::adjust), but a time goes by single milliseconds.
    pub(super) fn tune(&mut self, by: i32, shell: &mut ShellContext) {
        let RepeatTiming { delay, interval } = shell.store.settings().repeat;
        let tuned = |time: Millis| time.saturating_add_signed(by.into()).min(RepeatTiming::MAX);
        match self.selected() {
            Row::RepeatDelay => shell.store.change(Change::RepeatDelay(tuned(delay))),
            Row::RepeatInterval => shell.store.change(Change::RepeatInterval(tuned(interval))),
            _ => self.adjust(by, shell),
        }
    }

    pub(super) fn adjust(&mut self, by: i32, shell: &mut ShellContext) {
        let settings = shell.store.settings();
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
            Row::Countdown => Change::Countdown(!settings.countdown),
            Row::Switch(switch) => {
                let game = self.table.entry.kind.name;
                Change::Switch { game, name: switch.name, on: !settings.is_on(game, switch) }
            }
            Row::RepeatDelay => Change::RepeatDelay(nudge(settings.repeat.delay, 10)),
            Row::RepeatInterval => Change::RepeatInterval(nudge(settings.repeat.interval, 5)),
            Row::SoftDrop => Change::SoftDrop(next_soft_drop(settings.soft_drop, by)),
            Row::Volume => {
                let volume = nudge(settings.volume.into(), 10).min(100) as u8;
                shell.store.change(Change::Volume(volume));
                if by > 0 {
                    shell.audio.set_muted(false);
                }
                return shell.play([Sound::Eat]);
            }
            Row::Game => {
                (self.game, self.player) = (step(self.game, by, shell.games.0.len()), Player::One);
                return self.table = KeyTable::new(shell.games.0[self.game]);
            }
            Row::Control(_) => {
                return self.player =
                    Player::BOTH[usize::from(by > 0 && self.table.headings().len() == 2)];
            }
            Row::Name | Row::FullScreen => return,
        };
        shell.store.change(change);
    }

    pub(super) fn activate(&mut self, shell: &mut ShellContext) {
        match self.selected() {
            Row::Name => self.editing = Editing::Name(shell.store.settings().name.clone()),
            Row::FullScreen | Row::Control(_) => self.editing = Editing::Key,
            row if row.is_handling() => {
                self.editing = HandlingPreview::new(shell)
                    .map_or(Editing::Nothing, |it| Editing::Preview(it.into()))
            }
            _ => self.adjust(1, shell),
        }
    }

    pub(super) fn reset(&mut self, shell: &mut ShellContext) {
        let usual = RepeatTiming::default();
        match self.selected() {
            Row::RepeatDelay => shell.store.change(Change::RepeatDelay(usual.delay)),
            Row::RepeatInterval => shell.store.change(Change::RepeatInterval(usual.interval)),
            Row::SoftDrop => shell.store.change(Change::SoftDrop(SoftDrop::default())),
            Row::Control(index) => {
                let keys = self.table.controls[index].default_keys(self.player);
                self.bind(index, keys, shell);
            }
            Row::FullScreen => self.bind_full_screen(Key::FULL_SCREEN, shell),
            _ => {}
        }
    }

    /// Gives a control these keys, and says what that displaces.
    pub(super) fn bind(&self, index: usize, keys: &[Key], shell: &mut ShellContext) {
        let mut notes = self.table.bind(index, self.player, keys, &mut shell.store);
        let (full_screen, game) = (shell.store.settings().full_screen, self.table.entry.title);
        if keys.contains(&full_screen) {
            notes.push(format!("{full_screen} no longer gives full screen in {game}."));
        }
        if !notes.is_empty() {
            shell.notify(notes.join(" "));
        }
    }

    pub(super) fn bind_full_screen(&self, key: Key, shell: &mut ShellContext) {
        shell.store.change(Change::FullScreen(key));
        let tables = shell.games.iter().map(KeyTable::new);
        let uses =
            Vec::from_iter(tables.filter_map(|table| table.use_of(key, shell.store.settings())));
        if !uses.is_empty() {
            shell.notify(format!("In play, {key} stays {}.", uses.join(", ")));
        }
    }

    pub(super) fn finish_editing(&mut self, shell: &mut ShellContext) {
        if let Editing::Name(name) = std::mem::replace(&mut self.editing, Editing::Nothing) {
            shell.store.change(Change::Name(name.trim().into()));
        }
    }
}

fn next_soft_drop(speed: SoftDrop, by: i32) -> SoftDrop {
    let (mut speeds, is_faster) = (SOFT_DROPS.map(SoftDrop::Times).into_iter(), by > 0);
    match is_faster {
        true => speeds.find(|next| *next > speed).unwrap_or(SoftDrop::Instant),
        false => speeds.rfind(|next| *next < speed).unwrap_or(speed),
    }
}
