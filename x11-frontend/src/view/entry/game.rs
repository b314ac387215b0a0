//! All that the shell knows about a game.

use squares_core::{Cues, Kind, Mode, Seat, Setup};

use crate::input::Key;
use crate::paint::{Rect, Scene};
use crate::view::{Control, Flag, Preset, Seating, Sounds, Switch, View};

/// A game's entry in the window.
pub struct GameEntry {
    pub kind: &'static Kind,
    /// Its name on screen and in the window's title.
    pub title: &'static str,
    /// One for each of its modes, the unlisted ones too.
    pub modes: &'static [ModeEntry],
    /// Draws the small picture on its card, which is about 150 by 76 units.
    pub emblem: fn(&mut Scene, Rect),
    /// The game that the splash shows for a mode: another, if its own is slow to make or a secret.
    pub pictured: fn(Setup) -> Setup,
    /// The actions that are played for that picture where there is no computer to play.
    pub opening: &'static str,
    /// The name of a built-in level, in a game that has levels.
    pub level_name: Option<fn(u32) -> String>,
    /// The game's table of sounds, through [`sounds`](super::sounds()).
    pub sounds: fn(&Cues) -> Sounds,
    /// Whether its first levels teach the game, so that a new player is offered them.
    pub has_tutorial: bool,
    /// The mode whose note stands out on the splash.
    pub featured_mode: Option<&'static str>,
    pub flags: &'static [Flag],
    /// Its own settings, which reach the view through [`View::configure`](super::View::configure).
    pub switches: &'static [Switch],
    /// What the screen says while a game is slow to make.
    pub preparing: &'static str,
    /// Whether SPEED matters, so that each speed has its own bests.
    pub has_speed: bool,
    /// Whether times are close enough to be shown in hundredths of a second.
    pub shows_hundredths: bool,
    /// Whether letters are typed into the game, so that the shell cannot count on P, Q and R.
    pub types_letters: bool,
    /// Whether a restart asks first.
    pub confirms_restart: bool,
    /// Whether a restart is a fair new game. If it is the same puzzle again, it sets no best.
    pub ranks_restarts: bool,
    /// The modes that start with a count, besides matches and those ranked by time.
    pub races: &'static [&'static str],
    /// Whether a mode that is ranked by time shows its view the best game, through
    /// [`View::race`](super::View::race).
    pub races_best: bool,
    /// If held keys repeat in it, the mode in which the settings let a player try that.
    pub handling_preview: Option<&'static str>,
    pub presets: &'static [Preset],
    /// Whether the view shows the end itself, in place of the shell's dialog.
    pub draws_own_end: bool,
    /// Whether a level inherits from the one before, so that a win is saved as the next one's start.
    pub carries_over: bool,
    /// The seats of a round as its view shows them, from left to right.
    pub sides: fn(Seating) -> Vec<Seat>,
}

/// A mode's words, keys and view.
pub struct ModeEntry {
    /// Its name in core.
    pub name: &'static str,
    pub title: &'static str,
    /// A word or two, shown until there is a best score or progress to show.
    pub note: &'static str,
    /// How to play, in up to about 190 characters.
    pub how: &'static str,
    /// The key table, which feeds input, the help and rebinding.
    pub controls: fn() -> Vec<Control>,
    pub view: fn() -> Box<dyn View>,
}

impl GameEntry {
    /// The entry of a game that moves at SPEED, restarts at once and ends in the shell's dialog.
    pub const fn new(
        kind: &'static Kind,
        title: &'static str,
        modes: &'static [ModeEntry],
        emblem: fn(&mut Scene, Rect),
    ) -> Self {
        Self {
            kind,
            title,
            modes,
            emblem,
            pictured: |setup| setup,
            opening: "",
            level_name: None,
            sounds: |_| Vec::new(),
            has_tutorial: false,
            featured_mode: None,
            flags: &[],
            switches: &[],
            preparing: "Getting ready…",
            has_speed: true,
            shows_hundredths: true,
            types_letters: false,
            confirms_restart: false,
            ranks_restarts: true,
            races: &[],
            races_best: false,
            handling_preview: None,
            presets: &[Preset::OURS],
            draws_own_end: false,
            carries_over: false,
            sides: |seating| seating.sides(),
        }
    }

    /// The key tables of all its modes, one after another, and then the shell's.
    pub fn all_controls(&self) -> impl Iterator<Item = Control> {
        self.modes.iter().flat_map(|mode| (mode.controls)()).chain(self.shell_controls())
    }

    /// Pause and restart, which are rebound like the game's own controls but give way to them.
    pub fn shell_controls(&self) -> [Control; 2] {
        let restart: &[Key] = if self.types_letters { &[] } else { &[Key::Char('r')] };
        [
            Control::new("pause", "pause", &[Key::Char('p'), Key::Char('q')]),
            Control::new("restart", "restart", restart),
        ]
    }

    pub fn mode(&self, mode: &Mode) -> &'static ModeEntry {
        let entry = self.modes.iter().find(|entry| entry.name == mode.name);
        entry.expect("a test checks that every mode has an entry")
    }
}
