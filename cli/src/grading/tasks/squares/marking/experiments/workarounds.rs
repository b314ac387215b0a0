//! Getting frames from a program that wants its drops in another way, or is saved in another form.

use crate::failure::Failure;
use crate::grading::clipped;
use crate::grading::running::process::Ending;
use crate::grading::running::program::{InputMethod, Program};
use crate::grading::tasks::squares::diagnosis::mistake::Mistake;
use crate::grading::tasks::squares::diagnosis::traces;
use crate::grading::tasks::squares::inputs::cases::INPUT;
use crate::grading::tasks::squares::marking::attempt::{Attempt, Subject};
use crate::grading::tasks::squares::output::lenient::Reading;
use crate::grading::tasks::verdict::Verdict;

const OPEN_THE_FILE: &str = "The program must open squares1.txt in its working folder.";
/// Programs that are right, but for another exam.
const OTHER_INPUTS: [(InputMethod, &str); 4] = [
    (InputMethod::Stdin, "reads standard input"),
    (InputMethod::Argument, "needs the file as an argument"),
    (InputMethod::TypedName, "asks for the file's name"),
    (InputMethod::BesideProgram, "looks for the file beside the program"),
];
/// How many strings are tried as the name of the file.
const MAX_NAMES: usize = 4;
/// How many drops a program that shows only its last frame is followed for, a run for each.
const MAX_PREFIXES: usize = 260;

/// A way to have a program play a case.
pub struct Workaround {
    pub mistake: Mistake,
    pub method: InputMethod,
    pub rebuilt: Option<Program>,
}

/// Looks for the way in which a program wants its drops, as it showed none of them in this run.
pub fn find_input(subject: Subject, run: &Attempt) -> Result<Option<Workaround>, Failure> {
    let case = &run.case;
    let helps = |new: &Attempt| {
        // A program that drops at random can match a few drops by chance, but not their number.
        let count = new.reading.frames.len();
        let has_new_length = count != run.reading.frames.len() || count == case.drops.len();
        let follows = new.verdict == Verdict::Pass || new.follows_input() && has_new_length;
        if run.has_frames() { follows } else { new.has_frames() }
    };
    for (method, name) in OTHER_INPUTS {
        let attempt = Subject { method, ..subject }.attempt(case.clone())?;
        if helps(&attempt) {
            let mistake = Mistake::in_format(name, OPEN_THE_FILE);
            return Ok(Some(Workaround { mistake, method, rebuilt: None }));
        } else if attempt.verdict.is_costly() {
            break;
        }
    }
    let Some(source) = subject.source() else { return Ok(None) };
    let text = source.text();
    let renamed = file_names(&text).into_iter().take(MAX_NAMES).map(|(quote, name)| {
        let detail = clipped(&name.replace(r"\\", r"\"), 120);
        let mistake = Mistake::in_format("opens the wrong file", OPEN_THE_FILE).with(detail);
        (format!("{quote}{name}{quote}"), format!("{quote}{INPUT}{quote}"), mistake)
    });
    let for_reading = [r#""w""#, r#""w+""#, r#""a""#, "'w'"].map(|mode| {
        let mistake =
            Mistake::in_format("opens the file for writing", r#"The mode to read is "r"."#);
        (mode.to_string(), r#""r""#.to_string(), mistake)
    });
    for (old, new, mistake) in renamed.chain(for_reading).filter(|(old, ..)| text.contains(old)) {
        let rebuilt = subject.runner.rebuild(&source.with_text(text.replace(&old, &new)), &[])?;
        if let Some(program) = &rebuilt
            && helps(&Subject { program, ..subject }.attempt(case.clone())?)
        {
            return Ok(Some(Workaround { mistake, method: subject.method, rebuilt }));
        }
    }
    Ok(None)
}

/// Whether a program that has lost count of the drops in this run keeps it without the newlines.
pub fn without_newlines(subject: Subject, run: &Attempt) -> Result<Option<Workaround>, Failure> {
    let (method, (name, advice)) = (InputMethod::BareDigits, traces::NEWLINE_AS_COLUMN);
    let is_whole = |run: &Attempt| {
        let columns = run.case.drops.iter().map(|column| Some(i64::from(*column)));
        run.verdict == Verdict::Pass || run.reading.frames.iter().map(|it| it.column).eq(columns)
    };
    let is_worth_trying = run.case.drops.len() > 1 && !run.verdict.is_costly() && !is_whole(run);
    let helps =
        is_worth_trying && is_whole(&Subject { method, ..subject }.attempt(run.case.clone())?);
    let mistake = Mistake::in_format(name, advice);
    Ok(helps.then_some(Workaround { mistake, method, rebuilt: None }))
}

/// Whether a program that died before its first frame in this run plays a file that has no last newline.
pub fn without_last_newline(
    subject: Subject,
    run: &Attempt,
) -> Result<Option<Workaround>, Failure> {
    let method = InputMethod::NoLastNewline;
    let has_died = !run.has_frames() && run.ending != Ending::Exit(0) && !run.verdict.is_costly();
    let helps = has_died && Subject { method, ..subject }.attempt(run.case.clone())?.has_frames();
    let advice = "The last line ends with a newline, like the others, and no number follows it.";
    let mistake = Mistake::new("fails on the newline that ends the file", advice);
    Ok(helps.then_some(Workaround { mistake, method, rebuilt: None }))
}

/// The strings in a source that may name a file, with their quotes; the likeliest first.
fn file_names(text: &str) -> Vec<(char, &str)> {
    let mut found = Vec::new();
    for (line, quote) in text.lines().flat_map(|line| [(line, '"'), (line, '\'')]) {
        for string in line.split(quote).skip(1).step_by(2) {
            let has_extension = string.rsplit_once('.').is_some_and(|(_, end)| {
                (2..=4).contains(&end.len()) && end.chars().all(char::is_alphabetic)
            });
            let is_opened = line.contains("open") || line.contains("File");
            if string.len() > 3 && string != INPUT && (has_extension || is_opened) {
                found.push((!has_extension, !is_opened, quote, string));
            }
        }
    }
    found.sort_unstable();
    found.dedup();
    found.into_iter().map(|(.., quote, string)| (quote, string)).collect()
}

pub fn writes_to_file(name: &str) -> Mistake {
    let advice = "The frames must go to standard output, as printf sends them.";
    Mistake::in_format("writes the frames to a file", advice).with(clipped(name, 120))
}

/// Runs of a program that shows only its last frame, as if it showed them all: the frame for a
/// drop is the one that it prints for a file that ends there.
pub fn frame_by_frame(subject: Subject, runs: &[Attempt]) -> Result<Vec<Attempt>, Failure> {
    let (mut whole, mut budget) = (Vec::new(), MAX_PREFIXES);
    for run in runs {
        let Some(left) = budget.checked_sub(run.case.drops.len()) else { continue };
        budget = left;
        let mut reading = Reading { frames: Vec::new(), lines: Vec::new(), ..run.reading.clone() };
        for length in 1..=run.case.drops.len() {
            let mut attempt = subject.attempt(run.case.with(&run.case.drops[..length]))?;
            attempt.read_if_passed();
            let Some(frame) = attempt.reading.frames.last() else { break };
            reading.frames.push(*frame);
            reading.lines.push(1);
        }
        whole.push(Attempt { reading, ..run.clone() });
    }
    Ok(whole)
}
