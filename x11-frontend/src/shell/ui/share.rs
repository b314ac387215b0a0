//! Sharing a finished game: its record in a file, and a few words about it on the clipboard.

use std::time::SystemTime;

use squares_core::text::printable;
use squares_core::{Playthrough, Ranking, Seat};

use super::wording;
use crate::input::Request;
use crate::launch::{Rival, command_for, shell_word};
use crate::shell::context::ShellContext;
use crate::store::{MAX_NAME, Summary, Terms};
use crate::view::GameEntry;
use crate::widgets::figures::{self, ordinal};

/// Shares the game that the player finished at `time`, in this seat.
pub fn share(played: &Playthrough, seat: Seat, time: SystemTime, shell: &mut ShellContext) {
    let (setup, entry) = (played.setup(), shell.games.of(played.setup().kind));
    let (name, moment) = (printable(shell.player_name()), figures::date(time));
    let date = moment.split(' ').next().unwrap_or_default();
    let stem = format!("{}-{}-{}-{date}", plain(&name), setup.kind.name, setup.mode.name);
    let saved = shell.store.share(&stem, &Rival::signed(played, &name, date));

    let mut text = format!(
        "{name} played {} on {date}: {}\n",
        title(played, entry),
        result(played, seat, entry)
    );
    // A puzzle that was typed in is in the record's moves, and not in its setup.
    let command = command_for(setup, entry).filter(|_| played.merit().clock_start == 0);
    text.extend(command.map(|command| format!("The same deal: {command}\n")));
    if let Some(file) = saved.as_ref().ok().and_then(|path| path.file_name()?.to_str()) {
        let (verb, flag) =
            if setup.mode.seats > 1 { ("Watch", "replay") } else { ("Race", "race") };
        text += &format!("{verb} it: ./squares --{flag} {}\n", shell_word(file));
    }
    shell.requests.push(Request::Copy(text));
    match saved {
        Ok(path) => shell.notify(format!("Saved as {}", path.display())),
        Err(cause) => shell.warn(format!("The record cannot be saved. {cause}")),
    }
    shell.notices.say_too("Copied the result, and the command that plays it.");
}

/// A name as part of a file's: its letters and digits, with a dash for whatever is between them.
fn plain(name: &str) -> String {
    let words = name.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
    let name = String::from_iter(Vec::from_iter(words).join("-").chars().take(MAX_NAME));
    if name.is_empty() { "player".into() } else { name }
}

/// `Squares Quarry (speed 5)`
fn title(played: &Playthrough, entry: &GameEntry) -> String {
    let variant = Summary::at_start(played.setup()).variant(entry);
    let variant = if variant.is_empty() { variant } else { format!(" ({variant})") };
    format!("{} {}{variant}", entry.title, entry.mode(played.setup().mode).title)
}

/// `108,700 points`, `finished in 1:02.35` or `2nd of 3`
fn result(played: &Playthrough, seat: Seat, entry: &GameEntry) -> String {
    let (mark, ranking) =
        (Summary::of(played, Terms::in_seat(seat)).mark(), wording::yardstick(played));
    let figure = wording::result(entry, mark, ranking);
    match (played.places(), ranking) {
        (Some(places), _) => {
            format!("{} of {}", ordinal(places.of(seat)), played.setup().seat_count())
        }
        (None, Ranking::Time) if mark.won => format!("finished in {figure}"),
        (None, Ranking::Time) => "not finished".into(),
        (None, _) => format!("{figure} points"),
    }
}
