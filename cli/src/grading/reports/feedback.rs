//! What a student is told.

use squares_core::text::printable;

use super::row::Row;
use super::words::{causes, example, failure, summary};
use crate::grading::counted;
use crate::grading::rubric::Rubric;
use crate::grading::tasks::squares::diagnosis::mistake::Mistake;
use crate::grading::tasks::squares::inputs::cases::Case;
use crate::grading::tasks::squares::inputs::drops;
use crate::grading::tasks::squares::marking::marker::Outcome;
use crate::grading::tasks::squares::part::Part;

/// The width of a paragraph.
const WIDTH: usize = 78;

/// The whole of a student's feedback, as plain text.
pub fn letter(row: &Row, rubric: &Rubric) -> String {
    let mut text =
        format!("Squares: feedback for {}\n\n", printable(&row.submission.student.title()));
    let Some(mark) = row.mark else { return text + "Your program has not been marked yet.\n" };
    text += &format!("Your mark: {mark} out of {}\n", rubric.total);
    let marks = marks_by_part(row, rubric);
    text + &match row.marks.outcome {
        Outcome::AllPassed => {
            format!("\nYour program printed every game exactly right. Well done.\n{marks}")
        }
        Outcome::NoProgram => format!(
            "\nNo program was found in what you handed in. Tell your marker if there should be one.\n{marks}"
        ),
        _ => what_to_fix(row, rubric) + &marks + &how_to_see_it(row),
    }
}

fn marks_by_part(row: &Row, rubric: &Rubric) -> String {
    let mut text = String::from("\nYOUR MARKS\n\n");
    for part in Part::ALL {
        let (earned, most) = (row.parts[part as usize], rubric.rounded(rubric.worth(part)));
        let is_unseen =
            part != Part::Format && row.marks.findings.tallies[part as usize].tried == 0;
        let why = if is_unseen && earned == 0.0 { "  (never seen working)" } else { "" };
        text += &format!("  {:36}{earned:>6} of {most}{why}\n", part.title());
    }
    for (reason, marks) in &row.deductions {
        text += &format!("  {reason:36}{:>6}\n", -marks);
    }
    for note in row.notes() {
        text += &format!("\n{}", wrapped(&format!("Note: {}.", printable(note)), ""));
    }
    text
}

/// A sentence or two on one part.
pub fn on_part(row: &Row, part: Part) -> String {
    let tally = row.marks.findings.tallies[part as usize];
    let own = row.marks.mistakes().filter(|it| it.part.unwrap_or(Part::Format) == part);
    let own: Vec<_> = own
        .map(|mistake| format!("{}. {}", capitalised(&mistake.name()), mistake.advice))
        .collect();
    match () {
        () if tally.is_full() => "Right in every game.".into(),
        () if !own.is_empty() => own.join("\n"),
        () if tally.tried == 0 => "The output never shows this part working.".into(),
        () => format!("Right in {} of {} checks.", tally.right, tally.tried),
    }
}

/// One entry under "What to fix".
struct Item {
    heading: String,
    advice: String,
    /// The marks that were lost for it, or for it and others in the same part.
    cost: f64,
}

