//! Reading frames from whatever a student's program printed.
//!
//! Every byte that is not the transcript's is accounted for: as a [`Deviation`], as a [`Frame`]
//! that says something else, as stray text, or as an empty line after the last frame.

use std::io::{self, BufRead, Bytes};
use std::iter::Peekable;

use squares_core::Well;
use squares_core::games::squares::ROWS;
use squares_core::text::{decode, quoted};

use crate::grading::tasks::squares::frame::Frame;

/// The lines of a frame, with the empty one that follows it.
const FRAME_LINES: usize = ROWS + 2;
/// Longer lines, and longer runs of empty ones, are stray text. So endless output is not read on.
const MAX_LINE: usize = 4096;
const MAX_EMPTY_LINES: usize = 4096;

/// A way to write a frame that is not the transcript's, but can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deviation {
    Bom,
    Crlf,
    TrailingSpaces,
    MissingBlankLine,
    ExtraBlankLine,
    NoLastNewline,
    Spacing,
    Symbols,
    Wording,
}

impl Deviation {
    /// Whether it is invisible on a screen or only a blank line, which `--lenient` forgives.
    pub fn is_layout(self) -> bool {
        !matches!(self, Self::Spacing | Self::Symbols | Self::Wording)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Bom => "a BOM or UTF-16",
            Self::Crlf => "CRLF or CR line ends",
            Self::TrailingSpaces => "trailing spaces",
            Self::MissingBlankLine => "no blank line between frames",
            Self::ExtraBlankLine => "extra blank lines",
            Self::NoLastNewline => "no newline at the end",
            Self::Spacing => "cells not separated by single spaces",
            Self::Symbols => "cells other than . and capital O",
            Self::Wording => "the caption worded differently",
        }
    }
}

/// Where a deviation first shows. Drops and lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Occurrence {
    pub deviation: Deviation,
    pub drop: usize,
    pub line: usize,
    /// The line, in quotes, unless there is nothing to see.
    pub text: Option<String>,
}

/// What stands where a frame should.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Printed {
    Frame(Frame),
    /// So many rows of a well, and then the end of the output, or a line that does not belong.
    Broken {
        well: Well,
        rows: usize,
        stray: Option<String>,
    },
    Nothing,
}

pub struct FrameReader<R: BufRead> {
    bytes: Peekable<Bytes<R>>,
    /// The latest line, without its end.
    text: Vec<u8>,
    /// How many lines and frames have been read.
    line: usize,
    frames: usize,
    pub deviations: Vec<Occurrence>,
}

impl<R: BufRead> FrameReader<R> {
    /// Reads the output that follows so many exact frames.
    pub fn after(frames: usize, output: R) -> Self {
        let line = (frames * FRAME_LINES).saturating_sub(1);
        Self {
            bytes: output.bytes().peekable(),
            text: Vec::new(),
            line,
            frames,
            deviations: Vec::new(),
        }
    }

    /// The next frame, and the line where it starts or breaks off.
    pub fn read(&mut self) -> io::Result<(usize, Printed)> {
        let (mut well, mut start) = (Well::default(), 0);
        for rows in 0..=ROWS {
            let before = self.line;
            let more = self.next_with_text()?;
            let blanks = self.line - before - usize::from(more);
            if !more && rows == 0 {
                self.record_end();
                return Ok((before + 1, Printed::Nothing));
            } else if !more {
                return Ok((before + 1, Printed::Broken { well, rows, stray: None }));
            }
            let wanted = usize::from(rows == 0 && self.frames > 0);
            if blanks != wanted {
                let deviation = if blanks < wanted {
                    Deviation::MissingBlankLine
                } else {
                    Deviation::ExtraBlankLine
                };
                self.record(deviation, before + 1);
            }
            start = if rows == 0 { self.line } else { start };
            if rows < ROWS && self.read_row(ROWS - 1 - rows, &mut well) {
                continue;
            }
            if let Some(frame) = (rows == ROWS).then(|| self.read_caption(well)).flatten() {
                self.frames += 1;
                return Ok((start, Printed::Frame(frame)));
            }
            let stray = Some(decode(&self.text));
            return Ok((self.line, Printed::Broken { well, rows, stray }));
        }
        unreachable!("the line after the last row ends the frame")
    }

