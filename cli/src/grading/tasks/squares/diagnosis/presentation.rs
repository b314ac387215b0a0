//! Mistakes in which drops are played and in how frames are shown, whatever the rules.

use squares_core::text::quoted;

use super::diagnose::EMPTY_WELL_FIRST;
use super::mistake::Mistake;
use crate::grading::tasks::squares::output::lenient::Reading;
use crate::grading::tasks::squares::output::strict::Deviation;

/// The drops that a program plays, given those in its file.
pub type Misreading = fn(&[u8]) -> Vec<u8>;

const ALL_ARE_COLUMNS: &str = "Every number in the file is a column: read each once, and play it.";

#[rustfmt::skip]
const MISREADINGS: [(Misreading, &str); 5] = [
    (|drops| drops.iter().skip(1).copied().collect(), "skips the first drop"),
    (|drops| drops.iter().skip(1).take(drops.first().map_or(0, |n| (*n).into())).copied().collect(),
        "takes the first number for the number of drops"),
    (|drops| drops.iter().step_by(2).copied().collect(), "skips every second drop"),
    (|drops| drops.iter().skip(1).step_by(2).copied().collect(), "skips every second drop"),
    (|drops| drops.iter().rev().copied().collect(), "plays the drops backwards"),
];

/// The misreading whose columns are those in the captions of every run, if the file's are not.
pub fn misreading(runs: &[(&[u8], &Reading)]) -> Option<(Misreading, Mistake)> {
    let fits = |misread: Misreading| {
        runs.iter().all(|(drops, reading)| {
            let mut pairs = reading.frames.iter().zip(misread(drops));
            pairs.all(|(frame, column)| frame.column == Some(column.into()))
        })
    };
    // Any misreading fits runs in which there is next to nothing to compare.
    let is_telling = |misread: Misreading| {
        runs.iter().any(|(drops, reading)| reading.frames.len().min(misread(drops).len()) > 3)
    };
    let found = MISREADINGS.into_iter().find(|(misread, _)| fits(*misread) && is_telling(*misread));
    let (misread, name) = found.filter(|_| !fits(<[u8]>::to_vec))?;
    Some((misread, Mistake::new(name, ALL_ARE_COLUMNS)))
}

/// What these outputs have besides their frames, or lack.
pub fn extras(readings: &[&Reading]) -> Vec<Mistake> {
    let any = |has: fn(&Reading) -> bool, name, advice| {
        readings.iter().any(|reading| has(reading)).then(|| Mistake::in_format(name, advice))
    };
    let line = readings.iter().find_map(|reading| reading.extra_line.as_deref()).map(|line| {
        let advice = "Print the frames and nothing else: no greeting, prompt or debug line.";
        Mistake::in_format("prints an extra line", advice).with(quoted(line))
    });
    let caption = "Each well is followed by the line \"Square at column N, rows cleared: M\".";
    let plain = "Print plain text, with no codes that colour it or clear the screen.";
    let found = [
        line,
        any(|it| it.starts_with_empty_well, EMPTY_WELL_FIRST.0, EMPTY_WELL_FIRST.1),
        any(|it| it.has_extra_wells, "prints extra wells", "Print one well for each drop."),
        any(|it| it.has_captions_first, "prints the caption before the well", caption),
        any(|it| it.lacks_captions, "captions are missing", caption),
        any(|it| it.has_terminal_codes, "prints terminal codes", plain),
    ];
    found.into_iter().flatten().collect()
}

pub fn odd_size((rows, columns): (usize, usize)) -> Mistake {
    Mistake::in_format("the well has the wrong size", "A frame has 16 rows of ten cells.")
        .with(format!("{rows} rows of {columns}"))
}

pub fn only_last_frame() -> Mistake {
    let advice = "Print a frame after every drop, inside the loop that reads them.";
    Mistake::in_format("frames are missing: prints only the last", advice)
}

pub fn ignores_input() -> Mistake {
    let advice = "The program is tried on many files. It must read the drops in squares1.txt and \
                  work out each frame from them: output that does not follow the file earns nothing.";
    Mistake::new("the output does not follow the input", advice)
}

pub fn no_wells() -> Mistake {
    let advice = "Before each caption, print the well as 16 lines of ten cells.";
    Mistake::new("prints captions, but no well that can be read", advice)
}

pub fn deviation(deviation: Deviation) -> Mistake {
    let advice = match deviation {
        Deviation::Symbols => {
            "An empty cell is a full stop, and a filled one the capital letter O."
        }
        Deviation::Wording => "It must read exactly \"Square at column N, rows cleared: M\".",
        Deviation::Spacing | Deviation::TrailingSpaces => {
            "A row is ten cells with one space between them, and none at either end."
        }
        Deviation::Bom | Deviation::Crlf => "Print plain ASCII, and end each line with \\n alone.",
        Deviation::NoLastNewline => "The last caption ends with a newline, like every line.",
        _ => "One empty line goes between frames, and none anywhere else.",
    };
    Mistake::in_format(deviation.name(), advice)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grading::tasks::squares::frame::right_frames;

    #[test]
    fn a_misreading_is_named_only_if_captions_show_it() {
        let named = |drops: &[u8], played: &[u8]| {
            let reading = Reading { frames: right_frames(played).collect(), ..Reading::default() };
            misreading(&[(drops, &reading)]).map(|(_, mistake)| mistake.kind)
        };
        assert_eq!(named(&[0, 2, 4, 6, 8], &[2, 4, 6, 8]), Some("skips the first drop"));
        assert_eq!(named(&[0, 2, 4, 6, 8], &[1, 1, 1, 1]), None);
    }
}
