//! `squares-cli solve`: a shortest solution of a Squares level, as a record.

use std::path::PathBuf;

use squares_core::games::squares::{KIND, Level, Move, Verdict};
use squares_core::text::{TextError, counted};
use squares_core::{Input, Millis, Playthrough, Record, Setup, SetupError};

use crate::failure::{Answer, Failure, note, print};
use crate::source::Source;

/// The rest before each action, so that the record can be followed in the window.
const REST: Millis = 600;
const MILLION: u64 = 1_000_000;

#[derive(clap::Args)]
pub struct Arguments {
    /// The number of a built-in level, or a level file; - is standard input
    #[arg(value_name = "N|FILE")]
    level: PathBuf,
    /// Give up after this many million positions
    #[arg(long, value_name = "MILLIONS", default_value_t = 100,
          value_parser = clap::value_parser!(u64).range(1..=MILLION))]
    limit: u64,
}

pub fn run(arguments: &Arguments) -> Result<Answer, Failure> {
    let source = Source(&arguments.level);
    let (number, mut text) = read(source)?;
    let level = Level::parse(&text).map_err(|error| source.failure(error))?;
    let say = |words: String| match number {
        Some(number) => note(&format!("level {number}: {words}")),
        None => source.note(&TextError::whole(words)),
    };
    let moves = match level.solve(arguments.limit * MILLION) {
        Verdict::Solved(moves) => moves,
        Verdict::Impossible => {
            let budget = counted(level.squares, "square");
            say(format!("there is no solution with a budget of {budget}"));
            return Ok(Answer::No);
        }
        Verdict::GaveUp { at_least } => {
            say(format!(
                "gave up at the limit of {} million positions; a solution, if there is one, \
                 needs at least {}; a higher --limit looks further",
                arguments.limit,
                counted(at_least, "square")
            ));
            return Ok(Answer::No);
        }
    };
    let shortest = Move::squares_in(&moves);
    match level.par {
        None => text = Level::text_with_par(&text, shortest),
        Some(par) if par != shortest => {
            say(format!("par is given as {par}; it should be {shortest}"))
        }
        Some(_) => {}
    }
    let record = play(number, text, &moves).map_err(|error| Failure::Message(error.to_string()))?;
    print(&record.to_string())?;
    say(format!("the shortest solution takes {}", counted(shortest, "square")));
    Ok(Answer::Yes)
}

/// The level's number, if it is built in, and its text.
fn read(source: Source) -> Result<(Option<u32>, String), Failure> {
    let is_number = |name: &&str| !name.is_empty() && name.bytes().all(|c| c.is_ascii_digit());
    let Some(digits) = source.0.to_str().filter(is_number) else {
        return Ok((None, source.read(Setup::MAX_TEXT)?));
    };
    let number = digits.parse().ok();
    let text = number.and_then(Level::built_in_text).ok_or_else(|| {
        let last = Level::COUNT;
        Failure::Message(format!(
            "level must be from 1 to {last}, not {digits}; a file of that name is ./{digits}"
        ))
    })?;
    Ok((number, text.to_owned()))
}

/// Plays the moves in the real game, so that the record carries the game's own result.
fn play(level: Option<u32>, text: String, moves: &[Move]) -> Result<Record, SetupError> {
    let setup = Setup { level, text: Some(text), ..Setup::new(&KIND) }.in_mode("levels")?;
    // Levels are the same under every version, and every release can replay the first.
    let mut played = Playthrough::new(Setup { rules: 1, ..setup })?;
    for action in moves.iter().flat_map(|step| step.actions()) {
        played.advance_to(played.now() + REST);
        played.input(Input::tap(&action));
        while let Some(end_of_cascade) = played.next_change() {
            played.advance_to(end_of_cascade);
        }
    }
    Ok(played.record())
}