    /// Notes a deviation in the frame that is being read, if it is the first of its kind.
    fn record(&mut self, deviation: Deviation, line: usize) {
        if self.deviations.iter().all(|seen| seen.deviation != deviation) {
            let text = (!deviation.is_layout()).then(|| quoted(&decode(&self.text)));
            self.deviations.push(Occurrence { deviation, drop: self.frames + 1, line, text });
        }
    }

    /// Empty lines after the last frame are no deviation: a printed exam sheet cannot show that
    /// there are none.
    fn record_end(&mut self) {
        // No frame came of these last lines, so they count with the one before.
        for seen in &mut self.deviations {
            seen.drop = seen.drop.min(self.frames.max(1));
        }
    }

    /// Reads on to a line that is not blank, if there is one.
    fn next_with_text(&mut self) -> io::Result<bool> {
        for _ in 0..MAX_EMPTY_LINES {
            if self.bytes.peek().is_none() {
                return Ok(false);
            }
            self.next_line()?;
            if !self.text.is_empty() {
                break;
            }
        }
        Ok(true)
    }

    fn next_line(&mut self) -> io::Result<()> {
        self.text.clear();
        self.line += 1;
        loop {
            match self.bytes.next().transpose()? {
                Some(b'\n') => break,
                Some(b'\r') => {
                    self.bytes.next_if(|byte| matches!(byte, Ok(b'\n')));
                    break self.record(Deviation::Crlf, self.line);
                }
                Some(byte) if self.text.len() < MAX_LINE => self.text.push(byte),
                Some(_) => return Ok(()),
                None => break self.record(Deviation::NoLastNewline, self.line),
            }
        }
        let length = self.text.trim_ascii_end().len();
        if length < self.text.len() {
            self.text.truncate(length);
            self.record(Deviation::TrailingSpaces, self.line);
        }
        Ok(())
    }

    /// Fills a row of `well` from the line, if that is ten cells.
    fn read_row(&mut self, row: usize, well: &mut Well) -> bool {
        if width_as_row(&self.text) != Some(Well::COLUMNS) {
            return false;
        }
        // Among dots a zero is a mistyped O; without them it is the empty cell of a 0/1 grid.
        let zero_is_filled = self.text.contains(&b'.');
        let mut spaced = self.text.len() == 2 * Well::COLUMNS - 1;
        let mut plain = true;
        let cells = self.text.iter().enumerate().filter(|(_, byte)| !byte.is_ascii_whitespace());
        for (column, (offset, cell)) in cells.enumerate() {
            spaced &= offset == 2 * column && self.text.get(offset + 1).is_none_or(|b| *b == b' ');
            plain &= matches!(cell, b'.' | b'O');
            if !matches!(cell, b'.' | b'_' | b'-') && (*cell != b'0' || zero_is_filled) {
                well.fill(row, column);
            }
        }
        if !spaced {
            self.record(Deviation::Spacing, self.line);
        }
        if !plain {
            self.record(Deviation::Symbols, self.line);
        }
        true
    }

    /// The frame, if the line is near enough to a caption to give its numbers.
    fn read_caption(&mut self, well: Well) -> Option<Frame> {
        let text = decode(&self.text);
        let numbers = numbers_in(&text);
        let (column, cleared) = match numbers[..] {
            _ if width_as_row(&self.text).is_some() || self.text.len() == MAX_LINE => return None,
            [.., column, cleared] => (Some(column), Some(cleared)),
            _ if text.starts_with("Square at") => (numbers.first().copied(), None),
            _ => return None,
        };
        let frame = Frame { well, column, cleared };
        if text != frame.caption() {
            self.record(Deviation::Wording, self.line);
        }
        Some(frame)
    }
}

pub fn numbers_in(text: &str) -> Vec<i64> {
    let words = text.split(|c: char| !c.is_ascii_digit() && c != '-');
    words.filter(|word| !word.is_empty()).filter_map(|word| word.parse().ok()).collect()
}

/// How many cells a line has, if it has nothing else.
pub fn width_as_row(line: &[u8]) -> Option<usize> {
    let mut width = 0;
    for byte in line {
        match byte {
            b'.' | b'_' | b'-' | b'O' | b'o' | b'0' | b'1' | b'X' | b'x' | b'#' | b'*' => {
                width += 1
            }
            b' ' | b'\t' => {}
            _ => return None,
        }
    }
    (width > 0).then_some(width)
}
