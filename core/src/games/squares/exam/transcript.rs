//! The exam's text output: the well after each drop.

use std::io::{self, BufWriter, Read, Write};

use super::drop_file::{Found, read_drops};
use crate::blocks::{Rows, Well};
use crate::games::squares::rules::{ROWS, drop_square, landing_row, square_cells};
use crate::text::TextError;

const LINE: usize = 2 * Well::COLUMNS;
/// A frame is kept with the empty line that comes before it.
const GRID: usize = 1;
const CAPTION: usize = GRID + ROWS * LINE;
const COLUMN_DIGIT: usize = CAPTION + "Square at column ".len();
const COUNT: usize = COLUMN_DIGIT + "0, rows cleared: ".len();
const LONGEST: usize = COUNT + "12\n".len();
/// What a pipe holds, so that a write fills it without waiting twice.
const BUFFER: usize = 64 << 10;

/// Why a transcript stopped before the end of its drop file.
#[derive(Debug, thiserror::Error)]
pub enum Stop {
    /// The file has a fault.
    #[error(transparent)]
    Input(#[from] TextError),
    /// The frames could not be written.
    #[error(transparent)]
    Output(#[from] io::Error),
}

/// Writes the frames of a drop file as it arrives, and hands on the notes about it.
///
/// It is not generic, so that its loop is optimised with the rules and not with its caller.
pub fn write_transcript(
    drops: &mut dyn Read,
    is_typed: bool,
    out: &mut dyn Write,
    note: &dyn Fn(TextError),
) -> Result<(), Stop> {
    let (mut transcript, mut out) = (Transcript::default(), BufWriter::with_capacity(BUFFER, out));
    let result = read_drops(
        drops,
        is_typed,
        // So that the loop over a long file makes no call for each drop.
        #[inline(always)]
        |found| match found {
            Found::Drop { line, column } => match transcript.drop(column) {
                Ok(frame) => Ok(out.write_all(frame)?),
                Err(no_room) => Err(Stop::Input(TextError::at(line, no_room.to_string()))),
            },
            Found::Note(remark) => {
                note(remark);
                Ok(())
            }
            Found::Pause => Ok(out.flush()?),
        },
    );
    out.flush()?;
    result
}

/// A square does not fit below the top of the well.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no room for a square at column {column}: it does not fit below the top of the well")]
pub struct NoRoom {
    /// Where it was dropped.
    pub column: usize,
}

/// Turns drops into frames. The text of the last frame is patched, not written anew.
#[derive(Clone, Debug)]
pub struct Transcript {
    well: Well,
    frame: [u8; LONGEST],
    begun: bool,
}

impl Default for Transcript {
    fn default() -> Self {
        let grid = ". . . . . . . . . .\n".repeat(ROWS);
        let mut frame = [0; LONGEST];
        frame[..COUNT]
            .copy_from_slice(format!("\n{grid}Square at column 0, rows cleared: ").as_bytes());
        Self { well: Well::default(), frame, begun: false }
    }
}

impl Transcript {
    /// Drops a square at `column`, from 0 to 8, and returns the text to print for it.
    pub fn drop(&mut self, column: usize) -> Result<&[u8], NoRoom> {
        let shown = self.well;
        let row = landing_row(&self.well, column).ok_or(NoRoom { column })?;
        let cleared = drop_square(&mut self.well, column).ok_or(NoRoom { column })?;
        if cleared == 0 {
            for (row, column) in square_cells(row, column) {
                self.frame[offset(row, column)] = b'O';
            }
        } else {
            self.redraw(&shown);
        }
        self.frame[COLUMN_DIGIT] = b'0' + column as u8;
        let (count, length) = match cleared as u8 {
            ones @ 0..10 => ([b'0' + ones, b'\n', 0], LONGEST - 1),
            more => ([b'1', b'0' + more - 10, b'\n'], LONGEST),
        };
        self.frame[COUNT..].copy_from_slice(&count);
        let start = if std::mem::replace(&mut self.begun, true) { 0 } else { GRID };
        Ok(&self.frame[start..length])
    }

    /// Rewrites the rows that hold a cell now or did in `shown`.
    fn redraw(&mut self, shown: &Well) {
        let either = |column| shown.column(column).0 | self.well.column(column).0;
        for row in Rows((0..Well::COLUMNS).map(either).fold(0, |all, rows| all | rows)).iter() {
            for column in 0..Well::COLUMNS {
                let filled = self.well.is_filled(row, column);
                self.frame[offset(row, column)] = if filled { b'O' } else { b'.' };
            }
        }
    }
}

fn offset(row: usize, column: usize) -> usize {
    GRID + (ROWS - 1 - row) * LINE + 2 * column
}
