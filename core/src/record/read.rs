//! Reading a record, with the line and cause of any fault.

use std::collections::BTreeMap;

use super::contents::{MAGIC, Record, VERSION};
use super::outcome::Outcome;
use crate::basics::Millis;
use crate::engine::{Playthrough, Setup, SetupError};
use crate::games;
use crate::seats::{Input, RepeatTiming, Seat};
use crate::text::{TextError, number_in, quoted};

/// More header lines than any game has.
const MAX_HEADER_LINES: usize = 64;

impl Record {
    /// Whether a text that starts like this is meant as a record, even a damaged or a newer one.
    pub fn is_start(text: &str) -> bool {
        text.lines().find(|line| !content(line).is_empty()).is_some_and(|it| words(it).0 == MAGIC)
    }

    /// Reads a record and checks all of it, so that it is sure to replay.
    pub fn parse(text: &str) -> Result<Self, TextError> {
        Ok(Self::parse_with_notes(text)?.0)
    }

    /// [`parse`](Self::parse), with a note on each line that has no effect.
    pub fn parse_with_notes(text: &str) -> Result<(Self, Vec<TextError>), TextError> {
        let mut lines = (1..).zip(text.lines()).filter(|(_, line)| !content(line).is_empty());
        let in_text = |error: TextError| error.in_text(text);
        check_first_line(lines.next()).map_err(in_text)?;
        let mut parts = Parts::default();
        for (number, line) in lines {
            parts.add(number, line).map_err(|cause| in_text(TextError::at(number, cause)))?;
        }
        let setup = parts.setup().map_err(in_text)?;
        let game = Playthrough::new(setup).map_err(|error| parts.locate(error))?;
        for (line, _, input) in &parts.inputs {
            check_input(&game, input).map_err(|cause| in_text(TextError::at(*line, cause)))?;
        }
        let notes =
            game.setup().ignored_options().map(|name| parts.note(game.setup(), name)).collect();
        let record = Self {
            setup: game.setup().clone(),
            inputs: parts.inputs.into_iter().map(|(_, time, input)| (time, input)).collect(),
            end: parts.time,
            outcome: parts.outcome,
        };
        Ok((record, notes))
    }
}

/// A line without its comment and outer spaces.
fn content(line: &str) -> &str {
    line.split('#').next().unwrap_or_default().trim()
}

/// A line's first word, and the others between single spaces.
fn words(line: &str) -> (&str, String) {
    let mut words = content(line).split_whitespace();
    (words.next().unwrap_or_default(), words.collect::<Vec<_>>().join(" "))
}

fn check_first_line(first: Option<(usize, &str)>) -> Result<(), TextError> {
    let (number, line) = first.unwrap_or((1, ""));
    let (magic, version) = words(line);
    let cause = match version.parse::<u32>() {
        Ok(VERSION) if magic == MAGIC => return Ok(()),
        Ok(newer) if magic == MAGIC && newer > VERSION => {
            format!("record format {newer} needs a newer version of Squares")
        }
        _ => format!("a record starts with \"{MAGIC} {VERSION}\", not {}", quoted(line)),
    };
    Err(TextError::at(number, cause))
}

fn check_input(game: &Playthrough, input: &Input) -> Result<(), String> {
    let Setup { kind, mode, .. } = game.setup();
    // The format lets a game for one have actions of a second seat, and ignores them.
    if input.seat > Seat::SECOND && !game.setup().has_seat(input.seat) {
        return Err(format!("{} {} has no player {}", kind.name, mode.name, input.seat.number()));
    }
    if game.knows(&input.action) {
        return Ok(());
    }
    let known: Vec<_> = kind.actions.iter().copied().filter(|action| game.knows(action)).collect();
    let (action, known) = (quoted(&input.action), known.join(", "));
    Err(format!("{} {} has no action {action}; it has such as {known}", kind.name, mode.name))
}

/// The lines of a record sorted by kind, each with its number.
#[derive(Default)]
struct Parts<'a> {
    header: BTreeMap<&'a str, (usize, String)>,
    text: String,
    text_lines: Vec<usize>,
    inputs: Vec<(usize, Millis, Input)>,
    time: Millis,
    ended: bool,
    outcome: Option<Outcome>,
}

