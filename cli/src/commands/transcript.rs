//! `squares-cli [FILE|-]`: the well after each drop.

use std::io::{self, IsTerminal};
use std::path::Path;

use squares_core::games::squares::{Stop, write_transcript};

use crate::failure::{Answer, Failure};
use crate::platform;
use crate::source::Source;

pub fn run(file: &Path) -> Result<Answer, Failure> {
    let source = Source(file);
    let mut input = source.open()?;
    let mut out = platform::raw_stdout().map_err(Failure::output)?;
    let is_stdin = ["-", "/dev/stdin", "/dev/tty"].map(Path::new).contains(&file);
    let is_typed = is_stdin && io::stdin().is_terminal();
    match write_transcript(&mut input, is_typed, &mut out, &|it| source.note(&it)) {
        Ok(()) => Ok(Answer::Yes),
        Err(Stop::Input(error)) => Err(source.failure(error)),
        Err(Stop::Output(error)) => Err(Failure::output(error)),
    }
}
