//! The command line that plays a setup again, and the `--set` that it may need.

use squares_core::text::quoted;
use squares_core::{Playthrough, Setup, SoftDrop};

use crate::view::{GameEntry, Gives};

/// A longer command is no use in a message, as that of a 16x16 Sudoku would be.
const LONGEST: usize = 300;

/// The command that deals this game again, if flags can say all that it was made from.
pub fn command_for(setup: &Setup, entry: &GameEntry) -> Option<String> {
    let Setup { kind, mode, seed, speed, .. } = setup;
    // A level of the player's own, or a puzzle that was tried again under a new seed, is text alone.
    let made_anew = || Setup { text: None, ..setup.clone() }.prepare().ok();
    let has_own_text = setup.text.is_some() && made_anew().as_ref() != Some(setup);
    if !mode.listed || setup.rules != mode.rules || has_own_text {
        return None;
    }
    let pace = if *speed == Setup::DEFAULT_SPEED { String::new() } else { format!(" 30 {speed}") };
    let mut line =
        format!("./squares{pace} --game {} --mode {} --seed {seed}", kind.name, mode.name);
    line.extend(setup.level.map(|level| format!(" --level {level}")));
    // How keys are handled is each player's own affair.
    let decides = |name: &str| {
        kind.options.contains(&name)
            && !name.starts_with(SoftDrop::OPTION)
            && !setup.is_idle_choice(name)
    };
    for (name, value) in setup.options.iter().filter(|(name, _)| decides(name)) {
        let flag = entry.flags.iter().find(|flag| flag.name == *name);
        line += &match flag.map(|flag| flag.gives) {
            Some(Gives::Choice) => format!(" --{name} {}", shell_word(value)),
            _ => format!(" --set {}", shell_word(&format!("{name}={value}"))),
        };
    }
    (line.len() <= LONGEST).then_some(line)
}

/// The text as one word of a POSIX shell.
pub fn shell_word(text: &str) -> String {
    let is_plain =
        !text.is_empty() && text.chars().all(|it| it.is_alphanumeric() || "-_.=".contains(it));
    if is_plain { text.into() } else { format!("'{}'", text.replace('\'', r"'\''")) }
}

/// The setup with each `NAME=VALUE` of `--set`, which the game must accept.
pub(super) fn with_options(mut setup: Setup, given: &[String]) -> Result<Setup, String> {
    for pair in given {
        let kind = setup.kind;
        // The value has to read back from one line of a record.
        let fits =
            |(_, value): &(&str, &str)| !value.contains(|it: char| it == '#' || it.is_control());
        let (name, value) = pair.split_once('=').filter(fits).ok_or_else(|| {
            format!("--set takes NAME=VALUE, on one line and with no #, not {}", quoted(pair))
        })?;
        let option = kind.options.iter().find(|option| **option == name).ok_or_else(|| {
            format!("{} has no option {}; use {}", kind.name, quoted(name), kind.options.join(", "))
        })?;
        setup = setup.with(option, Vec::from_iter(value.split_whitespace()).join(" "));
    }
    if !given.is_empty() {
        Playthrough::new(setup.clone()).map_err(|error| error.to_string())?;
    }
    Ok(setup)
}
