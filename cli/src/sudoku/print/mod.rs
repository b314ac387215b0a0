//! `sudoku print`: a file's puzzles as a PDF.

mod board;
mod pages;
mod pen;

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use squares_core::files::{FileKind, OutputFile};
use squares_core::games::sudoku::Board;
use squares_core::games::sudoku::picture::{Diagram, Form, Legend};

use super::answer::{TIMED_OUT, TimeLimit, only_solution};
use super::input::Input;
use crate::failure::{Answer, Failure, note};
use crate::source::Source;
use pages::{Document, Panel, Paper};

const PDF: FileKind = FileKind { name: "a PDF", matches: |start| start.starts_with(b"%PDF-") };
/// The document is made in memory.
const MAX_PUZZLES: usize = 5000;
/// A grid with a larger side has cells too small to write in, unless it has a page to itself.
const SMALL: usize = 12;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    input: Input,
    /// Write the PDF to this file [default: standard output]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// How many puzzles a page has, from 1 to 6 [default: up to 4, or 1 beyond 12x12 or with a setter's rules]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=6))]
    per_page: Option<u8>,
    /// Add the solutions at the end
    #[arg(long)]
    solutions: bool,
    /// The size of the pages
    #[arg(long, value_enum, default_value = "a4")]
    paper: Paper,
    #[command(flatten)]
    time_limit: TimeLimit,
}

pub fn run(arguments: &Arguments) -> Result<Answer, Failure> {
    let output = arguments.output.as_deref().filter(|path| *path != Path::new("-"));
    let output = check_output(output, arguments.input.source())?;
    let puzzles = read(&arguments.input)?;
    let are_small = puzzles.iter().all(|puzzle| puzzle.shape().side() <= SMALL);
    let have_rules = puzzles.iter().any(|puzzle| puzzle.geometry().setting().is_some());
    let usual = if are_small && !have_rules { puzzles.len().min(4) } else { 1 };
    let per_page = arguments.per_page.map_or(usual, usize::from);

    let mut document = Document::new(arguments.paper);
    let numbered = || (1..).zip(&puzzles);
    numbered().for_each(|(number, puzzle)| note_gaps(number, puzzle));
    let set =
        |(number, puzzle)| Panel { title: format!("Puzzle {number}"), puzzle, solution: None };
    document.add(&Vec::from_iter(numbered().map(set)), per_page);
    let are_known = puzzles.iter().all(|puzzle| puzzle.geometry().unknown().is_empty());
    let mut answer = if are_known { Answer::Yes } else { Answer::No };
    if arguments.solutions {
        let solved = |(number, puzzle)| match solution(puzzle, arguments.time_limit) {
            Ok(solution) => {
                Panel { title: format!("Solution {number}"), puzzle, solution: Some(solution) }
            }
            Err(verdict) => {
                answer = Answer::No;
                note(&format!("puzzle {number}: {verdict}"));
                Panel { title: format!("Puzzle {number}: {verdict}"), puzzle, solution: None }
            }
        };
        document.add(
            &Vec::from_iter(numbered().map(solved)),
            if are_small { 6 } else { per_page.max(2) },
        );
    }
    write(&document.finish(), output).map(|()| answer)
}

/// Under a rule that we lack, only the setter's own will do.
fn solution(puzzle: &Board, limit: TimeLimit) -> Result<Vec<u8>, &'static str> {
    if let Some(setting) = puzzle.geometry().setting().filter(|it| !it.unknown.is_empty()) {
        return setting.solution.clone().ok_or("unknown rules, and no solution from its setter");
    }
    let found = only_solution(puzzle, &limit.timer()).unwrap_or(Err(TIMED_OUT));
    found.map(|solution| solution.cells().into())
}

/// Says what the pages leave out of a setter's puzzle.
fn note_gaps(number: usize, puzzle: &Board) {
    let Some(Legend { title, byline, rules }) = Legend::of(puzzle.geometry()) else { return };
    if let unknown @ [_, ..] = puzzle.geometry().unknown() {
        let unknown = unknown.join(", ");
        note(&format!("puzzle {number}: invalid: it has {unknown}, so its page may lack clues"));
    }
    let drawn = Diagram::of(puzzle).elements.into_iter().filter_map(|it| match it.form {
        Form::Text(_, text, _) | Form::Cage(_, text) => Some(text),
        _ => None,
    });
    let words = String::from_iter(drawn.chain([title, byline, rules]));
    if let Some(lost) = words.chars().find(|it| pen::code(*it).is_none()) {
        note(&format!(
            "puzzle {number}: the PDF's font has ? in place of characters such as {lost}"
        ));
    }
}

/// None for standard output.
fn check_output(
    output: Option<&Path>,
    Source(input): Source,
) -> Result<Option<OutputFile>, Failure> {
    if output.is_none() && io::stdout().is_terminal() {
        return Err(Failure::Message("a PDF is not for a terminal: use --output FILE".into()));
    }
    let check = |path| OutputFile::new(path, PDF, &[input]).map_err(|it| Source(path).failure(it));
    output.map(check).transpose()
}

/// Every puzzle, or none: a missing one would put the numbers on the pages out of step.
fn read(input: &Input) -> Result<Vec<Board>, Failure> {
    let (source, mut puzzles, mut faults) = (input.source(), Vec::new(), 0);
    for found in input.batches_to_show()?.flatten() {
        match found {
            _ if puzzles.len() + faults == MAX_PUZZLES => {
                let cause = format!("more than the limit of {MAX_PUZZLES} puzzles in a PDF");
                return Err(source.refusal(cause));
            }
            Ok(entry) => puzzles.push(entry.givens),
            Err(fault) if fault.line.is_none() => return Err(source.failure(fault)),
            Err(fault) => {
                source.note(&fault);
                faults += 1;
            }
        }
    }
    let count = puzzles.len() + faults;
    let summary = format!("{faults} of {count} puzzles could not be read, so no PDF was written");
    if faults == 0 { Ok(puzzles) } else { Err(Failure::Message(summary)) }
}

fn write(pdf: &[u8], output: Option<OutputFile>) -> Result<(), Failure> {
    let Some(output) = output else {
        let mut out = io::stdout().lock();
        return out.write_all(pdf).and_then(|()| out.flush()).map_err(Failure::output);
    };
    output.write_waiting(pdf).map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::output(error),
        _ => Source(output.path()).failure(error),
    })
}
