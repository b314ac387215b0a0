//! The wells and counts in an output, past banners, debug lines, other symbols and other wording.

use squares_core::games::squares::ROWS;
use squares_core::text::decode;
use squares_core::{Rows, Well};

use super::compare::{Comparison, Fault, MAX_LATER_FRAMES};
use super::rows::{Row, Style};
use super::strict::{Deviation, Printed, numbers_in};
use crate::grading::tasks::squares::frame::{Frame, right_frames};

/// Fewer rows in a run than this are a rule or a picture, not a well.
const FEWEST_ROWS: usize = ROWS / 2;
/// How many frames are looked at for their style.
const STYLE_FRAMES: usize = 40;

/// What an output says, and how it departs from the format in saying it.
#[derive(Clone, Default)]
pub struct Reading {
    pub frames: Vec<Frame>,
    /// The line at which each frame starts.
    pub lines: Vec<usize>,
    /// The first line that is no part of a frame.
    pub extra_line: Option<String>,
    pub deviations: Vec<Deviation>,
    /// The rows and columns of a well, if they are not the exam's.
    pub odd_size: Option<(usize, usize)>,
    pub starts_with_empty_well: bool,
    pub has_extra_wells: bool,
    pub has_captions_first: bool,
    pub lacks_captions: bool,
    /// Whether it has codes that colour text or clear the screen.
    pub has_terminal_codes: bool,
    /// The captions of an output that has no wells, each with an empty well.
    pub lone_captions: Vec<Frame>,
}

/// A run of rows, and the text between it and the next.
#[derive(Default)]
struct Block<'a> {
    line: usize,
    rows: Vec<Row<'a>>,
    text: Vec<&'a str>,
}

impl Reading {
    /// Reads the output of a program that was given so many drops.
    pub fn of(output: &[u8], drops: usize) -> Self {
        let text = decode(output);
        let plain = without_escapes(&text).replace('\r', "");
        let lines: Vec<_> = plain.lines().collect();
        let style = Style::learn(&lines);
        let mut blocks = blocks(&lines, style);
        let mut reading = Self::default();
        let captions = reading.take_captions(&mut blocks);
        let extra = blocks.iter().flat_map(|block| &block.text).next();
        reading.extra_line = extra.map(|line| line.trim().into());

        if let [only] = &blocks[..] {
            let captions = only.text.iter().filter(|line| likeness(line) > 1);
            reading.lone_captions = captions.map(|line| frame(&[], Some(line))).collect();
        }

        let mut shown: Vec<_> = blocks[1..].iter().zip(captions).collect();
        let height = shown.first().map_or(ROWS, |(block, _)| block.rows.len());
        // Output that was cut off may end inside a well.
        shown.pop_if(|(block, _)| block.rows.len() < height);
        if shown.len() > drops && shown[0].0.rows.iter().all(|row| row.cells == 0) {
            reading.starts_with_empty_well = true;
            shown.remove(0);
        }
        let captioned = shown.iter().filter(|(_, caption)| caption.is_some()).count();
        if shown.len() > drops && captioned == drops {
            reading.has_extra_wells = true;
            shown.retain(|(_, caption)| caption.is_some());
        }
        reading.lacks_captions = shown.iter().rev().skip(1).any(|(_, caption)| caption.is_none());
        reading.odd_size = Some((height, style.width)).filter(|is| *is != (ROWS, Well::COLUMNS));
        for (block, caption) in shown {
            let frame = frame(&block.rows, caption);
            if reading.frames.len() < STYLE_FRAMES {
                // Where the count is no number, that is the fault, not the wording.
                let wanted = frame.caption();
                let is_odd = |text: &&str| {
                    *text != wanted
                        && wanted.strip_suffix('?').is_none_or(|it| !text.starts_with(it))
                };
                reading.note_style(block, style, caption.filter(is_odd));
            }
            reading.frames.push(frame);
            reading.lines.push(block.line);
        }
        reading.note(Deviation::Crlf, text.contains('\r'));
        reading.has_terminal_codes = text.contains('\x1b');
        reading
    }

    /// Forgets a last well whose caption was lost when the output was cut off.
    pub fn forget_unfinished_frame(&mut self) {
        if let [.., before, last] = self.frames[..]
            && before.column.is_some()
            && last.column.is_none()
        {
            self.frames.pop();
            self.lines.pop();
        }
    }