/// The mistakes, with the one that cost the most first.
fn what_to_fix(row: &Row, rubric: &Rubric) -> String {
    let (findings, mut items) = (&row.marks.findings, Vec::new());
    let named = || findings.causes.iter().flat_map(|cause| cause.named_and_alike().0);
    let lost = |part: Part| rubric.worth(part) - row.parts[part as usize];
    // What was lost in parts that have no mistake of their own is put down to the likeliest cause.
    let unnamed = Part::ALL.into_iter().filter(|part| named().all(|it| it.part != Some(*part)));
    let unnamed: f64 = unnamed.map(lost).sum();
    let in_rules = named().filter(|it| it.part.is_some_and(|part| part != Part::Format));
    let likeliest = in_rules.min_by_key(|it| it.part.map(|part| part as usize));
    let likeliest = likeliest.or(named().find(|it| it.part.is_none()));
    let unfinished = f64::from(findings.is_unfinished) * rubric.total * rubric.unfinished / 100.0;
    let cost = |mistake: &Mistake| {
        let is_likeliest = !findings.is_unexplained && likeliest == Some(mistake);
        mistake.part.map_or(unfinished, lost) + if is_likeliest { unnamed } else { 0.0 }
    };
    for cause in &findings.causes {
        let (named, alike) = cause.named_and_alike();
        for mistake in named {
            let others = alike.iter().map(|other| format!(" Or it may be this: {}.", other.name()));
            let detail = mistake.detail.iter().map(|detail| format!("\n\n       {detail}\n"));
            items.push(Item {
                heading: format!("{}.{}", capitalised(mistake.kind), detail.collect::<String>()),
                advice: mistake.advice.to_string() + &others.collect::<String>(),
                cost: cost(mistake),
            });
        }
    }
    let is_end_unexplained = findings.is_unfinished && named().all(|it| it.part.is_some());
    if items.is_empty() || findings.is_unexplained {
        items.push(symptom(row, unnamed));
    } else if is_end_unexplained {
        let advice = "It must print one frame for each drop in the file, and then end.".into();
        let heading = "Does not finish every game.".into();
        items.push(Item { heading, advice, cost: unfinished + unnamed });
    }
    items.sort_by(|a, b| b.cost.total_cmp(&a.cost));
    let item = |(number, Item { heading, advice, .. }): (usize, &Item)| {
        format!("\n{number}. {heading}\n{}", wrapped(advice, "   "))
    };
    format!("\nWHAT TO FIX\n{}", (1..).zip(&items).map(item).collect::<String>())
}

/// What went wrong, where no cause was found for it.
fn symptom(row: &Row, cost: f64) -> Item {
    let summary = summary(&row.marks);
    let symptom = summary.strip_prefix(&(causes(&row.marks) + "; ")).unwrap_or(&summary);
    let (heading, advice) = match row.marks.outcome {
        Outcome::NotCompiled(_) if row.marks.findings.causes.is_empty() => (
            format!("The program does not compile.\n\n       {symptom}\n"),
            "Start with the compiler's first message, below.",
        ),
        _ => (
            capitalised(symptom) + ".",
            "The cause of this was not found, but the example below shows it happening.",
        ),
    };
    Item { heading, advice: advice.into(), cost }
}

fn how_to_see_it(row: &Row) -> String {
    let evidence = example(&row.marks, recipe).unwrap_or_else(|| failure(&row.marks, recipe));
    let evidence = evidence.replace(", and --lenient forgives the rest", "");
    let key = if evidence.contains("  before  ") {
        "\"before\" is the well before that drop, \"expected\" is what the rules give after it, and \
         \"actual\" is what your program printed."
    } else {
        ""
    };
    format!("\nSEE IT FOR YOURSELF\n\n{}{}", evidence, wrapped(key, ""))
}

/// How to make a case's file.
fn recipe(case: &Case, _shrunk_from: usize) -> String {
    let unended = if case.last_newline { "" } else { ", with no newline after the last" };
    let length = case.drops.len();
    let count = counted(length, "drop");
    let lead = format!("Put {count} in squares1.txt, one number on each line{unended}");
    if drops::is_long_and_level(&case.drops) {
        let layer = drops::in_a_row(&drops::LAYER);
        let command = format!(r#"python3 -c "for n in range({length}): print(n % 5 * 2)""#);
        let lead = wrapped(&format!("{lead}: {layer}, over and over. This does it:"), "");
        format!("{lead}    {command} > squares1.txt\n\n")
    } else if length > drops::LONG_GAME {
        wrapped(&format!("This happens in a game of {count}. Ask your marker for the file."), "")
            + "\n"
    } else {
        let drops = wrapped(&drops::in_a_row(&case.drops), "    ");
        format!("{}{drops}\n", wrapped(&format!("{lead}:"), ""))
    }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A paragraph in whole lines.
fn wrapped(text: &str, indent: &str) -> String {
    let mut lines = Vec::<String>::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < WIDTH => *line += &format!(" {word}"),
            _ => lines.push(format!("{indent}{word}")),
        }
    }
    lines.iter().map(|line| format!("{line}\n")).collect()
}
