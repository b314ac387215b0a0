//! A game to race against: the record of `--race`, or one of the player's own.

use std::io::Read;

use squares_core::text::{self, TextError, printable};
use squares_core::{Millis, Playback, Playthrough, Record, Setup};

pub(super) const ENDS_OTHERWISE: &str = "the replay does not end as the record says";
/// Begins the comment that says whose a shared record is.
const SIGNED: &str = "# Played by ";

pub struct Rival {
    /// Such as `Ada` or `your best`.
    pub name: String,
    /// Its game as it ended.
    pub finished: Playthrough,
    playback: Playback,
}

impl Rival {
    /// The rival, or why there can be no race against this game.
    pub fn new(name: &str, finished: Playthrough) -> Result<Box<Self>, String> {
        let Setup { kind, mode, .. } = finished.setup();
        if mode.seats > 1 {
            let name = format!("{} {}", kind.name, mode.name);
            return Err(format!("{name} cannot be raced: a race needs a game for one player"));
        }
        if finished.now() <= finished.merit().clock_start {
            return Err("this game cannot be raced: it ends before its clock starts".into());
        }
        let playback = Playback::new(finished.record()).map_err(|error| error.to_string())?;
        Ok(Box::new(Self { name: name.into(), finished, playback }))
    }

    /// The rival in a record, with what the player should know about that.
    pub fn read(source: impl Read) -> Result<(Box<Self>, Vec<TextError>), TextError> {
        let text = text::read(source, Record::MAX_BYTES)?;
        let (record, mut notes) = Record::parse_with_notes(&text)?;
        let finished = Playthrough::replay(&record)?;
        if record.outcome.is_some_and(|recorded| recorded != finished.outcome()) {
            notes.push(TextError::whole(ENDS_OTHERWISE));
        }
        let signed = text.lines().find_map(|line| line.strip_prefix(SIGNED)?.rsplit_once(" on "));
        let name = signed.map_or("the rival".into(), |(name, _)| printable(name));
        let name = String::from_iter(name.chars().take(crate::store::MAX_NAME));
        Ok((Self::new(&name, finished).map_err(TextError::whole)?, notes))
    }

    /// A game's record, with a last line that says whose it is.
    pub fn signed(played: &Playthrough, name: &str, on: &str) -> String {
        format!("{}{SIGNED}{} on {on}\n", played.record(), printable(name))
    }

    /// What the player plays. If the rival had to type its puzzle in first, it is that puzzle.
    pub fn setup(&self) -> Setup {
        let setup = self.finished.setup();
        if self.start() > 0 { self.finished.again(setup.seed) } else { setup.clone() }
    }

    /// Its game at the time of the last [`keep_up`](Self::keep_up).
    pub fn played(&self) -> &Playthrough {
        self.playback.played()
    }

    /// Goes to the player's game time.
    pub fn keep_up(&mut self, time: Millis) {
        self.playback.seek(self.start() + time);
    }

    /// The player's game time at which it next changes, until it has finished.
    pub fn next_change(&self) -> Option<Millis> {
        self.playback.next_change().map(|due| due.saturating_sub(self.start()))
    }

    fn start(&self) -> Millis {
        self.finished.merit().clock_start
    }
}