    /// Whether most frames show their own drop: in the caption, or as new cells in its columns.
    pub fn follows(&self, drops: &[u8]) -> bool {
        let before = std::iter::once(Well::default()).chain(self.frames.iter().map(|it| it.well));
        let shows = |((frame, before), drop): ((&Frame, Well), &u8)| {
            let has_grown = |at| frame.well.column(at).count() > before.column(at).count();
            let column = usize::from(*drop);
            frame.column == Some(i64::from(*drop)) || has_grown(column) && has_grown(column + 1)
        };
        let shown = self.frames.iter().zip(before).zip(drops).map(shows).filter(|it| *it);
        2 * shown.count() > self.frames.len().min(drops.len())
    }

    /// Whether it is in the transcript's format, blank lines and trailing spaces apart.
    pub fn is_plain(&self) -> bool {
        self.extra_line.is_none()
            && self.odd_size.is_none()
            && self.deviations.iter().all(|deviation| deviation.is_layout())
            && !(self.starts_with_empty_well || self.has_extra_wells)
            && !(self.has_captions_first || self.lacks_captions || self.has_terminal_codes)
    }

    /// The first frame that is not the one that the rules give for these drops, as a comparison.
    /// Missing and surplus frames are no fault here.
    pub fn against(&self, drops: &[u8]) -> Comparison {
        self.compared(drops, |a, b| a != b)
    }

    /// The same, whatever the captions say.
    pub fn wells_against(&self, drops: &[u8]) -> Comparison {
        self.compared(drops, |a, b| a.well != b.well)
    }

    fn compared(&self, drops: &[u8], differ: fn(&Frame, &Frame) -> bool) -> Comparison {
        let frames = || {
            // A caption need not repeat the column for the rules to be right.
            let complete = |(frame, column): (&Frame, &u8)| Frame {
                column: frame.column.or(Some(i64::from(*column))),
                ..*frame
            };
            self.frames.iter().zip(drops).map(complete)
        };
        let wrong = frames().zip(right_frames(drops)).enumerate().find(|(_, (a, b))| differ(a, b));
        let fault = wrong.map(|(index, (frame, _))| Fault {
            drop: index + 1,
            line: self.lines[index],
            printed: Printed::Frame(frame),
            later: frames().skip(index + 1).take(MAX_LATER_FRAMES).collect(),
        });
        Comparison { deviations: Vec::new(), fault }
    }

    /// Takes each well's caption out of the text around it. The first block has no well.
    fn take_captions<'a>(&mut self, blocks: &mut [Block<'a>]) -> Vec<Option<&'a str>> {
        let start = blocks.iter().take(STYLE_FRAMES).flat_map(|block| &block.text);
        let best = start.map(|line| likeness(line)).max().unwrap_or(0).max(1);
        let find = |block: &Block| block.text.iter().position(|line| likeness(line) >= best);
        let wells = blocks.len() - 1;
        self.has_captions_first = wells > 0
            && blocks[..wells].iter().all(|b| find(b).is_some())
            && find(&blocks[wells]).is_none();
        let holders = blocks.iter_mut().skip(usize::from(!self.has_captions_first)).take(wells);
        // Of several captions, a well's own is the nearest.
        let nearest = |block: &Block| match self.has_captions_first {
            true => block.text.iter().rposition(|line| likeness(line) >= best),
            false => find(block),
        };
        holders.map(|block| nearest(block).map(|index| block.text.remove(index))).collect()
    }

    fn note_style(&mut self, block: &Block, style: Style, odd_caption: Option<&str>) {
        let is_odd = |row: &Row| {
            !row.is_spaced(style.width) || !row.before.is_empty() && !is_text(row.before)
        };
        self.note(Deviation::Spacing, block.rows.iter().any(is_odd));
        self.note(Deviation::Symbols, (style.empty, style.filled) != ('.', 'O'));
        self.note(Deviation::Wording, odd_caption.is_some());
    }

    fn note(&mut self, deviation: Deviation, is_there: bool) {
        if is_there && !self.deviations.contains(&deviation) {
            self.deviations.push(deviation);
        }
    }
}

