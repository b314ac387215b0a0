//! Which of a game's sounds are played, and how loudly.

use squares_core::{Cues, Playthrough, Status};

use crate::input::Key;
use crate::sound::{Sound, Speaker};
use crate::view::{GameEntry, Seating};

/// They mute wherever the screen has no other use for them.
pub const MUTE_KEYS: [Key; 2] = [Key::Char('m'), Key::Ctrl('m')];

pub struct Audio {
    speaker: Box<dyn Speaker>,
    /// For this run only. What lasts is a volume of 0.
    muted: bool,
}

impl Audio {
    pub fn new(speaker: Box<dyn Speaker>, muted: bool) -> Self {
        Self { speaker, muted }
    }

    /// Starts the speaker, unless it would stay silent: then sound costs nothing at all.
    pub fn start(&mut self, volume: u8) {
        if self.is_on(volume) {
            self.speaker.start();
        }
    }

    pub fn play(&mut self, sound: Sound, volume: u8) {
        if self.is_on(volume) {
            self.speaker.start();
            self.speaker.play(sound, volume);
        }
    }

    pub fn is_muted(&self) -> bool {
        self.muted
    }

    pub fn set_muted(&mut self, muted: bool) {
        self.muted = muted;
        if muted {
            self.speaker.hush();
        }
    }

    fn is_on(&self, volume: u8) -> bool {
        !self.muted && volume > 0
    }

    pub fn why_silent(&self) -> Option<&'static str> {
        self.speaker.why_silent()
    }
}

/// The sounds of some cues. What the computer does in its own seat would only distract.
pub fn of_cues(entry: &GameEntry, seating: Seating, cues: &Cues) -> Vec<Sound> {
    let is_heard = |(seat, sound): &(_, _)| seating.is_person(*seat) || *sound == Sound::Count;
    let own = (entry.sounds)(cues).into_iter().filter(is_heard);
    own.map(|(_, sound)| sound).collect()
}

/// The sound of a game's end: of a win, if anyone at this keyboard has won.
pub fn of_end(played: &Playthrough, seating: Seating) -> Option<Sound> {
    let has_won = seating.people().any(|(_, seat)| played.status_of(seat) == Status::Won);
    (played.has_ended() && seating.people().count() > 0).then_some(if has_won {
        Sound::Win
    } else {
        Sound::Loss
    })
}
