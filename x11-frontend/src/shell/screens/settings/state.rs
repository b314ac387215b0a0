//! What is selected on the settings screen, and what can be done to it.

use squares_core::{Millis, RepeatTiming, SoftDrop};

use super::handling_preview::HandlingPreview;
use super::keys::KeyTable;
use crate::input::{Key, KeySet, Press};
use crate::paint::THEMES;
use crate::shell::context::ShellContext;
use crate::shell::ui::pace;
use crate::shell::ui::page::step;
use crate::sound::Sound;
use crate::store::{Change, Settings, Tuning};
use crate::view::{Handling, Switch};

/// A line that can be selected.
#[derive(Clone, Copy, PartialEq)]
pub enum Row {
    Name,
    Theme,
    ReducedMotion,
    Volume,
    Countdown,
    Legend,
    Fps,
    FullScreen,
    /// The game that all the later rows are about.
    Game,
    /// Which of its sets they are about.
    Player,
    Preset,
    RepeatDelay,
    RepeatInterval,
    SoftDrop,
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

/// The rows that hold for every game.
pub const GENERAL_ROWS: [Row; 8] = [
    Row::Name,
    Row::Theme,
    Row::ReducedMotion,
    Row::Volume,
    Row::Countdown,
    Row::Legend,
    Row::Fps,
    Row::FullScreen,
];

/// What the next key is taken for.
pub enum Editing {
    Nothing,
    Name(String),
    Key {
        /// Whether the control keeps the keys that it has.
        adds: bool,
        /// A modifier that is down. It is bound as it comes up, unless it makes a chord first.
        held: Option<Press>,
    },
    /// The keys play a game, to try the handling.
    Preview(Box<HandlingPreview>),
}

pub struct SettingsPage {
    pub(super) row: usize,
    /// A preset that is only being looked at, as it would replace keys of the player's own.
    pub(super) preset: Option<usize>,
    pub(super) editing: Editing,
    game: usize,
    pub(super) table: KeyTable,
}

impl SettingsPage {
    pub fn new(shell: &ShellContext) -> Self {
        let game = shell.selection.game_index();
        Self {
            row: 0,
            preset: None,
            editing: Editing::Nothing,
            game,
            table: KeyTable::new(shell.games.0[game], KeySet::Solo),
        }
    }

    pub(super) fn rows(&self) -> Vec<Row> {
        let KeyTable { entry, set, .. } = self.table;
        let of_game = [
            (Row::Game, true),
            (Row::Player, KeyTable::sets(entry).len() > 1),
            (Row::Preset, set == KeySet::Solo),
            (Row::RepeatDelay, entry.handling_preview.is_some()),
            (Row::RepeatInterval, entry.handling_preview.is_some()),
            (Row::SoftDrop, entry.kind.options.contains(&SoftDrop::OPTION)),
        ];
        let of_game = of_game.into_iter().filter_map(|(row, applies)| applies.then_some(row));
        let switches = entry.switches.iter().map(Row::Switch);
        let controls = (0..self.table.controls.len()).map(Row::Control);
        GENERAL_ROWS.into_iter().chain(of_game).chain(switches).chain(controls).collect()
    }

    pub(super) fn is_previewing(&self) -> bool {
        matches!(self.editing, Editing::Preview(_))
    }

    pub(super) fn selected(&self) -> Row {
        self.rows()[self.row]
    }

    pub(super) fn select(&mut self, row: usize) {
        self.preset = self.preset.filter(|_| row == self.row);
        self.row = row;
    }

    pub(super) fn handling(&self, settings: &Settings) -> Handling {
        settings.handling(self.table.entry.kind.name, self.table.set)
    }

    pub(super) fn preview(&self, shell: &ShellContext) -> Option<HandlingPreview> {
        HandlingPreview::new(self.table.entry, self.table.set, shell)
    }

    /// The same as [`adjust`](Self::adjust), but a time goes by single milliseconds.
    pub(super) fn tune(&mut self, by: i32, shell: &mut ShellContext) {
        let RepeatTiming { delay, interval } = self.handling(shell.store.settings()).repeat;
        let tuned = |time: Millis| time.saturating_add_signed(by.into()).min(RepeatTiming::MAX);
        match self.selected() {
            Row::RepeatDelay => shell.store.change(self.table.tuned(Tuning::Delay(tuned(delay)))),
            Row::RepeatInterval => {
                shell.store.change(self.table.tuned(Tuning::Interval(tuned(interval))))
            }
            _ => self.adjust(by, shell),
        }
    }