/// The wells in order, after a first block with only the text that comes before them.
fn blocks<'a>(lines: &[&'a str], style: Style) -> Vec<Block<'a>> {
    let (mut blocks, mut open) = (vec![Block::default()], Block::default());
    let add_text = |blocks: &mut Vec<Block<'a>>, open: &mut Block<'a>, text: Option<&'a str>| {
        let Block { line, rows, .. } = std::mem::take(open);
        let height = if rows.len().is_multiple_of(ROWS) { ROWS } else { rows.len() };
        let wells = rows.chunks(height).filter(|rows| rows.len() >= FEWEST_ROWS);
        blocks.extend(wells.map(|rows| Block { line, rows: rows.into(), text: Vec::new() }));
        blocks.last_mut().expect("there is a first").text.extend(text);
    };
    // Most lines repeat the one before.
    let mut latest = ("", None);
    for (index, line) in lines.iter().enumerate() {
        if *line != latest.0 {
            latest = (line, style.row(line));
        }
        match latest.1 {
            Some(row) => {
                if is_text(row.before) {
                    add_text(&mut blocks, &mut open, Some(row.before));
                }
                open.line = if open.rows.is_empty() { index + 1 } else { open.line };
                open.rows.push(row);
                if is_text(row.after) {
                    add_text(&mut blocks, &mut open, Some(row.after));
                }
            }
            None if line.trim().is_empty() => {}
            None => add_text(&mut blocks, &mut open, Some(line.trim_end())),
        }
    }
    add_text(&mut blocks, &mut open, None);
    blocks
}

fn is_text(text: &str) -> bool {
    !text.is_empty() && text.chars().filter(|c| c.is_alphabetic() && *c != 'O').count() > 1
}

/// How much a line is like a caption; 0 if it cannot be one.
fn likeness(line: &str) -> u8 {
    let line = line.trim_start().to_ascii_lowercase();
    let has_any = |words: &[&str]| words.iter().any(|word| line.contains(word));
    match numbers_in(&line).len() {
        0 | 4.. => 0,
        _ if line.starts_with("square at") && has_any(&["clear"]) => 5,
        _ if has_any(&["debug"]) => 0,
        2 if has_any(&["clear", "remov"]) => 4,
        _ if has_any(&["clear", "remov"]) => 3,
        _ if has_any(&["row", "line"]) => 2,
        count => u8::from(count == 2),
    }
}

fn frame(rows: &[Row], caption: Option<&str>) -> Frame {
    let mut columns = [Rows::default(); Well::COLUMNS];
    for (height, row) in rows.iter().rev().take(ROWS).enumerate() {
        Rows(row.cells.into()).iter().for_each(|column| columns[column].0 |= 1 << height);
    }
    let text = caption.unwrap_or_default().to_ascii_lowercase();
    let is_count_first = text.find("clear").is_some_and(|at| text[at..].contains("col"));
    let (column, cleared) = match numbers_in(&text)[..] {
        [cleared, column] if is_count_first => (Some(column), Some(cleared)),
        [column, cleared] if text.contains("col") => (Some(column), Some(cleared)),
        [column] if text.contains("col") => (Some(column), None),
        [.., cleared] => (None, Some(cleared)),
        [] => (None, Some(0)),
    };
    Frame { well: Well::from_columns(columns), column, cleared }
}

/// Text without the codes that colour it or clear the screen.
fn without_escapes(text: &str) -> String {
    let mut pieces = text.split("\x1b[");
    let first = pieces.next();
    let after_code =
        |piece| str::split_once(piece, char::is_alphabetic).map_or(piece, |(_, rest)| rest);
    first.into_iter().chain(pieces.map(after_code)).collect()
}

#[cfg(test)]
mod tests {
    use squares_core::games::squares::Transcript;

    use super::*;

    #[test]
    fn the_frames_are_found_in_any_format() {
        let drops = [1, 5, 8, 3, 6, 6, 4, 0, 8, 0, 2];
        let mut transcript = Transcript::default();
        let text = drops.map(|column| decode(transcript.drop(column.into()).unwrap())).concat();
        let rows = |restyle: fn(&str) -> String| -> String {
            let line = |line: &str| if line.len() == 19 { restyle(line) } else { line.into() };
            text.lines().map(|each| line(each) + "\n").collect()
        };
        let restyled = [
            format!("Welcome\n==========\n{text}Press any key"),
            format!("File name: {text}"),
            text.replace("\n\n", "\nDEBUG col=3 cleared=7\n"),
            text.replace("Square at column", "Col").replace(", rows cleared:", "\nLines removed ="),
            text.replace('O', "\x1b[31m\u{2588}\x1b[0m").replace('\n', "\r\n\r\n"),
            rows(|row| row.replace('.', "0").replace('O', "1")),
            rows(|row| row.replace('O', "0")),
            rows(|row| row.replace('.', " ")),
            rows(|row| format!("|{}|", row.replace(' ', ""))),
            rows(|row| format!("12: {row} ")),
        ];
        for output in restyled {
            let reading = Reading::of(output.as_bytes(), drops.len());
            assert_eq!(reading.frames.len(), drops.len(), "{output}");
            assert!(reading.against(&drops).fault.is_none() && !reading.is_plain(), "{output}");
        }
        assert!(Reading::of(text.as_bytes(), drops.len()).is_plain());
    }
}
