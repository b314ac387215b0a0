//! The buttons and keys of each phase of play.

use std::time::{Duration, Instant};

use squares_core::Status;

use super::state::{Phase, Play, Question};
use crate::input::{Command, Key, Page, Press};
use crate::shell::ui::page::{self, Button, QUIT, RACE, SETTINGS, SHARE};

/// How long the results ignore what was meant for the game: clicks, arrows and its own keys, and
/// in a match, where two people share the letters, all but Enter.
const SETTLING: Duration = Duration::from_millis(600);
const MENU: Button = (Key::Escape, "Menu", Command::Open(Page::Welcome));
const WATCH: Button = (Key::Char('v'), "Watch it", Command::Watch);

pub fn has_settled(play: &Play, now: Instant) -> bool {
    !matches!(play.phase, Phase::Ended(since) if now < since + SETTLING)
}

pub fn buttons(play: &Play) -> Vec<Button> {
    let (played, restart_key) = (play.played(), play.bindings.restart[0]);
    let restart = (restart_key, "Restart", Command::Restart);
    let play_on = (Key::Escape, "Play on", Command::Resume);
    // After the ways to play on, the results offer to look back, and then `last`.
    let results = |mut first: Vec<Button>, last: &[Button]| {
        first.push(WATCH);
        first.extend(played.setup().reviewer().map(|_| page::REVIEW));
        [&first, last].concat()
    };
    match play.phase {
        Phase::Counting(_) | Phase::Running(_) | Phase::Abandoned => Vec::new(),
        Phase::Paused => {
            let quit = (QUIT.0, QUIT.1, Command::AskToQuit);
            vec![(Key::Enter, "Resume", Command::Resume), restart, SETTINGS, MENU, quit]
        }
        Phase::Asking(Question::Restart) => {
            vec![(Key::Enter, "Restart", Command::Confirm), play_on]
        }
        Phase::Asking(Question::Quit) => vec![(Key::Enter, "Quit", Command::Confirm), play_on],
        Phase::Ended(_) if play.game.room().is_some() => {
            let words = if play.is_in_match() { "Next round" } else { "New match" };
            let is_host = play.game.room().is_some_and(|room| room.is_host);
            let mut first =
                Vec::from_iter(is_host.then_some((Key::Enter, words, Command::NextRound)));
            first.push((Key::Escape, "Room", Command::Open(Page::Room)));
            results(first, play.seating().is_alone().then_some(SHARE).as_slice())
        }
        Phase::Ended(_) if play.entry.draws_own_end => Vec::new(),
        Phase::Ended(_) if played.places().is_some() => {
            let next = play.is_in_match().then_some((Key::Enter, "Next round", Command::NextRound));
            let anew = (restart_key, "New match", Command::Restart);
            results(next.into_iter().chain([anew]).collect(), &[SHARE, MENU, QUIT])
        }
        Phase::Ended(_) => {
            let next = played.next_level(0).map(|_| (Key::Enter, "Next level", Command::NextLevel));
            let same = played.again(0).text == played.setup().text;
            let words = if same { "Restart" } else { "New puzzle" };
            let again = match play.rival {
                Some(_) => vec![(restart_key, "Race again", Command::Restart)],
                None => vec![(restart_key, words, Command::Restart), RACE],
            };
            let revivals = play.bindings.after_loss().filter(|_| play.status() == Status::Over);
            results(next.into_iter().chain(revivals).chain(again).collect(), &[SHARE, MENU, QUIT])
        }
    }
}

/// What a key does while the game is under way.
pub fn in_play(play: &Play, key: Key) -> Option<Command> {
    let typed = play.view.key(play.played(), key).map(Command::game);
    typed.or_else(|| play.bindings.find(key)).or_else(|| play.bindings.find_shell(key))
}

/// The same for a press that may be with Shift. Where Shift makes a key type something that has
/// a use, as the 7 types `?` on a Russian keyboard, that comes first.
pub fn pressed_in_play(play: &Play, Press { key, with_shift, .. }: Press) -> Option<Command> {
    let shifted = with_shift.and_then(|held| {
        let bound = || play.bindings.find_shifted(held).map(String::from);
        play.view.shifted_key(play.played(), held).or_else(bound).map(Command::game)
    });
    let plain = in_play(play, key);
    if with_shift == Some(key) { shifted.or(plain) } else { plain.or(shifted) }
}

/// What a key does while the game stands still.
pub fn at_rest(play: &Play, key: Key, now: Instant) -> Option<Command> {
    let shell = play.bindings.find_shell(key);
    // The game takes no keys now, so P and R work even if they are bound to it.
    let resumes =
        key == Key::Char('p') || shell == Some(Command::Pause) && ![MENU.0, QUIT.0].contains(&key);
    let restarts =
        key == Key::Char('r') && !play.entry.types_letters || shell == Some(Command::Restart);
    let revival = play.bindings.find_after_loss(key).filter(|_| play.status() == Status::Over);
    let is_late_move = revival.is_none() && play.bindings.find(key).is_some();
    match play.phase {
        Phase::Ended(_) if play.entry.draws_own_end => return page::pressed(&[MENU, QUIT], key),
        Phase::Ended(_) if (play.is_in_match() || is_late_move) && !has_settled(play, now) => {
            return None;
        }
        Phase::Paused if resumes => return Some(Command::Resume),
        Phase::Asking(_) if key == Key::Char('y') => return Some(Command::Confirm),
        Phase::Asking(_) if key == Key::Char('n') || key == Key::Char('p') => {
            return Some(Command::Resume);
        }
        _ => {}
    }
    let restart = (restarts && !matches!(play.phase, Phase::Asking(_))).then_some(Command::Restart);
    revival.or(restart).or_else(|| page::pressed(&buttons(play), key))
}
