//! What a compiler or a program did, in words. What they print is the students' text.

use squares_core::text::decode;

use crate::grading::clipped;
use crate::grading::running::process::{Ending, MAX_MEMORY, MAX_PROCESSES, Run};
use crate::grading::running::scratch::MAX_FOLDER;
use crate::grading::tasks::assessment::Cause;

/// How much of what went to standard error is shown.
const MAX_LINES_SHOWN: usize = 12;
const MAX_WIDTH_SHOWN: usize = 200;

/// A cause as a line for the marker.
pub fn diagnosis(cause: &Cause) -> String {
    format!("Diagnosis: {}. {}\n", cause.name(), cause.advice)
}

pub fn how_it_ended(ending: &Ending) -> String {
    match ending {
        Ending::Exit(code) => format!("ended with exit status {code}"),
        Ending::Crash(cause) => format!("crashed with {cause}"),
        Ending::Timeout(limit) => format!("did not end within {} s", limit.as_secs_f64()),
        Ending::Flood => "printed far more than it should".into(),
        Ending::Memory => format!("used more than {} MiB of memory", MAX_MEMORY >> 20),
        Ending::Folder => format!("wrote more than {} MiB of files", MAX_FOLDER >> 20),
        Ending::Processes => format!("started more than {MAX_PROCESSES} processes"),
        Ending::NotStarted(cause) => format!("did not start as an executable: {cause}"),
    }
}

/// How a program ended, unless that was well, and what it said on standard error; in whole lines.
pub fn ending_and_errors(ending: &Ending, errors: &[u8]) -> String {
    let mut text = String::new();
    if *ending != Ending::Exit(0) {
        text += &format!("The program {}.\n", how_it_ended(ending));
    }
    if !errors.is_empty() {
        text += &format!("On standard error:\n{}", excerpt(errors));
    }
    text
}

/// The compiler's first complaint.
pub fn first_error(run: &Run) -> String {
    let said = decode(&run.errors);
    let complaint = |line: &str| {
        let start = line.find("undefined reference").or_else(|| line.find("error: "));
        // Python's line starts with the error's name.
        let start = start.or(line.contains("Error: ").then_some(0))?;
        Some(clipped(line[start..].trim_start_matches("error: "), MAX_WIDTH_SHOWN / 2))
    };
    let first = said.lines().find_map(complaint).filter(|_| matches!(run.ending, Ending::Exit(_)));
    first.unwrap_or_else(|| format!("the compiler {}", how_it_ended(&run.ending)))
}

/// The start of what a process printed, set off so that it cannot pass for part of the report.
pub fn excerpt(bytes: &[u8]) -> String {
    let text = decode(bytes);
    let more = text.lines().nth(MAX_LINES_SHOWN).map(|_| "...");
    let lines = text.lines().take(MAX_LINES_SHOWN).chain(more);
    lines.map(|line| format!("  | {}\n", clipped(line, MAX_WIDTH_SHOWN))).collect()
}