impl<'a> Parts<'a> {
    fn add(&mut self, number: usize, line: &'a str) -> Result<(), String> {
        if let Some(verbatim) = line.trim_start().strip_prefix('|') {
            self.text.extend([verbatim, "\n"]);
            self.text_lines.push(number);
            // Reading a file can triple its size, as each stray byte becomes U+FFFD.
            let fits = self.text.len() <= 3 * Setup::MAX_TEXT;
            return fits.then_some(()).ok_or_else(|| "the level is too large".into());
        }
        let (first, rest) = words(line);
        if !first.starts_with(char::is_alphabetic) {
            return self.add_timed(number, first, &rest);
        }
        if first == "result" {
            let form = "a result reads like \"over score 400 time 9000 position 1a2b3c4d\"";
            self.outcome = Some(Outcome::parse(&rest).ok_or(form)?);
        } else if let Some((earlier, _)) = self.header.insert(first, (number, rest)) {
            return Err(format!("{} was already given on line {earlier}", quoted(first)));
        } else if self.header.len() > MAX_HEADER_LINES {
            return Err(format!("more than {MAX_HEADER_LINES} lines without a time"));
        }
        Ok(())
    }

    fn add_timed(&mut self, number: usize, time: &str, action: &str) -> Result<(), String> {
        let time = number_in("a time in ms", time, &(0..=Playthrough::MAX_TIME))?;
        if self.ended {
            return Err("no action can follow \"end\"".into());
        }
        if time < self.time {
            return Err(format!("time goes back from {} to {time}", self.time));
        }
        self.time = time;
        match action {
            "" => return Err("an action must follow the time".into()),
            "end" => self.ended = true,
            _ if self.inputs.len() == Playthrough::MAX_INPUTS => {
                return Err(format!("more than the limit of {} actions", Playthrough::MAX_INPUTS));
            }
            _ => self.inputs.push((number, time, Input::parse(action))),
        }
        Ok(())
    }

    fn setup(&self) -> Result<Setup, TextError> {
        let missing = || TextError::whole("a line such as \"game squares\" is missing");
        let (line, name) = self.header.get("game").ok_or_else(missing)?;
        let kind = games::find(name).map_err(|cause| TextError::at(*line, cause))?;
        let text = (!self.text.is_empty()).then(|| self.text.clone());
        // A record that names no rules plays the same in every version.
        let mut setup = Setup { text, rules: 1, ..Setup::new(kind) };
        if self.header.contains_key("level") || setup.text.is_some() {
            setup.mode = kind.modes.iter().find(|mode| mode.levels > 0).unwrap_or(setup.mode);
        }
        for (name, (line, value)) in &self.header {
            setup = set(setup, name, value).map_err(|cause| TextError::at(*line, cause))?;
        }
        Ok(setup)
    }

    /// The note on an option that has no effect.
    fn note(&self, setup: &Setup, name: &'static str) -> TextError {
        let line = quoted(&format!("{name} {}", setup.option(name).unwrap_or_default()));
        let cause =
            format!("{line} has no effect in this game of {} {}", setup.kind.name, setup.mode.name);
        self.locate(SetupError::in_option(name, cause))
    }

    fn locate(&self, error: SetupError) -> TextError {
        match error {
            SetupError::Option { name, cause } => {
                TextError { line: self.header.get(name).map(|(line, _)| *line), cause }
            }
            SetupError::Text(TextError { line, cause }) => {
                let index = line.unwrap_or(1).saturating_sub(1);
                let line = self.text_lines.get(index).or(self.text_lines.last()).copied();
                TextError { line, cause }
            }
        }
    }
}

/// Applies one header line.
fn set(mut setup: Setup, name: &str, value: &str) -> Result<Setup, String> {
    match name {
        "game" => {}
        "mode" => {
            setup.mode = setup.kind.mode(value).ok_or_else(|| setup.no_mode(value).to_string())?
        }
        "rules" => setup.rules = number_in(name, value, &(1..=u32::MAX))?,
        "seed" => setup.seed = number_in(name, value, &(0..=u64::MAX))?,
        "speed" => setup.speed = number_in(name, value, &Setup::SPEEDS)?,
        "level" => setup.level = Some(number_in(name, value, &(1..=u32::MAX))?),
        "repeat" => setup.repeat = RepeatTiming::parse(value)?,
        _ => {
            let Some(option) = setup.option_named(name) else {
                let (name, game) = (quoted(name), setup.kind.name);
                return Err(format!("{name} is no option of {game}; an action needs a time first"));
            };
            return Ok(setup.with(option, value));
        }
    }
    Ok(setup)
}
