//! `squares-cli [FILE|-]`: the well after each drop.

use std::io::{self, BufWriter, IsTerminal, Read, Write};
use std::path::Path;

use squares_core::games::squares::{Found, Transcript, read_drops};
use squares_core::text::TextError;

use crate::failure::{Answer, Failure, note};
use crate::platform;
use crate::source::Source;

/// What a pipe holds, so that a write fills it without waiting twice.
const BUFFER: usize = 64 << 10;

/// Why the frames stopped.
enum Stop {
    Input(TextError),
    Output(io::Error),
}

impl From<TextError> for Stop {
    fn from(error: TextError) -> Self {
        Self::Input(error)
    }
}

pub fn run(file: &Path) -> Result<Answer, Failure> {
    let source = Source(file);
    let input = source.open()?;
    let mut out =
        BufWriter::with_capacity(BUFFER, platform::raw_stdout().map_err(Failure::output)?);
    let result = print_frames(source, input, &mut out);
    out.flush().map_err(Failure::output)?;
    match result {
        Ok(()) => Ok(Answer::Yes),
        Err(Stop::Input(error)) => Err(source.failure(error)),
        Err(Stop::Output(error)) => Err(Failure::output(error)),
    }
}

fn print_frames(source: Source, input: impl Read, out: &mut impl Write) -> Result<(), Stop> {
    let is_stdin = ["-", "/dev/stdin", "/dev/tty"].map(Path::new).contains(&source.0);
    let mut transcript = Transcript::default();
    read_drops(
        input,
        is_stdin && io::stdin().is_terminal(),
        // So that the loop over a long file makes no call for each drop.
        #[inline(always)]
        |found| match found {
            Found::Drop { line, column } => match transcript.drop(column) {
                Ok(frame) => out.write_all(frame).map_err(Stop::Output),
                Err(no_room) => Err(TextError::at(line, no_room.to_string()).into()),
            },
            Found::Note(remark) => {
                note(&source.describe(&remark));
                Ok(())
            }
            Found::Pause => out.flush().map_err(Stop::Output),
        },
    )
}
