//! What is different about a round in a room: it starts when the room says, and nothing pauses it.

use std::time::Duration;

use squares_core::{Edge, FORFEIT, Input};

use super::count::Count;
use super::source::Source;
use super::state::{Phase, Play};
use crate::input::{Command, HelpRow, Key, Page};
use crate::link::Room;
use crate::shell::bindings::Detail;
use crate::shell::context::ShellContext;
use crate::shell::screen::Next;
use crate::store::Terms;

/// How soon the pause key must be pressed again for it to count.
const SECOND_PRESS: Duration = Duration::from_secs(3);

impl Play {
    /// The round that has just begun, or that was under way when the player came.
    pub fn in_room(room: &Room, shell: &mut ShellContext) -> Option<Self> {
        let session = room.client.session()?;
        let terms = Terms {
            rounds: Some(session.round().tally()),
            ..Terms::in_seat(session.seat().unwrap_or_default())
        };
        let mut play = Self::paused(Source::of_room(session, room.is_ours()), terms, shell);
        if session.seat().is_none() {
            shell.notify("You watch this round, and play the next.".into());
        }
        match room.client.time_to_start() {
            left @ 1.. if !play.view.is_counting(play.played()) => {
                play.phase =
                    Phase::Counting(Count::ending_at(shell.now + Duration::from_millis(left)));
            }
            _ => play.go(shell.now, shell),
        }
        play.carry_over_keys(shell);
        Some(play)
    }

    /// Whether the player has a seat in a room's round, and is not yet out.
    pub(super) fn is_still_in(&self) -> bool {
        let seat = self.game.room().and_then(|room| room.seat);
        seat.zip(self.game.confirmed().survivors()).is_some_and(|(seat, round)| round.has(seat))
    }

    /// The game's keys, with the way out in place of pause and restart.
    pub(super) fn help_in_room(&self) -> Vec<HelpRow> {
        let (mut rows, words) = match self.is_still_in() {
            true => (self.bindings.game_help(Detail::Main), "give up"),
            false => (Vec::new(), "leave"),
        };
        rows.push(HelpRow::new(&[Key::Escape], words, Some(Command::Pause)));
        rows
    }

    /// Takes the pause key. Only a second press does anything, so that habit costs no round.
    pub(super) fn ask_to_leave(&mut self, shell: &mut ShellContext) -> Next {
        if self.asked_to_leave.take().is_none_or(|asked| asked + SECOND_PRESS < shell.now) {
            let what = match self.game.room() {
                _ if self.is_still_in() => "give up this round",
                Some(room) if room.is_host => "close the room for everybody",
                _ => "leave the room",
            };
            let words = format!("Nothing pauses a room. Press it again to {what}.");
            shell.notices.say_until(&words, shell.now + SECOND_PRESS);
            self.asked_to_leave = Some(shell.now);
            return Next::Stay;
        }
        shell.notices.withdraw_remark();
        if !self.is_still_in() {
            return Next::Run(Command::Open(Page::Welcome));
        }
        self.game.input(Input::new(self.seating().own, Edge::Tap, FORFEIT));
        self.update_view(shell)
    }
}