    pub(super) fn adjust(&mut self, by: i32, shell: &mut ShellContext) {
        let settings = shell.store.settings();
        let Handling { repeat, soft_drop } = self.handling(settings);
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
            Row::Legend => Change::Legend(!settings.legend),
            Row::Fps => {
                pace::adjust(pace::FPS, by, shell);
                Change::Fps(shell.fps)
            }
            Row::Switch(switch) => {
                let game = self.table.entry.kind.name;
                Change::Switch { game, name: switch.name, on: !settings.is_on(game, switch) }
            }
            Row::RepeatDelay => self.table.tuned(Tuning::Delay(nudge(repeat.delay, 10))),
            Row::RepeatInterval => self.table.tuned(Tuning::Interval(nudge(repeat.interval, 5))),
            Row::SoftDrop => self.table.tuned(Tuning::SoftDrop(next_soft_drop(soft_drop, by))),
            Row::Volume => {
                let volume = nudge(settings.volume.into(), 10).min(100) as u8;
                shell.store.change(Change::Volume(volume));
                if by > 0 {
                    shell.audio.set_muted(false);
                }
                return shell.play([Sound::Eat]);
            }
            Row::Game => {
                self.game = step(self.game, by, shell.games.0.len());
                return self.table = KeyTable::new(shell.games.0[self.game], KeySet::Solo);
            }
            Row::Player => {
                let set = KeySet::ALL[step(self.table.set as usize, by, KeySet::ALL.len())];
                return self.table = KeyTable::new(self.table.entry, set);
            }
            Row::Preset => {
                let (taken, count) =
                    (self.table.preset_in(settings), self.table.entry.presets.len());
                self.preset = Some(self.preset.or(taken).map_or(0, |shown| step(shown, by, count)));
                if taken.is_some() {
                    self.activate(shell);
                }
                return;
            }
            Row::Name | Row::FullScreen | Row::Control(_) => return,
        };
        shell.store.change(change);
    }

    pub(super) fn activate(&mut self, shell: &mut ShellContext) {
        match (self.selected(), self.preset.take()) {
            (_, Some(index)) => {
                let changes = self.table.changes_for(&self.table.entry.presets[index]);
                changes.into_iter().for_each(|change| shell.store.change(change));
            }
            // Enter after an arrow confirms it, and must not step on.
            (Row::Preset, _) => {}
            (Row::Name, _) => self.editing = Editing::Name(shell.store.settings().name.clone()),
            (Row::FullScreen | Row::Control(_), _) => {
                self.editing = Editing::Key { adds: false, held: None }
            }
            (row, _) if row.is_handling() => {
                self.editing =
                    self.preview(shell).map_or(Editing::Nothing, |it| Editing::Preview(it.into()))
            }
            _ => self.adjust(1, shell),
        }
    }

    pub(super) fn reset(&mut self, shell: &mut ShellContext) {
        let usual = Settings::default();
        let [delay, interval, soft_drop] = Tuning::all(Handling::default());
        match self.selected() {
            Row::RepeatDelay => shell.store.change(self.table.tuned(delay)),
            Row::RepeatInterval => shell.store.change(self.table.tuned(interval)),
            Row::SoftDrop => shell.store.change(self.table.tuned(soft_drop)),
            Row::Control(index) => {
                self.bind(index, &self.table.keys(&self.table.controls[index], &usual), shell)
            }
            Row::FullScreen => bind_full_screen(usual.full_screen, shell),
            _ => {}
        }
    }

    /// Binds the key that the selected row has waited for, or says why it cannot.
    pub(super) fn take_key(&mut self, key: Key, shell: &mut ShellContext) {
        let adds = matches!(self.editing, Editing::Key { adds: true, .. });
        self.editing = Editing::Nothing;
        match (self.selected(), self.table.reserved_for(key)) {
            (Row::FullScreen, _) if key.can_be_global() => bind_full_screen(key, shell),
            _ if key == Key::NOTHING => {
                shell.notify("A key with Alt is reserved for the desktop.".into())
            }
            (_, Some(job)) => shell.notify(format!("{key} is reserved for {job}.")),
            (Row::Control(index), None) => {
                let mut keys = self.table.keys(&self.table.controls[index], shell.store.settings());
                keys.retain(|kept| adds && *kept != key);
                keys.push(key);
                self.bind(index, &keys, shell);
            }
            _ => shell.notify("Full screen takes a character or a function key.".into()),
        }
    }

    /// Gives a control these keys, and says what that displaces.
    fn bind(&self, index: usize, keys: &[Key], shell: &mut ShellContext) {
        let mut notes = self.table.bind(&self.table.controls[index], keys, &mut shell.store);
        let (full_screen, game) = (shell.store.settings().full_screen, self.table.entry.title);
        if keys.contains(&full_screen) {
            notes.push(format!("{full_screen} no longer gives full screen in {game}."));
        }
        if !notes.is_empty() {
            shell.notify(notes.join(" "));
        }
    }

    pub(super) fn finish_editing(&mut self, shell: &mut ShellContext) {
        if let Editing::Name(name) = std::mem::replace(&mut self.editing, Editing::Nothing) {
            shell.store.change(Change::Name(name.trim().into()));
        }
    }
}

fn bind_full_screen(key: Key, shell: &mut ShellContext) {
    shell.store.change(Change::FullScreen(key));
    let uses = Vec::from_iter(shell.games.iter().filter_map(|entry| {
        let mut tables = KeyTable::sets(entry).iter().map(|set| KeyTable::new(entry, *set));
        tables.find_map(|table| table.use_of(key, shell.store.settings()))
    }));
    if !uses.is_empty() {
        shell.notify(format!("In play, {key} stays {}.", uses.join(", ")));
    }
}

fn next_soft_drop(speed: SoftDrop, by: i32) -> SoftDrop {
    let (mut speeds, is_faster) = (SOFT_DROPS.map(SoftDrop::Times).into_iter(), by > 0);
    match is_faster {
        true => speeds.find(|next| *next > speed).unwrap_or(SoftDrop::Instant),
        false => speeds.rfind(|next| *next < speed).unwrap_or(speed),
    }
}
