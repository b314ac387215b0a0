//! A comparison in words and pictures.

use squares_core::Well;
use squares_core::games::squares::ROWS;
use squares_core::text::quoted;

use crate::grading::counted;
use crate::grading::tasks::squares::diagnosis::diagnose::Evidence;
use crate::grading::tasks::squares::diagnosis::mistake::{Diagnosis, Mistake};
use crate::grading::tasks::squares::frame::{Frame, right_frames};
use crate::grading::tasks::squares::inputs::drops;
use crate::grading::tasks::squares::output::compare::Fault;
use crate::grading::tasks::squares::output::strict::{Occurrence, Printed, width_as_row};

/// The width of a well on the page, with the gap to the next.
const PANEL: usize = 2 * Well::COLUMNS + 4;

/// All that is wrong with an output, in whole lines; empty if nothing is.
pub fn explain(seen: Evidence) -> String {
    let Some(first) = seen.comparison.first_wrong_drop() else { return String::new() };
    let mut lines = vec![format!("First wrong drop: {first} of {}", seen.drops.len())];
    if first > seen.drops.len() {
        lines[0] = format!("First wrong drop: {first}, which the file does not have");
    }
    lines.extend(seen.comparison.deviations.iter().map(deviation));
    match &seen.comparison.fault {
        Some(fault) => {
            if fault.drop > first {
                lines.push(format!("Apart from that, the first wrong drop is {}.", fault.drop));
            }
            lines.extend(wrong_drop(seen.drops, fault));
        }
        None if seen.comparison.deviations.iter().all(|seen| seen.deviation.is_layout()) => {
            lines.push("The wells and counts are right, and --lenient forgives the rest.".into());
        }
        None => lines.push("The wells and counts are right.".into()),
    }
    lines.join("\n") + "\n"
}

/// The causes in whole lines; empty if there are none.
pub fn advise(causes: &[Diagnosis]) -> String {
    let mut text = String::new();
    for cause in causes {
        let (named, alike) = cause.named_and_alike();
        for mistake in named {
            let lead = if text.is_empty() { "Diagnosis" } else { "And" };
            text += &format!("{lead}: {}. {}\n", mistake.name(), mistake.advice);
        }
        if !alike.is_empty() {
            let names: Vec<_> = alike.iter().map(Mistake::name).collect();
            text += &format!("On these drops it looks the same as: {}.\n", names.join("; "));
        }
    }
    text
}

/// What is wrong at a fault, in a few words.
pub fn symptom(drops: &[u8], fault: &Fault) -> String {
    let Some(expected) = right_frames(drops).nth(fault.drop - 1) else {
        return "the output goes on after the last drop".into();
    };
    match &fault.printed {
        Printed::Frame(actual) => difference(&expected, actual).into(),
        Printed::Nothing => format!("the output ends after {}", counted(fault.drop - 1, "frame")),
        Printed::Broken { stray: None, .. } => "the output ends inside a frame".into(),
        Printed::Broken { rows, stray: Some(stray), .. } => match width_as_row(stray.as_bytes()) {
            Some(_) if *rows == ROWS => format!("no caption follows the well's {ROWS} rows"),
            Some(width) => format!("a row has {}, not {}", counted(width, "cell"), Well::COLUMNS),
            None if stray.starts_with("Square") && *rows < ROWS => {
                format!("the caption comes after {}, not {ROWS}", counted(*rows, "row"))
            }
            None if stray.contains(char::REPLACEMENT_CHARACTER) => {
                "the output has a byte that is not UTF-8; print only ASCII".into()
            }
            None if *rows == ROWS => "other text is printed where the caption should be".into(),
            None => "other text is printed where a row of the well should be".into(),
        },
    }
}

fn difference(expected: &Frame, actual: &Frame) -> &'static str {
    let is_well_right = actual.well == expected.well;
    match (expected.cleared, actual.cleared) {
        _ if is_well_right && actual.column != expected.column => "the column is wrong",
        _ if is_well_right => "the count is wrong",
        (Some(0), Some(1..)) => "rows are cleared though none is full",
        (Some(0), _) => "the well is wrong after a drop that fills no row",
        _ if !actual.well.full_rows().is_empty() => "full rows are left in the well",
        _ => "the well is wrong after a clear",
    }
}

fn deviation(seen: &Occurrence) -> String {
    let kind = if seen.deviation.is_layout() { "Layout" } else { "Format" };
    let text = seen.text.as_ref().map(|text| format!(": {text}")).unwrap_or_default();
    format!(
        "{kind}: {}, first at drop {}, line {}{text}",
        seen.deviation.name(),
        seen.drop,
        seen.line
    )
}

fn wrong_drop(drops: &[u8], fault: &Fault) -> Vec<String> {
    let expected = right_frames(drops).nth(fault.drop - 1);
    let mut lines = vec![format!("At line {}, {}.", fault.line, symptom(drops, fault))];
    let (actual, rows, last_line) = match &fault.printed {
        Printed::Frame(frame) => (frame.well, ROWS, Some(frame.caption())),
        Printed::Broken { well, rows, stray } => (*well, *rows, stray.as_deref().map(quoted)),
        Printed::Nothing => (Well::default(), 0, None),
    };
    if let Some(expected) = expected {
        let before = drops::play(&drops[..fault.drop - 1]).unwrap_or_default();
        lines.push(String::new());
        lines.extend(side_by_side(&before, &expected.well, &actual, rows));
        lines.push(String::new());
    }
    let nothing = || "nothing more".to_string();
    lines.push(format!("  expected: {}", expected.as_ref().map_or_else(nothing, Frame::caption)));
    lines.push(format!("  actual:   {}", last_line.unwrap_or_else(nothing)));
    lines.push(String::new());
    lines
}

/// Three wells. Only the top `rows` of the actual one were printed.
fn side_by_side(before: &Well, expected: &Well, actual: &Well, rows: usize) -> Vec<String> {
    let is_printed = |row: usize| ROWS - row <= rows;
    let differs = |row, column| {
        is_printed(row) && expected.is_filled(row, column) != actual.is_filled(row, column)
    };
    let draw = |well: &Well, row, marked: bool| -> String {
        let cell = |column| {
            let mark = if marked && differs(row, column) { '*' } else { ' ' };
            [if well.is_filled(row, column) { 'O' } else { '.' }, mark]
        };
        (0..Well::COLUMNS).flat_map(cell).collect()
    };
    let line = |[a, b, c]: [&str; 3]| format!("  {a:PANEL$}{b:PANEL$}{c}").trim_end().to_string();

    let any = (0..ROWS).any(|row| (0..Well::COLUMNS).any(|column| differs(row, column)));
    let mut lines =
        vec![line(["before", "expected", if any { "actual (* differs)" } else { "actual" }])];
    for row in (0..ROWS).rev() {
        let printed = if is_printed(row) { draw(actual, row, true) } else { String::new() };
        lines.push(line([&draw(before, row, false), &draw(expected, row, true), &printed]));
    }
    lines
}
