//! A program's output against the transcript.

use std::io::{self, BufRead, Cursor, Read};

use squares_core::games::squares::Transcript;
use squares_core::text::{Decoder, has_bom};

use super::strict::{Deviation, FrameReader, Occurrence, Printed};
use crate::grading::tasks::squares::frame::{Frame, right_frames};

/// How many frames after the first wrong one are kept, to test a diagnosis against.
pub const MAX_LATER_FRAMES: usize = 1000;

/// How an output differs. It is exact if there are no deviations and no fault.
#[derive(Clone, Debug, Default)]
pub struct Comparison {
    pub deviations: Vec<Occurrence>,
    pub fault: Option<Fault>,
}

/// The first place where an output says something else than the transcript.
#[derive(Clone, Debug)]
pub struct Fault {
    /// From 1. It is one more than there are drops if the output goes on after the last.
    pub drop: usize,
    pub line: usize,
    pub printed: Printed,
    /// The frames that follow a wrong one.
    pub later: Vec<Frame>,
}

impl Comparison {
    /// Forgets the deviations that `--lenient` forgives.
    pub fn forgive_layout(&mut self) {
        self.deviations.retain(|seen| !seen.deviation.is_layout());
    }

    /// The first drop that is wrong in any way.
    pub fn first_wrong_drop(&self) -> Option<usize> {
        let deviations = self.deviations.iter().map(|seen| seen.drop);
        deviations.chain(self.fault.as_ref().map(|fault| fault.drop)).min()
    }

    /// The wrong frame, if the fault is that a frame says something else.
    pub fn wrong_frame(&self) -> Option<&Frame> {
        match &self.fault.as_ref()?.printed {
            Printed::Frame(frame) => Some(frame),
            _ => None,
        }
    }
}

/// Compares `output` with the transcript of `drops`, in bounded memory.
pub fn compare(drops: &[u8], mut output: impl BufRead) -> io::Result<Comparison> {
    let mut start = Vec::new();
    output.by_ref().take(3).read_to_end(&mut start)?;
    let mut output = Decoder::new(start.chain(output));
    // Most output is exact for most of its length, and needs no parsing that far.
    let (mut transcript, mut piece, mut exact) = (Transcript::default(), Vec::new(), 0);
    for column in drops {
        let text = transcript.drop(usize::from(*column)).map_err(io::Error::other)?;
        output.by_ref().take(text.len() as u64).read_to_end(&mut piece)?;
        if piece != text {
            break;
        }
        piece.clear();
        exact += 1;
    }
    let mut reader = FrameReader::after(exact, Cursor::new(piece).chain(output));
    if has_bom(&start) {
        reader.deviations.push(Occurrence {
            deviation: Deviation::Bom,
            drop: 1,
            line: 1,
            text: None,
        });
    }
    compare_frames(drops, exact, reader)
}

fn compare_frames(
    drops: &[u8],
    exact: usize,
    mut reader: FrameReader<impl BufRead>,
) -> io::Result<Comparison> {
    let (mut expected, mut drop) = (right_frames(drops).skip(exact), exact);
    let mut fault = loop {
        drop += 1;
        let (line, printed) = reader.read()?;
        match printed {
            Printed::Nothing if drop > drops.len() => {
                return Ok(Comparison { deviations: reader.deviations, fault: None });
            }
            Printed::Frame(frame) if expected.next() == Some(frame) => {}
            _ => break Fault { drop, line, printed, later: Vec::new() },
        }
    };
    if let Printed::Frame(_) = fault.printed {
        while fault.later.len() < MAX_LATER_FRAMES
            && let (_, Printed::Frame(frame)) = reader.read()?
        {
            fault.later.push(frame);
        }
    } else {
        // The layout of stray text does not matter.
        reader.deviations.retain(|seen| seen.drop < drop);
    }
    Ok(Comparison { deviations: reader.deviations, fault: Some(fault) })
}

#[cfg(test)]
mod tests {
    use std::io::BufReader;

    use super::*;

    #[test]
    fn endless_output_is_not_read_to_its_end() {
        for byte in [0, b'\n', b' ', b'.'] {
            let comparison = compare(&[0], BufReader::new(io::repeat(byte))).unwrap();
            assert_eq!(comparison.fault.unwrap().drop, 1);
        }
    }
}
