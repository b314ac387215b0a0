//! `squares-cli replay`: a record played with no window.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use squares_core::Playthrough;
use squares_core::games::squares::{Squares, Transcript};
use squares_core::text::TextError;

use crate::failure::{Answer, Failure, print};
use crate::source::Source;

#[derive(clap::Args)]
pub struct Arguments {
    /// A record; - is standard input
    file: PathBuf,
    /// Print the end state as one JSON object
    #[arg(long)]
    json: bool,
    /// Print the frames of a classic Squares game
    #[arg(long, conflicts_with = "json")]
    transcript: bool,
}

pub fn run(arguments: &Arguments) -> Result<Answer, Failure> {
    let source = Source(&arguments.file);
    let record = source.record()?;
    let played = Playthrough::replay(&record).map_err(|e| source.failure(e))?;
    let printed = if arguments.transcript {
        print_transcript(source, &played)
    } else if arguments.json {
        print(&format!("{}\n", played.report()))
    } else {
        print(&summary(&played))
    };
    // The answer stands even if no one reads the output.
    if let Err(failure @ Failure::Message(_)) = printed {
        return Err(failure);
    }
    let ended = played.outcome();
    let Some(recorded) = record.outcome.filter(|recorded| *recorded != ended) else {
        return Ok(Answer::Yes);
    };
    source.note(&TextError::whole(format!("the replay ends \"{ended}\", not \"{recorded}\"")));
    Ok(Answer::No)
}

fn summary(played: &Playthrough) -> String {
    let (game, mode) = (played.setup().kind.name, played.setup().mode.name);
    let score = played.score().map(|score| format!(", score {score}")).unwrap_or_default();
    format!("{}{game} {mode}: {}{score}, {} ms\n", played.picture(), played.status(), played.now())
}

fn print_transcript(source: Source, played: &Playthrough) -> Result<(), Failure> {
    let drops = played.game().and_then(Squares::transcript_drops);
    let drops = drops.ok_or_else(|| source.refusal("only classic Squares has a transcript"))?;
    let (mut transcript, mut out) = (Transcript::default(), BufWriter::new(io::stdout().lock()));
    for column in drops {
        let frame =
            transcript.drop(usize::from(*column)).map_err(|e| source.refusal(e.to_string()))?;
        out.write_all(frame).map_err(Failure::output)?;
    }
    out.flush().map_err(Failure::output)
}
